#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <opencv2/core/hal/intrin.hpp>

#include "vision/sichuan/cells/cell_sheet.h"

namespace sichuan::vision {

/// A number for each 2x2 block of a cell's window, with arithmetic on many blocks at a time.
struct alignas(64) BlockMap {
    static constexpr int kSide = kWindowSide / 2;
    static constexpr int kArea = kSide * kSide;
    static constexpr int kLanes = 4;
    using Vector = cv::v_float32x4;

    std::array<float, kArea> values;

    template <class Make>
    static BlockMap from(Make vector_at) {
        BlockMap map;
        for (int at = 0; at < kArea; at += kLanes) {
            cv::v_store(&map.values[at], vector_at(at));
        }
        return map;
    }

    [[nodiscard]] Vector load(int at) const { return cv::v_load(&values[at]); }

    BlockMap operator+(const BlockMap& other) const { return zip(other, std::plus{}); }
    BlockMap operator-(const BlockMap& other) const { return zip(other, std::minus{}); }
    BlockMap operator*(const BlockMap& other) const { return zip(other, std::multiplies{}); }
    BlockMap operator/(const BlockMap& other) const { return zip(other, std::divides{}); }
    BlockMap operator+(float number) const {
        return each([number](float value) { return value + number; });
    }
    BlockMap operator-(float number) const { return *this + -number; }
    BlockMap operator*(float number) const {
        return each([number](float value) { return value * number; });
    }

    [[nodiscard]] BlockMap sqrt() const {
        return each([](float value) { return std::sqrt(value); });
    }

    [[nodiscard]] BlockMap clamped(float low, float high) const {
        return each([=](float value) { return std::clamp(value, low, high); });
    }

    /// The mean of each block and the three right of and below it: 4x4 samples.
    [[nodiscard]] BlockMap spots() const {
        return from([&](int at) {
            const int below = row_below(at);
            return (load(at) + right_of(at) + load(below) + right_of(below)) * cv::v_setall_f32(0.25F);
        });
    }

    /// The squared step to the right, plus that downwards.
    [[nodiscard]] BlockMap squared_steps() const {
        return from([&](int at) {
            const Vector across = right_of(at) - load(at);
            const Vector down = load(row_below(at)) - load(at);
            return across * across + down * down;
        });
    }

    /// The four corner values, blended across the map.
    [[nodiscard]] BlockMap between_corners() const {
        return from([&](int at) {
            const int row = at / kSide;
            const float down = static_cast<float>(row) / (kSide - 1);
            const float left = values[0] + down * (values[kArea - kSide] - values[0]);
            const float right = values[kSide - 1] + down * (values[kArea - 1] - values[kSide - 1]);
            const Vector column = Vector(0, 1, 2, 3) + cv::v_setall_f32(static_cast<float>(at % kSide));
            return cv::v_setall_f32(left) + column * cv::v_setall_f32((right - left) / (kSide - 1));
        });
    }

    [[nodiscard]] float mean() const { return cv::v_reduce_sum(fold(std::plus{})) / kArea; }
    [[nodiscard]] float max() const { return cv::v_reduce_max(fold(larger)); }
    /// These two look at the middle 8x8 blocks.
    [[nodiscard]] float centre_mean() const {
        return cv::v_reduce_sum(fold_centre(std::plus{})) / (4 * kLanes * kLanes);
    }
    [[nodiscard]] float centre_max() const { return cv::v_reduce_max(fold_centre(larger)); }

private:
    static Vector larger(const Vector& one, const Vector& other) { return cv::v_max(one, other); }

    // Past the last row or column, the map repeats it.
    static int row_below(int at) { return at + kSide < kArea ? at + kSide : at; }
    [[nodiscard]] Vector right_of(int at) const {
        return (at + kLanes) % kSide != 0
                   ? load(at + 1)
                   : Vector(values[at + 1], values[at + 2], values[at + 3], values[at + 3]);
    }

    template <class Combine>
    [[nodiscard]] BlockMap zip(const BlockMap& other, Combine combine) const {
        BlockMap map;
        for (int at = 0; at < kArea; ++at) {
            map.values[at] = combine(values[at], other.values[at]);
        }
        return map;
    }

    template <class Change>
    [[nodiscard]] BlockMap each(Change change) const {
        return zip(*this, [&](float value, float /*again*/) { return change(value); });
    }

    template <class Combine>
    [[nodiscard]] Vector fold(Combine combine) const {
        Vector result = cv::v_setzero_f32();
        for (int at = 0; at < kArea; at += kSide) {
            result = combine(result, combine(combine(load(at), load(at + kLanes)), load(at + 2 * kLanes)));
        }
        return result;
    }

    template <class Combine>
    [[nodiscard]] Vector fold_centre(Combine combine) const {
        constexpr int kInset = 2;
        Vector result = cv::v_setzero_f32();
        for (int at = kInset * kSide + kInset; at < kArea - kInset * kSide; at += kSide) {
            result = combine(result, combine(load(at), load(at + kLanes)));
        }
        return result;
    }
};

}  // namespace sichuan::vision
