#pragma once

#include <array>
#include <opencv2/core/mat.hpp>
#include <span>
#include <string>
#include <unordered_map>

#include "vision/lattice/ruled_grid.h"
#include "vision/mines/symbols.h"

namespace sichuan::vision {

/// How one cell of a Minesweeper field looks.
struct FieldCellLook {
    static constexpr int kThumbSide = 8;

    std::array<cv::Vec3f, std::size_t{kThumbSide} * kThumbSide> thumb;  ///< The whole cell, coarsely.
    cv::Vec3f face;                                                     ///< The colour behind the mark.
    SymbolChances chances{};
    Symbol symbol = kBlankSymbol;   ///< The likeliest.
    float mark_height = 0;          ///< As a share of the cell's.
    cv::Point2d mark_offset{};      ///< From the middle, in the same unit.
    cv::Mat_<cv::Vec3b> samples{};  ///< The whole cell, kCellSamples a side.

    [[nodiscard]] bool is_clearly(Symbol which) const;
    /// Whether it clearly shows a 1, a 2 or a 3, the numbers that every field is full of.
    [[nodiscard]] bool is_small_number() const;
};

/// Looks at cells, and remembers them, since most repeat within a picture and from frame to frame.
class CellViewer {
public:
    /// `cell` may lie outside the grid.
    FieldCellLook look(const cv::Mat& picture, const RuledGrid& grid, Cell cell);
    /// The same for many, on every core.
    std::vector<FieldCellLook> look(const cv::Mat& picture, const RuledGrid& grid,
                                    std::span<const Cell> cells);

private:
    std::unordered_map<std::string, FieldCellLook> seen_;  ///< By their samples.
};

/// The root mean square difference of two cells, in grey levels.
float look_distance(const FieldCellLook& one, const FieldCellLook& other);
/// The same without their edges.
float inner_distance(const FieldCellLook& one, const FieldCellLook& other);
/// The same for the parts that no mark covers: the face's colour and the left and right sides.
float backdrop_distance(const FieldCellLook& one, const FieldCellLook& other);
/// The same for the faces' colours alone.
float face_distance(const FieldCellLook& one, const FieldCellLook& other);
/// Whether a cell that is partly covered is like `one` in far more of the places where `other` differs.
bool sides_with(const FieldCellLook& covered, const FieldCellLook& one, const FieldCellLook& other);
/// Whether two marks stand out from their faces in the same colour, however boldly.
bool have_one_ink(const FieldCellLook& one, const FieldCellLook& other);

}  // namespace sichuan::vision
