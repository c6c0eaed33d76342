#include "vision/lattice/box_lattice.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "vision/lattice/core.h"

namespace sichuan::vision {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
constexpr double kTightest = 0.8;  // Below 1 for boxes that include a side, which the next tile covers.
constexpr double kLoosest = 1.9;
constexpr double kUsualLooseness = 1.08;
constexpr double kOffCentre = 0.12;  // In cells.

struct Ruler {
    double pitch = 0;
    double origin = 0;

    [[nodiscard]] double steps(double place) const { return (place - origin) / pitch; }
    [[nodiscard]] bool marks(double place) const {
        return std::abs(steps(place) - std::round(steps(place))) < kOffCentre;
    }
};

/// Scans the pitches for the one at which the centres fall most in step.
Ruler best_ruler(const std::vector<double>& centres, double box_size) {
    const auto [low, high] = std::ranges::minmax(centres);
    const double stride = 1 + std::clamp(0.03 * box_size / (high - low + 1), 0.0005, 0.005);
    Ruler best;
    double best_score = -1;
    for (double pitch = kTightest * box_size; pitch < kLoosest * box_size;) {
        std::complex<double> sum;
        for (const double centre : centres) {
            sum += std::polar(1.0, kTurn * centre / pitch);
        }
        const double score = std::abs(sum) / static_cast<double>(centres.size()) -
                             0.1 * std::abs(std::log(pitch / box_size / kUsualLooseness));
        if (score > best_score) {
            best_score = score;
            best = {pitch, std::arg(sum) / kTurn * pitch};
        }
        pitch *= stride;
    }
    return best;
}

}  // namespace

std::optional<BoxLattice> fit_lattice_to_boxes(std::span<const cv::Rect2d> boxes) {
    std::vector<double> xs;
    std::vector<double> ys;
    cv::Size2d size;
    for (const cv::Rect2d& box : boxes) {
        xs.push_back(box.x + box.width / 2);
        ys.push_back(box.y + box.height / 2);
        size += box.size() / static_cast<double>(boxes.size());
    }
    if (size.empty()) {
        return std::nullopt;
    }
    const Ruler across = best_ruler(xs, size.width);
    const Ruler down = best_ruler(ys, size.height);
    const Lattice lattice{{across.origin, down.origin}, {across.pitch, down.pitch}};

    std::vector<cv::Rect2d> placed;
    std::vector<Cell> cells;
    std::vector<Sign> signs;
    for (std::size_t at = 0; at < boxes.size(); ++at) {
        if (across.marks(xs[at]) && down.marks(ys[at])) {
            placed.push_back(boxes[at]);
            cells.push_back(lattice.nearest_cell({xs[at], ys[at]}));
            signs.push_back({cells.back(), cells.back()});
        }
    }
    if (placed.size() < 2) {
        return std::nullopt;
    }
    return BoxLattice{with_core(propose_around(lattice, std::move(cells)), signs), std::move(placed)};
}

}  // namespace sichuan::vision
