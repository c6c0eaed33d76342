#pragma once

#include <map>

#include "solver/sichuan/board.h"

namespace sichuan {

/// How many face-up tiles each kind has.
std::map<Kind, int> count_copies(const Board& board);

/// What a block of cells holds. Face-down tiles count as one kind.
struct Tally {
    Rect box;  ///< Of the tiles and obstacles, in cells.
    int tiles = 0;
    int kinds = 0;
    int odd_kinds = 0;
    int most_copies = 0;

    Tally(const Board& board, Rect block);
    explicit Tally(const Board& board) : Tally(board, {0, 0, board.cols(), board.rows()}) {}

    /// Whether many kinds are mostly even. Flowers and seasons leave a few odd; cutting a board in two leaves
    /// half of them so.
    [[nodiscard]] bool pairs_up() const;
    /// Whether several kinds all have one even number of copies, which chance hardly gives.
    [[nodiscard]] bool is_dealt_evenly() const;
};

}  // namespace sichuan
