#include "vision/mines/captions.h"

#include <algorithm>

#include "base/quantile.h"
#include "vision/mines/grid_sides.h"

namespace sichuan::vision {
namespace {

/// Whether a cell bears a mark that is no symbol of the game's and that no other cell has.
bool is_stray(const FieldCellLook& look, const std::vector<FieldCellLook>& looks) {
    const auto is_twin = [&](const FieldCellLook& other) {
        return look_distance(look, other) < 2 * kTwinLook;
    };
    return look.symbol != kBlankSymbol && !look.is_small_number() &&
           std::ranges::count_if(looks, is_twin) == 1;
}

/// Whether the lines that part the field's cells are missing between those of one side.
bool is_unruled_side(const cv::Mat& picture, const RuledGrid& grid, Cell outward) {
    constexpr float kFaintest = 0.2F;
    constexpr int kInward = 3;  // A title may be two cells deep.
    const Cell along{std::abs(outward.col), std::abs(outward.row)};
    std::vector<Cell> side = side_cells(grid.size(), outward);
    side.pop_back();
    const auto line_at = [&](Cell cell) { return parting(picture, grid, cell, along); };
    const auto line_within = [&](Cell cell) {
        return line_at(cell - Cell{kInward * outward.row, kInward * outward.col});
    };
    return 2 * quantile_of(side, kMedian, line_at) + kTwinLook < quantile_of(side, kFaintest, line_within);
}

}  // namespace

std::optional<RuledGrid> without_caption(const cv::Mat& picture, const RuledGrid& grid,
                                         const std::vector<FieldCellLook>& looks) {
    constexpr int kFewestCells = 5;  // A side.
    if (std::min(grid.size().rows, grid.size().cols) < kFewestCells) {
        return std::nullopt;
    }
    const auto strays_among = [&](const std::vector<Cell>& cells) {
        return std::ranges::count_if(
            cells, [&](Cell cell) { return is_stray(looks[grid.size().index(cell)], looks); });
    };
    for (const Cell outward : kSides) {
        const std::vector<Cell> side = side_cells(grid.size(), outward);
        std::vector<Cell> next(side.size());
        std::ranges::transform(side, next.begin(), [&](Cell cell) { return cell - outward; });
        const auto is_number = [&](Cell cell) { return looks[grid.size().index(cell)].is_small_number(); };
        const auto strays = strays_among(side);
        const bool is_text = 2 * strays > std::ssize(side) && 4 * strays_among(next) < std::ssize(next);
        const bool is_bar = strays > 1 && is_unruled_side(picture, grid, outward);
        if ((is_text || is_bar) && std::ranges::none_of(side, is_number)) {
            return grid.part(
                {std::max(0, -outward.row), std::max(0, -outward.col)},
                {grid.size().rows - std::abs(outward.row), grid.size().cols - std::abs(outward.col)});
        }
    }
    return std::nullopt;
}

}  // namespace sichuan::vision
