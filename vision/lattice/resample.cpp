#include "vision/lattice/resample.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <opencv2/core.hpp>
#include <opencv2/core/hal/intrin.hpp>
#include <span>
#include <utility>
#include <vector>

#include "vision/lattice/parallel.h"

namespace sichuan::vision {
namespace {

constexpr double kReachInSigmas = 2.6;
constexpr int kWholeWeight = 256;  // Keeps a weighted sum of bytes within 16 bits.
constexpr int kRowsPerTask = 64;
constexpr int kRowsTogether = 4;
constexpr int kLanes = 4;  // Three colours, and one to spare.

/// One place in each of kRowsTogether rows, so that a weight applies to a wide vector.
struct alignas(64) Column {
    std::array<float, kRowsTogether * kLanes> values;
};

/// For each sample along one axis, the run of pixels under it and their weights.
struct Filter {
    int taps = 0;
    std::vector<int> starts;
    std::vector<float> weights;

    Filter(double first, double step, int count, double blur, int length)
        : taps(std::min(length, static_cast<int>(std::ceil(2 * kReachInSigmas * blur)))),
          starts(count),
          weights(static_cast<std::size_t>(count) * taps) {
        for (int sample = 0; sample < count; ++sample) {
            const double centre = std::clamp(first + sample * step, 0.0, length - 1.0);
            starts[sample] = std::clamp(cvCeil(centre - taps / 2.0), 0, length - taps);
            float* run = &weights[sample * taps];
            float total = 0;
            for (int tap = 0; tap < taps; ++tap) {
                const auto distance = static_cast<float>((starts[sample] + tap - centre) / blur);
                run[tap] = std::exp(-0.5F * distance * distance);
                total += run[tap];
            }
            std::for_each(run, run + taps, [total](float& weight) { weight /= total; });
        }
    }
};

/// Takes the rows two at a time, which halves the traffic to `sums`.
SICHUAN_WIDE_VECTORS void filter_down(const cv::Mat& strip, const Filter& filter, int row,
                                      std::vector<std::uint16_t>& sums) {
    std::ranges::fill(sums, 0);
    const int length = strip.cols * 3;
    float exact = 0;
    int given = 0;
    // Rounding the running total keeps the weights' sum exact.
    const auto weight_of = [&](int tap) {
        exact += tap < filter.taps ? filter.weights[row * filter.taps + tap] : 0;
        const int before = std::exchange(given, cvRound(exact * kWholeWeight));
        return static_cast<std::uint16_t>(given - before);
    };
    std::uint16_t* __restrict sum = sums.data();
    for (int tap = 0; tap < filter.taps; tap += 2) {
        const std::uint16_t upper_weight = weight_of(tap);
        const std::uint16_t lower_weight = weight_of(tap + 1);
        const std::uint8_t* __restrict upper = strip.ptr(filter.starts[row] + tap);
        const std::uint8_t* __restrict lower =
            strip.ptr(filter.starts[row] + std::min(tap + 1, filter.taps - 1));
        for (int at = 0; at < length; ++at) {
            sum[at] += static_cast<std::uint16_t>(upper[at] * upper_weight + lower[at] * lower_weight);
        }
    }
}

/// `sums` has a value to spare at its end.
SICHUAN_WIDE_VECTORS void spread_row(const std::vector<std::uint16_t>& sums, int row,
                                     std::span<Column> columns) {
    const std::uint16_t* sum = sums.data();
    for (Column& column : columns) {
        cv::v_store(&column.values[row * kLanes],
                    cv::v_cvt_f32(cv::v_reinterpret_as_s32(cv::v_load_expand(sum))));
        sum += 3;
    }
}

void add_share(Column& sum, const Column& column, float share) {
#ifdef __GNUC__
#pragma GCC unroll 4  // Unrolled further before it is vectorised, the sums leave the registers.
#endif
    for (std::size_t lane = 0; lane < sum.values.size(); ++lane) {
        sum.values[lane] += column.values[lane] * share;
    }
}

/// Odd and even taps are summed apart, so that neither waits for the other. `columns` has one to spare.
SICHUAN_WIDE_VECTORS void filter_across(const Column* __restrict columns, const Filter& filter,
                                        Column* __restrict sample) {
    const int taps = filter.taps;
    const float* weight = filter.weights.data();
    for (const int start : filter.starts) {
        const Column* pixel = columns + (start - filter.starts.front());
        Column even{};
        Column odd{};
        for (int tap = 0; tap < taps; tap += 2) {
            add_share(even, pixel[tap], weight[tap]);
            add_share(odd, pixel[tap + 1], tap + 1 < taps ? weight[tap + 1] : 0);
        }
        *sample = {};
        add_share(*sample, even, 1.0F / kWholeWeight);
        add_share(*sample++, odd, 1.0F / kWholeWeight);
        weight += taps;
    }
}

/// Rounds the samples into kRowsTogether rows of bytes, which have one to spare.
SICHUAN_WIDE_VECTORS void gather_rows(std::span<const Column> samples, cv::Mat& rows) {
    const std::size_t step = rows.step;
    std::uint8_t* pixel = rows.data;
    for (const Column& sample : samples) {
        const auto rounded = [&](int row) { return cv::v_round(cv::v_load(&sample.values[row * kLanes])); };
        std::array<std::uint8_t, kRowsTogether * kLanes> bytes;
        cv::v_store(bytes.data(),
                    cv::v_pack_u(cv::v_pack(rounded(0), rounded(1)), cv::v_pack(rounded(2), rounded(3))));
        for (int row = 0; row < kRowsTogether; ++row) {
            std::memcpy(pixel + row * step, &bytes[row * kLanes], kLanes);
        }
        pixel += 3;
    }
}

}  // namespace

Sampling Sampling::shrinking(cv::Size size, double shrink, double blur) {
    const cv::Point2d step(shrink, shrink);
    return {step / 2 - cv::Point2d(0.5, 0.5),
            step,
            {cvCeil(size.width / shrink), cvCeil(size.height / shrink)},
            step * blur};
}

cv::Mat resample(const cv::Mat& picture, const Sampling& sampling) {
    const auto& [first, step, size, blur] = sampling;
    const Filter across(first.x, step.x, size.width, blur.x, picture.cols);
    const Filter down(first.y, step.y, size.height, blur.y, picture.rows);
    const cv::Mat strip = picture.colRange(across.starts.front(), across.starts.back() + across.taps);

    cv::Mat result(size, CV_8UC3);
    const auto fill_bands = [&](const cv::Range& bands) {
        std::vector<std::uint16_t> sums(strip.cols * 3 + 1);
        std::vector<Column> columns(strip.cols + 1);
        std::vector<Column> samples(result.cols);
        cv::Mat bytes(kRowsTogether, result.cols + 1, CV_8UC3);
        for (int top = bands.start * kRowsTogether; top < bands.end * kRowsTogether; top += kRowsTogether) {
            const cv::Size band(result.cols, std::min(kRowsTogether, result.rows - top));
            for (int row = 0; row < band.height; ++row) {
                filter_down(strip, down, top + row, sums);
                spread_row(sums, row, std::span(columns).first(strip.cols));
            }
            filter_across(columns.data(), across, samples.data());
            gather_rows(samples, bytes);
            bytes(cv::Rect({}, band)).copyTo(result.rowRange(top, top + band.height));
        }
    };
    cv::parallel_for_(cv::Range(0, (result.rows + kRowsTogether - 1) / kRowsTogether), fill_bands,
                      1.0 + 1.0 * size.height / kRowsPerTask);
    return result;
}

}  // namespace sichuan::vision
