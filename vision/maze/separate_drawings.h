#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace sichuan::vision {

/// The drawings in a mask of walls that are most like mazes, each as a mask of its own shapes. That parts a
/// maze from a title, an arrow, a picture, a frame or the paper's edge.
std::vector<cv::Mat> separate_drawings(const cv::Mat& picture, const cv::Mat& walls);

/// A drawing without the figures and letters that stand in it. Unlike the pieces of its walls, those are
/// short, or small and either solid or closed.
cv::Mat without_figures(const cv::Mat& drawing);

}  // namespace sichuan::vision
