#pragma once

#include <vector>

#include "base/geometry.h"

namespace sichuan {

/// What a cell holds: kEmpty, kObstacle, kFaceDown, or from 1 up the kind of a tile.
using Kind = int;
inline constexpr Kind kEmpty = 0;
inline constexpr Kind kObstacle = -1;
/// A tile of unknown kind, or one that is locked for now. It blocks paths, falls and slides like any tile,
/// and matches nothing.
inline constexpr Kind kFaceDown = -2;

inline constexpr int kMaxBoardSide = 64;

/// Whether it is a tile of a known kind.
constexpr bool is_tile(Kind kind) {
    return kind > kEmpty;
}

/// Whether it is a tile, face up or face down.
constexpr bool is_movable(Kind kind) {
    return is_tile(kind) || kind == kFaceDown;
}

/// A rectangle of cells.
class Board {
public:
    Board() = default;
    /// All empty. Throws InputError past kMaxBoardSide.
    explicit Board(GridSize size);
    /// Throws InputError if the rows differ in length.
    static Board from_rows(const std::vector<std::vector<Kind>>& rows);

    [[nodiscard]] GridSize size() const { return size_; }
    [[nodiscard]] int rows() const { return size_.rows; }
    [[nodiscard]] int cols() const { return size_.cols; }
    [[nodiscard]] bool contains(Cell cell) const { return size_.contains(cell); }

    [[nodiscard]] Kind operator[](Cell cell) const { return cells_[size_.index(cell)]; }
    Kind& operator[](Cell cell) { return cells_[size_.index(cell)]; }

    /// Every cell's content, row by row.
    [[nodiscard]] const std::vector<Kind>& cells() const { return cells_; }
    [[nodiscard]] std::vector<std::vector<Kind>> to_rows() const;
    /// Face-down tiles count too: a board is cleared when this is 0.
    [[nodiscard]] int tile_count() const;
    [[nodiscard]] int face_down_count() const;

    bool operator==(const Board&) const = default;

private:
    GridSize size_;
    std::vector<Kind> cells_;
};

/// The cells that hold a tile of a known kind, row by row.
std::vector<Cell> tile_cells(const Board& board);

}  // namespace sichuan
