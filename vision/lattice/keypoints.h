#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace sichuan::vision {

/// A corner or a spot, with the colours around it.
struct Keypoint {
    static constexpr int kPatchSide = 6;
    static constexpr int kPatchValues = kPatchSide * kPatchSide * 3;

    std::array<std::uint8_t, 128> patch{};  ///< kPatchValues, padded to whole vectors.
    cv::Point2f at;
    float contrast = 0;  ///< The patch's summed deviation from its mean colour.
};

/// Up to `count` keypoints of a blurred BGR picture, spread so that pale tiles get their share beside
/// bold text.
std::vector<Keypoint> find_keypoints(const cv::Mat& blurred, int count);

}  // namespace sichuan::vision
