#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <span>

#include "vision/lattice/lattice.h"

namespace sichuan::vision {

/// For tiles with a small picture on a plain ground, such as a letter: a copy of the picture in which the
/// middle of each cell in `extent` fills that cell. One or two tiles on another ground are taken to be
/// selected, and are given the usual one and their likeliest twin's ink. Nothing for other tiles.
std::optional<cv::Mat> magnify_small_pictures(const cv::Mat& picture, const Lattice& lattice,
                                              const cv::Rect2d& extent, std::span<const Cell> tiles);

}  // namespace sichuan::vision
