#pragma once

#include <algorithm>
#include <vector>

#include "solver/sichuan/search/tiles.h"

namespace sichuan::search {

/// What a search has decided about which tiles leave together. Decisions are undone in reverse order.
class Pairings {
public:
    explicit Pairings(const Tiles& tiles)
        : tiles_(tiles), partners_(tiles.count(), kFree), decided_(tiles.kind_count()) {}

    [[nodiscard]] bool allows(int one, int other) const {
        return decided_[tiles_.kind(one)] == 0 || partners_[one] == other ||
               (is_free(one) && is_free(other) &&
                std::ranges::find(parted_[one], other) == parted_[one].end());
    }
    [[nodiscard]] bool is_free(int tile) const { return partners_[tile] == kFree; }

    /// Decides that the two leave together.
    void join(TilePair pair);
    /// Decides that they do not.
    void part(TilePair pair);

    [[nodiscard]] std::size_t mark() const { return trail_.size(); }
    void undo_to(std::size_t mark);

private:
    static constexpr int kFree = -1;

    void record(TilePair pair);

    const Tiles& tiles_;
    std::vector<int> partners_;
    std::vector<int> decided_;  ///< How many decisions each kind has.
    std::vector<std::vector<int>> parted_;
    std::vector<TilePair> trail_;
};

}  // namespace sichuan::search
