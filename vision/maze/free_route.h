#pragma once

#include "base/errors.h"
#include "vision/maze/maze_route.h"

namespace sichuan::vision {

struct FreeSearch {
    std::optional<MazeRoute> route;
    std::optional<ReadingError> doubt;  ///< Why there is none. Unset if nothing looks like a maze.
    bool leads_to_centre = false;       ///< For want of a second opening or a marker.
};

/// Searches the pixels between walls of any shape: round, slanted, drawn by hand or photographed. The ends
/// that are not given are two markers, or two openings, or an opening and a marker or the central room.
FreeSearch find_free_route(const cv::Mat& picture, std::optional<Point> from, std::optional<Point> to);

}  // namespace sichuan::vision
