#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <string_view>

namespace sichuan::vision {

/// A picture at the size at which a maze is sought in it. A huge one is shrunk, unless some part of it shows
/// fine corridors.
struct Overview {
    cv::Mat picture;
    int shrink = 1;
    cv::Size whole;  ///< Before shrinking.
};

Overview overview_of(const cv::Mat& picture);

/// Shrinks a file's picture while it is decoded, in a small part of the memory. Nothing if it must be decoded
/// whole.
std::optional<Overview> scan_overview(std::string_view file);

}  // namespace sichuan::vision
