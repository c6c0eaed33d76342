#include "vision/lattice/keypoints.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>
#include <opencv2/core.hpp>
#include <opencv2/core/hal/intrin.hpp>
#include <span>
#include <string>

#include "vision/lattice/parallel.h"

namespace sichuan::vision {
namespace {

constexpr int kStencil = 2;
constexpr int kPeakRadius = 2;
constexpr int kMargin = 7;  // Room for a patch.
constexpr float kPatchStep = 2.2F;
constexpr int kWeakestResponse = 60;
constexpr int kBucketSide = 48;
constexpr float kMeanRemoved = 0.5F;  // Forgives a tint, yet tells a red spot from a blue one.

struct Peak {
    cv::Point2f at;
    float strength = 0;
    float priority = 0;
};

/// The Hessian's determinant, summed over the colours: zero on flat ground and along straight edges.
SICHUAN_WIDE_VECTORS void respond_to_corners(const cv::Mat& blurred, int y, int* __restrict out) {
    constexpr int kSide = 3 * kStencil;
    const int width = blurred.cols;
    std::vector<int> values(3 * width);
    const std::uint8_t* __restrict above = blurred.ptr(y - kStencil);
    const std::uint8_t* __restrict here = blurred.ptr(y);
    const std::uint8_t* __restrict below = blurred.ptr(y + kStencil);
    int* __restrict value = values.data();
    for (int x = kSide; x < 3 * width - kSide; ++x) {
        const auto xx = static_cast<short>(here[x - kSide] + here[x + kSide] - 2 * here[x]);
        const auto yy = static_cast<short>(above[x] + below[x] - 2 * here[x]);
        const auto xy =
            static_cast<short>(above[x - kSide] + below[x + kSide] - above[x + kSide] - below[x - kSide]);
        value[x] = std::abs(xx * yy - (xy * xy >> 4));
    }
    for (int x = 0; x < width; ++x) {
        out[x] = value[3 * x] + value[3 * x + 1] + value[3 * x + 2];
    }
}

/// For each place in a row, 1 if it is strong enough and none around it is stronger.
SICHUAN_WIDE_VECTORS std::string mark_tops(const cv::Mat1i& response, int y) {
    const int width = response.cols;
    std::vector<int> columns(width, kWeakestResponse);
    int* __restrict highest = columns.data();
    for (int dy = -kPeakRadius; dy <= kPeakRadius; ++dy) {
        const int* __restrict row = response[y + dy];
        for (int x = 0; x < width; ++x) {
            highest[x] = std::max(highest[x], row[x]);
        }
    }
    std::string marks(width, 0);
    char* __restrict mark = marks.data();
    const int* __restrict row = response[y];
    for (int x = kMargin; x < width - kMargin; ++x) {
        int rival = 0;
        for (int dx = -kPeakRadius; dx <= kPeakRadius; ++dx) {
            rival = std::max(rival, highest[x + dx]);
        }
        mark[x] = row[x] >= rival ? 1 : 0;
    }
    return marks;
}

/// Of equal tops, the first in reading order is the peak.
bool follows_its_equal(const cv::Mat1i& response, cv::Point top) {
    for (int dy = -kPeakRadius; dy <= 0; ++dy) {
        for (int dx = -kPeakRadius; dx <= (dy < 0 ? kPeakRadius : -1); ++dx) {
            if (response(top.y + dy, top.x + dx) == response(top)) {
                return true;
            }
        }
    }
    return false;
}

/// From a peak's pixel to its summit.
cv::Point2f to_summit(const cv::Mat1i& response, cv::Point at) {
    const auto along = [&](cv::Point step) {
        const int before = response(at - step);
        const int after = response(at + step);
        const int bend = 2 * response(at) - before - after;
        return bend > 0 ? 0.5F * static_cast<float>(after - before) / static_cast<float>(bend) : 0.0F;
    };
    return {along({1, 0}), along({0, 1})};
}

/// Sorts the peaks of some rows into a row of buckets. The response of so few rows stays in the cache.
void find_peaks(const cv::Mat& blurred, cv::Range rows, std::span<std::vector<Peak>> buckets) {
    const int first = rows.start - kPeakRadius;
    cv::Mat1i response(rows.size() + 2 * kPeakRadius, blurred.cols);
    for (int y = 0; y < response.rows; ++y) {
        respond_to_corners(blurred, first + y, response[y]);
    }
    for (int y = kPeakRadius; y < response.rows - kPeakRadius; ++y) {
        const std::string marks = mark_tops(response, y);
        for (std::size_t x = marks.find('\1'); x != std::string::npos; x = marks.find('\1', x + 1)) {
            if (const cv::Point top(static_cast<int>(x), y); !follows_its_equal(response, top)) {
                buckets[x / kBucketSide].push_back(
                    {cv::Point2f(top + cv::Point(0, first)) + to_summit(response, top),
                     static_cast<float>(response(top))});
            }
        }
    }
}

/// The peaks in each square of the picture.
std::vector<std::vector<Peak>> peaks_by_bucket(const cv::Mat& blurred) {
    const int across = blurred.cols / kBucketSide + 1;
    const int down = (blurred.rows - kMargin - 1) / kBucketSide + 1;
    std::vector<std::vector<Peak>> buckets(across * down);
    in_parallel(down, 1, [&](int band) {
        const cv::Range rows(band * kBucketSide, (band + 1) * kBucketSide);
        find_peaks(blurred, rows & cv::Range(kMargin, blurred.rows - kMargin),
                   std::span(buckets).subspan(band * across, across));
    });
    return buckets;
}

/// A peak's priority falls steeply with its rank in its own square, and rises gently with its strength.
std::vector<Peak> best_peaks(std::vector<std::vector<Peak>> buckets, std::size_t count) {
    std::vector<Peak> peaks;
    for (std::vector<Peak>& bucket : buckets) {
        std::ranges::stable_sort(bucket, std::greater{}, &Peak::strength);
        float rank = 1;
        for (Peak& peak : bucket) {
            peak.priority = std::sqrt(std::sqrt(peak.strength)) / ++rank;
            peaks.push_back(peak);
        }
    }
    if (peaks.size() > count) {
        std::ranges::nth_element(peaks, peaks.begin() + static_cast<std::ptrdiff_t>(count), std::greater{},
                                 &Peak::priority);
        peaks.resize(count);
    }
    return peaks;
}

/// The colour between a pixel and the next, in three of four lanes. Reads no byte beyond the two.
cv::v_float32x4 blend_across(const std::uint8_t* pixel, float share) {
    const auto load = [](const std::uint8_t* bytes) {
        int aligned = 0;
        std::memcpy(&aligned, bytes, sizeof aligned);
        return cv::v_cvt_f32(
            cv::v_reinterpret_as_s32(cv::v_load_expand_q(reinterpret_cast<const uchar*>(&aligned))));
    };
    const cv::v_float32x4 left = load(pixel);
    return left + cv::v_setall_f32(share) * (cv::v_rotate_right<1>(load(pixel + 2)) - left);
}

Keypoint describe(const cv::Mat& blurred, cv::Point2f at) {
    constexpr int kSide = Keypoint::kPatchSide;
    std::array<cv::v_float32x4, kSide * kSide> colours;
    cv::v_float32x4 mean = cv::v_setzero_f32();
    for (int row = 0; row < kSide; ++row) {
        const float y = at.y + (row - (kSide - 1) / 2.0F) * kPatchStep;
        const auto top = static_cast<int>(y);
        for (int col = 0; col < kSide; ++col) {
            const float x = at.x + (col - (kSide - 1) / 2.0F) * kPatchStep;
            const auto left = static_cast<int>(x);
            const cv::v_float32x4 high = blend_across(blurred.ptr(top) + 3 * left, x - left);
            const cv::v_float32x4 low = blend_across(blurred.ptr(top + 1) + 3 * left, x - left);
            colours[row * kSide + col] = high + cv::v_setall_f32(y - top) * (low - high);
            mean += colours[row * kSide + col] / cv::v_setall_f32(kSide * kSide);
        }
    }
    // The fourth lane of each sample is overwritten by the next.
    std::array<float, Keypoint::kPatchValues + 1> deviations;
    std::array<int, Keypoint::kPatchValues + 1> levels;
    const cv::v_float32x4 tint = cv::v_setall_f32(kMeanRemoved) * (mean - cv::v_setall_f32(128));
    for (int sample = 0; sample < kSide * kSide; ++sample) {
        cv::v_store(&deviations[3 * sample], cv::v_abs(colours[sample] - mean));
        cv::v_store(&levels[3 * sample], cv::v_round(colours[sample] - tint));
    }
    Keypoint keypoint{.at = at, .contrast = std::accumulate(deviations.begin(), deviations.end() - 1, 0.0F)};
    std::transform(levels.begin(), levels.end() - 1, keypoint.patch.begin(),
                   [](int level) { return static_cast<std::uint8_t>(std::clamp(level, 0, 255)); });
    return keypoint;
}

}  // namespace

std::vector<Keypoint> find_keypoints(const cv::Mat& blurred, int count) {
    if (std::min(blurred.rows, blurred.cols) <= 2 * kMargin) {
        return {};
    }
    const std::vector<Peak> peaks = best_peaks(peaks_by_bucket(blurred), count);
    std::vector<Keypoint> keypoints(peaks.size());
    in_parallel(peaks.size(), 256, [&](int at) { keypoints[at] = describe(blurred, peaks[at].at); });
    return keypoints;
}

}  // namespace sichuan::vision
