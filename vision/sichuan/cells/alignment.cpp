#include "vision/sichuan/cells/alignment.h"

#include <algorithm>
#include <opencv2/core/hal/intrin.hpp>

#include "vision/lattice/parallel.h"

namespace sichuan::vision {
namespace {

constexpr int kUsualShift = 3;    // Steps. Past it, as in a slanted photograph, each must gain much...
constexpr int kLongestShift = 5;  // ...and this is as far as the margin allows along an axis.
constexpr double kGreatGain = 0.8;
constexpr int kLanes = 8;

int window_start(cv::Point shift) {
    return (kCellMargin + shift.y) * kCellSide + kCellMargin + shift.x;
}

/// Each cell takes half of the shift. Whole rows are taken, and the margins masked, to give one long run.
SICHUAN_WIDE_VECTORS int squared_difference(const CellPlanes& first, const CellPlanes& second,
                                            cv::Point shift) {
    const cv::Point back(shift.x / 2, shift.y / 2);
    int sum = 0;
    for (int plane = 0; plane < 3; ++plane) {
        const std::uint8_t* one = &first[plane][window_start(-back)];
        const std::uint8_t* other = &second[plane][window_start(shift - back)];
        for (std::uint16_t at = 0; at < kWindowSide * kCellSide; ++at) {
            const auto mask = static_cast<std::int16_t>(at % kCellSide < kWindowSide ? -1 : 0);
            const auto difference = static_cast<std::int16_t>((one[at] - other[at]) & mask);
            sum += difference * difference;
        }
    }
    return sum;
}

float parabola_bottom(int before, int at, int after) {
    const auto bend = static_cast<float>(before - at + after - at);
    return bend > 0 ? std::clamp(0.5F * static_cast<float>(before - after) / bend, -0.5F, 0.5F) : 0;
}

cv::Point2f best_shift(const CellPlanes& first, const CellPlanes& second) {
    static const std::array<cv::Point, 4> steps = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    cv::Point shift;
    int lowest = squared_difference(first, second, shift);
    while (lowest > 0) {
        std::array<int, 4> around{};
        std::ranges::transform(steps, around.begin(), [&](cv::Point step) {
            return squared_difference(first, second, shift + step);
        });
        const auto best = std::ranges::min_element(around) - around.begin();
        const cv::Point next = shift + steps[best];
        const double wanted = std::abs(next.x) + std::abs(next.y) > kUsualShift ? kGreatGain : 1;
        if (around[best] >= wanted * lowest || std::max(std::abs(next.x), std::abs(next.y)) > kLongestShift) {
            return cv::Point2f(shift) + cv::Point2f(parabola_bottom(around[0], lowest, around[1]),
                                                    parabola_bottom(around[2], lowest, around[3]));
        }
        shift = next;
        lowest = around[best];
    }
    return shift;
}

void cut_window(const CellPlanes& cell, cv::Point2f shift, std::array<AlignedPair::Plane, 3>& window) {
    constexpr int kParts = 16;  // Bilinear weights sum to kParts squared, which fills 16 bits.
    const cv::Point whole(cvFloor(shift.x), cvFloor(shift.y));
    const cv::Point part = (shift - cv::Point2f(whole)) * kParts;
    const auto weight = [](int across, int down) {
        return cv::v_setall_u16(static_cast<std::uint16_t>(across * down));
    };
    const std::array weights = {weight(kParts - part.x, kParts - part.y), weight(part.x, kParts - part.y),
                                weight(kParts - part.x, part.y), weight(part.x, part.y)};
    for (int plane = 0; plane < 3; ++plane) {
        for (int y = 0; y < kWindowSide; ++y) {
            for (int x = 0; x < kWindowSide; x += kLanes) {
                const std::uint8_t* source = &cell[plane][window_start(whole) + y * kCellSide + x];
                cv::v_uint16x8 sum = cv::v_setzero_u16();
                for (int tap = 0; tap < 4; ++tap) {
                    sum = cv::v_add_wrap(
                        sum, cv::v_mul_wrap(cv::v_load_expand(source + tap / 2 * kCellSide + tap % 2),
                                            weights[tap]));
                }
                static_assert(kParts * kParts >> 4 == AlignedPair::kLevel);
                cv::v_store(&window[plane][y * kWindowSide + x], cv::v_reinterpret_as_s16(cv::v_shr<4>(sum)));
            }
        }
    }
}

}  // namespace

AlignedPair align(const CellPlanes& first, const CellPlanes& second) {
    AlignedPair pair;
    pair.shift = best_shift(first, second);
    cut_window(first, -pair.shift / 2, pair.first);
    cut_window(second, pair.shift / 2, pair.second);
    return pair;
}

}  // namespace sichuan::vision
