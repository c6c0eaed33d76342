#include "vision/maze/maze_route.h"

#include <gtest/gtest.h>

#include <map>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "base/boxes.h"
#include "base/errors.h"
#include "solver/maze/generators.h"
#include "solver/maze/route.h"
#include "tests/vision/maze/drawn_maze.h"
#include "tools/scenes/clutter.h"
#include "vision/image/image_file.h"
#include "vision/maze/block_route.h"
#include "vision/maze/blocks.h"
#include "vision/maze/free_space.h"
#include "vision/maze/tones.h"
#include "vision/maze/two_tone_route.h"

namespace sichuan::vision {
namespace {

Drawn round_maze() {
    Drawn drawn(opened_maze(), ring);
    for (const double angle : {0, 19}) {  // Narrows the opening from a whole room to a door.
        cv::ellipse(drawn.picture, {200, 200}, {180, 180}, 0, angle, angle + 11, {}, 2);
    }
    return drawn;
}

TEST(MazeRoute, LeadsFromTheOpeningOfARoundMazeToItsCentre) {
    round_maze().expect_route(kEntrance, {20, 0});
}

TEST(MazeRoute, TakesTheOutlineOfAFigureForNoWall) {
    Drawn drawn = round_maze();
    cv::ellipse(drawn.picture, {200, 200}, {14, 24}, 0, 0, 360, {0, 150, 255}, cv::FILLED);
    cv::ellipse(drawn.picture, {200, 200}, {14, 24}, 0, 0, 360, {}, 2);
    drawn.expect_route(kEntrance, {20, 0});
}

TEST(MazeRoute, TakesThePartsOfAFigureForOneEnd) {
    Drawn drawn = round_maze();
    for (const int x : {191, 209}) {
        cv::circle(drawn.picture, {x, 200}, 6, {0, 0, 230}, cv::FILLED);
    }
    drawn.expect_route(kEntrance, {20, 0});
}

TEST(MazeRoute, ReadsNoGridIntoAFewWideRings) {
    for (int width = 46; width < 62; ++width) {
        cv::Mat walls = cv::Mat::zeros(9 * width, 9 * width, CV_8U);
        for (int ring = 1; ring <= 4; ++ring) {
            cv::ellipse(walls, cv::Point(walls.size()) / 2, cv::Size(ring, ring) * width, 0, 70 * ring,
                        70 * ring + 345, 255, 4);
        }
        EXPECT_FALSE(reduce_to_blocks(walls(cv::boundingRect(walls)))) << width;
    }
}

TEST(MazeRoute, FollowsWaveringWallsInAPhotograph) {
    Drawn drawn(opened_maze(), wavering);
    cv::RNG noise(1);
    drawn.picture.forEach<cv::Vec3b>([](cv::Vec3b& pixel, const int* at) {
        pixel = (pixel * 0.6 + cv::Vec3b::all(70)) * (1 - at[1] / 800.0);
    });
    cv::Mat grain(drawn.picture.size(), CV_8UC3);
    noise.fill(grain, cv::RNG::UNIFORM, 0, 16);
    cv::GaussianBlur(drawn.picture + grain, drawn.picture, {}, 0.7);
    drawn.picture = decode_picture(encode_jpeg(drawn.picture, 70));
    drawn.expect_route(kEntrance, kExit);
}

TEST(MazeRoute, SeesThroughDither) {
    Drawn drawn(opened_maze(), upright);
    for (int y = 0; y < drawn.picture.rows; y += 2) {
        for (int x = y % 4; x < drawn.picture.cols; x += 4) {
            drawn.picture.at<cv::Vec3b>(y, x) = {};
        }
    }
    drawn.expect_route(kEntrance, kExit);
}

TEST(MazeRoute, TakesThePicturesEdgeForAMissingBorder) {
    Drawn drawn(closed_maze(), [](double row, double col) { return cv::Point2d(20 * col - 3, 20 * row - 3); },
                {474, 274});
    cv::circle(drawn.picture, drawn.at({1, 1}), 9, {255, 0, 0}, cv::FILLED);
    cv::circle(drawn.picture, drawn.at({13, 23}), 9, {0, 200, 0}, cv::FILLED);
    drawn.expect_route({1, 1}, {13, 23});
}

TEST(MazeRoute, RunsFromTheStartToTheGoal) {
    const cv::Scalar red(0, 0, 255);
    const cv::Scalar green(0, 150, 0);
    maze::Maze one_opening = closed_maze();
    one_opening.set_floor(kExit);
    Drawn lone(one_opening, upright);
    cv::circle(lone.picture, lone.at({5, 5}), 9, red, cv::FILLED);
    lone.expect_route(kExit, {5, 5});

    Drawn pointed(opened_maze(), upright);
    cv::circle(pointed.picture, pointed.at(kExit + Cell{1, 0}), 7, green, cv::FILLED);
    pointed.expect_route(kExit, kEntrance);

    for (const bool is_on_colour : {false, true}) {
        Drawn lettered(closed_maze(), upright);
        for (const auto& [block, letter, colour] :
             {std::tuple(Cell{13, 23}, "S", red), {Cell{1, 1}, "E", green}}) {
            const cv::Point middle = lettered.at(block);
            lettered.picture(cv::Rect(middle.x - 11, middle.y - 11, 23, 23)) =
                is_on_colour ? colour : cv::Scalar::all(255);
            cv::putText(lettered.picture, letter, middle + cv::Point(-6, 6), cv::FONT_HERSHEY_DUPLEX, 0.6,
                        cv::Scalar::all(is_on_colour ? 255 : 0), 1, cv::LINE_AA);
        }
        lettered.expect_route({13, 23}, {1, 1});
    }
}

TEST(MazeRoute, FollowsArrowsWhateverTheirColours) {
    const auto draw_arrow_up = [](Drawn& drawn, Cell opening, int row, const cv::Scalar& colour,
                                  bool has_shaft) {
        const cv::Point tip = drawn.at(opening) + cv::Point(0, row);
        cv::fillConvexPoly(drawn.picture, std::vector{tip, tip + cv::Point(-7, 11), tip + cv::Point(7, 11)},
                           colour);
        cv::line(drawn.picture, tip + cv::Point(0, 8), tip + cv::Point(0, has_shaft ? 19 : 8), colour, 2);
    };
    for (const bool has_shaft : {false, true}) {
        for (const auto& [in, out] : {std::pair(cv::Scalar(), cv::Scalar()), {{0, 0, 255}, {0, 150, 0}}}) {
            Drawn drawn(opened_maze(), upright);
            draw_arrow_up(drawn, kExit, 5, in, has_shaft);
            draw_arrow_up(drawn, kEntrance, -25, out, has_shaft);
            drawn.expect_route(kExit, kEntrance);
        }
    }
}

TEST(MazeRoute, TakesAnOpeningThatAnArrowPartsForOne) {
    maze::Maze maze = opened_maze();
    maze.set_floor(kEntrance + Cell{0, 2});
    Drawn drawn(maze, wavering);
    cv::arrowedLine(drawn.picture, drawn.place(-1.8, 2), drawn.place(0.4, 2), {}, 2);
    drawn.expect_route(kEntrance, kExit);
}

TEST(FreeSpace, TellsCorridorsFromTheGapsInAHatchedDrawing) {
    const cv::Mat maze = Drawn(opened_maze(), wavering).walls;
    EXPECT_TRUE(find_free_space(maze).value_or(FreeSpace()).has_even_corridors);

    cv::Mat hatched = cv::Mat::zeros(400, 500, CV_8U);
    cv::rectangle(hatched, {20, 20, 460, 360}, 255, 2);
    for (const int y : {70, 120, 170, 220, 270, 284, 298, 312, 326, 340, 354, 368}) {
        cv::line(hatched, {20, y}, {440, y}, 255, 2);
    }
    FreeSpace even;
    even.has_even_corridors = true;
    EXPECT_FALSE(find_free_space(hatched).value_or(even).has_even_corridors);
}

TEST(MazeRoute, SolvesMazesOfAFewRooms) {
    for (int seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        const int side = 4 + seed % 2;
        maze::Maze maze = maze::generate({{side, side}}, seed);
        const Cell entrance{0, 5};
        const Cell exit{2 * side, 5};
        maze.set_floor(entrance);
        maze.set_floor(exit);
        // A straight route is refused, since any two shapes have a lane between them.
        if (shortest_route(maze, entrance, exit).size() > 2) {
            Drawn(maze, upright, {60 + 30 * side, 60 + 30 * side}).expect_route(entrance, exit);
        }
    }
}

TEST(MazeRoute, KeepsClearOfAWallThatEndsInTheMiddleOfARoom) {
    Drawn drawn(maze::Maze(), upright, {240, 240});
    const std::vector<std::vector<cv::Point>> walls = {
        {{70, 20}, {20, 20}, {20, 220}, {120, 220}, {120, 170}},
        {{120, 20}, {220, 20}, {220, 220}, {170, 220}, {170, 170}},
        {{70, 20}, {70, 70}},
        {{170, 20}, {170, 70}},
        {{120, 70}, {120, 120}},
        {{220, 120}, {70, 120}, {70, 145}}};
    cv::polylines(drawn.picture, walls, false, {}, 4);
    cv::inRange(drawn.picture, cv::Scalar(), cv::Scalar(), drawn.walls);
    drawn.place = [](double row, double col) { return cv::Point2d(20 + 25 * col, 20 + 25 * row); };
    drawn.expect_route({0, 3}, {8, 5});
}

TEST(MazeRoute, TakesTwoSpotsOfColourForItsEndsRatherThanItsOpenings) {
    Drawn drawn(opened_maze(), upright);
    cv::circle(drawn.picture, drawn.at({11, 3}), 2, {255, 0, 0}, cv::FILLED);
    cv::circle(drawn.picture, drawn.at({3, 19}), 2, {0, 0, 255}, cv::FILLED);
    drawn.expect_route({11, 3}, {3, 19});
}

TEST(MazeRoute, TakesNoFringesOfItsWallsForItsEnds) {
    Drawn drawn(opened_maze(), upright);
    for (const Cell block : {Cell{3, 0}, Cell{11, 0}}) {
        drawn.picture(cv::Rect(drawn.at(block) + cv::Point(1, 0), cv::Size(1, 4))) = cv::Scalar(88, 75, 50);
    }
    drawn.expect_route(kEntrance, kExit);
}

TEST(VividMarkers, AreNotTwoLettersOfAWord) {
    Drawn drawn(closed_maze(), upright);
    cv::putText(drawn.picture, "Go", drawn.at({7, 11}) + cv::Point(-12, 5), cv::FONT_HERSHEY_PLAIN, 1.2,
                {0, 0, 255});
    EXPECT_FALSE(find_vivid_markers(drawn.picture));
}

TEST(VividMarkers, AreNoLetterOfATitleThoughItsShadeIsItsOwn) {
    Drawn drawn(closed_maze(), upright);
    cv::circle(drawn.picture, drawn.at({1, 1}), 7, {0, 180, 0}, cv::FILLED);
    cv::putText(drawn.picture, "H", {40, 330}, cv::FONT_HERSHEY_SIMPLEX, 0.8, {0, 0, 255}, 3);
    EXPECT_TRUE(find_vivid_markers(drawn.picture));
    cv::putText(drawn.picture, "elp them out", {62, 330}, cv::FONT_HERSHEY_SIMPLEX, 0.8, {30, 30, 190}, 2);
    EXPECT_FALSE(find_vivid_markers(drawn.picture));
}

TEST(MazeRoute, LeadsIntoASpiralFromAMarkerFarOutside) {
    Drawn drawn(maze::Maze(), [](double row, double col) { return cv::Point2d(col, row); });
    std::vector<cv::Point> spiral;
    for (int step = 10; step <= 95; ++step) {
        spiral.emplace_back(cv::Point2d(190, 210) +
                            1.5 * step * cv::Point2d(std::cos(step / 6.0), std::sin(step / 6.0)));
    }
    cv::polylines(drawn.picture, spiral, false, {}, 10);
    cv::inRange(drawn.picture, cv::Scalar(), cv::Scalar(), drawn.walls);
    cv::circle(drawn.picture, drawn.at({20, 400}), 5, {0, 180, 0}, cv::FILLED, cv::LINE_AA);
    cv::circle(drawn.picture, drawn.at({205, 188}), 5, {0, 0, 255}, cv::FILLED, cv::LINE_AA);
    drawn.expect_route({20, 400}, {205, 188});
}

TEST(MazeRoute, TakesNoFlawInAWallForTheEndThatAMarkerShows) {
    Drawn drawn(opened_maze(), wavering);
    cv::circle(drawn.picture, drawn.place(15.2, 23), 5, {0, 0, 255}, cv::FILLED, cv::LINE_AA);
    drawn.expect_route(kEntrance, kExit);
    cv::circle(drawn.picture, drawn.place(-1.2, 17), 5, {0, 180, 0}, cv::FILLED, cv::LINE_AA);
    EXPECT_THROW(find_maze_route(drawn.picture), ReadingError);
}

TEST(MazeRoute, NeverRunsRoundABlockedMazeFromMarkerToMarker) {
    Drawn drawn(closed_maze(), wavering);
    cv::circle(drawn.picture, drawn.place(-1.2, 3), 5, {0, 180, 0}, cv::FILLED, cv::LINE_AA);
    cv::circle(drawn.picture, drawn.place(15.2, 21), 5, {0, 0, 255}, cv::FILLED, cv::LINE_AA);
    const std::optional<MarkerPair> markers = find_vivid_markers(drawn.picture);
    ASSERT_TRUE(markers);
    EXPECT_FALSE(find_two_tone_route(drawn.picture, markers.value_or(MarkerPair())));
}

/// `#` is dark, `S` green, `E` red, and the rest light.
cv::Mat draw_squares(const std::vector<std::string>& rows, int side) {
    cv::Mat3b picture(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
    const std::map<char, cv::Vec3b> colours{
        {'#', {30, 30, 30}}, {' ', {230, 230, 230}}, {'S', {0, 200, 0}}, {'E', {0, 0, 220}}};
    picture.forEach([&](cv::Vec3b& pixel, const int* at) { pixel = colours.at(rows[at[0]][at[1]]); });
    cv::resize(picture, picture, {}, side, side, cv::INTER_NEAREST);
    return picture;
}

std::vector<std::string> squares_of(const maze::Maze& maze) {
    std::vector<std::string> rows(maze.size().rows);
    for (int index = 0; index < maze.size().area(); ++index) {
        const Cell block = maze.size().cell(index);
        rows[block.row] += maze.is_floor(block) ? ' ' : '#';
    }
    return rows;
}

cv::Mat draw_marked_maze(Cell start, Cell goal, int side) {
    std::vector<std::string> rows = squares_of(closed_maze());
    rows[start.row][start.col] = 'S';
    rows[goal.row][goal.col] = 'E';
    return draw_squares(rows, side);
}

void expect_ends(const MazeRoute& route, Cell from, Cell to, int side) {
    EXPECT_EQ((Cell{route.from.y / side, route.from.x / side}), from);
    EXPECT_EQ((Cell{route.to.y / side, route.to.x / side}), to);
    EXPECT_GT(route.corners.size(), 4U);
}

TEST(MazeRoute, IgnoresRulingInAThirdColour) {
    constexpr int kSide = 32;
    cv::Mat picture = draw_marked_maze({1, 1}, {7, 13}, kSide);
    const cv::Mat floor = pixels_like(picture, {230, 230, 230});
    picture.setTo(cv::Scalar(0, 255, 255), pixels_like(picture, {30, 30, 30}));
    picture.setTo(cv::Scalar(), floor);
    for (int at = 0; at < picture.cols; at += kSide) {
        cv::line(picture, {at, 0}, {at, picture.rows}, {255, 0, 0}, 2);
        cv::line(picture, {0, at}, {picture.cols, at}, {255, 0, 0}, 2);
    }
    expect_ends(find_maze_route(decode_picture(encode_jpeg(picture, 80)), {}), {1, 1}, {7, 13}, kSide);
}

void draw_gaps(cv::Mat& picture, int side, int width, const cv::Scalar& colour) {
    for (int at = 0; at <= std::max(picture.rows, picture.cols); at += side) {
        cv::rectangle(picture, cv::Rect(at - width / 2, 0, width, picture.rows), colour, cv::FILLED);
        cv::rectangle(picture, cv::Rect(0, at - width / 2, picture.cols, width), colour, cv::FILLED);
    }
}

TEST(MazeRoute, CrossesTheWideGapsBetweenTiles) {
    constexpr int kSide = 36;
    cv::Mat picture = draw_marked_maze({1, 1}, {7, 13}, kSide);
    picture.setTo(cv::Scalar(30, 105, 210), pixels_like(picture, {230, 230, 230}));
    draw_gaps(picture, kSide, 8, cv::Scalar::all(244));
    expect_ends(find_maze_route(picture, {}), {1, 1}, {7, 13}, kSide);
    expect_ends(find_maze_route(picture, {{}, Point{13 * kSide + 9, 7 * kSide + 9}, Point{50, 50}}), {7, 13},
                {1, 1}, kSide);
}

TEST(MazeRoute, DoesNotSlipBetweenTheBricksOfAWall) {
    constexpr int kSide = 20;
    cv::Mat picture = cv::Scalar::all(255) - draw_squares(squares_of(opened_maze()), kSide);
    draw_gaps(picture, kSide, 3, cv::Scalar::all(25));
    cv::GaussianBlur(picture, picture, {3, 3}, 0);
    expect_ends(find_maze_route(picture, {}), kEntrance, kExit, kSide);
}

TEST(MazeRoute, RunsBetweenBricksOnADitheredFloor) {
    constexpr int kSide = 20;
    cv::Mat3b picture = draw_marked_maze({1, 1}, {7, 13}, kSide);
    const cv::Vec3b floor(230, 230, 230);
    draw_gaps(picture, kSide, 2, floor);
    picture.forEach([&](cv::Vec3b& pixel, const int* at) {
        if (pixel == floor && at[0] % 3 == 0 && (at[0] + at[1]) % 4 == 0) {
            pixel[0] -= 85;
        }
    });
    expect_ends(find_maze_route(picture, {}), {1, 1}, {7, 13}, kSide);
}

TEST(MazeRoute, TakesTwoDotsOrRingsOfInkForItsEndsButNotThree) {
    for (const int thickness : {int{cv::FILLED}, 2}) {
        Drawn drawn(closed_maze(), wavering, {420, 340});
        for (const Cell room : {Cell{1, 1}, Cell{13, 23}}) {
            cv::circle(drawn.picture, drawn.at(room), 6, {}, thickness);
        }
        drawn.expect_route({1, 1}, {13, 23});
        cv::circle(drawn.picture, drawn.at({7, 13}), 6, {}, thickness);
        EXPECT_THROW(find_maze_route(drawn.picture), ReadingError);
    }
}

/// Ragged hedges of many greens, on a floor of sand.
void grow_hedges(Drawn& drawn) {
    cv::RNG random(1);
    std::vector<cv::Point> roots;
    cv::findNonZero(drawn.walls, roots);
    drawn.picture = cv::Scalar(150, 200, 215);
    for (const cv::Point root : roots) {
        const cv::Point leaf(random.uniform(-16, 17), random.uniform(-16, 17));
        const double light = random.uniform(0.3, 1.3);
        cv::line(drawn.picture, root, root + leaf, cv::Scalar(60, 190, 130) * light);
    }
}

TEST(MazeRoute, RunsBetweenHedgesUnlessOneIsInTheWay) {
    const Mapping wide = [](double row, double col) { return 2.5 * upright(row, col); };
    maze::Maze maze = opened_maze();
    Drawn drawn(maze, wide, {1050, 680});
    grow_hedges(drawn);
    const MazeRoute route = find_maze_route(drawn.picture);
    EXPECT_LT(cv::norm(cv::Point(route.from.x, route.from.y) - drawn.at(kEntrance)), 25);
    const auto point = [&](Cell room) { return Point{drawn.at(room).x, drawn.at(room).y}; };
    const MazeHints ends{{}, point({1, 1}), point({13, 23})};
    drawn.expect_route({1, 1}, {13, 23}, ends);

    const std::vector<Cell> turns = shortest_route(maze, kEntrance, kExit);
    for (const maze::Direction side : maze::kDirections) {
        maze.set_floor(moved(turns[turns.size() / 2], side), false);
    }
    Drawn blocked(maze, wide, {1050, 680});
    grow_hedges(blocked);
    EXPECT_THROW(find_maze_route(blocked.picture), ReadingError);
    EXPECT_THROW(find_maze_route(blocked.picture, ends), ReadingError);
}

TEST(MazeRoute, RunsBetweenHedgesThatLeaveANarrowPath) {
    Drawn drawn(opened_maze(), [](double row, double col) { return 1.6 * upright(row, col); }, {1050, 440});
    grow_hedges(drawn);
    drawn.expect_route({1, 1}, {13, 23}, {{}, drawn.point_at({1, 1}), drawn.point_at({13, 23})});
}

TEST(MazeRoute, KeepsOffTheWallsOfATerminalsMazeWhoseMarkersBearLetters) {
    constexpr int kSide = 20;
    const cv::Scalar wall = cv::Scalar::all(205);
    const std::vector<std::string> rows = squares_of(closed_maze());
    cv::Mat picture(kSide * static_cast<int>(rows.size()), kSide / 2 * static_cast<int>(rows[0].size()),
                    CV_8UC3, wall);
    const auto box = [](int row, int col) {
        return cv::Rect(col * kSide / 2, row * kSide, kSide / 2, kSide);
    };
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int col = 0; col < std::ssize(rows[row]); ++col) {
            picture(box(row, col)) = rows[row][col] == '#' ? wall : cv::Scalar::all(25);
        }
    }
    for (const cv::Rect end : {box(1, 1), box(7, 13)}) {
        picture(end) = cv::Scalar(105, 162, 38);
        for (const int top : {2, 11}) {
            picture(end)({1, top, 8, 7}) = wall;  // A bold letter leaves little of its ground.
        }
    }
    const std::vector<Point> corners = find_maze_route(picture).corners;
    ASSERT_GT(corners.size(), 4U);
    for (const Point corner : corners) {
        EXPECT_NE(rows[corner.y / kSide][2 * corner.x / kSide], '#');
    }
}

TEST(MazeRoute, TakesTwoGreySquaresForItsEndsButNotThree) {
    constexpr int kSide = 20;
    for (const auto& [start, goal] : {std::pair(70, 130), {90, 205}}) {
        cv::Mat picture = draw_squares(squares_of(closed_maze()), kSide);
        const auto shade = [&](Cell block, int grey) {
            picture({block.col * kSide, block.row * kSide, kSide, kSide}) = cv::Scalar::all(grey);
        };
        shade({1, 1}, start);
        shade({7, 13}, goal);
        expect_ends(find_maze_route(picture, {}), {1, 1}, {7, 13}, kSide);
        shade({13, 5}, start);
        EXPECT_THROW(find_maze_route(picture), ReadingError);
    }
}

/// Corridors two squares wide. A thin wall, too short to make a seam, shuts half of the way to the goal.
struct HalfShut {
    static constexpr int kSide = 30;

