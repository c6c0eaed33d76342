#include "vision/maze/reader.h"

#include <gtest/gtest.h>

#include <map>
#include <opencv2/imgproc.hpp>

#include "base/errors.h"
#include "solver/maze/generators.h"
#include "tools/bench/puzzle_judge.h"
#include "tools/scenes/clutter.h"
#include "vision/maze/drawing.h"

namespace sichuan::vision {
namespace {

maze::Maze small_opened_maze() {
    maze::Maze maze = maze::generate({{8, 11}}, 1);
    add_openings(maze);
    return maze;
}

cv::Mat picture_of(const maze::Maze& maze, int scale) {
    cv::Mat picture;
    cv::cvtColor(draw_maze(maze, scale), picture, cv::COLOR_GRAY2BGR);
    return picture;
}

/// The corners of the route that a picture gives, as the blocks of a drawing at `scale` that starts at
/// `corner`.
std::vector<Cell> route_in(const MazeReading& reading, int scale, int corner = 0) {
    const maze::PlacedMaze& placed = reading.placed;
    const std::optional<maze::Ends> ends = choose_ends(placed.maze, placed.markers, {}, {});
    std::vector<Cell> route =
        ends ? shortest_route(placed.maze, ends->from, ends->to) : std::vector<Cell>{{-1, -1}};
    for (Cell& block : route) {
        const Point point = ends ? placed.point_of(block) : Point{-1000, -1000};
        block = {(point.y - corner) / scale, (point.x - corner) / scale};
    }
    return route;
}

std::vector<Cell> true_route() {
    return shortest_route(small_opened_maze(), {0, 1}, {16, 21});
}

TEST(MazeReader, SolvesMostRandomPicturesAndMisreadsNone) {
    std::map<bench::Outcome, int> counts;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const bench::Verdict verdict = bench::judge_maze(scenes::make_maze_scene(seed));
        ++counts[verdict.outcome];
        EXPECT_NE(verdict.outcome, bench::Outcome::wrong) << "seed " << seed << ": " << verdict.why;
    }
    EXPECT_GE(counts[bench::Outcome::right], 88);
}

TEST(MazeReader, ReadsBlocksOfAnySizeLightOrDark) {
    for (const int scale : {1, 2, 3, 7, 20}) {
        EXPECT_EQ(route_in(read_maze(picture_of(small_opened_maze(), scale)), scale), true_route()) << scale;
        EXPECT_EQ(route_in(read_maze(~picture_of(small_opened_maze(), scale)), scale), true_route()) << scale;
    }
}

TEST(MazeReader, SeesThroughRulingAndATightFrame) {
    cv::Mat ruled = picture_of(small_opened_maze(), 12);
    for (int place = 0; place < ruled.cols; place += 12) {
        cv::line(ruled, {place, 0}, {place, ruled.rows}, {});
        cv::line(ruled, {0, place}, {ruled.cols, place}, {});
    }
    EXPECT_EQ(route_in(read_maze(ruled), 12), true_route());

    cv::Mat framed;
    cv::copyMakeBorder(picture_of(small_opened_maze(), 12), framed, 1, 1, 1, 1, cv::BORDER_CONSTANT);
    cv::copyMakeBorder(framed, framed, 30, 30, 30, 30, cv::BORDER_CONSTANT, cv::Scalar::all(255));
    EXPECT_EQ(route_in(read_maze(framed), 12, 31).size(), true_route().size());
}

TEST(MazeReader, APureMarkerIsNotTakenForTheWalls) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const maze::Maze maze = maze::generate({{4, 5}}, seed);
        cv::Mat picture = picture_of(maze, 20);
        picture(cv::Rect(20, 20, 20, 20)).setTo(cv::Scalar(255, 0, 0));
        picture(cv::Rect(180, 140, 20, 20)).setTo(cv::Scalar(0, 0, 255));
        EXPECT_EQ(route_in(read_maze(picture), 20), shortest_route(maze, {1, 1}, {7, 9})) << seed;
    }
}

TEST(MazeReader, ASpeckIsNoMarkerHoweverManyOpeningsThereAre) {
    maze::Maze maze = small_opened_maze();
    maze.set_floor({3, 0});
    cv::Mat picture = picture_of(maze, 20);
    picture(cv::Rect(68, 68, 4, 4)).setTo(cv::Scalar(90, 200, 220));
    EXPECT_TRUE(read_maze(picture).placed.markers.empty());
}

TEST(MazeReader, ABlockedMazeHasNoRoute) {
    maze::Maze maze = small_opened_maze();
    maze.set_floor(true_route()[true_route().size() / 2], false);
    EXPECT_TRUE(route_in(read_maze(picture_of(maze, 9)), 9).empty());
}

TEST(MazeReader, LooksOnlyInTheRegion) {
    cv::Mat picture = picture_of(maze::generate({{30, 30}}, 2), 8);
    const cv::Mat small = picture_of(small_opened_maze(), 8);
    small.copyTo(picture(cv::Rect({100, 100}, small.size())));
    EXPECT_EQ(route_in(read_maze(picture, Rect{100, 100, small.cols, small.rows}), 8, 100), true_route());
    EXPECT_THROW(read_maze(picture, Rect{400, 0, 400, 10}), InputError);
}

TEST(MazeReader, FindsNoneInTextOrNoise) {
    Random random(1);
    for (int page = 0; page < 10; ++page) {
        EXPECT_THROW(read_maze(scenes::draw_document({500, 400}, 12 + page, random)), ReadingError) << page;
    }
    cv::Mat noise(200, 200, CV_8U);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 2);
    cv::cvtColor(noise * 255, noise, cv::COLOR_GRAY2BGR);
    EXPECT_THROW(read_maze(noise), ReadingError);
    EXPECT_THROW(read_maze(cv::Mat::zeros(1, 1, CV_8UC3)), ReadingError);
}

}  // namespace
}  // namespace sichuan::vision
