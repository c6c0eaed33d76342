#pragma once

#include <vector>

#include "solver/mines/field.h"

namespace sichuan::vision {

/// The cells that the numbers, taken one at a time, prove to be mines. Marks are judged by where they stand.
class ProvedMines {
public:
    explicit ProvedMines(const mines::Field& field);

    [[nodiscard]] bool contains(int cell) const { return proved_[cell]; }
    [[nodiscard]] int count_others(const std::vector<int>& cells) const;
    /// As they do under flags.
    [[nodiscard]] bool lie_under_most(const std::vector<int>& cells) const;
    /// As they hardly do under plain closed cells.
    [[nodiscard]] bool lie_under_nearly_all(const std::vector<int>& cells) const;

private:
    std::vector<bool> proved_;
};

}  // namespace sichuan::vision
