#include "play/sichuan/watching.h"

#include <algorithm>

#include "play/sichuan/rules/deferrals.h"
#include "play/sichuan/rules/planner.h"
#include "play/sichuan/watch/first_board.h"
#include "play/sichuan/watch/repair.h"
#include "play/sichuan/watch/watcher.h"

namespace sichuan::play {
namespace {

using input::Milliseconds;

/// Looks come thick only while something is going on.
constexpr Milliseconds kBusyPeriod{12};
constexpr Milliseconds kIdlePeriod{60};
constexpr Milliseconds kBusyTime{2000};
/// A hint that is withdrawn for less would flicker.
constexpr Milliseconds kLongerThanAMove{600};
/// A hint that comes while the last pair is still linked would send the user's clicks astray.
constexpr Milliseconds kLongerThanALink{2500};
/// After this the board is searched for anew, as another game may have taken its place.
constexpr Milliseconds kLongestAbsence{12'000};

/// Gives hints on one board, until it is cleared or gone.
class Adviser {
public:
    Adviser(const Watcher::Context& context, const Board& deal, const WatchOptions& options)
        : context_(context),
          watcher_(context, deal),
          user_(context_, watcher_, options.user_clicks),
          planner_(context.pacer, options.limits) {}

    void run() {
        while (watcher_.view() != View::closed &&
               (watcher_.view() == View::clear || watcher_.unchanged_for() < kLongestAbsence)) {
            if (board().tile_count() == 0 && !retry_obstacles()) {
                context_.emit(Ended{is_surely_cleared() ? PlayStatus::cleared : PlayStatus::stuck, ""});
                return;
            }
            if (watcher_.view() == View::clear &&
                (advised_ != watcher_.board() || context_.eyes.area() != area_)) {
                advise();
            } else if (watcher_.view() != View::clear && watcher_.unchanged_for() > kLongerThanAMove) {
                lose_sight();
                watcher_.recover();
            }
            if (last_pair_gave_way()) {
                context_.emit(Ended{PlayStatus::cleared, ""});
                return;
            }
            const bool busy = context_.pacer.now() - context_.eyes.changed_at() < kBusyTime;
            context_.pacer.wait(busy ? kBusyPeriod : kIdlePeriod);
            user_.follow(hinted_);
            watcher_.look();
            if (const std::optional<Move> refused = user_.refused_hint()) {
                learn_from_refusal(*refused);
            }
        }
        if (last_pair_gave_way() || (is_retrying() && retry_->was_cleared)) {
            context_.emit(Ended{PlayStatus::cleared, ""});
        } else if (took_last_possible_pair()) {
            tell_dead_end();
        } else if (!is_at_dead_end_) {
            context_.emit(Ended{PlayStatus::stuck, "the board is no longer on show"});
        }
    }

private:
    /// How things stood when only obstacles seemed to remain.
    struct Retry {
        int pairs = 0;
        bool was_cleared = false;
    };

    /// A banner or a dialog may come up before the last pair is drawn as gone. That counts as a win only if
    /// one of the two was first seen selected, or both were clicked.
    bool last_pair_gave_way() {
        const Board left = board();
        if (left.tile_count() != 2 || winnable_ != true) {
            last_selected_ = false;
            return false;
        }
        const Fit fit = fit_of(context_.eyes, left);
        const auto redrawn = fit.marked + std::ssize(fit.missing) + std::ssize(fit.conflicts);
        last_selected_ |= redrawn == 1 || user_.tried_hint();
        const bool on_show = redrawn < 2;
        // Elsewhere the dialog may never rest: a text cursor blinks.
        const bool still = std::ranges::all_of(
            tile_cells(left), [&](Cell cell) { return context_.eyes.still_for(cell) > kLongerThanAMove; });
        return last_selected_ &&
               (watcher_.view() == View::closed || (!on_show && (still || watcher_.view() != View::clear)));
    }

    /// A dialog may come up before that pair is drawn as gone.
    [[nodiscard]] bool took_last_possible_pair() const {
        const Knowledge& knowledge = context_.knowledge;
        const auto is_dead_end = [&](const Board& outcome) {
            const Board left = knowledge.with_obstacles(outcome);
            return left.tile_count() > 0 && left.face_down_count() == 0 &&
                   knowledge.possible_moves(left).empty();
        };
        return hinted_ && user_.tried_hint() && advised_ == watcher_.board() &&
               std::ranges::all_of(knowledge.outcomes(advised_, *hinted_), is_dead_end);
    }

    void tell_dead_end() {
        is_at_dead_end_ = true;
        context_.emit(Ended{PlayStatus::unsolvable, "no pair can leave"});
    }

    void lose_sight() {
        const bool is_over = took_last_possible_pair();
        withdraw();
        if (is_over) {
            tell_dead_end();
        }
    }

    [[nodiscard]] Board board() const { return context_.knowledge.with_obstacles(watcher_.board()); }

    [[nodiscard]] bool is_surely_cleared() const {
        return !watcher_.lost_count() && context_.knowledge.obstacles_are_sure();
    }

    [[nodiscard]] bool is_retrying() const { return retry_ && retry_->pairs == watcher_.pairs(); }

    /// Tiles that were taken for obstacles may only have been locked, or out of the game's reach.
    bool retry_obstacles() {
        Knowledge afresh = context_.knowledge;
        if (!afresh.reconsider() || afresh.possible_moves(afresh.with_obstacles(watcher_.board())).empty()) {
            return false;
        }
        retry_ = Retry{watcher_.pairs(), is_surely_cleared()};
        context_.knowledge = std::move(afresh);
        deferred_.clear();
        withdraw();
        return true;
    }

    /// The last pair is never in question: a game that is won may draw no more.
    void learn_from_refusal(const Move& move) {
        Board seen = watcher_.board();
        if (board().tile_count() == 2 && !is_retrying()) {
            return;
        }
        Knowledge& knowledge = context_.knowledge;
        const bool is_test = knowledge.is_test(seen, move);
        knowledge.learn_refused(seen, move);
        deferred_.add(move, seen, watcher_.pairs());
        context_.emit(Notice{"The game did not take that pair."});
        if (!is_test && split_kind(context_.eyes, seen, move)) {
            watcher_.correct(seen);
        } else if (!is_test && knowledge.links().likeliest().allows(seen, move)) {
            knowledge.blame(seen[move.from], false);
        }
        withdraw();
    }

    /// What was learned from a refusal gives way before the board is called lost, as a click may have gone
    /// astray.
    Choice choose() {
        const auto is_allowed = [&](const Move& move) {
            return !deferred_.holds(move, watcher_.board(), watcher_.pairs());
        };
        Choice choice = planner_.next(board(), context_.knowledge, {is_allowed, true});
        if (choice.risks_the_board && deferred_.retry(watcher_.pairs())) {
            choice = planner_.next(board(), context_.knowledge, {is_allowed, true});
        }
        if (!choice.move) {
            context_.knowledge.reconsider();
            choice = planner_.next(board(), context_.knowledge);
        }
        return choice;
    }

    void withdraw() {
        hinted_.reset();
        if (std::exchange(advised_, {}) != Board{}) {
            context_.emit(HintWithdrawn{});
        }
    }

    void advise() {
        const Choice choice = choose();
        hinted_ = choice.move;
        advised_ = watcher_.board();
        area_ = context_.eyes.area();
        const bool just_lost = std::exchange(winnable_, choice.winnable) == true && choice.winnable == false;
        is_at_dead_end_ = false;
        if (!choice.move) {
            if (board().face_down_count() > 0) {
                context_.emit(Ended{PlayStatus::stuck, "turn a tile over"});
            } else {
                tell_dead_end();
            }
            return;
        }
        const Move& move = *choice.move;
        const vision::Lattice& lattice = context_.eyes.lattice();
        Hint hint{move,
                  {lattice.click_point(move.from), lattice.click_point(move.to)},
                  {},
                  choice.winnable,
                  just_lost};
        for (const Cell cell : move.path) {
            hint.path.push_back(lattice.click_point(cell));
        }
        context_.emit(hint);
    }

    Watcher::Context context_;
    Watcher watcher_;
    UserPairs user_;
    Planner planner_;
    Deferrals deferred_;
    std::optional<Move> hinted_;
    Board advised_;
    Rect area_;
    std::optional<Retry> retry_;
    bool last_selected_ = false;
    bool is_at_dead_end_ = false;
    std::optional<bool> winnable_;
};

}  // namespace

void watch_sichuan(GameView& view, Pacer& pacer, Recorder& recorder, const WatchOptions& options) {
    BoardEyes eyes(view, pacer, recorder, options.reader, options.hints);
    Tempo tempo({}, false);
    tempo.ghost_time = kLongerThanALink;
    Knowledge knowledge;
    const Watcher::Context context{eyes, pacer, knowledge, tempo, recorder.noting(options.on_event), true};
    for (bool is_first = true;; is_first = false) {
        const bool given = is_first && options.board;
        if (!given) {
            context.emit(Waiting{is_first ? Waiting::Reason::board : Waiting::Reason::next_board});
        }
        FirstBoard first =
            given ? given_board(eyes, *options.board) : first_board(eyes, pacer, {.wait = true});
        if (first.doubt) {
            context.emit(Notice{"The reading is in doubt, so hints may be wrong: " + first.doubt->reason});
        }
        if (is_first) {
            knowledge = Knowledge(options.rules(first.board));
        }
        knowledge.next_level();
        if (!given) {
            split_mixed_kinds(eyes, first.board);
        }
        Adviser(context, first.board, options).run();
    }
}

}  // namespace sichuan::play
