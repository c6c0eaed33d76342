#include "vision/lattice/look_alikes.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "vision/lattice/byte_distance.h"

namespace sichuan::vision {
namespace {

TEST(LookAlikes, AreThoseThatComparingEveryPairFinds) {
    cv::RNG random(1);
    cv::Mat tile(40, 40, CV_8UC3);
    random.fill(tile, cv::RNG::UNIFORM, 0, 256);
    cv::Mat noise(120, 160, CV_8UC3);
    random.fill(noise, cv::RNG::UNIFORM, 0, 256);
    cv::Mat picture = cv::repeat(tile, 3, 4) * 0.75 + noise * 0.25;
    cv::GaussianBlur(picture, picture, {}, 1);
    std::vector<Keypoint> keypoints = find_keypoints(picture, 333);
    std::ranges::sort(keypoints, {}, &Keypoint::contrast);

    std::vector<LookAlikes> expected(keypoints.size());
    int pairs = 0;
    for (int first = 0; first < std::ssize(keypoints); ++first) {
        for (int second = first + 1; second < std::ssize(keypoints); ++second) {
            const Keypoint& one = keypoints[first];
            const Keypoint& other = keypoints[second];
            const float mismatch = static_cast<float>(byte_distance(one.patch, other.patch)) / other.contrast;
            if (mismatch < LookAlikes::kWorstMismatch &&
                other.contrast < LookAlikes::kContrastRatio * one.contrast &&
                chessboard_length(one.at - other.at) > LookAlikes::kShortestOffset) {
                expected[first].offer(second, mismatch);
                expected[second].offer(first, mismatch);
                ++pairs;
            }
        }
    }
    EXPECT_GT(pairs, 100);
    const std::vector<LookAlikes> found = find_look_alikes(keypoints);
    for (std::size_t at = 0; at < keypoints.size(); ++at) {
        EXPECT_EQ(found.at(at).count, expected[at].count) << at;
        EXPECT_EQ(found.at(at).best[0].index, expected[at].best[0].index) << at;
    }
}

}  // namespace
}  // namespace sichuan::vision
