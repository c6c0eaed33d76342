#include "solver/sichuan/board.h"

#include <algorithm>
#include <string>

#include "base/errors.h"

namespace sichuan {

Board::Board(GridSize size) : size_(size) {
    if (std::min(size.rows, size.cols) < 0 || std::max(size.rows, size.cols) > kMaxBoardSide) {
        throw InputError("a board of " + std::to_string(size.cols) + "x" + std::to_string(size.rows) +
                         " is past the limit of " + std::to_string(kMaxBoardSide) + " cells a side");
    }
    cells_.assign(size.area(), kEmpty);
}

Board Board::from_rows(const std::vector<std::vector<Kind>>& rows) {
    Board board({static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows[0].size())});
    auto next = board.cells_.begin();
    for (const std::vector<Kind>& row : rows) {
        if (row.size() != rows[0].size()) {
            throw InputError("the board's rows differ in length");
        }
        next = std::ranges::copy(row, next).out;
    }
    return board;
}

std::vector<std::vector<Kind>> Board::to_rows() const {
    std::vector<std::vector<Kind>> lines;
    for (int row = 0; row < rows(); ++row) {
        const auto first = cells_.begin() + size_.index({row, 0});
        lines.emplace_back(first, first + cols());
    }
    return lines;
}

int Board::tile_count() const {
    return static_cast<int>(std::ranges::count_if(cells_, is_movable));
}

int Board::face_down_count() const {
    return static_cast<int>(std::ranges::count(cells_, kFaceDown));
}

std::vector<Cell> tile_cells(const Board& board) {
    std::vector<Cell> cells;
    for (int index = 0; index < board.size().area(); ++index) {
        if (is_tile(board.cells()[index])) {
            cells.push_back(board.size().cell(index));
        }
    }
    return cells;
}

}  // namespace sichuan
