#include "vision/mines/field_search.h"

#include <algorithm>

#include "base/quantile.h"
#include "vision/lattice/twin_search.h"
#include "vision/mines/captions.h"
#include "vision/mines/field_doubt.h"
#include "vision/mines/field_ends.h"
#include "vision/mines/grid_sides.h"
#include "vision/mines/interpret.h"
#include "vision/mines/number_grids.h"
#include "vision/mines/pointer.h"
#include "vision/mines/widening.h"

namespace sichuan::vision {
namespace {

constexpr std::size_t kMostGridsTried = 6;
constexpr int kFewestNumbers = 4;

/// The edges of a few closed cells may put a grid well aside, where no lines part its numbers.
std::optional<RuledGrid> centred_on_numbers(const cv::Mat& picture, const RuledGrid& grid,
                                            const FieldLooks& seen) {
    constexpr double kWellAside = 0.14;
    std::vector<int> numbers;
    for (int index = 0; index < seen.size.area(); ++index) {
        if (seen.cells[index].is_small_number()) {
            numbers.push_back(index);
        }
    }
    const auto usual = [&](auto measure) { return quantile_of(numbers, kMedian, measure); };
    const cv::Point2d aside(usual([&](int index) { return seen.cells[index].mark_offset.x; }),
                            usual([&](int index) { return seen.cells[index].mark_offset.y; }));
    const RuledGrid moved = grid.shifted({aside.x * grid.lattice.pitch.x, aside.y * grid.lattice.pitch.y});
    const auto ruling = [&](int index) {
        const Cell cell = seen.size.cell(index);
        return std::min({parting(picture, grid, cell, {0, -1}), parting(picture, grid, cell, {0, 1}),
                         parting(picture, grid, cell, {-1, 0}), parting(picture, grid, cell, {1, 0})});
    };
    return std::ssize(numbers) >= kFewestNumbers && cv::norm(aside) > kWellAside && usual(ruling) < kTwinLook
               ? std::optional(moved)
               : std::nullopt;
}

/// Reads a grid, widened for as long as the cells around it are the field's too. `grid` becomes
/// what was read, also if that is in doubt.
FieldReading read_whole(CellViewer& viewer, const cv::Mat& picture, RuledGrid& grid) {
    FieldLooks seen = survey(viewer, picture, grid);
    if (std::optional<RuledGrid> centred = centred_on_numbers(picture, grid, seen)) {
        grid = std::move(*centred);
        seen = survey(viewer, picture, grid);
    }
    const auto repeat = [&](const auto& change) {
        while (std::optional<RuledGrid> changed = change()) {
            grid = std::move(*changed);
            seen = survey(viewer, picture, grid);
        }
    };
    const auto trim = [&] { return without_caption(picture, grid, seen.cells); };
    repeat(trim);
    repeat([&] { return widened(viewer, picture, grid, seen.cells); });
    repeat(trim);
    mines::Field field = interpret_cells(without_pointer(seen));
    check_field_ends(viewer, picture, grid, seen.cells, field);
    return {std::move(field), grid};
}

bool have_one_pitch(const RuledGrid& one, const RuledGrid& other) {
    return cv::norm(one.lattice.pitch - other.lattice.pitch) < other.lattice.pitch.y / 20;
}

/// Whether `grid` has the cells of `other`, but stretched along one axis.
bool is_stretched(const RuledGrid& grid, const RuledGrid& other) {
    const cv::Point2d pitch = grid.lattice.pitch;
    const cv::Point2d apart = pitch - other.lattice.pitch;
    return std::min(std::abs(apart.x), std::abs(apart.y)) < pitch.y / 20 &&
           std::abs(pitch.x - pitch.y) > std::abs(other.lattice.pitch.x - other.lattice.pitch.y);
}

bool is_part_of(const RuledGrid& part, const RuledGrid& whole) {
    return 2 * part.size().area() < whole.size().area() &&
           2 * (part.box() & whole.box()).area() > part.box().area();
}

/// Numbers that fit together prove a field. A grid of blanks, with a number or two at most, proves nothing,
/// so it counts only if no other grid shows numbers and no larger one is in doubt.
class FieldSearch {
public:
    FieldSearch(CellViewer& viewer, const cv::Mat& picture) : viewer_(viewer), picture_(picture) {}

