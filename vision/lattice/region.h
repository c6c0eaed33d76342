#pragma once

#include <opencv2/core/types.hpp>
#include <optional>

#include "base/geometry.h"

namespace sichuan::vision {

/// What --region names, or else the whole picture. Throws InputError if it reaches outside.
cv::Rect checked_region(cv::Size picture, std::optional<Rect> region);

/// The same, but a region may reach past the edge, as the cells of a closely cropped board do. Throws
/// InputError if none of it is inside.
cv::Rect clipped_region(cv::Size picture, std::optional<Rect> region);

}  // namespace sichuan::vision
