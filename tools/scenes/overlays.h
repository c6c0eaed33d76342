#pragma once

#include "app/arcade/art/skin.h"
#include "tools/scenes/art_library.h"
#include "tools/scenes/scene.h"

namespace sichuan::scenes {

// What a game draws in the cells besides tiles at rest. Each happens by chance.

/// Sparks in empty cells.
void add_effects(Scene& scene, Random& random);

/// The fire or smoke that pairs have just left in their cells.
void add_puffs(Scene& scene, Random& random);

/// Blank faces in the empty cells, as buttons and cards leave them.
void add_blank_cards(Scene& scene, const art::Skin& skin, cv::Size face, Random& random);

/// Players and bonus items, each picked by itself, in empty cells and around the board.
void add_figures(Scene& scene, const ArtLibrary& library, Random& random);

/// Tiles that breathe, sway or blink, so that copies differ a little.
void animate_tiles(Scene& scene, Random& random);

/// Brackets, arrows, a badge, a dot, a ring, a tick or dashes on the highlighted tiles.
void add_stickers(Scene& scene, Random& random);

}  // namespace sichuan::scenes
