#include "vision/sichuan/reader.h"

#include <fmt/core.h>

#include <memory>

#include "base/errors.h"
#include "vision/lattice/contours.h"
#include "vision/lattice/region.h"
#include "vision/lattice/twin_search.h"
#include "vision/sichuan/examiner.h"
#include "vision/sichuan/two_boards.h"

namespace sichuan::vision {
namespace {

constexpr int kProposalsPerScale = 3;
// A proposal needs this share of the evidence for the first.
constexpr double kShareForAnotherTry = 0.05;
constexpr double kShareForAnotherBoard = 0.15;

/// The largest part of `area` that lies to one side of `obstacle`.
cv::Rect2d part_beside(const cv::Rect2d& area, const cv::Rect2d& obstacle) {
    constexpr double kFar = 1e6;
    return std::max({area & cv::Rect2d(obstacle.x - kFar, area.y, kFar, area.height),
                     area & cv::Rect2d(obstacle.br().x, area.y, kFar, area.height),
                     area & cv::Rect2d(area.x, obstacle.y - kFar, area.width, kFar),
                     area & cv::Rect2d(area.x, obstacle.br().y, area.width, kFar)},
                    [](const cv::Rect2d& one, const cv::Rect2d& other) { return one.area() < other.area(); });
}

void note_other_board(Reading& reading, const Reading& other) {
    const cv::Rect box = board_box(other);
    reading.notes.push_back(
        fmt::format("two boards are in view, and this is the larger; for the other, add --region {},{},{},{}",
                    box.x, box.y, box.width, box.height));
}

/// Asks each source of lattices in turn, until the examiner is sure.
class BoardSearch {
public:
    BoardSearch(const cv::Mat& picture, ReadOptions options, StageClock& clock)
        : options_(std::move(options)),
          region_(clipped_region(picture.size(), options_.hints.region)),
          view_(picture(region_)),
          clock_(clock),
          examiner_(picture, options_, clock) {}

    void run() {
        const auto& [region, grid] = options_.hints;
        if (region && grid) {
            const Lattice given = Lattice::dividing(*region, *grid);
            examiner_.examine({given, given.box({-2, -2}, {grid->rows + 4, grid->cols + 4})});
        }
        const bool by_twins = options_.sources == LatticeSources::all;
        double shrink = TwinSearch::usual_shrink(view_.size());
        if (by_twins && !examiner_.best().is_sure()) {
            try_twins(shrink);
        }
        if (!settled() || options_.show_stage) {
            try_contours();
        }
        // Small tiles in a large picture show only at a finer scale.
        while (by_twins && !found_many() && !examiner_.best().is_sure() &&
               (shrink = TwinSearch::finer_shrink(view_.size(), shrink)) > 0) {
            try_twins(shrink);
        }
        if (grid && !region && !examiner_.best().is_sure()) {
            examiner_.examine({Lattice::dividing({0, 0, view_.cols, view_.rows}, *grid), region_});
        }
    }

    [[nodiscard]] const Reading& best() const { return examiner_.best().reading; }

    /// Where to divide the picture, if it seems to show two boards.
    [[nodiscard]] std::optional<Sides> sides() const {
        return sides_of_two_boards(best(), examiner_.rivals(), region_);
    }

    /// Also shows the stages.
    [[nodiscard]] Reading conclusion() const {
        Reading reading = best();
        if (!examiner_.best().has_board()) {
            reading.doubt = Doubt{"found no board in the picture",
                                  {},
                                  "if there is one, give its rectangle with --region X,Y,W,H and its size "
                                  "with --grid COLSxROWS"};
        }
        if (const std::optional<Reading>& other = examiner_.other_board()) {
            note_other_board(reading, *other);
        }
        for (const auto& [stage, picture] : examiner_.best().stages) {
            options_.show_stage(stage, picture);
        }
        reading.times = clock_.times();
        return reading;
    }

private:
    [[nodiscard]] bool found_many() const { return examiner_.best().twinned_tiles >= kManyTiles; }
    [[nodiscard]] bool settled() const {
        return examiner_.best().is_sure() && (found_many() || (options_.hints.region && options_.hints.grid));
    }

    /// Takes a proposal in the region's coordinates.
    void examine(LatticeProposal proposal) {
        proposal.lattice.origin += cv::Point2d(region_.tl());
        proposal.extent += cv::Point2d(region_.tl());
        examiner_.examine(proposal);
    }

