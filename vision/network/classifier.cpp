#include "vision/network/classifier.h"

#include <algorithm>
#include <cmath>

#include "vision/lattice/parallel.h"

namespace sichuan::vision {
namespace {

void add_member(std::span<float> logits, std::size_t members, std::vector<float>& mean) {
    softmax(logits);
    mean.resize(logits.size());
    for (std::size_t at = 0; at < logits.size(); ++at) {
        mean[at] += logits[at] / static_cast<float>(members);
    }
}

}  // namespace

std::vector<float> Classifier::chances(std::span<const float> features, InputSize size) const {
    std::vector<float> mean;
    for (const Network& member : members) {
        std::vector<float> logits = member.run(features, size);
        add_member(logits, members.size(), mean);
    }
    return mean;
}

std::vector<std::vector<float>> Classifier::chances(const FeatureTable& table) const {
    constexpr int kBatch = 32;
    std::vector<std::vector<float>> means(table.rows());
    in_parallel((table.rows() + kBatch - 1) / kBatch, 1, [&](int batch) {
        const int first = batch * kBatch;
        const int count = std::min(kBatch, table.rows() - first);
        for (const Network& member : members) {
            std::vector<float> logits = member.run_rows(table.row(first, count), count);
            const std::size_t classes = logits.size() / count;
            for (int at = 0; at < count; ++at) {
                add_member(std::span(logits).subspan(at * classes, classes), members.size(),
                           means[first + at]);
            }
        }
    });
    return means;
}

std::vector<float> Classifier::odds(const FeatureTable& table) const {
    constexpr float kLeastChance = 6e-6F;
    std::vector<float> all;
    for (const std::vector<float>& both : chances(table)) {
        all.push_back(std::log((both.at(1) + kLeastChance) / (both.at(0) + kLeastChance)));
    }
    return all;
}

}  // namespace sichuan::vision
