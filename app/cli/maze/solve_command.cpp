#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/operand.h"
#include "app/options/option_values.h"
#include "base/errors.h"
#include "solver/maze/maze_text.h"
#include "solver/maze/route.h"
#include "vision/image/image_file.h"
#include "vision/maze/drawing.h"
#include "vision/maze/maze_route.h"

namespace sichuan::cli {
namespace {

using vision::MazeRoute;

std::optional<Point> end_option(const CommandLine& line, const std::string& name, cv::Size size) {
    const std::optional<Point> point = point_option(line, name);
    if (point && !cv::Rect({}, size).contains({point->x, point->y})) {
        throw InputError(fmt::format("--{} is outside the {}x{} maze", name, size.width, size.height));
    }
    return point;
}

MazeRoute solve_picture(const CommandLine& line, std::string_view bytes) {
    const bool needs_whole = line.has("region") || line.has("overlay");
    if (const auto overview = needs_whole ? std::nullopt : vision::scan_overview(bytes)) {
        return vision::find_maze_route(*overview, end_option(line, "from", overview->whole),
                                       end_option(line, "to", overview->whole));
    }
    const cv::Mat picture = vision::decode_picture(bytes, line.operand());
    MazeRoute route = vision::find_maze_route(
        picture, {rect_option(line, "region"), end_option(line, "from", picture.size()),
                  end_option(line, "to", picture.size())});
    if (const std::optional<std::string> overlay = line.text("overlay")) {
        vision::save_picture(*overlay, vision::draw_route(picture, route.corners, route.corridor));
    }
    return route;
}

maze::Ends ends_in_text(const CommandLine& line, const maze::TextMaze& text) {
    const maze::PlacedMaze& placed = text.placed;
    const auto given = [&](const std::string& name) {
        const cv::Size size(static_cast<int>(text.rows[0].size()), static_cast<int>(text.rows.size()));
        const std::optional<Point> point = end_option(line, name, size);
        const std::optional<Cell> block = point ? placed.floor_near(*point, 0) : std::nullopt;
        if (point && !block) {
            throw InputError(fmt::format("--{} {},{} is in a wall", name, point->x, point->y));
        }
        return block;
    };
    const std::optional<maze::Ends> ends =
        choose_ends(placed.maze, placed.markers, given("from"), given("to"));
    if (!ends) {
        throw InputError(fmt::format(
            "cannot tell the start and the goal (markers: {}, openings: {}); give --from X,Y and --to X,Y",
            placed.markers.size(), find_openings(placed.maze).size()));
    }
    const bool starts_at_goal =
        !line.has("from") && !line.has("to") && placed.markers == std::vector{ends->from} &&
        std::ranges::none_of(
            text.rows, [](const std::string& row) { return row.find_first_of("Ss") != std::string::npos; });
    return starts_at_goal ? maze::Ends{ends->to, ends->from} : *ends;
}

MazeRoute solve_text(const CommandLine& line, const maze::TextMaze& text) {
    const maze::PlacedMaze& placed = text.placed;
    const maze::Ends ends = ends_in_text(line, text);
    const int scale = vision::comfortable_scale(placed.maze.size());
    MazeRoute route{placed.point_of(ends.from), placed.point_of(ends.to), {}};
    std::vector<Point> drawn;
    for (const Cell block : shortest_route(placed.maze, ends.from, ends.to)) {
        route.corners.push_back(placed.point_of(block));
        drawn.push_back({block.col * scale + scale / 2, block.row * scale + scale / 2});
    }
    if (const std::optional<std::string> overlay = line.text("overlay")) {
        vision::save_picture(*overlay,
                             vision::draw_route(vision::draw_maze(placed.maze, scale), drawn, scale));
    }
    return route;
}

/// Written by hand, since a route may have a million corners.
std::string points_text(const std::vector<Point>& points) {
    std::string text;
    std::array<char, 16> digits{};
    const auto append = [&](char before, int number) {
        text += before;
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    };
    for (const Point point : points) {
        text += text.empty() ? "" : ",";
        append('[', point.x);
        append(',', point.y);
        text += ']';
    }
    return text;
}

/// `rows` is the maze's text, or empty for a picture.
void print_route(std::vector<std::string> rows, const std::vector<Point>& corners) {
    for (std::size_t at = 1; at < corners.size() && !rows.empty(); ++at) {
        const Point from = corners[at - 1];
        const Point to = corners[at];
        for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
            std::replace_if(
                &rows[y][std::min(from.x, to.x)], &rows[y][std::max(from.x, to.x)] + 1,
                [](char letter) { return letter < 'A'; }, 'o');
        }
    }
    for (const std::string& row : rows) {
        std::cout << row << '\n';
    }
    std::cout << "A shortest route, as the [x,y] of its start, turns and goal:\n"
              << points_text(corners) << '\n';
}

}  // namespace

ExitCode run_maze_solve(const Arguments& arguments) {
    CommandLine line({"sichuan maze solve IMAGE|TXT|- [options]",
                      "Finds a shortest route between a maze's two markers, or its two openings.",
                      "sichuan maze solve maze.png --overlay route.png"});
    line.operand("IMAGE|TXT")
        .option("region", "X,Y,W,H", "look only in this rectangle of pixels")
        .option("from", "X,Y", "start here: a pixel, or a text's column and row from 0")
        .option("to", "X,Y", "end here")
        .option("overlay", "PNG", "draw the route on the maze")
        .flag("json", "print one JSON object");
    if (!line.parse(arguments)) {
        return ExitCode::done;
    }
    const std::string bytes = read_operand(line.operand());
    MazeRoute route;
    maze::TextMaze text;
    if (is_meant_as_picture(line.operand(), bytes)) {
        route = solve_picture(line, bytes);
    } else {
        text = maze::parse_maze(bytes);
        print_notes(text.notes);
        route = solve_text(line, text);
    }
    const bool is_solved = !route.corners.empty();
    if (line.has("json")) {
        std::cout << R"({"status":")" << (is_solved ? "solved" : "unsolvable") << R"(","path":[)"
                  << points_text(route.corners) << "]}\n";
    } else if (is_solved) {
        print_route(std::move(text.rows), route.corners);
    } else {
        std::cout << "No route leads from " << points_text({route.from}) << " to " << points_text({route.to})
                  << ".\n";
    }
    return is_solved ? ExitCode::done : ExitCode::unsolved;
}

}  // namespace sichuan::cli
