#include "vision/sichuan/examiner.h"

#include "vision/sichuan/audit.h"
#include "vision/sichuan/centring.h"
#include "vision/sichuan/stage_pictures.h"
#include "vision/sichuan/straightening.h"

namespace sichuan::vision {
namespace {

constexpr int kRetries = 2;
constexpr double kMostCells = 80 * 80;
constexpr double kSmallestPitch = 9;
constexpr double kWidestAspect = 1.9;  // A cell twice as long as wide is half a tile, or two.
constexpr double kMostSlant = 0.25;    // In cells.
// How far off centre a lattice may be, in cells, before it is tried again.
constexpr double kSlackWhenSure = 0.11;
constexpr double kSlackInDoubt = 0.05;

/// How far the board's cells move from `from` to `to`, at most, in cells.
double movement(const Reading& from, const Lattice& to) {
    const cv::Point2d pitch = from.lattice.pitch;
    const cv::Point2d middle =
        (from.lattice.origin + from.lattice.centre({from.board.rows() - 1, from.board.cols() - 1})) / 2;
    const Cell cell = from.lattice.nearest_cell(middle);
    const cv::Point2d shift =
        to.centre(to.nearest_cell(from.lattice.centre(cell))) - from.lattice.centre(cell);
    // A wrong pitch parts twins by up to the board's length, and may have hidden tiles beyond a small board.
    const auto along = [](double offset, double before, double after, int cells) {
        return std::max(std::abs(offset), std::abs(after - before) * std::max(cells, 4)) / before;
    };
    return std::max(along(shift.x, pitch.x, to.pitch.x, from.board.cols()),
                    along(shift.y, pitch.y, to.pitch.y, from.board.rows()));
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
    const cv::Rect2d wanted = with_margin(gap - 0.6);
    const cv::Rect2d lacking = wanted | extent;
    if (lacking.width < extent.width + 1 && lacking.height < extent.height + 1) {
        return std::nullopt;
    }
    return extent | with_margin(kWideMargin);
}

void check_against_grid(Reading& reading, GridSize grid) {
    if (!reading.doubt && (reading.board.rows() > grid.rows || reading.board.cols() > grid.cols)) {
        reading.doubt = Doubt{"the board found is " + std::to_string(reading.board.cols()) + "x" +
                                  std::to_string(reading.board.rows()) + ", larger than --grid says",
                              {},
                              "check --grid, or add --region X,Y,W,H"};
    }
}

}  // namespace

void StageClock::charge(const std::string& stage) {
    auto found = std::ranges::find(times_, stage, &StageTime::stage);
    if (found == times_.end()) {
        found = times_.insert(found, {stage, 0});
    }
    found->milliseconds += watch_.lap_ms();
}

Examiner::Examiner(const cv::Mat& picture, const ReadOptions& options, StageClock& clock)
    : picture_(picture), options_(options), clock_(clock) {
    if (const std::optional<Rect>& region = options.hints.region) {
        region_ = cv::Rect2d(region->x, region->y, region->width, region->height);
    }
}

void Examiner::examine(const LatticeProposal& proposal) {
    examine_if_new(proposal, kRetries);
}

void Examiner::examine_if_new(const LatticeProposal& proposal, int retries) {
    const LatticeProposal visible{proposal.lattice,
                                  proposal.extent & cv::Rect2d({}, cv::Size2d(picture_.size()))};
    if (std::ranges::none_of(
            seen_, [&](const LatticeProposal& earlier) { return covers(earlier, visible, kSlackInDoubt); })) {
        examine(visible, retries);
    }
}

void Examiner::examine(const LatticeProposal& proposal, int retries) {
    const auto& [lattice, extent] = proposal;
    const auto [shorter, longer] = std::minmax(lattice.pitch.x, lattice.pitch.y);
    if (shorter < kSmallestPitch || (longer > kWidestAspect * shorter && !options_.hints.grid) ||
        extent.area() > kMostCells * lattice.pitch.x * lattice.pitch.y) {
        return;
    }
    seen_.push_back(proposal);

    Inference inference = infer(picture_, proposal);
    const std::optional<Straightened> straightened = straighten(picture_, inference);
    if (straightened) {
        inference = infer(straightened->picture, proposal);
    }
    Finding finding = audit(inference, options_, straightened ? Capture::photograph : Capture::screenshot);
    clock_.charge("kinds");
    if (!finding.has_board()) {
        return;
    }
    if (straightened && straightened->greatest_move > kMostSlant) {
        finding.reading.doubt =
            Doubt{"the board is too slanted to click on", {}, "take a screenshot, or photograph it squarely"};
    }
    if (options_.hints.grid) {
        check_against_grid(finding.reading, *options_.hints.grid);
    }
    if (options_.show_stage) {
        finding.stages = draw_stages(inference);
    }

    const cv::Point parts = finding.is_sure() ? cv::Point(1, 1) : finding.parts;
    const Lattice fitted = fitted_lattice(inference);
    finding.off_centre = movement(finding.reading, fitted);
    const bool misplaced = finding.off_centre >
                           (finding.is_sure() && finding.kinds_beyond_doubt ? kSlackWhenSure : kSlackInDoubt);
    const cv::Rect2d whole({}, cv::Size2d(picture_.size()));
    const std::optional<cv::Rect2d> wider =
        wider_extent(finding.reading, extent, whole & region_.value_or(whole));
    const bool leads = contest_.enter(std::move(finding));
    if (retries == 0) {
        return;
    }
    if (parts != cv::Point(1, 1)) {
        examine_coarser(proposal, parts);
    } else if (leads && wider) {
        examine({misplaced ? fitted : lattice, *wider}, retries - 1);
    } else if (misplaced) {
        examine_if_new({fitted, extent}, retries - 1);
    }
}

Inference Examiner::infer(const cv::Mat& picture, const LatticeProposal& proposal) {
    Survey survey(CellSheet(picture, proposal.lattice, proposal.extent));
    clock_.charge("cells");
    Inference inference(std::move(survey), region_);
    clock_.charge("first look");
    inference.run(fitted_models());
    clock_.charge("kinds");
    return inference;
}

void Examiner::examine_coarser(const LatticeProposal& proposal, cv::Point parts) {
    const Lattice& fine = proposal.lattice;
    const cv::Point2d pitch(fine.pitch.x * parts.x, fine.pitch.y * parts.y);
    for (int way = 0; way < parts.x * parts.y; ++way) {
        const cv::Point2d origin = fine.centre({way / parts.x, way % parts.x}) + (pitch - fine.pitch) / 2;
        examine_if_new({{origin, pitch}, proposal.extent}, 0);
    }
}

}  // namespace sichuan::vision
