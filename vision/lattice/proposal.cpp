#include "vision/lattice/proposal.h"

#include <algorithm>

namespace sichuan::vision {

LatticeProposal LatticeProposal::shifted(cv::Point2d by) const {
    return {{lattice.origin + by, lattice.pitch}, extent + by, core ? std::optional(*core + by) : core};
}

LatticeProposal LatticeProposal::clipped(const cv::Rect2d& limit) const {
    const cv::Rect2d left = extent & limit;
    return {lattice, left, core && 2 * core->area() < left.area() ? core : std::nullopt};
}

LatticeProposal propose_around(const Lattice& lattice, std::vector<Cell> cells) {
    constexpr int kManyCells = 40;
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.row, cell.col); });
    const int margin = std::unique(cells.begin(), cells.end()) - cells.begin() < kManyCells ? 10 : 3;
    cv::Rect extent;
    for (const Cell cell : cells) {
        extent |= lattice.box(cell - Cell{margin, margin}, {2 * margin + 1, 2 * margin + 1});
    }
    return {lattice, cv::Rect2d(extent) + lattice.pitch / 2 - cv::Size2d(lattice.pitch)};
}

bool covers(const LatticeProposal& proposal, const LatticeProposal& other, double slack) {
    const auto& [lattice, extent, core] = proposal;
    const cv::Point2d middle = (other.extent.tl() + other.extent.br()) / 2;
    const cv::Point2d centre = other.lattice.centre(other.lattice.nearest_cell(middle));
    const cv::Point2d apart = lattice.centre(lattice.nearest_cell(centre)) - centre;
    const auto agree = [slack](double offset, double pitch, double other_pitch, double length) {
        return std::abs(offset) + std::abs(pitch - other_pitch) * length / pitch / 4 < slack * pitch;
    };
    return (extent & other.extent).area() > 0.9 * other.extent.area() &&
           agree(apart.x, lattice.pitch.x, other.lattice.pitch.x, other.extent.width) &&
           agree(apart.y, lattice.pitch.y, other.lattice.pitch.y, other.extent.height);
}

}  // namespace sichuan::vision
