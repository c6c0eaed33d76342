#include "play/sichuan/watch/repair.h"

#include <opencv2/imgproc.hpp>

#include "tests/play/player_fixture.h"

namespace sichuan::play {
namespace {

/// Kind 4 is drawn as kind 3 with a stroke more, and read as kind 3.
class LookAlikeKinds : public Player {
protected:
    void SetUp() override {
        appearance.confused = {3, 4};
        appearance.pitch = 40;
        SimulatedGame& game = start();
        deal = game.game().board();
        game.window.paint = [this, paint = game.window.paint] {
            cv::Mat picture = paint().clone();
            for (const Cell cell : cells_of(deal, 4)) {
                picture(face_at(cells_of(deal, 3).front())).copyTo(picture(face_at(cell)));
                cv::line(picture(face_at(cell)), {4, 6}, {24, 6}, cv::Scalar::all(0), 3);
            }
            if (marked) {
                cv::Mat face = picture(face_at(*marked));
                face -= cv::Scalar::all(25);
            }
            return picture;
        };
        eyes.emplace(game.desktop.view, game.desktop.hands, game.desktop.recorder, game.reader(),
                     vision::LookHints{});
        board = eyes->adopt(eyes->read());
    }

    static std::vector<Cell> cells_of(const Board& board, Kind kind) {
        std::vector<Cell> cells = tile_cells(board);
        std::erase_if(cells, [&](Cell cell) { return board[cell] != kind; });
        return cells;
    }

    cv::Rect face_at(Cell cell) {
        const Point centre = simulation->point(cell);
        return {centre.x - simulation->window.area.x - 15, centre.y - simulation->window.area.y - 21, 31, 43};
    }

    Board deal;
    Board board;
    std::optional<Cell> marked;
    std::optional<BoardEyes> eyes;
};

TEST_F(LookAlikeKinds, AreSplitBeforeAnyPressOnlyIfTheReaderDoubtsThem) {
    EXPECT_FALSE(split_doubted_kinds(*eyes, board, cells_of(board, 5)));
    EXPECT_TRUE(split_doubted_kinds(*eyes, board, cells_of(board, 3)));
    EXPECT_EQ(cells_of(board, board[cells_of(deal, 4).front()]), cells_of(deal, 4));
}

TEST_F(LookAlikeKinds, AreSplitByARefusalThatLeavesATileMarked) {
    marked = cells_of(deal, 4).front();
    eyes->refresh();
    ASSERT_NE(eyes->tracker().showing(*marked, 3), vision::Showing::plain);
    EXPECT_TRUE(split_kind(*eyes, board, {cells_of(deal, 3).front(), *marked}));
    EXPECT_EQ(cells_of(board, board[*marked]), cells_of(deal, 4));
}

}  // namespace
}  // namespace sichuan::play
