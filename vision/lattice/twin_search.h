#pragma once

#include <optional>
#include <vector>

#include "vision/lattice/proposal.h"
#include "vision/lattice/resample.h"
#include "vision/lattice/twins.h"

namespace sichuan::vision {

/// Proposes lattices from what repeats in a picture, seen at one scale. Places are the picture's own.
class TwinSearch {
public:
    /// `shrink` is the picture's size over that of the copy that is searched. Throws Stopped on request.
    TwinSearch(const cv::Mat& picture, double shrink, const std::stop_token& stop = {});

    /// The scale that suits most pictures of this size.
    static double usual_shrink(cv::Size size);
    /// The next scale to try for smaller tiles, or 0 if there is none.
    static double finer_shrink(cv::Size size, double shrink);

    /// The best lattice for the twins that no earlier proposal explains. None once what is left has
    /// less than `share` of the first proposal's evidence.
    std::optional<LatticeProposal> next(double share);

    /// Forgets the twins with an end in `area`, and lets the rest vote again.
    void exclude(const cv::Rect2d& area);

private:
    [[nodiscard]] std::optional<LatticeProposal> propose(std::vector<Twin> twins, cv::Point2d pitch);

    Sampling sampling_;
    cv::Mat small_;
    std::vector<Twin> twins_;
    std::vector<Twin> unexplained_;
    double first_evidence_ = 0;
    std::optional<LatticeProposal> other_phase_;  ///< Of the last proposal, to offer next.
    bool offered_multiple_ = false;
};

}  // namespace sichuan::vision
