#pragma once

#include <functional>
#include <opencv2/core/types.hpp>
#include <vector>

#include "base/geometry.h"

namespace sichuan::vision {

/// The cells along the edges of `box` that number its rows and columns. Such an edge shows the same run of
/// different pictures as one that meets it at a bare corner, and no other cell shows them. `picture_at` is
/// negative for a bare cell.
std::vector<Cell> find_rulers(const cv::Rect& box, const std::function<int(Cell)>& picture_at);

}  // namespace sichuan::vision
