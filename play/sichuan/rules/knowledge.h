#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "play/sichuan/rules/gravity_guesses.h"
#include "play/sichuan/rules/link_guesses.h"
#include "play/sichuan/rules/lone_kinds.h"

namespace sichuan::play {

/// A set of rules that the game may be following.
struct Hypothesis {
    Rules rules;
    double weight = 1;
};

Board with_kind_replaced(Board board, Kind from, Kind to);

/// What the game has shown of its rules.
class Knowledge {
public:
    explicit Knowledge(GivenRules given = {});
    /// Forgets what games change from one level to the next: gravity and obstacles.
    void next_level();

    /// The likeliest first. `broad` adds far-fetched ways of matching lone pictures.
    [[nodiscard]] std::vector<Hypothesis> hypotheses(const Board& board, bool broad = false) const;
    [[nodiscard]] bool allows(const Rules& rules) const;
    [[nodiscard]] const LinkGuesses& links() const { return links_; }
    /// What is known to match, with no other rule.
    [[nodiscard]] Rules matching() const;
    /// The moves of the likeliest link rule, with any lone picture matching any other not yet refused.
    [[nodiscard]] std::vector<Move> possible_moves(const Board& board) const;
    /// What the move may lead to, each board once, the likeliest first. Obstacles keep their kinds.
    [[nodiscard]] std::vector<Board> outcomes(const Board& board, const Move& move) const;

    /// Whether the game's answer to a move would tell link rules apart, or if two pictures match.
    [[nodiscard]] bool tests_link(const Board& board, const Move& move) const;
    [[nodiscard]] bool tests_group(const Board& board, const Move& move) const;
    [[nodiscard]] bool is_test(const Board& board, const Move& move) const {
        return tests_link(board, move) || tests_group(board, move);
    }
    [[nodiscard]] bool known_apart(Kind one, Kind other) const;
    [[nodiscard]] std::vector<Kind> lone_kinds(const Board& board) const;

    void learn_taken(const Board& board, const Move& move);
    /// A tile of this kind has left, by whatever move, so the kind is no obstacle.
    void learn_left(Kind kind);
    void learn_refused(const Board& board, const Move& move);
    /// Tiles that stood as in `before` came to rest as in `after`. False if no gravity explains that, not
    /// even with one kind taken for an obstacle, as after a reshuffle.
    bool learn_slide(const Board& before, const Board& after);
    /// Whether gravity of any sort is still possible.
    [[nodiscard]] bool moves_tiles() const;
    [[nodiscard]] bool knows_gravity() const { return gravities_.size() == 1; }
    /// Whether the tiles have moved unforeseen after each of the last few pairs.
    [[nodiscard]] bool erratic() const;
    /// Takes up what the same game showed on another day.
    void recall(const std::optional<LinkGuess>& link, const Groups& groups);
    [[nodiscard]] const Groups& groups() const { return groups_; }

    /// A pair of this kind did not leave, though it should have. Twice, or once beyond doubt, makes an
    /// obstacle of a kind that has never left.
    void blame(Kind kind, bool beyond_doubt);
    /// Gives refused groups, and kinds that were taken for obstacles, one more try. False if there are none,
    /// or if that has been done since the last pair.
    bool reconsider();
    /// Whether each kind taken for an obstacle first failed at a time when other pairs still left.
    [[nodiscard]] bool obstacles_are_sure() const;
    [[nodiscard]] bool has_left(Kind kind) const { return removed_.contains(kind); }
    [[nodiscard]] Board with_obstacles(Board board) const;

    /// The flags that would state what was learned, each after a space.
    [[nodiscard]] std::string as_flags() const;

private:
    struct Blame {
        int count = 0;
        bool others_left_since = false;
    };

    [[nodiscard]] std::set<Kind> obstacles() const;
    /// With only those obstacles that are known not to fall: the others may be tiles that are locked.
    [[nodiscard]] Board with_fixed(Board board) const;
    [[nodiscard]] std::vector<Groups> groupings(const Board& board, bool broad) const;
    /// The lowest kind known to match this one.
    [[nodiscard]] Kind leader(Kind kind) const;
    bool keep_fitting(const std::vector<GravityGuess>& guesses, const Board& before, const Board& after);

    GivenRules given_;
    std::vector<GravityGuess> gravities_;
    LinkGuesses links_;
    Groups groups_;  ///< Pairs seen to match.
    KindPairs refused_;
    std::set<Kind> fixed_;  ///< Kinds seen to stay in mid-air.
    std::map<Kind, Blame> blamed_;
    std::set<Kind> removed_;
    int unexplained_ = 0;
    bool reconsidered_ = false;
};

}  // namespace sichuan::play
