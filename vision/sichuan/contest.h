#pragma once

#include "vision/sichuan/finding.h"

namespace sichuan::vision {

/// Keeps the finding that explains the most. With enough tries some lattice passes the audit by luck, so
/// a winner that a close rival contradicts is doubted.
class Contest {
public:
    /// Takes a finding that has a board, and says whether it now leads.
    bool enter(Finding finding);

    [[nodiscard]] const Finding& best() const { return best_; }
    [[nodiscard]] const std::vector<Finding>& rivals() const { return rivals_; }
    /// A board elsewhere in the picture that the best one beat.
    [[nodiscard]] const std::optional<Reading>& other_board() const { return other_board_; }

private:
    Finding best_;
    std::vector<Finding> rivals_;
    std::optional<Reading> other_board_;
};

}  // namespace sichuan::vision
