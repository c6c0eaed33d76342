#include "vision/sichuan/cells/difference.h"

#include <algorithm>
#include <opencv2/core/hal/intrin.hpp>

#include "vision/lattice/parallel.h"
#include "vision/sichuan/cells/alignment.h"
#include "vision/sichuan/cells/block_map.h"
#include "vision/sichuan/cells/statistics.h"

namespace sichuan::vision {
namespace {

using ColourMap = std::array<BlockMap, 3>;
using Measures = decltype(Difference::measures);

/// Sums `product(row, lane)` of neighbouring samples, four blocks at a time, over the two rows of a block.
template <class Product>
BlockMap sum_blocks(float scale, Product product) {
    BlockMap map;
    for (int block = 0; block < BlockMap::kArea; block += 4) {
        const int at = block / BlockMap::kSide * 2 * kWindowSide + block % BlockMap::kSide * 2;
        const cv::v_float32x4 sum = cv::v_cvt_f32(product(at) + product(at + kWindowSide));
        cv::v_store(&map.values[block], sum * cv::v_setall_f32(scale));
    }
    return map;
}

ColourMap mean_colours(const std::array<AlignedPair::Plane, 3>& window) {
    ColourMap colours;
    for (int plane = 0; plane < 3; ++plane) {
        colours[plane] = sum_blocks(0.25F / AlignedPair::kLevel, [&](int at) {
            return cv::v_dotprod(cv::v_load(&window[plane][at]), cv::v_setall_s16(1));
        });
    }
    return colours;
}

/// Mean squared differences at full resolution.
struct Residual {
    BlockMap colour;
    BlockMap grey;

