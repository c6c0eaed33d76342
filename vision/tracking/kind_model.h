#pragma once

#include <vector>

#include "vision/tracking/thumbnail.h"

namespace sichuan::vision {

/// How the tiles of one kind look. Distances are mean differences in levels.
class KindModel {
public:
    /// Pixels in which examples disagree stop counting: there the background shows through.
    void add_example(const Cuts& cuts);

    [[nodiscard]] bool empty() const { return examples_.empty(); }
    [[nodiscard]] bool blank() const;
    [[nodiscard]] const Thumbnail& face() const { return examples_.front(); }
    /// How far the picture lies from a cell of one flat colour.
    [[nodiscard]] double ink() const { return ink_; }
    /// To the nearest example.
    [[nodiscard]] double distance(const Cuts& cuts) const;
    /// How far the examples lie from the first.
    [[nodiscard]] double spread() const;
    /// From 0 to 1: how well the cell shows this kind's picture, in whatever colours.
    [[nodiscard]] double likeness(const Cuts& cuts) const;
    /// The same, but the picture may also be enlarged, shrunk or raised.
    [[nodiscard]] double loose_likeness(const Cuts& cuts) const;

private:
    void describe_face();

    std::vector<Thumbnail> examples_;
    std::vector<Pattern> patterns_;  ///< Of the first example: as it is, and zoomed in several ways.
    Thumbnail mask_ = Thumbnail::core_mask();
    double ink_ = 0;
    int counted_pixels_ = Thumbnail::kCorePixels;
};

}  // namespace sichuan::vision
