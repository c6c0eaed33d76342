#pragma once

#include <vector>

#include "vision/lattice/ruled_grid.h"

namespace sichuan::vision {

/// In grey levels: looks that are closer are twins, and a fainter line is none.
inline constexpr float kTwinLook = 5;

/// The grid's outermost cells on one side, in reading order.
std::vector<Cell> side_cells(GridSize size, Cell outward);

/// The contrast of whatever line or step parts a cell from the next.
double parting(const cv::Mat& picture, const RuledGrid& grid, Cell cell, Cell outward);

}  // namespace sichuan::vision
