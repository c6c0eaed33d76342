#include "vision/lattice/ruled_grid.h"

#include <algorithm>
#include <complex>
#include <numbers>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "base/boxes.h"
#include "vision/lattice/ruling.h"

namespace sichuan::vision {
namespace {

constexpr int kFewestCells = 4;
constexpr int kMostCells = 256;
/// A row or a column belongs to the grid if this share of the lines cross it.
constexpr double kLeastCrossed = 0.6;
constexpr double kMostPixels = 9e6;
constexpr std::array kEnds{Ruling::End::low, Ruling::End::high};

std::vector<StraightEdge> long_enough(const std::vector<StraightEdge>& edges, double pitch) {
    std::vector<StraightEdge> kept;
    std::ranges::copy_if(edges, std::back_inserter(kept),
                         [&](const StraightEdge& edge) { return 2 * edge.length() >= pitch; });
    return kept;
}

/// For each tile of one pitch, the Fourier coefficient of the edges around it at that pitch: its size says
/// how well they repeat, and its angle where. Rows follow `along_pitch`.
cv::Mat local_rhythm(const std::vector<StraightEdge>& edges, double pitch, double along_pitch,
                     cv::Size tiles) {
    constexpr int kSmoothedTiles = 5;
    cv::Mat sums = cv::Mat::zeros(tiles, CV_64FC2);
    for (const StraightEdge& edge : edges) {
        const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * edge.place / pitch);
        for (int row = static_cast<int>(edge.begin / along_pitch); row * along_pitch < edge.end; ++row) {
            const double length = std::min<double>(edge.end, (row + 1) * along_pitch) -
                                  std::max<double>(edge.begin, row * along_pitch);
            sums.at<cv::Vec2d>(row, static_cast<int>(edge.place / pitch)) +=
                cv::Vec2d(turn.real(), turn.imag()) * length;
        }
    }
    cv::boxFilter(sums, sums, -1, {kSmoothedTiles, kSmoothedTiles}, {-1, -1}, false, cv::BORDER_CONSTANT);
    return sums;
}

/// The line that starts the cell most like the tile.
double line_before(int tile, cv::Vec2d rhythm, double pitch) {
    return (tile + std::atan2(rhythm[1], rhythm[0]) / (2 * std::numbers::pi)) * pitch;
}

bool grow(Ruling& ruling, const Ruling& other) {
    bool grown = false;
    for (const Ruling::End end : kEnds) {
        const double beyond = ruling.centre(end == Ruling::End::low ? -1 : ruling.cell_count());
        if (ruling.cell_count() <= kMostCells && ruling.has_room(end) &&
            other.share_drawn_at(beyond) >= kLeastCrossed) {
            ruling.extend(end);
            grown = true;
        }
    }
    ruling.settle(other);
    return grown;
}

/// Keeps the longest run of cells that are crossed about as often as most, with lines between them. That
/// drops what was added on the word of the first few lines, and a panel whose rows happen to line up.
void trim(Ruling& ruling, const Ruling& other) {
    constexpr double kLeastOfUsual = 0.8;
    std::vector<double> shares(ruling.cell_count());
    for (int cell = 0; cell < ruling.cell_count(); ++cell) {
        shares[cell] = other.share_drawn_at(ruling.centre(cell));
    }
    std::vector<double> sorted = shares;
    std::ranges::sort(sorted);
    const double least = std::max(kLeastCrossed, kLeastOfUsual * sorted[sorted.size() / 2]);
    cv::Range longest(0, 0);
    for (int cell = 0, start = 0; cell < ruling.cell_count(); ++cell) {
        if (shares[cell] < least) {
            start = cell + 1;
        } else if (cell > start && !ruling.is_drawn_before(cell, other)) {
            start = cell;
        }
        longest = cell + 1 - start > longest.size() ? cv::Range(start, cell + 1) : longest;
    }
    ruling.keep(longest.start, longest.size());
}

/// Lines that slip by a cell on their way count one too many or too few, and fit on both sides of the slip.
bool has_slipped(const std::vector<double>& centres) {
    constexpr double kMostUneven = 1.12;
    std::vector<double> steps(centres.size());
    std::adjacent_difference(centres.begin(), centres.end(), steps.begin());
    const auto [shortest, longest] = std::ranges::minmax(std::span(steps).subspan(1));
    return longest > kMostUneven * shortest;
}

std::optional<RuledGrid> grid_from(Ruling columns, Ruling rows) {
    for (int round = 0; round < 2; ++round) {
        for (bool grown = true; grown;) {
            grown = grow(columns, rows);
            grown = grow(rows, columns) || grown;
        }
        for (const auto& [ruling, other] : {std::pair(&columns, &rows), std::pair(&rows, &columns)}) {
            trim(*ruling, *other);
            if (ruling->cell_count() < kFewestCells) {
                return std::nullopt;
            }
        }
    }
    columns.settle(rows);
    rows.settle(columns);
    columns.centre_in_gaps(rows);
    rows.centre_in_gaps(columns);
    RuledGrid grid{columns.centres(), rows.centres(), {}};
    const cv::Point2d across = fit_progression(grid.xs);
    const cv::Point2d down = fit_progression(grid.ys);
    grid.lattice = {{across.x, down.x}, {across.y, down.y}};
    return has_slipped(grid.xs) || has_slipped(grid.ys) ? std::nullopt : std::optional(grid);
}

void add_grids(const StraightEdges& all, cv::Size size, cv::Point2d pitch, std::vector<RuledGrid>& grids) {
    constexpr int kSeeds = 3;
    constexpr int kSeedSpacing = 3;
    const StraightEdges edges{long_enough(all.vertical, pitch.y), long_enough(all.horizontal, pitch.x)};
    const cv::Size tiles(static_cast<int>(size.width / pitch.x) + 1,
                         static_cast<int>(size.height / pitch.y) + 1);
    const cv::Mat across = local_rhythm(edges.vertical, pitch.x, pitch.y, tiles);
    const cv::Mat down = local_rhythm(edges.horizontal, pitch.y, pitch.x, {tiles.height, tiles.width}).t();
    cv::Mat_<double> strength(tiles);
    for (int tile = 0; tile < tiles.area(); ++tile) {
        strength(tile) = std::min(cv::norm(across.at<cv::Vec2d>(tile)), cv::norm(down.at<cv::Vec2d>(tile)));
    }
    for (int seed = 0; seed < kSeeds; ++seed) {
        cv::Point tile;
        double strongest = 0;
        cv::minMaxLoc(strength, nullptr, &strongest, nullptr, &tile);
        if (strongest == 0) {
            return;
        }
        const std::optional<RuledGrid> grid = grid_from(
            {edges.vertical, pitch.x, line_before(tile.x, across.at<cv::Vec2d>(tile), pitch.x), size.width},
            {edges.horizontal, pitch.y, line_before(tile.y, down.at<cv::Vec2d>(tile), pitch.y), size.height});
        cv::Rect used(tile, cv::Size(1, 1));
        if (grid) {
            const cv::Rect box = grid->box();
            used |= cv::Rect(
                cv::Rect2d(box.x / pitch.x, box.y / pitch.y, box.width / pitch.x, box.height / pitch.y));
            const auto is_same = [&](const RuledGrid& other) {
                return other.size() == grid->size() &&
                       cv::norm(other.lattice.origin - grid->lattice.origin) < pitch.x / 8;
            };
            if (std::ranges::none_of(grids, is_same)) {
                grids.push_back(*grid);
            }
        }
        strength(grown_within(used, kSeedSpacing, tiles)) = 0;
    }
}

double centre_of(const std::vector<double>& centres, int number, double pitch) {
    const int nearest = std::clamp(number, 0, static_cast<int>(centres.size()) - 1);
    return centres[nearest] + (number - nearest) * pitch;
}

RuledGrid scaled(RuledGrid grid, int factor) {
    const double offset = (factor - 1) / 2.0;
    for (std::vector<double>* centres : {&grid.xs, &grid.ys}) {
        for (double& centre : *centres) {
            centre *= factor;
        }
    }
    grid.lattice = {grid.lattice.origin * factor, grid.lattice.pitch * factor};
    return grid.shifted({offset, offset});
}

std::vector<StraightEdge> edges_within(const std::vector<StraightEdge>& edges, cv::Range places,
                                       cv::Range along) {
    std::vector<StraightEdge> kept;
    for (const StraightEdge& edge : edges) {
        const cv::Range part = along & cv::Range(edge.begin, edge.end);
        if (edge.place >= places.start && edge.place < places.end && !part.empty()) {
            kept.push_back({edge.place, part.start, part.end, edge.rising});
        }
    }
    return kept;
}

/// The likeliest pitch in each of some overlapping squares, unless it is among the main ones.
std::vector<cv::Point2d> lesser_pitches(const StraightEdges& edges, cv::Size picture) {
    constexpr int kSquaresAcross = 6;
    constexpr int kSmallestSquare = 150;
    constexpr double kSamePitch = 0.03;
    const int side = std::max(picture.width, picture.height) / kSquaresAcross;
    std::vector<cv::Point2d> pitches = likely_pitches(edges.vertical, edges.horizontal);
    const auto known = std::ssize(pitches);
    for (int top = 0; side >= kSmallestSquare && top + side / 2 < picture.height; top += side / 2) {
        for (int left = 0; left + side / 2 < picture.width; left += side / 2) {
            const cv::Range rows(top, top + side);
            const cv::Range cols(left, left + side);
            const std::vector<cv::Point2d> here = likely_pitches(edges_within(edges.vertical, cols, rows),
                                                                 edges_within(edges.horizontal, rows, cols));
            const auto is_same = [&](cv::Point2d other) {
                return cv::norm(other - here[0]) < kSamePitch * here[0].x;
            };
            if (!here.empty() && kFewestCells * here[0].x < side && std::ranges::none_of(pitches, is_same)) {
                pitches.push_back(here[0]);
            }
        }
    }
    return {pitches.begin() + known, pitches.end()};
}

}  // namespace

