#include "vision/mines/field_looks.h"

#include <fmt/format.h>

#include <algorithm>

#include "vision/mines/field_doubt.h"

namespace sichuan::vision {

FieldLooks survey(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid) {
    constexpr int kMostClutter = 12;
    if (std::max(grid.size().rows, grid.size().cols) > mines::kMaxFieldSide) {
        throw FieldDoubt(fmt::format("it is past the limit of {} cells a side", mines::kMaxFieldSide));
    }
    FieldLooks seen{grid.size(), {}, {}};
    seen.cells.reserve(grid.size().area());
    for (int index = 0, clutter = 0; index < grid.size().area(); ++index) {
        seen.cells.push_back(viewer.look(picture, grid, grid.size().cell(index)));
        clutter += seen.cells.back().symbol == kClutterSymbol ? 1 : 0;
        if (clutter > kMostClutter + index / 8) {
            throw NoField();
        }
    }
    return seen;
}

}  // namespace sichuan::vision
