#pragma once

#include "tools/scenes/scene.h"

namespace sichuan::scenes {

// Tiles that are not at rest.

/// By chance, tiles breathe, sway or blink, so that copies differ a little.
void animate_tiles(Scene& scene, Random& random);

/// Shrinks, swells, tilts, lifts or greys the highlighted tiles, all in one way. `ground` is the picture
/// before the tiles were drawn on it.
void pulse_highlighted(Scene& scene, const cv::Mat& ground, Random& random);

}  // namespace sichuan::scenes
