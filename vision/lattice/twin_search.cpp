#include "vision/lattice/twin_search.h"

#include <algorithm>
#include <utility>

#include "vision/lattice/borders.h"
#include "vision/lattice/core.h"
#include "vision/lattice/phase.h"
#include "vision/lattice/pitch.h"

namespace sichuan::vision {
namespace {

constexpr double kBlur = 1.15;  // In samples.
constexpr double kUsualPixels = 0.55e6;
constexpr double kMostTwinPixels = 17e6;
constexpr double kPixelsPerKeypoint = 260;
constexpr double kFewestKeypoints = 2000;
constexpr double kMostKeypoints = 12000;
constexpr std::size_t kFewestTwins = 4;
constexpr float kTellingMerit = 0.1F;  // As a share of the best.

/// Drops stray twins in a wallpaper, which would stretch a proposal past the size of any board.
std::vector<Cell> near_their_median(std::vector<Cell> cells) {
    constexpr int kReach = 29;
    const auto median = [&](int Cell::*axis) {
        const auto middle = cells.begin() + std::ssize(cells) / 2;
        std::ranges::nth_element(cells, middle, {}, axis);
        return *middle.*axis;
    };
    const Cell middle{median(&Cell::row), median(&Cell::col)};
    std::erase_if(cells, [&](Cell cell) {
        return std::max(std::abs(cell.row - middle.row), std::abs(cell.col - middle.col)) > kReach;
    });
    return cells;
}

std::vector<Sign> signs_of(const std::vector<Twin>& twins, const Lattice& lattice) {
    constexpr float kInLineWeight = 0.25F;  // Text and frames repeat along a row or a column too.
    std::vector<Sign> signs;
    for (const Twin& twin : twins) {
        const Cell one = lattice.nearest_cell(twin.at);
        const Cell other = lattice.nearest_cell(twin.at + twin.offset);
        const bool in_line = one.row == other.row || one.col == other.col;
        signs.push_back({one, other, in_line ? kInLineWeight * twin.vote : twin.vote});
    }
    return signs;
}

}  // namespace

TwinSearch::TwinSearch(const cv::Mat& picture, double shrink, const std::stop_token& stop)
    : sampling_(Sampling::shrinking(picture.size(), shrink, kBlur)),
      small_(resample(picture, sampling_)),
      twins_(find_twins(
          small_,
          cvRound(std::clamp(sampling_.size.area() / kPixelsPerKeypoint, kFewestKeypoints, kMostKeypoints)),
          stop)),
      unexplained_(twins_) {}

double TwinSearch::usual_shrink(cv::Size size) {
    return std::max(1.0, std::sqrt(size.area() / kUsualPixels));
}

double TwinSearch::finer_shrink(cv::Size size, double shrink) {
    const double finer = std::max({1.0, shrink / 2, std::sqrt(size.area() / kMostTwinPixels)});
    return finer < shrink / 1.2 ? finer : 0;
}

std::optional<LatticeProposal> TwinSearch::next(double share) {
    if (other_phase_) {
        return std::exchange(other_phase_, std::nullopt);
    }
    const std::optional<PitchEstimate> estimate = estimate_pitch(unexplained_);
    if (!estimate || estimate->evidence < share * first_evidence_) {
        return std::nullopt;
    }
    first_evidence_ = std::max(first_evidence_, estimate->evidence);
    // The coarser pitch goes first: it is cheap to check, and the finer gets its turn if it fails.
    const std::optional<cv::Point2d> coarser =
        offered_multiple_ ? std::nullopt : suspected_multiple(unexplained_, estimate->pitch);
    offered_multiple_ = coarser.has_value();
    std::optional<LatticeProposal> proposal = propose(unexplained_, coarser.value_or(estimate->pitch));
    if (!coarser) {
        std::erase_if(unexplained_, [&](const Twin& twin) { return fits_pitch(twin, estimate->pitch); });
    }
    return proposal;
}

void TwinSearch::exclude(const cv::Rect2d& area) {
    std::erase_if(twins_, [&](const Twin& twin) {
        return area.contains(sampling_.to_picture(twin.at)) ||
               area.contains(sampling_.to_picture(twin.at + twin.offset));
    });
    unexplained_ = twins_;
    other_phase_.reset();
}

std::optional<LatticeProposal> TwinSearch::propose(std::vector<Twin> twins, cv::Point2d pitch) {
    std::erase_if(twins, [&](const Twin& twin) { return !fits_pitch(twin, pitch); });
    if (twins.size() < kFewestTwins) {
        return std::nullopt;
    }
    const Lattice placed = place_lattice(small_, twins, pitch);
    const Lattice lattice{sampling_.to_picture(placed.origin), pitch * sampling_.step.x};
    const float best_merit = std::ranges::max(twins, {}, &Twin::merit).merit;
    std::vector<Cell> cells;
    for (const Twin& twin : twins) {
        if (twin.merit > kTellingMerit * best_merit) {
            cells.push_back(placed.nearest_cell(twin.at));
            cells.push_back(placed.nearest_cell(twin.at + twin.offset));
        }
    }
    cells = near_their_median(std::move(cells));
    if (const std::optional<Lattice> moved = moved_to_borders(small_, placed, cells)) {
        other_phase_ = with_core(propose_around({sampling_.to_picture(moved->origin), lattice.pitch}, cells),
                                 signs_of(twins, *moved));
    }
    return with_core(propose_around(lattice, std::move(cells)), signs_of(twins, placed));
}

}  // namespace sichuan::vision
