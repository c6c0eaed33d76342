#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "solver/maze/maze.h"

namespace sichuan::vision {

/// The pixels to a block's side at which a maze is easy to look at.
int comfortable_scale(GridSize blocks);

/// Black walls on white, as 8-bit grey, with `scale` pixels to a block's side.
cv::Mat draw_maze(const maze::Maze& maze, int scale);

/// A BGR copy of a picture with a route drawn through `corners`, from a green dot to a red one. `corridor`
/// is about the floor's width in pixels. A small picture is enlarged by a whole factor.
cv::Mat draw_route(const cv::Mat& picture, const std::vector<Point>& corners, int corridor);

}  // namespace sichuan::vision
