#include <gtest/gtest.h>

#include <opencv2/core.hpp>

#include "tests/vision/sichuan/drawn_board.h"
#include "vision/lattice/core.h"
#include "vision/lattice/phase.h"

namespace sichuan::vision {
namespace {

LatticeProposal square_proposal(int side) {
    const Lattice lattice{{10, 10}, {20, 20}};
    return {lattice, lattice.box({}, {side, side})};
}

TEST(Core, IsGivenOnlyToAProposalOfManyCells) {
    const std::vector<Sign> signs = {{{3, 3}, {5, 6}}};
    EXPECT_FALSE(with_core(square_proposal(20), signs).core);
    EXPECT_TRUE(with_core(square_proposal(30), signs).core);
}

TEST(Core, IsDroppedWhereThePictureHoldsLittleElse) {
    const std::vector<Sign> signs = {{{3, 3}, {5, 6}}};
    const LatticeProposal proposal = with_core(square_proposal(30), signs);
    EXPECT_TRUE(proposal.clipped(square_proposal(20).extent).core);
    EXPECT_FALSE(proposal.clipped(square_proposal(15).extent).core);
}

TEST(Core, HoldsBothEndsOfTheWeightiestSigns) {
    const std::vector<Sign> signs = {{{2, 2}, {4, 5}},     {{3, 2}, {4, 6}},     {{0, 0}, {59, 59}, 9},
                                     {{40, 50}, {44, 55}}, {{41, 49}, {47, 52}}, {{39, 53}, {42, 50}}};
    const LatticeProposal proposal = with_core(square_proposal(60), signs);
    const cv::Rect2d core = proposal.core.value_or(cv::Rect2d());
    EXPECT_TRUE(core.contains(proposal.lattice.centre({39, 49})));
    EXPECT_TRUE(core.contains(proposal.lattice.centre({47, 55})));
    EXPECT_LT(core.area(), proposal.extent.area() / 20);
}

TEST(Phase, IsTheSameHoweverManyCellsPartTheTwins) {
    constexpr int kPitch = 20;
    const scenes::Scene scene = testing::drawn(testing::full_board({6, 8}), {.pitch = kPitch});
    const auto click_with_copy_at = [&](Cell cell) {
        cv::Mat desktop(2160, 3840, CV_8UC3, cv::Scalar());
        std::vector<Twin> twins;
        for (const cv::Point corner :
             {cv::Point(), cv::Point(scene.lattice.centre(cell) - scene.lattice.origin)}) {
            scene.picture.copyTo(desktop(cv::Rect(corner, scene.picture.size())));
            for (Kind kind = 1; kind <= 12; ++kind) {
                const std::vector<Cell> pair = testing::pair_of(scene.board, kind);
                const cv::Point2d first = scene.lattice.centre(pair[0]);
                twins.push_back({first + cv::Point2d(corner), scene.lattice.centre(pair[1]) - first, 1, 1});
            }
        }
        const Lattice found = place_lattice(desktop, twins, scene.lattice.pitch);
        return found.centre(found.nearest_cell(scene.lattice.origin));
    };
    EXPECT_LT(cv::norm(click_with_copy_at({60, 170}) - click_with_copy_at({0, 20})), 0.1);
    EXPECT_LT(cv::norm(click_with_copy_at({60, 170}) - scene.lattice.origin), kPitch / 5);
}

}  // namespace
}  // namespace sichuan::vision
