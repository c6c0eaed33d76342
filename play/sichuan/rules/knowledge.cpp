#include "play/sichuan/rules/knowledge.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "solver/sichuan/explain.h"

namespace sichuan::play {
namespace {

/// Flowers and seasons come in fours.
constexpr int kUsualGroupSize = 4;
constexpr int kMaxGroupings = 35;
/// With more lone pictures than this, groupings are too many to plan for, and pairs are just tried.
constexpr std::size_t kMostGroupedKinds = 12;
/// The weight of a gravity under which some tiles would hang in mid-air.
constexpr double kTilesInMidAir = 0.1;
constexpr int kBlamesOfAnObstacle = 2;

Board settled(Board board, const Rules& rules) {
    apply_gravity(board, rules);
    return board;
}

}  // namespace

Board with_kind_replaced(Board board, Kind from, Kind to) {
    for (int index = 0; index < board.size().area(); ++index) {
        Kind& each = board[board.size().cell(index)];
        each = each == from ? to : each;
    }
    return board;
}

Knowledge::Knowledge(GivenRules given) : given_(std::move(given)), links_(given_) {
    next_level();
}

void Knowledge::next_level() {
    gravities_ = given_.gravity ? std::vector{GravityGuess::of(given_.rules)} : common_gravities();
    fixed_.clear();
    blamed_.clear();
    unexplained_ = 0;
    reconsidered_ = false;
}

Rules Knowledge::matching() const {
    Rules rules{.groups = given_.rules.groups, .in_order = given_.rules.in_order};
    rules.groups.insert(rules.groups.end(), groups_.begin(), groups_.end());
    return rules;
}

Kind Knowledge::leader(Kind kind) const {
    return merge_groups(Board::from_rows({{kind}}), matching()).cells().front();
}

std::vector<Kind> Knowledge::lone_kinds(const Board& board) const {
    return odd_kinds(board, matching());
}

bool Knowledge::known_apart(Kind one, Kind other) const {
    const std::pair<Kind, Kind> asked = std::minmax({leader(one), leader(other)});
    return asked.first != asked.second &&
           std::ranges::any_of(refused_, [&](const std::pair<Kind, Kind>& pair) {
               return std::minmax({leader(pair.first), leader(pair.second)}) == asked;
           });
}

std::vector<Groups> Knowledge::groupings(const Board& board, bool broad) const {
    const std::vector<Kind> lone = lone_kinds(board);
    std::vector<Groups> found;
    if (!lone.empty() && lone.size() % 2 == 0 && lone.size() <= kMostGroupedKinds) {
        KindPairs apart;
        for (const auto& [one, other] : refused_) {
            apart.insert(std::minmax({leader(one), leader(other)}));
        }
        const auto add = [&](int size) {
            for (Groups& groups : possible_groupings(lone, size, apart, kMaxGroupings)) {
                if (std::ranges::count(found, groups) == 0) {
                    found.push_back(std::move(groups));
                }
            }
        };
        add(kUsualGroupSize);
        add(static_cast<int>(lone.size()));
        // Once pairs have left, the last four may be what remains of two groups.
        if (broad || found.empty() || (!groups_.empty() && lone.size() == kUsualGroupSize)) {
            add(2);
        }
    }
    return found.empty() ? std::vector<Groups>{{}} : found;
}

std::vector<Hypothesis> Knowledge::hypotheses(const Board& board, bool broad) const {
    std::vector<Hypothesis> physics;
    for (const GravityGuess& gravity : gravities_) {
        const Rules moving = gravity.added_to(matching());
        const double weight = gravity.weight * (settled(board, moving) == board ? 1 : kTilesInMidAir);
        for (const LinkGuess& link : links_.plausible()) {
            physics.push_back({link.added_to(moving), weight * link.weight});
        }
    }
    // Every rule and every grouping is tried, but short of `broad` not in every combination.
    const std::vector<Groups> all_groups = groupings(board, broad);
    const std::size_t each = broad ? all_groups.size() : (all_groups.size() - 1) / physics.size() + 1;
    std::vector<Hypothesis> combined;
    for (const Hypothesis& base : physics) {
        for (std::size_t i = 0; i < each; ++i) {
            const Groups& groups = all_groups[combined.size() % all_groups.size()];
            Groups& into = combined.emplace_back(base).rules.groups;
            into.insert(into.end(), groups.begin(), groups.end());
        }
    }
    std::ranges::stable_sort(combined, std::greater{}, &Hypothesis::weight);
    return combined;
}

bool Knowledge::allows(const Rules& rules) const {
    const auto joined = [&](const std::pair<Kind, Kind>& pair) {
        const Board merged = merge_groups(Board::from_rows({{pair.first, pair.second}}), rules);
        return merged.cells().front() == merged.cells().back() && leader(pair.first) != leader(pair.second);
    };
    return std::ranges::any_of(gravities_,
                               [&](const GravityGuess& each) { return each.is_part_of(rules); }) &&
           std::ranges::any_of(links_.plausible(),
                               [&](const LinkGuess& each) { return each.added_to(rules) == rules; }) &&
           std::ranges::none_of(refused_, joined);
}

std::vector<Move> Knowledge::possible_moves(const Board& board) const {
    Rules lenient = matching();
    if (const std::vector<Kind> lone = lone_kinds(board); !lone.empty()) {
        lenient.groups.push_back(lone);
    }
    std::vector<Move> moves = links_.likeliest().moves(board, lenient);
    std::erase_if(moves, [&](const Move& move) {
        return board[move.from] != board[move.to] && known_apart(board[move.from], board[move.to]);
    });
    return moves;
}

std::vector<Board> Knowledge::outcomes(const Board& board, const Move& move) const {
    Board start = with_fixed(board);
    start[move.from] = board[move.from];
    start[move.to] = board[move.to];
    std::vector<Board> boards;
    for (const GravityGuess& gravity : gravities_) {
        Board after = start;
        apply_move(after, gravity.added_to({}), move);
        for (int index = 0; index < board.size().area(); ++index) {
            const Cell cell = board.size().cell(index);
            after[cell] = after[cell] == kObstacle ? board[cell] : after[cell];
        }
        if (std::ranges::count(boards, after) == 0) {
            boards.push_back(std::move(after));
        }
    }
    return boards;
}

bool Knowledge::tests_link(const Board& board, const Move& move) const {
    return std::ranges::any_of(links_.plausible(),
                               [&](const LinkGuess& guess) { return !guess.allows(board, move); });
}

bool Knowledge::tests_group(const Board& board, const Move& move) const {
    return board[move.from] != board[move.to] && leader(board[move.from]) != leader(board[move.to]);
}

void Knowledge::learn_left(Kind kind) {
    removed_.insert(kind);
    blamed_.erase(kind);
    fixed_.erase(kind);
}

void Knowledge::learn_taken(const Board& board, const Move& move) {
    links_.observe(board, move, true);
    if (tests_group(board, move)) {
        groups_.push_back({board[move.from], board[move.to]});
    }
    learn_left(board[move.from]);
    learn_left(board[move.to]);
    for (auto& [kind, blame] : blamed_) {
        blame.others_left_since = true;
    }
    reconsidered_ = false;
}

void Knowledge::learn_refused(const Board& board, const Move& move) {
    if (tests_group(board, move)) {
        refused_.insert(std::minmax({board[move.from], board[move.to]}));
    } else {
        links_.observe(board, move, false);
    }
}

bool Knowledge::keep_fitting(const std::vector<GravityGuess>& guesses, const Board& before,
                             const Board& after) {
    std::vector<GravityGuess> kept;
    std::ranges::copy_if(guesses, std::back_inserter(kept), [&](const GravityGuess& guess) {
        return settled(before, guess.added_to({})) == after;
    });
    if (kept.empty()) {
        return false;
    }
    gravities_ = std::move(kept);
    unexplained_ = 0;
    return true;
}

bool Knowledge::learn_slide(const Board& before, const Board& after) {
    const Board from = with_fixed(before);
    const Board to = with_fixed(after);
    if (keep_fitting(gravities_, from, to) ||
        (!given_.gravity && keep_fitting(common_gravities(), from, to))) {
        return true;
    }
    // An obstacle gives itself away by staying in mid-air.
    for (const Kind kind : std::set(from.cells().begin(), from.cells().end())) {
        if (is_tile(kind) && !has_left(kind) &&
            keep_fitting(gravities_, with_kind_replaced(from, kind, kObstacle),
                         with_kind_replaced(to, kind, kObstacle))) {
            fixed_.insert(kind);
            return true;
        }
    }
    if (!given_.gravity && keep_fitting(rare_gravities(before.size()), from, to)) {
        return true;
    }
    fixed_.clear();
    ++unexplained_;
    return false;
}

bool Knowledge::moves_tiles() const {
    return !knows_gravity() || !gravities_.front().is_part_of({});
}

bool Knowledge::erratic() const {
    constexpr int kMoreThanAReshuffle = 3;
    return unexplained_ >= kMoreThanAReshuffle;
}

void Knowledge::recall(const std::optional<LinkGuess>& link, const Groups& groups) {
    if (link) {
        links_.favour(*link);
    }
    groups_.insert(groups_.end(), groups.begin(), groups.end());
}

void Knowledge::blame(Kind kind, bool beyond_doubt) {
    if (!has_left(kind)) {
        blamed_[kind].count += beyond_doubt ? kBlamesOfAnObstacle : 1;
    }
}

bool Knowledge::reconsider() {
    if (std::exchange(reconsidered_, true)) {
        return false;
    }
    bool any = !std::exchange(refused_, {}).empty();
    for (const Kind kind : std::exchange(fixed_, {})) {
        blamed_[kind] = {kBlamesOfAnObstacle, true};
    }
    for (auto& [kind, blame] : blamed_) {
        any |= blame.count >= kBlamesOfAnObstacle;
        blame.count = std::min(blame.count, kBlamesOfAnObstacle - 1);
    }
    return any;
}

bool Knowledge::obstacles_are_sure() const {
    return std::ranges::all_of(blamed_, [](const std::pair<const Kind, Blame>& each) {
        return each.second.count < kBlamesOfAnObstacle || each.second.others_left_since;
    });
}

std::set<Kind> Knowledge::obstacles() const {
    std::set<Kind> kinds = fixed_;
    kinds.insert(given_.obstacles.begin(), given_.obstacles.end());
    for (const auto& [kind, blame] : blamed_) {
        if (blame.count >= kBlamesOfAnObstacle) {
            kinds.insert(kind);
        }
    }
    return kinds;
}

Board Knowledge::with_fixed(Board board) const {
    for (const Kind kind : obstacles()) {
        if (fixed_.contains(kind) || std::ranges::count(given_.obstacles, kind) > 0) {
            board = with_kind_replaced(std::move(board), kind, kObstacle);
        }
    }
    return board;
}

Board Knowledge::with_obstacles(Board board) const {
    for (const Kind kind : obstacles()) {
        board = with_kind_replaced(std::move(board), kind, kObstacle);
    }
    return board;
}

std::string Knowledge::as_flags() const {
    std::string flags = !given_.gravity && gravities_.size() == 1 ? gravities_.front().as_flags() : "";
    flags += links_.as_flags();
    std::map<Kind, std::set<Kind>> groups;
    for (const std::vector<Kind>& pair : groups_) {
        groups[leader(pair.front())].insert(pair.begin(), pair.end());
    }
    for (const auto& [lowest, members] : groups) {
        flags += fmt::format(" --group {}", fmt::join(members, ","));
    }
    for (const Kind kind : obstacles()) {
        if (std::ranges::count(given_.obstacles, kind) == 0 && obstacles_are_sure()) {
            flags += " --obstacle " + std::to_string(kind);
        }
    }
    return flags;
}

}  // namespace sichuan::play
