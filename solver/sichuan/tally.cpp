#include "solver/sichuan/tally.h"

#include <algorithm>

namespace sichuan {

std::map<Kind, int> count_copies(const Board& board) {
    std::map<Kind, int> copies;
    for (const Kind kind : board.cells()) {
        if (is_tile(kind)) {
            ++copies[kind];
        }
    }
    return copies;
}

Tally::Tally(const Board& board, Rect block) {
    std::map<Kind, int> copies;
    Cell first{board.rows(), board.cols()};
    Cell last;
    for (int row = block.y; row < block.y + block.height; ++row) {
        for (int col = block.x; col < block.x + block.width; ++col) {
            if (const Kind kind = board[{row, col}]; kind != kEmpty) {
                first = {std::min(first.row, row), std::min(first.col, col)};
                last = {row, std::max(last.col, col)};
                box = {first.col, first.row, last.col - first.col + 1, last.row - first.row + 1};
                ++copies[kind];
            }
        }
    }
    copies.erase(kObstacle);
    for (const auto& [kind, count] : copies) {
        tiles += count;
        ++kinds;
        odd_kinds += count % 2;
        most_copies = std::max(most_copies, count);
    }
}

bool Tally::pairs_up() const {
    constexpr int kManyKinds = 8;
    return kinds >= kManyKinds && 4 * odd_kinds <= kinds;
}

bool Tally::is_dealt_evenly() const {
    return kinds > 2 && odd_kinds == 0 && kinds * most_copies == tiles;
}

}  // namespace sichuan
