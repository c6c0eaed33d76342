#pragma once

#include <vector>

#include "vision/mines/cell_look.h"

namespace sichuan::vision {

/// For skins with few lines: finds lattices by what repeats in an 8-bit BGR picture, and gives for each the
/// box around its largest group of digits. That is a part of the field at most. `shrink` is TwinSearch's.
std::vector<RuledGrid> find_number_grids(CellViewer& viewer, const cv::Mat& picture, double shrink);

}  // namespace sichuan::vision
