#include "vision/lattice/rulers.h"

#include <gtest/gtest.h>

#include "tests/vision/sichuan/drawn_board.h"

namespace sichuan::vision {
namespace {

/// A full board with a row above it and a column to its left, whose kinds count up from `first`.
Board numbered(GridSize size, Kind first) {
    const Board tiles = testing::full_board(size, 1);
    Board board({size.rows + 1, size.cols + 1});
    for (const Cell cell : tile_cells(tiles)) {
        board[cell + Cell{1, 1}] = tiles[cell];
        board[{0, cell.col + 1}] = static_cast<Kind>(first + cell.col);
        board[{cell.row + 1, 0}] = static_cast<Kind>(first + cell.row);
    }
    return board;
}

std::size_t count_rulers(const Board& board) {
    return find_rulers({0, 0, board.cols(), board.rows()}, [&](Cell cell) { return board[cell] - 1; }).size();
}

TEST(Rulers, AreTwoEdgesThatCountAlikeFromABareCorner) {
    Board board = numbered({6, 8}, 20);
    EXPECT_EQ(count_rulers(board), 14U);
    board[{3, 0}] = kEmpty;
    EXPECT_EQ(count_rulers(board), 13U);
    board[{0, 0}] = 1;
    EXPECT_EQ(count_rulers(board), 0U);
}

TEST(Rulers, AreNoTilesOfTheDeal) {
    EXPECT_EQ(count_rulers(numbered({6, 8}, 1)), 0U);
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Board board = testing::full_board({6, 6}, seed);
        board[{0, 0}] = board[{5, 5}] = kEmpty;
        EXPECT_EQ(count_rulers(board), 0U) << seed;
    }
}

TEST(Rulers, AreLeftOutOfTheReading) {
    scenes::Scene scene = testing::drawn(numbered({6, 6}, 20), {});
    scene.board = testing::full_board({6, 6}, 1);
    scene.lattice = scene.lattice.starting_at({1, 1});
    EXPECT_EQ(testing::fault(scene), "");
}

}  // namespace
}  // namespace sichuan::vision
