#include "tools/scenes/random_look.h"

#include <algorithm>

#include "tools/scenes/choice.h"
#include "tools/scenes/tile_art.h"

namespace sichuan::scenes {
namespace {

using enum IconFamily;

constexpr double kMinPitch = 16;
/// Two areas of this contrast are plainly different colours.
constexpr double kPlainContrast = 60;

IconStyle random_icons(Random& random) {
    IconStyle icons;
    icons.family = weighted<IconFamily>(random, {{mahjong, 22},
                                                 {creatures, 20},
                                                 {fruit, 14},
                                                 {gems, 7},
                                                 {letters, 6},
                                                 {glyphs, 5},
                                                 {pixels, 7},
                                                 {blobs, 5},
                                                 {pale, 5},
                                                 {stripes, 4},
                                                 {photos, 5}});
    icons.seed = random.next();
    const bool has_colours = icons.family == creatures || icons.family == fruit || icons.family == pixels;
    icons.colour_twins = icons.family == gems || (has_colours && random.chance(0.2));
    return icons;
}

bool can_float(IconFamily family) {
    return family == creatures || family == fruit || family == gems || family == pixels ||
           fills_its_box(family);
}

void choose_face(Skin& skin, Random& random) {
    const IconFamily family = skin.icons.family;
    const Colour ivory = mix(rgb(0xffffff), rgb(0xe9d9ae), random.uniform());
    const Colour pastel = pale_colour(random);
    const Colour dark = deep_colour(random);
    const Colour bright = lighter(vivid_colour(random), 0.45);
    const int strong = family == pale ? 0 : 1;
    skin.face = one_of(random, {Face::flat, Face::flat, Face::shaded, Face::bevelled, Face::rimmed});
    skin.face_colour = weighted<Colour>(random, {{ivory, 9},
                                                 {rgb(0xffffff), 3},
                                                 {pastel, 5},
                                                 {dark, 2 * strong},
                                                 {bright, family == mahjong ? 0 : strong}});
    const Colour tint = vivid_colour(random);
    skin.edge_colour =
        mix(mix(skin.face_colour, tint, 0.3), ink_on(skin.face_colour), random.uniform(0.35, 0.9));
    skin.edge = random.chance(0.8) ? random.uniform(0.02, 0.05) : 0;
    skin.corner = random.chance(0.3) ? 0 : random.uniform(0.04, 0.2);
    skin.gap = random.chance(0.45) && skin.edge > 0 ? 0 : random.uniform(0.03, 0.16);
    skin.icon_scale = fills_its_box(family) ? random.uniform(0.8, 0.92) : random.uniform(0.74, 0.92);
    if (random.chance(family == mahjong ? 0.75 : 0.3)) {
        const double depth = random.uniform(0.06, 0.16);
        skin.side = {depth * one_of(random, {1.0, 1.0, -1.0, 0.0}), depth};
        skin.side_colour = mix(darker(skin.face_colour, 0.3), tint, random.uniform(0, 0.6));
    }
    skin.shadow = random.chance(0.25);
}

void choose_marks(Skin& skin, Random& random) {
    const IconFamily family = skin.icons.family;
    const bool colour_matters = skin.icons.colour_twins || family == blobs || family == pale ||
                                family == letters || fills_its_box(family);
    skin.highlight = colour_matters
                         ? Highlight::frame
                         : one_of(random, {Highlight::frame, Highlight::wash, Highlight::recolour});
    const auto mark_colour = [&] {
        const Colour vivid = hsv(one_of(random, {0.0, 30.0, 55.0, 120.0, 200.0, 300.0}), 0.9, 1);
        if (skin.highlight == Highlight::recolour) {
            return mix(skin.face_colour, vivid, 0.45);
        }
        return skin.highlight == Highlight::wash ? one_of(random, {vivid, vivid, rgb(0x000000)}) : vivid;
    };
    skin.selected_colour = mark_colour();
    skin.hint_colour = mark_colour();
    skin.link_colour = vivid_colour(random);
}

/// Whether a tile with no icon could still be seen.
bool face_stands_out(const Skin& skin) {
    const bool has_rim = skin.edge > 0 && skin.side != cv::Point2d();
    return skin.face != Face::none && contrast(skin.face_colour, skin.background.colour) >= kPlainContrast &&
           (has_rim || !is_picture(skin.background.backdrop));
}

bool tiles_show(const Skin& skin) {
    const Background& background = skin.background;
    if (skin.face == Face::none) {
        // Pictures without an outline could be taken for part of the one behind them.
        const IconFamily family = skin.icons.family;
        return !is_picture(background.backdrop) || (family != pixels && !fills_its_box(family));
    }
    const bool faint_icons = skin.icons.family == pale || skin.icons.family == blobs;
    if (faint_icons || skin.edge == 0) {
        return contrast(skin.face_colour, background.colour) >= kPlainContrast;
    }
    return std::max(contrast(skin.face_colour, background.colour),
                    contrast(skin.edge_colour, background.colour)) >= kPlainContrast;
}

}  // namespace

Background random_background(Random& random) {
    using enum Backdrop;
    const auto backdrop = weighted<Backdrop>(random, {{plain, 34},
                                                      {gradient, 8},
                                                      {glow, 10},
                                                      {felt, 8},
                                                      {wood, 6},
                                                      {stone, 5},
                                                      {pattern, 6},
                                                      {landscape, 11},
                                                      {painting, 12}});
    const Colour deep = deep_colour(random);
    const Colour middling = mix(vivid_colour(random), rgb(0x707070), 0.35);
    const Colour light = pale_colour(random);
    const Colour neutral = rgb(one_of(random, {0x000000U, 0x202020U, 0xc0c0c0U, 0xf0f0f0U, 0xffffffU}));
    Colour colour = weighted<Colour>(
        random, {{deep, 8}, {middling, 5}, {light, 3}, {neutral, backdrop == plain ? 7 : 0}});
    if (backdrop == wood || backdrop == stone) {
        colour = mix(colour, backdrop == wood ? rgb(0x7a4e28) : rgb(0x5c5c58), 0.75);
    }
    return {backdrop, colour, random.next()};
}

Skin random_skin(Random& random) {
    Skin skin;
    skin.icons = random_icons(random);
    const IconFamily family = skin.icons.family;
    skin.aspect = family == mahjong    ? random.uniform(1.18, 1.42)
                  : random.chance(0.6) ? 1
                                       : random.uniform(0.95, 1.3);
    if (can_float(family) && random.chance(0.2)) {
        skin.face = Face::none;
        skin.gap = random.uniform(0.02, 0.12);
        skin.icon_scale = random.uniform(0.86, 1);
    } else {
        choose_face(skin, random);
    }
    choose_marks(skin, random);
    skin.obstacle = one_of(random, {Obstacle::stone, Obstacle::crate});
    skin.slots =
        random.chance(0.85) ? Slots::none : one_of(random, {Slots::lines, Slots::wells, Slots::chequer});
    do {
        skin.background = random_background(random);
    } while (!tiles_show(skin));
    if (face_stands_out(skin) && random.chance(family == mahjong ? 0.5 : 0.03)) {
        skin.icons.blank = family == mahjong ? kMahjongCommonKinds : 1;
    }
    return skin;
}

bool suits_obstacles(const Skin& skin) {
    const Colour colour = obstacle_colour(skin);
    return !fills_its_box(skin.icons.family) &&
           (skin.quirks.bolts || contrast(colour, skin.background.colour) >= kPlainContrast / 2) &&
           (skin.face == Face::none || brightness(skin.face_colour) >= brightness(colour) + kPlainContrast);
}

double legible_pitch(const Skin& skin) {
    return std::max(kMinPitch, legible_side(skin.icons.family) * (1 + skin.icons.fineness / 4) /
                                   (skin.icon_scale * (1 - skin.gap) * (1 - skin.quirks.icon_jitter / 2)));
}

std::vector<std::string> traits_of(const Skin& skin) {
    const Backdrop backdrop = skin.background.backdrop;
    std::vector<std::string> traits = {
        "icons-" + std::string(family_name(skin.icons.family)),
        skin.face == Face::none ? "floating-icons"
        : skin.gap > 0          ? "gaps"
                                : "no-gaps",
        is_picture(backdrop)   ? "picture-background"
        : is_texture(backdrop) ? "textured-background"
                               : "plain-background",
    };
    const Quirks& quirks = skin.quirks;
    for (const auto& [holds, trait] : {std::pair(skin.side != cv::Point2d(), "3d-edge"),
                                       {skin.icons.colour_twins, "colour-twins"},
                                       {skin.icons.family == glyphs, "stroke-twins"},
                                       {skin.slots != Slots::none, "empty-lattice"},
                                       {quirks.own_faces > 0, "own-faces"},
                                       {quirks.portraits > 0, "portraits"},
                                       {quirks.views > 0, "views"},
                                       {quirks.look_alikes > 0, "look-alikes"},
                                       {quirks.face_opacity < 1, "translucent-tiles"},
                                       {quirks.second_face.has_value(), "two-tone-faces"},
                                       {quirks.copy_tint > 0, "tinted-copies"}}) {
        if (holds) {
            traits.emplace_back(trait);
        }
    }
    return traits;
}

}  // namespace sichuan::scenes
