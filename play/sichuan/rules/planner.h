#pragma once

#include <deque>
#include <functional>

#include "play/pacer.h"
#include "play/sichuan/rules/knowledge.h"
#include "solver/sichuan/solve.h"

namespace sichuan::play {

struct Choice {
    std::optional<Move> move;  ///< In a lost game, of the longest sequence found, while there is one.
    /// False once the board is proved lost under every rule still possible. Nothing while that is not known.
    std::optional<bool> winnable;
    /// The constraints allow no move that is known to keep the board clearable.
    bool risks_the_board = false;
};

/// What limits the choice of a move.
struct Constraints {
    std::function<bool(const Move&)> allows = [](const Move&) { return true; };
    /// Prefer moves that the game is surest to take to those that test a rule.
    bool cautious = false;
};

/// Chooses moves. While several rules are possible, it takes the most telling move that keeps the board
/// clearable under all of them; after that it follows one plan.
class Planner {
public:
    /// `limits` bound the search for a whole plan.
    Planner(Pacer& pacer, SolveOptions limits) : pacer_(pacer), limits_(std::move(limits)) {}

    Choice next(const Board& board, const Knowledge& knowledge, const Constraints& constraints = {});
    /// A whole plan under the likeliest rules that clear the board.
    Plan whole_plan(const Board& board, const Knowledge& knowledge);

private:
    Plan search(const Board& board, const Knowledge& knowledge, const std::atomic<bool>& give_up);
    std::optional<Move> safest(const Board& board, const Knowledge& knowledge, const std::vector<Move>& moves,
                               bool cautious);
    /// Drops the move that led to `board` from the plan. False if the plan does not hold for it.
    bool follow(const Board& board);

    Pacer& pacer_;
    SolveOptions limits_;
    // The plan in hand.
    Board board_;
    Rules rules_;
    std::deque<Move> moves_;
    SolveStatus status_ = SolveStatus::timeout;
    int followed_ = 0;
    std::size_t hypotheses_ = 0;  ///< How many were possible when it was made.
};

}  // namespace sichuan::play
