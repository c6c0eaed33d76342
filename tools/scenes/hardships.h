#pragma once

#include "app/arcade/art/board_painter.h"
#include "tools/scenes/scene.h"

namespace sichuan::scenes {

// What harsh scenes add around a board and to the whole picture. Each happens by chance.

/// Another ground under the board than around it: a plain panel, or a picture that the holes reveal.
void add_panel(Scene& scene, cv::Rect field, const art::Skin& skin, Random& random);

/// Things close to the board that are not its tiles: spare tiles, rows of emblems, text.
void add_decoys(Scene& scene, art::BoardPainter& painter, Random& random);

/// Cuts the picture at the board's edge, or a little inside it.
void crop_closely(Scene& scene, Random& random);

/// Blur, noise, few colours, or the uneven light and slant of a photograph of a screen.
void spoil(Scene& scene, double least_pitch, Random& random);

}  // namespace sichuan::scenes
