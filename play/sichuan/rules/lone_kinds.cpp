#include "play/sichuan/rules/lone_kinds.h"

#include <algorithm>
#include <optional>

#include "base/random.h"
#include "solver/sichuan/explain.h"
#include "solver/sichuan/tally.h"

namespace sichuan::play {
namespace {

/// Enough to meet each of the 35 ways to split eight kinds into two fours, almost surely.
constexpr int kDraws = 400;

/// Puts each kind in the first group that has room and holds nothing that it is known not to match.
std::optional<Groups> first_fit(const std::vector<Kind>& kinds, int group_size, const KindPairs& apart,
                                Random& random) {
    const int count = static_cast<int>(kinds.size());
    std::vector<int> sizes;
    for (int left = count; left > 0; left -= group_size) {
        sizes.push_back(std::min(left, group_size));
    }
    random.shuffle(sizes);
    Groups groups(sizes.size());
    for (const Kind kind : kinds) {
        const auto fits = [&](std::size_t group) {
            return std::ssize(groups[group]) < sizes[group] &&
                   std::ranges::none_of(
                       groups[group], [&](Kind member) { return apart.contains(std::minmax(kind, member)); });
        };
        std::size_t group = 0;
        while (group < groups.size() && !fits(group)) {
            ++group;
        }
        if (group == groups.size()) {
            return std::nullopt;
        }
        groups[group].push_back(kind);
    }
    for (std::vector<Kind>& group : groups) {
        std::ranges::sort(group);
    }
    std::ranges::sort(groups);
    return groups;
}

}  // namespace

std::vector<Groups> possible_groupings(const std::vector<Kind>& kinds, int group_size, const KindPairs& apart,
                                       int limit) {
    Random random(kinds.size());
    std::vector<Kind> order = kinds;
    std::vector<Groups> found;
    for (int draw = 0; draw < kDraws && std::ssize(found) < limit; ++draw) {
        random.shuffle(order);
        std::optional<Groups> groups = first_fit(order, group_size, apart, random);
        if (groups && std::ranges::count(found, *groups) == 0) {
            found.push_back(std::move(*groups));
        }
    }
    return found;
}

bool has_only_odd_kinds(const Board& board) {
    const std::map<Kind, int> copies = count_copies(board);
    const auto is_odd_and_repeats = [](const auto& kind) { return kind.second > 1 && kind.second % 2 == 1; };
    return !copies.empty() && board.face_down_count() == 0 && std::ranges::all_of(copies, is_odd_and_repeats);
}

}  // namespace sichuan::play
