#include "vision/retouch/retouch.h"

#include <algorithm>

#include "solver/sichuan/tally.h"
#include "vision/retouch/links.h"
#include "vision/retouch/magnify.h"
#include "vision/retouch/mirrored.h"

namespace sichuan::vision {

bool Retouched::may_show(const Board& board) const {
    return tile_cells(board) == tiles && std::ssize(count_copies(board)) >= fewest_kinds;
}

std::optional<Retouched> retouch(const cv::Mat& picture, const Reading& reading) {
    std::vector<Cell> tiles = tile_cells(reading.board);
    const std::optional<cv::Mat> unlinked =
        reading.doubt ? erase_links(picture, reading.lattice, tiles) : std::nullopt;
    const std::map<Kind, int> copies = count_copies(reading.board);
    const cv::Mat source = unlinked.value_or(picture);
    const std::vector<Cell> doubted = reading.doubt ? reading.doubt->cells : std::vector<Cell>();
    if (const auto magnified = magnify_small_pictures(source, reading.lattice, reading.board, doubted)) {
        std::vector<Cell> all;
        std::ranges::set_union(tiles, magnified->selected, std::back_inserter(all));
        const auto unselected_kinds = static_cast<int>(std::ssize(copies) - std::ssize(magnified->selected));
        return Retouched{magnified->picture, all, reading.doubt ? 0 : unselected_kinds};
    }
    const auto odd_kinds =
        std::ranges::count_if(copies, [](const auto& kind) { return kind.second % 2 == 1; });
    const bool may_turn = reading.doubt && odd_kinds > 2;
    const std::optional<cv::Mat> turned =
        may_turn ? face_one_way(source, reading.lattice, tiles) : std::nullopt;
    return turned || unlinked ? std::optional(Retouched{turned.value_or(source), tiles}) : std::nullopt;
}

}  // namespace sichuan::vision
