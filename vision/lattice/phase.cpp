#include "vision/lattice/phase.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <opencv2/core.hpp>
#include <set>

#include "vision/lattice/parallel.h"
#include "vision/lattice/resample.h"

namespace sichuan::vision {
namespace {

constexpr int kSteps = 16;               // Samples a cell, and so phases an axis.
constexpr int kWindow = 2 * kSteps - 1;  // Holds every cell that could contain the middle sample.
constexpr std::size_t kMostAnchors = 100;
constexpr int kMostSamples = 2'000'000;  // Past this, only the surroundings of anchors are sampled.
constexpr int kControls = 2;
constexpr float kCentringWeight = 12;

using Window = cv::Matx<float, kWindow, kWindow>;
using PhaseMap = cv::Matx<float, kSteps, kSteps>;
using Kernel = std::array<float, kSteps>;

/// A twin, in samples.
struct Anchor {
    cv::Point at;
    cv::Point offset;
    float weight = 0;
};

/// The best twins, at most two for each offset, so that one repeated panel does not decide.
std::vector<Anchor> choose_anchors(std::span<const Twin> twins, cv::Point2d pitch) {
    std::vector<Twin> ranked(twins.begin(), twins.end());
    std::ranges::stable_sort(ranked, std::greater{}, &Twin::merit);
    std::multiset<std::pair<int, int>> used;
    std::vector<Anchor> anchors;
    for (const Twin& twin : ranked) {
        const cv::Point cells(cvRound(twin.offset.x / pitch.x), cvRound(twin.offset.y / pitch.y));
        if (anchors.size() < kMostAnchors && used.count({cells.x, cells.y}) < 2) {
            used.emplace(cells.x, cells.y);
            const cv::Point at(cvRound(twin.at.x / pitch.x * kSteps), cvRound(twin.at.y / pitch.y * kSteps));
            anchors.push_back({at, cells * kSteps, twin.merit});
        }
    }
    return anchors;
}

/// Leaves the samples outside `parts` unset. The sheet's first sample lies at `corner`.
cv::Mat resample_parts(const cv::Mat& picture, const Sampling& whole, std::span<const cv::Rect> parts,
                       cv::Point corner) {
    cv::Mat sheet(whole.size, CV_8UC3);
    for (const cv::Rect& part : parts) {
        const cv::Rect place = part - corner;
        resample(picture, {whole.to_picture(place.tl()), whole.step, place.size(), whole.blur})
            .copyTo(sheet(place));
    }
    return sheet;
}

/// The largest difference in any colour between the windows around two samples.
SICHUAN_WIDE_VECTORS Window difference(const cv::Mat& sheet, cv::Point first, cv::Point second) {
    Window result;
    for (int y = 0; y < kWindow; ++y) {
        const std::uint8_t* one = sheet.ptr(first.y + y - kSteps + 1, first.x - kSteps + 1);
        const std::uint8_t* other = sheet.ptr(second.y + y - kSteps + 1, second.x - kSteps + 1);
        for (int x = 0; x < kWindow; ++x, one += 3, other += 3) {
            result(y, x) = static_cast<float>(std::max(
                {std::abs(one[0] - other[0]), std::abs(one[1] - other[1]), std::abs(one[2] - other[2])}));
        }
    }
    return result;
}

/// Weighs the samples of a cell by an arch of the given steepness.
Kernel cell_kernel(double steepness) {
    Kernel kernel;
    for (int at = 0; at < kSteps; ++at) {
        kernel[at] = static_cast<float>(
            std::pow(std::sin(std::numbers::pi * (at + 0.5) / kSteps), steepness) / kSteps);
    }
    return kernel;
}

/// The weighted sum of each cell that lies within a window.
SICHUAN_WIDE_VECTORS PhaseMap sum_cells(const Window& window, const Kernel& kernel) {
    auto columns = cv::Matx<float, kSteps, kWindow>::zeros();
    for (int at = 0; at < kSteps; ++at) {
        for (int place = 0; place < kSteps * kWindow; ++place) {
            columns.val[place] += kernel[at] * window.val[at * kWindow + place];
        }
    }
    PhaseMap sums;
    for (int y = 0; y < kSteps; ++y) {
        for (int x = 0; x < kSteps; ++x) {
            const float* start = &columns(y, x);
            sums(y, x) = std::inner_product(kernel.begin(), kernel.end(), start, 0.0F);
        }
    }
    return sums;
}

/// What speaks against each cell that could hold the anchor.
SICHUAN_WIDE_VECTORS PhaseMap cell_costs(const cv::Mat& sheet, const Anchor& anchor,
                                         std::span<const cv::Point> controls) {
    static const Kernel flat = cell_kernel(0);
    static const Kernel arch = cell_kernel(0.5);
    Window disagreement = difference(sheet, anchor.at, anchor.at + anchor.offset);
    Window own_content = Window::zeros();
    for (const cv::Point control : controls) {
        const Window unlike = difference(sheet, anchor.at, control);
        for (int at = 0; at < Window::channels; ++at) {
            own_content.val[at] +=
                std::clamp(unlike.val[at] - 2 * disagreement.val[at] - 4, 0.0F, 30.0F) / kControls;
        }
    }
    for (float& value : disagreement.val) {
        value = std::clamp(value - 6, 0.0F, 50.0F);
    }
    const PhaseMap spill = sum_cells(disagreement, flat);
    const PhaseMap centred = sum_cells(own_content, arch);
    const float least_spill = std::ranges::min(spill.val);
    const auto spill_scale = static_cast<float>(cv::mean(spill)[0]) + 3 * least_spill + 1;
    return (spill - PhaseMap::all(least_spill)) * (1 / spill_scale) -
           centred * (kCentringWeight / (std::ranges::max(centred.val) + 1));
}

int wrap(int step) {
    return (step % kSteps + kSteps) % kSteps;
}

/// The centre of the valley around the lowest cost.
cv::Point2d valley_centre(const PhaseMap& costs) {
    constexpr int kReach = kSteps / 4;
    double lowest = 0;
    double highest = 0;
    cv::Point bottom;
    cv::minMaxLoc(costs, &lowest, &highest, &bottom);
    cv::Point2d moment;
    double total = 0;
    for (int dy = -kReach; dy <= kReach; ++dy) {
        for (int dx = -kReach; dx <= kReach; ++dx) {
            const double rise = costs(wrap(bottom.y + dy), wrap(bottom.x + dx)) - lowest;
            const double weight = std::exp(-rise / (0.05 * (highest - lowest) + 1e-9));
            moment += weight * cv::Point2d(dx, dy);
            total += weight;
        }
    }
    return cv::Point2d(bottom) + moment / total;
}

}  // namespace

Lattice place_lattice(const cv::Mat& picture, std::span<const Twin> twins, cv::Point2d pitch) {
    std::vector<Anchor> anchors = choose_anchors(twins, pitch);
    std::vector<cv::Rect> surroundings;
    cv::Rect extent;
    for (const Anchor& anchor : anchors) {
        for (const cv::Point end : {anchor.at, anchor.at + anchor.offset}) {
            extent |=
                surroundings.emplace_back(end.x - 2 * kSteps, end.y - 2 * kSteps, 4 * kSteps, 4 * kSteps);
        }
    }
    const cv::Point2d step = pitch / kSteps;
    const Sampling sampling{{extent.x * step.x, extent.y * step.y},
                            step,
                            extent.size(),
                            {std::max(0.5, 0.4 * step.x), std::max(0.5, 0.4 * step.y)}};
    const cv::Mat sheet = extent.area() <= kMostSamples
                              ? resample(picture, sampling)
                              : resample_parts(picture, sampling, surroundings, extent.tl());
    for (Anchor& anchor : anchors) {
        anchor.at -= extent.tl();
    }

    std::vector<PhaseMap> own_costs(anchors.size());
    in_parallel(anchors.size(), 16, [&](int index) {
        const Anchor& anchor = anchors[index];
        std::array<cv::Point, kControls> controls;  // The same spot in the cells of other anchors.
        for (std::size_t control = 0; control < kControls; ++control) {
            const cv::Point2d apart = anchors[(index + 2 + 3 * control) % anchors.size()].at - anchor.at;
            controls[control] = anchor.at + cv::Point(apart / kSteps) * kSteps;
        }
        own_costs[index] = cell_costs(sheet, anchor, controls);
    });
    PhaseMap costs = PhaseMap::zeros();
    for (std::size_t index = 0; index < anchors.size(); ++index) {
        const Anchor& anchor = anchors[index];
        const PhaseMap& own = own_costs[index];
        for (int y = 0; y < kSteps; ++y) {
            for (int x = 0; x < kSteps; ++x) {
                costs(wrap(anchor.at.y + 1 + y), wrap(anchor.at.x + 1 + x)) += anchor.weight * own(y, x);
            }
        }
    }
    const cv::Point2d first_sample = valley_centre(costs);
    return {sampling.to_picture(first_sample + cv::Point2d(1, 1) * ((kSteps - 1) / 2.0)), pitch};
}

}  // namespace sichuan::vision
