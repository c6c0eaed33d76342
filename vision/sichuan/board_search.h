#pragma once

#include "vision/sichuan/examiner.h"

namespace sichuan::vision {

/// Asks each source of lattices in turn, until the examiner is sure, and returns all that it found.
Contest search_for_board(const cv::Mat& picture, const ReadOptions& options, StageClock& clock);

}  // namespace sichuan::vision
