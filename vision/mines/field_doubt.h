#pragma once

#include <string>
#include <vector>

#include "base/errors.h"
#include "base/geometry.h"
#include "vision/lattice/ruled_grid.h"

namespace sichuan::vision {

/// Why a grid of cells cannot be trusted as a Minesweeper field.
class FieldDoubt : public ReadingError {
public:
    using ReadingError::ReadingError;
    /// The message names the first few of `cells`, which are indices into a grid of `size`.
    FieldDoubt(const std::string& reason, GridSize size, const std::vector<int>& cells);

    /// The message, led by the size and the place of the field.
    [[nodiscard]] std::string about(const RuledGrid& grid) const;
};

/// A grid is plainly no field's.
class NoField : public FieldDoubt {
public:
    NoField() : FieldDoubt("its cells do not look like a Minesweeper's") {}
};

/// There may be more cells beyond `cells`, unseen.
class UnseenEnd : public FieldDoubt {
public:
    UnseenEnd(GridSize size, const std::vector<int>& cells)
        : FieldDoubt("--region with --grid must say where it ends, since it blends into the background", size,
                     cells) {}
};

/// The picture shows mines, so its game is over.
class MinesShown : public FieldDoubt {
public:
    MinesShown(GridSize size, const std::vector<int>& cells)
        : FieldDoubt("the game is over: mines are shown", size, cells) {}
};

}  // namespace sichuan::vision
