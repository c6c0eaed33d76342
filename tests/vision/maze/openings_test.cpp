#include <gmock/gmock.h>

#include "base/boxes.h"
#include "base/errors.h"
#include "tests/vision/maze/drawn_maze.h"
#include "vision/maze/free_ends.h"
#include "vision/maze/ink.h"

namespace sichuan::vision {
namespace {

constexpr Cell kBayExit{10, 15};

/// Two mazes in a row, the right one lower by a bay, in which the exit lies.
maze::Maze maze_with_bay() {
    const maze::Maze tall = maze::generate({{12, 7}}, 1);
    const maze::Maze low = maze::generate({{7, 5}}, 2);
    maze::Maze both({25, 25});
    for (int index = 0; index < both.size().area(); ++index) {
        const Cell block = both.size().cell(index);
        const Cell in_low = block - Cell{10, 14};
        both.set_floor(block,
                       block.col <= 14 ? tall.is_floor(block) : block.row < 10 || low.is_floor(in_low));
    }
    for (const Cell door : {Cell{1, 0}, Cell{23, 14}, kBayExit}) {
        both.set_floor(door);
    }
    return both;
}

TEST(MazeOpenings, LieBehindAFigureThatStandsInABay) {
    Drawn drawn(maze_with_bay(), wavering, {440, 500});
    cv::circle(drawn.picture, drawn.at({5, 19}), 48, cv::Scalar::all(60), cv::FILLED);
    drawn.expect_route_between({1, 0}, kBayExit);
}

TEST(MazeOpenings, LieBehindALineDrawingThatFillsABay) {
    Drawn drawn(maze_with_bay(), wavering, {440, 500});
    for (const Cell middle : {Cell{3, 18}, Cell{7, 18}, Cell{7, 22}}) {
        cv::circle(drawn.picture, drawn.at(middle) + cv::Point(0, 4), 20, {}, 2);
    }
    drawn.expect_route_between({1, 0}, kBayExit);
}

TEST(MazeOpenings, CountForMoreThanTwoSpotsOfAFigureInABay) {
    Drawn drawn(maze_with_bay(), upright, {440, 440});
    cv::circle(drawn.picture, drawn.at({1, 21}), 7, {0, 0, 230}, cv::FILLED);
    cv::circle(drawn.picture, drawn.at({5, 21}), 7, {0, 200, 240}, cv::FILLED);
    drawn.expect_route_between({1, 0}, kBayExit);
}

TEST(MazeOpenings, AreNotShutByALetter) {
    for (int shift = -6; shift <= 6; shift += 3) {
        Drawn drawn(opened_maze(), [](double row, double col) { return wavering(row, col) * 2; }, {840, 800});
        cv::putText(drawn.picture, "o", drawn.at(kExit) + cv::Point(shift - 3, 0), cv::FONT_HERSHEY_SIMPLEX,
                    0.35, {});
        drawn.expect_route_between(kEntrance, kExit);
    }
}

TEST(MazeOpenings, AreShutByFaintInkUnlessAMarkerLeftIt) {
    const Drawn drawn(opened_maze(), upright);
    const FreeSpace space = find_free_space(drawn.walls).value_or(FreeSpace());
    const Passages passages(space, Passages::kUsualShare);
    const std::vector<cv::Point> openings = passages.openings();
    ASSERT_EQ(openings.size(), 2);
    cv::Mat ink = drawn.walls.clone();
    cv::circle(ink, openings[1], 2, kWallInk - 10, cv::FILLED);
    Marker marker;
    marker.centre = openings[1] + cv::Point(0, 12);
    marker.box = grown({marker.centre, cv::Size(1, 1)}, 8);
    EXPECT_THAT(shown_ends(space, passages, openings, {}, ink), ::testing::ElementsAre(openings[0]));
    EXPECT_EQ(shown_ends(space, passages, openings, {marker}, ink), openings);
}

constexpr Cell kSecondDoor{0, 13};

/// A round maze with a room in its centre, and two doors.
Drawn round_maze_with_two_doors() {
    maze::Maze maze = opened_maze();
    maze.set_floor(kSecondDoor);
    Drawn drawn(maze, [](double row, double col) { return ring(row, col) * 2 + cv::Point2d(100, 100); },
                {1000, 1000});
    for (const double angle : {0, 19, 180, 199}) {  // Narrows each opening from a whole room to a door.
        cv::ellipse(drawn.picture, {500, 500}, {360, 360}, 0, angle, angle + 11, {}, 2);
    }
    return drawn;
}

TEST(MazeOpenings, CountForMoreThanTheCentreThoughAFigureStandsInOne) {
    Drawn drawn = round_maze_with_two_doors();
    cv::ellipse(drawn.picture, drawn.at(kSecondDoor) + cv::Point(7, 0), {12, 14}, 15, 0, 360, {}, 2);
    drawn.expect_route_between(kEntrance, kSecondDoor);
}

TEST(MazeOpenings, NeverYieldToTheCentreForAPaleFigureInOne) {
    Drawn drawn = round_maze_with_two_doors();
    cv::circle(drawn.picture, drawn.at(kSecondDoor), 7, cv::Scalar::all(200), cv::FILLED);
    EXPECT_THROW(find_maze_route(drawn.picture), ReadingError);
}

TEST(MazeOpenings, AreOneThoughTheWallBehindAWideOnePartsIt) {
    constexpr int kCorridor = 40;
    const cv::Point centre(200, 200);
    cv::Mat walls = cv::Mat::zeros(400, 400, CV_8U);
    const auto arc = [&](int ring, double from, double to) {
        cv::ellipse(walls, centre, cv::Size(ring, ring) * kCorridor, 0, from, to, 255, 3);
    };
    arc(4, 15, 165);
    arc(4, 195, 345);
    arc(3, -75, 255);
    arc(2, 110, 430);
    arc(1, 20, 340);
    const FreeSpace space = find_free_space(walls).value_or(FreeSpace());
    const Passages passages(space, Passages::kUsualShare);
    ASSERT_EQ(passages.openings().size(), 4);
    EXPECT_EQ(shown_ends(space, passages, passages.openings(), {}, walls).size(), 2);
}

/// Two combs, with the way running down between their teeth.
maze::Maze combs() {
    maze::Maze maze({25, 25});
    for (int index = 0; index < maze.size().area(); ++index) {
        const auto [row, col] = maze.size().cell(index);
        const int gap = row % 4 == 0 ? 13 : 11;
        maze.set_floor({row, col}, row % 2 == 0 ? col == gap : col % 24 != 0);
    }
    return maze;
}

TEST(MazeOpenings, AreJoinedByARouteOfManySlightTurns) {
    const auto narrowed = [](double row, double col) { return wavering(1.4 * row, col / 2) * 2; };
    Drawn(combs(), narrowed, {500, 1200}).expect_route_between({0, 13}, {24, 13});
}

TEST(MazeOpenings, AreFoundInAFrameThoughTheHalvesOfTheMazeHardlyInterlock) {
    Drawn drawn(combs(), [](double row, double col) { return wavering(row, col) + cv::Point2d(60, 60); },
                {560, 620});
    cv::rectangle(drawn.picture, {10, 10, 540, 600}, {}, 2);
    drawn.expect_route_between({0, 13}, {24, 13});
}

TEST(MazeOpenings, AreFoundInTheScallopedBorderOfAHoneycomb) {
    constexpr GridSize kCells{6, 24};
    constexpr double kSide = 24;
    cv::Mat walls = cv::Mat::zeros(340, 930, CV_8U);
    for (int index = 0; index < kCells.area(); ++index) {
        const auto [row, col] = kCells.cell(index);
        const cv::Point2d centre =
            kSide * cv::Point2d(2 + 1.5 * col, 2 + std::numbers::sqrt3 * (row + col % 2 / 2.0));
        const auto corner = [&](int at) {
            return centre + kSide * cv::Point2d(std::cos(at * std::numbers::pi / 3),
                                                std::sin(at * std::numbers::pi / 3));
        };
        // The way snakes down and up the columns. Sides count clockwise from the lower right.
        const bool turns_right = row == (col % 2 == 0 ? kCells.rows - 1 : 0);
        const bool turns_left = row == (col % 2 == 0 ? 0 : kCells.rows - 1);
        const std::array is_open{turns_right && col % 2 == 0,
                                 row + 1 < kCells.rows,
                                 turns_left && col % 2 == 0,
                                 turns_left && col % 2 == 1,
                                 row > 0,
                                 turns_right && col % 2 == 1};
        for (int side = 0; side < 6; ++side) {
            if (!is_open.at(side)) {
                cv::line(walls, corner(side), corner(side + 1), 255, 2);
            }
        }
    }
    EXPECT_TRUE(find_free_space(walls).value_or(FreeSpace()).has_border);
}

}  // namespace
}  // namespace sichuan::vision
