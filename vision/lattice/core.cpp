#include "vision/lattice/core.h"

#include <algorithm>
#include <cstdlib>

namespace sichuan::vision {
namespace {

constexpr double kCheapCells = 500;
constexpr int kCoreReach = 6;  // From the middle of a core, in cells.
constexpr std::size_t kPlacesTried = 200;

float weight_around(Cell middle, std::span<const Sign> signs) {
    const auto is_near = [&](Cell cell) {
        return std::max(std::abs(cell.row - middle.row), std::abs(cell.col - middle.col)) <= kCoreReach;
    };
    float weight = 0;
    for (const Sign& sign : signs) {
        weight += is_near(sign.one) && is_near(sign.other) ? sign.weight : 0;
    }
    return weight;
}

}  // namespace

LatticeProposal with_core(LatticeProposal proposal, std::span<const Sign> signs) {
    const Lattice& lattice = proposal.lattice;
    if (proposal.extent.area() <= kCheapCells * lattice.pitch.x * lattice.pitch.y) {
        return proposal;
    }
    float most = 0;
    for (std::size_t at = 0; at < signs.size(); at += 1 + signs.size() / kPlacesTried) {
        const Cell sum = signs[at].one + signs[at].other;
        const Cell middle{sum.row / 2, sum.col / 2};
        if (const float weight = weight_around(middle, signs);
            weight > most && proposal.extent.contains(lattice.centre(middle))) {
            most = weight;
            proposal.core = {lattice.centre(middle - Cell{kCoreReach, kCoreReach}),
                             lattice.centre(middle + Cell{kCoreReach, kCoreReach})};
        }
    }
    return proposal;
}

}  // namespace sichuan::vision
