#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "vision/maze/free_space.h"
#include "vision/maze/tones.h"

namespace sichuan::vision {

/// The likely ends that the picture itself shows.
std::vector<cv::Point> shown_ends(const FreeSpace& space, const Passages& passages,
                                  const std::vector<cv::Point>& openings, const std::vector<Marker>& markers,
                                  const cv::Mat& ink);

/// Both ends, from those given and those shown. None if they cannot be told.
std::vector<cv::Point> choose_ends(const Passages& passages, const std::vector<cv::Point>& shown,
                                   std::optional<cv::Point> from, std::optional<cv::Point> to);

}  // namespace sichuan::vision
