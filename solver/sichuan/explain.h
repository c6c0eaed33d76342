#pragma once

#include <string>
#include <vector>

#include "solver/sichuan/board_text.h"
#include "solver/sichuan/plan.h"

namespace sichuan {

/// The kinds of which, once groups are merged, the board has an odd number.
std::vector<Kind> odd_kinds(const Board& board, const Rules& rules);

/// Sentences on a plan that does not clear the board: the verdict, what is left, and why where that is
/// simple. None for a plan that does.
std::vector<std::string> explain_plan(const Board& board, const Rules& rules, const Plan& plan,
                                      const KindNames& names = {});

}  // namespace sichuan
