#pragma once

#include <span>
#include <vector>

#include "vision/network/network.h"

namespace sichuan::vision {

/// One row of features for each thing to be classified.
class FeatureTable {
public:
    void add(float value) { values_.push_back(value); }
    void add(std::span<const float> values) { values_.insert(values_.end(), values.begin(), values.end()); }
    void end_row() { ++rows_; }

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int width() const { return rows_ == 0 ? 0 : static_cast<int>(values_.size()) / rows_; }
    [[nodiscard]] std::span<const float> row(int first, int count = 1) const {
        return std::span(values_).subspan(static_cast<std::size_t>(first) * width(), count * width());
    }

private:
    std::vector<float> values_;
    int rows_ = 0;
};

/// An ensemble of networks. Its members disagree on unfamiliar input, which lowers the confidence.
struct Classifier {
    std::vector<Network> members;

    [[nodiscard]] bool is_trained() const { return !members.empty(); }
    /// The members' mean probability for each class.
    [[nodiscard]] std::vector<float> chances(std::span<const float> features, InputSize size = {}) const;
    /// The same for each row, on every core.
    [[nodiscard]] std::vector<std::vector<float>> chances(const FeatureTable& table) const;
    /// Of two classes, the log odds of the second. They are capped, so that one outlier cannot sway a mean.
    [[nodiscard]] std::vector<float> odds(const FeatureTable& table) const;
};

}  // namespace sichuan::vision
