#include "vision/sichuan/search/two_boards.h"

#include <algorithm>
#include <array>

#include "base/boxes.h"
#include "solver/sichuan/tally.h"
#include "vision/lattice/region.h"
#include "vision/sichuan/search/board_search.h"

namespace sichuan::vision {
namespace {

struct Sides {
    std::array<cv::Rect, 2> areas;
    bool one_is_clutter = false;  ///< It need not hold a board.
};

constexpr int kNarrowestGap = 2;  // In cells.

/// Across and down; negative where the boxes overlap.
cv::Point gap_between(const cv::Rect& one, const cv::Rect& other) {
    const cv::Rect both = one | other;
    return {both.width - one.width - other.width, both.height - one.height - other.height};
}

Sides left_and_right(const cv::Rect& area, int x) {
    return {{cv::Rect(area.tl(), cv::Point(x, area.br().y)) & area,
             cv::Rect(cv::Point(x, area.y), area.br()) & area}};
}

Sides above_and_below(const cv::Rect& area, int y) {
    return {{cv::Rect(area.tl(), cv::Point(area.br().x, y)) & area,
             cv::Rect(cv::Point(area.x, y), area.br()) & area}};
}

Sides sides_between(const cv::Rect& one, const cv::Rect& other, const cv::Rect& view) {
    const cv::Point gap = gap_between(one, other);
    return gap.x > gap.y ? left_and_right(view, std::max(one.x, other.x) - gap.x / 2)
                         : above_and_below(view, std::max(one.y, other.y) - gap.y / 2);
}

/// Whether `rest` lies farther from a board than that is long, and is more than a pair with a marked tile.
bool is_clutter(const Tally& rest, const Tally& board) {
    const cv::Point gap = gap_between(to_box(rest.box), to_box(board.box));
    return board.pairs_up() && (gap.x > board.box.width || gap.y > board.box.height) &&
           (rest.tiles == 0 || rest.odd_kinds > 2);
}

std::optional<Sides> sides_of_gap(const Reading& reading, const cv::Rect& view) {
    const Board& board = reading.board;
    const cv::Rect whole(0, 0, board.cols(), board.rows());
    const auto pixels = [&](Rect box) {
        return reading.lattice.box({box.y, box.x}, {box.height, box.width});
    };
    for (int cut = 1; cut < board.cols() + board.rows(); ++cut) {
        const Sides blocks =
            cut < board.cols() ? left_and_right(whole, cut) : above_and_below(whole, cut - board.cols());
        const Tally one(board, to_rect(blocks.areas[0]));
        const Tally other(board, to_rect(blocks.areas[1]));
        const cv::Point gap = gap_between(to_box(one.box), to_box(other.box));
        const bool apart =
            one.box.width > 0 && other.box.width > 0 && std::max(gap.x, gap.y) >= kNarrowestGap;
        const bool suspect = reading.doubt ? std::max(one.tiles, other.tiles) >= kManyTiles
                                           : one.pairs_up() && other.pairs_up();
        const bool clutter = is_clutter(one, other) || is_clutter(other, one);
        if (apart && (suspect || clutter)) {
            return Sides{sides_between(pixels(one.box), pixels(other.box), view).areas, clutter};
        }
    }
    return std::nullopt;
}

/// The pixels of the rival's twins that lie clear of `box`, if they are many.
std::optional<cv::Rect> twins_away_from(const cv::Rect& box, const Reading& rival) {
    cv::Rect away;
    int count = 0;
    for (const Cell cell : tile_cells(rival.board)) {
        const cv::Rect tile = rival.lattice.box(cell);
        if ((tile & box).empty() && std::ranges::count(rival.board.cells(), rival.board[cell]) > 1) {
            away |= tile;
            ++count;
        }
    }
    return count >= kManyTiles && (away & box).empty() ? std::optional(away) : std::nullopt;
}

/// Where to divide `view`, if a wide gap parts a reading, or a rival has many tiles away from the best.
std::optional<Sides> sides_of_two_boards(const Ranking& ranking, const cv::Rect& view) {
    const Reading& best = ranking.best().reading;
    std::optional<Sides> sides = sides_of_gap(best, view);
    for (auto rival = ranking.rivals().begin(); rival != ranking.rivals().end() && !sides; ++rival) {
        if (const std::optional<cv::Rect> away = twins_away_from(board_box(best), rival->reading)) {
            sides = sides_between(board_box(best), *away, view);
        } else if (rival->twinned_tiles >= best.board.tile_count()) {
            sides = sides_of_gap(rival->reading, view);
        }
    }
    return sides;
}

/// Whether this is sure, and has too many kinds to pair up by chance as a part of a board might.
bool is_whole_board(const Reading& reading) {
    const Tally tally(reading.board);
    return !reading.doubt && tally.tiles >= kManyTiles && tally.pairs_up();
}

bool is_deal(const Candidate& candidate) {
    const Tally tally(candidate.reading.board);
    return tally.tiles >= kManyTiles && (tally.pairs_up() || tally.is_dealt_evenly());
}

/// Nothing unless each side shows a whole board, or the larger does and the other is clutter.
std::optional<Boards> read_apart(const cv::Mat& picture, const Sides& sides, ReadOptions options,
                                 StageClock& clock) {
    std::vector<Candidate> found;
    for (const cv::Rect& side : sides.areas) {
        options.hints.region = to_rect(side);
        found.push_back(side.empty() ? Candidate() : search_for_board(picture, options, clock).best());
        if (!sides.one_is_clutter && !is_whole_board(found.back().reading)) {
            return std::nullopt;
        }
    }
    std::ranges::stable_sort(found, std::greater{},
                             [](const Candidate& each) { return each.twinned_tiles * each.cell_area(); });
    const auto other = is_whole_board(found[1].reading) ? std::optional(found[1].reading) : std::nullopt;
    return is_whole_board(found[0].reading) ? std::optional(Boards{found[0], other}) : std::nullopt;
}

/// Files, a spreadsheet or a Minesweeper may outweigh a board. Doubted grids that are no deals are painted
/// out, and a deal that lies clear of the paint takes their place.
Boards read_past_decoys(const cv::Mat& picture, const Boards& first, const ReadOptions& options,
                        StageClock& clock) {
    constexpr int kMostDecoys = 2;
    Candidate best = first.largest;
    const auto is_decoy = [&] { return best.has_board() && !best.is_sure() && !is_deal(best); };
    cv::Mat rest = is_decoy() ? picture.clone() : cv::Mat();
    std::vector<cv::Rect> painted;
    for (int decoys = 0; decoys < kMostDecoys && is_decoy(); ++decoys) {
        for (const Cell cell : tile_cells(best.reading.board)) {
            rest(painted.emplace_back(grown_within(best.reading.lattice.box(cell), 1, rest.size()))) = 0;
        }
        best = search_for_board(rest, options, clock).best();
    }
    const auto touches = [&](cv::Rect paint) { return !(paint & grown(board_box(best.reading), 1)).empty(); };
    const bool stands = !painted.empty() && is_deal(best) && std::ranges::none_of(painted, touches);
    return stands ? Boards{best, first.largest.reading, true} : first;
}

}  // namespace

Boards separate_boards(const cv::Mat& picture, const Ranking& ranking, const ReadOptions& options,
                       StageClock& clock) {
    Boards first{ranking.best(), ranking.other_board()};
    if (options.hints.grid) {
        return first;
    }
    const auto sides = sides_of_two_boards(ranking, clipped_region(picture.size(), options.hints.region));
    const std::optional<Boards> apart = sides ? read_apart(picture, *sides, options, clock) : std::nullopt;
    return apart ? *apart : read_past_decoys(picture, first, options, clock);
}

}  // namespace sichuan::vision
