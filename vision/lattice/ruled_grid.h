#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "vision/lattice/lattice.h"

namespace sichuan::vision {

/// A rectangle of cells whose spacing may be a little uneven.
struct RuledGrid {
    std::vector<double> xs;  ///< The centre of each column.
    std::vector<double> ys;  ///< The centre of each row.
    Lattice lattice;         ///< The even lattice that fits them best.

    [[nodiscard]] GridSize size() const { return {static_cast<int>(ys.size()), static_cast<int>(xs.size())}; }
    /// Also for a cell outside the grid.
    [[nodiscard]] cv::Point2d centre(Cell cell) const;
    [[nodiscard]] cv::Rect box() const { return lattice.box({0, 0}, size()); }
    /// The cells from `first` on, which may reach outside this grid.
    [[nodiscard]] RuledGrid part(Cell first, GridSize part_size) const;
    [[nodiscard]] RuledGrid shifted(cv::Point2d offset) const;

    static RuledGrid even(const Lattice& lattice, GridSize size);
};

/// Finds grids of near-square cells by the lines, gaps or bevels between them, so the cells may all look
/// alike. The one with the most cells comes first. The picture is 8-bit BGR.
std::vector<RuledGrid> find_ruled_grids(const cv::Mat& picture);
/// The same at other pitches, which prevail only in some part of a desktop, as beside a spreadsheet.
std::vector<RuledGrid> find_lesser_ruled_grids(const cv::Mat& picture);

}  // namespace sichuan::vision
