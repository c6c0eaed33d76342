#include "vision/sichuan/occupancy/board_context.h"

#include "vision/lattice/byte_distance.h"
#include "vision/sichuan/cells/statistics.h"
#include "vision/sichuan/occupancy/repetition.h"

namespace sichuan::vision {
namespace {

constexpr int kSurroundDepth = 2;
constexpr float kLeastOccupied = 0.003F;
constexpr float kSurelyEmpty = 0.8F;
constexpr float kFarApart = 100;  // Grey levels; stands in for a cell that is not there to compare.
constexpr int kFarOutline = 8000;
constexpr int kFarOutside = 4;
constexpr std::size_t kManyHoles = 12;

float flag(bool holds) {
    return holds ? 1 : 0;
}

/// To the nearest other cell, by thumbnail, on the models' scale.
float least_gap(const CellSet& cell_set, CellIndex cell, std::span<const CellIndex> among) {
    float nearest = kFarApart;
    for (const CellIndex other : among) {
        nearest = other == cell ? nearest : std::min(nearest, cell_set.thumbnail_distance(cell, other));
    }
    return log_scale(nearest);
}

}  // namespace

std::array<float, 2> symmetry(GridSize size, const Cluster& cluster, const cv::Rect& box) {
    std::array<float, 2> shares{};
    for (const CellIndex index : cluster.cells) {
        const auto [row, col] = size.cell(index);
        const auto share = [&](Cell image) {
            return flag(size.contains(image) && size.index(image) != index &&
                        std::ranges::binary_search(cluster.cells, size.index(image))) /
                   static_cast<float>(cluster.copies());
        };
        shares[0] += share({row, box.x + box.br().x - 1 - col});
        shares[1] += share({box.y + box.br().y - 1 - row, col});
    }
    std::ranges::sort(shares);
    return shares;
}

std::vector<CellIndex> cells_holding(const Beliefs& beliefs, Occupancy occupancy) {
    std::vector<CellIndex> cells;
    for (CellIndex cell = 0; cell < std::ssize(beliefs); ++cell) {
        if (beliefs[cell].likeliest() == occupancy) {
            cells.push_back(cell);
        }
    }
    return cells;
}

cv::Rect bounding_box(GridSize size, std::span<const CellIndex> cells) {
    cv::Rect box;
    for (const CellIndex cell : cells) {
        box |= cv::Rect(size.cell(cell).col, size.cell(cell).row, 1, 1);
    }
    return box;
}

int cells_outside(const cv::Rect& box, Cell cell) {
    return std::max(
        {box.x - cell.col, cell.col - box.br().x + 1, box.y - cell.row, cell.row - box.br().y + 1});
}

BoardContext::BoardContext(const CellSet& cell_set, const Beliefs& beliefs, const Kinds& kinds)
    : cell_set_(cell_set),
      beliefs_(beliefs),
      kinds_(kinds),
      tiles_(likely_tiles(beliefs)),
      face_(cell_set, tiles_),
      box_(bounding_box(cell_set.size(), tiles_)),
      obstacles_(cells_holding(beliefs, Occupancy::obstacle)) {
    std::ranges::copy(cells_holding(beliefs, Occupancy::face_down), std::back_inserter(obstacles_));
    std::vector<float> copies;
    for (const Cluster& cluster : kinds.clusters) {
        boxes_without_.push_back(box_without(static_cast<int>(boxes_without_.size())));
        const auto tile = std::ranges::find(cluster.cells, Occupancy::tile,
                                            [&](CellIndex cell) { return beliefs[cell].likeliest(); });
        if (tile != cluster.cells.end()) {
            samples_.push_back(*tile);
            sample_fits_.push_back(face_.fit(cell_set.features(*tile)));
            copies.push_back(static_cast<float>(cluster.cells.size()));
            odd_kinds_ += cluster.copies() % 2;
        }
    }
    typical_copies_ = quantile_of(copies, 0.7F);
    sort_out_ground();
    const auto typical = [&](const std::vector<CellIndex>& cells, int trait) {
        return quantile_of(cells, kMedian,
                           [&](CellIndex cell) { return cell_set.features(cell).traits[trait]; });
    };
    for (int trait = 0; trait < CellFeatures::trait_count; ++trait) {
        typical_traits_[trait] = typical(samples_, trait);
    }
    const float repetition_across = measure_repetition(cell_set.size(), kinds, {0, 1}).excess();
    const float repetition_down = measure_repetition(cell_set.size(), kinds, {1, 0}).excess();
    whole_board_ = {
        std::min(repetition_across, repetition_down),
        std::max(repetition_across, repetition_down),
        log_scale(std::min<std::size_t>(tiles_.size(), 150)),
        log_scale(std::min<std::size_t>(samples_.size(), 30)),
        static_cast<float>(odd_kinds_) / static_cast<float>(samples_.size() + 1),
        static_cast<float>(tiles_.size()) / static_cast<float>(box_.area() + 1),
        face_.boldness(),
        quantile_of(sample_fits_, kMedian, &Face::Fit::outer_ring),
        quantile_of(sample_fits_, kMedian, &Face::Fit::inner_ring),
        quantile_of(sample_fits_, kMedian, &Face::Fit::frame_likeness),
        typical(holes_.size() > surround_.size() / 4 ? holes_ : surround_, CellFeatures::centre_cornerness),
        quantile_of(surround_, 0.25F,
                    [&](CellIndex cell) { return face_.fit(cell_set.features(cell)).inner_ring; }),
    };
}

void BoardContext::sort_out_ground() {
    std::vector<Boldness> ground;
    for (CellIndex cell = 0; cell < cell_set_.size().area(); ++cell) {
        if (const int outside = distance_outside(box_, cell); outside <= kSurroundDepth) {
            nearby_.push_back(cell);
            if (beliefs_[cell].of(Occupancy::empty) > kSurelyEmpty) {
                (outside > 0 ? surround_ : holes_).push_back(cell);
            }
        }
    }
    // Holes show the ground best, but a few may all be tiles that were missed.
    for (const CellIndex cell : holes_.size() > kManyHoles ? holes_ : surround_) {
        ground.push_back(boldness_of(cell));
    }
    for (std::size_t at = 0; at < bold_for_ground_.size(); ++at) {
        bold_for_ground_[at] = quantile_of(ground, 0.7F, [at](const Boldness& each) { return each[at]; });
    }
}

BoardContext::Boldness BoardContext::boldness_of(CellIndex cell) const {
    const CellFeatures& features = cell_set_.features(cell);
    const Face::Fit fit = face_.fit(features);
    return {features.traits[CellFeatures::centre_cornerness], features.traits[CellFeatures::lowest_barrier],
            fit.frame_likeness, -fit.inner_ring};
}

cv::Rect BoardContext::box_without(int cluster) const {
    std::vector<CellIndex> rest = tiles_;
    std::erase_if(rest, [&](CellIndex tile) { return kinds_.cluster_of[tile] == cluster; });
    return bounding_box(cell_set_.size(), rest);
}

int BoardContext::distance_outside(const cv::Rect& box, CellIndex cell) const {
    const int distance = cells_outside(box, cell_set_.size().cell(cell));
    return box.empty() ? kFarOutside : std::clamp(distance, -2, kFarOutside);
}

float BoardContext::occupied(Cell cell) const {
    return cell_set_.size().contains(cell) ? beliefs_[cell_set_.size().index(cell)].occupied() : 0;
}

std::vector<CellIndex> BoardContext::open_cells() const {
    std::vector<CellIndex> cells;
    for (CellIndex cell = 0; cell < cell_set_.size().area(); ++cell) {
        if (beliefs_[cell].occupied() > kLeastOccupied || distance_outside(box_, cell) <= kSurroundDepth) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void BoardContext::describe(CellIndex cell, FeatureTable& table) const {
    table.add(whole_board_);
    describe_against_tiles(cell, table);
    describe_against_background(cell, table);
    describe_among_empties(cell, table);
    describe_place(cell, table);
    describe_cluster(cell, table);
}

void BoardContext::describe_against_tiles(CellIndex cell, FeatureTable& table) const {
    const CellFeatures& features = cell_set_.features(cell);
    const Face::Fit fit = face_.fit(features);
    table.add(std::array{fit.outer_ring, fit.inner_ring, fit.centre, fit.frame_likeness, fit.frame_strength});
    for (const CellFeatures::Trait trait :
         {CellFeatures::contrast, CellFeatures::centre_cornerness, CellFeatures::grain,
          CellFeatures::weakest_border_line, CellFeatures::lowest_barrier, CellFeatures::ring_roughness,
          CellFeatures::brightness, CellFeatures::ring_brightness, CellFeatures::saturation,
          CellFeatures::colour_variety, CellFeatures::hue_variety}) {
        table.add(features.traits[trait] - typical_traits_[trait]);
    }

    float nearest_ring = kFarApart;
    float nearest_picture = kFarApart;
    int nearest_outline = kFarOutline;
    int as_foreign = 0;
    int darker = 0;
    for (std::size_t at = 0; at < samples_.size(); ++at) {
        if (kinds_.cluster_of[samples_[at]] != kinds_.cluster_of[cell]) {
            const CellFeatures& other = cell_set_.features(samples_[at]);
            nearest_ring = std::min(nearest_ring, ring_distance(features, other));
            nearest_picture = std::min(nearest_picture, cell_set_.thumbnail_distance(cell, samples_[at]));
            nearest_outline = std::min(nearest_outline, byte_distance(features.outline, other.outline));
            as_foreign += sample_fits_[at].inner_ring > fit.inner_ring - 0.6F ? 1 : 0;
            darker +=
                other.traits[CellFeatures::brightness] < features.traits[CellFeatures::brightness] ? 1 : 0;
        }
    }
    table.add(std::array{log_scale(nearest_ring), log_scale(nearest_picture),
                         log_scale(nearest_outline / 100.0), log_scale(std::min(as_foreign, 12)),
                         log_scale(std::min(darker, 12))});
}

void BoardContext::describe_against_background(CellIndex cell, FeatureTable& table) const {
    const CellFeatures& features = cell_set_.features(cell);
    const GridSize size = cell_set_.size();
    table.add(std::array{least_gap(cell_set_, cell, holes_), least_gap(cell_set_, cell, surround_)});

    float lowest_barrier = log_scale(kFarApart);
    float nearest_colour = kFarApart;
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        const Cell next = size.cell(cell) + kSides[side];
        if (size.contains(next) && beliefs_[size.index(next)].of(Occupancy::empty) > kSurelyEmpty) {
            lowest_barrier = std::min(lowest_barrier, features.barriers[side]);
            nearest_colour =
                std::min(nearest_colour,
                         static_cast<float>(cv::norm(
                             features.centre_colour - cell_set_.features(size.index(next)).centre_colour,
                             cv::NORM_INF)));
        }
    }
    table.add(std::array{lowest_barrier, log_scale(nearest_colour)});
}

/// Missed tiles resemble each other as empty cells do, but are few and unlike the other empty cells.
void BoardContext::describe_among_empties(CellIndex cell, FeatureTable& table) const {
    constexpr float kSamePicture = 4;  // Grey levels.
    constexpr float kSameGround = 14;
    constexpr int kCrowd = 20;
    const Boldness boldness = boldness_of(cell);
    for (std::size_t at = 0; at < boldness.size(); ++at) {
        table.add(boldness[at] - bold_for_ground_[at]);
    }
    const int copies = cell_set_.count_within(cell, nearby_, kSamePicture, kCrowd);
    table.add(std::array{log_scale(copies), flag(copies % 2 == 1),
                         log_scale(cell_set_.count_within(cell, holes_, kSameGround, kCrowd)),
                         log_scale(cell_set_.count_within(cell, surround_, kSameGround, kCrowd)),
                         log_scale(std::min<std::size_t>(holes_.size(), kCrowd)),
                         least_gap(cell_set_, cell, obstacles_)});
}

void BoardContext::describe_place(CellIndex cell, FeatureTable& table) const {
    const Cell place = cell_set_.size().cell(cell);
    const int cluster = kinds_.cluster_of[cell];
    table.add(static_cast<float>(
        distance_outside(cluster == Cluster::kNone ? box_ : boxes_without_[cluster], cell)));

    std::array<float, 3> rings{};  // Beside it, at its corners, and two cells away.
    for (int around = 0; around < 25; ++around) {
        const Cell step{around / 5 - 2, around % 5 - 2};
        const int reach = step.row * step.row + step.col * step.col;
        if (reach > 0) {
            rings[std::min(reach, 3) - 1] += occupied(place + step) / (reach > 2 ? 16 : 4);
        }
    }
    table.add(rings);

    float in_row = 0;
    float in_column = 0;
    for (int step = -6; step <= 6; ++step) {
        in_row += step == 0 ? 0 : occupied(place + Cell{0, step});
        in_column += step == 0 ? 0 : occupied(place + Cell{step, 0});
    }
    table.add(std::array{log_scale(std::min(in_row, in_column)), log_scale(std::max(in_row, in_column))});
}

void BoardContext::describe_cluster(CellIndex cell, FeatureTable& table) const {
    const GridSize size = cell_set_.size();
    const int number = kinds_.cluster_of[cell];
    const Cluster alone{.cells = {cell}};
    const Cluster& cluster = number == Cluster::kNone ? alone : kinds_.clusters[number];
    const auto copies = static_cast<float>(cluster.cells.size());
    const float share = 1 / std::max(copies - 1, 1.0F);
    decltype(Belief::chances) others{};
    float touching = 0;
    float enclosed = 0;  // Play leaves no holes that tiles surround.
    int farthest = -2;
    for (const CellIndex other : cluster.cells) {
        if (other != cell) {
            std::ranges::transform(others, beliefs_[other].chances, others.begin(),
                                   [share](float sum, float chance) { return sum + share * chance; });
            for (const Cell step : kSides) {
                enclosed += share * occupied(size.cell(other) + step) / 4;
            }
            farthest = std::max(farthest, distance_outside(boxes_without_[number], other));
            for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
                touching += share * flag(kinds_.at(size, size.cell(other) + step) == number);
            }
        }
    }
    const bool odd_nearest = cluster.nearest != Cluster::kNone && kinds_.clusters[cluster.nearest].is_odd();
    table.add(std::array{flag(number != Cluster::kNone), log_scale(copies),
                         log_scale(copies) - log_scale(typical_copies_), flag(cluster.is_odd()), touching,
                         enclosed, static_cast<float>(farthest),
                         std::clamp(cluster.nearest_odds, -12.0F, 0.0F) / 4, flag(odd_nearest)});
    table.add(others);
    table.add(symmetry(size, cluster, box_ | bounding_box(size, obstacles_)));
    table.add(symmetry(size, cluster, bounding_box(size, cluster.cells)));
    // Face-down tiles hide a partner for each odd kind, and whole pairs besides.
    const bool counted = beliefs_[cell].likeliest() == Occupancy::tile && cluster.is_odd();
    const int other_odd_kinds = std::max(0, odd_kinds_ - (counted ? 1 : 0));
    const int left = cluster.copies() - other_odd_kinds;
    table.add(std::array{log_scale(other_odd_kinds), flag(other_odd_kinds > 0 && left >= 0 && left % 2 == 0),
                         copies > 1 ? std::min(cluster.cohesion, 12.0F) / 4 : 0});
}

}  // namespace sichuan::vision