    HalfShut(int col, int y, const std::string& last_row) : wall(col * kSide, y, kSide, 1) {
        picture = draw_squares({"##############", "#S ###       #", "#  ###       #", "#    ####  ###",
                                "#    ####  ###", "###        ###", "###        ###", "#    ###  ####",
                                "#    ###  ####", "#  #####     #", last_row, "##############"},
                               kSide);
        picture(wall) = cv::Scalar::all(30);
    }

    void expect_clear(const std::vector<Point>& corners) const {
        EXPECT_GT(corners.size(), 4U);
        for (std::size_t at = 1; at < corners.size(); ++at) {
            cv::Point one(corners[at - 1].x, corners[at - 1].y);
            cv::Point other(corners[at].x, corners[at].y);
            EXPECT_FALSE(cv::clipLine(wall, one, other)) << wall;
        }
    }

    cv::Rect wall;
    cv::Mat picture;
};

TEST(MazeRoute, KeepsClearOfAShortWallThatLiesOffItsLine) {
    for (const int col : {8, 9}) {
        for (const int y : {212, 242, 262}) {
            const HalfShut maze(col, y, "#  #####    E#");
            maze.expect_clear(find_maze_route(maze.picture).corners);
        }
    }
}

TEST(MazeRoute, NeverSaysNoRouteOfAPassageTooNarrowForItsGrid) {
    const HalfShut maze(9, 242, "#  ######   E#");
    try {
        maze.expect_clear(find_maze_route(maze.picture).corners);
    } catch (const ReadingError& error) {
        EXPECT_NE(std::string(error.what()).find("sure"), std::string::npos);
    }
}

TEST(MazeRoute, NeverSaysNoRouteOfAFigureThatFillsItsCorridor) {
    constexpr int kSide = 24;
    std::vector<std::string> rows = squares_of(closed_maze());
    rows[1][1] = 'S';
    for (const cv::Point patch : {cv::Point(0, 7), cv::Point(14, 7), cv::Point(7, 0), cv::Point(7, 14)}) {
        cv::Mat picture = draw_squares(rows, kSide);
        picture.setTo(130, pixels_like(picture, cv::Vec3b::all(30)));
        const cv::Rect room(23 * kSide, 13 * kSide, kSide, kSide);
        picture(room) = cv::Scalar::all(20);
        picture(cv::Rect(room.tl() + patch, cv::Size(10, 10))) = cv::Scalar(0, 0, 255);
        try {
            EXPECT_FALSE(find_maze_route(picture).corners.empty()) << patch;
        } catch (const ReadingError& error) {
            EXPECT_NE(std::string(error.what()).find("sure"), std::string::npos) << patch;
        }
    }
}

TEST(MazeRoute, TakesNoSmallSpriteOfSinglePixelsForAMaze) {
    const cv::Mat sprite = draw_squares(squares_of(maze::generate({{22, 22}}, 1)), 1);
    cv::Mat picture(600, 800, CV_8UC3, cv::Scalar::all(230));
    sprite.copyTo(picture(cv::Rect({50, 50}, sprite.size())));
    const cv::Rect place(50, 50, sprite.cols, sprite.rows);
    picture(place).at<cv::Vec3b>(0, 1) = picture(place).at<cv::Vec3b>(44, 43) = cv::Vec3b::all(230);
    EXPECT_THROW(find_maze_route(picture), ReadingError);
    EXPECT_FALSE(find_maze_route(picture, {to_rect(place), {}, {}}).corners.empty());
}

TEST(MazeRoute, TakesTheHatchingOfWallsForNoCorridors) {
    const auto place = [](double row, double col) { return 2 * wavering(row, col); };
    Drawn drawn(opened_maze(), place, {900, 800});
    cv::Mat broad;
    cv::dilate(drawn.walls, broad, cv::Mat::ones(12, 12, CV_8U));
    drawn.picture.setTo(0, broad);
    cv::erode(broad, broad, {});
    for (int y = 0; y < broad.rows; y += 10) {
        for (int x = 0; x < broad.cols; x += 10) {
            const cv::Rect pocket(x, y, 2, 2);
            drawn.picture(pocket).setTo(255, broad(pocket));
        }
    }
    drawn.expect_route(kEntrance, kExit);
}

TEST(MazeRoute, TakesNoBarAboveAClosedMazeForItsRoute) {
    std::vector<std::string> rows = squares_of(closed_maze());
    rows.insert(rows.begin(), {rows.front(), std::string(rows.front().size(), ' ')});
    EXPECT_THROW(find_maze_route(draw_squares(rows, 12)), ReadingError);
}

TEST(MazeRoute, TakesNoCrossingForARoomInTheCentre) {
    maze::Maze maze = maze::generate({{15, 15}}, 1);
    maze.set_floor(kEntrance);
    for (const maze::Direction side : maze::kDirections) {
        maze.set_floor(moved({15, 15}, side));
    }
    for (int side = 100; side < 200; side += 5) {
        cv::Mat picture;
        cv::resize(draw_squares(squares_of(maze), 1), picture, {side, side}, 0, 0, cv::INTER_NEAREST);
        EXPECT_THROW(find_maze_route(picture), ReadingError) << side;
    }
}

TEST(MazeRoute, NeverRunsAlongTheWallsOfABlockedMaze) {
    std::vector<std::string> rows = squares_of(closed_maze());
    std::ranges::fill(rows[8], '#');
    rows[1][1] = 'S';
    rows[13][23] = 'E';
    cv::Mat picture;
    cv::copyMakeBorder(draw_squares(rows, 14), picture, 60, 60, 60, 60, cv::BORDER_CONSTANT,
                       cv::Scalar::all(230));
    cv::warpAffine(picture.clone(), picture, cv::getRotationMatrix2D({235, 165}, 8, 1), picture.size(),
                   cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    EXPECT_THROW(find_maze_route(picture), ReadingError);
}

TEST(MazeRoute, TakesAFigureBesideItsStartForOneEnd) {
    constexpr int kSide = 20;
    std::vector<std::string> rows = squares_of(opened_maze());
    rows[0][1] = 'S';
    rows[1][1] = 'E';
    cv::Mat picture = draw_squares(rows, kSide);
    cv::line(picture, {kSide, kSide}, {2 * kSide - 1, kSide}, cv::Scalar::all(230), 2);
    expect_ends(find_maze_route(picture, {}), kEntrance, kExit, kSide);
}

TEST(MazeRoute, CrossesAFieldOfSquaresWithNoBorder) {
    std::vector<std::string> rows = {"E#       #", " # ##### #", "   # ### #", "#### ### #", "# ##     #",
                                     "#### #####", "     ## ##", " ####  ###", " ###### ##", "S#########"};
    const std::vector<Point> corners = {{0, 9}, {0, 6}, {4, 6}, {4, 4}, {8, 4},
                                        {8, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 0}};
    for (const int side : {1, 4, 15}) {
        std::vector<Point> found = find_maze_route(draw_squares(rows, side)).corners;
        std::ranges::transform(found, found.begin(), [&](Point at) {
            return Point{at.x / side, at.y / side};
        });
        EXPECT_EQ(found, corners) << side;
    }
    rows[5][4] = '#';
    EXPECT_THROW(find_maze_route(draw_squares(rows, 15)), ReadingError);
}

TEST(BlockRoute, NeitherRunsRoundAMazeNorGuessesWhichToneIsTheFloor) {
    const std::vector<std::string> margin = {"       ", " #S### ", " # # # ", " ### # ",
                                             " # # # ", " ###E# ", "       "};
    EXPECT_FALSE(find_block_route(draw_squares(margin, 4), {10, 6}, {18, 22}));
    std::vector<std::string> either = {"S    #", "#### #", "#    #", "# ## #", "# ##  ", "#####E"};
    EXPECT_FALSE(find_block_route(draw_squares(either, 4), {2, 2}, {22, 22}));
    either[5][2] = either[5][1] = ' ';
    EXPECT_TRUE(find_block_route(draw_squares(either, 4), {2, 2}, {22, 22}));
}

TEST(BlockRoute, CrossesNoThinWall) {
    cv::Mat picture = draw_squares({"S    #", "#### #", "#    #", "# ## #", "# ##  ", "#  ##E"}, 20);
    EXPECT_TRUE(find_block_route(picture, {10, 10}, {110, 110}));
    picture({80, 40, 20, 1}) = cv::Scalar::all(30);
    EXPECT_FALSE(find_block_route(picture, {10, 10}, {110, 110}));
}

TEST(MazeRoute, SaysNoRouteOnlyOfACleanGrid) {
    maze::Maze maze = opened_maze();
    const std::vector<Cell> corners = shortest_route(maze, kEntrance, kExit);
    for (const maze::Direction side : maze::kDirections) {
        maze.set_floor(moved(corners[corners.size() / 2], side), false);
    }
    EXPECT_TRUE(find_maze_route(Drawn(maze, upright).picture).corners.empty());
    EXPECT_THROW(find_maze_route(Drawn(maze, wavering).picture), ReadingError);
}

TEST(MazeRoute, FollowsGivenEndsWithinARegion) {
    const Drawn drawn(closed_maze(), wavering);
    EXPECT_THROW(find_maze_route(drawn.picture), ReadingError);
    const cv::Point from = drawn.at({13, 3});
    const cv::Point to = drawn.at({1, 21});
    drawn.expect_route({13, 3}, {1, 21}, {Rect{10, 15, 400, 380}, Point{from.x, from.y}, Point{to.x, to.y}});
}

TEST(MazeRoute, RefusesAStripOfAnyShape) {
    for (const cv::Size size : {cv::Size(1, 1), {1, 700}, {700, 2}, {11, 400}, {3000, 24}}) {
        cv::Mat strip(size, CV_8UC3);
        cv::RNG(1).fill(strip, cv::RNG::UNIFORM, 0, 256);
        EXPECT_THROW(find_maze_route(strip), ReadingError) << size;
    }
}

TEST(MazeRoute, FindsNoneInText) {
    Random random(1);
    for (int page = 0; page < 3; ++page) {
        EXPECT_THROW(find_maze_route(scenes::draw_document({400, 300}, 12 + 4 * page, random)), ReadingError)
            << page;
    }
    EXPECT_THROW(find_maze_route(cv::Mat::zeros(1, 1, CV_8UC3)), ReadingError);
}

}  // namespace
}  // namespace sichuan::vision
