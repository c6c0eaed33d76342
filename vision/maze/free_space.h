#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

namespace sichuan::vision {

/// The floor of a maze whose walls may have any shape. All images have the size of the mask of walls.
struct FreeSpace {
    cv::Mat_<float> clearance;  ///< The distance to the nearest wall.
    float half_width = 0;       ///< The clearance in the middle of a usual corridor.
    cv::Mat inside;             ///< 255 within the maze's outline, which bridges its openings.
    cv::Rect box;
    bool has_border = false;
    bool has_even_corridors = false;  ///< Unlike the gaps in most other pictures.

    /// Measures the clearance anew, for a mask of walls from which something has been taken.
    void set_walls(const cv::Mat& walls);
};

/// Takes the shape with the longest outline in a mask of walls, and the pieces beside it, for a maze. Nothing
/// if they are too few or too short for that.
std::optional<FreeSpace> find_free_space(const cv::Mat& walls);

/// The floor in a given area, whatever its walls look like.
FreeSpace free_space_within(const cv::Mat& inside, const cv::Mat& walls);

/// The pixels of a maze that are wide enough to pass, and how they hang together.
class Passages {
public:
    static constexpr float kUsualShare = 0.45F;

    /// A gap with less than `least_share` of a usual corridor's width is taken for a flaw in a wall.
    Passages(const FreeSpace& space, float least_share);

    /// The middle of each gap in the outline that leads into a large part, in reading order.
    [[nodiscard]] std::vector<cv::Point> openings() const;
    /// The passable pixel nearest to a point, unless that is more than a few corridors away.
    [[nodiscard]] std::optional<cv::Point> nearest(cv::Point point) const;
    /// The widest room, if it is near the middle and clearly wider than the corridors.
    [[nodiscard]] std::optional<cv::Point> central_room() const;

    /// The corners of a short route that keeps to the middle of the corridors. Empty if there is none.
    [[nodiscard]] std::vector<cv::Point> route(cv::Point from, cv::Point to) const;

private:
    const FreeSpace& space_;
    cv::Mat_<int> parts_;  ///< 0 where there is no passing.
    std::vector<int> areas_;
    int main_ = 0;  ///< The largest part.
};

}  // namespace sichuan::vision
