#include "vision/mines/field_ends.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "base/quantile.h"
#include "vision/mines/field_doubt.h"
#include "vision/mines/grid_sides.h"

namespace sichuan::vision {
namespace {

/// How boldly lines cross a strip that runs along a side, in grey levels.
double crossing(const cv::Mat& strip, Cell outward) {
    cv::Mat profile;
    cv::reduce(strip, profile, outward.row == 0 ? 1 : 0, cv::REDUCE_AVG, CV_32F);
    return cv::norm(profile - cv::mean(profile), cv::NORM_INF);
}

/// Whether the strip beyond a side repeats the first part of the outermost cells, lines and all.
bool is_cut_off(const cv::Mat& picture, const RuledGrid& grid, Cell outward) {
    const cv::Point step(cvRound(outward.col * grid.lattice.pitch.x),
                         cvRound(outward.row * grid.lattice.pitch.y));
    const cv::Rect whole({}, picture.size());
    int repeats = 0;
    const std::vector<Cell> cells = side_cells(grid.size(), outward);
    for (const Cell cell : cells) {
        const cv::Rect beyond = (grid.lattice.box(cell) + step) & whole & (whole + step);
        if (!beyond.empty()) {
            const cv::Mat own = picture(beyond - step);
            const double values = 3.0 * beyond.area();
            repeats += cv::norm(picture(beyond), own, cv::NORM_L1) < kTwinLook * values &&
                               2 * crossing(picture(beyond), outward) + kTwinLook > crossing(own, outward)
                           ? 1
                           : 0;
        }
    }
    return 3 * repeats > std::ssize(cells);
}

/// Whether the place beyond a cell is parted from its neighbours as that cell is.
bool could_go_on(const cv::Mat& picture, const RuledGrid& grid, Cell cell, Cell outward) {
    const double ruling = ruling_along(picture, grid, cell, outward);
    return parting(picture, grid, cell, outward) < 1.5 * (ruling + kTwinLook) &&
           2 * ruling_along(picture, grid, cell + outward, outward) > ruling - kTwinLook;
}

/// A cell's brightness along a side of the grid, less its mean.
cv::Vec<float, FieldCellLook::kThumbSide> profile_along(const FieldCellLook& look, Cell outward) {
    constexpr int kThumbSide = FieldCellLook::kThumbSide;
    cv::Vec<float, kThumbSide> profile;
    for (int at = 0; at < kThumbSide * kThumbSide; ++at) {
        profile[outward.row == 0 ? at / kThumbSide : at % kThumbSide] +=
            look.thumb[at].dot({1, 1, 1}) / (3 * kThumbSide);
    }
    return profile - decltype(profile)::all(static_cast<float>(cv::mean(profile)[0]));
}

/// A frame is the same all along a side; a further row of cells has their rhythm.
bool shares_rhythm(const FieldCellLook& own, const FieldCellLook& beyond, Cell outward) {
    const auto profile = profile_along(own, outward);
    return cv::norm(profile) > kTwinLook && face_distance(own, beyond) < 3 * kTwinLook &&
           cv::norm(profile - profile_along(beyond, outward)) < 0.6 * cv::norm(profile);
}

/// Whether the colour changes all along a side, however faintly, and hardly does one cell further in.
bool has_faint_edge(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid, Cell outward) {
    const auto step = [&](Cell way, float share) {
        return quantile_of(side_cells(grid.size(), outward), share, [&](Cell cell) {
            return face_distance(viewer.look(picture, grid, cell), viewer.look(picture, grid, cell + way));
        });
    };
    return step(outward, 0) > kSameFace + 3 * step(Cell{} - outward, kMedian);
}

/// The cells of a side beyond which there may be more of their sort, unseen.
std::vector<int> blending_cells(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid,
                                const std::vector<FieldCellLook>& looks, const mines::Field& field,
                                Cell outward) {
    std::vector<int> blending;
    std::vector<FieldCellLook> maybe_cells;
    std::vector<FieldCellLook> beyond_closed;
    std::vector<FieldCellLook> beyond_zeros;
    for (const Cell cell : side_cells(grid.size(), outward)) {
        const FieldCellLook& own = looks[grid.size().index(cell)];
        const FieldCellLook beyond = viewer.look(picture, grid, cell + outward);
        const bool has_own_face = face_distance(own, beyond) < 3 * kTwinLook;
        if (beyond.symbol == kBlankSymbol && has_own_face && could_go_on(picture, grid, cell, outward)) {
            blending.push_back(grid.size().index(cell));
            maybe_cells.push_back(beyond);
        } else if (!mines::is_open(field[cell])) {
            beyond_closed.push_back(beyond);
        } else if (field[cell] == 0 && !has_own_face) {
            beyond_zeros.push_back(beyond);
        }
    }
    // No zero touches a closed cell, so what lies beyond both sorts is outside the field.
    const auto is_outside = [&](const FieldCellLook& look) {
        return is_plain(look) || has_twin(look, maybe_cells);
    };
    const auto has_their_face = [&](const FieldCellLook& look) {
        return std::ranges::any_of(
            maybe_cells, [&](const FieldCellLook& other) { return face_distance(look, other) < kTwinLook; });
    };
    const bool open_cells_blend =
        std::ranges::any_of(blending, [&](int index) { return mines::is_open(field[index]); });
    if (!open_cells_blend) {
        std::erase_if(beyond_closed, has_their_face);  // Those may be closed cells too.
    }
    const bool ends =
        std::ranges::any_of(beyond_closed, is_outside) || std::ranges::any_of(beyond_zeros, has_their_face);
    return ends ? std::vector<int>() : blending;
}

/// The cells of a side from which the numbers' ground runs on, past a line that could not be read, to a
/// number like the field's own.
std::vector<int> cells_leading_to_numbers(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid,
                                          const std::vector<FieldCellLook>& looks, Cell outward) {
    constexpr double kDeepest = 4;
    const double deepest = std::min(kDeepest, share_shown(picture, grid, outward));
    std::vector<int> leading;
    for (const Cell cell : side_cells(grid.size(), outward)) {
        const FieldCellLook& own = looks[grid.size().index(cell)];
        Cell at = cell;
        for (int depth = 1; depth <= deepest; ++depth) {
            at = at + outward;
            const FieldCellLook look = viewer.look(picture, grid, at);
            if (face_distance(own, look) > kTwinLook) {
                break;
            }
            if (depth > 1 && look.is_small_number() && has_twin(look, looks)) {
                leading.push_back(grid.size().index(cell));
                break;
            }
        }
    }
    return leading;
}

}  // namespace

void check_field_ends(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid,
                      const std::vector<FieldCellLook>& looks, const mines::Field& field) {
    constexpr double kLeastTelling = 0.3;
    for (const Cell outward : kSides) {
        const double shown = share_shown(picture, grid, outward);
        if (shown < kLeastShown) {
            if (shown > kLeastTelling && is_cut_off(picture, grid, outward)) {
                throw FieldDoubt("the picture's edge cuts through it");
            }
            continue;
        }
        std::vector<int> repeated;
        const std::vector<Cell> side = side_cells(grid.size(), outward);
        for (const Cell cell : side) {
            if (shares_rhythm(looks[grid.size().index(cell)], viewer.look(picture, grid, cell + outward),
                              outward)) {
                repeated.push_back(grid.size().index(cell));
            }
        }
        if (3 * repeated.size() > side.size()) {
            throw FieldDoubt("it seems to go on beyond the cells", grid.size(), repeated);
        }
        if (const std::vector<int> leading = cells_leading_to_numbers(viewer, picture, grid, looks, outward);
            leading.size() > 1) {
            throw FieldDoubt("more numbers lie beyond the cells", grid.size(), leading);
        }
        if (const std::vector<int> blending = blending_cells(viewer, picture, grid, looks, field, outward);
            blending.size() > 1 && !has_faint_edge(viewer, picture, grid, outward)) {
            throw UnseenEnd(grid.size(), blending);
        }
    }
}

}  // namespace sichuan::vision
