#include "play/sichuan/player.h"

#include <fmt/format.h>

#include "play/recording/reader.h"
#include "play/sichuan/act/round.h"
#include "play/sichuan/act/verdict_text.h"
#include "play/sichuan/recall.h"
#include "play/sichuan/watch/repair.h"

namespace sichuan::play {
namespace {

using Role = Buttons::Role;

/// For a tile to be drawn again without the pointer on it.
constexpr input::Milliseconds kUnhoverTime{250};

/// One or more boards of one game.
class Sitting {
public:
    Sitting(GameView& view, Hands& hands, Recorder& recorder, const PlayOptions& options)
        : view_(view),
          hands_(hands),
          options_(options),
          eyes_(view, hands, recorder, options.reader, options.hints),
          tempo_(hands.pace(), options.hold_given),
          watching_{eyes_, hands, knowledge_, tempo_, recorder.noting(options.on_event)},
          buttons_(view, hands, options.titled),
          recall_(hands.dry_run() ? std::nullopt : options.memory_file, options.forget, watching_, buttons_) {
        buttons_.button(Role::shuffle) = options.shuffle;
        buttons_.button(Role::next) = options.next;
        buttons_.set_board([this] { return eyes_.area(); });
    }

    PlayReport play() {
        Ended ended;
        try {
            do {
                ended = play_board();
                report_.rounds += ended.status == PlayStatus::cleared ? 1 : 0;
                watching_.emit(ended);
            } while (goes_on(ended));
        } catch (const Stopped& error) {
            ended = {PlayStatus::stopped, error.what()};
            watching_.emit(ended);
        } catch (const LeftRecording& error) {
            ended = {PlayStatus::stuck, error.what()};
            watching_.emit(ended);
        }
        end_round(false);
        report_.status = ended.status;
        report_.reason = ended.reason;
        if (report_.pairs > 0 && !hands_.dry_run()) {
            const double hold = std::max(tempo_.habits.hold, first_pace_.hold).count();
            const std::string pace = options_.hold_given ? "" : fmt::format(" --hold {:.0f}", hold);
            report_.learned = (knowledge_.as_flags() + pace).erase(0, 1);
        }
        return report_;
    }

private:
    [[nodiscard]] bool goes_on(const Ended& ended) const {
        if (hands_.dry_run() || ended.status == PlayStatus::stopped) {
            return false;
        }
        if (last_end_unseen_) {
            return unseen_ends_ < options_.rounds;
        }
        // What has never let a pair leave is not clicked at again.
        return ended.status == PlayStatus::cleared
                   ? report_.rounds < options_.rounds
                   : options_.rounds == kUnlimited && pairs_of_last_round_ > 0;
    }

    bool clear_view(Rect board) {
        if (hands_.dry_run() || !board.contains(hands_.pointer())) {
            return false;
        }
        view_.lock_on(board);
        hands_.park();
        hands_.wait(kUnhoverTime);
        return true;
    }

    void between_levels() {
        if (!buttons_.press_when_due(Role::next, true)) {
            hands_.let_go();
            buttons_.watch_user();
        }
    }

    /// A board that pairs up is whole, even in a window that runs off the screen beside it.
    FirstBoard whole_board(const BoardSearch& search) {
        try {
            FirstBoard first = first_board(eyes_, hands_, search);
            const cv::Point2d pitch = eyes_.lattice().pitch;
            if (view_.may_run_off_screen(cvRound(std::max(pitch.x, pitch.y))) &&
                (first.doubt || !Knowledge().lone_kinds(first.board).empty())) {
                throw ReadingError("only part of the board seems to be in view");
            }
            return first;
        } catch (const ReadingError& error) {
            const std::optional<std::string> advice = view_.off_screen_advice();
            throw ReadingError(error.what() + (advice ? "; " + *advice : ""));
        }
    }

