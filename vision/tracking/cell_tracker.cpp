#include "vision/tracking/cell_tracker.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstring>
#include <set>

namespace sichuan::vision {
namespace {

constexpr double kLeastTolerance = 4;
/// The likeness of a marked tile to its own kind, and what is asked to name its kind with no expectation.
constexpr double kExpectedLikeness = 0.65;
constexpr double kTellingLikeness = 0.8;
constexpr double kShareOfInk = 0.6;
constexpr std::size_t kMaxEmptyLooks = 12;
/// Bounds the work on a board with a picture behind many holes.
constexpr std::size_t kMaxHoleLooks = 64;

bool line_differs(const cv::Mat& one, const cv::Mat& other, int y, int x, int width) {
    return std::memcmp(one.ptr(y, x), other.ptr(y, x), width * one.elemSize()) != 0;
}

}  // namespace

CellTracker::CellTracker(const cv::Mat& picture, const Lattice& lattice, const Board& board,
                         const std::vector<Cell>& highlighted)
    : size_(board.size()), picture_(picture), cells_(size_.area()) {
    const cv::Size padded(cvRound(lattice.pitch.x) + 2, cvRound(lattice.pitch.y) + 2);
    for (int index = 0; index < size_.area(); ++index) {
        const Cell cell = size_.cell(index);
        const cv::Point2d corner =
            lattice.centre(cell) - cv::Point2d(padded.width - 1, padded.height - 1) / 2;
        CellState& each = cells_[index];
        each.box = {{std::clamp(cvRound(corner.x), 0, picture.cols - padded.width),
                     std::clamp(cvRound(corner.y), 0, picture.rows - padded.height)},
                    padded};
        each.cuts = cut_cell(picture(each.box));
        each.at_rest = each.cuts.front();
        if (is_tile(board[cell]) && std::ranges::count(highlighted, cell) == 0) {
            models_[board[cell]].add_example(each.cuts);
        }
    }
    for (const Cell cell : highlighted) {
        if (is_tile(board[cell]) && models_[board[cell]].empty()) {
            models_[board[cell]].add_example(state(cell).cuts);
        }
    }
    models_changed();
    for (int index = 0; index < size_.area(); ++index) {
        if (board.cells()[index] == kEmpty) {
            add_hole(cells_[index]);
        }
    }
}

void CellTracker::add_hole(CellState& cell) {
    cell.hole = cell.cuts.front();
    const auto known = std::ranges::find_if(
        hole_looks_, [&](const HoleLook& look) { return look.model.distance(cell.cuts) <= tolerance_; });
    if (known != hole_looks_.end()) {
        ++known->count;
    } else if (hole_looks_.size() < kMaxHoleLooks) {
        hole_looks_.push_back({{}, 1});
        hole_looks_.back().model.add_example(cell.cuts);
    }
}

void CellTracker::models_changed() {
    std::vector<double> spreads = {0};
    for (const auto& [kind, model] : models_) {
        spreads.push_back(model.spread());
    }
    std::ranges::sort(spreads);
    tolerance_ = kLeastTolerance + 2 * spreads[spreads.size() * 3 / 4];
    forget_verdicts();
}

/// A pale picture must not be found in a flat cell.
double CellTracker::tolerance_for(Kind kind) const {
    const KindModel& model = models_.at(kind);
    return model.blank() ? tolerance_ : std::min(tolerance_, kShareOfInk * model.ink());
}

/// Where the background shows through, twins lie so far apart that the distance alone would admit a hole.
bool CellTracker::is_plain(const Cuts& cuts, Kind kind, double apart) const {
    const KindModel& model = models_.at(kind);
    return apart <= tolerance_for(kind) &&
           (apart <= kLeastTolerance || model.blank() || model.likeness(cuts) >= kExpectedLikeness);
}

void CellTracker::forget_verdicts() {
    for (CellState& cell : cells_) {
        cell.showings.clear();
        cell.plain_kind.reset();
    }
}

std::vector<Cell> CellTracker::update(const cv::Mat& picture) {
    // Whole lines first: memory is read several times faster in order than cell by cell.
    std::vector<int> lines;
    for (int y = 0; y < picture.rows; ++y) {
        if (line_differs(picture, picture_, y, 0, picture.cols)) {
            lines.push_back(y);
        }
    }
    std::vector<Cell> stirred;
    for (int index = 0; index < size_.area(); ++index) {
        CellState& cell = cells_[index];
        const cv::Rect box = cell.box;
        if (std::any_of(std::ranges::lower_bound(lines, box.y), std::ranges::lower_bound(lines, box.br().y),
                        [&](int y) { return line_differs(picture, picture_, y, box.x, box.width); })) {
            cell.cuts = poses_.stilled(cut_cell(picture(cell.box)));
            cell.showings.clear();
            cell.plain_kind.reset();
            if (stirs(cell.at_rest, cell.cuts.front())) {
                cell.at_rest = cell.cuts.front();
                stirred.push_back(size_.cell(index));
            }
        }
    }
    picture_ = picture;
    return stirred;
}

void CellTracker::hold_still(Poses poses) {
    poses_ = std::move(poses);
    for (CellState& cell : cells_) {
        cell.cuts = poses_.stilled(cut_cell(picture_(cell.box)));
        cell.at_rest = cell.cuts.front();
    }
    forget_verdicts();
}

double CellTracker::distance(Cell cell, Kind kind) const {
    return models_.at(kind).distance(state(cell).cuts);
}

double CellTracker::distance(Cell one, Cell other) const {
    int least = INT_MAX;
    for (const Thumbnail& cut : cuts(other)) {
        least = std::min(least, masked_difference(cut, thumbnail(one), Thumbnail::core_mask()));
    }
    return static_cast<double>(least) / (Thumbnail::kCorePixels * Thumbnail::kChannels);
}

std::pair<Kind, double> CellTracker::nearest_kind(const Cuts& cuts) const {
    std::pair<Kind, double> best{kEmpty, HUGE_VAL};
    for (const auto& [kind, model] : models_) {
        if (const double apart = model.distance(cuts); apart < best.second) {
            best = {kind, apart};
        }
    }
    return best;
}

Kind CellTracker::plain_kind(Cell cell) const {
    const CellState& now = state(cell);
    if (!now.plain_kind) {
        const auto [kind, apart] = still_a_hole(cell) ? std::pair{kEmpty, 0.0} : nearest_kind(now.cuts);
        now.plain_kind = kind != kEmpty && is_plain(now.cuts, kind, apart) ? kind : kEmpty;
    }
    return *now.plain_kind;
}

Showing CellTracker::showing(Cell cell, Kind kind) const {
    const CellState& now = state(cell);
    const auto [entry, is_new] = now.showings.try_emplace(kind, Showing::absent);
    if (is_new) {
        const double apart = distance(cell, kind);
        const Kind rival = apart == 0 ? kind : plain_kind(cell);
        const KindModel& model = models_.at(kind);
        if (is_plain(now.cuts, kind, apart) &&
            (rival == kEmpty || apart <= distance(cell, rival) + tolerance_ / 4)) {
            entry->second = Showing::plain;
        } else if (!has_faded(now.cuts.front(), model.face()) && !looks_empty(cell) &&
                   model.loose_likeness(now.cuts) >= kExpectedLikeness &&
                   (rival == kEmpty || distance(cell, rival) > tolerance_ / 2)) {
            entry->second = Showing::marked;
        }
    }
    return entry->second;
}

Kind CellTracker::identify(Cell cell) const {
    const CellState& now = state(cell);
    Kind found = plain_kind(cell);
    if (found != kEmpty || looks_empty(cell)) {
        return found;
    }
    double best = kTellingLikeness;
    for (const auto& [kind, model] : models_) {
        if (const double likeness = model.loose_likeness(now.cuts);
            likeness > best && !has_faded(now.cuts.front(), model.face())) {
            best = likeness;
            found = kind;
        }
    }
    return found;
}

Kind CellTracker::recognise(const CellTracker& other, Cell cell) const {
    const Cuts& cuts = other.state(cell).cuts;
    const auto [kind, apart] = nearest_kind(cuts);
    const bool alike =
        kind != kEmpty && (apart <= tolerance_ || models_.at(kind).likeness(cuts) >= kTellingLikeness);
    return alike ? kind : kEmpty;
}

double CellTracker::similarity(Kind one, Kind other) const {
    return Pattern(face(one)).correlation(face(other));
}

Kind CellTracker::kind_of(const Thumbnail& face) const {
    Cuts cuts;
    cuts.fill(face);
    const auto [kind, apart] = nearest_kind(cuts);
    return kind != kEmpty && apart <= 2 * tolerance_for(kind) ? kind : kEmpty;
}

void CellTracker::keep_holes(const Board& board) {
    for (int index = 0; index < size_.area(); ++index) {
        CellState& cell = cells_[index];
        const bool was_a_hole = cell.hole.has_value();
        if (board.cells()[index] != kEmpty) {
            cell.hole.reset();
        } else if (const Kind shown = plain_kind(size_.cell(index));
                   !cell.hole && (shown == kEmpty || is_blank(shown))) {
            cell.hole = cell.cuts.front();
        }
        if (cell.hole.has_value() != was_a_hole) {
            cell.showings.clear();
            cell.plain_kind.reset();
        }
    }
}

void CellTracker::learn_empty_look(Cell cell) {
    const Thumbnail& look = thumbnail(cell);
    if (std::ranges::any_of(empty_looks_, [&](const Thumbnail& known) { return !stirs(known, look); })) {
        return;
    }
    if (empty_looks_.size() == kMaxEmptyLooks) {
        empty_looks_.erase(empty_looks_.begin());
    }
    empty_looks_.push_back(look);
    for (CellState& each : cells_) {
        each.showings.clear();
    }
}

void CellTracker::forget_empty_looks() {
    empty_looks_.clear();
    forget_verdicts();
}

bool CellTracker::still_a_hole(Cell cell) const {
    const std::optional<Thumbnail>& hole = state(cell).hole;
    return hole && !visibly_differs(*hole, thumbnail(cell));
}

bool CellTracker::looks_empty(Cell cell) const {
    constexpr int kSameLook = 3 * Thumbnail::kCorePixels * Thumbnail::kChannels;
    return still_a_hole(cell) || std::ranges::any_of(empty_looks_, [&](const Thumbnail& look) {
               return masked_difference(look, thumbnail(cell), Thumbnail::core_mask()) < kSameLook;
           });
}

void CellTracker::renew_looks(const Board& board) {
    constexpr float kSameContrast = 0.15F;
    std::map<Kind, KindModel> renewed;
    for (const Cell cell : tile_cells(board)) {
        const float before = face(board[cell]).contrast;
        if (showing(cell, board[cell]) != Showing::absent &&
            std::abs(thumbnail(cell).contrast - before) <= kSameContrast * before) {
            renewed[board[cell]].add_example(state(cell).cuts);
        }
    }
    renewed.merge(models_);
    models_ = std::move(renewed);
    models_changed();
}

void CellTracker::add_kind(Kind added, const std::vector<Cell>& cells, const Board& board) {
    std::set<Kind> left;
    for (const Cell cell : cells) {
        models_[added].add_example(state(cell).cuts);
        if (is_tile(board[cell]) && left.insert(board[cell]).second) {
            models_[board[cell]] = {};
        }
    }
    for (int index = 0; index < size_.area(); ++index) {
        const Cell cell = size_.cell(index);
        CellState& each = cells_[index];
        if (left.contains(board[cell]) && std::ranges::count(cells, cell) == 0) {
            models_[board[cell]].add_example(each.cuts);
        }
        Cuts as_read;
        as_read.fill(each.hole.value_or(Thumbnail{}));
        if (each.hole && models_[added].distance(as_read) <= tolerance_) {
            each.hole.reset();
        }
    }
    dismiss(cells.front());
    models_changed();
}

/// They are few, and of the colour that most kinds are drawn on. Only an emptied cell tells them from holes.
bool CellTracker::could_be_blank_tiles(const HoleLook& look) const {
    constexpr int kMostCopies = 6;
    const auto drawn_on_it = std::ranges::count_if(
        models_, [&](const auto& each) { return is_drawn_on(each.second.face(), look.model.face()); });
    return !empty_looks_.empty() && look.count <= kMostCopies && 2 * drawn_on_it > std::ssize(models_);
}

std::vector<std::vector<Cell>> CellTracker::overlooked(const Board& board) const {
    constexpr float kPictureContrast = 12;
    std::vector<std::vector<Cell>> sets;
    for (const HoleLook& look : hole_looks_) {
        const bool flat = look.model.face().contrast < kPictureContrast;
        if (look.count % 2 == 1 || (flat && !could_be_blank_tiles(look))) {
            continue;
        }
        std::vector<Cell> cells;
        for (int index = 0; index < size_.area(); ++index) {
            if (board.cells()[index] == kEmpty && look.model.distance(cells_[index].cuts) <= tolerance_) {
                cells.push_back(size_.cell(index));
            }
        }
        // On a page of their own colour, only a frame sets blank tiles apart.
        if (flat && std::ssize(cells) > look.count) {
            std::erase_if(cells,
                          [&](Cell cell) { return visibly_differs(look.model.face(), thumbnail(cell)); });
        }
        if (std::ssize(cells) == look.count) {
            sets.push_back(std::move(cells));
        }
    }
    std::ranges::stable_sort(
        sets, {}, [&](const std::vector<Cell>& cells) { return -thumbnail(cells.front()).contrast; });
    return sets;
}

void CellTracker::dismiss(Cell cell) {
    std::erase_if(hole_looks_,
                  [&](const HoleLook& look) { return look.model.distance(state(cell).cuts) <= tolerance_; });
}

bool CellTracker::unrelated(Cell one, Cell other) const {
    KindModel first;
    first.add_example(state(one).cuts);
    const Cuts& cuts = state(other).cuts;
    return !first.blank() && first.distance(cuts) > 2 * tolerance_ &&
           first.likeness(cuts) < kExpectedLikeness;
}

std::vector<Cell> CellTracker::look_alikes(const Board& board, Cell one, Cell other) const {
    std::vector<Cell> cells;
    // Half the tolerance is twice what copies of one picture usually differ by.
    if (distance(one, other) > tolerance_ / 2) {
        for (const Cell cell : tile_cells(board)) {
            if (board[cell] == board[one] && distance(other, cell) < distance(one, cell)) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

}  // namespace sichuan::vision
