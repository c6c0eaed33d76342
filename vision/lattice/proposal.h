#pragma once

#include <vector>

#include "vision/lattice/lattice.h"

namespace sichuan::vision {

/// A cell's longer side over its shorter, at most: for a tile, and for a card with a word on it.
inline constexpr double kWidestTile = 1.75;
inline constexpr double kWidestCard = 3.2;

/// A lattice that may be a board's.
struct LatticeProposal {
    Lattice lattice;
    cv::Rect2d extent;  ///< Where that board could lie.
    /// The part to read first, where `extent` is large. Most large proposals are chance fits, and slow to
    /// read.
    std::optional<cv::Rect2d> core{};

    [[nodiscard]] LatticeProposal shifted(cv::Point2d by) const;
    /// Loses its core if that is half of what is left.
    [[nodiscard]] LatticeProposal clipped(const cv::Rect2d& limit) const;
};

/// Proposes the `cells` that show signs of tiles, with a margin: a wide one if they are few, since the
/// last tiles of a game may lie far apart.
LatticeProposal propose_around(const Lattice& lattice, std::vector<Cell> cells);

/// Whether `proposal` has the cells of `other` throughout the other's extent, to within `slack` cells.
bool covers(const LatticeProposal& proposal, const LatticeProposal& other, double slack);

}  // namespace sichuan::vision
