#include "vision/lattice/rulers.h"

#include <algorithm>
#include <set>

namespace sichuan::vision {
namespace {

struct Edge {
    std::vector<Cell> cells;    ///< Those that are not bare...
    std::vector<int> pictures;  ///< ...and what they show.

    Edge(Cell first, Cell step, int length, const std::function<int(Cell)>& picture_at) {
        for (Cell cell = first; length-- > 0; cell = cell + step) {
            if (picture_at(cell) >= 0) {
                cells.push_back(cell);
                pictures.push_back(picture_at(cell));
            }
        }
    }
};

/// A faint number may have been missed, so most of the shorter edge will do.
bool count_alike(const Edge& one, const Edge& other) {
    constexpr std::size_t kFewest = 5;
    std::set<int> shared;
    auto next = other.pictures.begin();
    for (const int picture : one.pictures) {
        if (const auto found = std::find(next, other.pictures.end(), picture);
            found != other.pictures.end()) {
            shared.insert(picture);
            next = found + 1;
        }
    }
    return shared.size() >= kFewest && shared.size() + 1 >= std::min(one.cells.size(), other.cells.size());
}

}  // namespace

std::vector<Cell> find_rulers(const cv::Rect& box, const std::function<int(Cell)>& picture_at) {
    std::set<Cell> rulers;
    for (const int row : {box.y, box.br().y - 1}) {
        for (const int col : {box.x, box.br().x - 1}) {
            const Edge across({row, box.x}, {0, 1}, box.width, picture_at);
            const Edge down({box.y, col}, {1, 0}, box.height, picture_at);
            if (picture_at({row, col}) < 0 && count_alike(across, down)) {
                rulers.insert(across.cells.begin(), across.cells.end());
                rulers.insert(down.cells.begin(), down.cells.end());
            }
        }
    }
    std::set<int> numbers;
    std::ranges::transform(rulers, std::inserter(numbers, numbers.end()), picture_at);
    for (int at = 0; at < box.area(); ++at) {
        const Cell cell{box.y + at / box.width, box.x + at % box.width};
        if (!rulers.contains(cell) && numbers.contains(picture_at(cell))) {
            return {};
        }
    }
    return {rulers.begin(), rulers.end()};
}

}  // namespace sichuan::vision
