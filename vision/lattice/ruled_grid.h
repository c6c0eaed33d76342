#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "vision/lattice/lattice.h"
#include "vision/lattice/straight_edges.h"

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
/// alike. The one with the most cells comes first.
class RuledGridFinder {
public:
    /// The picture is 8-bit BGR.
    explicit RuledGridFinder(const cv::Mat& picture);

    [[nodiscard]] std::vector<RuledGrid> main_grids() const;
    /// Those whose pitches prevail only in some part of a desktop, as beside a spreadsheet.
    [[nodiscard]] std::vector<RuledGrid> lesser_grids() const;

private:
    [[nodiscard]] std::vector<RuledGrid> grids_at(const std::vector<cv::Point2d>& pitches) const;

    int shrink_;
    cv::Size size_;  ///< Of the shrunk picture.
    StraightEdges edges_;
};

}  // namespace sichuan::vision
