#include "vision/mines/number_grids.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "vision/lattice/twin_search.h"

namespace sichuan::vision {
namespace {

constexpr int kMostProposals = 4;
constexpr double kLeastEvidence = 0.05;
constexpr double kSmallestPitch = 11;
constexpr double kMostStretch = 1.5;
constexpr int kMostCells = 3000;
constexpr int kFewestDigits = 5;

struct DigitGrid {
    int digits = 0;
    RuledGrid grid;
};

/// The cells that show a small number, by index. In a large grid, only those that a sample of cells leads to.
std::vector<std::pair<int, FieldCellLook>> find_digits(CellViewer& viewer, const cv::Mat& picture,
                                                       const RuledGrid& grid) {
    constexpr int kFewCells = 400;
    constexpr int kSpread = 5;  // Each cell then touches a sampled one.
    constexpr int kReach = 2;
    const GridSize size = grid.size();
    std::vector<bool> is_listed(size.area());
    std::vector<Cell> next;
    const auto list = [&](Cell cell) {
        if (size.contains(cell) && !is_listed[size.index(cell)]) {
            is_listed[size.index(cell)] = true;
            next.push_back(cell);
        }
    };
    for (int index = 0; index < size.area(); ++index) {
        if (const Cell cell = size.cell(index);
            size.area() <= kFewCells || (cell.col + 2 * cell.row) % kSpread == 0) {
            list(cell);
        }
    }
    std::vector<std::pair<int, FieldCellLook>> found;
    while (!next.empty()) {
        const std::vector<Cell> cells = std::exchange(next, {});
        const std::vector<FieldCellLook> looks = viewer.look(picture, grid, cells);
        for (std::size_t at = 0; at < cells.size(); ++at) {
            if (looks[at].is_small_number()) {
                found.emplace_back(size.index(cells[at]), looks[at]);
                constexpr GridSize kAround{2 * kReach + 1, 2 * kReach + 1};
                for (int step = 0; step < kAround.area(); ++step) {
                    list(cells[at] + kAround.cell(step) - Cell{kReach, kReach});
                }
            }
        }
    }
    return found;
}

/// The cells that show a small number, less those on a colour that few others have, as a clock's digits are.
cv::Mat digits_of(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid) {
    constexpr float kLikeFace = 15;
    constexpr int kRarestFace = 15;  // One digit in this many.
    const std::vector<std::pair<int, FieldCellLook>> found = find_digits(viewer, picture, grid);
    cv::Mat digits = cv::Mat::zeros(grid.size().rows, grid.size().cols, CV_8U);
    for (const auto& digit : found) {
        const auto alike = std::ranges::count_if(
            found, [&](const auto& other) { return face_distance(digit.second, other.second) < kLikeFace; });
        digits.at<uchar>(digit.first) = kRarestFace * alike >= std::ssize(found) ? 255 : 0;
    }
    return digits;
}

/// Digits that are at most a cell apart belong together.
DigitGrid largest_group(CellViewer& viewer, const cv::Mat& picture, const RuledGrid& grid) {
    const cv::Mat digits = digits_of(viewer, picture, grid);
    cv::Mat labels;
    cv::dilate(digits, labels, cv::Mat::ones(2, 2, CV_8U));
    DigitGrid largest;
    for (int label = cv::connectedComponents(labels, labels) - 1; label > 0; --label) {
        const cv::Mat members = digits & (labels == label);
        if (const int count = cv::countNonZero(members); count > largest.digits) {
            const cv::Rect box = cv::boundingRect(members);
            largest = {count, grid.part({box.y, box.x}, {box.height, box.width})};
        }
    }
    return largest;
}

/// Twins may as well centre a lattice on the corners between cells, so both phases are tried.
DigitGrid largest_group(CellViewer& viewer, const cv::Mat& picture, const LatticeProposal& proposal) {
    const cv::Point2d pitch = proposal.lattice.pitch;
    const cv::Rect2d extent = proposal.extent & cv::Rect2d(0, 0, picture.cols, picture.rows);
    const GridSize size{cvCeil(extent.height / pitch.y), cvCeil(extent.width / pitch.x)};
    DigitGrid largest;
    if (std::min(pitch.x, pitch.y) < std::max(kSmallestPitch, std::max(pitch.x, pitch.y) / kMostStretch) ||
        size.area() == 0 || size.area() > kMostCells) {
        return largest;
    }
    const Lattice lattice =
        proposal.lattice.starting_at(proposal.lattice.nearest_cell(extent.tl() + pitch / 2));
    for (const cv::Point2d shift : {cv::Point2d(), -pitch / 2}) {
        const DigitGrid group = largest_group(viewer, picture, RuledGrid::even(lattice, size).shifted(shift));
        largest = group.digits > largest.digits ? group : largest;
    }
    return largest;
}

}  // namespace

std::vector<RuledGrid> find_number_grids(CellViewer& viewer, const cv::Mat& picture, double shrink) {
    std::vector<RuledGrid> grids;
    TwinSearch search(picture, shrink);
    for (int tried = 0; tried < kMostProposals; ++tried) {
        const std::optional<LatticeProposal> proposal = search.next(kLeastEvidence);
        if (const DigitGrid group = proposal ? largest_group(viewer, picture, *proposal) : DigitGrid();
            group.digits >= kFewestDigits) {
            grids.push_back(group.grid);
        }
    }
    return grids;
}

}  // namespace sichuan::vision
