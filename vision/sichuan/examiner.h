#pragma once

#include "base/stopwatch.h"
#include "vision/lattice/proposal.h"
#include "vision/sichuan/contest.h"
#include "vision/sichuan/inference.h"

namespace sichuan::vision {

/// Adds up the time spent in each stage.
class StageClock {
public:
    /// Charges the time since the last call to `stage`.
    void charge(const std::string& stage);
    [[nodiscard]] const std::vector<StageTime>& times() const { return times_; }

private:
    Stopwatch watch_;
    std::vector<StageTime> times_;
};

/// Reads the cells of proposed lattices, and keeps the best finding.
class Examiner {
public:
    /// Keeps references to all three.
    Examiner(const cv::Mat& picture, const ReadOptions& options, StageClock& clock);

    /// Also tries the lattice fitted better, made coarser or taken further, if what it holds suggests that.
    /// Does nothing for a lattice that it has seen.
    void examine(const LatticeProposal& proposal);

    [[nodiscard]] const Finding& best() const { return contest_.best(); }
    [[nodiscard]] const Contest& contest() const { return contest_; }

private:
    void examine_if_new(const LatticeProposal& proposal, int retries);
    void examine(const LatticeProposal& proposal, int retries);
    [[nodiscard]] Inference infer(const cv::Mat& picture, const LatticeProposal& proposal);
    void examine_coarser(const LatticeProposal& proposal, cv::Point parts);

    const cv::Mat& picture_;
    const ReadOptions& options_;
    StageClock& clock_;
    std::optional<cv::Rect2d> region_;
    std::vector<LatticeProposal> seen_;
    Contest contest_;
};

}  // namespace sichuan::vision