    FirstBoard find_board() {
        const bool is_first = !eyes_.has_board();
        if (is_first && options_.board) {
            return given_board(eyes_, *options_.board);
        }
        BoardSearch search{options_.wait || !is_first, [this](Rect board) { return clear_view(board); }};
        if (search.wait) {
            using Reason = Waiting::Reason;
            watching_.emit(Waiting{is_first                     ? Reason::board
                                   : buttons_.knows(Role::next) ? Reason::next_board
                                                                : Reason::next_button});
            hands_.let_go();
        }
        if (!is_first) {
            buttons_.start_waiting();
            search.meanwhile = [this] { between_levels(); };
        }
        FirstBoard first = whole_board(search);
        if (!first.doubt && has_only_odd_kinds(first.board)) {
            throw ReadingError("every kind has an odd number of tiles, so no order clears this deal");
        }
        if (!is_first) {
            buttons_.learn(Role::next);
        }
        return first;
    }

    Ended play_board() {
        const bool is_first = !eyes_.has_board();
        FirstBoard first = find_board();
        for (const std::string& note : first.notes) {
            watching_.emit(Notice{note});
        }
        watching_.emit(
            Notice{fmt::format("Found {} tiles on a board of {}x{}. To stop: {}.", first.board.tile_count(),
                               first.board.cols(), first.board.rows(), hands_.how_to_stop())});
        if (is_first) {
            knowledge_ = Knowledge(options_.rules(first.board));
        }
        knowledge_.next_level();
        if (hands_.dry_run()) {
            return play_blind(first);
        }
        const bool doubt_settled = first.doubt && split_doubted_kinds(eyes_, first.board, first.doubt->cells);
        if ((!(is_first && options_.board) && split_mixed_kinds(eyes_, first.board)) || doubt_settled) {
            watching_.emit(Notice{"The first reading missed a kind."});
        }
        if (is_first) {
            recall_.recognise(first.board);
        }
        deal_ = first.board;
        Ended ended = round_
                          .emplace(Round::Context{watching_, hands_, buttons_, options_,
                                                  options_.most_pairs - report_.pairs},
                                   first)
                          .play();
        end_round(ended.status == PlayStatus::cleared);
        return ended;
    }

    void end_round(bool cleared) {
        if (round_) {
            pairs_of_last_round_ = round_->pairs();
            report_.pairs += pairs_of_last_round_;
            last_end_unseen_ = round_->end_unseen();
            unseen_ends_ += last_end_unseen_ ? 1 : 0;
            round_.reset();
            if (report_.pairs > 0) {
                recall_.store(deal_, cleared);
            }
        }
    }

    /// Makes every click of one plan without looking, for a dry run.
    Ended play_blind(const FirstBoard& first) {
        if (first.doubt) {
            throw ReadingError(vision::describe(*first.doubt));
        }
        const Board board = knowledge_.with_obstacles(first.board);
        watching_.emit(BoardSeen{board, eyes_.lattice()});
        const Plan plan = Planner(hands_, options_.limits).whole_plan(board, knowledge_);
        const bool solved = plan.status == SolveStatus::solved;
        for (const Move& move : solved || !options_.only_winnable ? plan.moves : std::vector<Move>{}) {
            for (const Cell cell : click_cells(move)) {
                if (hands_.click(eyes_.point(cell)) != Access::clear) {
                    return ending_for(Verdict::covered, {});
                }
            }
            ++report_.pairs;
        }
        return solved ? ending_for(Verdict::cleared, {})
                      : Ended{PlayStatus::unsolvable, "no order was found that clears this deal"};
    }

    GameView& view_;
    Hands& hands_;
    const PlayOptions& options_;
    input::Pace first_pace_ = hands_.pace();
    BoardEyes eyes_;
    Tempo tempo_;
    Knowledge knowledge_;
    Watcher::Context watching_;
    Buttons buttons_;
    Recall recall_;
    std::optional<Round> round_;
    Board deal_;
    int pairs_of_last_round_ = 0;
    bool last_end_unseen_ = false;
    int unseen_ends_ = 0;
    PlayReport report_;
};

}  // namespace

PlayReport play_sichuan(GameView& view, Hands& hands, Recorder& recorder, const PlayOptions& options) {
    return Sitting(view, hands, recorder, options).play();
}

}  // namespace sichuan::play
