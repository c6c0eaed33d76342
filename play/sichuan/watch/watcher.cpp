#include "play/sichuan/watch/watcher.h"

#include <algorithm>

#include "play/sichuan/watch/animation.h"

namespace sichuan::play {
namespace {

using input::Milliseconds;

// For how long the picture must show an unforeseen board before it is believed.
constexpr Milliseconds kTwoFrames{35};
constexpr Milliseconds kSettled{250};
constexpr Milliseconds kLongerThanAnEffect{700};
constexpr Milliseconds kForGood{1500};

constexpr Milliseconds kCoverPeriod{100};
constexpr Milliseconds kReadPeriod{1000};
constexpr Milliseconds kBeforeLosingCount{6000};
constexpr std::size_t kFewTiles = 4;

bool most_have_moved(const Board& before, const Board& after) {
    const auto is_displaced = [&](Cell cell) {
        return after[cell] != before[cell] && std::ranges::count(before.cells(), after[cell]) > 0;
    };
    return before.size() == after.size() &&
           2 * std::ranges::count_if(tile_cells(after), is_displaced) > after.tile_count();
}

}  // namespace

Watcher::Watcher(Context context, const Board& deal)
    : context_(std::move(context)), deal_(deal), since_(context_.pacer.now()) {
    believe(deal);
}

void Watcher::set_view(View view) {
    if (std::exchange(view_, view) != view) {
        since_ = context_.pacer.now();
        recoveries_ = 0;
    }
}

void Watcher::believe(Board board) {
    previous_ = std::exchange(board_, std::move(board));
    ++version_;
    proven_ |= took_expected_;
    expected_.reset();
    candidate_ = {};
    view_ = View::clear;
    since_ = context_.pacer.now();
    recoveries_ = 0;
    context_.eyes.tracker().keep_holes(board_);
    context_.eyes.keep_picture();
    if (follows_reflows()) {
        context_.eyes.keep_faces(board_);
    }
    context_.emit(BoardSeen{context_.knowledge.with_obstacles(board_), context_.eyes.lattice()});
    context_.emit(Progress{pairs(), pairs() + context_.knowledge.with_obstacles(board_).tile_count() / 2});
    if (std::string flags = context_.knowledge.as_flags(); flags != learned_) {
        learned_ = std::move(flags);
        context_.emit(Learned{learned_.empty() ? "" : learned_.substr(1)});
    }
}

void Watcher::correct(const Board& board) {
    for (int index = 0; index < board.size().area(); ++index) {
        const Cell cell = board.size().cell(index);
        deal_[cell] = board[cell] != board_[cell] && deal_[cell] == board_[cell] ? board[cell] : deal_[cell];
    }
    believe(board);
}

ExpectedPair& Watcher::expect(const Move& move) {
    took_expected_ = false;
    return expected_.emplace(context_.eyes, board_, move, context_.knowledge.outcomes(board_, move),
                             !proven_ && !context_.user_plays);
}

bool Watcher::reachable(const std::vector<Cell>& cells) {
    return std::ranges::all_of(cells, [&](Cell cell) { return context_.eyes.reachable(cell); });
}

void Watcher::look() {
    BoardEyes& eyes = context_.eyes;
    looked_at_ = context_.pacer.now();
    if (!eyes.refresh()) {
        if (eyes.window_closed()) {
            set_view(View::closed);
        } else if (eyes.follow_window()) {
            context_.emit(BoardSeen{context_.knowledge.with_obstacles(board_), eyes.lattice()});
        } else {
            set_view(View::changing);
        }
        return;
    }
    if (see_expected()) {
        return;
    }
    Fit fit = fit_of(eyes, board_);
    learn_late_holes(fit);
    if (context_.user_plays) {
        keep_tile_looks(fit);
    }
    if (see_reflow(fit) || see_turned(fit) || see_change(fit)) {
        return;
    }
    bool covered = view_ == View::covered && !fit.missing.empty();
    if (!fit.missing.empty() && context_.pacer.now() - cover_checked_at_ > kCoverPeriod) {
        cover_checked_at_ = context_.pacer.now();
        covered = !reachable({fit.missing.front(), fit.missing[fit.missing.size() / 2], fit.missing.back()});
    }
    set_view(covered ? View::covered : fit.in_view() ? View::clear : View::changing);
}

/// A link may cover its pair for so long that the emptied cells show only later, and look like blank tiles.
void Watcher::learn_late_holes(Fit& fit) {
    vision::CellTracker& tracker = context_.eyes.tracker();
    const auto is_late_hole = [&](Cell cell) {
        const Kind shown = tracker.plain_kind(cell);
        return board_[cell] == kEmpty && is_tile(previous_[cell]) && previous_[cell] != shown &&
               tracker.is_blank(shown);
    };
    if (fit.missing.empty() && previous_.size() == board_.size() &&
        std::ranges::all_of(fit.conflicts, is_late_hole)) {
        for (const Cell cell : std::exchange(fit.conflicts, {})) {
            tracker.learn_empty_look(cell);
        }
    }
}

/// A tile that is missing alone is selected, with a mark that hides what it is.
void Watcher::keep_tile_looks(const Fit& fit) {
    tile_looks_.resize(board_.cells().size());
    for (const Cell cell : tile_cells(board_)) {
        if (fit.missing.size() == 1 || std::ranges::count(fit.missing, cell) == 0) {
            tile_looks_[board_.size().index(cell)] = context_.eyes.tracker().thumbnail(cell);
        }
    }
}

void Watcher::learn_move(const Move& move, const Board& outcome) {
    Knowledge& knowledge = context_.knowledge;
    Board unmoved = board_;
    apply_move(unmoved, {}, move);
    knowledge.learn_taken(board_, move);
    if (outcome.tile_count() > 0 && !knowledge.learn_slide(unmoved, outcome)) {
        context_.tempo.habits.reshuffles |= knowledge.possible_moves(unmoved).empty();
        if (!knowledge.erratic()) {
            context_.emit(Notice{"The tiles were shuffled."});
        } else if (!std::exchange(said_erratic_, true)) {
            context_.emit(
                Notice{"The tiles move by no rule that is known; playing on from what the screen shows."});
        }
    }
}

bool Watcher::see_expected() {
    Tempo& tempo = context_.tempo;
    std::optional<ExpectedPair::Departure> departure =
        expected_ ? expected_->judge(tempo, context_.pacer.now()) : std::nullopt;
    if (!expected_ || !departure || !reachable({expected_->move().from, expected_->move().to})) {
        return false;
    }
    const Move move = expected_->move();
    ran_ahead_ = !departure->vacated && tempo.overlaps();
    if (!ran_ahead_) {
        tempo.responses.saw_pair_leave(departure->gone_at - expected_->pressed_at(), departure->fading);
        tempo.leaves_ghosts |= !departure->vacated && pairs() == 0;
        for (int index = 0; index < board_.size().area(); ++index) {
            const Cell cell = board_.size().cell(index);
            if (board_[cell] != kEmpty && departure->outcome[cell] == kEmpty) {
                context_.eyes.tracker().learn_empty_look(cell);
            }
        }
    }
    gone_at_ = departure->gone_at;
    took_expected_ = true;
    learn_move(move, departure->outcome);
    believe(std::move(departure->outcome));
    return true;
}

/// Under gravity, tiles that have moved may be falling. Hints are drawn on an even lattice only.
bool Watcher::follows_reflows() const {
    return !context_.user_plays && !context_.knowledge.moves_tiles();
}

bool Watcher::see_reflow(const Fit& fit) {
    BoardEyes& eyes = context_.eyes;
    const auto is_leaving = [&](Cell cell) {
        return expected_ && expected_->presses() >= 2 && expected_->holds(cell);
    };
    std::vector<Cell> missing = fit.missing;
    std::erase_if(missing, is_leaving);
    if (missing.empty() || !follows_reflows() || context_.pacer.now() - eyes.changed_at() < kTwoFrames ||
        std::exchange(reflow_sought_for_, eyes.changed_at()) == eyes.changed_at()) {
        return false;
    }
    std::vector<Cell> leaving = tile_cells(board_);
    std::erase_if(leaving, std::not_fn(is_leaving));
    if (!eyes.follow_reflow(board_, missing, leaving)) {
        return false;
    }
    candidate_ = {};
    set_view(View::changing);  // Until the next look has found the tiles in their places.
    context_.emit(BoardSeen{context_.knowledge.with_obstacles(board_), eyes.lattice()});
    return true;
}

/// A face-down tile shows its face once it is clicked. So does a "kind" that is really the back of the tiles.
bool Watcher::see_turned(const Fit& fit) {
    BoardEyes& eyes = context_.eyes;
    std::vector<Cell> strange = fit.conflicts;
    strange.insert(strange.end(), fit.missing.begin(), fit.missing.end());
    for (const Cell cell : strange.size() <= 2 ? strange : std::vector<Cell>{}) {
        const Milliseconds still = eyes.still_for(cell);
        const Kind face = eyes.tracker().identify(cell);
        const bool unmasks = eyes.back == kEmpty && expected_ && expected_->holds(cell) && is_tile(face) &&
                             face != board_[cell] && !context_.knowledge.has_left(board_[cell]) &&
                             !eyes.tracker().is_blank(face) &&
                             eyes.tracker().similarity(face, board_[cell]) < 0.5 && strange.size() == 1 &&
                             still > kSettled;
        if (unmasks) {
            eyes.back = board_[cell];
            correct(with_kind_replaced(board_, eyes.back, kFaceDown));
            context_.emit(Notice{"Some tiles lie face down."});
            return true;
        }
        if (board_[cell] != kFaceDown) {
            continue;
        }
        if (is_tile(face) ? still > kTwoFrames : turned_ == cell && still > kSettled) {
            Board board = board_;
            board[cell] = is_tile(face) ? face : eyes.add_kind({cell}, board_);
            turned_.reset();
            correct(board);
            return true;
        }
    }
    return false;
}

/// Whether the picture is at rest after a move that the rules allow, with the outcome that they foresee.
bool Watcher::is_foreseen(const Fit& fit, const TileChange& change) const {
    const Knowledge& knowledge = context_.knowledge;
    const auto at_rest = [&](Cell cell) { return context_.eyes.still_for(cell) >= kTwoFrames; };
    if (!std::ranges::all_of(fit.missing, at_rest)) {
        return false;
    }
    const std::optional<Move> move = move_between(board_, candidate_, change.gone, knowledge);
    return move && knowledge.links().likeliest().allows(board_, *move) &&
           knowledge.outcomes(board_, *move) == std::vector{candidate_};
}

/// For tiles that are missing while all others stay: they may only be hidden by an effect.
std::optional<Milliseconds> Watcher::time_to_believe_gone(const Fit& fit, const TileChange& change) const {
    const BoardEyes& eyes = context_.eyes;
    const auto is_expected = [&](Cell cell) {
        return !context_.user_plays && expected_ && expected_->presses() > 0 && expected_->holds(cell);
    };
    if (std::ranges::any_of(fit.missing, is_expected) ||
        fit.marked > static_cast<int>(kFewTiles) + fit.tiles / 4) {
        return std::nullopt;
    }
    // A quick user takes several pairs between two looks, but a pause or a repaint hides all at once.
    const bool none_is_left = std::ssize(fit.missing) == fit.tiles;
    if (std::ranges::all_of(fit.missing, [&](Cell cell) { return eyes.tracker().looks_empty(cell); }) &&
        change.gone.size() <= (context_.user_plays && !none_is_left ? 4 * kFewTiles : kFewTiles)) {
        return context_.user_plays || none_is_left ? kTwoFrames : kSettled;
    }
    // A dialog over the last tiles also changes the empty cells round them.
    int empty = 0;
    int disturbed = 0;
    for (int index = 0; index < board_.size().area(); ++index) {
        const Cell cell = board_.size().cell(index);
        empty += board_[cell] == kEmpty ? 1 : 0;
        disturbed += board_[cell] == kEmpty && !eyes.tracker().looks_empty(cell) ? 1 : 0;
    }
    if (change.gone.size() > kFewTiles || (none_is_left && disturbed > empty / 8)) {
        return std::nullopt;
    }
    if (!context_.user_plays) {
        return kLongerThanAnEffect;
    }
    const auto is_under_a_link = [&](Cell cell) {
        const vision::Thumbnail& now = eyes.tracker().thumbnail(cell);
        const vision::Thumbnail& tile = tile_looks_[board_.size().index(cell)];
        return !eyes.tracker().looks_empty(cell) && now.contrast > tile.contrast / 2 &&
               vision::partly_shows(now, tile);
    };
    if (std::ranges::any_of(fit.missing, is_under_a_link)) {
        return kForGood;
    }
    return pairs() > 0 && is_foreseen(fit, change) ? kTwoFrames : kSettled;
}

/// Whether nearly all tiles show in the board's cells, but many in others than before.
bool Watcher::only_tiles_moved(const Fit& fit) const {
    return fit.conflicts.size() > kFewTiles &&
           board_.tile_count() - candidate_.tile_count() < static_cast<int>(kFewTiles);
}

/// Nothing if the candidate is not to be believed however long it shows.
std::optional<Milliseconds> Watcher::time_to_believe(const Fit& fit, const TileChange& change) const {
    const Knowledge& knowledge = context_.knowledge;
    if (change.come.empty() && pair_up(change.gone, board_, knowledge)) {
        if (fit.conflicts.empty()) {
            return time_to_believe_gone(fit, change);
        }
        if (context_.user_plays && move_between(board_, candidate_, change.gone, knowledge)) {
            return kTwoFrames;
        }
        return change.gone.size() <= 2               ? kSettled
               : change.gone.size() <= 2 * kFewTiles ? kLongerThanAnEffect
                                                     : kForGood * 2;
    }
    // Tiles come back by an undo, or because they were only hidden. Many more make a new deal.
    const bool of_this_deal =
        tile_change(deal_, candidate_).come.empty() && candidate_.tile_count() < deal_.tile_count();
    if (change.gone.empty() && of_this_deal && (board_.tile_count() > 0 || change.come.size() <= kFewTiles)) {
        return change.come.size() % 2 == 0 ? kSettled : kForGood;
    }
    if (change.come.empty() && only_tiles_moved(fit)) {
        return kForGood * 2;  // A tile has left alone, or cannot be made out in its new place.
    }
    if (expected_ && expected_->seems_to_leave()) {
        return std::nullopt;
    }
    // A cell or two that disagree for good were misread, or misjudged.
    const bool plain = std::ranges::all_of(fit.missing, [&](Cell cell) {
        return context_.eyes.tracker().looks_empty(cell) &&
               !context_.eyes.tracker().is_blank(is_tile(board_[cell]) ? board_[cell] : context_.eyes.back);
    });
    return fit.conflicts.size() + fit.missing.size() <= 2 && plain && fit.tiles > 2 ? std::optional(kForGood)
                                                                                    : std::nullopt;
}

void Watcher::learn_from(const Board& seen, const TileChange& change) {
    Knowledge& knowledge = context_.knowledge;
    if (!change.come.empty()) {
        return;
    }
    const bool pressed = expected_ && expected_->presses() > 0;
    const std::optional<Move> move = move_between(board_, seen, change.gone, knowledge);
    const auto has_gone = [&](Cell cell) { return std::ranges::count(change.gone, board_[cell]) > 0; };
    took_expected_ = pressed && has_gone(expected_->move().from) && has_gone(expected_->move().to);
    if (!change.gone.empty()) {
        gone_at_ = candidate_since_;
    }
    for (const Kind kind : change.gone) {
        knowledge.learn_left(kind);
    }
    if (move && (took_expected_ || context_.user_plays)) {
        learn_move(*move, seen);
    } else if (took_expected_ && expected_ && change.gone.size() == 2) {
        learn_move(expected_->move(), seen);
    } else if (change.gone.empty() && !knowledge.learn_slide(board_, seen)) {
        context_.emit(Notice{"The tiles were shuffled."});
    }
}

void Watcher::learn_empty_looks() {
    std::erase_if(vacated_, [&](Cell cell) {
        if (!board_.contains(cell) || board_[cell] != kEmpty) {
            return true;
        }
        const bool settled = context_.eyes.still_for(cell) >= kSettled;
        if (settled) {
            context_.eyes.tracker().learn_empty_look(cell);
        }
        return settled;
    });
}

bool Watcher::see_change(Fit fit) {
    if (fit.conflicts.empty() && fit.missing.empty()) {
        learn_empty_looks();
        candidate_ = {};
        return false;
    }
    const Milliseconds now = context_.pacer.now();
    if (Board seen = observe(context_.eyes, board_, fit); seen != candidate_) {
        candidate_ = std::move(seen);
        candidate_since_ = now;
    }
    if (now - candidate_since_ < kTwoFrames || candidate_ == board_) {
        return false;
    }
    fit = with_gone_as_missing(std::move(fit), board_, candidate_);
    const TileChange change = tile_change(board_, candidate_);
    const std::optional<Milliseconds> wait = time_to_believe(fit, change);
    if (!wait || now - candidate_since_ < *wait || !reachable(fit.missing)) {
        return false;
    }
    if (context_.user_plays && change.gone.size() == 2) {
        vacated_.insert(vacated_.end(), fit.missing.begin(), fit.missing.end());
    }
    learn_from(candidate_, change);
    believe(candidate_);
    return true;
}

bool Watcher::read_again() {
    const std::optional<vision::Reading> reading = context_.eyes.read_again(board_);
    read_at_ = context_.pacer.now();
    if (!reading) {
        return false;
    }
    // A dialog may hide some whole pairs, so a reading with fewer tiles is believed last.
    const int pair_pending = expected_ && expected_->presses() >= 2 ? 2 : 0;
    const int fewer = board_.tile_count() - reading->board.tile_count();
    const bool loses_tiles = fewer > (context_.user_plays ? static_cast<int>(kFewTiles) : pair_pending);
    if (loses_tiles && (view_ == View::clear || unchanged_for() < kBeforeLosingCount)) {
        return false;
    }
    const Board before = board_;
    const int pairs_before = pairs();
    const Board seen = context_.eyes.adopt(*reading);
    unseen_ += loses_tiles ? fewer : 0;
    // Other puzzles also hide what is clicked, but leave the rest in place.
    took_expected_ = (proven_ || most_have_moved(before, seen)) && pair_pending > 0 && fewer == pair_pending;
    const bool new_deal = fewer < 0 && seen.tile_count() >= deal_.tile_count() && pairs_before > 0;
    if (new_deal) {
        ++new_deals_;
        unseen_ = 0;
        context_.knowledge.next_level();
        context_.emit(Notice{"A new board has been dealt."});
    }
    if (new_deal || seen.size() != deal_.size() || !tile_change(deal_, seen).come.empty()) {
        earlier_pairs_ = pairs_before + (took_expected_ ? 1 : 0);
        deal_ = seen;
    }
    believe(seen);
    return seen != before;
}

void Watcher::recover() {
    const Milliseconds now = context_.pacer.now();
    const bool still = now - context_.eyes.changed_at() > kSettled;
    if (view_ != View::changing || unchanged_for() < (still ? kSettled * 2 : kForGood)) {
        return;
    }
    if (recoveries_ == 0) {
        ++recoveries_;
        context_.eyes.record("unexplained");
        if (!still && learn_animation(context_.eyes, context_.pacer, board_)) {
            return;
        }
        // Rows that roll round look much like a page that has scrolled.
        if (!only_tiles_moved(fit_of(context_.eyes, board_)) && context_.eyes.follow_shift()) {
            context_.emit(BoardSeen{context_.knowledge.with_obstacles(board_), context_.eyes.lattice()});
        }
    } else if (now - read_at_ > kReadPeriod * std::min(recoveries_, 3) && unchanged_for() > kReadPeriod) {
        ++recoveries_;
        read_again();
    }
}

}  // namespace sichuan::play
