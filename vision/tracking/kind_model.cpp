#include "vision/tracking/kind_model.h"

#include <algorithm>
#include <climits>
#include <cmath>

namespace sichuan::vision {
namespace {

constexpr std::size_t kMaxExamples = 12;
constexpr int kDisagreement = 40;
constexpr int kFewestPixels = Thumbnail::kCorePixels / 5;
constexpr double kBlankContrast = 8;
/// Scale and lift.
constexpr std::array<std::pair<double, double>, 6> kZooms = {
    {{1, 0}, {1.1, 0}, {1.22, 0}, {0.9, 0}, {1, 1.2}, {1.1, 1}}};

}  // namespace

void KindModel::add_example(const Cuts& cuts) {
    if (empty()) {
        examples_.push_back(cuts.front());
        describe_face();
        return;
    }
    const Thumbnail& aligned = *std::ranges::min_element(
        cuts, {}, [&](const Thumbnail& cut) { return masked_difference(cut, examples_.front(), mask_); });
    if (distance(cuts) == 0) {
        return;
    }
    Thumbnail mask = mask_;
    int counted = counted_pixels_;
    for (int pixel = 0; pixel < Thumbnail::kPixels; ++pixel) {
        std::uint8_t* bits = &mask.bytes[static_cast<std::size_t>(pixel) * Thumbnail::kChannels];
        if (*bits != 0 && pixel_difference(aligned, examples_.front(), pixel) > kDisagreement) {
            std::fill_n(bits, Thumbnail::kChannels, 0);
            --counted;
        }
    }
    if (counted >= kFewestPixels && counted < counted_pixels_) {
        mask_ = mask;
        counted_pixels_ = counted;
        describe_face();
    }
    if (examples_.size() == kMaxExamples) {
        examples_.pop_back();
    }
    examples_.push_back(aligned);
}

/// Leaves out the background, unless the picture is told by its outline alone.
void KindModel::describe_face() {
    if (!patterns_.empty() && Pattern(face(), mask_).contrast() < 2 * kBlankContrast) {
        return;
    }
    patterns_.clear();
    for (const auto& [scale, lift] : kZooms) {
        const bool whole = counted_pixels_ == Thumbnail::kCorePixels;
        patterns_.emplace_back(zoomed(face(), scale, lift), whole ? mask_ : zoomed(mask_, scale, lift));
    }
    ink_ = static_cast<double>(masked_difference(face(), ground_of(face()), mask_)) /
           (counted_pixels_ * Thumbnail::kChannels);
}

bool KindModel::blank() const {
    return !empty() && examples_.front().contrast < kBlankContrast;
}

double KindModel::distance(const Cuts& cuts) const {
    int least = INT_MAX;
    for (const Thumbnail& cut : cuts) {
        for (const Thumbnail& example : examples_) {
            least = std::min(least, masked_difference(cut, example, mask_));
        }
        if (least == 0) {
            break;
        }
    }
    return static_cast<double>(least) / (counted_pixels_ * Thumbnail::kChannels);
}

double KindModel::spread() const {
    int most = 0;
    for (const Thumbnail& example : examples_) {
        most = std::max(most, masked_difference(example, examples_.front(), mask_));
    }
    return static_cast<double>(most) / (counted_pixels_ * Thumbnail::kChannels);
}

double KindModel::likeness(const Cuts& cuts) const {
    double best = 0;
    if (!empty() && !blank()) {
        for (const Thumbnail& cut : cuts) {
            best = std::max(best, std::abs(patterns_.front().correlation(cut)));  // Inverted counts too.
        }
    }
    return best;
}

double KindModel::loose_likeness(const Cuts& cuts) const {
    double best = likeness(cuts);
    for (std::size_t zoom = 1; zoom < patterns_.size() && !blank(); ++zoom) {
        for (const Thumbnail& cut : cuts) {
            best = std::max(best, patterns_[zoom].correlation(cut));
        }
    }
    return best;
}

}  // namespace sichuan::vision
