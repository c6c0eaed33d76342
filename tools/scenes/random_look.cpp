#include "tools/scenes/random_look.h"

#include <algorithm>

#include "app/arcade/art/choice.h"
#include "app/arcade/art/tile_art.h"

namespace sichuan::scenes {
namespace {

using enum art::IconFamily;

constexpr double kMinPitch = 16;
/// Two areas of this contrast are plainly different colours.
constexpr double kPlainContrast = 60;

art::IconStyle random_icons(Random& random) {
    art::IconStyle icons;
    icons.family = art::weighted<art::IconFamily>(random, {{mahjong, 22},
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

bool can_float(art::IconFamily family) {
    return family == creatures || family == fruit || family == gems || family == pixels ||
           art::fills_its_box(family);
}

void choose_face(art::Skin& skin, Random& random) {
    const art::IconFamily family = skin.icons.family;
    const art::Colour ivory = art::mix(art::rgb(0xffffff), art::rgb(0xe9d9ae), random.uniform());
    const art::Colour pastel = art::pale_colour(random);
    const art::Colour dark = art::deep_colour(random);
    const art::Colour bright = art::lighter(art::vivid_colour(random), 0.45);
    const int strong = family == pale ? 0 : 1;
    skin.face = art::one_of(random, {art::Face::flat, art::Face::flat, art::Face::shaded, art::Face::bevelled,
                                     art::Face::rimmed});
    skin.face_colour = art::weighted<art::Colour>(random, {{ivory, 9},
                                                           {art::rgb(0xffffff), 3},
                                                           {pastel, 5},
                                                           {dark, 2 * strong},
                                                           {bright, family == mahjong ? 0 : strong}});
    const art::Colour tint = art::vivid_colour(random);
    skin.edge_colour = art::mix(art::mix(skin.face_colour, tint, 0.3), art::ink_on(skin.face_colour),
                                random.uniform(0.35, 0.9));
    skin.edge = random.chance(0.8) ? random.uniform(0.02, 0.05) : 0;
    skin.corner = random.chance(0.3) ? 0 : random.uniform(0.04, 0.2);
    skin.gap = random.chance(0.45) && skin.edge > 0 ? 0 : random.uniform(0.03, 0.16);
    skin.icon_scale = art::fills_its_box(family) ? random.uniform(0.8, 0.92) : random.uniform(0.74, 0.92);
    if (random.chance(family == mahjong ? 0.75 : 0.3)) {
        const double depth = random.uniform(0.06, 0.16);
        skin.side = {depth * art::one_of(random, {1.0, 1.0, -1.0, 0.0}), depth};
        skin.side_colour = art::mix(art::darker(skin.face_colour, 0.3), tint, random.uniform(0, 0.6));
    }
    skin.shadow = random.chance(0.25);
}

void choose_marks(art::Skin& skin, Random& random) {
    const art::IconFamily family = skin.icons.family;
    const bool colour_matters = skin.icons.colour_twins || family == blobs || family == pale ||
                                family == letters || art::fills_its_box(family);
    skin.highlight =
        colour_matters
            ? art::Highlight::frame
            : art::one_of(random, {art::Highlight::frame, art::Highlight::wash, art::Highlight::recolour});
    const auto mark_colour = [&] {
        const art::Colour vivid =
            art::hsv(art::one_of(random, {0.0, 30.0, 55.0, 120.0, 200.0, 300.0}), 0.9, 1);
        if (skin.highlight == art::Highlight::recolour) {
            return art::mix(skin.face_colour, vivid, 0.45);
        }
        return skin.highlight == art::Highlight::wash
                   ? art::one_of(random, {vivid, vivid, art::rgb(0x000000)})
                   : vivid;
    };
    skin.selected_colour = mark_colour();
    skin.hint_colour = mark_colour();
    skin.link_colour = art::vivid_colour(random);
}

/// Whether a tile with no icon could still be seen.
bool face_stands_out(const art::Skin& skin) {
    const bool has_rim = skin.edge > 0 && skin.side != cv::Point2d();
    return skin.face != art::Face::none &&
           art::contrast(skin.face_colour, skin.background.colour) >= kPlainContrast &&
           (has_rim || !art::is_picture(skin.background.backdrop));
}

bool tiles_show(const art::Skin& skin) {
    const art::Background& background = skin.background;
    if (skin.face == art::Face::none) {
        // Pictures without an outline could be taken for part of the one behind them.
        const art::IconFamily family = skin.icons.family;
        return !art::is_picture(background.backdrop) || (family != pixels && !art::fills_its_box(family));
    }
    const bool faint_icons = skin.icons.family == pale || skin.icons.family == blobs;
    if (faint_icons || skin.edge == 0) {
        return art::contrast(skin.face_colour, background.colour) >= kPlainContrast;
    }
    return std::max(art::contrast(skin.face_colour, background.colour),
                    art::contrast(skin.edge_colour, background.colour)) >= kPlainContrast;
}

}  // namespace

art::Background random_background(Random& random) {
    using enum art::Backdrop;
    const auto backdrop = art::weighted<art::Backdrop>(random, {{plain, 34},
                                                                {gradient, 8},
                                                                {glow, 10},
                                                                {felt, 8},
                                                                {wood, 6},
                                                                {stone, 5},
                                                                {pattern, 6},
                                                                {landscape, 11},
                                                                {painting, 12}});
    const art::Colour deep = art::deep_colour(random);
    const art::Colour middling = art::mix(art::vivid_colour(random), art::rgb(0x707070), 0.35);
    const art::Colour light = art::pale_colour(random);
    const art::Colour neutral =
        art::rgb(art::one_of(random, {0x000000U, 0x202020U, 0xc0c0c0U, 0xf0f0f0U, 0xffffffU}));
    art::Colour colour = art::weighted<art::Colour>(
        random, {{deep, 8}, {middling, 5}, {light, 3}, {neutral, backdrop == plain ? 7 : 0}});
    if (backdrop == wood || backdrop == stone) {
        colour = art::mix(colour, backdrop == wood ? art::rgb(0x7a4e28) : art::rgb(0x5c5c58), 0.75);
    }
    return {backdrop, colour, random.next()};
}

art::Skin random_skin(Random& random) {
    art::Skin skin;
    skin.icons = random_icons(random);
    const art::IconFamily family = skin.icons.family;
    skin.aspect = family == mahjong    ? random.uniform(1.18, 1.42)
                  : random.chance(0.6) ? 1
                                       : random.uniform(0.95, 1.3);
    if (can_float(family) && random.chance(0.2)) {
        skin.face = art::Face::none;
        skin.gap = random.uniform(0.02, 0.12);
        skin.icon_scale = random.uniform(0.86, 1);
    } else {
        choose_face(skin, random);
    }
    choose_marks(skin, random);
    skin.obstacle = art::one_of(random, {art::Obstacle::stone, art::Obstacle::crate});
    skin.slots = random.chance(0.85)
                     ? art::Slots::none
                     : art::one_of(random, {art::Slots::lines, art::Slots::wells, art::Slots::chequer});
    do {
        skin.background = random_background(random);
    } while (!tiles_show(skin));
    if (face_stands_out(skin) && random.chance(family == mahjong ? 0.5 : 0.03)) {
        skin.icons.blank = family == mahjong ? art::kMahjongCommonKinds : 1;
    }
    return skin;
}

bool suits_obstacles(const art::Skin& skin) {
    const art::Colour colour = art::obstacle_colour(skin);
    const bool shows =
        skin.quirks.bolts || art::contrast(colour, skin.background.colour) >= kPlainContrast / 2;
    const bool darker = skin.face == art::Face::none ||
                        art::brightness(skin.face_colour) >= art::brightness(colour) + kPlainContrast;
    return !art::fills_its_box(skin.icons.family) && (skin.quirks.obstacle_stands_out || (shows && darker));
}

double legible_pitch(const art::Skin& skin) {
    return std::max(kMinPitch, art::legible_side(skin.icons.family) * (1 + skin.icons.fineness / 4) /
                                   (skin.icon_scale * (1 - skin.gap) * (1 - skin.quirks.icon_jitter / 2)));
}

std::vector<std::string> traits_of(const art::Skin& skin) {
    const art::Backdrop backdrop = skin.background.backdrop;
    std::vector<std::string> traits = {
        "icons-" + std::string(art::family_name(skin.icons.family)),
        skin.face == art::Face::none ? "floating-icons"
        : skin.gap > 0               ? "gaps"
                                     : "no-gaps",
        art::is_picture(backdrop)   ? "picture-background"
        : art::is_texture(backdrop) ? "textured-background"
                                    : "plain-background",
    };
    const art::Quirks& quirks = skin.quirks;
    for (const auto& [holds, trait] : {std::pair(skin.side != cv::Point2d(), "3d-edge"),
                                       {skin.icons.colour_twins, "colour-twins"},
                                       {skin.icons.family == glyphs, "stroke-twins"},
                                       {skin.slots != art::Slots::none, "empty-lattice"},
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
