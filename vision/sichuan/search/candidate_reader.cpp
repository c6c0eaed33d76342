#include "vision/sichuan/search/candidate_reader.h"

#include <deque>
#include <numeric>
#include <utility>

#include "vision/retouch/retouch.h"
#include "vision/sichuan/audit/audit.h"
#include "vision/sichuan/occupancy/board_context.h"
#include "vision/sichuan/search/centring.h"
#include "vision/sichuan/search/stage_pictures.h"
#include "vision/sichuan/search/straightening.h"

namespace sichuan::vision {
namespace {

constexpr int kRetries = 2;
constexpr double kMostCells = 80 * 80;
constexpr double kSmallestPitch = 9;
constexpr double kHalfATile = 1.9;   // As the longer side over the shorter.
constexpr double kMostSlant = 0.25;  // In cells.
// How far off centre a lattice may be, in cells, before it is tried again.
constexpr double kSlackWhenSure = 0.11;
constexpr double kSlackInDoubt = 0.05;

/// How far the board's cells move from `from` to `to`, at most, in cells.
double movement(const Reading& from, const Lattice& to) {
    const cv::Point2d middle =
        (from.lattice.origin + from.lattice.centre({from.board.rows() - 1, from.board.cols() - 1})) / 2;
    const Cell cell = from.lattice.nearest_cell(middle);
    const cv::Point2d shift =
        to.centre(to.nearest_cell(from.lattice.centre(cell))) - from.lattice.centre(cell);
    // A wrong pitch parts twins by up to the board's length, and may have hidden tiles beyond a small board.
    const auto along = [](double offset, double before, double after, int cells) {
        return std::max(std::abs(offset), std::abs(after - before) * std::max(cells, 4)) / before;
    };
    return std::max(along(shift.x, from.lattice.pitch.x, to.pitch.x, from.board.cols()),
                    along(shift.y, from.lattice.pitch.y, to.pitch.y, from.board.rows()));
}

/// A wider extent if the board comes so near the edge of `extent` that it may go on past it.
std::optional<cv::Rect2d> wider_extent(const Reading& reading, const cv::Rect2d& extent,
                                       const cv::Rect2d& limit) {
    constexpr int kWideMargin = 8;
    const auto with_margin = [&](double cells) {
        const cv::Point2d margin = reading.lattice.pitch * cells;
        const cv::Rect2d box = board_box(reading);
        return cv::Rect2d(box.tl() - margin, box.br() + margin) & limit;
    };
    const auto occupied = reading.board.size().area() - std::ranges::count(reading.board.cells(), kEmpty);
    const int gap = 2 * occupied < reading.board.size().area() || occupied < 2 * kManyTiles ? 3 : 1;
    const cv::Rect2d lacking = with_margin(gap - 0.6) | extent;
    const bool enough = lacking.width < extent.width + 1 && lacking.height < extent.height + 1;
    return enough ? std::nullopt : std::optional(extent | with_margin(kWideMargin));
}

/// The coarser lattice on which all of many tiles lie, as the letters of a game in a terminal do.
std::optional<Lattice> spaced_out(const Reading& reading) {
    cv::Point step;
    for (const Cell cell : tile_cells(reading.board)) {
        step = {std::gcd(step.x, cell.col), std::gcd(step.y, cell.row)};
    }
    const auto [origin, pitch] = reading.lattice;
    const bool spaced = step.x > 1 && step.y > 1 && 2 * reading.board.tile_count() >= kManyTiles;
    return spaced ? std::optional(Lattice{origin, {pitch.x * step.x, pitch.y * step.y}}) : std::nullopt;
}

void check_against_grid(Reading& reading, const std::optional<GridSize>& grid) {
    if (grid && !reading.doubt && (reading.board.rows() > grid->rows || reading.board.cols() > grid->cols)) {
        reading.doubt = Doubt{"the board found is " + std::to_string(reading.board.cols()) + "x" +
                                  std::to_string(reading.board.rows()) + ", larger than --grid says",
                              {},
                              "check --grid, or add --region X,Y,W,H"};
    }
}

}  // namespace

CandidateReader::CandidateReader(const cv::Mat& picture, const ReadOptions& options, StageClock& clock)
    : picture_(picture), options_(options), clock_(clock) {
    if (const std::optional<Rect>& region = options.hints.region) {
        region_ = cv::Rect2d(region->x, region->y, region->width, region->height);
    }
}

void CandidateReader::read(const LatticeProposal& proposal) {
    std::deque<Attempt> attempts = {{proposal.clipped({{}, cv::Size2d(picture_.size())}), kRetries}};
    for (; !attempts.empty(); attempts.pop_front()) {
        const Attempt attempt = attempts.front();
        const auto& [lattice, extent, core] = attempt.proposal;
        const bool worth = is_worth_reading(attempt);
        if (worth && core && likely_tiles(classify_cells(picture_, {lattice, *core}).beliefs()).empty()) {
            put_off_.push_back({{lattice, extent}, attempt.retries});
        } else if (worth) {
            seen_.push_back(attempt.proposal);
            std::ranges::copy(rank(read_lattice(attempt.proposal), attempt), std::back_inserter(attempts));
        }
        // The last tiles of a game may lie too far apart to show in a core, yet contradict the best.
        if (attempts.size() == 1 && best().is_sure() && best().twinned_tiles < kManyTiles) {
            std::ranges::copy(std::exchange(put_off_, {}), std::back_inserter(attempts));
        }
    }
}

bool CandidateReader::is_worth_reading(const Attempt& attempt) const {
    const auto& [lattice, extent, core] = attempt.proposal;
    const auto [shorter, longer] = std::minmax(lattice.pitch.x, lattice.pitch.y);
    const auto repeats = [&](const LatticeProposal& earlier) {
        return covers(earlier, attempt.proposal, kSlackInDoubt);
    };
    // A long cell is a word card, unless it may be half a tile of the board already found.
    const bool finer = best().has_board() && shorter * longer < best().cell_area();
    return shorter >= kSmallestPitch &&
           (longer <= (finer ? kHalfATile : kWidestCard) * shorter || options_.hints.grid) &&
           extent.area() <= kMostCells * shorter * longer &&
           (attempt.extends_last || std::ranges::none_of(seen_, repeats));
}

Candidate CandidateReader::read_lattice(const LatticeProposal& proposal) {
    Inference inference = classify_cells(picture_, proposal);
    const std::optional<Straightened> straightened = straighten(picture_, inference);
    if (straightened) {
        inference = classify_cells(straightened->picture, proposal);
    }
    Candidate candidate =
        audit(inference, options_, straightened ? Capture::photograph : Capture::screenshot);
    clock_.charge("kinds");
    if (!candidate.has_board()) {
        return candidate;
    }
    const Lattice fitted = fitted_lattice(inference);
    if (!straightened) {
        look_closer(proposal, inference, candidate);
    }
    if (straightened && straightened->greatest_move > kMostSlant) {
        candidate.reading.doubt =
            Doubt{"the board is too slanted to click on", {}, "take a screenshot, or photograph it squarely"};
    }
    check_against_grid(candidate.reading, options_.hints.grid);
    if (options_.show_stage) {
        candidate.stages = draw_stages(inference);
    }
    candidate.fitted = fitted;
    candidate.off_centre = movement(candidate.reading, candidate.fitted);
    return candidate;
}

/// Retouched cells may lose their frames, so they may settle the kinds but not which cells hold tiles.
void CandidateReader::look_closer(const LatticeProposal& proposal, Inference& inference,
                                  Candidate& candidate) {
    if (const std::optional<Retouched> retouched = retouch(picture_, candidate.reading)) {
        Inference second = classify_cells(retouched->picture, proposal);
        Candidate closer = audit(second, options_, Capture::screenshot);
        if (closer.is_sure() && retouched->may_show(closer.reading.board)) {
            closer.reading.highlighted = candidate.reading.highlighted;
            candidate = std::move(closer);
            inference = std::move(second);
        }
    }
}

Inference CandidateReader::classify_cells(const cv::Mat& picture, const LatticeProposal& proposal) {
    CellSet cell_set(CellSheet(picture, proposal.lattice, proposal.extent), Models::built_in().pixels);
    clock_.charge("cells");
    Inference inference(std::move(cell_set), region_);
    clock_.charge("features");
    inference.run(Models::built_in(), options_.stop);
    clock_.charge("kinds");
    return inference;
}

std::vector<CandidateReader::Attempt> CandidateReader::rank(Candidate candidate, const Attempt& attempt) {
    if (!candidate.has_board()) {
        return {};
    }
    const auto& [lattice, extent, core] = attempt.proposal;
    const cv::Point parts = candidate.is_sure() ? cv::Point(1, 1) : candidate.parts;
    const bool misplaced =
        candidate.off_centre >
        (candidate.is_sure() && candidate.kinds_beyond_doubt ? kSlackWhenSure : kSlackInDoubt);
    const Lattice best_placed = misplaced ? candidate.fitted : lattice;
    const cv::Rect2d whole({}, cv::Size2d(picture_.size()));
    const std::optional<cv::Rect2d> wider =
        wider_extent(candidate.reading, extent, whole & region_.value_or(whole));
    const std::optional<Lattice> coarser = spaced_out(candidate.reading);
    const bool leads = ranking_.add(std::move(candidate));

    std::vector<Attempt> next;
    const bool may_retry = attempt.retries > 0;
    if (may_retry && parts != cv::Point(1, 1)) {
        const cv::Point2d pitch(lattice.pitch.x * parts.x, lattice.pitch.y * parts.y);
        for (int phase = 0; phase < parts.x * parts.y; ++phase) {
            const cv::Point2d first = lattice.centre({phase / parts.x, phase % parts.x});
            next.push_back({{{first + (pitch - lattice.pitch) / 2, pitch}, extent}});
        }
    } else if (coarser) {
        next.push_back({{*coarser, extent}, std::max(attempt.retries - 1, 0)});
    } else if (may_retry && leads && wider) {
        next.push_back({{best_placed, *wider}, attempt.retries - 1, true});
    } else if (may_retry && misplaced) {
        next.push_back({{best_placed, extent}, attempt.retries - 1});
    }
    return next;
}

}  // namespace sichuan::vision
