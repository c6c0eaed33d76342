#include "tools/scenes/links.h"

#include <opencv2/imgproc.hpp>

#include "app/arcade/art/choice.h"
#include "app/arcade/art/pen.h"

namespace sichuan::scenes {
namespace {

enum class Style { beam, lightning, dashes, stars, lit_cells };

/// Evenly spaced points from the first corner to the last.
std::vector<cv::Point2d> points_along(const vision::Lattice& lattice, const std::vector<Cell>& corners,
                                      int per_cell) {
    std::vector<cv::Point2d> points = {lattice.centre(corners.front())};
    for (std::size_t corner = 1; corner < corners.size(); ++corner) {
        const Cell leg = corners[corner] - corners[corner - 1];
        const int steps = per_cell * (std::abs(leg.row) + std::abs(leg.col));
        const cv::Point2d step = (lattice.centre(corners[corner]) - points.back()) / steps;
        for (int taken = 0; taken < steps; ++taken) {
            points.push_back(points.back() + step);
        }
    }
    return points;
}

/// A line with a paler core.
void draw_beam(cv::Mat& canvas, const std::vector<cv::Point2d>& points, double width,
               const art::Colour& colour, double core) {
    const std::vector<cv::Point> line(points.begin(), points.end());
    cv::polylines(canvas, line, false, colour, cvCeil(width), cv::LINE_AA);
    cv::polylines(canvas, line, false, art::lighter(colour, core), cvCeil(width / 3), cv::LINE_AA);
}

}  // namespace

void draw_fancy_link(Scene& scene, const std::vector<Cell>& corners, Random& random) {
    const auto style = static_cast<Style>(random.between(0, static_cast<int>(Style::lit_cells)));
    const art::Colour colour = art::vivid_colour(random);
    const double pitch = std::min(scene.lattice.pitch.x, scene.lattice.pitch.y);
    const int per_cell = style == Style::lit_cells ? 1 : random.between(style == Style::stars ? 1 : 4, 6);
    std::vector<cv::Point2d> points = points_along(scene.lattice, corners, per_cell);
    const double size = random.uniform();
    if (style == Style::beam) {
        draw_beam(scene.picture, points, pitch * (0.08 + 0.25 * size), colour, random.uniform());
    } else if (style == Style::lightning) {
        for (cv::Point2d& point : points) {
            point += art::random_point(random, -0.15, 0.15) * pitch;
        }
        draw_beam(scene.picture, points, pitch * (0.05 + 0.15 * size), colour, 0.9);
    } else if (style == Style::dashes) {
        for (std::size_t at = 1; at < points.size(); at += 2) {
            draw_beam(scene.picture, {points[at - 1], points[at]}, pitch * (0.03 + 0.1 * size), colour, 0);
        }
    } else {
        art::Pen pen(scene.lattice.box({}).size());
        if (style == Style::stars) {
            const int tips = art::one_of(random, {4, 5, 5, 16});
            const double radius = 0.07 + 0.18 * size;
            pen.polygon(pen.star({0.5, 0.5}, tips, radius, tips > 5 ? 0 : radius / 2), colour);
        } else {
            pen.box({0, 0, 1, 1}, 0, colour);
        }
        const art::Sprite stamp = pen.sprite();
        for (const cv::Point2d point : points) {
            art::paste_centred(scene.picture, stamp, point, style == Style::stars ? 1 : 0.2 + 0.5 * size);
        }
    }
}

}  // namespace sichuan::scenes
