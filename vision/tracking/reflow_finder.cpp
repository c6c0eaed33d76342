#include "vision/tracking/reflow_finder.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "vision/lattice/colours.h"

namespace sichuan::vision {
namespace {

cv::Rect face_box(const Lattice& lattice, Cell cell) {
    constexpr double kInsideFrames = 0.75;
    return Lattice{lattice.centre(cell), lattice.pitch * kInsideFrames}.box({});
}

/// Grey and blurred, since a zoomed page draws the copies of a picture a little differently.
cv::Mat softened(const cv::Mat& picture) {
    cv::Mat soft;
    cv::GaussianBlur(picture, soft, {5, 5}, 0);
    cv::cvtColor(soft, soft, cv::COLOR_BGR2GRAY);
    return soft;
}

/// Looks within reach of the shift at which the tile last was.
Sighting sight_face(const cv::Mat& picture, const Lattice& lattice, Cell cell, const cv::Mat& face,
                    cv::Point last) {
    constexpr double kGoodMatch = 0.85;
    constexpr std::size_t kMostCopies = 25;  // The cells within reach.
    const cv::Point home = face_box(lattice, cell).tl();
    const cv::Point reach = lattice.pitch * ReflowFinder::kReach;
    const cv::Rect around =
        cv::Rect(home + last - reach, face.size() + cv::Size(2 * reach)) & cv::Rect({}, picture.size());
    Sighting tile{cell, {}};
    if (around.width < face.cols || around.height < face.rows) {
        return tile;
    }
    cv::Mat scores;
    cv::matchTemplate(picture(around), face, scores, cv::TM_CCOEFF_NORMED);
    while (tile.shifts.size() < kMostCopies) {
        double best = 0;
        cv::Point at;
        cv::minMaxLoc(scores, nullptr, &best, nullptr, &at);
        if (best < kGoodMatch) {
            break;
        }
        tile.shifts.push_back(around.tl() + at - home);
        cv::rectangle(scores, cv::Rect(at - cv::Point(face.size()) / 2, face.size()), cv::Scalar(0),
                      cv::FILLED);
    }
    return tile;
}

bool is_off_lattice(const Sighting& tile, cv::Point2d pitch, cv::Point last) {
    return std::ranges::any_of(tile.shifts, [&](cv::Point shift) {
        return std::max(std::abs(std::remainder(shift.x - last.x, pitch.x)),
                        std::abs(std::remainder(shift.y - last.y, pitch.y))) > Reflow::kSlack;
    });
}

}  // namespace

void ReflowFinder::learn(const cv::Mat& picture, const Lattice& lattice, const Board& board,
                         const CellTracker& tracker) {
    for (const Cell cell : tile_cells(board)) {
        const Kind kind = board[cell];
        if (!faces_.contains(kind) && !tracker.is_blank(kind) &&
            tracker.showing(cell, kind) == Showing::plain) {
            faces_[kind] = softened(picture(face_box(lattice, cell)));
        }
    }
}

std::optional<Reflow> ReflowFinder::find(const cv::Mat& picture, const Lattice& lattice,
                                         const Clues& clues) const {
    constexpr std::size_t kMostTested = 3;
    const cv::Mat soft = softened(picture);
    const auto sight = [&](Cell cell) {
        const auto face = faces_.find(clues.board[cell]);
        return face == faces_.end()
                   ? Sighting{cell, {}}
                   : sight_face(soft, lattice, cell, face->second, shift_under(clues.last, cell));
    };
    const auto has_moved = [&](Cell cell) {
        return is_off_lattice(sight(cell), lattice.pitch, shift_under(clues.last, cell));
    };
    if (std::ranges::none_of(clues.missing.first(std::min(clues.missing.size(), kMostTested)), has_moved)) {
        return std::nullopt;
    }
    const GridSize size = clues.board.size();
    std::vector<Sighting> tiles;
    for (int index = 0; index < size.area(); ++index) {
        if (clues.board.cells()[index] != kEmpty) {
            tiles.push_back(sight(size.cell(index)));
            tiles.back().may_be_gone = std::ranges::count(clues.leaving, size.cell(index)) > 0;
        }
    }
    std::optional<Reflow> found = fit_reflow(tiles, size, lattice.pitch);
    if (const std::vector<cv::Vec3b> colours = common_colours(picture); found && !colours.empty()) {
        found->ground = clues.last ? clues.last->ground : colours.front();
    }
    return found;
}

}  // namespace sichuan::vision
