#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace sichuan::vision {

/// A cell shrunk to a few BGR pixels. Its core says which tile it is; its rim is also shaded by neighbours.
struct Thumbnail {
    static constexpr int kSide = 16;
    static constexpr int kRim = 2;
    static constexpr int kChannels = 3;
    static constexpr int kPixels = kSide * kSide;
    static constexpr int kCorePixels = (kSide - 2 * kRim) * (kSide - 2 * kRim);

    std::array<std::uint8_t, std::size_t{kPixels} * kChannels> bytes{};
    float contrast = 0;  ///< The standard deviation of the core: near 0 for a blank tile.

    /// All bits set in the core, none in the rim.
    static const Thumbnail& core_mask();
};

/// A cell cut at its place (the first) and one pixel off in each direction, as pitches are fractional.
using Cuts = std::array<Thumbnail, 9>;

/// `padded` is the cell with a pixel more on every side.
Cuts cut_cell(const cv::Mat& padded);

/// The sum of absolute differences over the bytes that `mask` has set.
int masked_difference(const Thumbnail& one, const Thumbnail& other, const Thumbnail& mask);

/// The largest difference of a channel at one pixel.
int pixel_difference(const Thumbnail& one, const Thumbnail& other, int pixel);

/// Whether a cell has been redrawn differently. A change along one side alone is a neighbour's doing.
bool visibly_differs(const Thumbnail& before, const Thumbnail& after);

/// Whether a cell has changed by more than the noise of a video stream.
bool stirs(const Thumbnail& before, const Thumbnail& after);

/// Whether two cells show the same but for slight shading.
bool alike(const Thumbnail& one, const Thumbnail& other);

/// Whether `look` has too little of the contrast of `picture` to be that picture still.
bool has_faded(const Thumbnail& look, const Thumbnail& picture);

/// Enlarged about its middle and raised by `lift` pixels, as games draw a tile that is selected.
Thumbnail zoomed(const Thumbnail& thumbnail, double scale, double lift);

/// The core's median colour, everywhere in the core.
Thumbnail ground_of(const Thumbnail& thumbnail);

/// Whether a good part of the core of `picture` is the bare `ground`.
bool is_drawn_on(const Thumbnail& picture, const Thumbnail& ground);

/// A core's picture apart from its colours.
class Pattern {
public:
    Pattern() = default;
    /// Of those pixels of the core that `mask` has set.
    explicit Pattern(const Thumbnail& thumbnail, const Thumbnail& mask = Thumbnail::core_mask());

    [[nodiscard]] float contrast() const { return contrast_; }
    /// A tint or a dimming leaves it near 1. It is 0 if either is blank.
    [[nodiscard]] double correlation(const Thumbnail& other) const;

private:
    /// Each byte less the mean of its channel, in fixed point; 0 in the rim.
    std::array<std::int16_t, std::size_t{Thumbnail::kPixels} * Thumbnail::kChannels> weights_{};
    float contrast_ = 0;
    std::vector<int> pixels_;
};

/// Whether `now` is `original` with something, such as a link, drawn over part of it.
bool partly_shows(const Thumbnail& now, const Thumbnail& original);

}  // namespace sichuan::vision
