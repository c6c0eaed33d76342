#include "play/sichuan/watch/fit.h"

#include <algorithm>

#include "solver/sichuan/tally.h"

namespace sichuan::play {
namespace {

using vision::Showing;

/// The kind that a cell shows plainly. A blank tile that looks like an empty cell does not count.
Kind evident_kind(const BoardEyes& eyes, Cell cell) {
    const vision::CellTracker& tracker = eyes.tracker();
    const Kind kind = tracker.plain_kind(cell);
    return kind != kEmpty && tracker.is_blank(kind) && tracker.looks_empty(cell) ? kEmpty : kind;
}

/// Over other artwork, a tile that has moved may look too unlike its kind to be named, and a hole may look
/// a little like a tile. How many there were of each kind settles both.
void settle_by_counts(const BoardEyes& eyes, const Board& known, Board& seen) {
    for (const auto& [kind, copies] : count_copies(known)) {
        auto surplus = std::ranges::count(seen.cells(), kind) - copies;
        for (int index = 0; index < seen.size().area() && surplus != 0; ++index) {
            const Cell cell = seen.size().cell(index);
            const bool is_unsure = seen[cell] == (surplus < 0 ? kEmpty : kind) && known[cell] != kFaceDown &&
                                   eyes.tracker().showing(cell, kind) == Showing::marked;
            if (is_unsure) {
                seen[cell] = surplus < 0 ? kind : kEmpty;
                surplus += surplus < 0 ? 1 : -1;
            }
        }
    }
}

}  // namespace

bool Fit::in_view() const {
    // A hint or two, all the copies of a kind, or a banner.
    constexpr int kFew = 4;
    const int hidden = static_cast<int>(missing.size());
    const bool all_hidden = hidden > 0 && hidden == tiles;
    return conflicts.empty() && !all_hidden && hidden <= 2 + tiles / 5 && marked + hidden <= kFew + tiles / 2;
}

Showing showing(const BoardEyes& eyes, Cell cell, Kind kind) {
    const Showing face = is_tile(kind) ? eyes.tracker().showing(cell, kind) : Showing::absent;
    return face == Showing::plain || eyes.back == kEmpty
               ? face
               : std::min(face, eyes.tracker().showing(cell, eyes.back));
}

Fit fit_of(const BoardEyes& eyes, const Board& board) {
    Fit fit;
    for (int index = 0; index < board.size().area(); ++index) {
        const Cell cell = board.size().cell(index);
        if (board[cell] == kObstacle) {
            continue;
        }
        const bool occupied = board[cell] != kEmpty;
        const Showing shown = occupied ? showing(eyes, cell, board[cell]) : Showing::absent;
        fit.tiles += occupied ? 1 : 0;
        fit.marked += shown == Showing::marked ? 1 : 0;
        if (shown == Showing::absent && evident_kind(eyes, cell) != kEmpty) {
            fit.conflicts.push_back(cell);
        } else if (shown == Showing::absent && occupied) {
            fit.missing.push_back(cell);
        }
    }
    return fit;
}

Board observe(const BoardEyes& eyes, const Board& known, const Fit& fit) {
    const vision::CellTracker& tracker = eyes.tracker();
    Board seen = known;
    for (const Cell cell : fit.missing) {
        seen[cell] = kEmpty;
    }
    if (fit.conflicts.empty()) {
        return seen;
    }
    for (int index = 0; index < known.size().area(); ++index) {
        const Cell cell = known.size().cell(index);
        if (const Kind kind = tracker.identify(cell); kind != kEmpty && known[cell] != kObstacle) {
            seen[cell] = kind == eyes.back ? kFaceDown : kind;
        }
    }
    settle_by_counts(eyes, known, seen);
    // Where blank tiles have grown in number, the new ones are empty cells of the same colour.
    const Board counted = seen;
    for (int index = 0; index < known.size().area(); ++index) {
        const Cell cell = known.size().cell(index);
        const Kind kind = seen[cell];
        if (is_tile(kind) && kind != known[cell] && tracker.is_blank(kind) &&
            std::ranges::count(counted.cells(), kind) > std::ranges::count(known.cells(), kind) &&
            (fit.conflicts.size() <= 2 ? known[cell] != kEmpty || tracker.looks_empty(cell)
                                       : known[cell] == kEmpty)) {
            seen[cell] = kEmpty;
        }
    }
    return seen;
}

Fit with_gone_as_missing(Fit fit, const Board& known, const Board& seen) {
    const auto has_gone = [&](Cell cell) { return known[cell] != kEmpty && seen[cell] == kEmpty; };
    std::ranges::copy_if(fit.conflicts, std::back_inserter(fit.missing), has_gone);
    std::erase_if(fit.conflicts, has_gone);
    return fit;
}

}  // namespace sichuan::play
