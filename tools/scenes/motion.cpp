#include "tools/scenes/motion.h"

#include <opencv2/imgproc.hpp>

#include "app/arcade/art/choice.h"
#include "app/arcade/art/pen.h"

namespace sichuan::scenes {
namespace {

enum class Pulse { shrink, swell, tilt, lift, grey };

/// Stretches and turns the middle of a cell, and leaves its edges in place.
void sway(cv::Mat cell, double strength, Random& random) {
    const cv::Point2d stretch = art::random_point(random, -strength, strength);
    const cv::Point2d shift = art::random_point(random, -strength, strength) / 2;
    const double turn = random.uniform(-strength, strength);
    const cv::Point2d middle = art::middle({{}, cell.size()});
    cv::Mat2f source(cell.size());
    for (int y = 0; y < cell.rows; ++y) {
        for (int x = 0; x < cell.cols; ++x) {
            const cv::Point2d at((x - middle.x) / cell.cols, (y - middle.y) / cell.rows);
            const double edge_distance = 0.5 - std::max(std::abs(at.x), std::abs(at.y));
            const double reach = std::clamp(6 * edge_distance - 0.2, 0.0, 1.0) * cell.cols;
            source(y, x) = cv::Vec2d(x + reach * (shift.x + stretch.x * at.x - turn * at.y),
                                     y + reach * (shift.y + stretch.y * at.y + turn * at.x));
        }
    }
    cv::remap(cell.clone(), cell, source, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
}

/// Two lids, in the colour just above them.
void blink(cv::Mat cell, Random& random) {
    const art::Spot between = art::random_point(random, 0.35, 0.55);
    const double radius = random.uniform(0.05, 0.1);
    const art::Colour lid =
        cell.at<cv::Vec3b>(cvRound((between.y - 1.5 * radius) * cell.rows), cvRound(between.x * cell.cols));
    art::Pen pen(cell.size());
    const art::Spot across(radius, 0);
    for (const art::Spot eye : {between - across * 1.3, between + across * 1.3}) {
        pen.disc(eye, radius, lid);
        pen.stroke({eye - across, eye + across}, 0.02, art::darker(lid, 0.7));
    }
    art::paste(cell, pen.sprite(), {});
}

/// On a clear sprite twice as large.
art::Sprite turned_and_scaled(const cv::Mat& tile, double degrees, double scale) {
    art::Sprite sprite;
    cv::cvtColor(tile, sprite, cv::COLOR_BGR2BGRA);
    cv::copyMakeBorder(sprite, sprite, tile.rows / 2, tile.rows / 2, tile.cols / 2, tile.cols / 2,
                       cv::BORDER_CONSTANT);
    cv::warpAffine(sprite.clone(), sprite,
                   cv::getRotationMatrix2D(art::middle({{}, sprite.size()}), degrees, scale), sprite.size());
    return sprite;
}

}  // namespace

void animate_tiles(Scene& scene, Random& random) {
    // Where kinds differ in a detail, a blink would make a new one.
    if (scene.has("icons-mahjong") || scene.has("look-alikes") || scene.has("stroke-twins") ||
        !scene.happens(0.07, "animated", random)) {
        return;
    }
    const double share = art::one_of(random, {0.03, 0.06, 0.2, 1.0});
    const double strength = random.uniform(0.03, share < 1 ? 0.16 : 0.08);
    const bool blinks = share < 1 && random.chance(0.5);
    for (const Cell cell : tile_cells(scene.board)) {
        const cv::Rect box = scene.lattice.box(cell);
        if (random.chance(share) && (box & cv::Rect({}, scene.picture.size())) == box) {
            blinks ? blink(scene.picture(box), random) : sway(scene.picture(box), strength, random);
        }
    }
}

void pulse_highlighted(Scene& scene, const cv::Mat& ground, Random& random) {
    using enum Pulse;
    const bool known_by_colour = scene.has("colour-twins") || scene.has("look-alikes") ||
                                 scene.has("icons-gems") || scene.has("icons-blobs") ||
                                 scene.has("icons-stripes");
    const auto pulse = art::weighted<Pulse>(
        random, {{shrink, 3}, {swell, 3}, {tilt, 2}, {lift, 1}, {grey, known_by_colour ? 0 : 3}});
    const double strength = random.uniform(0.3, 1);
    const double degrees = pulse == tilt ? art::one_of(random, {-14, 14}) * strength : 0;
    const double scale = 1 + strength * (pulse == shrink ? -0.22 : pulse == swell ? 0.25 : 0);
    const cv::Point2d rise(0, pulse == lift ? -0.18 * strength * scene.lattice.pitch.y : 0);
    std::vector<std::pair<art::Sprite, cv::Point2d>> lifted;
    for (const Cell cell : scene.highlighted) {
        const cv::Rect box = scene.lattice.box(cell) & cv::Rect({}, scene.picture.size());
        cv::Mat tile = scene.picture(box).clone();
        if (pulse == grey) {
            cv::cvtColor(tile, tile, cv::COLOR_BGR2GRAY);
            cv::cvtColor(tile * (1.3 - 0.6 * strength), tile, cv::COLOR_GRAY2BGR);
        }
        lifted.emplace_back(turned_and_scaled(tile, degrees, scale), art::middle(box) + rise);
        ground(box).copyTo(scene.picture(box));
    }
    for (const auto& [sprite, centre] : lifted) {
        art::paste_centred(scene.picture, sprite, centre);
    }
}

}  // namespace sichuan::scenes
