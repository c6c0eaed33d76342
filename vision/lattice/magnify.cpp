#include "vision/lattice/magnify.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace sichuan::vision {
namespace {

// As shares of a cell's side.
constexpr std::array kTinyPictures = {0.3, 0.2};
constexpr double kSmallPicture = 0.45;
constexpr double kMagnified = 0.74;
constexpr double kWithinFrame = 0.66;
// In grey levels.
constexpr double kPlain = 6;
constexpr double kOtherGround = 30;

constexpr double kBoldInk = 0.8;  // As a share of the boldest.
constexpr std::size_t kMostSelected = 2;

struct Ground {
    Cell cell;
    cv::Scalar colour;
};

cv::Rect middle_of(const Lattice& lattice, Cell cell, double share) {
    const cv::Point2d half = lattice.pitch * share / 2;
    return {cv::Point(lattice.centre(cell) - half), cv::Point(lattice.centre(cell) + half)};
}

/// The tiles that are of one colour from a picture that takes `share` of the cell out to `reach`.
std::vector<Ground> plain_grounds(const cv::Mat& picture, const Lattice& lattice, std::span<const Cell> tiles,
                                  double share, double reach = kWithinFrame) {
    std::vector<Ground> grounds;
    for (const Cell cell : tiles) {
        const cv::Rect outer = middle_of(lattice, cell, reach);
        if ((outer & cv::Rect({}, picture.size())) != outer) {
            continue;
        }
        cv::Mat band = cv::Mat::ones(outer.size(), CV_8U);
        band(middle_of(lattice, cell, share) - outer.tl()) = 0;
        cv::Scalar mean;
        cv::Scalar spread;
        cv::meanStdDev(picture(outer), mean, spread, band);
        if (cv::norm(spread, cv::NORM_INF) < kPlain) {
            grounds.push_back({cell, mean});
        }
    }
    return grounds;
}

cv::Mat magnified(const cv::Mat& picture, const Lattice& lattice, const cv::Rect2d& extent, double zoom) {
    const cv::Rect area =
        (lattice.box(lattice.nearest_cell(extent.tl())) | lattice.box(lattice.nearest_cell(extent.br()))) &
        cv::Rect({}, picture.size());
    cv::Mat2f sources(area.size());
    sources.forEach([&](cv::Vec2f& source, const int* at) {
        const cv::Point2d point(area.x + at[1], area.y + at[0]);
        const cv::Point2d centre = lattice.centre(lattice.nearest_cell(point));
        source = cv::Vec2d(centre + (point - centre) / zoom);
    });
    cv::Mat result = picture.clone();
    cv::remap(picture, result(area), sources, {}, cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    return result;
}

/// What is drawn on a plain ground, apart from its colour.
struct Ink {
    cv::Mat1f shape;  ///< From 0 to 1.
    cv::Scalar colour;

    Ink(const cv::Mat& cell, const cv::Scalar& ground) {
        cv::Mat apart;
        cv::absdiff(cell, ground, apart);
        apart.convertTo(apart, CV_32F);
        cv::transform(apart, shape, cv::Matx13f::ones());
        shape /= std::max(cv::norm(shape, cv::NORM_INF), 1.0);
        colour = cv::mean(cell, shape > kBoldInk);
    }

    [[nodiscard]] double distance_to(const Ink& other) const {
        const cv::Rect both = cv::Rect({}, shape.size()) & cv::Rect({}, other.shape.size());
        return cv::norm(shape(both), other.shape(both));
    }
};

/// Draws a selected cell on the `usual` ground. Selection takes away the ink's colour too, so it gets that of
/// the most similar shape among `others`.
void repaint(cv::Mat cell, const cv::Scalar& ground, const cv::Scalar& usual,
             const std::vector<Ink>& others) {
    const Ink ink(cell, ground);
    const cv::Scalar colour =
        std::ranges::min(others, {}, [&](const Ink& other) { return ink.distance_to(other); }).colour;
    cv::blendLinear(cv::Mat(cell.size(), cell.type(), colour), cv::Mat(cell.size(), cell.type(), usual),
                    ink.shape, 1 - ink.shape, cell);
}

}  // namespace

std::optional<cv::Mat> magnify_small_pictures(const cv::Mat& picture, const Lattice& lattice,
                                              const cv::Rect2d& extent, std::span<const Cell> tiles) {
    std::vector<Ground> grounds = plain_grounds(picture, lattice, tiles, kSmallPicture);
    if (4 * grounds.size() <= 3 * tiles.size()) {
        return std::nullopt;
    }
    double share = kSmallPicture;
    for (const double tiny : kTinyPictures) {
        share = plain_grounds(picture, lattice, tiles, tiny).size() >= grounds.size() ? tiny : share;
    }
    cv::Mat result = magnified(picture, lattice, extent, kMagnified / share);
    // A selected tile's ground need not reach its frame.
    grounds = plain_grounds(picture, lattice, tiles, share, share / kMagnified);
    if (grounds.empty()) {
        return result;
    }
    std::ranges::sort(grounds, {}, [](const Ground& ground) { return cv::norm(ground.colour); });
    const cv::Scalar usual = grounds[grounds.size() / 2].colour;
    const auto first_selected = std::stable_partition(
        grounds.begin(), grounds.end(),
        [&](const Ground& ground) { return cv::norm(ground.colour - usual, cv::NORM_INF) < kOtherGround; });
    const std::span selected(first_selected, grounds.end());
    if (selected.empty() || selected.size() > kMostSelected) {
        return result;
    }
    const auto pixels = [&](Cell cell) { return result(lattice.box(cell) & cv::Rect({}, picture.size())); };
    std::vector<Ink> others;
    for (const Ground& ground : std::span(grounds.begin(), first_selected)) {
        others.emplace_back(pixels(ground.cell), usual);
    }
    for (const auto& [cell, colour] : selected) {
        repaint(pixels(cell), colour, usual, others);
    }
    return result;
}

}  // namespace sichuan::vision
