#pragma once

#include <optional>

#include "vision/mines/cell_look.h"
#include "vision/mines/reader.h"

namespace sichuan::vision {

/// Tries the grids of a picture, those of `size` first, until the looks of one's cells prove a field. Throws
/// ReadingError.
FieldReading find_drawn_field(CellViewer& viewer, const cv::Mat& picture, std::optional<GridSize> size);

}  // namespace sichuan::vision
