#pragma once

#include <vector>

#include "tools/scenes/scene.h"

namespace sichuan::scenes {

/// Draws a link as a beam, lightning, dashes, stars or lit cells. `corners` run from one end to the other.
/// These would hide a tile's picture, so they belong under the tiles.
void draw_fancy_link(Scene& scene, const std::vector<Cell>& corners, Random& random);

}  // namespace sichuan::scenes
