#include "vision/mines/typed/typed_field.h"

#include <algorithm>
#include <map>
#include <opencv2/core.hpp>

#include "solver/mines/advice.h"
#include "vision/lattice/colours.h"
#include "vision/mines/field_doubt.h"
#include "vision/mines/grid_sides.h"
#include "vision/mines/proved_mines.h"
#include "vision/mines/typed/extent.h"

namespace sichuan::vision {
namespace {

/// The cells of each sort that is no number.
using CellsBySort = std::map<int, std::vector<int>>;

/// Any character may stand for a zero. It does if the numbers need none of its cells, and a flood has opened
/// all that shares an edge with them. Only a 0 needs no flood.
bool may_be_zeros(const std::vector<int>& cells, Symbol symbol, mines::Field field) {
    std::ranges::for_each(cells, [&](int index) { field[index] = 0; });
    const auto is_flooded = [&](int index) {
        return std::ranges::all_of(kSides, [&](Cell step) {
            const Cell next = field.size().cell(index) + step;
            return !field.size().contains(next) || mines::is_open(field[next]);
        });
    };
    return (symbol == 0 || std::ranges::all_of(cells, is_flooded)) && !mines::find_contradiction(field);
}

void open_zeros(CellsBySort& marks, const TypedPage& page, mines::Field& field) {
    std::vector<int> sorts;
    for (const auto& [sort, cells] : marks) {
        if (may_be_zeros(cells, page.symbols[sort], field)) {
            sorts.push_back(sort);
        }
    }
    for (const int sort : sorts) {
        if (sorts.size() > 1 && page.symbols[sort] != 0) {
            throw FieldDoubt("cannot tell closed from open", field.size(), marks[sort]);
        }
        std::ranges::for_each(marks[sort], [&](int index) { field[index] = 0; });
        marks.erase(sort);
    }
}

/// Of the marks that are left, a closed cell's is the one that most often stands on no proved mine. Any other
/// is a flag if it stands mostly on such mines, or is plainly no number and lies beside them.
void set_flags(const CellsBySort& marks, const TypedPage& page, mines::Field& field) {
    const ProvedMines proved(field);
    const auto touches_number = [&](int index) {
        return std::ranges::any_of(field.around(index), [&](int other) { return field[other] > 0; });
    };
    const auto closed = std::ranges::max_element(marks, {}, [&](const auto& mark) {
        return std::pair(proved.count_others(mark.second), mark.second.size());
    });
    for (const auto& [sort, cells] : marks) {
        const Symbol symbol = page.symbols[sort];
        const bool is_on_mines = proved.lie_under_most(cells);
        // Late in a game, what is left may be flags, mines or an unclear number.
        if (sort == closed->first && symbol != kFlagSymbol &&
            (proved.lie_under_nearly_all(cells)
                 ? marks.size() == 1
                 : symbol == kClutterSymbol && std::ranges::all_of(cells, touches_number))) {
            throw FieldDoubt("cannot tell whether the cells are closed", field.size(), cells);
        }
        if (sort == closed->first ? symbol != kFlagSymbol || !is_on_mines : symbol == kQuerySymbol) {
            continue;
        }
        const bool is_set_by_player =
            symbol == kFlagSymbol ||
            (symbol == kPictureSymbol && cells.size() > 1 && std::ranges::all_of(cells, touches_number));
        if (sort == TypedPage::kBare || !(is_on_mines || is_set_by_player)) {
            throw FieldDoubt("an unknown mark is", field.size(), cells);
        }
        std::ranges::for_each(cells, [&](int index) { field[index] = mines::kFlag; });
    }
}

/// Bare cells may lie unseen beyond an open side, unless they are zeros and would touch a covered cell.
void check_open_sides(const TypedExtent& extent, const std::vector<int>& bare, const mines::Field& field) {
    for (const Cell outward : extent.open_sides) {
        const std::vector<Cell> side = side_cells(field.size(), outward);
        const bool is_all_open =
            std::ranges::all_of(side, [&](Cell cell) { return mines::is_open(field[cell]); });
        const bool may_be_bare =
            bare.empty() ? field.count(0) == 0 && is_all_open : field[bare[0]] != 0 || is_all_open;
        if (may_be_bare) {
            throw UnseenEnd(field.size(),
                            {field.size().index(side.front()), field.size().index(side.back())});
        }
    }
}

/// Whether all but a cursor's cell lie on the ground, unlike the buttons of a drawn game. A mark may fill its
/// cell.
bool has_one_ground(const TypedPage& page, cv::Rect cells, const Ink& ink) {
    int others = 0;
    for (int row = cells.y; row < cells.br().y; ++row) {
        for (int col = cells.x; col < cells.br().x; ++col) {
            const cv::Rect box = page.lattice.box({row, col});
            const cv::Point third = cv::Point(box.size()) / 3;
            if (page.sorts(row, col) == TypedPage::kBare &&
                ink.count({box.tl() + third, box.br() - third}) > 0) {
                return false;  // Something that is no character, such as the pointer, may hide one.
            }
            const bool is_off = page.is_reversed(row, col) != 0 || ink.is_shaded(box);
            others += page.sorts(row, col) <= TypedPage::kZero && is_off ? 1 : 0;
        }
    }
    return others <= 1;
}

std::optional<FieldReading> read_page(const TypedPage& page, const TypedExtent& extent, const Ink& ink) {
    constexpr std::size_t kMostMarks = 6;
    mines::Field field({extent.cells.height, extent.cells.width});
    const cv::Mat_<int> sorts = page.sorts(extent.cells).clone();
    const Lattice lattice = page.lattice.starting_at({extent.cells.y, extent.cells.x});
    CellsBySort marks;
    for (int index = 0; index < field.area(); ++index) {
        if (TypedPage::is_number(sorts(index))) {
            field[index] = static_cast<mines::Face>(sorts(index));
        } else {
            marks[sorts(index)].push_back(index);
        }
    }
    if (marks.size() > kMostMarks || !has_one_ground(page, extent.cells, ink) ||
        mines::find_contradiction(field)) {
        return std::nullopt;
    }
    const std::vector<int> bare =
        marks.contains(TypedPage::kBare) ? marks[TypedPage::kBare] : std::vector<int>();
    const RuledGrid grid = RuledGrid::even(lattice, field.size());
    try {
        open_zeros(marks, page, field);
        if (!bare.empty() && field.count(0) == 0) {
            return std::nullopt;  // Such cells may be of both sorts, told apart by their edges.
        }
        set_flags(marks, page, field);
        check_open_sides(extent, bare, field);
    } catch (const FieldDoubt& doubt) {
        throw FieldDoubt(doubt.about(grid));
    }
    return FieldReading{field, grid};
}

/// Whether a colour is that of an even ground, and not one of the shades of a photograph.
bool is_flat(const cv::Mat& picture, const cv::Vec3b& colour) {
    constexpr int kEven = 3;
    return 3 * cv::countNonZero(pixels_like(picture, colour, kEven)) >
           cv::countNonZero(pixels_like(picture, colour, 3 * kEven));
}

/// The cells whose middles lie in the picture, if they are as many as `size` says.
std::optional<TypedExtent> whole_of(const TypedPage& page, cv::Size picture, GridSize size) {
    const Cell first = page.lattice.nearest_cell(page.lattice.pitch / 2);
    const Cell last = page.lattice.nearest_cell(cv::Point2d(cv::Point(picture)) - page.lattice.pitch / 2);
    const cv::Rect cells(cv::Point(first.col, first.row), cv::Point(last.col + 1, last.row + 1));
    const bool fits = (cells & cv::Rect({}, page.sorts.size())).size() == cv::Size(size.cols, size.rows);
    return fits ? std::optional(TypedExtent{cells & cv::Rect({}, page.sorts.size()), {}}) : std::nullopt;
}

}  // namespace

std::optional<FieldReading> read_typed_field(const cv::Mat& picture, std::optional<GridSize> filled_by) {
    std::vector<cv::Vec3b> grounds = common_colours(picture);
    std::erase_if(grounds, [&](const cv::Vec3b& colour) { return !is_flat(picture, colour); });
    GlyphReader reader;
    for (const cv::Vec3b& ground : grounds) {
        const Ink ink(picture, ground);
        for (const DigitLattice& digits : find_digit_lattices(ink, reader)) {
            const TypedPage page(ink, digits, reader);
            const std::optional<TypedExtent> extent =
                filled_by ? whole_of(page, picture.size(), *filled_by) : find_typed_extent(page);
            if (std::optional<FieldReading> reading = extent ? read_page(page, *extent, ink) : std::nullopt) {
                return reading;
            }
        }
    }
    return std::nullopt;
}

}  // namespace sichuan::vision
