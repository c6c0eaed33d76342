#include "vision/maze/reader.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "base/errors.h"
#include "solver/maze/route.h"
#include "vision/lattice/region.h"
#include "vision/maze/blocks.h"
#include "vision/maze/extent.h"
#include "vision/maze/icons.h"
#include "vision/maze/tones.h"

namespace sichuan::vision {
namespace {

/// More gaps than this in the outer wall mean that there is none.
constexpr std::size_t kMostOpenings = 4;
/// Without an outer wall, the walls must be the thinner part.
constexpr double kMostWallWithoutBorder = 0.35;
/// Beyond this share of the walls' area, other colours may be walls too.
constexpr double kMostOtherColours = 0.3;
constexpr int kFewestCorners = 6;
constexpr int kCornersBeyondDoubt = 200;
/// Letters have corners too, so anything this low must fill much of the picture.
constexpr int kTallestWord = 40;
constexpr int kLeastShareOfFineMaze = 25;  // One part in this many of the picture.

struct Candidate {
    MazeReading reading;
    std::size_t openings = 0;
    int corners = 0;
    bool has_border = false;

    [[nodiscard]] bool has_usual_border() const { return has_border && openings <= 2; }
    [[nodiscard]] bool is_beyond_doubt() const {
        return has_border && openings == 2 && corners >= kCornersBeyondDoubt;
    }
};

/// The corners of walls that point into the floor; a plain box or a table has none.
int count_corners(const maze::Maze& maze) {
    int corners = 0;
    const int cols = maze.size().cols;
    for (int row = 1; row < maze.size().rows; ++row) {
        const std::uint8_t* here = maze.data() + maze.size().index({row, 0});
        for (int col = 1; col < cols; ++col) {
            corners += here[col] + here[col - 1] + here[col - cols] + here[col - cols - 1] == 3 ? 1 : 0;
        }
    }
    return corners;
}

/// The maze's own blocks, 1 for floor.
cv::Mat floor_of(maze::Maze& maze) {
    return {maze.size().rows, maze.size().cols, CV_8U, maze.data()};
}

std::array<cv::Mat, 4> sides_of(const cv::Mat& blocks) {
    return {blocks.row(0), blocks.row(blocks.rows - 1), blocks.col(0), blocks.col(blocks.cols - 1)};
}

bool rim_is_mostly_wall(maze::Maze& maze) {
    int gaps = 0;
    for (const cv::Mat& side : sides_of(floor_of(maze))) {
        gaps += cv::countNonZero(side);
    }
    return gaps < maze.size().rows + maze.size().cols;
}

/// A corridor along three whole sides is a margin, or else the true border taken for floor.
bool has_moat(maze::Maze& maze) {
    constexpr double kWholeSide = 0.95;
    const cv::Mat inside = floor_of(maze)(cv::Rect(1, 1, maze.size().cols - 2, maze.size().rows - 2));
    const cv::Mat floor = inside(cv::boundingRect(inside));
    return !floor.empty() && std::ranges::count_if(sides_of(floor), [](const cv::Mat& side) {
                                 return cv::mean(side)[0] > kWholeSide;
                             }) >= 3;
}

/// Even a maze with no route is in a few large parts, unlike its walls taken for floor.
bool floor_is_connected(maze::Maze& maze) {
    constexpr double kLeastShare = 0.3;
    const cv::Mat floor = floor_of(maze);
    cv::Mat labels;
    std::vector<int> sizes(cv::connectedComponents(floor, labels, 4));
    for (const int label : cv::Mat_<int>(labels)) {
        ++sizes[label];
    }
    sizes[0] = 0;
    return *std::ranges::max_element(sizes) > kLeastShare * cv::countNonZero(floor);
}

/// A frame drawn tightly round a maze, as by a plot's axes, is no wall across its two openings.
void open_frame(maze::Maze& maze) {
    constexpr int kRingPerGap = 8;
    const GridSize size = maze.size();
    maze::Maze inner({size.rows - 2, size.cols - 2});
    std::vector<Cell> exits;
    for (int index = 0; index < inner.size().area(); ++index) {
        const Cell block = inner.size().cell(index);
        inner.set_floor(block, maze.is_floor(block + Cell{1, 1}));
        for (const maze::Direction direction : maze::kDirections) {
            if (inner.is_floor(block) && !inner.size().contains(moved(block, direction))) {
                exits.push_back(moved(block + Cell{1, 1}, direction));
            }
        }
    }
    if (maze::find_openings(inner).size() == 2 &&
        kRingPerGap * std::ssize(exits) < 2 * (size.rows + size.cols)) {
        for (const Cell exit : exits) {
            maze.set_floor(exit);
        }
    }
}

/// Icons are the markers, unless two openings, or a marker of one colour on each, tell the ends already.
void mark_icons(const std::vector<cv::Rect>& icons, cv::Point corner, maze::PlacedMaze& placed) {
    std::vector<Cell> blocks;
    for (const cv::Rect& icon : icons) {
        const cv::Point middle = corner + (icon.tl() + icon.br()) / 2;
        if (const std::optional<Cell> block = placed.floor_near({middle.x, middle.y}, 1)) {
            blocks.push_back(*block);
        }
    }
    const auto is_marked = [&](Cell block) {
        return std::ranges::any_of(placed.markers, [&](Cell marker) {
            return std::abs(marker.row - block.row) + std::abs(marker.col - block.col) <= 1;
        });
    };
    const bool are_told = placed.markers.size() == 2 && std::ranges::all_of(blocks, is_marked);
    if (!are_told && blocks.size() >= std::clamp<std::size_t>(placed.markers.size(), 1, 2) &&
        maze::find_openings(placed.maze).size() != 2) {
        placed.markers = blocks;
    }
}

std::optional<Candidate> read_in(const cv::Mat& picture, Tones& tones, cv::Rect box) {
    if (std::min(box.width, box.height) < kTallestWord && 4 * box.area() < picture.size().area()) {
        return std::nullopt;
    }
    const std::vector<Marker> markers = find_markers(picture, tones, box);
    const int wall_area = cv::countNonZero(tones.walls(box));
    int other_area = cv::countNonZero(tones.others(box));
    for (const Marker& marker : markers) {
        other_area -= marker.area;
    }
    cv::Mat walls = tones.walls(box);
    const std::vector<cv::Rect> icons = lift_icons(walls, tones.others(box));
    std::optional<maze::PlacedMaze> placed = reduce_to_blocks(walls);
    if (!placed || other_area > kMostOtherColours * wall_area) {
        return std::nullopt;
    }
    // Any sprite in pixel art is a maze of single pixels.
    if (2 * placed->maze.size().area() > box.area() &&
        kLeastShareOfFineMaze * box.area() < picture.size().area()) {
        return std::nullopt;
    }
    placed->shift({box.x, box.y});
    // Beside two openings or more, a speck that JPEG has left is no marker.
    const int least_area =
        maze::find_openings(placed->maze).size() >= 2 ? box.area() / placed->maze.size().area() / 2 : 0;
    for (const Marker& marker : markers) {
        const std::optional<Cell> block = placed->floor_near({marker.centre.x, marker.centre.y}, 1);
        if (block && marker.area >= least_area) {
            placed->markers.push_back(*block);
        }
    }
    mark_icons(icons, box.tl(), *placed);
    Candidate candidate{{std::move(*placed), box, tones.floor, tones.wall}};
    maze::Maze& maze = candidate.reading.placed.maze;
    if (candidate.reading.placed.markers.size() < 2 && maze::find_openings(maze).empty()) {
        open_frame(maze);
    }
    candidate.openings = maze::find_openings(maze).size();
    candidate.has_border = candidate.openings <= kMostOpenings && rim_is_mostly_wall(maze);
    candidate.corners = count_corners(maze);
    // In a maze of a few rooms a corridor may well run along three sides.
    const bool is_plainly_a_maze = candidate.openings == 2 && 4 * box.area() > picture.size().area();
    if (candidate.corners < kFewestCorners || (has_moat(maze) && !is_plainly_a_maze) ||
        (!candidate.has_border && wall_area > kMostWallWithoutBorder * box.area()) ||
        (candidate.openings != 2 && !floor_is_connected(maze))) {
        return std::nullopt;
    }
    return candidate;
}

/// Walls and floor are each other's negative, and both look like mazes. The true walls form the border; a
/// margin, taken for a wall, forms one too, but farther out.
bool is_likelier(const Candidate& one, const Candidate& other) {
    if (std::max(one.corners, other.corners) > 3 * std::min(one.corners, other.corners)) {
        return one.corners > other.corners;
    }
    if (one.has_border != other.has_border) {
        return one.has_border;
    }
    if (one.has_usual_border() != other.has_usual_border()) {
        return one.has_usual_border();
    }
    if (one.reading.floor == other.reading.floor && (one.openings == 2) != (other.openings == 2)) {
        return one.openings == 2;
    }
    return one.reading.box.area() < other.reading.box.area();
}

void keep_likelier(std::optional<Candidate>& best, std::optional<Candidate> candidate) {
    if (candidate && (!best || is_likelier(*candidate, *best))) {
        best = std::move(candidate);
    }
}

std::optional<Candidate> read_likeliest(const cv::Mat& picture, Tones& tones) {
    std::optional<Candidate> best;
    const auto try_extents_of = [&](const cv::Mat& walls) {
        for (const cv::Rect& box : find_maze_extents(walls)) {
            if (!best || !best->is_beyond_doubt()) {
                keep_likelier(best, read_in(picture, tones, box));
            }
        }
    };
    try_extents_of(tones.walls);
    if (!best) {  // Light ruling may have cut the walls into single blocks.
        cv::Mat joined;
        cv::morphologyEx(tones.walls, joined, cv::MORPH_CLOSE, cv::Mat::ones(5, 5, CV_8U));
        try_extents_of(joined);
    }
    return best;
}

MazeReading read_whole(const cv::Mat& picture) {
    std::vector<cv::Vec3b> floors = common_colours(picture);
    if (floors.size() == 2 && cv::norm(floors[0]) < cv::norm(floors[1])) {
        std::swap(floors[0], floors[1]);  // A light floor is the usual one, and may spare the second try.
    }
    std::optional<Candidate> best;
    for (const cv::Vec3b& floor : floors) {
        std::optional<Tones> tones = split_tones(picture, floor);
        std::optional<Candidate> candidate = tones ? read_likeliest(picture, *tones) : std::nullopt;
        keep_likelier(best, std::move(candidate));
        if (best && best->is_beyond_doubt()) {
            break;
        }
    }
    if (!best) {
        throw ReadingError("no maze found: it needs walls of one colour on a floor of another",
                           "in a cluttered picture, --region can place it");
    }
    return std::move(best->reading);
}

}  // namespace

MazeReading read_maze(const cv::Mat& picture, std::optional<Rect> region) {
    const cv::Rect part = checked_region(picture.size(), region);
    MazeReading reading = read_whole(picture(part));
    reading.placed.shift({part.x, part.y});
    reading.box += part.tl();
    return reading;
}

bool shows_corridors(const cv::Mat& picture) {
    const std::vector<cv::Vec3b> floors = common_colours(picture);
    const std::optional<Tones> tones = floors.empty() ? std::nullopt : split_tones(picture, floors.front());
    const std::optional<maze::PlacedMaze> placed = tones ? reduce_to_blocks(tones->walls) : std::nullopt;
    return placed && count_corners(placed->maze) >= kFewestCorners;
}

}  // namespace sichuan::vision
