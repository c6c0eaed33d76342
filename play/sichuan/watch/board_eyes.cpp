#include "play/sichuan/watch/board_eyes.h"

#include <algorithm>
#include <map>
#include <opencv2/imgproc.hpp>
#include <set>

#include "play/pixels.h"
#include "play/sichuan/rules/knowledge.h"
#include "solver/sichuan/tally.h"

namespace sichuan::play {
namespace {

constexpr int kMargin = vision::CellTracker::kMargin;

cv::Rect with_margin(const cv::Rect& box) {
    return grown(box, kMargin);
}

/// For a picture of `area`.
vision::Lattice within(const cv::Rect& area, const vision::Lattice& lattice) {
    return {lattice.origin - cv::Point2d(area.tl()), lattice.pitch};
}

bool on_lattice(const vision::Lattice& lattice, cv::Point2d point) {
    constexpr double kSlack = 0.2;
    const cv::Point2d off = point - lattice.centre(lattice.nearest_cell(point));
    return std::abs(off.x) < kSlack * lattice.pitch.x && std::abs(off.y) < kSlack * lattice.pitch.y;
}

}  // namespace

BoardEyes::BoardEyes(GameView& view, Pacer& pacer, Recorder& recorder, BoardReader reader,
                     vision::LookHints hints)
    : view_(view), pacer_(pacer), recorder_(recorder), reader_(std::move(reader)), hints_(hints) {}

vision::Reading BoardEyes::run_reader(const vision::LookHints& hints) {
    recorder_.frame("read", searched_.pixels);
    vision::Reading reading;
    pacer_.run([&](const std::stop_token& give_up) {
        vision::ReadOptions options;
        options.hints = hints;
        options.stop = give_up;
        reading = reader_(searched_.pixels, options);
    });
    reading.lattice.origin += cv::Point2d(searched_.origin.x, searched_.origin.y);
    if (!reading.doubt && reading.board.tile_count() == 0) {
        reading.doubt = {"no board is in view", {}, ""};
    }
    if (reading.doubt) {
        recorder_.note("in doubt: " + vision::describe(*reading.doubt));
    }
    return reading;
}

vision::Reading BoardEyes::read() {
    searched_ = view_.look();
    return run_reader(hints_);
}

bool BoardEyes::window_as_read(const vision::Reading& reading) {
    const cv::Rect searched({searched_.origin.x, searched_.origin.y}, searched_.pixels.size());
    const std::optional<Rect> window = view_.window_area();
    const cv::Rect part = window ? searched & to_box(*window) : searched;
    if (part.empty()) {
        return false;
    }
    const cv::Rect changed =
        changed_box(searched_.pixels(part - searched.tl()), view_.look(to_rect(part)).pixels) + part.tl();
    return !view_.window_moved() && changed.height < reading.lattice.pitch.y / 2 &&
           (changed & reading.lattice.box({0, 0}, reading.board.size())).empty();
}

std::string BoardEyes::edge_advice(const vision::Lattice& lattice, const Board& board) {
    const bool cut_off =
        !Knowledge().lone_kinds(board).empty() &&
        view_.reaches_window_edge(to_rect(lattice.box({0, 0}, board.size())),
                                  cvFloor(std::min(lattice.pitch.x, lattice.pitch.y)) - kMargin);
    return cut_off ? ". If the board goes on past the edge of its window, zoom out or enlarge the window"
                   : "";
}

Frame BoardEyes::look_around() {
    if (const std::optional<Rect> window = view_.window_now()) {
        return view_.look(*window);
    }
    try {
        return view_.look();
    } catch (const OutOfSight&) {
        return {};
    }
}

std::optional<vision::Reading> BoardEyes::read_again(const Board& known) {
    searched_ = look_around();
    if (searched_.pixels.empty()) {
        return std::nullopt;
    }
    // A user who gave hints may have two boards in view, or one that cannot be found without them.
    const cv::Rect region = box_ - cv::Point(searched_.origin.x, searched_.origin.y);
    const bool can_hint = !view_.window_moved() && (region & cv::Rect({}, searched_.pixels.size())) == region;
    const vision::LookHints in_place{to_rect(region), known.size()};
    const bool must_hint = can_hint && hints_.region;
    vision::Reading reading = run_reader(must_hint ? in_place : vision::LookHints{});
    if (reading.doubt && can_hint && !must_hint) {
        reading = run_reader(in_place);
    }
    if (reading.doubt) {
        return std::nullopt;
    }
    keep_extent(reading, known);
    return reading;
}

/// A reading holds only the rectangle of the remaining tiles, but the border and gravity act on the whole.
void BoardEyes::keep_extent(vision::Reading& reading, const Board& known) const {
    const Board seen = reading.board;
    const cv::Point2d last = reading.lattice.centre({seen.rows() - 1, seen.cols() - 1});
    Cell first = lattice_.nearest_cell(reading.lattice.origin);
    const bool aligned =
        !view_.window_moved() && on_lattice(lattice_, reading.lattice.origin) && on_lattice(lattice_, last) &&
        lattice_.nearest_cell(last) == Cell{first.row + seen.rows() - 1, first.col + seen.cols() - 1};
    if (!aligned) {
        const cv::Rect part = to_box(Tally(known).box);
        if (part.size() != cv::Size(seen.cols(), seen.rows())) {
            return;
        }
        first = {part.y, part.x};
    }
    const cv::Rect whole =
        cv::Rect(0, 0, known.cols(), known.rows()) | cv::Rect(first.col, first.row, seen.cols(), seen.rows());
    if (std::max(whole.width, whole.height) > kMaxBoardSide) {
        return;
    }
    const auto moved = [&](Cell cell) {
        return Cell{cell.row + first.row - whole.y, cell.col + first.col - whole.x};
    };
    reading.board = Board({whole.height, whole.width});
    for (int index = 0; index < seen.size().area(); ++index) {
        reading.board[moved(seen.size().cell(index))] = seen.cells()[index];
    }
    std::ranges::transform(reading.highlighted, reading.highlighted.begin(), moved);
    reading.lattice = aligned ? lattice_.starting_at({whole.y, whole.x})
                              : reading.lattice.starting_at({whole.y - first.row, whole.x - first.col});
}

Board BoardEyes::adopt(vision::Reading reading) {
    size_ = reading.board.size();
    lattice_ = reading.lattice;
    box_ = lattice_.box({0, 0}, size_);
    reflow_.reset();
    reflow_finder_ = {};
    kept_ = picture_ = cut_out(searched_.pixels.empty() ? view_.look(to_rect(with_margin(box_))) : searched_);
    const vision::Lattice in_picture = within(with_margin(box_), lattice_);
    if (keeps_numbers_) {
        renumber(reading, in_picture);
    }
    highest_kind_ =
        std::max(keeps_numbers_ ? highest_kind_ : kEmpty, std::ranges::max(reading.board.cells()));
    back = reading.board.face_down_count() > 0 ? ++highest_kind_ : kEmpty;
    tracker_ = std::make_unique<vision::CellTracker>(
        picture_, in_picture, with_kind_replaced(reading.board, kFaceDown, back), reading.highlighted);
    changed_at_ = pacer_.now();
    stirs_.assign(size_.area(), {changed_at_, 0});
    view_.lock_on(to_rect(box_));
    return reading.board;
}

void BoardEyes::renumber(vision::Reading& reading, const vision::Lattice& in_picture) const {
    const vision::CellTracker fresh(picture_, in_picture, reading.board, reading.highlighted);
    Kind unused = highest_kind_;
    std::map<Kind, Kind> numbers;
    std::set<Kind> taken = {kEmpty};
    for (int index = 0; index < reading.board.size().area(); ++index) {
        const Cell cell = reading.board.size().cell(index);
        Kind& kind = reading.board[cell];
        if (is_tile(kind) && !numbers.contains(kind)) {
            const Kind old = tracker_->recognise(fresh, cell);
            numbers[kind] = taken.insert(old).second ? old : ++unused;
        }
        kind = is_tile(kind) ? numbers[kind] : kind;
    }
}

/// The board and its margin, black where the frame does not reach.
cv::Mat BoardEyes::cut_out(const Frame& frame) const {
    const cv::Rect wanted = with_margin(box_);
    const cv::Rect given({frame.origin.x, frame.origin.y}, frame.pixels.size());
    return reflow_ ? reflow_->undone(frame.pixels, within(given, lattice_), wanted - given.tl())
                   : frame.cut_out(wanted);
}

Rect BoardEyes::area() const {
    return to_rect(reflow_ ? reflow_->bounds(lattice_) : box_);
}

Point BoardEyes::point(Cell cell) const {
    const Point even = lattice_.click_point(cell);
    const cv::Point shift = vision::shift_under(reflow_, cell);
    return {even.x + shift.x, even.y + shift.y};
}

bool BoardEyes::reachable(Cell cell) {
    return has_closed_up(cell) || view_.access(point(cell)) == Access::clear;
}

void BoardEyes::keep_faces(const Board& board) {
    reflow_finder_.learn(picture_, within(with_margin(box_), lattice_), board, *tracker_);
}

bool BoardEyes::refresh() {
    const Frame frame = view_.look(to_rect(with_margin(to_box(area()))));
    if (view_.window_moved()) {
        return false;
    }
    picture_ = cut_out(frame);
    for (const Cell cell : tracker_->update(picture_)) {
        Stir& stir = stirs_[size_.index(cell)];
        changed_at_ = stir.time = pacer_.now();
        ++stir.count;
    }
    return true;
}

Kind BoardEyes::add_kind(const std::vector<Cell>& cells, const Board& board) {
    tracker_->add_kind(++highest_kind_, cells, board);
    return highest_kind_;
}

void BoardEyes::move_by(cv::Point shift) {
    lattice_.origin += cv::Point2d(shift);
    box_ += shift;
}

bool BoardEyes::follow_window() {
    const std::optional<Point> shift = view_.follow_window();
    if (shift) {
        move_by({shift->x, shift->y});
    }
    return shift.has_value();
}

Frame BoardEyes::look_near(cv::Point reach) {
    const cv::Rect around = with_margin(to_box(area())) + cv::Size(2 * reach) - reach;
    return view_.look(to_rect(around & to_box(view_.window_now().value_or(to_rect(around)))));
}

bool BoardEyes::follow_shift() {
    constexpr int kReach = 200;
    constexpr double kClearLead = 0.05;
    const cv::Rect home = with_margin(box_);
    const Frame frame = look_near({kReach, kReach});
    const cv::Rect searched({frame.origin.x, frame.origin.y}, frame.pixels.size());
    if ((searched & home) != home || view_.window_moved() || reflow_) {
        return false;
    }
    const std::optional<cv::Point> shift =
        find_shift(kept_, frame.pixels, home.tl() - searched.tl(), kClearLead);
    if (!shift) {
        return false;
    }
    move_by(*shift);
    view_.lock_on(to_rect(box_));
    return true;
}

bool BoardEyes::follow_reflow(const Board& board, const std::vector<Cell>& missing,
                              const std::vector<Cell>& leaving) {
    const Frame frame = look_near(lattice_.pitch * vision::ReflowFinder::kReach);
    if (frame.pixels.empty() || view_.window_moved()) {
        return false;
    }
    const vision::Lattice lattice = within({{frame.origin.x, frame.origin.y}, frame.pixels.size()}, lattice_);
    const std::optional<vision::Reflow> found =
        reflow_finder_.find(frame.pixels, lattice, {board, reflow_, missing, leaving});
    if (!found) {
        return false;
    }
    reflow_ = found;
    if (!found->has_emptied_lines()) {
        move_by(vision::shift_under(found, {size_.rows / 2, size_.cols / 2}));
        reflow_.reset();
    }
    view_.lock_on(area());
    if (refresh()) {
        Board staying = board;
        std::ranges::for_each(leaving, [&](Cell cell) { staying[cell] = kEmpty; });
        tracker_->renew_looks(staying);
    }
    return true;
}

}  // namespace sichuan::play
