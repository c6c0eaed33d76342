#include "vision/maze/tiled_blocks.h"

#include <opencv2/imgproc.hpp>

#include "base/quantile.h"
#include "vision/maze/tones.h"

namespace sichuan::vision {
namespace {

/// The median over the middle of a tile, which leaves out its lettering.
cv::Vec3b colour_of(const cv::Mat& picture, cv::Point2d centre, cv::Point2d pitch) {
    constexpr double kMiddle = 0.3;
    const cv::Rect middle =
        cv::Rect(cv::Point(centre - pitch * kMiddle), cv::Point(centre + pitch * kMiddle));
    const cv::Mat3b pixels = picture(middle & cv::Rect({}, picture.size()));
    const std::vector<cv::Vec3b> samples(pixels.begin(), pixels.end());
    const auto channel = [&](int at) {
        return quantile_of(samples, kMedian, [at](const cv::Vec3b& pixel) { return pixel[at]; });
    };
    return cv::Vec3f(channel(0), channel(1), channel(2));
}

bool has_two_tones(const cv::Mat& tiles) {
    constexpr double kLeastShare = 0.9;
    const std::vector<cv::Vec3b> colours = common_colours(tiles);
    return colours.size() >= 2 &&
           cv::countNonZero(pixels_like(tiles, colours[0]) | pixels_like(tiles, colours[1])) >
               kLeastShare * tiles.size().area();
}

}  // namespace

cv::Mat3b tile_colours(const cv::Mat& picture, const RuledGrid& grid) {
    cv::Mat3b tiles(grid.size().rows, grid.size().cols);
    for (int index = 0; index < grid.size().area(); ++index) {
        tiles(index) = colour_of(picture, grid.centre(grid.size().cell(index)), grid.lattice.pitch);
    }
    return tiles;
}

TiledBlocks TiledBlocks::of(const cv::Mat& colours, const Lattice& tiles) {
    TiledBlocks blocks{{}, tiles};
    cv::resize(colours, blocks.squares, {}, kSide, kSide, cv::INTER_NEAREST_EXACT);
    return blocks;
}

Point TiledBlocks::to_squares(Point in_picture) const {
    const Cell cell = tiles.nearest_cell(cv::Point2d(in_picture.x, in_picture.y));
    return {cell.col * kSide + kSide / 2, cell.row * kSide + kSide / 2};
}

Point TiledBlocks::to_picture(Point in_squares) const {
    const auto along = [](int at, double origin, double pitch) {
        return cvRound(origin + ((at + 0.5) / kSide - 0.5) * pitch);
    };
    return {along(in_squares.x, tiles.origin.x, tiles.pitch.x),
            along(in_squares.y, tiles.origin.y, tiles.pitch.y)};
}

std::optional<TiledBlocks> find_tiled_blocks(const cv::Mat& picture) {
    const std::vector<RuledGrid> grids = RuledGridFinder(picture).main_grids();
    if (grids.empty()) {
        return std::nullopt;
    }
    const RuledGrid& grid = grids.front();
    const TiledBlocks blocks = TiledBlocks::of(tile_colours(picture, grid), grid.lattice);
    return has_two_tones(blocks.squares) ? std::optional(blocks) : std::nullopt;
}

}  // namespace sichuan::vision
