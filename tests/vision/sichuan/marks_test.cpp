#include <gtest/gtest.h>

#include <functional>
#include <opencv2/imgproc.hpp>

#include "app/arcade/art/pen.h"
#include "tests/vision/sichuan/drawn_board.h"

namespace sichuan::vision {
namespace {

using scenes::Scene;
using testing::drawn;
using testing::full_board;
using testing::pair_of;

using CellMark = std::function<void(cv::Mat)>;

/// In every skin, with the mark on two of a kind's four tiles.
void expect_read_through(const CellMark& mark, bench::Outcome worst = bench::Outcome::right) {
    for (const std::string_view skin : art::skin_names()) {
        const Scene scene = drawn(full_board({6, 10}, 2), {.skin = skin});
        for (const Cell cell : pair_of(scene.board, 3)) {
            mark(scene.picture(scene.lattice.box(cell)));
        }
        const auto verdict = bench::judge(scene, read_board(scene.picture));
        EXPECT_LE(verdict.outcome, worst) << skin << ": " << verdict.why;
    }
}

CellMark turned_and_scaled(double degrees, double scale) {
    return [=](cv::Mat cell) {
        cv::warpAffine(cell.clone(), cell,
                       cv::getRotationMatrix2D(art::middle({{}, cell.size()}), degrees, scale), cell.size(),
                       cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    };
}

TEST(Marks, APairThatShrinksKeepsItsKind) {
    expect_read_through(turned_and_scaled(0, 0.85));
}

TEST(Marks, APairThatSwellsKeepsItsKind) {
    expect_read_through(turned_and_scaled(0, 1.18));
}

TEST(Marks, APairThatTiltsKeepsItsKind) {
    expect_read_through(turned_and_scaled(10, 1));
}

TEST(Marks, APairThatSparklesIsNoKindOfItsOwn) {
    const auto sparkle = [](cv::Mat cell) {
        art::Pen pen(cell.size());
        pen.polygon(pen.star({0.7, 0.3}, 4, 0.22, 0.08), art::rgb(0xffc820));
        art::paste(cell, pen.sprite(), {});
    };
    expect_read_through(sparkle, bench::Outcome::refused);
}

}  // namespace
}  // namespace sichuan::vision