    explicit Residual(const AlignedPair& pair) {
        constexpr float kScale = 0.25F / (AlignedPair::kLevel * AlignedPair::kLevel);
        const auto difference = [&](int plane, int at) {
            return cv::v_load(&pair.first[plane][at]) - cv::v_load(&pair.second[plane][at]);
        };
        const auto squared = [](const cv::v_int16x8& value) { return cv::v_dotprod(value, value); };
        colour = sum_blocks(kScale / 3, [&](int at) {
            return squared(difference(0, at)) + squared(difference(1, at)) + squared(difference(2, at));
        });
        // Green counts double, as in the brightness that JPEG keeps sharp.
        grey = sum_blocks(kScale / 16, [&](int at) {
            return squared(difference(0, at) + difference(1, at) + difference(1, at) + difference(2, at));
        });
    }
};

ColourMap operator-(const ColourMap& first, const ColourMap& second) {
    return {first[0] - second[0], first[1] - second[1], first[2] - second[2]};
}

/// The product of two colours, as a mean over the planes.
BlockMap dot(const ColourMap& first, const ColourMap& second) {
    return (first[0] * second[0] + first[1] * second[1] + first[2] * second[2]) * (1.0F / 3);
}

BlockMap squared_edges(const ColourMap& colours) {
    return (colours[0].squared_steps() + colours[1].squared_steps() + colours[2].squared_steps()) *
           (1.0F / 3);
}

ColourMap about_mean(const ColourMap& colours) {
    return {colours[0] - colours[0].mean(), colours[1] - colours[1].mean(), colours[2] - colours[2].mean()};
}

ColourMap between_corners(const ColourMap& colours) {
    return {colours[0].between_corners(), colours[1].between_corners(), colours[2].between_corners()};
}

float level(float mean_square) {
    return log_scale(std::sqrt(std::max(0.0F, mean_square)));
}

void measure_residual(const Residual& residual, const BlockMap& edges, Measures& out) {
    const BlockMap spots = residual.colour.spots();
    const BlockMap edge_spots = edges.spots();
    out[Difference::overall_mean] = level(residual.colour.mean());
    out[Difference::centre_mean] = level(residual.colour.centre_mean());
    out[Difference::worst_spot] = level(spots.max());
    out[Difference::worst_centre_spot] = level(spots.centre_max());
    out[Difference::worst_spot_in_grey] = level(residual.grey.spots().max());
    out[Difference::worst_spot_for_its_edges] = log_share(std::sqrt((spots / (edge_spots + 64)).max()));
    out[Difference::best_busy_spot] = -log_share((edge_spots / (spots + 4)).max());
    out[Difference::mean_where_busy] = level((residual.colour * edges).mean() / (edges.mean() + 1));
    out[Difference::share_changed] = (residual.colour / (residual.colour + edges * 0.1F + 100)).mean();
    const BlockMap unchanged = edges / (edges + residual.colour * 10 + 1);
    out[Difference::share_unchanged_edges] = (unchanged * edges.sqrt()).mean() / (edges.sqrt().mean() + 1);
}

/// Where a picture is see-through, the cells differ by some share of how their grounds do.
void measure_on_one_ground(const ColourMap& change, Measures& out) {
    const ColourMap ground = between_corners(change);
    const BlockMap ground_squared = dot(ground, ground);
    const BlockMap along = dot(change, ground);
    const BlockMap clearness = (along / (ground_squared + 1)).clamped(0, 1.2F);
    const BlockMap left = dot(change, change) - clearness * (along * 2 - clearness * ground_squared);
    out[Difference::ground_change] = level(ground_squared.mean());
    out[Difference::mean_on_one_ground] = level(left.mean());
    out[Difference::centre_on_one_ground] = level(left.centre_mean());
    out[Difference::worst_spot_on_one_ground] = level(left.spots().max());
}

/// From 0 on the ground that the corners show to 1 on what stands out from it.
BlockMap figure_of(const ColourMap& colours) {
    const ColourMap apart = colours - between_corners(colours);
    const BlockMap squared = dot(apart, apart);
    return squared / (squared + (0.4F * squared.mean() + 16));
}

void measure_figures(const ColourMap& first, const ColourMap& second, const ColourMap& change,
                     Measures& out) {
    const BlockMap one = figure_of(first);
    const BlockMap other = figure_of(second);
    const BlockMap both = one * other * one * other;
    out[Difference::silhouette_mismatch] =
        log_share(((one - other) * (one - other)).mean() / ((one + other).mean() + 0.02F));
    out[Difference::figure_change] = level((both * dot(change, change)).mean() / (both.mean() + 0.001F));
}

void measure_edges(const BlockMap& first, const BlockMap& second, const BlockMap& of_change, Measures& out) {
    const BlockMap both = first + second;
    out[Difference::edge_mismatch] = log_share(of_change.mean() / (both.mean() + 8));
    out[Difference::centre_edge_mismatch] = log_share(of_change.centre_mean() / (both.centre_mean() + 8));
    const BlockMap one = first.sqrt() * (1 / (first.sqrt().mean() + 1));
    const BlockMap other = second.sqrt() * (1 / (second.sqrt().mean() + 1));
    const BlockMap apart = (one - other) * (one - other);
    out[Difference::outline_mismatch] = log_share(apart.mean());
    out[Difference::worst_lone_edge] =
        log_share((apart.spots() / ((one * one + other * other).spots() + 0.5F)).max());
}

/// An overlay scales all three colours alike; a recolouring scales each in its own way.
void measure_recolouring(const ColourMap& first, const ColourMap& second, Measures& out) {
    const float first_spread = dot(first, first).mean() + 1;
    const float second_spread = dot(second, second).mean() + 1;
    const float gain = std::copysign(std::sqrt(second_spread / first_spread), dot(first, second).mean());
    const ColourMap untinted = ColourMap{first[0] * gain, first[1] * gain, first[2] * gain} - second;
    const BlockMap left = dot(untinted, untinted) * (1 / second_spread);
    out[Difference::mean_after_tint] = log_share(left.mean());
    out[Difference::worst_after_tint] = log_share(left.spots().max());

    float explained = 0;
    float whole = 1;
    for (int plane = 0; plane < 3; ++plane) {
        explained += std::abs((first[plane] * second[plane]).mean());
        whole += std::sqrt((first[plane] * first[plane]).mean() * (second[plane] * second[plane]).mean());
    }
    out[Difference::mean_after_recolouring] = log_share(std::max(0.0F, 1 - (explained + 1) / whole));
    out[Difference::lesser_contrast] = level(std::min(first_spread, second_spread));
    out[Difference::contrast_ratio] = log_share(std::abs(std::log(first_spread / second_spread)) + 0.02F);
}

/// The first's colours, the second's, and the residuals, pixel by pixel.
std::vector<float> picture_of(const ColourMap& first, const ColourMap& second, const Residual& residual) {
    const float one = 1 / (std::sqrt(dot(first, first).mean()) + kFaintestContrast);
    const float other = 1 / (std::sqrt(dot(second, second).mean()) + kFaintestContrast);
    const std::array channels = {first[0] * one,
                                 first[1] * one,
                                 first[2] * one,
                                 second[0] * other,
                                 second[1] * other,
                                 second[2] * other,
                                 residual.colour.sqrt().sqrt(),
                                 residual.grey.sqrt().sqrt()};
    std::vector<float> picture(BlockMap::kArea * channels.size());
    for (std::size_t block = 0; block < BlockMap::kArea; ++block) {
        for (std::size_t channel = 0; channel < channels.size(); ++channel) {
            picture[block * channels.size() + channel] = channels[channel].values[block];
        }
    }
    return picture;
}

}  // namespace

std::vector<float> comparator_input(const CellPlanes& first, const CellPlanes& second) {
    const AlignedPair pair = align(first, second);
    return picture_of(about_mean(mean_colours(pair.first)), about_mean(mean_colours(pair.second)),
                      Residual(pair));
}

SICHUAN_WIDE_VECTORS Difference compare(const CellPlanes& first, const CellPlanes& second,
                                        const Network& comparator) {
    const AlignedPair pair = align(first, second);
    const ColourMap one = mean_colours(pair.first);
    const ColourMap other = mean_colours(pair.second);
    const ColourMap change = one - other;
    const ColourMap first_centred = about_mean(one);
    const ColourMap second_centred = about_mean(other);
    const BlockMap first_edges = squared_edges(one);
    const BlockMap second_edges = squared_edges(other);
    const Residual residual(pair);

    Difference difference;
    Measures& out = difference.measures;
    const std::vector<float> picture = picture_of(first_centred, second_centred, residual);
    out[Difference::learned_mismatch] =
        std::asinh(comparator.run(picture, {BlockMap::kSide, BlockMap::kSide}).front());
    measure_residual(residual, (first_edges + second_edges) * 0.5F, out);
    measure_on_one_ground(change, out);
    measure_figures(one, other, change, out);
    measure_edges(first_edges, second_edges, squared_edges(change), out);
    measure_recolouring(first_centred, second_centred, out);
    out[Difference::centre_colour_change] =
        log_scale(std::max({std::abs(change[0].centre_mean()), std::abs(change[1].centre_mean()),
                            std::abs(change[2].centre_mean())}));
    out[Difference::shift] = std::hypot(pair.shift.x, pair.shift.y);
    return difference;
}

}  // namespace sichuan::vision
