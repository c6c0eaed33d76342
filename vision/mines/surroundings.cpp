#include "vision/mines/surroundings.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "base/quantile.h"
#include "vision/mines/field_doubt.h"
#include "vision/mines/grid_sides.h"

namespace sichuan::vision {
namespace {

constexpr float kSameFace = 2;  // Grey levels. A face is a mean of many samples, so it has little noise.
constexpr double kLeastShown = 0.8;

/// How much of the row or column beyond a side is in the picture.
double share_shown(const cv::Mat& picture, const RuledGrid& grid, Cell outward) {
    const cv::Rect box = grid.box();
    if (outward.row == 0) {
        return (outward.col < 0 ? box.x : picture.cols - box.br().x) / grid.lattice.pitch.x;
    }
    return (outward.row < 0 ? box.y : picture.rows - box.br().y) / grid.lattice.pitch.y;
}

/// How far a cell is from being of one colour.
float relief(const FieldCellLook& look) {
    FieldCellLook plain = look;
    plain.thumb.fill(look.face);
    return look_distance(look, plain);
}

bool is_plain(const FieldCellLook& look) {
    return relief(look) < kTwinLook;
}

/// Whether two marks are of one size, on one colour.
bool are_set_alike(const FieldCellLook& one, const FieldCellLook& other) {
    constexpr float kSameHeight = 0.07F;
    return face_distance(one, other) < 3 * kTwinLook &&
           std::abs(one.mark_height - other.mark_height) < kSameHeight;
}

bool has_twin(const FieldCellLook& look, const std::vector<FieldCellLook>& looks) {
    const float tolerance = std::clamp(0.45F * relief(look), kTwinLook, 3 * kTwinLook);
    return std::ranges::any_of(looks, [&](const FieldCellLook& other) {
        return look.symbol == other.symbol && look_distance(look, other) < tolerance;
    });
}

/// Some skins merge the closed cells into one plain shape. Whether the place beyond a cell is a part of it:
/// of the colour of unruled blank cells and of no number's, which ends inside the picture at the edge of a
/// cell.
bool is_merged_cell(const cv::Mat& picture, const RuledGrid& grid, const std::vector<FieldCellLook>& looks,
                    Cell cell, Cell outward) {
    constexpr double kNearEdge = 0.3;  // In pitches from a cell's middle.
    const auto colour_at = [&](Cell at, double further) {
        const cv::Point2d pitch = grid.lattice.pitch;
        const cv::Point point =
            grid.centre(at) + further * cv::Point2d(outward.col * pitch.x, outward.row * pitch.y);
        return cv::Rect({}, picture.size()).contains(point)
                   ? std::optional(cv::Vec3f(picture.at<cv::Vec3b>(point)))
                   : std::nullopt;
    };
    const std::optional<cv::Vec3f> colour = colour_at(cell + outward, 0);
    const auto is_of_shape = [&](const std::optional<cv::Vec3f>& other) {
        return colour && other && cv::norm(*colour - *other) < 2 * kTwinLook;
    };
    bool has_blank = false;
    for (int index = 0; index < grid.size().area(); ++index) {
        const FieldCellLook& look = looks[index];
        if (is_of_shape(look.face) && is_digit(look.symbol)) {
            return false;
        }
        const auto is_unruled = [&](Cell side) {
            return parting(picture, grid, grid.size().cell(index), side) < kTwinLook;
        };
        has_blank = has_blank || (is_of_shape(look.face) && look.symbol == kBlankSymbol &&
                                  std::ranges::any_of(kSides, is_unruled));
    }
    Cell last = cell + outward;
    while (is_of_shape(colour_at(last, 0.5)) && is_of_shape(colour_at(last, 1))) {
        last = last + outward;
    }
    const std::optional<cv::Vec3f> past = colour_at(last, 1 - kNearEdge);
    const Cell along{outward.col, outward.row};
    return has_blank && is_of_shape(colour_at(cell + outward, -kNearEdge)) &&
           is_of_shape(colour_at(last, kNearEdge)) && past && !is_of_shape(past) &&
           parting(picture, grid, cell + outward, along) < kTwinLook;
}

/// A frame's line passes for a 1, but looks the same half a cell further along.
bool is_frame_line(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid, Cell cell,
                   Cell outward) {
    const cv::Point2d along(outward.row * grid.lattice.pitch.x, outward.col * grid.lattice.pitch.y);
    const FieldCellLook look = viewer.look(picture, grid, cell);
    return look_distance(look, viewer.look(picture, grid.shifted(along / 2), cell)) < relief(look) / 2;
}

bool goes_on(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid,
             const std::vector<FieldCellLook>& looks, Cell outward) {
    const bool is_untouched =
        std::ranges::all_of(looks, [](const FieldCellLook& look) { return is_mute(look.symbol); });
    int evidence = 0;
    for (const Cell cell : side_cells(grid.size(), outward)) {
        const FieldCellLook look = viewer.look(picture, grid, cell + outward);
        if ((!is_mute(look.symbol) || !is_plain(look)) && has_twin(look, looks)) {
            evidence += is_mute(look.symbol) ? 2 : 3;
        } else if (look.is_small_number() && !is_frame_line(viewer, picture, grid, cell + outward, outward)) {
            const auto is_set_alike = [&](const FieldCellLook& other) {
                return other.is_small_number() && are_set_alike(look, other);
            };
            evidence += is_untouched ? 1 : std::ranges::any_of(looks, is_set_alike) ? 2 : 0;
        } else if (!is_untouched && is_merged_cell(picture, grid, looks, cell, outward)) {
            ++evidence;
        }
    }
    return evidence >= 3;
}

/// Some skins draw the open cells as one plain panel. Whether it goes on beyond a side for a whole cell, and
/// is just as wide there as the grid.
bool panel_goes_on(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid,
                   const std::vector<FieldCellLook>& looks, Cell outward) {
    const auto digit =
        std::ranges::find_if(looks, [](const FieldCellLook& look) { return look.is_clearly(1); });
    if (digit == looks.end()) {
        return false;
    }
    const auto is_on_panel = [&](const RuledGrid& cells, Cell cell) {
        return face_distance(viewer.look(picture, cells, cell), *digit) < kSameFace;
    };
    const cv::Point2d pitch = grid.lattice.pitch;
    const RuledGrid farther = grid.shifted(cv::Point2d(outward.col * pitch.x, outward.row * pitch.y) / 3);
    const auto goes_on_from = [&](Cell cell) {
        const Cell next = cell + outward;
        const bool is_open = is_digit(looks[grid.size().index(cell)].symbol) ||
                             (is_on_panel(grid, cell) && parting(picture, grid, cell, outward) < kTwinLook);
        return is_open && is_on_panel(grid, next) && is_on_panel(farther, next) &&
               viewer.look(picture, grid, next).mark_height == 0;
    };
    const std::vector<Cell> side = side_cells(grid.size(), outward);
    const Cell along{std::abs(outward.col), std::abs(outward.row)};
    return std::ranges::all_of(side, goes_on_from) && !is_on_panel(grid, side.front() + outward - along) &&
           !is_on_panel(grid, side.back() + outward + along);
}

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
    const Cell along{outward.col, outward.row};
    const auto ruling_at = [&](Cell at) {
        return std::min(parting(picture, grid, at, along), parting(picture, grid, at, Cell{} - along));
    };
    const double ruling = ruling_at(cell);
    return parting(picture, grid, cell, outward) < 1.5 * (ruling + kTwinLook) &&
           2 * ruling_at(cell + outward) > ruling - kTwinLook;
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
    const bool ends =
        std::ranges::any_of(beyond_closed, is_outside) || std::ranges::any_of(beyond_zeros, has_their_face);
    return ends ? std::vector<int>() : blending;
}

}  // namespace

std::optional<RuledGrid> widened(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid,
                                 const std::vector<FieldCellLook>& looks) {
    Cell first;
    GridSize size = grid.size();
    for (const Cell outward : kSides) {
        if (share_shown(picture, grid, outward) >= kLeastShown &&
            (goes_on(viewer, picture, grid, looks, outward) ||
             panel_goes_on(viewer, picture, grid, looks, outward))) {
            first = {std::min(first.row, outward.row), std::min(first.col, outward.col)};
            size = {size.rows + std::abs(outward.row), size.cols + std::abs(outward.col)};
        }
    }
    return size == grid.size() ? std::nullopt : std::optional(grid.part(first, size));
}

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
        if (const std::vector<int> blending = blending_cells(viewer, picture, grid, looks, field, outward);
            blending.size() > 1 && !has_faint_edge(viewer, picture, grid, outward)) {
            throw UnseenEnd(grid.size(), blending);
        }
    }
}

}  // namespace sichuan::vision
