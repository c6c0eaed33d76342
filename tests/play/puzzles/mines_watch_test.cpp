#include <gtest/gtest.h>

#include "base/errors.h"
#include "play/mines/hinter.h"
#include "tests/play/puzzles/mines_games.h"

namespace sichuan::play {
namespace {

using namespace std::chrono_literals;

/// The user clicks all that is hinted. Returns the first event of one type.
template <class Said>
std::optional<Said> follow_hints(PlainGame& table) {
    std::optional<Said> said;
    FakeDesktop& desktop = table.desktop;
    const auto follow = [&](const Event& event) {
        if (const auto* hint = std::get_if<FieldHint>(&event)) {
            desktop.at(desktop.now() + 50ms,
                       [&table, spots = hint->guess ? std::vector{*hint->guess} : hint->safe] {
                           for (const FieldHint::Spot& spot : spots) {
                               table.click(spot.cell);
                           }
                       });
        } else if (const auto* awaited = std::get_if<Said>(&event)) {
            said = *awaited;
            desktop.escape = true;
        }
    };
    desktop.at(200s, [&] { desktop.escape = true; });
    EXPECT_THROW(watch_mines(desktop.view, desktop.hands, desktop.recorder, 10, {}, follow), Stopped);
    return said;
}

TEST(MinesWatch, HintsWinTheGameAndNothingIsPressed) {
    MinesTable table(1);
    std::vector<PlayStatus> ends;
    const auto follow = [&](const Event& event) {
        if (const auto* hint = std::get_if<FieldHint>(&event)) {
            const Cell cell = hint->safe.empty() ? hint->guess.value().cell : hint->safe.front().cell;
            table.desktop.at(table.desktop.now() + 50ms, [&table, cell] { table.click(cell); });
        } else if (const auto* ended = std::get_if<Ended>(&event)) {
            ends.push_back(ended->status);
            table.desktop.at(table.desktop.now() + 2s, [&] { table.desktop.escape = true; });
        }
    };
    table.desktop.at(60s, [&] { table.desktop.escape = true; });
    EXPECT_THROW(watch_mines(table.desktop.view, table.desktop.hands, table.desktop.recorder, 10, {}, follow),
                 Stopped);
    EXPECT_EQ(ends, std::vector{PlayStatus::cleared});
    EXPECT_EQ(table.stage.outcome(), arcade::Outcome::won);
    EXPECT_EQ(table.window->presses, 0);
    EXPECT_EQ(table.desktop.pointer_at, Point{});
}

TEST(MinesWatch, HintsAtWhatAFloodHasLeftClosed) {
    PlainGame table(false);
    table.stop_floods_short();
    EXPECT_EQ(follow_hints<Ended>(table).value().status, PlayStatus::cleared);
    EXPECT_TRUE(table.is_won());
}

TEST(MinesWatch, SaysWhyItsHintsEnd) {
    PlainGame table(false);
    table.window.paint = [&] {
        cv::Mat picture = table.paint();
        if (table.game.field().covered_count() < 81) {
            // An 8 cannot stand in a corner.
            const cv::Rect corner(PlainGame::kMargin, PlainGame::kMargin, PlainGame::kPitch - 2,
                                  PlainGame::kPitch - 2);
            picture(corner) = cv::Scalar::all(255);
            cv::putText(picture, "8", corner.tl() + cv::Point(7, 21), cv::FONT_HERSHEY_SIMPLEX, 0.7, {}, 2,
                        cv::LINE_AA);
        }
        return picture;
    };
    const std::string text = follow_hints<Notice>(table).value().text;
    EXPECT_NE(text.find("[0, 0]"), std::string::npos) << text;
}

TEST(MinesWatch, SaysThatADialogHidesTheField) {
    PlainGame table(false);
    table.desktop.at(400ms, [&] { table.desktop.open({"Dialog", {0, 0, 900, 800}}); });
    EXPECT_EQ(follow_hints<Notice>(table).value().text, "No hint: something covers the field");
}

}  // namespace
}  // namespace sichuan::play
