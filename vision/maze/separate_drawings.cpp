#include "vision/maze/separate_drawings.h"

#include <numeric>
#include <opencv2/imgproc.hpp>

#include "vision/maze/shapes.h"

namespace sichuan::vision {
namespace {

using Points = std::vector<cv::Point>;

constexpr double kOtherWidth = 1.4;  // Times the thickness of a wall.

/// A shape that is long enough to be a part of a maze's walls.
struct Stroke {
    Shape shape;
    Points samples;  ///< Spread evenly along its edges.
    Points hull;
    cv::Scalar colour;
    double inner_length = 0;  ///< A frame or an edge lies all along its own hull, where walls branch inward.

    /// The share of it that lies more than `depth` inside an outline, which may be negative.
    [[nodiscard]] double share_within(const Points& outline, double depth) const {
        const auto is_within = [&](cv::Point at) { return cv::pointPolygonTest(outline, at, true) > depth; };
        return 1.0 * std::ranges::count_if(samples, is_within) / std::ssize(samples);
    }
};

Stroke stroke_of(const cv::Mat& picture, const cv::Mat_<int>& labels, int label, const Shape& shape) {
    constexpr std::size_t kSamples = 150;
    constexpr double kRim = 0.05;  // Of its span.
    std::vector<Points> edges;
    const cv::Mat mask = labels(shape.box) == label;
    cv::findContours(mask, edges, cv::RETR_LIST, cv::CHAIN_APPROX_NONE, shape.box.tl());
    Points all;
    for (const Points& edge : edges) {
        all.insert(all.end(), edge.begin(), edge.end());
    }
    Stroke stroke{shape, {}, {}, cv::mean(picture(shape.box), mask)};
    cv::convexHull(all, stroke.hull);
    for (std::size_t at = 0; at < kSamples; ++at) {
        stroke.samples.push_back(all[at * all.size() / kSamples]);
    }
    stroke.inner_length = stroke.share_within(stroke.hull, kRim * shape.span()) * shape.outline;
    return stroke;
}

std::vector<Stroke> longest_strokes(const cv::Mat& picture, const cv::Mat_<int>& labels,
                                    const std::vector<Shape>& shapes) {
    constexpr std::size_t kMostStrokes = 40;
    std::vector<int> order(shapes.size() - 1);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::stable_sort(order, std::greater{}, [&](int label) { return shapes[label].outline; });
    order.resize(std::min(order.size(), kMostStrokes));
    std::vector<Stroke> strokes;
    std::ranges::transform(order, std::back_inserter(strokes),
                           [&](int label) { return stroke_of(picture, labels, label, shapes[label]); });
    return strokes;
}

/// Takes from `rest` the strokes that make one maze with `main`, and returns the hull of them all.
Points gather_walls(const Stroke& main, std::vector<Stroke>& rest) {
    constexpr double kReach = 1.3;  // In corridors.
    constexpr double kLeastNear = 0.25;
    constexpr double kLeastNearOfHalf = 0.05;
    constexpr double kOtherInk = 25;  // Grey levels.
    constexpr int kLeastShare = 4;
    double length = main.shape.outline;
    for (const Stroke& other : rest) {
        length += other.shape.outline * other.share_within(main.hull, 0);
    }
    const double reach = kReach * cv::contourArea(main.hull) / length;
    Points hull = main.hull;
    const auto joins = [&](const Stroke& other) {
        const auto [thin, thick] = std::minmax({main.shape.thickness(), other.shape.thickness()});
        const bool is_alike =
            thick < kOtherWidth * thin && cv::norm(other.colour - main.colour, cv::NORM_INF) < kOtherInk;
        // A short route cuts a maze into halves that hardly interlock.
        const bool is_other_half = is_alike && kLeastShare * other.inner_length > main.inner_length;
        // Uneven light changes a wall's looks, but no frame or edge reaches into a maze.
        return kLeastShare * other.shape.span() > main.shape.span() &&
               other.share_within(hull, is_alike ? -reach : 0) >
                   (is_other_half ? kLeastNearOfHalf : kLeastNear);
    };
    for (auto next = std::ranges::find_if(rest, joins); next != rest.end();
         next = std::ranges::find_if(rest, joins)) {
        next->hull.insert(next->hull.end(), hull.begin(), hull.end());
        cv::convexHull(next->hull, hull);
        rest.erase(next);
    }
    return hull;
}

}  // namespace

std::vector<cv::Mat> separate_drawings(const cv::Mat& picture, const cv::Mat& walls) {
    constexpr std::size_t kMostDrawings = 3;
    constexpr int kLeastShare = 4;  // A drawing has one part in this many of the best one's inner walls.
    cv::Mat_<int> labels;
    const std::vector<Shape> shapes = shapes_of(walls, 8, labels);
    std::vector<Stroke> strokes = longest_strokes(picture, labels, shapes);
    std::vector<cv::Mat> drawings;
    for (double best = 0; drawings.size() < kMostDrawings && !strokes.empty();) {
        const auto longest = std::ranges::max_element(strokes, {}, &Stroke::inner_length);
        const Stroke main = *longest;
        strokes.erase(longest);
        best = std::max(best, main.inner_length);
        if (kLeastShare * main.inner_length <= best) {
            break;
        }
        const Points hull = gather_walls(main, strokes);
        cv::Mat area = cv::Mat::zeros(walls.size(), CV_8U);
        cv::fillConvexPoly(area, hull, 255);
        std::vector<int> within(shapes.size());
        for (int at = 0; at < labels.size().area(); ++at) {
            within[labels(at)] += area.data[at] != 0 ? 1 : 0;
        }
        drawings.push_back(mask_of(labels, shapes, [&](const Shape& shape) {
            return 2 * within[&shape - shapes.data()] > shape.area;
        }));
    }
    return drawings;
}

cv::Mat without_figures(const cv::Mat& drawing) {
    constexpr int kLeastShare = 10;  // Of the longest wall's span.
    cv::Mat_<int> labels;
    const std::vector<Shape> shapes = shapes_of(drawing, 8, labels);
    const Shape main = std::ranges::max(shapes, {}, &Shape::outline);
    const auto is_closed = [&](const Shape& shape) {
        std::vector<Points> edges;
        cv::findContours(labels(shape.box) == static_cast<int>(&shape - shapes.data()), edges,
                         cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
        return cv::contourArea(edges.front()) > shape.area;
    };
    return mask_of(labels, shapes, [&](const Shape& shape) {
        return 2 * shape.span() > main.span() ||
               (kLeastShare * shape.span() > main.span() &&
                shape.thickness() < kOtherWidth * main.thickness() && !is_closed(shape));
    });
}

}  // namespace sichuan::vision