    /// True once a field is proved.
    bool try_grid(const RuledGrid& grid) {
        constexpr int kFewestUntouchedCells = 36;
        RuledGrid whole = grid;
        try {
            FieldReading reading = read_whole(viewer_, picture_, whole);
            if (is_second_look(reading.grid)) {
                return false;
            }
            const bool is_proved = reading.field.area() - reading.field.covered_count() >= kFewestNumbers;
            if (is_proved || (!found_ && doubt_.empty() && reading.field.area() >= kFewestUntouchedCells)) {
                found_ = std::move(reading);
            }
            return is_proved;
        } catch (const NoField&) {
            return false;
        } catch (const FieldDoubt& doubt) {
            const int numbers = count_twos_and_threes(whole);
            if (doubt_.empty() || says_more(grid, numbers)) {
                doubt_ = doubt.about(whole);
                numbers_in_doubt_ = numbers;
            }
            doubted_.push_back(grid);
            if (found_ && !(found_->grid.box() & grid.box()).empty() && count_twos_and_threes(grid) > 1) {
                found_.reset();
            }
            return false;
        }
    }

    [[nodiscard]] FieldReading result() const {
        if (!found_) {
            throw ReadingError(
                doubt_.empty() ? "no Minesweeper field found; --region with --grid can place it" : doubt_);
        }
        return *found_;
    }

private:
    /// A grid in doubt has less to say if it is only a part of this one, or shows far fewer numbers at
    /// another pitch.
    [[nodiscard]] bool says_more(const RuledGrid& grid, int numbers) const {
        return have_one_pitch(doubted_.front(), grid) ? is_part_of(doubted_.front(), grid)
                                                      : numbers > 2 * numbers_in_doubt_ + 1;
    }

    [[nodiscard]] int count_twos_and_threes(const RuledGrid& grid) const {
        constexpr int kMostCounted = 2500;  // Cells.
        int count = 0;
        for (int index = 0; index < std::min(grid.size().area(), kMostCounted); ++index) {
            const FieldCellLook look = viewer_.look(picture_, grid, grid.size().cell(index));
            count += look.is_small_number() && look.symbol != 1 ? 1 : 0;  // A line may pass for a 1.
        }
        return count;
    }

    /// Cells that have been judged once read no better from a little aside, stretched, or in part.
    [[nodiscard]] bool is_second_look(const RuledGrid& grid) const {
        const auto covers = [&](const RuledGrid& other) {
            return other.size().area() >= grid.size().area() &&
                   2 * (other.box() & grid.box()).area() > grid.box().area();
        };
        return (found_ && covers(found_->grid)) || std::ranges::any_of(doubted_, [&](const RuledGrid& other) {
                   return covers(other) && (have_one_pitch(other, grid) || is_stretched(grid, other));
               });
    }

    CellViewer& viewer_;
    const cv::Mat& picture_;
    std::optional<FieldReading> found_;
    std::vector<RuledGrid> doubted_;
    std::string doubt_;
    int numbers_in_doubt_ = 0;
};

}  // namespace

FieldReading find_drawn_field(CellViewer& viewer, const cv::Mat& picture, std::optional<GridSize> size) {
    FieldSearch search(viewer, picture);
    const auto any_proves = [&](std::vector<RuledGrid> grids) {
        grids.resize(std::min(grids.size(), kMostGridsTried));
        std::stable_partition(grids.begin(), grids.end(),
                              [&](const RuledGrid& grid) { return grid.size() == size; });
        return std::ranges::any_of(grids, [&](const RuledGrid& grid) { return search.try_grid(grid); });
    };
    const double shrink = TwinSearch::usual_shrink(picture.size());
    const double finer = TwinSearch::finer_shrink(picture.size(), shrink);
    const RuledGridFinder lines(picture);
    // The last two are for a small field on a busy desktop.
    if (!any_proves(lines.main_grids()) && !any_proves(find_number_grids(viewer, picture, shrink)) &&
        !any_proves(lines.lesser_grids()) && finer > 0) {
        any_proves(find_number_grids(viewer, picture, finer));
    }
    return search.result();
}

}  // namespace sichuan::vision
