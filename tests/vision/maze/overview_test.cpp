#include "vision/maze/overview.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "tests/vision/maze/drawn_maze.h"
#include "vision/image/image_file.h"
#include "vision/maze/drawing.h"

namespace sichuan::vision {
namespace {

const cv::Size kHuge(6303, 6002);  // No multiple of its shrinking.

TEST(Overview, AHugeFileIsSolvedWithoutItsWholePicture) {
    constexpr int kZoom = 15;
    const Drawn drawn(opened_maze(), upright);
    cv::Mat picture;
    cv::resize(drawn.picture, picture, kHuge, 0, 0, cv::INTER_NEAREST);
    const Overview overview = scan_overview(encode_jpeg(picture, 90)).value_or(Overview());
    ASSERT_EQ(overview.whole, kHuge);
    EXPECT_LT(20 * overview.picture.total(), picture.total());

    for (const MazeRoute& route : {find_maze_route(overview, {}, {}), find_maze_route(picture)}) {
        EXPECT_LT(cv::norm(cv::Point(route.from.x, route.from.y) / kZoom - drawn.at(kEntrance)), 14);
        EXPECT_LT(cv::norm(cv::Point(route.to.x, route.to.y) / kZoom - drawn.at(kExit)), 14);
    }
}

TEST(Overview, FineCorridorsAndSmallPicturesAreNotShrunk) {
    cv::Mat fine;
    cv::cvtColor(draw_maze(maze::generate({{200, 200}}, 1), 3), fine, cv::COLOR_GRAY2BGR);
    EXPECT_FALSE(scan_overview(encode_png(fine)));

    cv::Mat picture(kHuge, CV_8UC3, cv::Scalar::all(255));
    fine.copyTo(picture(cv::Rect({}, fine.size())));
    EXPECT_EQ(overview_of(picture).picture.size(), kHuge);
}

}  // namespace
}  // namespace sichuan::vision
