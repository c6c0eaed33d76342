#pragma once

#include <opencv2/core/mat.hpp>

#include "solver/mines/field.h"
#include "vision/lattice/ruled_grid.h"

namespace sichuan::vision {

struct FieldReading {
    mines::Field field;
    RuledGrid grid;
};

/// Finds and reads the Minesweeper field in an 8-bit BGR picture. Throws ReadingError if there is none or
/// it is in doubt, and InputError for hints that do not fit the picture.
FieldReading read_field(const cv::Mat& picture, const LookHints& hints = {});

}  // namespace sichuan::vision
