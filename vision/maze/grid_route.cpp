#include "vision/maze/grid_route.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <opencv2/imgproc.hpp>

#include "base/boxes.h"
#include "base/errors.h"
#include "solver/maze/route.h"
#include "vision/maze/reader.h"
#include "vision/maze/vivid_markers.h"

namespace sichuan::vision {
namespace {

/// Whether nearly all of a maze's pixels are of its floor's or its walls' colour.
bool is_clean(const cv::Mat& picture, const MazeReading& reading) {
    constexpr double kLeastShare = 0.85;
    const cv::Mat part = picture(reading.box);
    const int clean = cv::countNonZero(pixels_like(part, reading.floor) | pixels_like(part, reading.wall));
    return clean > kLeastShare * reading.box.area();
}

cv::Mat floor_blocks(const maze::Maze& maze) {
    cv::Mat floor(maze.size().rows, maze.size().cols, CV_8U);
    std::copy_n(maze.data(), floor.total(), floor.data);
    return floor;
}

/// How many blocks of floor hang together with one.
int count_reached(const maze::Maze& maze, Cell block) {
    return cv::floodFill(floor_blocks(maze), {block.col, block.row}, 0);
}

double count_floor(const maze::Maze& maze) {
    return std::accumulate(maze.data(), maze.data() + maze.size().area(), 0.0);
}

/// A blocked maze falls into two large parts, one with each end. A misread one falls into many, or shuts an
/// end in with its own marker.
bool is_cut_in_two(const maze::Maze& maze, maze::Ends ends) {
    constexpr double kLeastShare = 0.6;
    constexpr int kFewestBlocks = 3;
    const int first = count_reached(maze, ends.from);
    const int second = count_reached(maze, ends.to);
    return std::min(first, second) >= kFewestBlocks && first + second > kLeastShare * count_floor(maze);
}

/// A passage may be too narrow to show in the grid, and a figure by an end may pass for a wall.
bool pixels_join(const cv::Mat& picture, const MazeReading& reading, const MazeRoute& route) {
    constexpr uchar kReached = 1;
    const std::optional<Tones> tones = split_tones(picture(reading.box), reading.floor);
    if (!tones) {
        return true;
    }
    cv::Mat walls = tones->walls;
    const cv::Point from = cv::Point(route.from.x, route.from.y) - reading.box.tl();
    const cv::Point to = cv::Point(route.to.x, route.to.y) - reading.box.tl();
    const cv::Mat unlike_wall = ~pixels_like(picture(reading.box), reading.wall);
    for (const cv::Point end : {from, to}) {
        const cv::Rect room = grown_within({end, cv::Size(1, 1)}, 3 * route.corridor / 2, walls.size());
        walls(room).setTo(0, unlike_wall(room));
    }
    cv::floodFill(walls, from, kReached);
    return walls.at<uchar>(to) == kReached;
}

/// A title bar or a margin may run straight from one gap to another, apart from the rest of the floor.
bool passes_by(const maze::Maze& maze, const std::vector<Cell>& corners) {
    return corners.size() == 2 && 2 * count_reached(maze, corners.front()) < count_floor(maze);
}

/// Whether a route is short, and lies by a gap in the border that is far wider than a corridor. It then joins
/// two spots of a figure that stands outside the maze.
bool stays_in_a_bay(const maze::Maze& maze, const std::vector<Cell>& corners) {
    constexpr int kBaysAcross = 3;
    constexpr int kWidestOpening = 3;  // In blocks.
    const int bay = std::min(maze.size().rows, maze.size().cols) / kBaysAcross;
    cv::Rect box;
    for (const Cell corner : corners) {
        box |= cv::Rect(corner.col, corner.row, 1, 1);
    }
    if (box.empty() || std::max(box.width, box.height) > bay) {
        return false;
    }
    cv::Mat rim = floor_blocks(maze);
    rim(grown(cv::Rect({}, rim.size()), -1)) = 0;
    return cv::countNonZero(rim(grown_within(box, bay / 2, rim.size()))) > kWidestOpening;
}

/// A player's figure beside the mark of its start is one end, if an opening offers another.
std::vector<Cell> distinct_markers(const maze::PlacedMaze& placed) {
    constexpr int kOneRoom = 2;  // In blocks.
    const std::vector<Cell>& markers = placed.markers;
    const bool touch =
        markers.size() == 2 &&
        std::abs(markers[0].row - markers[1].row) + std::abs(markers[0].col - markers[1].col) <= kOneRoom;
    return touch && !find_openings(placed.maze).empty() ? std::vector{markers[0]} : markers;
}

/// Two spots of strong colour in a maze are its ends, however small they are, and whatever else is marked.
std::vector<Cell> likely_markers(const cv::Mat& picture, const MazeReading& reading) {
    const maze::PlacedMaze& placed = reading.placed;
    const auto vivid = placed.markers.size() == 2 ? std::nullopt : find_vivid_markers(picture);
    if (!vivid) {
        return distinct_markers(placed);
    }
    std::vector<Cell> blocks;
    for (const Marker& marker : *vivid) {
        const std::optional<Cell> block = placed.floor_near({marker.centre.x, marker.centre.y}, 1);
        if (block && reading.box.contains(marker.centre)) {
            blocks.push_back(*block);
        }
    }
    return blocks.size() == 2 ? blocks : placed.markers;
}

}  // namespace

MazeRoute find_grid_route(const cv::Mat& picture, std::optional<Point> from, std::optional<Point> to) {
    const MazeReading reading = read_maze(picture);
    const maze::PlacedMaze& placed = reading.placed;
    // A point on a wall or in the margin means the floor beside it.
    const auto block_for = [&](std::optional<Point> point, const char* option) {
        const std::optional<Cell> block = point ? placed.floor_near(*point, 2) : std::nullopt;
        if (point && !block) {
            throw InputError(fmt::format("{} is in a wall", option));
        }
        return block;
    };
    const auto ends = choose_ends(placed.maze, likely_markers(picture, reading), block_for(from, "--from"),
                                  block_for(to, "--to"));
    if (!ends) {
        throw ReadingError(fmt::format("cannot tell the start and the goal (markers: {}, openings: {})",
                                       placed.markers.size(), find_openings(placed.maze).size()),
                           kGiveEnds);
    }
    MazeRoute route{placed.point_of(ends->from),
                    placed.point_of(ends->to),
                    {},
                    2 * (placed.xs.back() - placed.xs.front()) / std::max(1, placed.maze.size().cols - 1)};
    const std::vector<Cell> corners = shortest_route(placed.maze, ends->from, ends->to);
    if (!from && !to && (passes_by(placed.maze, corners) || stays_in_a_bay(placed.maze, corners))) {
        throw ReadingError("the only way that it found passes the maze by", kGiveEnds);
    }
    for (const Cell block : corners) {
        route.corners.push_back(placed.point_of(block));
    }
    if (route.corners.empty() && !(is_clean(picture, reading) && is_cut_in_two(placed.maze, *ends) &&
                                   !pixels_join(picture, reading, route))) {
        throw ReadingError("found no route through the maze, but its picture is too unclear to be sure");
    }
    return route;
}

}  // namespace sichuan::vision
