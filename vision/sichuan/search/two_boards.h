#pragma once

#include "vision/sichuan/search/ranking.h"
#include "vision/sichuan/search/stage_clock.h"

namespace sichuan::vision {

struct Boards {
    Candidate largest;
    std::optional<Reading> other;
    bool other_is_decoy = false;  ///< It is doubted and no deal, but may be the larger.
};

/// Two boards in view disturb each other's reading. Where `ranking` suggests two, this divides the picture
/// and reads each side alone; the division stands if each side is a whole board, or if one is and the other
/// is clutter far from it. Otherwise returns the best candidate, or a deal beside it if it is none.
Boards separate_boards(const cv::Mat& picture, const Ranking& ranking, const ReadOptions& options,
                       StageClock& clock);

}  // namespace sichuan::vision
