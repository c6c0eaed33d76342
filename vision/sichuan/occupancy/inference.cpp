#include "vision/sichuan/occupancy/inference.h"

#include <numeric>
#include <utility>

#include "vision/lattice/cancellation.h"
#include "vision/lattice/parallel.h"
#include "vision/lattice/rulers.h"
#include "vision/sichuan/cells/statistics.h"
#include "vision/sichuan/occupancy/board_context.h"
#include "vision/sichuan/occupancy/local_features.h"

namespace sichuan::vision {
namespace {

constexpr float kPossibleTile = 0.04F;
constexpr std::size_t kMostUnclear = 400;
constexpr int kCellsPerTask = 64;
constexpr float kSameCell = 3;  // Grey levels.
constexpr int kMostCopies = 8;  // Of a kind, in most games.

/// A board with many twins shows its own extent, so a cell is the likelier to be clutter the farther it lies
/// outside them. If it is a tile after all, its partner is left over, and the audit refuses.
void discount_surroundings(GridSize size, const Kinds& kinds, Beliefs& beliefs) {
    constexpr float kClear = 0.8F;
    constexpr std::size_t kManyClear = 32;
    constexpr float kDiscount = 8;  // Divides the odds that a cell is occupied, for each cell of distance.
    constexpr int kFarthest = 3;
    std::vector<CellIndex> twins;
    for (const Cluster& cluster : kinds.clusters) {
        std::ranges::copy_if(cluster.cells, std::back_inserter(twins), [&](CellIndex cell) {
            return cluster.copies() > 1 && beliefs[cell].occupied() > kClear;
        });
    }
    const cv::Rect box = bounding_box(size, twins);
    for (CellIndex cell = 0; cell < size.area() && twins.size() >= kManyClear; ++cell) {
        const int outside = cells_outside(box, size.cell(cell));
        auto& chances = beliefs[cell].chances;
        chances.front() *= static_cast<float>(std::pow(kDiscount, std::clamp(outside, 0, kFarthest)));
        const float total = std::accumulate(chances.begin(), chances.end(), 0.0F);
        std::ranges::transform(chances, chances.begin(), [total](float chance) { return chance / total; });
    }
}

/// A few plain, equal cells in the faces' colour are blank tiles, or the cards that tiles leave behind. They
/// are tiles if one is walled in, as play leaves no such hole; and likely so if other holes look different,
/// or if they are as many as the copies of a kind.
void judge_blank_faces(const CellSet& cell_set, const Kinds& kinds, Beliefs& beliefs) {
    constexpr float kPlain = 1.5F;
    constexpr float kSameColour = 12;  // Grey levels.
    const GridSize size = cell_set.size();
    const cv::Rect box = bounding_box(size, likely_tiles(beliefs));
    const Face face(cell_set, likely_tiles(beliefs));
    std::vector<CellIndex> blanks;
    std::vector<CellIndex> around;
    int other_holes = 0;
    for (CellIndex cell = 0; cell < size.area(); ++cell) {
        const int outside = cells_outside(box, size.cell(cell));
        const bool blank = cell_set.features(cell).traits[CellFeatures::centre_contrast] < kPlain &&
                           face.fit(cell_set.features(cell)).centre < log_scale(kSameColour);
        if (blank && outside <= 1) {
            (outside == 1 ? around : blanks).push_back(cell);
        }
        other_holes += !blank && outside <= 0 && beliefs[cell].likeliest() == Occupancy::empty ? 1 : 0;
    }
    const auto count = static_cast<int>(blanks.size());
    if (count < 2 ||
        count + cell_set.count_within(blanks.front(), around, kSameCell, kMostCopies) > kMostCopies ||
        cell_set.count_within(blanks.front(), blanks, kSameCell, count) < count) {
        return;
    }
    const bool walled_in = std::ranges::any_of(blanks, [&](CellIndex cell) {
        return cells_outside(box, size.cell(cell)) < 0 && std::ranges::all_of(kSides, [&](Cell step) {
                   const CellIndex next = size.index(size.cell(cell) + step);
                   return beliefs[next].likeliest() != Occupancy::empty &&
                          !std::ranges::binary_search(blanks, next);
               });
    });
    const bool dealt = count == cvRound(quantile_of(kinds.clusters, kMedian, &Cluster::copies));
    for (const CellIndex cell : blanks) {
        const bool agreed =
            beliefs[cell].likeliest() == Occupancy::empty ? other_holes < 2 : other_holes > 0 || dealt;
        beliefs[cell] = walled_in ? Belief{{0, 1}} : agreed ? beliefs[cell] : Belief{{0.4F, 0.6F}};
    }
}

/// An unclear cell follows its clear copies on the board, if they are many, and all holes or all tiles.
void follow_copies(const CellSet& cell_set, Beliefs& beliefs) {
    const cv::Rect box = bounding_box(cell_set.size(), likely_tiles(beliefs));
    std::vector<CellIndex> clear;
    std::vector<CellIndex> unclear;
    for (int at = 0; at < box.area(); ++at) {
        const CellIndex cell = cell_set.size().index({box.y + at / box.width, box.x + at % box.width});
        (beliefs[cell].is_clear() ? clear : unclear).push_back(cell);
    }
    const auto held = [&](CellIndex cell) { return beliefs[cell].likeliest(); };
    for (const CellIndex cell : unclear) {
        std::vector<CellIndex> copies = clear;
        std::erase_if(copies,
                      [&](CellIndex at) { return cell_set.thumbnail_distance(cell, at) > kSameCell; });
        if (copies.size() > std::max<std::size_t>(kMostCopies, 2 * unclear.size()) &&
            held(copies[0]) <= Occupancy::tile &&
            std::ranges::count(copies, held(copies[0]), held) == std::ssize(copies)) {
            beliefs[cell] = beliefs[copies[0]];
        }
    }
}

}  // namespace

Inference::Inference(CellSet cell_set, std::optional<cv::Rect2d> bounds)
    : cell_set_(std::move(cell_set)), bounds_(bounds) {
    local_batch_ = {std::vector<CellIndex>(cell_set_.size().area()), local_features(cell_set_)};
    std::iota(local_batch_.cells.begin(), local_batch_.cells.end(), 0);
}

void Inference::run(const Models& models, const std::stop_token& stop) {
    classify(local_batch_, models.local);
    for (const Classifier& model : models.in_context) {
        throw_if_stopped(stop);
        // On a busy picture hundreds of cells are faintly like tiles. Sorting them is slow, and finds no
        // board.
        if (possible_tiles().size() > std::max(kMostUnclear, 5 * likely_tiles(beliefs_).size())) {
            beliefs_.assign(beliefs_.size(), {});
            sort_into_kinds({}, models.kinds);
            return;
        }
        classify(batch_in_context(models.kinds), model);
    }
    follow_copies(cell_set_, beliefs_);
    judge_blank_faces(cell_set_, kinds_, beliefs_);
    discount_surroundings(cell_set_.size(), kinds_, beliefs_);
    sort_into_kinds(likely_tiles(beliefs_), models.kinds);
    const GridSize size = cell_set_.size();
    for (const Cell cell : find_rulers(occupied_box(), [&](Cell at) { return kinds_.at(size, at); })) {
        beliefs_[size.index(cell)] = {};
    }
    sort_into_kinds(likely_tiles(beliefs_), models.kinds);
}

cv::Rect Inference::occupied_box() const {
    const auto box_of = [&](Occupancy held) {
        return bounding_box(cell_set_.size(), cells_holding(beliefs_, held));
    };
    return box_of(Occupancy::tile) | box_of(Occupancy::obstacle) | box_of(Occupancy::face_down);
}

std::vector<CellIndex> Inference::possible_tiles() const {
    std::vector<CellIndex> cells = local_batch_.cells;
    // A picture that repeats within the board is always kept, even if it was classified as empty.
    const cv::Rect box = bounding_box(cell_set_.size(), likely_tiles(beliefs_));
    std::erase_if(cells, [&](CellIndex index) {
        return beliefs_[index].occupied() < kPossibleTile &&
               (cells_outside(box, cell_set_.size().cell(index)) > 0 ||
                !repeats_a_picture(local_batch_.features.row(index)));
    });
    return cells;
}

void Inference::sort_into_kinds(std::vector<CellIndex> members, const KindModels& models) {
    if (kinds_.cluster_of.empty() || members != sorted_members_) {
        kinds_ = find_kinds(cell_set_, members, likely_tiles(beliefs_), models);
        sorted_members_ = std::move(members);
    }
}

CellBatch Inference::batch_in_context(const KindModels& models) {
    sort_into_kinds(possible_tiles(), models);
    const BoardContext context(cell_set_, beliefs_, kinds_);
    CellBatch batch{context.open_cells(), {}};
    std::vector<FeatureTable> in_context(batch.cells.size());
    in_parallel(in_context.size(), kCellsPerTask, [&](int at) {
        context.describe(batch.cells[at], in_context[at]);
        in_context[at].end_row();
    });
    for (std::size_t at = 0; at < in_context.size(); ++at) {
        batch.features.add(local_batch_.features.row(batch.cells[at]));
        batch.features.add(in_context[at].row(0));
        batch.features.end_row();
    }
    return batch;
}

void Inference::classify(const CellBatch& batch, const Classifier& model) {
    beliefs_.assign(cell_set_.size().area(), {});
    const std::vector<std::vector<float>> chances = model.chances(batch.features);
    for (std::size_t row = 0; row < batch.cells.size(); ++row) {
        const CellIndex cell = batch.cells[row];
        if (!bounds_ || bounds_->contains(cell_set_.sheet().lattice().centre(cell_set_.size().cell(cell)))) {
            std::copy_n(chances[row].begin(), beliefs_[cell].chances.size(), beliefs_[cell].chances.begin());
        }
    }
}

}  // namespace sichuan::vision
