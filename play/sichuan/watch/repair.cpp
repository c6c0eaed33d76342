#include "play/sichuan/watch/repair.h"

#include <algorithm>
#include <map>

#include "play/sichuan/watch/fit.h"
#include "solver/sichuan/tally.h"

namespace sichuan::play {
namespace {

void make_kind(BoardEyes& eyes, Board& board, const std::vector<Cell>& cells) {
    const Kind kind = eyes.add_kind(cells, board);
    for (const Cell cell : cells) {
        board[cell] = kind;
    }
}

bool shows_plainly(const BoardEyes& eyes, const Board& board, Cell cell) {
    return eyes.tracker().showing(cell, board[cell]) == vision::Showing::plain;
}

using CellsByKind = std::map<Kind, std::vector<Cell>>;

CellsByKind plain_tiles(const BoardEyes& eyes, const Board& board) {
    CellsByKind kinds;
    for (const Cell cell : tile_cells(board)) {
        if (shows_plainly(eyes, board, cell)) {
            kinds[board[cell]].push_back(cell);
        }
    }
    return kinds;
}

Cell least_like_the_first(const vision::CellTracker& tracker, const std::vector<Cell>& cells) {
    return std::ranges::max(cells, {}, [&](Cell cell) { return tracker.distance(cells.front(), cell); });
}

/// The distance up to which two cells may be twins, going by most kinds. It is large where the background
/// shows through the tiles.
double twin_distance(const vision::CellTracker& tracker, const CellsByKind& kinds) {
    constexpr double kLeeway = 1.5;
    std::vector<double> widest = {0};
    for (const auto& [kind, cells] : kinds) {
        widest.push_back(tracker.distance(cells.front(), least_like_the_first(tracker, cells)));
    }
    std::ranges::sort(widest);
    return kLeeway * widest[kinds.size() * 3 / 4];
}

}  // namespace

bool split_mixed_kinds(BoardEyes& eyes, Board& board) {
    const vision::CellTracker& tracker = eyes.tracker();
    const CellsByKind kinds = plain_tiles(eyes, board);
    const double twins = 2 * twin_distance(tracker, kinds);  // No pair has been refused yet.
    std::vector<std::vector<Cell>> strangers;
    for (const auto& kind : kinds) {
        const Cell first = kind.second.front();
        const auto other = std::ranges::find_if(kind.second, [&](Cell cell) {
            return tracker.distance(first, cell) > twins && tracker.unrelated(first, cell);
        });
        if (other != kind.second.end()) {
            strangers.push_back(tracker.look_alikes(board, first, *other));
        }
    }
    for (const std::vector<Cell>& cells : strangers) {
        make_kind(eyes, board, cells);
    }
    return !strangers.empty();
}

bool split_doubted_kinds(BoardEyes& eyes, Board& board, const std::vector<Cell>& doubted) {
    const vision::CellTracker& tracker = eyes.tracker();
    const CellsByKind kinds = plain_tiles(eyes, board);
    const double twins = twin_distance(tracker, kinds);
    bool split = false;
    for (const auto& kind : kinds) {
        const Cell first = kind.second.front();
        const Cell other = least_like_the_first(tracker, kind.second);
        if (std::ranges::count(doubted, first) == 0 || tracker.distance(first, other) <= twins) {
            continue;
        }
        const std::vector<Cell> cells = tracker.look_alikes(board, first, other);
        if (!cells.empty() && cells.size() % 2 == 0 && kind.second.size() % 2 == 0) {
            make_kind(eyes, board, cells);
            split = true;
        }
    }
    return split;
}

bool split_kind(BoardEyes& eyes, Board& board, const Move& move) {
    if (board[move.from] != board[move.to]) {
        return false;
    }
    const vision::CellTracker& tracker = eyes.tracker();
    const CellsByKind kinds = plain_tiles(eyes, board);
    const auto plain = kinds.find(board[move.from]);
    if (plain == kinds.end()) {
        return false;
    }
    // A tile that was left marked is judged by the plain one most like it.
    const auto stand_in = [&](Cell tile) {
        return std::ranges::min(plain->second, {}, [&](Cell cell) {
            return std::pair(tracker.distance(tile, cell), cell != tile);
        });
    };
    const Cell one = stand_in(move.from);
    const Cell other = stand_in(move.to);
    if (tracker.distance(one, other) <= twin_distance(tracker, kinds)) {
        return false;
    }
    const std::vector<Cell> cells = tracker.look_alikes(board, one, other);
    // An odd number split from a pair or from an odd kind may be a flower; from any other it is a mistake.
    const auto copies = std::ranges::count(board.cells(), board[move.from]);
    if (cells.empty() || (cells.size() % 2 == 1 && copies % 2 == 0 && copies > 2)) {
        return false;
    }
    make_kind(eyes, board, cells);
    return true;
}

bool add_overlooked_tiles(const BoardEyes& eyes, Board& board, const std::vector<Cell>& doubted) {
    const std::map<Kind, int> copies = count_copies(board);
    bool added = false;
    for (const auto& [kind, count] : copies) {
        std::vector<Cell> holes;
        for (int index = 0; index < board.size().area(); ++index) {
            const Cell cell = board.size().cell(index);
            if (board[cell] == kEmpty && eyes.tracker().showing(cell, kind) == vision::Showing::plain) {
                holes.push_back(cell);
            }
        }
        for (const Cell cell : holes) {
            if (std::ranges::count(doubted, cell) > 0 || (holes.size() == 1 && count % 2 == 1)) {
                board[cell] = kind;
                added = true;
            }
        }
    }
    return added;
}

bool add_overlooked_kind(BoardEyes& eyes, Board& board) {
    const std::vector<std::vector<Cell>> sets = eyes.tracker().overlooked(board);
    if (sets.empty()) {
        return false;
    }
    make_kind(eyes, board, sets.front());
    return true;
}

}  // namespace sichuan::play
