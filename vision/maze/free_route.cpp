#include "vision/maze/free_route.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

#include "vision/maze/block_route.h"
#include "vision/maze/coloured_marks.h"
#include "vision/maze/free_ends.h"
#include "vision/maze/free_space.h"
#include "vision/maze/ink.h"
#include "vision/maze/inked_marks.h"
#include "vision/maze/plain_floor.h"
#include "vision/maze/separate_drawings.h"
#include "vision/maze/shapes.h"

namespace sichuan::vision {
namespace {

using Points = std::vector<cv::Point>;

constexpr std::array kPassableShares{Passages::kUsualShare, 0.2F};

/// A picture at the size that suits the search.
class Scaled {
public:
    explicit Scaled(const cv::Mat& original) {
        constexpr double kMostPixels = 5e6;
        constexpr double kFewPixels = 5e5;  // Then corridors may be only a pixel or two wide.
        const auto pixels = static_cast<double>(original.total());
        factor_ = pixels < kFewPixels ? 2 : 1 / std::ceil(std::sqrt(pixels / kMostPixels));
        cv::resize(original, picture_, {}, factor_, factor_, factor_ > 1 ? cv::INTER_LINEAR : cv::INTER_AREA);
    }

    [[nodiscard]] const cv::Mat& picture() const { return picture_; }
    [[nodiscard]] cv::Point place(Point point) const {
        return cv::Point2d(point.x + 0.5, point.y + 0.5) * factor_ - cv::Point2d(0.5, 0.5);
    }
    [[nodiscard]] std::optional<cv::Point> place(std::optional<Point> point) const {
        return point ? std::optional(place(*point)) : std::nullopt;
    }
    [[nodiscard]] MazeRoute place(MazeRoute route) const {
        route.move_points([&](Point point) { return Point{place(point).x, place(point).y}; });
        route.corridor = place(Point{route.corridor, 0}).x;
        return route;
    }
    [[nodiscard]] MazeRoute original_route(const Points& corners, float half_width) const {
        MazeRoute route{{}, {}, {}, cvRound(2 * half_width / factor_)};
        for (const cv::Point corner : corners) {
            route.corners.push_back(
                {cvFloor((corner.x + 0.5) / factor_), cvFloor((corner.y + 0.5) / factor_)});
        }
        route.from = route.corners.front();
        route.to = route.corners.back();
        return route;
    }

private:
    double factor_;
    cv::Mat picture_;
};

/// Between ends that it chose itself, the search trusts only a route that is long, and has to wind. Between
/// the only two openings, many slight turns will do.
bool winds(const Points& corners, cv::Rect maze, bool joins_openings = false) {
    constexpr std::size_t kManyCorners = 8;
    const double least_detour = joins_openings && corners.size() >= kManyCorners ? 1.1 : 1.25;
    const double length = cv::arcLength(corners, false);
    return 2 * length > std::max(maze.width, maze.height) &&
           length > least_detour * cv::norm(corners.front() - corners.back());
}

/// Whether the ink peaks anywhere along a route, away from its ends: a wall too faint to have been seen.
bool crosses_faint_line(const Points& corners, const cv::Mat& ink, const FreeSpace& space) {
    const int reach = cvCeil(space.half_width) + 1;
    std::vector<int> levels;
    for (std::size_t at = 1; at < corners.size(); ++at) {
        cv::LineIterator line(ink, corners[at - 1], corners[at]);
        for (int step = 1; step < line.count; ++step, ++line) {
            levels.push_back(**line <= kWallInk ? **line : 0);  // Stronger ink here is a mere speck.
        }
    }
    for (int at = 3 * reach; at + 3 * reach < std::ssize(levels); ++at) {
        if (levels[at] > std::max(levels[at - reach], levels[at + reach]) + kFaintestWall) {
            return true;
        }
    }
    return false;
}

/// Whether a route runs a good way over both the darkest and the lightest tone. A broad wall can pass for
/// floor that lies in shade.
bool runs_over_both_tones(const Points& corners, const cv::Mat& picture, cv::Rect maze) {
    constexpr int kLeastOfRoute = 10;   // One pixel in this many.
    constexpr double kNearTone = 0.12;  // As a share of the contrast.
    cv::Mat grey;
    cv::cvtColor(picture(maze), grey, cv::COLOR_BGR2GRAY);
    cv::normalize(grey, grey, 0, 255, cv::NORM_MINMAX);
    cv::Mat line = cv::Mat::zeros(picture.size(), CV_8U);
    cv::polylines(line, corners, false, 255);
    const auto lies_on = [&](const cv::Mat& tone) {
        return kLeastOfRoute * cv::countNonZero(line(maze) & tone) > cv::countNonZero(line);
    };
    return lies_on(grey < 255 * kNearTone) && lies_on(grey > 255 * (1 - kNearTone));
}

FreeSearch search_ink(const Scaled& scaled, cv::Mat ink, std::optional<Point> from, std::optional<Point> to) {
    std::optional<FreeSpace> space = find_free_space(ink > kWallInk);
    if (!space) {
        return {};
    }
    erase_ruling(ink(space->box));
    std::vector<Marker> markers = lift_coloured_marks(scaled.picture(), ink, *space);
    space->set_walls(ink > kWallInk);
    if (markers.empty() && space->has_border && space->has_even_corridors &&
        Passages(*space, kPassableShares.front()).openings().empty()) {
        markers = lift_inked_marks(ink, *space);
        if (!markers.empty()) {
            space->set_walls(ink > kWallInk);
        }
    }
    const bool is_like_a_maze = space->has_even_corridors || markers.size() == 2;
    constexpr float kGrain = 4;  // Pixels. Any small picture has gaps as wide between its strokes.
    const bool is_wide = space->half_width > kGrain;
    FreeSearch search;
    for (const float share : kPassableShares) {
        const Passages passages(*space, share);
        const Points openings = passages.openings();
        const Points shown = shown_ends(*space, passages, openings, markers, ink);
        const Points ends = choose_ends(passages, shown, scaled.place(from), scaled.place(to));
        const Points corners = ends.empty() ? Points() : passages.route(ends[0], ends[1]);
        if (!corners.empty() &&
            ((from && to) || (is_like_a_maze && winds(corners, space->box, is_wide && shown == openings))) &&
            !crosses_faint_line(corners, ink, *space) &&
            !runs_over_both_tones(corners, scaled.picture(), space->box)) {
            return {scaled.original_route(corners, space->half_width),
                    {},
                    !from && !to && ends[1] == passages.central_room()};
        }
        if (!ends.empty()) {
            search.doubt.emplace(
                "found no route through the maze, but its picture is too unclear to be sure");
        } else if (!search.doubt && space->has_border) {
            search.doubt.emplace("cannot tell the maze's start and goal", kGiveEnds);
        }
    }
    return search;
}

/// Searches one drawing alone. With fewer checks on a part of a picture, a route must wind more.
FreeSearch search_drawing(const Scaled& scaled, const cv::Mat& ink, const cv::Mat& drawing,
                          std::optional<Point> from, std::optional<Point> to) {
    constexpr std::size_t kFewestCorners = 8;
    constexpr int kSidesPerMargin = 10;
    const cv::Rect box = cv::boundingRect(drawing);
    const cv::Point margin = cv::Point(box.size()) / kSidesPerMargin;
    const auto is_elsewhere = [&](std::optional<Point> end) {
        return end && !cv::Rect(box.tl() - margin, box.br() + margin).contains(scaled.place(*end));
    };
    const cv::Mat clutter = (ink > kWallInk) - drawing;
    if (cv::countNonZero(clutter) == 0 || is_elsewhere(from) || is_elsewhere(to)) {
        return {};
    }
    cv::Mat area;
    cv::dilate(convex_hull_of(drawing), area, {}, {-1, -1}, kInkSpread);
    const cv::Mat alone = ink & area;
    erase_shapes(alone, clutter);
    const FreeSearch search = search_ink(scaled, alone, from, to);
    return search.route && search.route->corners.size() >= kFewestCorners &&
                   !runs_over(scaled.place(*search.route), clutter)
               ? search
               : FreeSearch();
}

/// Clutter beside a maze hides its openings, and a frame or the paper's edge makes a corridor round it. So
/// may a figure within its outline.
FreeSearch search_drawings(const Scaled& scaled, const cv::Mat& ink, std::optional<Point> from,
                           std::optional<Point> to) {
    const std::vector<cv::Mat> drawings = separate_drawings(scaled.picture(), ink > kWallInk);
    FreeSearch search;
    for (auto drawing = drawings.begin(); drawing != drawings.end() && !search.route; ++drawing) {
        search = search_drawing(scaled, ink, *drawing, from, to);
    }
    if (!search.route) {
        search = search_ink(scaled, ink.clone(), from, to);
    }
    if (drawings.empty() || (search.route && !search.leads_to_centre)) {
        return search;
    }
    const cv::Mat bare = without_figures(drawings.front());
    const bool differs = cv::countNonZero(bare != drawings.front()) > 0;
    const FreeSearch past_figures = differs ? search_drawing(scaled, ink, bare, from, to) : FreeSearch();
    return past_figures.route && !past_figures.leads_to_centre ? past_figures : search;
}

/// All that is not floor is wall here, so no marker can be an end.
std::optional<MazeRoute> search_plain_floors(const Scaled& scaled, std::optional<Point> from,
                                             std::optional<Point> to) {
    constexpr std::size_t kFewestCorners = 8;
    for (const cv::Mat& walls : walls_around_plain_floors(scaled.picture())) {
        const auto is_in_wall = [&](std::optional<cv::Point> end) {
            return end && cv::Rect({}, walls.size()).contains(*end) && walls.at<uchar>(*end) != 0;
        };
        const std::optional<FreeSpace> space = find_free_space(walls);
        if (!space || !space->has_even_corridors || is_in_wall(scaled.place(from)) ||
            is_in_wall(scaled.place(to))) {
            continue;
        }
        const Passages passages(*space, kPassableShares.front());
        const Points ends = choose_ends(passages, passages.openings(), scaled.place(from), scaled.place(to));
        const Points corners = ends.empty() ? Points() : passages.route(ends[0], ends[1]);
        if (corners.size() >= kFewestCorners && winds(corners, space->box)) {
            return scaled.original_route(corners, space->half_width);
        }
    }
    return std::nullopt;
}

}  // namespace

FreeSearch find_free_route(const cv::Mat& picture, std::optional<Point> from, std::optional<Point> to) {
    constexpr int kSmallestSide = 24;
    if (std::min(picture.rows, picture.cols) < kSmallestSide) {
        return {};
    }
    const Scaled scaled(without_dither(picture));
    FreeSearch search = search_drawings(scaled, measure_ink(scaled.picture()), from, to);
    if (!search.route) {
        search.route = search_plain_floors(scaled, from, to);
    }
    return search;
}

}  // namespace sichuan::vision