cv::Point2d RuledGrid::centre(Cell cell) const {
    return {centre_of(xs, cell.col, lattice.pitch.x), centre_of(ys, cell.row, lattice.pitch.y)};
}

RuledGrid RuledGrid::part(Cell first, GridSize part_size) const {
    RuledGrid grid{{}, {}, lattice.starting_at(first)};
    for (int col = 0; col < part_size.cols; ++col) {
        grid.xs.push_back(centre({0, first.col + col}).x);
    }
    for (int row = 0; row < part_size.rows; ++row) {
        grid.ys.push_back(centre({first.row + row, 0}).y);
    }
    return grid;
}

RuledGrid RuledGrid::shifted(cv::Point2d offset) const {
    RuledGrid grid = *this;
    grid.lattice.origin += offset;
    for (double& x : grid.xs) {
        x += offset.x;
    }
    for (double& y : grid.ys) {
        y += offset.y;
    }
    return grid;
}

RuledGrid RuledGrid::even(const Lattice& lattice, GridSize size) {
    return RuledGrid{{lattice.origin.x}, {lattice.origin.y}, lattice}.part({0, 0}, size);
}

RuledGridFinder::RuledGridFinder(const cv::Mat& picture)
    : shrink_(cvCeil(std::sqrt(static_cast<double>(picture.total()) / kMostPixels))) {
    cv::Mat grey;
    cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
    if (shrink_ > 1) {
        cv::resize(grey, grey, {}, 1.0 / shrink_, 1.0 / shrink_, cv::INTER_AREA);
    }
    size_ = grey.size();
    edges_ = {find_vertical_edges(grey), find_vertical_edges(grey.t())};
}

std::vector<RuledGrid> RuledGridFinder::main_grids() const {
    return grids_at(likely_pitches(edges_.vertical, edges_.horizontal));
}

std::vector<RuledGrid> RuledGridFinder::lesser_grids() const {
    return grids_at(lesser_pitches(edges_, size_));
}

std::vector<RuledGrid> RuledGridFinder::grids_at(const std::vector<cv::Point2d>& pitches) const {
    std::vector<RuledGrid> grids;
    for (const cv::Point2d pitch : pitches) {
        add_grids(edges_, size_, pitch, grids);
    }
    for (RuledGrid& grid : grids) {
        grid = scaled(grid, shrink_);
    }
    std::ranges::stable_sort(grids, {}, [](const RuledGrid& grid) { return -grid.size().area(); });
    return grids;
}

}  // namespace sichuan::vision
