#include "vision/mines/proved_mines.h"

#include <algorithm>

#include "solver/mines/position.h"

namespace sichuan::vision {

ProvedMines::ProvedMines(const mines::Field& field) : proved_(field.area()) {
    mines::Position position(field.size(), std::nullopt);
    const bool fits = position.reveal_all(field);
    for (int index = 0; fits && index < field.area(); ++index) {
        proved_[index] =
            position.mark(position.spot(field.size().cell(index))) == mines::Position::Mark::mine;
    }
}

int ProvedMines::count_others(const std::vector<int>& cells) const {
    return static_cast<int>(std::ranges::count_if(cells, [&](int cell) { return !contains(cell); }));
}

bool ProvedMines::lie_under_most(const std::vector<int>& cells) const {
    return 4 * count_others(cells) <= std::ssize(cells);
}

bool ProvedMines::lie_under_nearly_all(const std::vector<int>& cells) const {
    return 8 * count_others(cells) <= std::ssize(cells);
}

}  // namespace sichuan::vision
