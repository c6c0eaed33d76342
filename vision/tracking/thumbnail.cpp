#include "vision/tracking/thumbnail.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <opencv2/imgproc.hpp>

#include "vision/lattice/parallel.h"

namespace sichuan::vision {
namespace {

constexpr int kSide = Thumbnail::kSide;
constexpr int kRim = Thumbnail::kRim;
constexpr int kChannels = Thumbnail::kChannels;
constexpr int kCorePixels = Thumbnail::kCorePixels;
constexpr int kCoreSide = kSide - 2 * kRim;

/// Levels by which a pixel must change for anyone to see it, and by which it may while staying the same.
constexpr int kVisibleStep = 20;
constexpr int kNoiseStep = 10;
constexpr double kFlatContrast = 3;
/// As fine as keeps a whole correlation within 32 bits.
constexpr float kWeightScale = 64;

constexpr std::array<int, kCorePixels> kCore = [] {
    std::array<int, kCorePixels> pixels{};
    for (int i = 0; i < kCorePixels; ++i) {
        pixels[i] = (kRim + i / kCoreSide) * kSide + kRim + i % kCoreSide;
    }
    return pixels;
}();

struct Span {
    int first = 0;
    int end = 0;
};

std::array<Span, kSide> divide(int start, int length) {
    std::array<Span, kSide> spans{};
    for (int i = 0; i < kSide; ++i) {
        const int first = start + i * length / kSide;
        spans[i] = {first, std::max(first + 1, start + (i + 1) * length / kSide)};
    }
    return spans;
}

struct Moments {
    std::array<float, kChannels> mean{};
    float contrast = 0;
};

template <class Pixels>
Moments moments_of(const Thumbnail& thumbnail, const Pixels& pixels) {
    std::array<int, kChannels> sums{};
    int squares = 0;
    for (const int pixel : pixels) {
        for (int channel = 0; channel < kChannels; ++channel) {
            const int value = thumbnail.bytes[pixel * kChannels + channel];
            sums[channel] += value;
            squares += value * value;
        }
    }
    const auto count = static_cast<float>(std::max<std::size_t>(pixels.size(), 1));
    Moments moments;
    float variance = static_cast<float>(squares) / count;
    for (int channel = 0; channel < kChannels; ++channel) {
        const float mean = moments.mean[channel] = static_cast<float>(sums[channel]) / count;
        variance -= mean * mean;
    }
    moments.contrast = std::sqrt(std::max(variance, 0.0F) / kChannels);
    return moments;
}

float core_contrast(const Thumbnail& thumbnail) {
    return moments_of(thumbnail, kCore).contrast;
}

Thumbnail shrink(const cv::Mat& sums, cv::Rect box) {
    const std::array<Span, kSide> cols = divide(box.x, box.width);
    Thumbnail thumbnail;
    std::uint8_t* out = thumbnail.bytes.data();
    for (const Span row : divide(box.y, box.height)) {
        const int* top = sums.ptr<int>(row.first);
        const int* bottom = sums.ptr<int>(row.end);
        for (const Span col : cols) {
            const float scale = 1.0F / static_cast<float>((row.end - row.first) * (col.end - col.first));
            for (int channel = 0; channel < kChannels; ++channel) {
                const int left = col.first * kChannels + channel;
                const int right = col.end * kChannels + channel;
                const int sum = bottom[right] - bottom[left] - top[right] + top[left];
                *out++ = static_cast<std::uint8_t>(static_cast<float>(sum) * scale);
            }
        }
    }
    thumbnail.contrast = core_contrast(thumbnail);
    return thumbnail;
}

SICHUAN_WIDE_VECTORS int weighted_sum(const std::int16_t* weights, const Thumbnail& thumbnail) {
    int sum = 0;
    for (std::size_t i = 0; i < thumbnail.bytes.size(); ++i) {
        sum += weights[i] * static_cast<std::int16_t>(thumbnail.bytes[i]);
    }
    return sum;
}

int changed_sides(const Thumbnail& before, const Thumbnail& after) {
    std::array<int, 4> changed{};
    for (int along = kRim; along < kSide - kRim; ++along) {
        for (int depth = 0; depth < kRim; ++depth) {
            const int opposite = kSide - 1 - depth;
            const std::array pixels = {depth * kSide + along, opposite * kSide + along, along * kSide + depth,
                                       along * kSide + opposite};
            for (std::size_t side = 0; side < pixels.size(); ++side) {
                changed[side] += pixel_difference(before, after, pixels[side]) >= kVisibleStep ? 1 : 0;
            }
        }
    }
    return static_cast<int>(std::ranges::count_if(changed, [](int count) { return count >= kCoreSide / 3; }));
}

}  // namespace

const Thumbnail& Thumbnail::core_mask() {
    static const Thumbnail mask = [] {
        Thumbnail made;
        for (const int pixel : kCore) {
            std::fill_n(made.bytes.begin() + pixel * kChannels, kChannels, UINT8_MAX);
        }
        return made;
    }();
    return mask;
}

Cuts cut_cell(const cv::Mat& padded) {
    cv::Mat sums;
    cv::integral(padded, sums, CV_32S);
    Cuts cuts;
    std::size_t next = 0;
    for (const int y : {1, 0, 2}) {
        for (const int x : {1, 0, 2}) {
            cuts[next++] = shrink(sums, {x, y, padded.cols - 2, padded.rows - 2});
        }
    }
    return cuts;
}

int masked_difference(const Thumbnail& one, const Thumbnail& other, const Thumbnail& mask) {
    int sum = 0;
    for (std::size_t i = 0; i < mask.bytes.size(); ++i) {
        const std::uint8_t a = one.bytes[i] & mask.bytes[i];
        const std::uint8_t b = other.bytes[i] & mask.bytes[i];
        sum += std::abs(a - b);
    }
    return sum;
}

int pixel_difference(const Thumbnail& one, const Thumbnail& other, int pixel) {
    int largest = 0;
    for (int i = pixel * kChannels; i < (pixel + 1) * kChannels; ++i) {
        largest = std::max(largest, std::abs(one.bytes[i] - other.bytes[i]));
    }
    return largest;
}

bool visibly_differs(const Thumbnail& before, const Thumbnail& after) {
    constexpr int kFaintTint = 3;
    if (before.bytes == after.bytes) {
        return false;
    }
    const auto changed = std::ranges::count_if(
        kCore, [&](int pixel) { return pixel_difference(before, after, pixel) >= kVisibleStep; });
    return changed >= kCoreSide / 3 || changed_sides(before, after) >= 2 ||
           masked_difference(before, after, Thumbnail::core_mask()) >= kFaintTint * kCorePixels * kChannels;
}

Thumbnail ground_of(const Thumbnail& thumbnail) {
    Thumbnail ground;
    for (int channel = 0; channel < kChannels; ++channel) {
        std::array<std::uint8_t, kCorePixels> values{};
        std::ranges::transform(kCore, values.begin(),
                               [&](int pixel) { return thumbnail.bytes[pixel * kChannels + channel]; });
        std::nth_element(values.begin(), values.begin() + kCorePixels / 2, values.end());
        for (const int pixel : kCore) {
            ground.bytes[pixel * kChannels + channel] = values[kCorePixels / 2];
        }
    }
    return ground;
}

bool is_drawn_on(const Thumbnail& picture, const Thumbnail& ground) {
    const auto bare = std::ranges::count_if(
        kCore, [&](int pixel) { return pixel_difference(picture, ground, pixel) <= kNoiseStep; });
    return bare >= kCorePixels / 6;
}

bool stirs(const Thumbnail& before, const Thumbnail& after) {
    constexpr int kNoise = 2;
    int sum = 0;
    int largest = 0;
    for (std::size_t i = 0; i < before.bytes.size(); ++i) {
        const int step = std::abs(before.bytes[i] - after.bytes[i]);
        sum += std::max(step - kNoise, 0);
        largest = std::max(largest, step);
    }
    return largest >= kVisibleStep || sum > std::ssize(before.bytes) / 2;
}

bool alike(const Thumbnail& one, const Thumbnail& other) {
    return masked_difference(one, other, Thumbnail::core_mask()) <= kNoiseStep * kCorePixels * kChannels;
}

bool has_faded(const Thumbnail& look, const Thumbnail& picture) {
    constexpr double kFaded = 0.4;
    return look.contrast < kFaded * picture.contrast;
}

Thumbnail zoomed(const Thumbnail& thumbnail, double scale, double lift) {
    Thumbnail source = thumbnail;
    Thumbnail result;
    const double shift = (1 - scale) * (kSide - 1) / 2;
    cv::Mat canvas(kSide, kSide, CV_8UC3, result.bytes.data());
    cv::warpAffine(cv::Mat(kSide, kSide, CV_8UC3, source.bytes.data()), canvas,
                   cv::Matx23d(scale, 0, shift, 0, scale, shift - lift), canvas.size(), cv::INTER_LINEAR,
                   cv::BORDER_REPLICATE);
    result.contrast = core_contrast(result);
    return result;
}

Pattern::Pattern(const Thumbnail& thumbnail, const Thumbnail& mask) {
    std::ranges::copy_if(kCore, std::back_inserter(pixels_),
                         [&](int pixel) { return mask.bytes[pixel * kChannels] > UINT8_MAX / 2; });
    const auto [mean, contrast] = moments_of(thumbnail, pixels_);
    contrast_ = contrast;
    for (const int pixel : pixels_) {
        for (int channel = 0; channel < kChannels; ++channel) {
            const int i = pixel * kChannels + channel;
            weights_[i] =
                static_cast<std::int16_t>(std::lround((thumbnail.bytes[i] - mean[channel]) * kWeightScale));
        }
    }
}

double Pattern::correlation(const Thumbnail& other) const {
    const float contrast =
        pixels_.size() == kCore.size() ? other.contrast : moments_of(other, pixels_).contrast;
    if (std::min(contrast_, contrast) < kFlatContrast) {
        return 0;
    }
    return static_cast<double>(weighted_sum(weights_.data(), other)) /
           (kWeightScale * static_cast<float>(pixels_.size() * kChannels) * contrast_ * contrast);
}

bool partly_shows(const Thumbnail& now, const Thumbnail& original) {
    // Some of the ink and some of the ground must both remain: an icon with no face leaves its ground behind.
    struct Part {
        int pixels = 0;
        int kept = 0;
    };
    std::array<Part, 2> parts{};
    const Thumbnail ground = ground_of(original);
    for (const int pixel : kCore) {
        Part& part = parts[pixel_difference(original, ground, pixel) >= kVisibleStep ? 1 : 0];
        ++part.pixels;
        part.kept += pixel_difference(original, now, pixel) <= kNoiseStep ? 1 : 0;
    }
    return std::ranges::all_of(parts, [](Part part) { return part.kept * 3 >= part.pixels; });
}

}  // namespace sichuan::vision
