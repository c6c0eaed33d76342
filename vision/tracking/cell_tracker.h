#pragma once

#include <map>
#include <optional>
#include <vector>

#include "solver/sichuan/board.h"
#include "vision/lattice/lattice.h"
#include "vision/tracking/kind_model.h"
#include "vision/tracking/poses.h"

namespace sichuan::vision {

/// How a cell shows a kind.
enum class Showing {
    plain,
    marked,  ///< The picture is there in other colours: selected, hinted or dimmed.
    absent,
};

/// Follows the cells of a board from frame to frame, given one full reading of it. A frame costs a
/// comparison of its pixels, and more only for the cells that changed.
class CellTracker {
public:
    /// `picture` shows `board` at `lattice`, with at least kMargin pixels round it.
    CellTracker(const cv::Mat& picture, const Lattice& lattice, const Board& board,
                const std::vector<Cell>& highlighted);
    static constexpr int kMargin = 2;

    /// Takes a later picture of the same area, and keeps a reference to it. Returns the cells that stirred.
    std::vector<Cell> update(const cv::Mat& picture);
    /// From now on, a cell that shows one of these poses counts as showing its kind's still picture.
    void hold_still(Poses poses);

    [[nodiscard]] const Cuts& cuts(Cell cell) const { return state(cell).cuts; }
    [[nodiscard]] const Thumbnail& thumbnail(Cell cell) const { return state(cell).cuts.front(); }
    [[nodiscard]] double distance(Cell cell, Kind kind) const;
    /// Over all pixels, also those in which the tiles of a kind disagree.
    [[nodiscard]] double distance(Cell one, Cell other) const;
    [[nodiscard]] Showing showing(Cell cell, Kind kind) const;
    /// A blank tile cannot be recognised once it is marked.
    [[nodiscard]] bool is_blank(Kind kind) const { return models_.at(kind).blank(); }
    /// The kind that a cell shows plainly, or kEmpty.
    [[nodiscard]] Kind plain_kind(Cell cell) const;
    /// The kind that a cell shows plainly or marked, or kEmpty.
    [[nodiscard]] Kind identify(Cell cell) const;
    /// The kind here that a cell of another tracker shows, even at another scale, or kEmpty.
    [[nodiscard]] Kind recognise(const CellTracker& other, Cell cell) const;

    [[nodiscard]] bool knows(Kind kind) const { return models_.contains(kind); }
    [[nodiscard]] const Thumbnail& face(Kind kind) const { return models_.at(kind).face(); }
    /// From 0 to 1: how much the pictures of two kinds resemble each other.
    [[nodiscard]] double similarity(Kind one, Kind other) const;
    /// The kind whose picture this is, or kEmpty.
    [[nodiscard]] Kind kind_of(const Thumbnail& face) const;

    /// Keeps what the empty cells of `board` show now: unless that is plainly a tile, they are empty for as
    /// long as they look so.
    void keep_holes(const Board& board);
    /// Takes what a cell shows now as a way in which this game draws any empty cell.
    void learn_empty_look(Cell cell);
    void forget_empty_looks();
    /// Whether a cell looks as it did when it was empty.
    [[nodiscard]] bool still_a_hole(Cell cell) const;
    /// Whether it does, or looks as other empty cells did.
    [[nodiscard]] bool looks_empty(Cell cell) const;

    /// Takes what the tiles of `board` show now for their kinds' looks, as a page draws them a little
    /// differently once it has moved them by part of a pixel. Dimmed tiles do not count.
    void renew_looks(const Board& board);

    /// Makes a new kind of these cells, which leave the kinds that `board` gives them.
    void add_kind(Kind added, const std::vector<Cell>& cells, const Board& board);

    /// Sets of cells that may be tiles which the reading took for holes: they show one picture or a blank
    /// face, there was an even number of them, and unlike real holes they have not grown in number. The
    /// busiest picture comes first.
    [[nodiscard]] std::vector<std::vector<Cell>> overlooked(const Board& board) const;
    /// Leaves cells like this one out of overlooked() from now on.
    void dismiss(Cell cell);
    /// The tiles of `one`'s kind that look like `other` rather than `one`; none if the two look the same.
    [[nodiscard]] std::vector<Cell> look_alikes(const Board& board, Cell one, Cell other) const;
    /// Whether two cells show different pictures beyond doubt: no tint or dimming explains it.
    [[nodiscard]] bool unrelated(Cell one, Cell other) const;

private:
    struct CellState {
        cv::Rect box;  ///< With a pixel more on every side.
        Cuts cuts;
        std::optional<Thumbnail> hole;  ///< How it looked when it was last known to be empty.
        Thumbnail at_rest;              ///< How it looked when it last stirred.
        // Worked out on demand, until the cell changes.
        mutable std::map<Kind, Showing> showings;
        mutable std::optional<Kind> plain_kind;
    };
    struct HoleLook {
        KindModel model;
        int count = 0;
    };

    [[nodiscard]] const CellState& state(Cell cell) const { return cells_[size_.index(cell)]; }
    [[nodiscard]] std::pair<Kind, double> nearest_kind(const Cuts& cuts) const;
    void add_hole(CellState& cell);
    [[nodiscard]] bool could_be_blank_tiles(const HoleLook& look) const;
    void models_changed();
    void forget_verdicts();
    [[nodiscard]] double tolerance_for(Kind kind) const;
    [[nodiscard]] bool is_plain(const Cuts& cuts, Kind kind, double apart) const;

    GridSize size_;
    cv::Mat picture_;
    std::vector<CellState> cells_;
    std::map<Kind, KindModel> models_;
    Poses poses_;
    std::vector<HoleLook> hole_looks_;    ///< Of the cells that were read as empty.
    std::vector<Thumbnail> empty_looks_;  ///< Of cells whose tiles were seen to leave.
    double tolerance_ = 0;                ///< The distance up to which a cell shows a kind plainly.
};

}  // namespace sichuan::vision
