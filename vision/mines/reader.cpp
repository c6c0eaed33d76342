#include "vision/mines/reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/quantile.h"
#include "vision/lattice/region.h"
#include "vision/mines/field_doubt.h"
#include "vision/mines/field_search.h"
#include "vision/mines/grid_sides.h"
#include "vision/mines/interpret.h"
#include "vision/mines/pointer.h"
#include "vision/mines/typed/typed_field.h"

namespace sichuan::vision {
namespace {

constexpr int kSmallestCell = 8;

/// Whether nearly all cells lie on one ground.
bool may_be_typed(const FieldLooks& seen) {
    constexpr float kNearlyAll = 0.97F;
    const FieldCellLook& middle = seen.cells[seen.cells.size() / 2];
    return quantile_of(seen.cells, kNearlyAll,
                       [&](const FieldCellLook& look) { return face_distance(look, middle); }) < kTwinLook;
}

bool has_ruled_rows(const cv::Mat& picture, const RuledGrid& grid) {
    return quantile_of(side_cells(grid.size(), {-1, 0}), kMedian, [&](Cell cell) {
               return parting(picture, grid, cell, {1, 0});
           }) > kTwinLook;
}

/// Reads by the looks of the cells, which `read_drawn` does, or as typed characters. The latter tell a full
/// stop from a space better, but lines are the better guide to a field's size.
template <class Read>
FieldReading read_drawn_or_typed(const cv::Mat& picture, std::optional<GridSize> filled_by, Read read_drawn) {
    CellViewer viewer;
    FieldReading drawn;
    try {
        drawn = read_drawn(viewer);
    } catch (const ReadingError&) {
        if (std::optional<FieldReading> typed = read_typed_field(picture, filled_by)) {
            return *typed;
        }
        throw;
    }
    if (drawn.field.covered_count() == drawn.field.area() ||
        !may_be_typed(survey(viewer, picture, drawn.grid))) {
        return drawn;
    }
    try {
        const std::optional<FieldReading> typed = read_typed_field(picture, filled_by);
        return typed && (typed->field.size() == drawn.field.size() || !has_ruled_rows(picture, drawn.grid))
                   ? *typed
                   : drawn;
    } catch (const FieldDoubt&) {
        return drawn;
    }
}

FieldReading read_given(const cv::Mat& picture, GridSize size) {
    const RuledGrid grid = RuledGrid::even(Lattice::dividing({0, 0, picture.cols, picture.rows}, size), size);
    if (std::min(grid.lattice.pitch.x, grid.lattice.pitch.y) < kSmallestCell) {
        throw InputError(fmt::format("--region and --grid give cells of under {} pixels", kSmallestCell));
    }
    return read_drawn_or_typed(picture, size, [&](CellViewer& viewer) {
        return FieldReading{interpret_cells(without_pointer(survey(viewer, picture, grid))), grid};
    });
}

FieldReading read_found(const cv::Mat& picture, std::optional<GridSize> size) {
    FieldReading reading = read_drawn_or_typed(
        picture, {}, [&](CellViewer& viewer) { return find_drawn_field(viewer, picture, size); });
    if (size && reading.field.size() != *size) {
        throw ReadingError(fmt::format("the field found is {}x{}, not as --grid says; add --region",
                                       reading.field.size().cols, reading.field.size().rows));
    }
    return reading;
}

}  // namespace

FieldReading read_field(const cv::Mat& picture, const LookHints& hints) {
    const cv::Rect region = checked_region(picture.size(), hints.region);
    FieldReading reading = hints.region && hints.grid ? read_given(picture(region), *hints.grid)
                                                      : read_found(picture(region), hints.grid);
    reading.grid = reading.grid.shifted(region.tl());
    return reading;
}

}  // namespace sichuan::vision
