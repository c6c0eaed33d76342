#include <gtest/gtest.h>

#include <algorithm>

#include "base/errors.h"
#include "solver/sichuan/board_text.h"
#include "solver/sichuan/dealer.h"
#include "solver/sichuan/link_map.h"
#include "solver/sichuan/solve.h"
#include "solver/sichuan/tally.h"
#include "tests/solver/sichuan/reference.h"

namespace sichuan {
namespace {

Board board_of(std::string_view text) {
    return parse_board(text).board;
}

Board settled(std::string_view text, const Rules& rules) {
    Board board = board_of(text);
    apply_gravity(board, rules);
    return board;
}

Board random_clutter(GridSize size, Random& random) {
    Board board(size);
    const double density = random.uniform(0.1, 0.8);
    for (int index = 0; index < size.area(); ++index) {
        board[size.cell(index)] = random.chance(density) ? kObstacle : kEmpty;
    }
    return board;
}

TEST(Links, AgreeWithANaiveSearch) {
    Random random(1);
    std::array<int, kMaxTurns + 2> cases_by_turns{};
    for (int trial = 0; trial < 12'000; ++trial) {
        const auto side = [&] {
            return trial % 20 == 0 && random.chance(0.6) ? kMaxBoardSide : random.between(1, 9);
        };
        const GridSize size{side(), side()};
        const auto place = [&](int count) { return random.chance(0.2) ? count - 1 : random.below(count); };
        const Cell from{place(size.rows), place(size.cols)};
        const Cell to{place(size.rows), place(size.cols)};
        if (from == to) {
            continue;
        }
        Board board = random_clutter(size, random);
        board[from] = board[to] = 1;
        const bool border = random.chance(0.5);
        const int fewest = reference::fewest_turns(board, border, from, to);
        ++cases_by_turns[fewest];
        for (int turns = 0; turns <= kMaxTurns; ++turns) {
            const Rules rules{.border = border, .turns = turns};
            const std::optional<Move> move = find_move(board, rules, from, to);
            ASSERT_EQ(LinkMap(board, rules).linked(from, to), fewest <= turns)
                << format_board(board) << turns;
            ASSERT_EQ(move.has_value(), fewest <= turns);
            if (move) {
                ASSERT_EQ(std::ssize(move->path) - 2, fewest);
                ASSERT_EQ(check_plan(board, rules, {SolveStatus::solved, {*move}}), std::nullopt);
            }
        }
    }
    EXPECT_GT(std::ranges::min(cases_by_turns), 100);
}

TEST(Links, ListsEachMoveOnce) {
    const std::vector<Move> expected{{{0, 0}, {0, 3}, {{0, 0}, {-1, 0}, {-1, 3}, {0, 3}}},
                                     {{0, 1}, {0, 2}, {{0, 1}, {0, 2}}}};
    EXPECT_EQ(legal_moves(board_of("1221"), {}), expected);
    EXPECT_EQ(legal_moves(board_of("1221"), {.border = false}).size(), 1U);
    EXPECT_THROW(legal_moves(board_of("11"), {.turns = 5}), InputError);
}

TEST(Slides, OnlyTheFirstTilePushes) {
    const Rules rules{.slide = true};
    const Board board = board_of("123..\n##1##");
    EXPECT_EQ(find_move(board, rules, {1, 2}, {0, 0}), std::nullopt);
    const Move move = find_move(board, rules, {0, 0}, {1, 2}).value_or(Move{});
    EXPECT_EQ(slid_tiles(move), (std::vector<SlidTile>{{{0, 1}, {0, 3}}, {{0, 2}, {0, 4}}}));
    EXPECT_EQ(click_cells(move).size(), 2U);
    EXPECT_EQ(board_after(board, rules, {move}), board_of("...23\n##.##"));
    EXPECT_EQ(check_plan(board, {}, {SolveStatus::timeout, {move}}), "move 1: the move may not push tiles");
    EXPECT_EQ(find_move(board_of("123.4\n##1##"), rules, {0, 0}, {1, 2}), std::nullopt);
}

TEST(Slides, TwoWaysTakeAThirdClickUnlessTheOtherOrderAvoidsIt) {
    const Board board = board_of("12.\n.1#");
    const std::vector<Move> ways = find_moves(board, {.slide = true}, {0, 0}, {1, 1});
    ASSERT_EQ(ways.size(), 2U);
    EXPECT_EQ(click_cells(ways[0]).back(), (Cell{1, 0}));
    EXPECT_EQ(click_cells(ways[1]).back(), (Cell{0, 1}));
    EXPECT_EQ(click_cells(legal_moves(board, {.slide = true}).at(0)), (std::vector<Cell>{{1, 1}, {0, 0}}));
}

TEST(Gravity, EmptyLinesCloseUpAsFarAsAnObstacle) {
    EXPECT_EQ(settled(".1.#..2\n..3....", {.close_up = {Direction::left}}), board_of("1..#2..\n.3....."));
}

TEST(Gravity, StopsAtObstacles) {
    EXPECT_EQ(settled("1.#2..", {.gravity = GravityMode::right}), board_of(".1#..2"));
    EXPECT_EQ(settled(".1#..2", {.gravity = GravityMode::left}), board_of("1.#2.."));
    EXPECT_EQ(settled("1\n.\n#\n2\n.", {.gravity = GravityMode::down}), board_of(".\n1\n#\n.\n2"));
    EXPECT_EQ(settled(".\n1\n#\n.\n2", {.gravity = GravityMode::up}), board_of("1\n.\n#\n2\n."));
}

TEST(Gravity, SplitsLinesAtTheLowerHalf) {
    EXPECT_EQ(settled("1...2", {.gravity = GravityMode::inward_horizontal}), board_of(".12.."));
    EXPECT_EQ(settled(".12..", {.gravity = GravityMode::outward_horizontal}), board_of("1...2"));
    EXPECT_EQ(settled("1\n.\n.\n.\n2", {.gravity = GravityMode::inward_vertical}), board_of(".\n1\n2\n.\n."));
    EXPECT_EQ(settled(".\n1\n2\n.\n.", {.gravity = GravityMode::outward_vertical}),
              board_of("1\n.\n.\n.\n2"));
}

TEST(Gravity, ZonesActInOrder) {
    const GravityZone down{{0, 0}, {2, 2}, Direction::down};
    const GravityZone left{{0, 0}, {2, 2}, Direction::left};
    EXPECT_EQ(settled(".13\n2..", {.zones = {down, left}}), board_of("..3\n21."));
    EXPECT_EQ(settled(".13\n2..", {.zones = {left, down}}), board_of("1.3\n2.."));
}

TEST(Gravity, NamesReadBack) {
    for (const GravityMode mode : kGravityModes) {
        EXPECT_EQ(parse_gravity(gravity_name(mode)), mode);
    }
    EXPECT_EQ(parse_gravity("inward-horizontal"), GravityMode::inward_horizontal);
    EXPECT_EQ(parse_gravity("sideways"), std::nullopt);
}

TEST(Groups, ThatShareAKindAreOne) {
    EXPECT_EQ(merge_groups(board_of("12345#."), {.groups = {{4, 3}, {2, 4}}}), board_of("12225#."));
}

TEST(Checker, NamesEachFault) {
    const auto fault = [](const Rules& rules, const Path& path) {
        return check_plan(board_of("1221"), rules,
                          {SolveStatus::timeout, {{path.front(), path.back(), path}}})
            .value_or("");
    };
    const Path over{{0, 0}, {-1, 0}, {-1, 3}, {0, 3}};
    EXPECT_EQ(fault({}, over), "");
    EXPECT_EQ(fault({.border = false}, over), "move 1: the path leaves the board");
    EXPECT_EQ(fault({.turns = 1}, over), "move 1: the path has too many turns");
    EXPECT_EQ(fault({}, {{0, 0}, {0, 3}}), "move 1: the path is blocked");
    EXPECT_EQ(fault({}, {{0, 0}, {-1, 1}, {0, 3}}), "move 1: a stretch of the path is not straight");
    EXPECT_EQ(fault({}, {{0, 0}, {0, 1}}), "move 1: not two matching tiles");
    EXPECT_EQ(fault({}, {{0, 0}, {0, 9}}), "move 1: not two cells of the board");
    EXPECT_EQ(check_plan(board_of("11"), {}, {SolveStatus::solved}), "the plan leaves tiles");
}

TEST(Plans, TraceTilesBackThroughGravity) {
    const std::vector<Move> moves{{{1, 0}, {1, 1}}, {{1, 1}, {1, 0}}};
    const auto cells = starting_cells(board_of("22\n11"), {.gravity = GravityMode::down}, moves);
    EXPECT_EQ(cells.at(1), (std::array{Cell{0, 1}, Cell{0, 0}}));
}

TEST(Dealer, FollowsTheSpecAndTheSeed) {
    const DealSpec spec{.size = {5, 6}, .kinds = 6, .holes = 3, .obstacles = 2};
    Random random(7);
    Random same(7);
    const Board board = deal_random(spec, {}, random);
    EXPECT_EQ(board, deal_random(spec, {}, same));
    EXPECT_NE(board, deal_random(spec, {}, same));
    EXPECT_EQ(std::ranges::count(board.cells(), kObstacle), 2);
    for (Kind kind = kEmpty; kind <= spec.kinds; ++kind) {
        EXPECT_EQ(std::ranges::count(board.cells(), kind), 4);
    }
    EXPECT_TRUE(std::ranges::is_permutation(shuffle_tiles(board, random).cells(), board.cells()));
    EXPECT_THROW(deal_random({.size = {2, 2}, .holes = 5}, {}, random), InputError);
}

TEST(Dealer, SolvableDealsCanBeClearedUnderEveryRule) {
    Random random(2);
    for (int trial = 0; trial < 400; ++trial) {
        const GridSize size{random.between(2, 6), random.between(3, 7)};
        const Rules rules = reference::random_rules(size, random);
        const int obstacles = rules.turns >= 2 ? random.below(2) : 0;
        const Board board = deal_solvable(
            {size, size.area() / random.between(2, 4), random.below(3), obstacles}, rules, random);
        const Plan plan = solve(board, rules, {.time_limit_seconds = 600});
        ASSERT_EQ(plan.status, SolveStatus::solved) << trial;
        ASSERT_EQ(check_plan(board, rules, plan), std::nullopt);
    }
}

TEST(Dealer, SaysWhenNoOrderCanBeCleared) {
    Random random(3);
    EXPECT_EQ(shuffle_solvable(board_of("1#1"), {.border = false}, random), std::nullopt);
    EXPECT_EQ(shuffle_solvable(board_of("112"), {}, random), std::nullopt);
}

TEST(Tally, CountsTheKindsOfABlockAndBoxesItsObstaclesToo) {
    const Board board = Board::from_rows({{0, 0, 0, 1}, {0, 2, 2, 1}, {kObstacle, 3, 3, 0}});
    const Tally left(board, {0, 0, 2, 3});
    EXPECT_EQ(left.box, (Rect{0, 1, 2, 2}));
    EXPECT_EQ(std::tuple(left.tiles, left.kinds, left.odd_kinds, left.most_copies), std::tuple(2, 2, 2, 1));
    EXPECT_FALSE(left.is_dealt_evenly());
    EXPECT_TRUE(Tally(board).is_dealt_evenly());
    EXPECT_FALSE(Tally(board).pairs_up());
}

}  // namespace
}  // namespace sichuan
