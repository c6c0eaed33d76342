#include "vision/maze/free_ends.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "base/boxes.h"
#include "vision/maze/ink.h"

namespace sichuan::vision {
namespace {

using Points = std::vector<cv::Point>;

/// Specks of strong ink, such as the letters of a word, are no faint wall.
bool is_faintly_walled(cv::Point gap, const FreeSpace& space, const cv::Mat& ink) {
    constexpr float kBlur = 3;  // How far a wall's ink spreads.
    const int reach = std::max(0, cvFloor(0.7F * (space.clearance(gap) - kBlur)));
    constexpr int kWideGap = 10;  // So many pixels of grain hold a stray one.
    cv::Mat around =
        ink(cv::Rect(gap.x - reach, gap.y - reach, 2 * reach + 1, 2 * reach + 1) & cv::Rect({}, ink.size()))
            .clone();
    erase_shapes(around, around > kWallInk);
    if (reach > kWideGap) {
        cv::blur(around, around, {3, 3});
    }
    double least = 0;
    double most = 0;
    cv::minMaxLoc(around, &least, &most);
    return most - least > kFaintestWall;
}

bool are_close(cv::Point one, cv::Point other, cv::Rect maze) {
    constexpr int kGroupsAcross = 7;
    return kGroupsAcross * cv::norm(one - other) < std::max(maze.width, maze.height);
}

/// Keeps the first of each group of points that belong together.
template <class Test>
Points one_of_each(const Points& points, Test belong_together) {
    Points kept;
    std::ranges::copy_if(points, std::back_inserter(kept), [&](cv::Point point) {
        return std::ranges::none_of(kept, [&](cv::Point other) { return belong_together(point, other); });
    });
    return kept;
}

/// Close marks with no wall between them are the parts of one figure or word.
Points joined_marks(const Points& marks, const FreeSpace& space) {
    return one_of_each(marks, [&](cv::Point one, cv::Point other) {
        cv::LineIterator line(space.clearance, one, other, 4);
        bool is_clear = are_close(one, other, space.box);
        for (int step = 0; is_clear && step < line.count; ++step, ++line) {
            is_clear = space.clearance(line.pos()) > 0;
        }
        return is_clear;
    });
}

/// An arrow or a figure that stands in an opening parts it in two, as does the wall behind a wide one. One
/// gap of each group is kept, if the gaps lie in two close groups.
Points joined_openings(const Points& gaps, const FreeSpace& space) {
    constexpr float kWidestOpening = 5;  // In half corridors.
    const Points kept = one_of_each(gaps, [&](cv::Point one, cv::Point other) {
        return are_close(one, other, space.box) || cv::norm(one - other) < kWidestOpening * space.half_width;
    });
    return kept.size() == 2 ? kept : gaps;
}

}  // namespace

Points shown_ends(const FreeSpace& space, const Passages& passages, const Points& openings,
                  const std::vector<Marker>& markers, const cv::Mat& ink) {
    Points marked;
    for (const Marker& marker : markers) {
        const bool is_speck = static_cast<float>(marker.area) < space.half_width * space.half_width / 2;
        if (const auto pixel = passages.nearest(marker.centre);
            pixel && !is_speck && space.inside.at<uchar>(marker.centre) != 0) {
            marked.push_back(*pixel);
        }
    }
    marked = joined_marks(marked, space);
    Points ends = openings;
    std::erase_if(ends, [&](cv::Point gap) {
        // A marker leaves traces where it was lifted.
        const auto is_near = [&](const Marker& marker) {
            return grown(marker.box, cvCeil(space.half_width)).contains(gap);
        };
        return std::ranges::none_of(markers, is_near) && is_faintly_walled(gap, space, ink);
    });
    if (marked.size() == 2) {
        return marked;
    }
    if (ends.size() == 1) {
        std::erase_if(marked,
                      [&](cv::Point point) { return cv::norm(point - ends[0]) < 6 * space.half_width; });
        // The faint wall in a second opening may be a pale figure.
        const std::optional<cv::Point> room = marked.size() == 1     ? marked[0]
                                              : openings.size() == 2 ? std::nullopt
                                                                     : passages.central_room();
        ends.insert(ends.end(), room && marked.size() < 2 ? 1 : 0, room.value_or(cv::Point()));
    }
    return joined_openings(ends, space);
}

Points choose_ends(const Passages& passages, const Points& shown, std::optional<cv::Point> from,
                   std::optional<cv::Point> to) {
    if (!from && !to) {
        return shown.size() == 2 ? shown : Points();
    }
    const cv::Point given = from.value_or(to.value_or(cv::Point()));
    std::optional<cv::Point> farthest;
    if (!shown.empty() && shown.size() <= 2) {
        farthest = std::ranges::max(shown, {}, [&](cv::Point end) { return cv::norm(end - given); });
    }
    from = from ? passages.nearest(*from) : farthest;
    to = to ? passages.nearest(*to) : farthest;
    return from && to ? Points{*from, *to} : Points();
}

}  // namespace sichuan::vision
