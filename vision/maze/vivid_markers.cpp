#include "vision/maze/vivid_markers.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace sichuan::vision {
namespace {

/// Leaves out the two commonest colours, which may be those of floor and walls.
cv::Mat vivid_pixels(const cv::Mat& picture) {
    constexpr int kLeastSaturation = 100;
    constexpr int kLeastValue = 60;
    cv::Mat vivid;
    cv::cvtColor(picture, vivid, cv::COLOR_BGR2HSV);
    cv::inRange(vivid, cv::Scalar(0, kLeastSaturation, kLeastValue), cv::Scalar::all(255), vivid);
    const std::vector<cv::Vec3b> common = common_colours(picture);
    for (std::size_t at = 0; at < std::min<std::size_t>(common.size(), 2); ++at) {
        vivid -= pixels_like(picture, common[at]);
    }
    return vivid;
}

/// A camera or JPEG leaves specks of weak colour along the edges of walls.
bool is_fringe(const Marker& patch) {
    constexpr int kLargestSpeck = 30;  // Pixels.
    constexpr int kLeastChroma = 60;
    return patch.area <= kLargestSpeck && patch.chroma() < kLeastChroma;
}

/// Whether several patches of about its size and colour stand in a line with it, as in a title.
bool is_letter(const Marker& patch, const std::vector<Marker>& patches) {
    constexpr int kReach = 6;         // In its heights.
    constexpr int kThinStrokes = 90;  // Grey levels by which JPEG dulls them.
    constexpr int kFewestLetters = 4;
    const int height = patch.box.height;
    return std::ranges::count_if(patches, [&](const Marker& other) {
               const cv::Point apart = other.centre - patch.centre;
               return std::abs(apart.x) < kReach * height && 2 * std::abs(apart.y) < height &&
                      2 * std::abs(other.box.height - height) < height &&
                      cv::norm(cv::Vec3i(other.colour) - cv::Vec3i(patch.colour), cv::NORM_INF) <
                          kThinStrokes;
           }) >= kFewestLetters;
}

/// As the letters of a word are, or the parts of a figure.
bool are_one_mark(const Marker& one, const Marker& other) {
    return cv::norm(one.centre - other.centre) < one.span() + other.span();
}

}  // namespace

std::optional<MarkerPair> find_vivid_markers(const cv::Mat& picture) {
    constexpr int kFewestAcross = 5;  // Markers that would fit across the picture.
    constexpr int kMostAlike = 3;     // Times a marker's area.
    constexpr std::size_t kMostTried = 30;
    const cv::Mat vivid = vivid_pixels(picture);
    const std::vector<Marker> all = compact_patches(picture, vivid);
    std::vector<Marker> patches = all;
    std::ranges::stable_sort(patches, std::greater(), &Marker::area);
    patches.resize(std::min(patches.size(), kMostTried));
    std::erase_if(patches, [&](const Marker& patch) {
        return is_fringe(patch) || kFewestAcross * patch.span() > std::min(picture.rows, picture.cols) ||
               cv::countNonZero(pixels_like(picture, patch.colour) & vivid) > kMostAlike * patch.area ||
               is_letter(patch, all);
    });
    std::ranges::stable_sort(patches, std::greater(), &Marker::chroma);
    const int second = patches.size() > 1 ? patches[1].chroma() : 0;
    std::erase_if(patches, [&](const Marker& patch) { return 2 * patch.chroma() < second; });
    patches = as_markers(std::move(patches));
    const bool are_two = patches.size() == 2 && !are_one_mark(patches[0], patches[1]);
    return are_two ? std::optional(MarkerPair{patches[0], patches[1]}) : std::nullopt;
}

}  // namespace sichuan::vision
