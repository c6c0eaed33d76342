#pragma once

#include <array>

#include "vision/sichuan/contest.h"

// Two boards in view disturb each other's reading, so the picture is divided and each side is read alone.
namespace sichuan::vision {

using Sides = std::array<cv::Rect, 2>;

/// Where to divide `view`, if a wide gap parts a reading, or a rival has many tiles away from the best.
std::optional<Sides> sides_of_two_boards(const Contest& contest, const cv::Rect& view);

/// Whether this is sure, and has too many kinds to pair up by chance as a part of a board might.
bool is_whole_board(const Reading& reading);

}  // namespace sichuan::vision
