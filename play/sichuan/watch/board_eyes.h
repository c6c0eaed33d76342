#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "play/game_view.h"
#include "play/pacer.h"
#include "play/recorder.h"
#include "vision/sichuan/reader.h"
#include "vision/tracking/cell_tracker.h"
#include "vision/tracking/reflow_finder.h"

namespace sichuan::play {

/// vision::read_board, or a stand-in.
using BoardReader =
    std::function<vision::Reading(const cv::Mat& picture, const vision::ReadOptions& options)>;

/// The board's pixels: a full reading now and then, and cheap looks at its cells in between.
class BoardEyes {
public:
    BoardEyes(GameView& view, Pacer& pacer, Recorder& recorder, BoardReader reader, vision::LookHints hints);

    /// Reads the whole search area, in the screen's coordinates. Throws OutOfSight.
    vision::Reading read();
    /// Starts to follow the board of a reading that read() has just given, or of one made elsewhere.
    Board adopt(vision::Reading reading);
    /// Whether a new look shows the whole window as it was for this last reading, but for a clock or a bar
    /// beside the board.
    bool window_as_read(const vision::Reading& reading);
    /// From now on, pictures that were seen before keep their numbers. Until then they have the reader's.
    void keep_numbers() { keeps_numbers_ = true; }
    /// Reads the board in play, which was last `known`, keeping its extent if that can be told. Nothing if
    /// the reading is in doubt.
    std::optional<vision::Reading> read_again(const Board& known);

    /// Takes a new look. False if the window has moved, so that the cells are no longer where they were.
    bool refresh();
    /// Follows the window to a new place. False if it was also resized or closed.
    bool follow_window();
    /// Keeps the last look, for follow_shift() to search for.
    void keep_picture() { kept_ = picture_; }
    /// Follows a board that has moved within its window, as when a page scrolls. False if it has not.
    bool follow_shift();
    /// Keeps the faces of `board`, which the last look shows, for follow_reflow() to search for.
    void keep_faces(const Board& board);
    /// Follows the tiles of `board` if some that are `missing` have moved, as a page has closed up emptied
    /// lines. Those that are `leaving` need not be found. Later looks show all cells in their old places.
    bool follow_reflow(const Board& board, const std::vector<Cell>& missing,
                       const std::vector<Cell>& leaving);
    bool window_closed() { return view_.window_moved() && !view_.window_now(); }
    [[nodiscard]] bool has_closed_up(Cell cell) const { return reflow_ && !reflow_->shift_of(cell); }
    /// Whether no other window hides a cell. Nothing hides one whose line has closed up.
    bool reachable(Cell cell);
    /// To follow the reason for a failure, if the window may cut off some of this board. Otherwise empty.
    std::string edge_advice(const vision::Lattice& lattice, const Board& board);
    /// The board's window, or else the screen. It has no pixels if that is out of sight.
    Frame look_around();

    /// When a cell last stirred, how often it has, and when any did.
    [[nodiscard]] input::Milliseconds changed_at(Cell cell) const { return stirs_[size_.index(cell)].time; }
    [[nodiscard]] int changes(Cell cell) const { return stirs_[size_.index(cell)].count; }
    [[nodiscard]] input::Milliseconds changed_at() const { return changed_at_; }
    [[nodiscard]] input::Milliseconds still_for(Cell cell) const { return pacer_.now() - changed_at(cell); }

    [[nodiscard]] bool has_board() const { return tracker_ != nullptr; }
    [[nodiscard]] const vision::Lattice& lattice() const { return lattice_; }
    [[nodiscard]] Rect area() const;
    [[nodiscard]] Point point(Cell cell) const;
    [[nodiscard]] vision::CellTracker& tracker() { return *tracker_; }
    [[nodiscard]] const vision::CellTracker& tracker() const { return *tracker_; }
    /// Makes a new kind of these cells of `board`.
    Kind add_kind(const std::vector<Cell>& cells, const Board& board);
    /// Keeps the last look in the recording.
    void record(std::string_view label) { recorder_.frame(label, picture_); }

    /// The tracker's kind for the back of a face-down tile, or kEmpty.
    Kind back = kEmpty;

private:
    struct Stir {
        input::Milliseconds time{};
        int count = 0;
    };

    vision::Reading run_reader(const vision::LookHints& hints);
    void keep_extent(vision::Reading& reading, const Board& known) const;
    void renumber(vision::Reading& reading, const vision::Lattice& in_picture) const;
    /// The board and what lies within `reach` of it in its window.
    Frame look_near(cv::Point reach);
    void move_by(cv::Point shift);
    [[nodiscard]] cv::Mat cut_out(const Frame& frame) const;

    GameView& view_;
    Pacer& pacer_;
    Recorder& recorder_;
    BoardReader reader_;
    vision::LookHints hints_;
    Frame searched_;  ///< By the last reading.
    bool keeps_numbers_ = false;

    GridSize size_;
    vision::Lattice lattice_;  ///< On the screen.
    cv::Rect box_;             ///< Of the board on the screen.
    cv::Mat picture_;          ///< Of box_ and the tracker's margin.
    cv::Mat kept_;
    vision::ReflowFinder reflow_finder_;
    std::optional<vision::Reflow> reflow_;
    std::unique_ptr<vision::CellTracker> tracker_;
    Kind highest_kind_ = kEmpty;
    std::vector<Stir> stirs_;
    input::Milliseconds changed_at_{};
};

}  // namespace sichuan::play
