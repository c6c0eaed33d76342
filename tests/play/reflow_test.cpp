// Web pages whose tables close up the rows and columns that have been emptied.
#include <opencv2/imgproc.hpp>

#include "tests/play/player_fixture.h"

namespace sichuan::play {
namespace {

struct Layout {
    int emptied_line = 0;  ///< The pixels that are left of one.
    bool is_centred = false;
};

class ReflowingPage {
public:
    ReflowingPage(SimulatedGame& game, Layout layout) : game_(game), layout_(layout) {
        FakeWindow& window = game.window;
        window.paint = [this, paint = window.paint] {
            const cv::Mat even = paint();
            const std::vector<int> ys = sources(even.rows, &Cell::row);
            const std::vector<int> xs = sources(even.cols, &Cell::col);
            cv::Mat3b page(even.size());
            page.forEach(
                [&](cv::Vec3b& pixel, const int* at) { pixel = even.at<cv::Vec3b>(ys[at[0]], xs[at[1]]); });
            return cv::Mat(page);
        };
        window.on_button = [this, &window, on_button = window.on_button](Point at, input::Button button,
                                                                         bool down) {
            on_button(
                {sources(window.area.width, &Cell::col)[at.x], sources(window.area.height, &Cell::row)[at.y]},
                button, down);
        };
    }

private:
    /// For each pixel along an axis, the one of the even board that it shows.
    std::vector<int> sources(int length, int Cell::*axis) {
        const Board board = game_.game().shown();
        const Cell end{board.rows(), board.cols()};
        std::vector<int> room(end.*axis, layout_.emptied_line);
        for (const Cell tile : tile_cells(board)) {
            room[tile.*axis] = length;
        }
        std::vector<int> kept;
        for (int pixel = 0; pixel < length; ++pixel) {
            const int line = game_.cell_at({pixel, pixel}).*axis;
            if (line < 0 || line >= end.*axis || room[line]-- > 0) {
                kept.push_back(pixel);
            }
        }
        kept.insert(kept.begin(), layout_.is_centred ? (length - kept.size()) / 2 : 0, 0);
        kept.resize(length, length - 1);
        return kept;
    }

    SimulatedGame& game_;
    Layout layout_;
};

TEST_F(Player, FollowsAPageThatClosesUpItsEmptiedLines) {
    for (const Layout layout : {Layout{3, false}, Layout{13, false}, Layout{0, true}, Layout{8, true}}) {
        for (int deal = 0; deal < 4; ++deal) {
            SCOPED_TRACE(testing::Message()
                         << layout.emptied_line << ' ' << layout.is_centred << ' ' << deal);
            const ReflowingPage page(start(), layout);
            EXPECT_EQ(expect_cleared().pairs, kPairs);
            EXPECT_EQ(simulation->readings, 1);
        }
    }
}

TEST(Reflow, ATileThatIsNotSeenKeepsItsLineUnlessItMayHaveLeft) {
    const cv::Point2d pitch(50, 50);
    std::vector<vision::Sighting> tiles = {
        {{0, 0}, {}}, {{1, 0}, {{0, 0}}}, {{1, 1}, {{0, 0}, {-50, 70}}}, {{3, 0}, {{0, -30}}}};
    const auto rows = [&] { return fit_reflow(tiles, {4, 2}, pitch).value_or(vision::Reflow()).rows; };
    EXPECT_THAT(rows(), testing::ElementsAre(0, 0, std::nullopt, -30));
    tiles[0].may_be_gone = true;
    EXPECT_THAT(rows(), testing::ElementsAre(std::nullopt, 0, std::nullopt, -30));
    tiles[1].shifts = tiles[3].shifts = {};
    EXPECT_THAT(rows(), testing::IsEmpty());
}

}  // namespace
}  // namespace sichuan::play
