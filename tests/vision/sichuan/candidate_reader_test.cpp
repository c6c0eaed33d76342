#include "vision/sichuan/search/candidate_reader.h"

#include <gtest/gtest.h>

#include "tests/vision/sichuan/drawn_board.h"
#include "tools/bench/reading_judge.h"

namespace sichuan::vision {
namespace {

Reading read_on(const scenes::Scene& scene, const LatticeProposal& proposal) {
    const ReadOptions options;
    StageClock clock;
    CandidateReader reader(scene.picture, options, clock);
    reader.read(proposal);
    return reader.best().reading;
}

TEST(CandidateReader, FollowsABoardPastTheProposedExtent) {
    const scenes::Scene scene = testing::drawn(testing::full_board({8, 14}));
    const Reading reading = read_on(scene, {scene.lattice, scene.lattice.box({-1, -1}, {7, 11})});
    EXPECT_EQ(bench::judge(scene, reading).why, "");
}

TEST(CandidateReader, MendsAPitchThatIsALittleOff) {
    const scenes::Scene scene = testing::drawn(testing::full_board({6, 8}));
    const Lattice off =
        Lattice{scene.lattice.centre({3, 4}), {scene.lattice.pitch.x * 1.035, scene.lattice.pitch.y}};
    const Reading reading = read_on(scene, {off, cv::Rect({}, scene.picture.size())});
    EXPECT_EQ(bench::judge(scene, reading).why, "");
    EXPECT_NEAR(reading.lattice.pitch.x, scene.lattice.pitch.x, 0.5);
}

TEST(CandidateReader, ReadsNoFurtherThanACoreWithNoTiles) {
    const scenes::Scene scene = testing::drawn(testing::full_board({6, 8}), {.canvas = {1200, 500}});
    const cv::Rect whole({}, scene.picture.size());
    EXPECT_EQ(read_on(scene, {scene.lattice, whole, scene.lattice.box({0, -8}, {6, 5})}).board.rows(), 0);
    const Reading reading = read_on(scene, {scene.lattice, whole, scene.lattice.box({-2, -4}, {7, 9})});
    EXPECT_EQ(bench::judge(scene, reading).why, "");
}

TEST(CandidateReader, ReturnsToWhatItPutOffBeforeItTrustsAFewTiles) {
    Board board({2, 16});
    for (const int col : {0, 1, 14, 15}) {
        board[{0, col}] = 1 + col % 4;
        board[{1, col ^ 1}] = 1 + col % 4;
    }
    const scenes::Scene scene = testing::drawn(board);
    const ReadOptions options;
    StageClock clock;
    CandidateReader reader(scene.picture, options, clock);
    reader.read({scene.lattice, cv::Rect({}, scene.picture.size()), scene.lattice.box({-1, 6}, {4, 4})});
    ASSERT_FALSE(reader.best().has_board());
    reader.read({scene.lattice, scene.lattice.box({-2, -2}, {6, 8})});
    EXPECT_EQ(bench::judge(scene, reader.best().reading).why, "");
}

}  // namespace
}  // namespace sichuan::vision
