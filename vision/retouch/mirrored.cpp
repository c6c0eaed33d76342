#include "vision/retouch/mirrored.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace sichuan::vision {
namespace {

constexpr int kThumbnailSide = 24;
constexpr int kRim = 3;  // Leaves out the frame, and is as far as a mirror may have shifted a picture.
constexpr double kSameColour = 20;  // Grey levels.
// Differences, as shares of a picture's contrast.
constexpr double kCopies = 0.12;
constexpr double kTwins = 0.45;
constexpr double kClearly = 0.7;  // A mirror image's difference over the tile's own.
constexpr std::size_t kFewestTurned = 4;
constexpr std::size_t kMostKinds = 100;

const cv::Rect within_rim(kRim, kRim, kThumbnailSide - 2 * kRim, kThumbnailSide - 2 * kRim);

struct Thumbnail {
    cv::Mat pixels;
    cv::Scalar colour;

    explicit Thumbnail(const cv::Mat& cell) {
        cv::resize(cell, pixels, {kThumbnailSide, kThumbnailSide}, 0, 0, cv::INTER_AREA);
        cv::GaussianBlur(pixels, pixels, {3, 3}, 0);
        colour = cv::mean(pixels(within_rim));
    }
};

/// The sum of squares between a tile and a kind that is shifted, or some part of it that exceeds `most`.
int squared_difference(const Thumbnail& tile, const Thumbnail& kind, cv::Point corner, int most) {
    int sum = 0;
    for (int y = 0; y < within_rim.height && sum < most; ++y) {
        const std::uint8_t* one = tile.pixels.ptr(kRim + y, kRim);
        const std::uint8_t* other = kind.pixels.ptr(corner.y + y, corner.x);
        for (int at = 0; at < 3 * (kThumbnailSide - 2 * kRim); ++at) {
            sum += (one[at] - other[at]) * (one[at] - other[at]);
        }
    }
    return sum;
}

/// The least difference from any of `kinds`, but no more than 1.
double least_difference(const Thumbnail& tile, const std::vector<Thumbnail>& kinds) {
    const cv::Mat plain(within_rim.size(), tile.pixels.type(), tile.colour);
    const double contrast = cv::norm(tile.pixels(within_rim), plain) + 1;
    int least = cvCeil(contrast * contrast);
    for (const Thumbnail& kind : kinds) {
        if (cv::norm(kind.colour - tile.colour, cv::NORM_INF) > kSameColour) {
            continue;
        }
        for (int y = 0; y <= 2 * kRim; ++y) {
            for (int x = 0; x <= 2 * kRim; ++x) {
                least = std::min(least, squared_difference(tile, kind, {x, y}, least));
            }
        }
    }
    return std::sqrt(least) / contrast;
}

/// The mirror image of a cell that is most like one of `kinds`, if any differs by less than `most`.
std::optional<cv::Mat> matching_mirror_image(const cv::Mat& cell, const std::vector<Thumbnail>& kinds,
                                             double most) {
    std::optional<cv::Mat> best;
    for (const int axes : {1, 0, -1}) {
        cv::Mat mirrored;
        cv::flip(cell, mirrored, axes);
        if (const double difference = least_difference(Thumbnail(mirrored), kinds); difference < most) {
            most = difference;
            best = mirrored;
        }
    }
    return best;
}

}  // namespace

std::optional<cv::Mat> face_one_way(const cv::Mat& picture, const Lattice& lattice,
                                    std::span<const Cell> tiles) {
    std::vector<Thumbnail> kinds;
    std::vector<std::pair<cv::Rect, cv::Mat>> turned;
    for (const Cell tile : tiles) {
        const cv::Rect box = lattice.box(tile) & cv::Rect({}, picture.size());
        if (box.empty() || kinds.size() > kMostKinds) {
            return std::nullopt;
        }
        const Thumbnail thumbnail(picture(box));
        const double as_it_is = least_difference(thumbnail, kinds);
        if (as_it_is < kCopies) {
            continue;
        }
        if (const auto mirrored =
                matching_mirror_image(picture(box), kinds, std::min(kTwins, kClearly * as_it_is))) {
            turned.emplace_back(box, *mirrored);
        } else {
            kinds.push_back(thumbnail);
        }
    }
    if (turned.size() < kFewestTurned) {
        return std::nullopt;
    }
    cv::Mat result = picture.clone();
    for (const auto& [box, mirrored] : turned) {
        mirrored.copyTo(result(box));
    }
    return result;
}

}  // namespace sichuan::vision
