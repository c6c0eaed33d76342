#pragma once

#include <map>
#include <span>

#include "vision/tracking/cell_tracker.h"
#include "vision/tracking/reflow.h"

namespace sichuan::vision {

/// Finds the tiles of a board again by their faces, after a page has moved them.
class ReflowFinder {
public:
    /// In cells. One pair empties at most two rows and two columns.
    static constexpr double kReach = 2.2;

    /// Keeps a face of each kind that `tracker` sees plainly in its picture.
    void learn(const cv::Mat& picture, const Lattice& lattice, const Board& board,
               const CellTracker& tracker);

    /// What is known of the tiles.
    struct Clues {
        const Board& board;
        const std::optional<Reflow>& last;
        std::span<const Cell> missing;  ///< From their last places.
        std::span<const Cell> leaving;  ///< These need not be found.
    };
    /// Nothing unless some missing tiles have moved by other than whole cells, and one reflow explains the
    /// rest.
    [[nodiscard]] std::optional<Reflow> find(const cv::Mat& picture, const Lattice& lattice,
                                             const Clues& clues) const;

private:
    std::map<Kind, cv::Mat> faces_;
};

}  // namespace sichuan::vision
