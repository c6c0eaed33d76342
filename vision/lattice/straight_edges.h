#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace sichuan::vision {

/// A straight stretch of edge, one pixel wide. For a vertical one, `place` is x and it runs along y.
struct StraightEdge {
    int place = 0;
    int begin = 0;
    int end = 0;
    bool rising = false;  ///< Whether the picture gets lighter as `place` grows.

    [[nodiscard]] int length() const { return end - begin; }
};

struct StraightEdges {
    std::vector<StraightEdge> vertical;
    std::vector<StraightEdge> horizontal;
};

/// The vertical edges of an 8-bit grey picture, however faint, in order of place. Transpose the picture
/// for the horizontal ones.
std::vector<StraightEdge> find_vertical_edges(const cv::Mat& grey);

/// The distances at which both sets of edges repeat, nearly alike, the likeliest first.
std::vector<cv::Point2d> likely_pitches(const std::vector<StraightEdge>& vertical,
                                        const std::vector<StraightEdge>& horizontal);

}  // namespace sichuan::vision
