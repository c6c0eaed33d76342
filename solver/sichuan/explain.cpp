#include "solver/sichuan/explain.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "solver/sichuan/gravity_lines.h"
#include "solver/sichuan/tally.h"

namespace sichuan {
namespace {

constexpr std::size_t kMostKindsListed = 12;
constexpr std::size_t kFlowersInASet = 4;

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

/// "kind 3", or "kinds 3, 4 and 7".
std::string listed(const std::vector<Kind>& kinds, const KindNames& names) {
    const std::size_t shown = std::min(kinds.size(), kMostKindsListed);
    std::string text = kinds.size() == 1 ? "kind " : "kinds ";
    for (std::size_t at = 0; at < shown; ++at) {
        text += (at == 0 ? "" : (at + 1 == kinds.size() ? " and " : ", ")) + kind_name(kinds[at], names);
    }
    return shown == kinds.size() ? text : text + " and " + std::to_string(kinds.size() - shown) + " more";
}

std::string group_option(const std::vector<Kind>& kinds, const KindNames& names) {
    std::string list;
    for (const Kind kind : kinds) {
        list += (list.empty() ? "" : ",") + kind_name(kind, names);
    }
    // No one way of quoting is safe in sh, cmd and PowerShell alike, so other names are not put in a command.
    const bool plain = std::ranges::all_of(list, [](unsigned char byte) {
        return byte >= 0x80 || std::isalnum(byte) != 0 || byte == ',' || byte == '_' || byte == '-';
    });
    return plain ? "--group " + list : "--group with their names, quoted as your shell needs";
}

void explain_odd_kinds(const Board& merged, const std::vector<Kind>& odd, const KindNames& names,
                       std::vector<std::string>& lines) {
    lines.push_back("There is an odd number of " + listed(odd, names) + ", and tiles leave in pairs.");
    const std::map<Kind, int> copies = count_copies(merged);
    const bool all_single = std::ranges::all_of(odd, [&](Kind kind) { return copies.at(kind) == 1; });
    if (!all_single || odd.size() % 2 != 0 || odd.size() > 2 * kFlowersInASet) {
        return;
    }
    lines.push_back("Each appears once. If they match one another, as flowers or seasons do, add: " +
                    group_option(odd, names));
    if (odd.size() > kFlowersInASet) {
        lines.emplace_back("If they are flowers and seasons, give each set its own --group.");
    }
}

/// The top left cell of a 2x2 block in which the only two tiles of two kinds lie on the diagonals, and
/// which gravity cannot shift. Joining either pair takes three turns.
std::optional<Cell> crosswise_block(const Board& merged, const Rules& rules) {
    if (rules.slide) {
        return std::nullopt;
    }
    const std::map<Kind, int> copies = count_copies(merged);
    for (const auto [row, col] : anchored_blocks(merged.size(), gravity_lines(merged, rules))) {
        const Kind one = merged[{row, col}];
        const Kind other = merged[{row, col + 1}];
        if (rules.turns <= 2 && is_tile(one) && is_tile(other) && one == merged[{row + 1, col + 1}] &&
            other == merged[{row + 1, col}] && copies.at(one) == 2 && copies.at(other) == 2) {
            return Cell{row, col};
        }
    }
    return std::nullopt;
}

std::string describe_block(const Board& merged, Cell corner, const KindNames& names) {
    return listed({merged[corner], merged[{corner.row, corner.col + 1}]}, names) +
           " are locked crosswise at [" + std::to_string(corner.row) + ", " + std::to_string(corner.col) +
           "]: each pair blocks the other.";
}

}  // namespace

std::vector<Kind> odd_kinds(const Board& board, const Rules& rules) {
    std::vector<Kind> odd;
    for (const auto& [kind, copies] : count_copies(merge_groups(board, rules))) {
        if (copies % 2 != 0) {
            odd.push_back(kind);
        }
    }
    return odd;
}

std::vector<std::string> explain_plan(const Board& board, const Rules& rules, const Plan& plan,
                                      const KindNames& names) {
    if (plan.status == SolveStatus::solved) {
        return {};
    }
    const Board left = board_after(board, rules, plan.moves);
    if (left.face_down_count() > 0) {
        return {"The plan stops after " + counted(plan.moves.size(), "pair") + ", with " +
                    counted(left.tile_count(), "tile") + " left, " + std::to_string(left.face_down_count()) +
                    " of them face down.",
                "Turn those over, give their kinds, and solve again."};
    }
    const Board merged = merge_groups(board, rules);
    const Board merged_left = merge_groups(left, rules);
    std::vector<Kind> kinds_left;
    for (const auto& [kind, copies] : count_copies(left)) {
        kinds_left.push_back(kind);
    }
    const bool proved = plan.status == SolveStatus::unsolvable;
    std::vector<std::string> lines{
        proved ? "This board cannot be cleared."
               : "The search ended before it found a solution or proved that there is none."};
    if (const std::vector<Kind> odd = odd_kinds(board, rules); !odd.empty()) {
        explain_odd_kinds(merged, odd, names, lines);
    } else if (const std::optional<Cell> corner = crosswise_block(merged, rules)) {
        lines.push_back("From the start, " + describe_block(merged, *corner, names));
    } else if (proved && plan.moves.empty()) {
        lines.emplace_back("No two matching tiles can be joined.");
    }
    lines.push_back("The longest sequence found takes " + counted(plan.moves.size(), "pair") +
                    " and leaves " + counted(left.tile_count(), "tile") + " of " + listed(kinds_left, names) +
                    ".");
    if (const std::optional<Cell> corner = crosswise_block(merged_left, rules);
        corner && !crosswise_block(merged, rules)) {
        lines.push_back("At its end, " + describe_block(merged_left, *corner, names));
    }
    return lines;
}

}  // namespace sichuan
