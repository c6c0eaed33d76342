#include "vision/maze/blocks.h"

#include <algorithm>
#include <numeric>
#include <opencv2/imgproc.hpp>

#include "base/quantile.h"

namespace sichuan::vision {
namespace {

constexpr int kFewestLanes = 2;
/// Of a lane's crossing with another, this share must be of one tone.
constexpr double kLeastPurity = 0.8;
constexpr double kMostImpureBlocks = 0.02;
constexpr double kLeastLaneCover = 0.35;
// The share of a seam that is blocked.
constexpr double kWalledSeam = 2.0 / 3;
constexpr double kOpenSeam = 0.45;

/// Whether corridors fill the mask. Text and the parts of a window leave wide stretches of one tone.
bool is_dense(const cv::Mat& walls, int corridor) {
    constexpr int kSamples = 16;  // A side.
    constexpr double kMostPlain = 0.15;
    const int side = std::min({7 * corridor / 2, walls.rows, walls.cols});
    int plain = 0;
    for (int sample = 0; sample < kSamples * kSamples; ++sample) {
        const int count = cv::countNonZero(
            walls(cv::Rect((walls.cols - side) * (sample % kSamples) / (kSamples - 1),
                           (walls.rows - side) * (sample / kSamples) / (kSamples - 1), side, side)));
        plain += count == 0 || count == side * side ? 1 : 0;
    }
    return plain <= kMostPlain * kSamples * kSamples;
}

/// Whether the walls mostly run across and down. Those of a round or hexagonal maze run every way alike, and
/// may still leave lanes between them.
bool is_upright(const cv::Mat& walls, int corridor) {
    constexpr int kSamplesPerCorridor = 12;
    constexpr int kMostCorridors = 40;  // A side.
    constexpr double kLeastAgreement = 0.2;
    const cv::Size size(std::min(walls.cols, kMostCorridors * corridor),
                        std::min(walls.rows, kMostCorridors * corridor));
    const double scale = 1.0 * kSamplesPerCorridor / corridor;
    cv::Mat smooth;
    cv::resize(walls({cv::Point(walls.size() - size) / 2, size}), smooth, {}, scale, scale, cv::INTER_AREA);
    cv::GaussianBlur(smooth, smooth, {5, 5}, 0);
    cv::Mat_<short> across;
    cv::Mat_<short> down;
    cv::spatialGradient(smooth, across, down);
    double agreement = 0;  // The cosine of four times each edge's angle, weighted by its energy.
    double energy = 0;
    for (int at = 0; at < smooth.size().area(); ++at) {
        const double xx = across(at) * across(at);
        const double yy = down(at) * down(at);
        agreement += xx + yy - 8 * xx * yy / (xx + yy + 1);
        energy += xx + yy;
    }
    return agreement > kLeastAgreement * energy;
}

/// For each column, in how many rows the tone changes on entering it; or the same for rows.
std::vector<int> tone_changes(const cv::Mat& walls, bool columns) {
    const cv::Mat changes = columns ? walls.colRange(1, walls.cols) != walls.colRange(0, walls.cols - 1)
                                    : walls.rowRange(1, walls.rows) != walls.rowRange(0, walls.rows - 1);
    cv::Mat sums;
    cv::reduce(changes, sums, columns ? 0 : 1, cv::REDUCE_SUM, CV_32S);
    std::vector<int> counts{0};
    for (int at = 0; at < static_cast<int>(sums.total()); ++at) {
        counts.push_back(sums.at<int>(at) / 255);
    }
    return counts;
}

std::vector<cv::Range> find_lanes(const std::vector<int>& changes, int corridor) {
    std::vector<cv::Range> lanes;
    const int length = static_cast<int>(changes.size());
    for (int start = 0, at = 1; at <= length; ++at) {
        if (at == length || 5 * changes[at] >= 3 * corridor) {
            if (2 * (at - start) >= corridor) {
                lanes.emplace_back(start, at);
            }
            start = at;
        }
    }
    return lanes;
}

/// Seam, lane, seam, ... seam. A seam may be empty. A lane as wide as several is split, so that every step
/// from lane to lane is about as long.
std::vector<cv::Range> bands_of(const std::vector<cv::Range>& lanes, int length) {
    std::vector<int> pitches;
    for (std::size_t at = 1; at < lanes.size(); ++at) {
        pitches.push_back(lanes[at].start - lanes[at - 1].start);
    }
    const double pitch = quantile_of(pitches, kMedian);
    std::vector<cv::Range> bands;
    int end = 0;
    for (const cv::Range& lane : lanes) {
        const int parts = std::max(1, cvRound(lane.size() / pitch));
        for (int part = 0; part < parts; ++part) {
            const int start = lane.start + lane.size() * part / parts;
            bands.emplace_back(end, start);
            end = lane.start + lane.size() * (part + 1) / parts;
            bands.emplace_back(start, end);
        }
    }
    bands.emplace_back(end, length);
    return bands;
}

/// A maze's seams are no wider than its corridors. Text beside it cuts an axis into slivers with no lane.
bool has_narrow_seams(const std::vector<cv::Range>& bands, int corridor) {
    for (std::size_t seam = 0; seam < bands.size(); seam += 2) {
        if (bands[seam].size() > corridor + 1) {
            return false;
        }
    }
    return true;
}

int count_walls(const cv::Mat& walls, cv::Range rows, cv::Range cols) {
    int count = 0;
    for (int y = rows.start; y < rows.end; ++y) {
        const uchar* row = walls.ptr(y);
        count += static_cast<int>(std::count(row + cols.start, row + cols.end, uchar{255}));
    }
    return count;
}

/// The share of the lines across a seam that meet a wall.
double blocked_share(const cv::Mat& walls, cv::Range rows, cv::Range cols, bool crossed_along_rows) {
    if (rows.empty() || cols.empty()) {
        return 0;
    }
    const cv::Range lane = crossed_along_rows ? rows : cols;
    int met = 0;
    for (int line = lane.start; line < lane.end; ++line) {
        const cv::Range one(line, line + 1);
        met +=
            count_walls(walls, crossed_along_rows ? one : rows, crossed_along_rows ? cols : one) > 0 ? 1 : 0;
    }
    return static_cast<double>(met) / lane.size();
}

/// From the middle of the band before a seam to the middle of the one after it.
cv::Range span_around(const std::vector<cv::Range>& bands, int seam) {
    const cv::Range before = bands[std::max(seam - 1, 0)];
    const cv::Range after = bands[std::min<std::size_t>(seam + 1, bands.size() - 1)];
    return {(before.start + before.end) / 2, (after.start + after.end) / 2};
}

/// Whether a straight wall runs right across a stretch of a lane. One short wall makes no seam of its own.
bool is_barred(const cv::Mat1b& walls, cv::Range stretch, cv::Range lane, bool runs_along_rows) {
    for (int line = stretch.start; line < stretch.end; ++line) {
        int at = lane.start;
        while (at < lane.end && (runs_along_rows ? walls(at, line) : walls(line, at)) != 0) {
            ++at;
        }
        if (at == lane.end) {
            return true;
        }
    }
    return false;
}

/// False if too many blocks are of mixed tone.
bool fill_lanes(const cv::Mat& walls, const std::vector<cv::Range>& rows, const std::vector<cv::Range>& cols,
                maze::Maze& maze) {
    int impure = 0;
    double covered = 0;
    for (int row = 1; row < maze.size().rows; row += 2) {
        for (int col = 1; col < maze.size().cols; col += 2) {
            const int area = rows[row].size() * cols[col].size();
            const int wall_pixels = count_walls(walls, rows[row], cols[col]);
            maze.set_floor({row, col}, 2 * wall_pixels < area);
            impure += std::max(wall_pixels, area - wall_pixels) < kLeastPurity * area ? 1 : 0;
            covered += area;
        }
    }
    return impure <= kMostImpureBlocks * maze.size().area() / 4 &&
           covered >= kLeastLaneCover * static_cast<double>(walls.total());
}

/// False if too many seams are half open: the walls then keep to no grid.
bool fill_seams(const cv::Mat& walls, const std::vector<cv::Range>& rows, const std::vector<cv::Range>& cols,
                maze::Maze& maze) {
    const auto open_on = [&](Cell one, Cell other) {
        return (maze.is_floor(one) || !maze.size().contains(one)) &&
               (maze.is_floor(other) || !maze.size().contains(other));
    };
    std::vector<Cell> walled;
    std::size_t open = 0;
    int half_open = 0;
    for (int row = 0; row < maze.size().rows; ++row) {
        const bool in_lane = row % 2 == 1;
        for (int col = in_lane ? 0 : 1; col < maze.size().cols; col += 2) {
            if (!(in_lane ? open_on({row, col - 1}, {row, col + 1})
                          : open_on({row - 1, col}, {row + 1, col}))) {
                continue;
            }
            if (const double share = blocked_share(walls, rows[row], cols[col], in_lane);
                share > kWalledSeam ||
                (in_lane ? is_barred(walls, span_around(cols, col), rows[row], true)
                         : is_barred(walls, span_around(rows, row), cols[col], false))) {
                walled.push_back({row, col});
            } else {
                maze.set_floor({row, col});
                ++open;
                half_open += share > kOpenSeam ? 1 : 0;
            }
        }
    }
    // Lines that part nearly every block from the next are ruling, and no walls.
    constexpr std::size_t kRuledRatio = 10;
    const bool is_ruled = walled.size() > kRuledRatio * open;
    for (std::size_t at = 0; is_ruled && at < walled.size(); ++at) {
        maze.set_floor(walled[at]);
    }
    for (int row = 0; row < maze.size().rows; row += 2) {
        for (int col = 0; col < maze.size().cols; col += 2) {
            maze.set_floor({row, col}, open_on({row, col - 1}, {row, col + 1}) &&
                                           open_on({row - 1, col}, {row + 1, col}) &&
                                           (is_ruled || count_walls(walls, rows[row], cols[col]) == 0));
        }
    }
    return is_ruled || half_open <= kMostImpureBlocks * static_cast<double>(open);
}

std::vector<int> middles(const std::vector<cv::Range>& bands) {
    std::vector<int> places;
    places.reserve(bands.size());
    for (const cv::Range& band : bands) {
        places.push_back(std::max(0, (band.start + band.end - 1) / 2));
    }
    return places;
}

/// Every pixel is a block. Dither and noise look the same from afar, but unlike a maze they are full of
/// pixels that touch only at a corner.
std::optional<maze::PlacedMaze> pixel_blocks(const cv::Mat& walls) {
    constexpr double kMostCrossings = 0.005;
    double crossings = 0;
    for (int y = 1; y < walls.rows; ++y) {
        const uchar* above = walls.ptr(y - 1);
        const uchar* row = walls.ptr(y);
        int count = 0;
        for (int x = 1; x < walls.cols; ++x) {
            count += (row[x] ^ row[x - 1]) & (row[x] ^ above[x]) & (above[x] ^ above[x - 1]) & 1;
        }
        crossings += count;
    }
    if (crossings > kMostCrossings * static_cast<double>(walls.total())) {
        return std::nullopt;
    }
    maze::PlacedMaze placed{
        maze::Maze({walls.rows, walls.cols}), std::vector<int>(walls.cols), std::vector<int>(walls.rows), {}};
    std::iota(placed.xs.begin(), placed.xs.end(), 0);
    std::iota(placed.ys.begin(), placed.ys.end(), 0);
    cv::Mat floor(walls.size(), CV_8U, placed.maze.data());
    cv::bitwise_not(walls, floor);
    cv::bitwise_and(floor, 1, floor);
    return placed;
}

}  // namespace

int corridor_width(const cv::Mat& walls) {
    constexpr int kSampledLines = 100;
    std::vector<int> runs(std::max(walls.rows, walls.cols) + 1);
    for (const bool across : {true, false}) {
        const int lines = across ? walls.rows : walls.cols;
        for (int line = 0; line < lines; line += (lines / kSampledLines) | 1) {
            int length = 0;
            for (int at = 0; at < (across ? walls.cols : walls.rows); ++at) {
                const bool is_wall = (across ? walls.at<uchar>(line, at) : walls.at<uchar>(at, line)) != 0;
                runs[length] += is_wall ? 1 : 0;
                length = is_wall ? 0 : length + 1;
            }
        }
    }
    runs[0] = 0;
    // Wider runs may be the commonest in an open maze, so take the first length that is common enough.
    const int commonest = *std::ranges::max_element(runs);
    return static_cast<int>(std::ranges::find_if(runs, [&](int count) { return 3 * count >= commonest; }) -
                            runs.begin());
}

std::optional<maze::PlacedMaze> reduce_to_blocks(const cv::Mat& walls) {
    const int corridor = std::min(walls.rows, walls.cols) > 2 ? corridor_width(walls) : 0;
    if (corridor == 0 || !is_dense(walls, corridor)) {
        return std::nullopt;
    }
    if (corridor == 1) {
        return pixel_blocks(walls);
    }
    const std::vector<cv::Range> row_lanes = find_lanes(tone_changes(walls, false), corridor);
    const std::vector<cv::Range> col_lanes = find_lanes(tone_changes(walls, true), corridor);
    if (std::min(row_lanes.size(), col_lanes.size()) < kFewestLanes) {
        return std::nullopt;
    }
    const std::vector<cv::Range> rows = bands_of(row_lanes, walls.rows);
    const std::vector<cv::Range> cols = bands_of(col_lanes, walls.cols);
    maze::PlacedMaze placed{maze::Maze({static_cast<int>(rows.size()), static_cast<int>(cols.size())}),
                            middles(cols),
                            middles(rows),
                            {}};
    if (!has_narrow_seams(rows, corridor) || !has_narrow_seams(cols, corridor) ||
        !fill_lanes(walls, rows, cols, placed.maze) || !fill_seams(walls, rows, cols, placed.maze) ||
        !is_upright(walls, corridor)) {
        return std::nullopt;
    }
    return placed;
}

}  // namespace sichuan::vision
