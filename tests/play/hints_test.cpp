// Hints for a user who plays.
#include "tests/play/player_fixture.h"

namespace sichuan::play {
namespace {

using input::Milliseconds;

class Hints : public Player {
protected:
    /// The user clicks each hinted pair, and again if it stays on show, until the board is over. Returns how
    /// often the game took none.
    int expect_cleared_by_hints() {
        SimulatedGame& game = *simulation;
        int hints = 0;
        int refusals = 0;
        std::optional<PlayStatus> end;
        options.on_event = [&](const Event& event) {
            if (const auto* hint = std::get_if<Hint>(&event)) {
                game.user_takes(hint->move, Milliseconds{300});
                game.desktop.at(game.desktop.now() + Milliseconds{5000},
                                [&, move = hint->move, count = ++hints] {
                                    if (count == hints) {
                                        game.user_takes(move, Milliseconds{300});
                                    }
                                });
            } else if (const auto* notice = std::get_if<Notice>(&event)) {
                refusals += notice->text == "The game did not take that pair." ? 1 : 0;
            } else if (const auto* ended = std::get_if<Ended>(&event)) {
                end = ended->status;
                game.desktop.interrupt.request_stop();
            }
        };
        game.desktop.at(Milliseconds{90'000}, [&] { game.desktop.interrupt.request_stop(); });
        game.watch(options);
        EXPECT_EQ(end, PlayStatus::cleared);
        EXPECT_EQ(game.game().board().tile_count(), 0);
        return refusals;
    }
};

TEST_F(Hints, WinTheGameForAUserWhoSometimesGoesTheirOwnWay) {
    for (const GravityMode mode : {GravityMode::none, GravityMode::down, GravityMode::left}) {
        settings.rules.gravity = mode;
        settings.shuffle_when_stuck = true;
        SimulatedGame& game = mode == GravityMode::left ? start_levels() : start();
        int hints = 0;
        std::optional<PlayStatus> end;
        options.on_event = [&](const Event& event) {
            if (const auto* hint = std::get_if<Hint>(&event)) {
                ASSERT_TRUE(find_move(game.game().board(), settings.rules, hint->move.from, hint->move.to));
                const Move move =
                    ++hints % 5 == 0 ? legal_moves(game.game().board(), settings.rules).back() : hint->move;
                game.user_takes(move, Milliseconds{300});
            } else if (const auto* ended = std::get_if<Ended>(&event)) {
                end = ended->status;
                game.desktop.interrupt.request_stop();
            }
        };
        game.desktop.at(Milliseconds{60'000}, [&] { game.desktop.interrupt.request_stop(); });
        game.watch(options);
        EXPECT_EQ(end, PlayStatus::cleared);
        EXPECT_EQ(hints, kPairs);
        EXPECT_TRUE(game.desktop.pressed_at.empty());
    }
}

TEST_F(Hints, FollowAMoveAtOnceOverAnyBackground) {
    settings.link_ms = 0;
    options.rules = [](const Board&) { return GivenRules{{}, true, true, true}; };
    for (const std::string_view skin : art::skin_names()) {
        appearance.skin = *art::find_skin(skin);
        SimulatedGame& game = start();
        int hints = 0;
        Milliseconds moved_at{};
        options.on_event = [&](const Event& event) {
            if (const auto* hint = std::get_if<Hint>(&event)) {
                // The first move is watched for longer.
                EXPECT_TRUE(++hints <= 2 || game.desktop.now() - moved_at < Milliseconds{100}) << skin;
                moved_at = game.desktop.now() + Milliseconds{600};
                game.user_takes(hint->move, Milliseconds{300});
            }
        };
        game.desktop.at(Milliseconds{25'000}, [&] { game.desktop.interrupt.request_stop(); });
        game.watch(options);
        EXPECT_EQ(hints, kPairs) << skin;
    }
}

TEST_F(Hints, NoneComesWhileALinkHidesThePair) {
    settings.link_ms = 600;
    appearance.selection_blots = true;
    for (const std::string_view skin : art::skin_names()) {
        appearance.skin = *art::find_skin(skin);
        SimulatedGame& game = start();
        int hints = 0;
        options.on_event = [&](const Event& event) {
            if (const auto* hint = std::get_if<Hint>(&event)) {
                ++hints;
                EXPECT_TRUE(game.game().links().empty()) << skin;
                game.user_takes(hint->move, Milliseconds{100});
            }
        };
        game.desktop.at(Milliseconds{30'000}, [&] { game.desktop.interrupt.request_stop(); });
        game.watch(options);
        EXPECT_EQ(hints, kPairs) << skin;
    }
}

TEST_F(Hints, SayWhenTheLastMoveLostTheBoard) {
    settings.rules = {.border = false};
    options.rules = [&](const Board&) { return GivenRules{{.border = false, .turns = 0}, true, true, true}; };
    SimulatedGame& game = start(Board::from_rows({{1, 1, 3, 3}, {1, 2, 2, 4}, {5, 1, 5, 4}}));
    std::vector<Hint> hints;
    options.on_event = [&](const Event& event) {
        if (const auto* hint = std::get_if<Hint>(&event)) {
            hints.push_back(*hint);
        }
    };
    // With straight paths only, the 1s of the top row must each leave with the one below.
    game.desktop.at(Milliseconds{2000}, [&] { game.user_clicks(game.point({0, 0})); });
    game.desktop.at(Milliseconds{2300}, [&] { game.user_clicks(game.point({0, 1})); });
    game.desktop.at(Milliseconds{4000}, [&] { game.desktop.interrupt.request_stop(); });
    game.watch(options);
    ASSERT_EQ(hints.size(), 2U);
    EXPECT_EQ(hints[0].winnable, true);
    EXPECT_EQ(hints[1].winnable, false);
    EXPECT_TRUE(hints[1].just_lost);
}

TEST_F(Hints, EndOnceAsUnsolvableWhenADialogAnswersADeadEnd) {
    // The dialog comes up while the pair is still linked, or well after it has left.
    for (const Milliseconds delay : {Milliseconds{610}, Milliseconds{5000}}) {
        settings.rules = {.border = false};
        options.rules = [&](const Board&) { return GivenRules{{.border = false}, true, true, true}; };
        SimulatedGame& game =
            start(Board::from_rows({{1, 1, 6, 7}, {4, 5, 7, 6}, {5, 4, 2, 3}, {8, 8, 3, 2}}));
        int hints = 0;
        std::vector<PlayStatus> ends;
        options.on_event = [&](const Event& event) {
            if (const auto* hint = std::get_if<Hint>(&event)) {
                game.user_takes(hint->move, Milliseconds{300});
                if (++hints == 2) {
                    game.set_timer(game.desktop.now() + delay);
                }
            } else if (const auto* ended = std::get_if<Ended>(&event)) {
                ends.push_back(ended->status);
            }
        };
        game.desktop.at(Milliseconds{30'000}, [&] { game.desktop.interrupt.request_stop(); });
        game.watch(options);
        EXPECT_EQ(hints, 2);
        EXPECT_EQ(ends, std::vector{PlayStatus::unsolvable}) << delay.count();
    }
}

TEST_F(Hints, TakeAPauseThatHidesTheLastTenTilesForNoWin) {
    flatten(appearance.skin);
    appearance.skin.background = art::Skin().background;
    SimulatedGame& game = start(Board::from_rows({{1, 1, 2, 3}, {4, 5, 2, 3}, {4, 5, 6, 6}}));
    int hints = 0;
    int ends = 0;
    options.on_event = [&](const Event& event) {
        if (const auto* hint = std::get_if<Hint>(&event); hint != nullptr && ++hints == 1) {
            game.user_takes(hint->move, Milliseconds{300});
        }
        ends += std::holds_alternative<Ended>(event) ? 1 : 0;
    };
    Board board;
    game.desktop.at(Milliseconds{4000}, [&] {
        board = game.game().board();
        game.deal(Board(board.size()), settings);
    });
    game.desktop.at(Milliseconds{8000}, [&] { game.deal(board, settings); });
    game.desktop.at(Milliseconds{11'000}, [&] { game.desktop.interrupt.request_stop(); });
    game.watch(options);
    EXPECT_EQ(ends, 0);
    EXPECT_EQ(hints, 3);
}

TEST_F(Hints, MoveOnFromAPairThatTheRulesOfTheGameForbid) {
    settings.faults.mistake_deselects = true;
    settings.shuffle_when_stuck = true;
    for (const Rules& rules : {Rules{.adjacent = false}, Rules{.turns = 1}}) {
        settings.rules = rules;
        start();
        EXPECT_GT(expect_cleared_by_hints(), 0) << rules.turns;
    }
}

TEST_F(Hints, FindOutWhichLonePicturesMatch) {
    settings.faults.mistake_deselects = true;
    int refusals = 0;
    for (const Groups& groups : {Groups{{1, 4}, {2, 3}}, Groups{{1, 2}, {3, 4}}}) {
        settings.rules.groups = groups;
        start(Board::from_rows({{1, 2, 5, 5}, {4, 3, 6, 6}}));
        refusals += expect_cleared_by_hints();
    }
    EXPECT_GT(refusals, 0);
}

TEST_F(Hints, LearnWhichLookAlikeTilesAreObstacles) {
    appearance.obstacle_as = 13;
    settings.shuffle_when_stuck = true;
    spec = {{6, 8}, 11, 0, 4};
    start();
    EXPECT_GT(expect_cleared_by_hints(), 0);
}

TEST_F(Hints, ComeBackToTilesThatWereTakenForObstacles) {
    SimulatedGame& game = start(Board::from_rows(
        {{1, 1, 2, 2, 3, 3, 4, 4}, {5, 5, 6, 6, 7, 7, 8, 8}, {9, 9, 10, 10, 11, 11, 12, 12}}));
    // The tiles of the first click are locked until all others have left.
    Kind locked = kEmpty;
    game.window.on_button = [&, on_button = game.window.on_button](Point at, input::Button button,
                                                                   bool down) {
        const Board& board = game.game().board();
        for (const Cell cell : tile_cells(board)) {
            if (game.point(cell) == game.desktop.pointer_at) {
                locked = locked == kEmpty ? board[cell] : locked;
                if (board[cell] != locked || board.tile_count() == 2) {
                    on_button(at, button, down);
                }
                return;
            }
        }
    };
    EXPECT_GT(expect_cleared_by_hints(), 1);
}

TEST_F(Hints, OutliveClicksThatWentAstray) {
    settings.faults.dropped_clicks = 0.1;
    settings.shuffle_when_stuck = true;
    start();
    EXPECT_GT(expect_cleared_by_hints(), 0);
}

TEST_F(Hints, TakeNoSlowPairForRefused) {
    settings.link_ms = 1500;
    start();
    EXPECT_EQ(expect_cleared_by_hints(), 0);
}

TEST_F(Hints, FollowBlankTilesOffAPageOfTheirColour) {
    flatten(appearance.skin);
    appearance.skin.background = {art::Backdrop::plain, appearance.skin.face_colour};
    appearance.skin.icons.blank = 3;
    start();
    EXPECT_EQ(expect_cleared_by_hints(), 0);
}

TEST_F(Hints, SeeAPairLeaveThoughTheArtworkBehindOneTileResemblesIt) {
    for (const Cell cell : {Cell{2, 3}, Cell{3, 4}}) {
        start();
        paint_likeness_behind(cell);
        EXPECT_EQ(expect_cleared_by_hints(), 0) << cell.row << ',' << cell.col;
    }
}

TEST_F(Hints, FollowTilesThatStayOnShowFaintly) {
    appearance.leaves_ghosts = true;
    start();
    EXPECT_EQ(expect_cleared_by_hints(), 0);
}

TEST_F(Hints, KnowAWinBehindADialogWhereNoSelectionIsDrawn) {
    appearance.shows_selection = appearance.shows_link = false;
    settings.link_ms = 0;
    start_levels();
    EXPECT_EQ(expect_cleared_by_hints(), 0);
}

}  // namespace
}  // namespace sichuan::play
