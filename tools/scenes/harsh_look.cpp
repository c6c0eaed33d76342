#include "tools/scenes/harsh_look.h"

#include "tools/scenes/choice.h"
#include "tools/scenes/random_look.h"

namespace sichuan::scenes {
namespace {

void vary_faces(Skin& skin, Random& random) {
    Quirks& quirks = skin.quirks;
    const int sort = weighted<int>(random, {{0, 52}, {1, 18}, {2, 12}, {3, 7}, {4, 5}, {5, 6}});
    if (sort == 1) {
        quirks.own_faces = random.uniform(0.03, 0.3);
        quirks.face_colours = random.between(1, 3);
    } else if (sort == 2) {
        quirks.own_faces = 1;
        quirks.face_colours = one_of(random, {3, 4, 8, 100});
    } else if (sort == 3) {
        quirks.portraits = random.chance(0.4) ? 1 : random.uniform(0.1, 0.5);
        quirks.own_faces = random.uniform(0, 0.3);
        quirks.face_colours = 8;
    } else if (sort == 4) {
        quirks.second_face = mix(skin.face_colour, vivid_colour(random), random.uniform(0.08, 0.4));
    } else if (sort == 5) {
        quirks.face_opacity = random.uniform(0.15, 0.85);
    }
    quirks.views = random.chance(0.14) ? random.uniform(0.03, 0.15) : 0;
    if (random.chance(0.3)) {
        skin.edge_colour = darker(skin.face_colour, random.uniform(0.08, 0.3));
        skin.edge = random.uniform(0.012, 0.04);
    } else if (random.chance(0.2)) {
        skin.edge = random.uniform(0.04, 0.09);
    }
    if (random.chance(0.25)) {
        const double depth = random.uniform(0.08, 0.24);
        skin.side = {depth * one_of(random, {1.0, -1.0, 0.0}), depth * one_of(random, {1.0, 1.0, -1.0})};
        skin.side_colour = mix(darker(skin.face_colour, 0.3), deep_colour(random), random.uniform());
        skin.shadow = random.chance(0.5);
    }
    if (random.chance(0.1)) {
        skin.gap = random.uniform(0.12, 0.3);
    }
    if (skin.edge > 0 && random.chance(0.15)) {
        skin.background.colour = darker(skin.face_colour, random.uniform(0, 0.08));
    }
    const bool mahjong = skin.icons.family == IconFamily::mahjong;
    // A blank face needs a body to tell it from a hole.
    if (skin.edge > 0 && sort == 0 && (mahjong ? random.chance(0.6) : random.chance(0.04)) &&
        (skin.side != cv::Point2d() || contrast(skin.face_colour, skin.background.colour) > 25)) {
        skin.icons.blank = mahjong ? kMahjongCommonKinds : 1;
    }
}

void vary_family(Skin& skin, Random& random) {
    if (skin.icons.family == IconFamily::mahjong) {
        return;
    }
    if (random.chance(0.3)) {
        skin.icons.family = random.chance(0.8) ? IconFamily::objects : IconFamily::smileys;
        skin.icons.colour_twins = skin.icons.family == IconFamily::objects && random.chance(0.15);
        if (random.chance(0.2)) {
            skin.face = Face::none;
            skin.side = {};
            skin.icons.blank = kEmpty;
        }
    }
    skin.quirks.objects = random.chance(0.3) ? random.uniform(0.05, 0.4) : 0;
}

void vary_icons(Skin& skin, Random& random) {
    Quirks& quirks = skin.quirks;
    quirks.icon_grain = random.chance(0.5) ? random.uniform(0.1, 0.7) : 0;
    quirks.icon_jitter =
        random.chance(0.4) && skin.icons.family != IconFamily::mahjong ? random.uniform(0.05, 0.35) : 0;
    quirks.look_alikes = random.chance(0.4) ? random.uniform(0.1, 0.7) : 0;
    quirks.indices = random.chance(skin.icons.family == IconFamily::mahjong ? 0.5 : 0.03);
    skin.icons.fineness = random.chance(0.6) ? random.uniform() : 0;
    quirks.copy_tint = random.chance(0.1) ? random.uniform(2, 9) : 0;
    if (random.chance(0.4)) {
        skin.icon_scale = random.uniform(0.6, 1.08);
    }
    if (fills_its_box(skin.icons.family) && random.chance(0.5)) {
        skin.icon_scale = 1;
    }
}

void vary_marks(Skin& skin, Random& random) {
    skin.highlight = weighted<Highlight>(random, {{Highlight::frame, 5},
                                                  {Highlight::wash, 7},
                                                  {Highlight::recolour, 6},
                                                  {Highlight::invert, 1},
                                                  {Highlight::enlarge, 1},
                                                  {Highlight::fade, 2}});
    for (Colour* colour : {&skin.selected_colour, &skin.hint_colour}) {
        const Colour vivid = vivid_colour(random);
        *colour = skin.highlight == Highlight::wash
                      ? one_of(random, {vivid, vivid, rgb(0x000000), rgb(0xffffff)})
                      : mix(skin.face_colour, vivid, random.uniform(0.3, 1));
    }
    skin.quirks.wash = random.uniform(0.15, 0.78);
    skin.quirks.link_width = random.uniform(0.03, 0.12);
    skin.link_colour = random.chance(0.3) ? deep_colour(random) : skin.link_colour;
}

void vary_ground(Skin& skin, Random& random) {
    if (random.chance(0.25) && (skin.face != Face::none || random.chance(0.4))) {
        skin.background.backdrop = one_of(
            random, {Backdrop::weave, Backdrop::weave, Backdrop::mural, Backdrop::mural, Backdrop::foliage});
    }
    if (random.chance(0.22)) {
        skin.background.backdrop = Backdrop::photo;
    }
    if (random.chance(0.12)) {
        skin.slots = one_of(random, {Slots::lines, Slots::lines, Slots::textured});
        skin.quirks.slot_opacity = random.uniform(0.2, 1);
        skin.quirks.slot_line = random.uniform(0.02, 0.1);
    }
    skin.obstacle = one_of(random, {Obstacle::stone, Obstacle::crate, Obstacle::crate, Obstacle::carved,
                                    Obstacle::carved, Obstacle::bricks});
    skin.quirks.bolts = random.chance(0.3);
    const Colour grey = Colour::all(random.uniform(60, 150));
    const Colour brown = hsv(random.uniform(15, 40), random.uniform(0.4, 0.75), random.uniform(0.45, 0.9));
    const Colour tinged = mix(grey, vivid_colour(random), 0.15);
    skin.quirks.obstacle_colour =
        skin.obstacle == Obstacle::crate ? brown : one_of(random, {grey, tinged, tinged, brown});
}

}  // namespace

Skin harsh_skin(Random& random) {
    Skin skin = random_skin(random);
    vary_family(skin, random);
    if (skin.face != Face::none) {
        vary_faces(skin, random);
    }
    vary_icons(skin, random);
    vary_marks(skin, random);
    vary_ground(skin, random);
    return skin;
}

}  // namespace sichuan::scenes
