#include "vision/network/network.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "vision/lattice/parallel.h"

namespace sichuan::vision {
namespace {

using Layer = Network::Layer;

/// The inputs of `pixels` output pixels. Each has the same runs of consecutive values: the rows of a kernel,
/// or for a linear layer one run.
template <int pixels>
struct Inputs {
    std::array<const float*, pixels> starts;
    int runs = 1;
    int length = 0;
    int run_step = 0;
};

/// Computes whole blocks of output channels from `first` on, holding their sums in registers. Returns the
/// first channel that is left.
template <int block, int pixels>
SICHUAN_WIDE_VECTORS int multiply_blocks(const Layer& layer, const Inputs<pixels>& inputs, int first,
                                         float* outputs) {
    const auto count = static_cast<int>(layer.biases.size());
    const float least = layer.relu ? 0 : std::numeric_limits<float>::lowest();
    for (; first + block <= count; first += block) {
        std::array<std::array<float, block>, pixels> sums;
        for (auto& of_pixel : sums) {
            std::copy_n(&layer.biases[first], block, of_pixel.begin());
        }
        const float* row = layer.weights[0];
        for (int run = 0; run < inputs.runs; ++run) {
            for (int input = 0; input < inputs.length; ++input, row += count) {
                for (int pixel = 0; pixel < pixels; ++pixel) {
                    const float value = inputs.starts[pixel][run * inputs.run_step + input];
#ifdef __GNUC__
#pragma GCC unroll 8  // Unrolled further before it is vectorised, the sums leave the registers.
#endif
                    for (int at = 0; at < block; ++at) {
                        sums[pixel][at] += row[first + at] * value;
                    }
                }
            }
        }
        for (int pixel = 0; pixel < pixels; ++pixel) {
            for (int at = 0; at < block; ++at) {
                outputs[pixel * count + first + at] = std::max(sums[pixel][at], least);
            }
        }
    }
    return first;
}

template <int pixels>
void multiply(const Layer& layer, const Inputs<pixels>& inputs, float* outputs) {
    int done = multiply_blocks<64 / pixels>(layer, inputs, 0, outputs);
    done = multiply_blocks<32 / pixels>(layer, inputs, done, outputs);
    done = multiply_blocks<4>(layer, inputs, done, outputs);
    multiply_blocks<1>(layer, inputs, done, outputs);
}

/// The outputs of `pixels` pixels, whose inputs lie as those of `shape` do, from `start(pixel)` on.
template <class Start>
std::vector<float> multiply_all(const Layer& layer, int pixels, Inputs<1> shape, Start start) {
    constexpr int kTogether = 4;
    std::vector<float> outputs(layer.biases.size() * pixels);
    int pixel = 0;
    for (; pixel + kTogether <= pixels; pixel += kTogether) {
        multiply<kTogether>(layer,
                            {{start(pixel), start(pixel + 1), start(pixel + 2), start(pixel + 3)},
                             shape.runs,
                             shape.length,
                             shape.run_step},
                            &outputs[pixel * layer.biases.size()]);
    }
    for (; pixel < pixels; ++pixel) {
        shape.starts = {start(pixel)};
        multiply<1>(layer, shape, &outputs[pixel * layer.biases.size()]);
    }
    return outputs;
}

void check_fit(const Layer& layer, std::span<const float> input, int pixels) {
    if (std::ssize(input) != layer.inputs * pixels) {
        throw std::logic_error("a model does not fit its input; train it again");
    }
}

std::vector<float> apply_linear(const Layer& layer, std::span<const float> input, int rows) {
    check_fit(layer, input, rows);
    return multiply_all(layer, rows, {{}, 1, layer.inputs},
                        [&](int row) { return &input[row * layer.inputs]; });
}

std::vector<float> convolve(const Layer& layer, std::span<const float> input, InputSize from, InputSize to) {
    check_fit(layer, input, from.rows * from.cols);
    const int channels = layer.inputs;
    const int row_step = (from.cols + 2) * channels;
    std::vector<float> padded((from.rows + 2) * row_step);
    for (int row = 0; row < from.rows; ++row) {
        std::copy_n(&input[row * from.cols * channels], from.cols * channels,
                    &padded[(row + 1) * row_step + channels]);
    }
    return multiply_all(layer, to.rows * to.cols, {{}, 3, 3 * channels, row_step}, [&](int pixel) {
        return &padded[layer.stride * (pixel / to.cols * row_step + pixel % to.cols * channels)];
    });
}

}  // namespace

std::vector<float> Network::run(std::span<const float> input, InputSize size) const {
    std::vector<float> values;
    for (const Layer& layer : layers_) {
        const bool linear = layer.stride == 0;
        const InputSize next =
            linear ? InputSize{}
                   : InputSize{(size.rows - 1) / layer.stride + 1, (size.cols - 1) / layer.stride + 1};
        values = linear ? apply_linear(layer, input, 1) : convolve(layer, input, size, next);
        input = values;
        size = next;
    }
    return values;
}

std::vector<float> Network::run_rows(std::span<const float> inputs, int rows) const {
    std::vector<float> values;
    for (const Layer& layer : layers_) {
        if (layer.stride != 0) {
            throw std::logic_error("only linear layers take several rows at once");
        }
        values = apply_linear(layer, inputs, rows);
        inputs = values;
    }
    return values;
}

void softmax(std::span<float> values) {
    const float top = std::ranges::max(values);
    float total = 0;
    for (float& value : values) {
        value = std::exp(value - top);
        total += value;
    }
    for (float& value : values) {
        value /= total;
    }
}

}  // namespace sichuan::vision
