#include "vision/mines/field_looks.h"

#include <fmt/format.h>

#include <algorithm>

#include "vision/mines/field_doubt.h"
#include "vision/mines/grid_sides.h"

namespace sichuan::vision {

FieldLooks survey(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid) {
    constexpr int kMostClutter = 12;
    if (std::max(grid.size().rows, grid.size().cols) > mines::kMaxFieldSide) {
        throw FieldDoubt(fmt::format("it is past the limit of {} cells a side", mines::kMaxFieldSide));
    }
    FieldLooks seen{grid.size(), {}, {}};
    seen.cells.reserve(grid.size().area());
    int clutter = 0;
    for (int row = 0; row < grid.size().rows; ++row) {
        const RuledGrid line = grid.part({row, 0}, {1, grid.size().cols});
        for (const FieldCellLook& look : viewer.look(picture, line, side_cells(line.size(), {-1, 0}))) {
            clutter += look.symbol == kClutterSymbol ? 1 : 0;
            if (clutter > kMostClutter + std::ssize(seen.cells) / 8) {
                throw NoField();
            }
            seen.cells.push_back(look);
        }
    }
    return seen;
}

}  // namespace sichuan::vision