    std::optional<LatticeProposal> next_of(TwinSearch& search, double share) {
        std::optional<LatticeProposal> proposal = search.next(share);
        clock_.charge("lattice");
        return proposal;
    }

    void try_twins(double shrink) {
        TwinSearch search(view_, shrink);
        clock_.charge("twins");
        for (int tries = 0; tries < kProposalsPerScale && !found_many(); ++tries) {
            const std::optional<LatticeProposal> proposal = next_of(search, kShareForAnotherTry);
            if (!proposal) {
                break;
            }
            examine(*proposal);
        }
        if (found_many()) {
            const cv::Rect found = board_box(best()) - region_.tl();
            search.exclude(found);
            if (const std::optional<LatticeProposal> other = next_of(search, kShareForAnotherBoard)) {
                examine({other->lattice, part_beside(other->extent, found)});
            }
        }
    }

    void try_contours() {
        const std::vector<LatticeProposal> proposals = lattices_from_contours(view_, options_.show_stage);
        clock_.charge("contours");
        for (const LatticeProposal& proposal : proposals) {
            if (!settled()) {
                examine(proposal);
            }
        }
    }

    ReadOptions options_;
    cv::Rect region_;
    cv::Mat view_;
    StageClock& clock_;
    Examiner examiner_;
};

/// The pixels that tiles and obstacles cover.
double covered_area(const Reading& reading) {
    const auto cells = reading.board.size().area() - std::ranges::count(reading.board.cells(), kEmpty);
    return static_cast<double>(cells) * reading.lattice.pitch.x * reading.lattice.pitch.y;
}

/// The larger board, if each side shows a whole one.
std::optional<Reading> read_apart(const cv::Mat& picture, const Sides& sides, ReadOptions options,
                                  StageClock& clock) {
    std::array<std::unique_ptr<BoardSearch>, 2> searches;
    for (std::size_t at = 0; at < sides.size(); ++at) {
        if (sides[at].empty()) {
            return std::nullopt;
        }
        options.hints.region = Rect{sides[at].x, sides[at].y, sides[at].width, sides[at].height};
        searches[at] = std::make_unique<BoardSearch>(picture, options, clock);
        searches[at]->run();
        if (!is_whole_board(searches[at]->best())) {
            return std::nullopt;
        }
    }
    auto& [larger, smaller] = searches;
    if (covered_area(larger->best()) < covered_area(smaller->best())) {
        std::swap(larger, smaller);
    }
    Reading reading = larger->conclusion();
    note_other_board(reading, smaller->best());
    return reading;
}

/// Widens the board to the grid that the user gave, which the rules at the border need.
void fill_grid(Reading& reading, Rect region, GridSize grid) {
    const Cell corner = Lattice::dividing(region, grid).nearest_cell(reading.lattice.origin);
    if (!grid.contains(corner) ||
        !grid.contains(corner + Cell{reading.board.rows() - 1, reading.board.cols() - 1})) {
        return;
    }
    Board whole(grid);
    for (int index = 0; index < reading.board.size().area(); ++index) {
        const Cell cell = reading.board.size().cell(index);
        whole[cell + corner] = reading.board[cell];
    }
    reading.board = whole;
    reading.lattice = reading.lattice.starting_at(Cell{} - corner);
    const auto move = [&](Cell& cell) { cell = cell + corner; };
    std::ranges::for_each(reading.highlighted, move);
    if (reading.doubt) {
        std::ranges::for_each(reading.doubt->cells, move);
    }
}

}  // namespace

Reading read_board(const cv::Mat& picture, const ReadOptions& options) {
    if (picture.empty() || picture.type() != CV_8UC3) {
        throw InputError("the picture must have pixels, in 8-bit BGR");
    }
    StageClock clock;
    BoardSearch search(picture, options, clock);
    search.run();
    const std::optional<Sides> sides = options.hints.grid ? std::nullopt : search.sides();
    const std::optional<Reading> larger = sides ? read_apart(picture, *sides, options, clock) : std::nullopt;
    Reading reading = larger ? *larger : search.conclusion();
    if (options.hints.region && options.hints.grid && reading.board.rows() > 0) {
        fill_grid(reading, *options.hints.region, *options.hints.grid);
    }
    return reading;
}

}  // namespace sichuan::vision
