#include "vision/tracking/reflow.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sichuan::vision {
namespace {

constexpr int kSlack = Reflow::kSlack;

using Lines = std::vector<std::vector<Sighting>>;

/// One way to place the lines up to `line`.
struct Placing {
    int line = 0;
    int shift = 0;
    double score = 0;
    int before = -1;  ///< The placing of the last line before it that holds tiles.
};

/// How well a shift explains the tiles of one line. One that may be gone could be taken for its twin.
double support_for(int shift, const std::vector<Sighting>& line, int cv::Point::*axis) {
    constexpr double kIfGone = 0.4;
    constexpr double kCostOfPixel = 0.01;
    double support = 0;
    for (const Sighting& tile : line) {
        int nearest = kSlack + 1;
        for (const cv::Point seen : tile.shifts) {
            nearest = std::min(nearest, std::abs(seen.*axis - shift));
        }
        support += nearest > kSlack ? 0 : (tile.may_be_gone ? kIfGone : 1) - kCostOfPixel * nearest;
    }
    return support;
}

/// The shifts along one axis that explain the most tiles, with the fewest changes from line to line.
Reflow::Shifts fit_lines(const Lines& lines, double pitch, int cv::Point::*axis) {
    constexpr double kCostOfChange = 0.3;  // In tiles.
    std::vector<Placing> placings;
    for (int line = 0; line < std::ssize(lines); ++line) {
        std::set<int> shifts;
        for (const Sighting& tile : lines[line]) {
            std::ranges::transform(tile.shifts, std::inserter(shifts, shifts.end()), axis);
        }
        const auto earlier = static_cast<int>(placings.size());
        for (const int shift : shifts) {
            Placing best{line, shift};
            for (int at = 0; at < earlier; ++at) {
                const int change = std::abs(shift - placings[at].shift);
                const double score = placings[at].score - (change > kSlack ? kCostOfChange : 0);
                if (change <= kSlack + (line - placings[at].line - 1) * pitch && score > best.score) {
                    best = {line, shift, score, at};
                }
            }
            best.score += support_for(shift, lines[line], axis);
            placings.push_back(best);
        }
    }
    Reflow::Shifts fitted(lines.size());
    const auto best = std::ranges::max_element(placings, {}, &Placing::score);
    for (auto at = best == placings.end() ? -1 : best - placings.begin(); at >= 0; at = placings[at].before) {
        fitted[placings[at].line] = placings[at].shift;
    }
    return fitted;
}

/// A line whose only tile was not seen, as when it is selected, lies beside its neighbour.
Reflow::Shifts with_unseen_lines(const Lines& lines, const Reflow::Shifts& seen) {
    Reflow::Shifts all = seen;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (!seen[line] && !std::ranges::all_of(lines[line], &Sighting::may_be_gone)) {
            const std::optional<int> before = line > 0 ? seen[line - 1] : std::nullopt;
            all[line] = before || line + 1 == lines.size() ? before : seen[line + 1];
        }
    }
    return all;
}

GridSize size_of(const Reflow& reflow) {
    return {static_cast<int>(reflow.rows.size()), static_cast<int>(reflow.cols.size())};
}

/// Calls `visit` with the box and the shift of each cell outside the emptied lines.
template <class Visit>
void for_each_placed(const Reflow& reflow, const Lattice& lattice, Visit visit) {
    const GridSize size = size_of(reflow);
    for (int index = 0; index < size.area(); ++index) {
        if (const std::optional<cv::Point> shift = reflow.shift_of(size.cell(index))) {
            visit(lattice.box(size.cell(index)), *shift);
        }
    }
}

}  // namespace

std::optional<cv::Point> Reflow::shift_of(Cell cell) const {
    const std::optional<int> x = cols[cell.col];
    const std::optional<int> y = rows[cell.row];
    return x && y ? std::optional(cv::Point(*x, *y)) : std::nullopt;
}

bool Reflow::has_emptied_lines() const {
    return std::ranges::count(rows, std::optional<int>()) + std::ranges::count(cols, std::optional<int>()) >
           0;
}

cv::Rect Reflow::bounds(const Lattice& lattice) const {
    cv::Rect all;
    for_each_placed(*this, lattice, [&](cv::Rect box, cv::Point shift) { all |= box + shift; });
    return all;
}

cv::Mat Reflow::undone(const cv::Mat& picture, const Lattice& lattice, cv::Rect area) const {
    cv::Mat even(area.size(), CV_8UC3, cv::Scalar(ground));
    for_each_placed(*this, lattice, [&](cv::Rect box, cv::Point shift) {
        if (const cv::Rect seen = box & area & (cv::Rect({}, picture.size()) - shift); !seen.empty()) {
            picture(seen + shift).copyTo(even(seen - area.tl()));
        }
    });
    return even;
}

cv::Point shift_under(const std::optional<Reflow>& reflow, Cell cell) {
    return reflow && size_of(*reflow).contains(cell) ? reflow->shift_of(cell).value_or(cv::Point())
                                                     : cv::Point();
}

std::optional<Reflow> fit_reflow(const std::vector<Sighting>& tiles, GridSize size, cv::Point2d pitch) {
    Lines rows(size.rows);
    Lines cols(size.cols);
    for (const Sighting& tile : tiles) {
        rows[tile.cell.row].push_back(tile);
        cols[tile.cell.col].push_back(tile);
    }
    const Reflow reflow{with_unseen_lines(rows, fit_lines(rows, pitch.y, &cv::Point::y)),
                        with_unseen_lines(cols, fit_lines(cols, pitch.x, &cv::Point::x))};
    constexpr std::size_t kTilesPerUnseen = 10;
    std::size_t seen = 0;
    std::size_t unseen = 0;
    for (const Sighting& tile : tiles) {
        const std::optional<cv::Point> shift = reflow.shift_of(tile.cell);
        if (!shift && !tile.may_be_gone) {
            return std::nullopt;
        }
        const auto agrees = [&](cv::Point at) {
            return shift && std::max(std::abs(at.x - shift->x), std::abs(at.y - shift->y)) <= kSlack;
        };
        (std::ranges::any_of(tile.shifts, agrees) ? seen : unseen) += tile.may_be_gone ? 0 : 1;
    }
    return seen > unseen && unseen <= 1 + seen / kTilesPerUnseen ? std::optional(reflow) : std::nullopt;
}

}  // namespace sichuan::vision
