#pragma once

#include <span>

#include "vision/lattice/proposal.h"

namespace sichuan::vision {

/// Two cells that may hold twins, or one cell twice that may hold a tile.
struct Sign {
    Cell one;
    Cell other;
    float weight = 1;
};

/// The proposal with a core if it has many cells: the small square that holds the most of the signs.
LatticeProposal with_core(LatticeProposal proposal, std::span<const Sign> signs);

}  // namespace sichuan::vision
