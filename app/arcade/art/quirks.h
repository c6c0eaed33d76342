#pragma once

#include <optional>

#include "app/arcade/art/paint.h"

namespace sichuan::art {

/// Ways in which a game's art departs from one plain face under every icon. The defaults depart in none.
struct Quirks {
    // Shares of the kinds.
    double own_faces = 0;    ///< With a face of another colour.
    double portraits = 0;    ///< With a picture that fills the face.
    double views = 0;        ///< With a smooth picture in place of both face and icon.
    double look_alikes = 0;  ///< With the icon of the kind before, changed a little.
    double objects = 0;      ///< With a large icon of that family, whatever the others have.

    int face_colours = 1;    ///< How many colours the own faces share.
    double icon_jitter = 0;  ///< How much icons differ in size and place.
    double icon_grain = 0;   ///< Fine shading on the icons, as in painted art.
    bool indices = false;    ///< A small character in the corner of each tile.
    bool captions = false;   ///< A word under each icon.
    double face_opacity = 1;
    std::optional<Colour> second_face = {};  ///< For every other cell, whatever its kind.
    double copy_tint = 0;                    ///< How much copies of one kind differ, in grey levels.

    double wash = 0.35;
    double link_width = 1.0 / 12;
    double slot_opacity = 0.3;
    double slot_line = 0;  ///< The width of Slots::lines; never less than a pixel.
    std::optional<Colour> obstacle_colour = {};
    bool bolts = false;  ///< On the corners of obstacles.
    // Pictures of any size, in place of the skin's own.
    Sprite obstacle_top = {};
    Sprite back = {};                  ///< Of a face-down tile.
    bool obstacle_stands_out = false;  ///< Its picture tells it from any ground and any face.
};

/// Multiplies a sprite's colours by noise of up to `amount`.
void add_grain(Sprite& sprite, double amount, Random& random);

/// The sprite with `amount` added to its colours.
Sprite tinted(const Sprite& sprite, const Colour& amount);

/// The sprite in shades of one colour, which `depth` spreads from light to dark.
Sprite in_one_colour(const Sprite& sprite, const Colour& colour, double depth);

/// The sprite with the colours of a part of it, or of all, mixed towards others.
Sprite partly_recoloured(const Sprite& sprite, Random& random);

Sprite inverted(const Sprite& sprite);

}  // namespace sichuan::art
