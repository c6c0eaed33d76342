#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

namespace sichuan::vision {

/// The size of a picture that a network takes. A plain row of features is one pixel.
struct InputSize {
    int rows = 1;
    int cols = 1;
};

/// A feed-forward chain of layers, as tools/train/model_file.py exports a torch.nn.Sequential.
class Network {
public:
    struct Layer {
        int stride = 0;  ///< Of a 3x3 convolution with one pixel of zero padding; 0 for a linear layer.
        bool relu = false;
        int inputs = 0;  ///< Channels for a convolution, and all values for a linear layer.
        std::vector<float> biases;
        cv::Mat1f weights;  ///< A row for each kernel row, kernel column and input, a column for each output.
    };

    explicit Network(std::vector<Layer> layers) : layers_(std::move(layers)) {}

    /// The last layer's outputs. Pictures, in and out, are row by row with their channels interleaved.
    /// Throws std::logic_error if the input does not fit the layers.
    [[nodiscard]] std::vector<float> run(std::span<const float> input, InputSize size = {}) const;
    /// The same for several inputs, one after another, which is faster. All layers must be linear.
    [[nodiscard]] std::vector<float> run_rows(std::span<const float> inputs, int rows) const;

private:
    std::vector<Layer> layers_;
};

/// Turns logits into probabilities.
void softmax(std::span<float> values);

}  // namespace sichuan::vision
