#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "vision/lattice/lattice.h"

namespace sichuan::vision {

/// Where a board's lines lie once a web page has closed up those that were emptied.
struct Reflow {
    static constexpr int kSlack = 2;  ///< Pixels within which shifts agree, since pitches are fractional.

    /// For each row or column, in pixels off the lattice. Nothing for one with no tile, which may have
    /// shrunk.
    using Shifts = std::vector<std::optional<int>>;
    Shifts rows;
    Shifts cols;
    cv::Vec3b ground{};  ///< What stands in for the emptied lines.

    /// Nothing for a cell in an emptied line.
    [[nodiscard]] std::optional<cv::Point> shift_of(Cell cell) const;
    /// With none, the board has only moved as a whole.
    [[nodiscard]] bool has_emptied_lines() const;
    /// The box round the lines that hold tiles.
    [[nodiscard]] cv::Rect bounds(const Lattice& lattice) const;
    /// The `area` of a picture with every cell back on the lattice.
    [[nodiscard]] cv::Mat undone(const cv::Mat& picture, const Lattice& lattice, cv::Rect area) const;
};

/// Zero with no reflow, and for a cell that it does not place.
cv::Point shift_under(const std::optional<Reflow>& reflow, Cell cell);

/// A tile, and the shifts at which a picture shows its face.
struct Sighting {
    Cell cell;
    std::vector<cv::Point> shifts;
    bool may_be_gone = false;
};

/// The reflow that explains nearly all tiles, and leaves none in an emptied line. Neighbouring lines move
/// together, and keep their order.
std::optional<Reflow> fit_reflow(const std::vector<Sighting>& tiles, GridSize size, cv::Point2d pitch);

}  // namespace sichuan::vision
