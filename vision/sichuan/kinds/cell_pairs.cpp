#include "vision/sichuan/kinds/cell_pairs.h"

#include <cfloat>

#include "vision/sichuan/cells/face.h"
#include "vision/sichuan/cells/statistics.h"

namespace sichuan::vision {
namespace {

constexpr int kNearestByColour = 4;
constexpr int kNearestByOutline = 2;
constexpr float kSameFace = 10;  // Grey levels.

int count_same_faces(const CellSet& cell_set, CellIndex cell, std::span<const CellIndex> tiles) {
    constexpr int kCrowd = 12;  // More would change nothing.
    int company = 0;
    for (std::size_t at = 0; at < tiles.size() && company < kCrowd; ++at) {
        company += tiles[at] != cell &&
                           ring_distance(cell_set.features(cell), cell_set.features(tiles[at])) < kSameFace
                       ? 1
                       : 0;
    }
    return company;
}

}  // namespace

std::vector<CellPair> likely_pairs(const CellSet& cell_set, std::span<const CellIndex> members) {
    // One member stands for all exact copies, or those would crowd out every other look-alike.
    std::vector<CellPair> pairs;
    std::vector<CellIndex> distinct;
    std::unordered_map<CellIndex, CellIndex> first_copies;
    for (const CellIndex cell : members) {
        if (const auto [first, is_new] = first_copies.try_emplace(cell_set.original(cell), cell); is_new) {
            distinct.push_back(cell);
        } else {
            pairs.emplace_back(first->second, cell);
        }
    }
    for (const CellIndex cell : distinct) {
        for (const CellIndex other : cell_set.nearest(cell, distinct, kNearestByColour, kNearestByOutline)) {
            pairs.emplace_back(std::minmax(cell, other));
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

PairDescriber::PairDescriber(CellSet& cell_set, std::span<const CellPair> likely,
                             std::span<const CellIndex> tiles)
    : cell_set_(cell_set), partners_(cell_set.size().area()) {
    cell_set.compare_all(likely);
    meet_partners(likely, tiles);
    measure_board(tiles);
}

void PairDescriber::meet_partners(std::span<const CellPair> likely, std::span<const CellIndex> tiles) {
    const Face face(cell_set_, tiles);
    for (const CellPair& pair : likely) {
        const auto& measures = cell_set_.difference(pair).measures;
        for (const CellIndex cell : {pair.first, pair.second}) {
            Partner& partner = partners_[cell];
            if (!partner.seen) {
                partner.seen = true;
                partner.closest.fill(FLT_MAX);
                partner.face_distance = face.fit(cell_set_.features(cell)).inner_ring;
                partner.same_faces = log_scale(count_same_faces(cell_set_, cell, tiles));
            }
            std::ranges::transform(partner.closest, measures, partner.closest.begin(),
                                   [](float one, float other) { return std::min(one, other); });
        }
    }
}

void PairDescriber::measure_board(std::span<const CellIndex> tiles) {
    for (const float share : {kMedian, 0.85F}) {
        for (int measure = 0; measure < Difference::kNoiseMeasures; ++measure) {
            board_.push_back(
                quantile_of(tiles, share, [&](CellIndex tile) { return partners_[tile].closest[measure]; }));
        }
        board_.push_back(
            quantile_of(tiles, share, [&](CellIndex tile) { return partners_[tile].face_distance; }));
    }
    const cv::Point2d pitch = cell_set_.sheet().lattice().pitch;
    board_.push_back(log_scale(std::min({pitch.x, pitch.y, 64.0})));
    board_.push_back(log_scale(std::min<std::size_t>(tiles.size(), 100)));
}

FeatureTable PairDescriber::describe(std::span<const CellPair> pairs) const {
    cell_set_.compare_all(pairs);
    FeatureTable table;
    const auto add_unordered = [&](float one, float other) {
        table.add(std::min(one, other));
        table.add(std::max(one, other));
    };
    for (const CellPair& pair : pairs) {
        const Partner& first = partners_[pair.first];
        const Partner& second = partners_[pair.second];
        table.add(cell_set_.difference(pair).measures);
        for (int measure = 0; measure < Difference::kNoiseMeasures; ++measure) {
            add_unordered(first.closest[measure], second.closest[measure]);
        }
        add_unordered(first.face_distance, second.face_distance);
        add_unordered(first.same_faces, second.same_faces);
        table.add(board_);
        table.end_row();
    }
    return table;
}

std::vector<Link> score_pairs(std::span<const CellPair> pairs, const FeatureTable& features,
                              const Classifier& model) {
    std::vector<Link> links(pairs.size());
    std::ranges::transform(pairs, model.odds(features), links.begin(), [](CellPair pair, float odds) {
        return Link{pair, odds};
    });
    return links;
}

}  // namespace sichuan::vision
