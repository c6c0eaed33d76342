#include "play/sichuan/rules/planner.h"

#include <algorithm>
#include <cmath>

#include "base/stopwatch.h"
#include "play/sichuan/rules/hedging.h"

namespace sichuan::play {
namespace {

constexpr double kHastySeconds = 0.2;
/// A search that ran out of time is made again after this many moves, when the board is easier.
constexpr int kMovesOnAGuess = 12;

}  // namespace

Plan Planner::search(const Board& board, const Knowledge& knowledge, const std::atomic<bool>& give_up) {
    const std::vector<Hypothesis> hypotheses = knowledge.hypotheses(board, true);
    const Stopwatch watch;
    // A plan that the next pair will upset deserves little time.
    const double seconds =
        std::min(limits_.time_limit_seconds, knowledge.erratic() ? kHastySeconds : HUGE_VAL);
    SolveOptions options = limits_;
    options.stop = &give_up;
    std::optional<Plan> best;
    for (std::size_t tried = 0; tried < hypotheses.size(); ++tried) {
        // Each takes half of the time that is left, and the last one all of it.
        const double left = std::max(seconds - watch.elapsed_ms() / 1000, 0.0);
        options.time_limit_seconds = tried + 1 == hypotheses.size() ? left : left / 2;
        Plan plan = solve(board, hypotheses[tried].rules, options);
        const bool hopeful = plan.status != SolveStatus::unsolvable;
        if (!best || plan.status == SolveStatus::solved ||
            (hopeful && best->status == SolveStatus::unsolvable)) {
            best = std::move(plan);
            rules_ = hypotheses[tried].rules;
        }
        if (best->status == SolveStatus::solved) {
            break;
        }
    }
    return best.value_or(Plan{});
}

Plan Planner::whole_plan(const Board& board, const Knowledge& knowledge) {
    Plan plan;
    pacer_.think([&](const std::atomic<bool>& give_up) { plan = search(board, knowledge, give_up); });
    return plan;
}

std::optional<Move> Planner::safest(const Board& board, const Knowledge& knowledge,
                                    const std::vector<Move>& moves, bool cautious) {
    std::optional<Move> move;
    pacer_.think([&](const std::atomic<bool>& give_up) {
        move = safest_move(board, knowledge, moves, cautious, give_up);
    });
    return move;
}

bool Planner::follow(const Board& board) {
    if (!moves_.empty() && board != board_) {
        apply_move(board_, rules_, moves_.front());
        moves_.pop_front();
        ++followed_;
    }
    return board == board_ &&
           (status_ != SolveStatus::timeout || (!moves_.empty() && followed_ < kMovesOnAGuess));
}

Choice Planner::next(const Board& board, const Knowledge& knowledge, const Constraints& constraints) {
    const auto allowed_moves = [&] {
        std::vector<Move> moves = moves_by_interest(board, knowledge, constraints.cautious);
        std::erase_if(moves, std::not_fn(constraints.allows));
        return moves;
    };
    const std::size_t hypotheses = knowledge.hypotheses(board).size();
    if (!follow(board) || !knowledge.allows(rules_) || hypotheses > hypotheses_ ||
        (hypotheses > 1 && hypotheses < hypotheses_) || (moves_.empty() && hypotheses != hypotheses_)) {
        board_ = {};
        moves_.clear();
        if (const std::optional<Move> hedged =
                hypotheses > 1 ? safest(board, knowledge, allowed_moves(), constraints.cautious)
                               : std::nullopt) {
            return {hedged, knowledge.knows_gravity() ? std::optional(true) : std::nullopt};
        }
        const Plan plan = whole_plan(board, knowledge);
        board_ = board;
        moves_.assign(plan.moves.begin(), plan.moves.end());
        status_ = plan.status;
        followed_ = 0;
        hypotheses_ = hypotheses;
    }
    const bool decided = status_ != SolveStatus::timeout && board.face_down_count() == 0;
    Choice choice{std::nullopt, decided ? std::optional(status_ == SolveStatus::solved) : std::nullopt};
    if (knowledge.links().likeliest().pathless) {
        choice.winnable = true;
    }
    if (!moves_.empty() && constraints.allows(moves_.front()) &&
        !(constraints.cautious && knowledge.is_test(board, moves_.front()))) {
        choice.move = moves_.front();
        return choice;
    }
    std::vector<Move> moves = allowed_moves();
    std::erase_if(moves,
                  [&](const Move& move) { return moves_.empty() && knowledge.tests_group(board, move); });
    if (!moves.empty()) {
        const bool can_win = status_ == SolveStatus::solved;
        const std::optional<Move> safe =
            can_win ? safest(board, knowledge, moves, constraints.cautious) : std::nullopt;
        choice.move = safe.value_or(moves.front());
        choice.risks_the_board = can_win && !safe;
    }
    return choice;
}

}  // namespace sichuan::play
