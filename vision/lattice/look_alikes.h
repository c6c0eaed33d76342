#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <stop_token>
#include <vector>

#include "vision/lattice/keypoints.h"

namespace sichuan::vision {

inline float chessboard_length(cv::Point2f vector) {
    return std::max(std::abs(vector.x), std::abs(vector.y));
}

/// The few keypoints most like one keypoint, best first.
struct LookAlikes {
    static constexpr float kWorstMismatch = 0.45F;  ///< As a share of the patches' contrast.
    static constexpr float kContrastRatio = 1.35F;
    static constexpr float kShortestOffset = 10;

    struct Match {
        float mismatch = kWorstMismatch;
        int index = -1;
    };
    std::array<Match, 4> best;
    int count = 0;  ///< Of all that are alike enough.

    void offer(int index, float mismatch);
};

/// Those of each keypoint. `keypoints` must be sorted by contrast. Throws Stopped on request.
std::vector<LookAlikes> find_look_alikes(const std::vector<Keypoint>& keypoints,
                                         const std::stop_token& stop = {});

}  // namespace sichuan::vision
