#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "solver/maze/generators.h"
#include "solver/maze/route.h"
#include "vision/maze/block_route.h"
#include "vision/maze/maze_route.h"

namespace sichuan::vision {

inline constexpr GridSize kRooms{7, 12};
inline constexpr Cell kEntrance{0, 1};
inline constexpr Cell kExit{14, 23};

inline maze::Maze closed_maze() {
    return maze::generate({kRooms}, 3);
}

inline maze::Maze opened_maze() {
    maze::Maze maze = closed_maze();
    add_openings(maze);
    return maze;
}

/// Where a place among a maze's blocks lies in the picture.
using Mapping = std::function<cv::Point2d(double row, double col)>;

inline cv::Point2d upright(double row, double col) {
    return {30 + 15 * col, 30 + 15 * row};
}

inline cv::Point2d ring(double row, double col) {
    const double angle = std::numbers::pi * col / kRooms.cols;
    return cv::Point2d(200, 200) + (180 - 9 * row) * cv::Point2d(std::cos(angle), std::sin(angle));
}

inline cv::Point2d wavering(double row, double col) {
    return upright(row + col / 6 + 0.3 * std::sin(col), col + 0.3 * std::sin(1.3 * row));
}

/// A maze of black lines on white.
struct Drawn {
    Drawn(const maze::Maze& maze, Mapping mapping, cv::Size size = {420, 400})
        : place(std::move(mapping)), picture(size, CV_8UC3, cv::Scalar::all(255)) {
        for (int index = 0; index < maze.size().area(); ++index) {
            const auto [row, col] = maze.size().cell(index);
            std::vector<cv::Point> line;
            for (int step = -4; step <= 4 && (row + col) % 2 == 1 && !maze.is_floor({row, col}); ++step) {
                line.emplace_back(place(row + row % 2 * step / 4.0, col + col % 2 * step / 4.0));
            }
            cv::polylines(picture, line, false, {}, 2);
        }
        cv::inRange(picture, cv::Scalar(), cv::Scalar(), walls);
    }

    [[nodiscard]] cv::Point at(Cell block) const { return place(block.row, block.col); }
    [[nodiscard]] Point point_at(Cell block) const { return {at(block).x, at(block).y}; }

    /// Expects a route between two blocks that touches no wall.
    void expect_route(Cell from, Cell to, const MazeHints& hints = {}) const {
        const MazeRoute route = find_maze_route(picture, hints);
        ASSERT_FALSE(route.corners.empty());
        std::vector<cv::Point> corners;
        for (const Point corner : route.corners) {
            corners.emplace_back(corner.x, corner.y);
        }
        EXPECT_LT(cv::norm(corners.front() - at(from)), 14);
        EXPECT_LT(cv::norm(corners.back() - at(to)), 14);
        cv::Mat line = cv::Mat::zeros(walls.size(), CV_8U);
        cv::polylines(line, corners, false, 255, 2);
        EXPECT_EQ(cv::countNonZero(line & walls), 0);
    }

    /// Expects a route from about one block to about the other, in either direction, that touches no wall.
    void expect_route_between(Cell one, Cell other) const {
        const MazeRoute route = find_maze_route(picture);
        const auto reaches = [&](Cell end) {
            return std::min(cv::norm(cv::Point(route.from.x, route.from.y) - at(end)),
                            cv::norm(cv::Point(route.to.x, route.to.y) - at(end))) < 40;
        };
        EXPECT_TRUE(reaches(one) && reaches(other));
        EXPECT_FALSE(runs_over(route, walls));
    }

    Mapping place;
    cv::Mat picture;
    cv::Mat walls;
};

}  // namespace sichuan::vision
