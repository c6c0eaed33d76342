#include "tools/train/pixel_examples.h"

#include <numeric>

#include "vision/lattice/byte_distance.h"

namespace sichuan::train {
namespace {

using vision::CellIndex;
using vision::CellSheet;

/// `cells` are in a random order.
Examples encoder_examples(const CellSheet& sheet, const std::vector<Kind>& truth,
                          const std::vector<CellIndex>& cells) {
    Examples examples;
    for (int at = 0; at < kEncoderGroup; ++at) {
        const CellIndex cell = cells[at % cells.size()];
        examples.add(vision::CellEmbedding::input_of(sheet.planes(sheet.size().cell(cell))), truth[cell]);
    }
    return examples;
}

/// Pairs the tiles least like their twins, and a few others, each with a twin and with its nearest stranger.
/// So a mark on a tile says nothing of the answer by itself.
Examples comparator_examples(const CellSheet& sheet, const std::vector<Kind>& truth,
                             const std::vector<CellIndex>& cells) {
    constexpr std::size_t kOddest = 3;
    constexpr std::size_t kTiles = 7;
    const std::vector<vision::CellFeatures> features = vision::measure_cells(sheet);
    const auto distance = [&](CellIndex one, CellIndex other) {
        return vision::byte_distance(features[one].thumbnail, features[other].thumbnail) +
               vision::byte_distance(features[one].outline, features[other].outline);
    };
    struct Trio {
        CellIndex tile;
        CellIndex twin;
        CellIndex stranger;
    };
    std::vector<Trio> trios;
    for (const CellIndex tile : cells) {
        const auto is_twin = [&](CellIndex cell) { return cell != tile && truth[cell] == truth[tile]; };
        const auto twin = std::ranges::find_if(cells, is_twin);
        if (is_tile(truth[tile]) && twin != cells.end()) {
            trios.push_back({tile, *twin, std::ranges::min(cells, {}, [&](CellIndex cell) {
                                 return std::pair(truth[cell] == truth[tile], distance(tile, cell));
                             })});
        }
    }
    std::vector<Trio> oddest = trios;
    std::ranges::stable_sort(oddest, std::greater{},
                             [&](const Trio& each) { return distance(each.tile, each.twin); });
    oddest.resize(std::min(oddest.size(), kOddest));
    trios.insert(trios.begin(), oddest.begin(), oddest.end());
    trios.resize(std::min(trios.size(), kTiles));
    Examples examples;
    for (const auto& [tile, twin, stranger] : trios) {
        for (const CellIndex partner : {twin, stranger}) {
            const auto [first, second] = std::minmax(tile, partner);
            examples.add(vision::comparator_input(sheet.planes(sheet.size().cell(first)),
                                                  sheet.planes(sheet.size().cell(second))),
                         truth[first] == truth[second] ? 0 : 1);
        }
    }
    return examples;
}

}  // namespace

PixelExamples pixel_examples(std::uint64_t seed, const scenes::ArtLibrary& library) {
    Random random(~seed);
    const scenes::Scene scene =
        scenes::make_scene(seed, {scenes::Severity::harsh, &library, scenes::Extent::tiny});
    const vision::LatticeProposal placed = roughly_placed(scene, random);
    const CellSheet sheet(scene.picture, placed.lattice, placed.extent);
    std::vector<CellIndex> cells(sheet.size().area());
    std::iota(cells.begin(), cells.end(), 0);
    std::vector<Kind> truth(cells.size());
    std::ranges::transform(cells, truth.begin(), [&](CellIndex cell) {
        return truth_at(scene, sheet.lattice().centre(sheet.size().cell(cell)));
    });
    random.shuffle(cells);
    return {encoder_examples(sheet, truth, cells), comparator_examples(sheet, truth, cells)};
}

}  // namespace sichuan::train
