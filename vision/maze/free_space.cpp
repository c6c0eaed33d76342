#include "vision/maze/free_space.h"

#include <algorithm>
#include <numeric>
#include <opencv2/imgproc.hpp>

#include "vision/maze/pixel_path.h"
#include "vision/maze/shapes.h"

namespace sichuan::vision {
namespace {

cv::Mat without_specks(const cv::Mat_<int>& labels, const std::vector<Shape>& shapes, float half_width) {
    return mask_of(labels, shapes, [&](const Shape& shape) { return shape.span() > 0.6 * half_width; });
}

cv::Mat_<float> distances_to(const cv::Mat& mask) {
    cv::Mat distances;
    cv::distanceTransform(mask == 0, distances, cv::DIST_L2, cv::DIST_MASK_5);
    return distances;
}

/// The clearances along the middles of the corridors, in rising order.
std::vector<float> ridge_heights(const cv::Mat_<float>& clearance, const cv::Mat& within) {
    cv::Mat_<float> peaks;
    cv::dilate(clearance, peaks, {});
    std::vector<float> heights;
    for (int y = 0; y < clearance.rows; ++y) {
        for (int x = 0; x < clearance.cols; ++x) {
            if (const float height = clearance(y, x);
                height > 0 && height + 0.5F > peaks(y, x) && within.at<uchar>(y, x) != 0) {
                heights.push_back(height);
            }
        }
    }
    std::ranges::sort(heights);
    return heights;
}

bool are_even(const std::vector<float>& heights) {
    constexpr float kMostUneven = 2.5F;
    return !heights.empty() && heights[heights.size() * 3 / 4] < kMostUneven * heights[heights.size() / 4];
}

/// The floor without the pockets that hatching leaves in a wall.
cv::Mat without_pockets(const cv::Mat& floor) {
    constexpr int kLargestPocket = 100;  // Pixels.
    cv::Mat_<int> labels;
    const std::vector<Shape> shapes = shapes_of(floor, 4, labels);
    return mask_of(labels, shapes, [](const Shape& shape) { return shape.area > kLargestPocket; });
}

/// What a disc that rolls in from afar cannot reach, of the shape that holds `seed`.
cv::Mat outline_round(const cv::Mat& walls, int radius, cv::Point seed) {
    const cv::Point margin(radius + 2, radius + 2);
    cv::Mat padded;
    cv::copyMakeBorder(walls, padded, margin.y, margin.y, margin.x, margin.x, cv::BORDER_CONSTANT, 0);
    padded = distances_to(distances_to(padded) > radius) > radius;
    constexpr uchar kOwn = 1;
    cv::floodFill(padded, seed + margin, kOwn, nullptr, {}, {}, 8);
    padded = padded == kOwn;
    cv::floodFill(padded, {0, 0}, kOwn);
    return padded(cv::Rect(margin, walls.size())) != kOwn;
}

/// The share of an area's rim that runs along walls.
double walled_share(const cv::Mat& inside, const FreeSpace& space) {
    cv::Mat core;
    cv::erode(inside, core, {}, {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    const cv::Mat rim = inside - core;
    return 1.0 * cv::countNonZero(rim & (space.clearance < 1 + space.half_width / 2)) / cv::countNonZero(rim);
}

}  // namespace

void FreeSpace::set_walls(const cv::Mat& walls) {
    cv::Mat_<int> labels;
    const std::vector<Shape> shapes = shapes_of(walls, 8, labels);
    clearance = distances_to(without_specks(labels, shapes, half_width));
}

std::optional<FreeSpace> find_free_space(const cv::Mat& walls) {
    constexpr int kFewestCorridorsAcross = 4;
    constexpr double kLeastBorder = 0.8;
    constexpr double kLeastScallopedBorder = 0.65;
    cv::Mat_<int> labels;
    const std::vector<Shape> shapes = shapes_of(walls, 8, labels);
    const auto main = std::ranges::max_element(shapes, {}, &Shape::outline);
    if (8 * main->span() < std::min(walls.rows, walls.cols) || main->area == 0) {
        return std::nullopt;
    }
    // Letters, arrows, specks and shadows shape no outline.
    const cv::Mat long_walls = mask_of(labels, shapes, [&](const Shape& shape) {
        return 10 * shape.span() > main->span() && shape.thickness() < 3 * main->thickness();
    });
    const cv::Mat main_walls = labels == static_cast<int>(main - shapes.begin());
    cv::Mat hull = convex_hull_of(mask_of(labels, shapes, [&](const Shape& shape) {
        return 4 * shape.outline > main->outline && !(shape.box & main->box).empty() &&
               shape.thickness() < 2 * main->thickness();
    }));
    const cv::Mat_<float> clearance = distances_to(long_walls);
    const std::vector<float> heights = ridge_heights(clearance, hull);
    if (heights.empty()) {
        return std::nullopt;
    }
    FreeSpace space;
    space.half_width = heights[heights.size() / 2];
    space.has_even_corridors =
        are_even(heights) || are_even(ridge_heights(clearance, without_pockets(hull - long_walls)));
    cv::Point seed;
    cv::minMaxLoc(main_walls, nullptr, nullptr, nullptr, &seed);
    const float wide = std::min(heights[heights.size() * 4 / 5], 2 * space.half_width);
    const cv::Mat all_walls = without_specks(labels, shapes, space.half_width);
    cv::dilate(hull, hull, {}, {-1, -1}, cvCeil(space.half_width / 2));
    // A figure that stands in a bay of the outline would close it.
    const cv::Mat figures = mask_of(labels, shapes, [&](const Shape& shape) {
        return shape.thickness() > 3 * main->thickness() && shape.span() > 4 * space.half_width;
    });
    space.inside = outline_round(long_walls | (all_walls & hull & ~figures), cvRound(2 * wide) + 1, seed);
    space.box = cv::boundingRect(space.inside);
    space.clearance = distances_to(all_walls);
    // The disc bridges the scallops in the border of a hexagonal maze too, but those lead nowhere.
    const double walled = walled_share(space.inside, space);
    space.has_border = walled > kLeastScallopedBorder;
    if (space.has_border && walled <= kLeastBorder) {
        space.has_border = Passages(space, Passages::kUsualShare).openings().size() == 2;
    }
    if (!space.has_border) {
        space.inside(space.box) = 255;
    }
    const bool is_of_long_walls =
        2 * cv::countNonZero(long_walls & space.inside) > cv::countNonZero(walls & space.inside);
    const auto across =
        static_cast<float>(std::min(space.box.width, space.box.height)) / (2 * space.half_width);
    return is_of_long_walls && across > kFewestCorridorsAcross ? std::optional(space) : std::nullopt;
}

FreeSpace free_space_within(const cv::Mat& inside, const cv::Mat& walls) {
    FreeSpace space{.clearance = distances_to(walls), .inside = inside, .box = cv::boundingRect(inside)};
    const std::vector<float> heights = ridge_heights(space.clearance, inside);
    space.half_width = heights.empty() ? 1 : heights[heights.size() / 2];
    return space;
}

Passages::Passages(const FreeSpace& space, float least_share) : space_(space) {
    for (const Shape& part :
         shapes_of(space.inside & (space.clearance > least_share * space.half_width), 4, parts_)) {
        areas_.push_back(part.area);
    }
    main_ = static_cast<int>(std::ranges::max_element(areas_) - areas_.begin());
}

std::vector<cv::Point> Passages::openings() const {
    constexpr int kMainShare = 4;     // The main part has at least one part in this many of the floor.
    constexpr int kPocketShare = 20;  // A smaller part is a hollow in the outline.
    if (main_ == 0 || !space_.has_border ||
        kMainShare * areas_[main_] < std::reduce(areas_.begin(), areas_.end())) {
        return {};
    }
    cv::Mat core;
    cv::erode(space_.inside, core, {}, {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    std::vector<cv::Point> rim;
    cv::findNonZero((parts_ > 0) - core, rim);
    std::erase_if(rim, [&](cv::Point point) { return kPocketShare * areas_[parts_(point)] < areas_[main_]; });
    if (rim.empty()) {
        return {};  // cv::partition would take the address of its first point.
    }
    std::vector<int> labels;
    const int count =
        cv::partition(rim, labels, [](cv::Point one, cv::Point other) { return cv::norm(one - other) < 3; });
    std::vector<std::vector<cv::Point>> gaps(count);
    for (std::size_t at = 0; at < rim.size(); ++at) {
        gaps[labels[at]].push_back(rim[at]);
    }
    std::vector<cv::Point> middles;
    for (const std::vector<cv::Point>& gap : gaps) {
        const cv::Point mean = std::reduce(gap.begin(), gap.end()) / static_cast<int>(gap.size());
        middles.push_back(std::ranges::min(gap, {}, [&](cv::Point point) { return cv::norm(point - mean); }));
    }
    return middles;
}

std::optional<cv::Point> Passages::nearest(cv::Point point) const {
    constexpr int kPocketRatio = 200;  // A part this much smaller than the main one is a hole in a marker.
    const int reach = cvRound(6 * space_.half_width);
    const cv::Rect window =
        cv::Rect(point.x - reach, point.y - reach, 2 * reach + 1, 2 * reach + 1) & space_.box;
    std::optional<cv::Point> best;
    for (int index = 0; index < window.area(); ++index) {
        const cv::Point pixel = window.tl() + cv::Point(index % window.width, index / window.width);
        const int area = areas_[parts_(pixel)];
        const bool is_pocket = kPocketRatio * area < areas_[main_] &&
                               static_cast<float>(area) < space_.half_width * space_.half_width;
        if (area > 0 && !is_pocket && (!best || cv::norm(pixel - point) < cv::norm(*best - point))) {
            best = pixel;
        }
    }
    return best;
}

std::optional<cv::Point> Passages::central_room() const {
    constexpr double kWider = 1.5;
    const cv::Size size = space_.box.size() / 8;
    const cv::Rect middle((space_.box.tl() + space_.box.br() - cv::Point(size)) / 2, size);
    double widest = 0;
    cv::Point room;
    cv::minMaxLoc(space_.clearance(middle), nullptr, &widest, nullptr, &room, parts_(middle) == main_);
    const bool is_widest = widest > 0.9 * cv::norm(space_.clearance, cv::NORM_INF, space_.inside);
    // A crossing is 1.4 times as wide as its corridors, whose own width is known only to a pixel.
    const bool is_room = widest > kWider * (space_.half_width + 1);
    return main_ != 0 && is_widest && is_room ? std::optional(room + middle.tl()) : std::nullopt;
}

std::vector<cv::Point> Passages::route(cv::Point from, cv::Point to) const {
    constexpr double kCostAtWall = 8;
    if (parts_(from) == 0 || parts_(from) != parts_(to)) {
        return {};
    }
    const cv::Mat nearness = cv::max(1 - space_.clearance / space_.half_width, 0);
    cv::Mat costs;
    nearness.convertTo(costs, CV_8U, 4 * kCostAtWall, 4);
    costs.setTo(0, parts_ != parts_(from));
    const std::vector<cv::Point> pixels = cheapest_path(costs, from, to);
    const auto clearance_at = [&](cv::Point pixel) { return space_.clearance(pixel); };
    std::vector<cv::Point> corners;
    cv::approxPolyDP(pixels, corners, 0.4 * clearance_at(std::ranges::min(pixels, {}, clearance_at)), false);
    return corners;
}

}  // namespace sichuan::vision
