#pragma once

#include <string>
#include <vector>

#include "app/arcade/art/paint.h"

namespace sichuan::scenes {

/// Other people's art, as tools/train/art.py renders it.
struct ArtLibrary {
    using Sheet = std::vector<art::Sprite>;  ///< Neighbours are alike in subject.

    std::vector<Sheet> clip_art;
    std::vector<Sheet> glyphs;  ///< White, as are the next two.
    Sheet mahjong;              ///< In the order of the kinds.
    Sheet questions;
    Sheet blocks;  ///< Bricks, rocks and signs.
    std::vector<cv::Mat> photos;

    /// Throws InputError if the folder lacks any of these.
    static ArtLibrary load(const std::string& folder);
};

template <class Items>
const auto& any_of(const Items& items, Random& random) {
    return items[random.below(static_cast<int>(items.size()))];
}

}  // namespace sichuan::scenes
