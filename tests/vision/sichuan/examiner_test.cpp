#include "vision/sichuan/examiner.h"

#include <gtest/gtest.h>

#include "tests/vision/sichuan/drawn_board.h"
#include "tools/bench/reading_judge.h"

namespace sichuan::vision {
namespace {

Reading examined(const scenes::Scene& scene, const LatticeProposal& proposal) {
    const ReadOptions options;
    StageClock clock;
    Examiner examiner(scene.picture, options, clock);
    examiner.examine(proposal);
    return examiner.best().reading;
}

TEST(Examiner, FollowsABoardPastTheProposedExtent) {
    const scenes::Scene scene = testing::drawn(testing::full_board({8, 14}));
    const Reading reading = examined(scene, {scene.lattice, scene.lattice.box({-1, -1}, {7, 11})});
    EXPECT_EQ(bench::judge(scene, reading).why, "");
}

TEST(Examiner, MendsAPitchThatIsALittleOff) {
    const scenes::Scene scene = testing::drawn(testing::full_board({6, 8}));
    const Lattice off =
        Lattice{scene.lattice.centre({3, 4}), {scene.lattice.pitch.x * 1.035, scene.lattice.pitch.y}};
    const Reading reading = examined(scene, {off, cv::Rect({}, scene.picture.size())});
    EXPECT_EQ(bench::judge(scene, reading).why, "");
    EXPECT_NEAR(reading.lattice.pitch.x, scene.lattice.pitch.x, 0.5);
}

}  // namespace
}  // namespace sichuan::vision
