#include "vision/maze/overview.h"

#include <cmath>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "vision/image/image_file.h"
#include "vision/maze/reader.h"

namespace sichuan::vision {
namespace {

constexpr int kHugePixels = 36'000'000;

/// Shrinks a huge picture row by row, and looks at samples of it in full detail.
class Shrinker {
public:
    explicit Shrinker(cv::Size whole) {
        constexpr double kShrunkPixels = 1.6e6;
        constexpr int kSamples = 6;  // A side.
        constexpr int kSampleSide = 256;
        overview_ = {{}, cvCeil(std::sqrt(whole.area() / kShrunkPixels)), whole};
        band_.create(overview_.shrink, whole.width, CV_8UC3);
        const auto start = [](int length, int at) {
            return (length - kSampleSide) * (2 * at + 1) / (2 * kSamples);
        };
        for (int at = 0; at < kSamples * kSamples; ++at) {
            samples_.push_back({{start(whole.width, at % kSamples), start(whole.height, at / kSamples),
                                 kSampleSide, kSampleSide},
                                {}});
        }
    }

    /// False once the picture is seen to have fine corridors.
    bool take(const cv::Mat& row, int y) {
        const int filled = y % overview_.shrink + 1;
        row.copyTo(band_.row(filled - 1));
        if (filled == band_.rows || y + 1 == overview_.whole.height) {
            cv::Mat shrunk;
            cv::resize(band_.rowRange(0, filled), shrunk, {}, 1.0 / overview_.shrink, 1.0 / filled,
                       cv::INTER_AREA);
            overview_.picture.push_back(shrunk);
        }
        for (auto& [box, pixels] : samples_) {
            if (box.contains({box.x, y})) {
                pixels.push_back(row.colRange(box.x, box.br().x));
                if (pixels.rows == box.height && shows_corridors(pixels)) {
                    return false;
                }
            }
        }
        return true;
    }

    [[nodiscard]] const Overview& overview() const { return overview_; }

private:
    struct Sample {
        cv::Rect box;
        cv::Mat pixels;
    };

    Overview overview_;
    cv::Mat band_;
    std::vector<Sample> samples_;
};

}  // namespace

Overview overview_of(const cv::Mat& picture) {
    Overview unshrunk{picture, 1, picture.size()};
    if (picture.total() < kHugePixels) {
        return unshrunk;
    }
    Shrinker shrinker(picture.size());
    for (int y = 0; y < picture.rows; ++y) {
        if (!shrinker.take(picture.row(y), y)) {
            return unshrunk;
        }
    }
    return shrinker.overview();
}

std::optional<Overview> scan_overview(std::string_view file) {
    std::optional<Shrinker> shrinker;
    const bool is_shrunk = scan_picture(file, kHugePixels, [&](const cv::Mat& row, int y, cv::Size whole) {
        return (shrinker ? *shrinker : shrinker.emplace(whole)).take(row, y);
    });
    return is_shrunk && shrinker ? std::optional(shrinker->overview()) : std::nullopt;
}

}  // namespace sichuan::vision
