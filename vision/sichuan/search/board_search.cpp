#include "vision/sichuan/search/board_search.h"

#include "vision/lattice/contours.h"
#include "vision/lattice/region.h"
#include "vision/lattice/twin_search.h"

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

class BoardSearch {
public:
    BoardSearch(const cv::Mat& picture, const ReadOptions& options, StageClock& clock)
        : options_(options),
          region_(clipped_region(picture.size(), options.hints.region)),
          view_(picture(region_)),
          clock_(clock),
          reader_(picture, options, clock) {}

    Ranking run() {
        const auto& [region, grid] = options_.hints;
        double shrink = TwinSearch::usual_shrink(view_.size());
        std::optional<TwinSearch> twins;
        if (region && grid) {
            twins = twins_in(view_, shrink);
            const Lattice given = hinted_lattice(*twins, *region, *grid);
            reader_.read({given, given.box({-2, -2}, {grid->rows + 4, grid->cols + 4})});
        }
        const bool by_twins = options_.sources == LatticeSources::all;
        if (by_twins && !reader_.best().is_sure()) {
            try_twins(twins ? std::move(*twins) : twins_in(view_, shrink));
        }
        if (!settled() || options_.show_stage) {
            try_contours();
        }
        // Small tiles in a large picture show only at a finer scale.
        while (by_twins && !found_many() && !reader_.best().is_sure() &&
               (shrink = TwinSearch::finer_shrink(view_.size(), shrink)) > 0) {
            try_twins(twins_in(view_, shrink));
        }
        if (by_twins && reader_.best().has_board() && !reader_.best().is_sure()) {
            zoom_in();
        }
        if (grid && !region && !reader_.best().is_sure()) {
            reader_.read({Lattice::dividing({0, 0, view_.cols, view_.rows}, *grid), region_});
        }
        return reader_.ranking();
    }

private:
    [[nodiscard]] bool found_many() const { return reader_.best().twinned_tiles >= kManyTiles; }
    [[nodiscard]] bool settled() const {
        return reader_.best().is_sure() && (found_many() || (options_.hints.region && options_.hints.grid));
    }

    /// The hinted lattice, at the twins' pitch if that nearly agrees. A region drawn by eye is a few pixels
    /// off, enough to part twins at opposite ends of a large board.
    Lattice hinted_lattice(TwinSearch search, Rect region, GridSize grid) {
        constexpr double kSlack = 0.6;  // In cells, over the whole board.
        const Lattice given = Lattice::dividing(region, grid);
        const std::optional<LatticeProposal> proposal = next_of(search, kShareForAnotherTry);
        const cv::Point2d excess = proposal ? proposal->lattice.pitch - given.pitch : cv::Point2d();
        const cv::Point2d growth(excess.x * (grid.cols - 1), excess.y * (grid.rows - 1));
        const bool agrees = std::abs(excess.x) * grid.cols < kSlack * given.pitch.x &&
                            std::abs(excess.y) * grid.rows < kSlack * given.pitch.y;
        return agrees ? Lattice{given.origin - growth / 2, given.pitch + excess} : given;
    }

    /// Takes a proposal whose coordinates start at `corner` of the region.
    void read(const LatticeProposal& proposal, cv::Point corner = {}) {
        reader_.read(proposal.shifted(region_.tl() + corner));
    }

    TwinSearch twins_in(const cv::Mat& view, double shrink) {
        TwinSearch search(view, shrink, options_.stop);
        clock_.charge("twins");
        return search;
    }

    std::optional<LatticeProposal> next_of(TwinSearch& search, double share) {
        std::optional<LatticeProposal> proposal = search.next(share);
        clock_.charge("lattice");
        return proposal;
    }

    void try_twins(TwinSearch search) {
        for (int tries = 0; tries < kProposalsPerScale && !found_many(); ++tries) {
            const std::optional<LatticeProposal> proposal = next_of(search, kShareForAnotherTry);
            if (!proposal) {
                break;
            }
            read(*proposal);
        }
        if (found_many()) {
            const cv::Rect found = board_box(reader_.best().reading) - region_.tl();
            search.exclude(found);
            if (const std::optional<LatticeProposal> other = next_of(search, kShareForAnotherBoard)) {
                read({other->lattice, part_beside(other->extent, found), other->core});
            }
        }
    }

    /// A doubted board may lie on a wrong pitch, because its tiles were too small in the whole picture.
    void zoom_in() {
        const cv::Rect board = board_box(reader_.best().reading) - region_.tl();
        const cv::Point margin(board.width / 4, board.height / 4);
        const cv::Rect area = cv::Rect(board.tl() - margin, board.br() + margin) & cv::Rect({}, view_.size());
        const double shrink = TwinSearch::usual_shrink(area.size());
        if (area.empty() || shrink > TwinSearch::usual_shrink(view_.size()) / 1.3) {
            return;
        }
        TwinSearch search = twins_in(view_(area), shrink);
        if (const std::optional<LatticeProposal> proposal = next_of(search, kShareForAnotherTry)) {
            read(*proposal, area.tl());
        }
    }

    void try_contours() {
        const std::vector<LatticeProposal> proposals =
            lattices_from_contours(view_, options_.show_stage, options_.stop);
        clock_.charge("contours");
        for (const LatticeProposal& proposal : proposals) {
            if (!settled()) {
                read(proposal);
            }
        }
    }

    const ReadOptions& options_;
    cv::Rect region_;
    cv::Mat view_;
    StageClock& clock_;
    CandidateReader reader_;
};

}  // namespace

Ranking search_for_board(const cv::Mat& picture, const ReadOptions& options, StageClock& clock) {
    return BoardSearch(picture, options, clock).run();
}

}  // namespace sichuan::vision
