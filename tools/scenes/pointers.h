#pragma once

#include "tools/scenes/scene.h"

namespace sichuan::scenes {

/// A white or black arrow or a hand, perhaps in a screen recorder's halo, or the spot that shows a touch.
void draw_any_pointer(cv::Mat& canvas, cv::Point tip, int height, Random& random);

/// By chance, the boxes or rings with which an author points at cells.
void add_annotations(Scene& scene, Random& random);

}  // namespace sichuan::scenes
