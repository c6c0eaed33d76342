#pragma once

#include "vision/lattice/proposal.h"
#include "vision/sichuan/occupancy/inference.h"
#include "vision/sichuan/search/ranking.h"
#include "vision/sichuan/search/stage_clock.h"

namespace sichuan::vision {

/// Reads the cells of proposed lattices, and ranks the results.
class CandidateReader {
public:
    /// Keeps references to all three.
    CandidateReader(const cv::Mat& picture, const ReadOptions& options, StageClock& clock);

    /// Also reads the lattice refitted, coarser or extended, if its cells suggest that. Does nothing for a
    /// lattice that it has read, and puts off one whose core holds no tile.
    void read(const LatticeProposal& proposal);

    [[nodiscard]] const Candidate& best() const { return ranking_.best(); }
    [[nodiscard]] const Ranking& ranking() const { return ranking_; }

private:
    struct Attempt {
        LatticeProposal proposal;
        int retries = 0;
        bool extends_last = false;  ///< Read even if it mostly repeats an earlier one.
    };

    [[nodiscard]] bool is_worth_reading(const Attempt& attempt) const;
    [[nodiscard]] Candidate read_lattice(const LatticeProposal& proposal);
    /// Replaces both if a look at retouched cells is sure.
    void look_closer(const LatticeProposal& proposal, Inference& inference, Candidate& candidate);
    [[nodiscard]] Inference classify_cells(const cv::Mat& picture, const LatticeProposal& proposal);
    /// Adds the candidate to the ranking, and returns the attempts that may improve on it.
    std::vector<Attempt> rank(Candidate candidate, const Attempt& attempt);

    const cv::Mat& picture_;
    const ReadOptions& options_;
    StageClock& clock_;
    std::optional<cv::Rect2d> region_;
    std::vector<LatticeProposal> seen_;
    std::vector<Attempt> put_off_;
    Ranking ranking_;
};

}  // namespace sichuan::vision
