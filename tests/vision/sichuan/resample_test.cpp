#include "vision/lattice/resample.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

namespace sichuan::vision {
namespace {

/// The mean of all pixels under a Gaussian.
cv::Vec3d blurred_at(const cv::Mat3b& picture, cv::Point2d centre, cv::Point2d blur) {
    centre = {std::clamp(centre.x, 0.0, picture.cols - 1.0), std::clamp(centre.y, 0.0, picture.rows - 1.0)};
    cv::Vec3d sum;
    double total = 0;
    for (int y = 0; y < picture.rows; ++y) {
        for (int x = 0; x < picture.cols; ++x) {
            const double weight = std::exp(
                -0.5 * (std::pow((x - centre.x) / blur.x, 2) + std::pow((y - centre.y) / blur.y, 2)));
            sum += weight * cv::Vec3d(picture(y, x));
            total += weight;
        }
    }
    return sum / total;
}

TEST(Resample, IsAGaussianBlurAtEverySizeAndStep) {
    constexpr double kCutTails = 4;  // Grey levels.
    cv::RNG random(1);
    for (int round = 0; round < 60; ++round) {
        cv::Mat3b picture(random.uniform(1, 30), random.uniform(1, 30));
        random.fill(picture, cv::RNG::UNIFORM, 0, 256);
        const Sampling sampling{{random.uniform(-3.0, 6.0), random.uniform(-3.0, 6.0)},
                                {random.uniform(0.3, 3.0), random.uniform(0.3, 3.0)},
                                {random.uniform(1, 12), random.uniform(1, 12)},
                                {random.uniform(0.6, 3.0), random.uniform(0.6, 3.0)}};
        const cv::Mat3b samples = resample(picture, sampling);
        ASSERT_EQ(samples.size(), sampling.size);
        for (auto sample = samples.begin(); sample != samples.end(); ++sample) {
            const cv::Vec3d expected = blurred_at(picture, sampling.to_picture(sample.pos()), sampling.blur);
            ASSERT_LT(cv::norm(cv::Vec3d(*sample) - expected, cv::NORM_INF), kCutTails)
                << "round " << round << " at " << sample.pos();
        }
    }
}

}  // namespace
}  // namespace sichuan::vision
