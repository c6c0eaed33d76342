#include "vision/sichuan/audit/audit.h"

#include "vision/lattice/proposal.h"
#include "vision/sichuan/cells/statistics.h"
#include "vision/sichuan/kinds/highlights.h"
#include "vision/sichuan/occupancy/board_context.h"
#include "vision/sichuan/occupancy/local_features.h"
#include "vision/sichuan/occupancy/repetition.h"

namespace sichuan::vision {
namespace {

constexpr int kMostLoneKinds = 8;  // Four flowers and four seasons.
constexpr int kCopiesInSet = 4;
constexpr std::size_t kMostOfMahjongSet = 26;
constexpr double kLopsided = 0.6;    // The commonest kind's share, which deals hardly reach.
constexpr double kOnePicture = 0.8;  // The same, in a menu of locked levels.

/// The log odds from which tiles are clearly of one kind, or of two.
struct Margins {
    float one_kind;
    float two_kinds;
};

constexpr float kLikely = 2.5F;
constexpr float kCertain = 4;
constexpr Margins kForScreenshots{kLikely, -1.3F};      // Suits one model: see docs/training.md.
constexpr Margins kForPhotographs{kLikely, -kCertain};  // Light splits kinds.
constexpr Margins kBeyondDoubt{kCertain, -kCertain};
constexpr Margins kForWordCards{7, -1};  // Squeezed into a square, their letters run together.

std::vector<CellIndex> unexplained_cells(const Inference& inference) {
    std::vector<CellIndex> cells = inference.local_batch().cells;
    std::erase_if(cells, [&](CellIndex cell) { return inference.beliefs()[cell].is_clear(); });
    return cells;
}

template <class Test>
std::vector<CellIndex> cells_of_kinds_that(const Kinds& kinds, Test test) {
    std::vector<CellIndex> cells;
    for (const Cluster& cluster : kinds.clusters) {
        if (test(cluster)) {
            cells.insert(cells.end(), cluster.cells.begin(), cluster.cells.end());
        }
    }
    return cells;
}

/// Flowers and seasons are dealt more rarely than the other kinds, and some games deal every kind the same
/// odd number of times. A kind that is one short of the usual number has lost a tile instead.
bool odd_kinds_were_dealt(const Kinds& kinds, cv::Point2d pitch) {
    constexpr double kOblong = 1.08;
    const int usual = std::ranges::max(kinds.clusters, {}, &Cluster::copies).copies();
    const auto odd = std::ranges::count_if(kinds.clusters, &Cluster::is_odd);
    const auto is_lone = [&](const Cluster& kind) { return !kind.is_odd() || 2 * kind.copies() <= usual; };
    // They belong to the mahjong set, whose tiles are oblong, and repeat only once all have been dealt.
    const bool oblong = std::max(pitch.x, pitch.y) > kOblong * std::min(pitch.x, pitch.y);
    const bool mahjong = (oblong && usual <= kCopiesInSet) || kinds.clusters.size() >= kMostOfMahjongSet;
    const bool alike = std::ranges::min(kinds.clusters, {}, &Cluster::copies).copies() == usual;
    return (alike && usual > kCopiesInSet && usual * odd > 2L * kManyTiles) ||
           (mahjong && odd % 2 == 0 && odd <= kMostLoneKinds && std::ranges::all_of(kinds.clusters, is_lone));
}

std::vector<CellIndex> unclear_kinds(const Kinds& kinds, Margins margins) {
    return cells_of_kinds_that(kinds, [&](const Cluster& cluster) {
        return cluster.cohesion < margins.one_kind || cluster.nearest_odds > margins.two_kinds;
    });
}

/// Where many tiles show that no two kinds are alike, one that blinks has only one kind to go to. Where some
/// are dealt singly, two that look alike may be two of those. So may one with twice the usual copies.
Margins screenshot_margins(const Inference& inference) {
    constexpr float kClearLead = 7;
    constexpr float kWeakestJoin = 0.5F;
    const Cluster closest = std::ranges::max(inference.kinds().clusters, {}, &Cluster::nearest_odds);
    const float join = std::clamp(closest.nearest_odds + kClearLead, kWeakestJoin, kLikely);
    const bool many = std::ssize(likely_tiles(inference.beliefs())) >= kManyTiles;
    const bool singles = std::ranges::any_of(inference.kinds().clusters, &Cluster::is_odd);
    const auto copies = [&](float at) {
        return quantile_of(inference.kinds().clusters, at, &Cluster::copies);
    };
    const bool doubled = copies(0) >= kCopiesInSet && copies(0.8F) == copies(0) && copies(1) == 2 * copies(0);
    return {singles || doubled ? kCertain
            : many             ? join
                               : kForScreenshots.one_kind,
            kForScreenshots.two_kinds};
}

bool is_blank(const Inference& inference, CellIndex cell) {
    constexpr float kPlain = 1.2F;
    return inference.cell_set().features(cell).traits[CellFeatures::centre_cornerness] < kPlain;
}

/// A pair whose edges are unlike all others may be hinted or linked tiles of another kind: if it is a little
/// like one, or wears a frame where pairs are rare. With no picture and another face, it may be obstacles.
std::vector<CellIndex> marked_pair(const Inference& inference) {
    constexpr int kPlainToSee = 12;  // Grey levels.
    const std::vector<CellIndex> tiles = likely_tiles(inference.beliefs());
    const Face face(inference.cell_set(), tiles);
    const auto fit = [&](CellIndex cell) { return face.fit(inference.cell_set().features(cell)); };
    const auto strangeness = [&](const Cluster& cluster) {
        return quantile_of(cluster.cells, 0, [&](CellIndex cell) { return fit(cell).outer_ring; });
    };
    std::vector<Cluster> kinds = inference.kinds().clusters;
    std::ranges::sort(kinds, std::greater{}, strangeness);
    const CellIndex first = kinds[0].cells[0];
    const auto pairs = std::ranges::count(kinds, 2, &Cluster::copies);
    const bool marked = kinds[0].copies() == 2 && pairs < std::ssize(kinds) &&
                        strangeness(kinds[0]) > std::max(strangeness(kinds[1]) + 1, log_scale(kPlainToSee));
    const bool rare = pairs <= 2 && std::ssize(tiles) / 2 >= kManyTiles;
    const bool framed = fit(first).inner_ring < strangeness(kinds[0]);  // Not a bonus's face.
    const bool hinted = marked && ((rare && framed) || kinds[0].nearest_odds > kBeyondDoubt.two_kinds);
    const bool bare =
        kinds.size() > 2 && is_blank(inference, first) && !is_blank(inference, kinds[1].cells[0]) &&
        fit(first).inner_ring > fit(kinds[1].cells[0]).inner_ring + log_scale(1);  // Twice as far.
    return hinted || bare ? kinds[0].cells : std::vector<CellIndex>();
}

bool has_twin_at(const Inference& inference, CellIndex tile, Cell step) {
    const GridSize size = inference.cell_set().size();
    return step != Cell{} &&
           inference.kinds().at(size, size.cell(tile) + step) == inference.kinds().cluster_of[tile];
}

/// Whether most tiles have no picture and lie among their own kind, as blank buttons do and a shuffled deal
/// of plain colours does not.
bool are_blank_buttons(const Inference& inference, const std::vector<CellIndex>& tiles) {
    const auto blanks = std::ranges::count_if(tiles, [&](CellIndex tile) {
        return is_blank(inference, tile) &&
               std::ranges::any_of(kSides, [&](Cell step) { return has_twin_at(inference, tile, step); });
    });
    return 4 * blanks > 3 * std::ssize(tiles);
}

/// Whether a shift takes one side of a few tiles onto the other, as it does the pips of two equal tiles.
bool are_one_picture_twice(const Inference& inference, const std::vector<CellIndex>& tiles) {
    const GridSize size = inference.cell_set().size();
    const cv::Rect box = bounding_box(size, tiles);
    const auto is_shift = [&](CellIndex twin) {
        const Cell step = size.cell(twin) - size.cell(tiles.front());
        const auto moves = [&](CellIndex tile) { return has_twin_at(inference, tile, step); };
        const bool apart = 2 * std::abs(step.col) >= box.width || 2 * std::abs(step.row) >= box.height;
        return apart && 2 * std::ranges::count_if(tiles, moves) >= std::ssize(tiles);
    };
    return tiles.size() > 4 && std::ssize(tiles) < 2 * kManyTiles && std::ranges::any_of(tiles, is_shift);
}

/// Holes in a plain ground that hold a picture, and a tile's frame, a twin or a slight chance of being a
/// tile. Even counts cannot catch a lost pair. Two that are unlike are figures or bonus items instead.
std::vector<CellIndex> faded_tiles(const Inference& inference, const cv::Rect& box) {
    constexpr float kSlightRisk = 0.05F;
    constexpr float kBoldPicture = 3;
    constexpr float kAboveGround = 1.5F;
    constexpr float kSameFrame = 0.5F;
    constexpr float kUnlike = -1;
    const CellSet& cell_set = inference.cell_set();
    const std::vector<CellIndex> empties = cells_holding(inference.beliefs(), Occupancy::empty);
    std::vector<CellIndex> holes = empties;
    std::erase_if(holes, [&](CellIndex cell) { return cells_outside(box, cell_set.size().cell(cell)) > 0; });
    const auto boldness = [&](CellIndex cell) {
        return cell_set.features(cell).traits[CellFeatures::centre_cornerness];
    };
    const float least = quantile_of(holes.size() > 4 ? holes : empties, kMedian, boldness) + kAboveGround;
    const Face face(cell_set, likely_tiles(inference.beliefs()));
    std::erase_if(holes, [&](CellIndex cell) {
        const bool framed =
            boldness(cell) >= kBoldPicture && face.fit(cell_set.features(cell)).frame_likeness >= kSameFrame;
        const float log_chance = cell_set.embedding(cell).occupancy[static_cast<int>(Occupancy::tile)];
        const bool twinned = std::exp(log_chance) > 1 - kSlightRisk &&
                             repeats_a_picture(inference.local_batch().features.row(cell));
        return boldness(cell) < least ||
               (!framed && !twinned && inference.beliefs()[cell].risk() < kSlightRisk);
    });
    const bool figures = holes.size() == 2 &&
                         cell_set.embedding(holes[0]).distance_to(cell_set.embedding(holes[1])) >= kUnlike;
    return holes.size() > 1 && !figures ? holes : std::vector<CellIndex>();
}

/// A pair of tiles may show bricks or crates, and nothing then tells it from two obstacles.
std::vector<CellIndex> obstacles_like_a_pair(const Inference& inference) {
    const std::vector<CellIndex> obstacles = cells_holding(inference.beliefs(), Occupancy::obstacle);
    const bool pairs_are_dealt = std::ranges::count(inference.kinds().clusters, 2, &Cluster::copies) > 0;
    return obstacles.size() == 2 && pairs_are_dealt ? obstacles : std::vector<CellIndex>();
}

/// Tiles that stick out from a board which is otherwise full, and whose kinds it lacks. A clock or a row of
/// buttons beside the board may show the same thing twice.
std::vector<CellIndex> strays_beside(const Inference& inference, const cv::Rect& box) {
    const GridSize size = inference.cell_set().size();
    const auto within = [&](const cv::Rect& part) {
        return [&size, part](CellIndex cell) { return cells_outside(part, size.cell(cell)) <= 0; };
    };
    const std::vector<CellIndex> tiles = likely_tiles(inference.beliefs());
    for (const cv::Point side : {cv::Point(1, 0), cv::Point(-1, 0), cv::Point(0, 1), cv::Point(0, -1)}) {
        const cv::Rect rest = box & (box + side);
        std::vector<CellIndex> strays = cells_of_kinds_that(inference.kinds(), [&](const Cluster& cluster) {
            return std::ranges::none_of(cluster.cells, within(rest));
        });
        if (rest.area() >= kManyTiles && std::ranges::count_if(tiles, within(rest)) == rest.area() &&
            std::ssize(tiles) == rest.area() + std::ssize(strays) &&
            std::ssize(strays) < box.area() - rest.area()) {
            return strays;
        }
    }
    return {};
}

struct Fault {
    const char* reason;
    const char* advice;
    std::vector<CellIndex> cells;
};

std::vector<Fault> faults_of(const Inference& inference, const cv::Rect& box, Capture capture) {
    const Kinds& kinds = inference.kinds();
    const std::vector<CellIndex> backs = cells_holding(inference.beliefs(), Occupancy::face_down);
    const auto spare_backs = std::ssize(backs) - std::ranges::count_if(kinds.clusters, &Cluster::is_odd);
    const bool partners_hidden = spare_backs >= 0 && spare_backs % 2 == 0 && spare_backs < std::ssize(backs);
    const auto [width, height] = inference.cell_set().sheet().lattice().pitch;
    const Margins upright = width > kWidestTile * height ? kForWordCards : screenshot_margins(inference);
    const bool dealt_so = backs.empty() ? odd_kinds_were_dealt(kinds, {width, height}) : partners_hidden;
    return {
        {"cannot tell whether some cells hold a tile, an obstacle or nothing", kRegionAdvice,
         unexplained_cells(inference)},
        {"some tiles seem to be fading away", kPictureAdvice, faded_tiles(inference, box)},
        {"some tiles have no partner", "show the whole board; if it was dealt so, `read --guess` prints it",
         cells_of_kinds_that(kinds, [&](const Cluster& cluster) { return cluster.is_odd() && !dealt_so; })},
        {"some tiles may be a clock or buttons beside the board", kRegionAdvice,
         strays_beside(inference, box)},
        {"the only two obstacles may be a pair of tiles",
         "check the board that `read --guess` prints, and give it to `solve`",
         obstacles_like_a_pair(inference)},
        {"the tiles that look face down do not match those that lack partners", kPictureAdvice,
         partners_hidden ? std::vector<CellIndex>() : backs},
        {"cannot tell whether some tiles are of one kind", kPictureAdvice,
         unclear_kinds(kinds, capture == Capture::photograph ? kForPhotographs : upright)},
        {"a marked pair may belong to another kind, or be obstacles", kPictureAdvice, marked_pair(inference)},
    };
}

Reading reading_within(const Inference& inference, const cv::Rect& box, const std::vector<Kind>& obstacles,
                       Capture capture) {
    const auto declared = [&](CellIndex cell) {
        return std::ranges::count(obstacles, inference.kinds().cluster_of[cell] + 1) > 0;
    };
    const GridSize size = inference.cell_set().size();
    const Cell corner{box.y, box.x};
    const auto on_board = [&](std::vector<CellIndex> indices) {
        std::ranges::sort(indices);
        std::vector<Cell> cells(indices.size());
        std::ranges::transform(indices, cells.begin(), [&](CellIndex at) { return size.cell(at) - corner; });
        return cells;
    };
    Reading reading;
    reading.board = Board({box.height, box.width});
    reading.lattice = inference.cell_set().sheet().lattice().starting_at(corner);
    for (int at = 0; at < box.area(); ++at) {
        const Cell cell = reading.board.size().cell(at);
        const CellIndex index = size.index(cell + corner);
        const Occupancy occupancy =
            declared(index) ? Occupancy::obstacle : inference.beliefs()[index].likeliest();
        static_assert(Cluster::kNone + 1 == kEmpty);
        reading.board[cell] = occupancy == Occupancy::obstacle    ? kObstacle
                              : occupancy == Occupancy::face_down ? kFaceDown
                                                                  : inference.kinds().cluster_of[index] + 1;
    }
    reading.highlighted = on_board(
        highlighted_tiles(inference.cell_set(), inference.kinds(), likely_tiles(inference.beliefs())));
    for (Fault& objection : faults_of(inference, box, capture)) {
        std::erase_if(objection.cells, declared);
        if (!objection.cells.empty() && !reading.doubt) {
            reading.doubt = Doubt{objection.reason, on_board(objection.cells), objection.advice};
        }
    }
    return reading;
}

}  // namespace

Candidate audit(const Inference& inference, const ReadOptions& options, Capture capture) {
    const bool hinted = options.hints.region || options.hints.grid;
    Candidate candidate;
    const std::vector<CellIndex> cells = likely_tiles(inference.beliefs());
    const auto tiles = static_cast<int>(cells.size());
    int commonest = 0;
    for (const Cluster& cluster : inference.kinds().clusters) {
        candidate.twinned_tiles += cluster.copies() > 1 ? cluster.copies() : 0;
        commonest = std::max(commonest, cluster.copies());
    }
    const auto repeats = [&](double share) { return commonest > 8 && commonest >= share * tiles; };
    // A lattice over a busy picture finds chance twins, but leaves a large share of its cells unclear.
    const bool chance_fit = std::ssize(unexplained_cells(inference)) > std::max(kManyTiles, tiles / 3);
    const cv::Rect box = inference.occupied_box();
    if (candidate.twinned_tiles < (hinted ? 2 : 4) || 2 * candidate.twinned_tiles < tiles ||
        repeats(kOnePicture) || chance_fit || are_blank_buttons(inference, cells) ||
        (!hinted && are_one_picture_twice(inference, cells)) ||
        std::max(box.width, box.height) > kMaxBoardSide) {
        return {};
    }
    candidate.reading = reading_within(inference, box, options.obstacles, capture);
    candidate.kinds_beyond_doubt = unclear_kinds(inference.kinds(), kBeyondDoubt).empty();
    const auto parts = [&](Cell step) {
        return measure_repetition(inference.cell_set().size(), inference.kinds(), step).is_clear() ? 2 : 1;
    };
    candidate.parts = {parts({0, 1}), parts({1, 0})};
    const auto doubt_if = [&, &doubt = candidate.reading.doubt](bool holds, const char* reason) {
        doubt = holds && !hinted ? Doubt{reason, {}, kRegionAdvice} : doubt;
    };
    const double mirrored = symmetry(inference.cell_set().size(), {.cells = cells}, box).back();
    const bool lined_up = box.height == 1 || (tiles < box.area() && cvRound(mirrored * tiles) == tiles);
    doubt_if(lined_up && 2 * tiles < kManyTiles,
             "a few tiles in one row, or mirrored, may be a title or a menu");
    doubt_if(!candidate.reading.doubt && repeats(kLopsided), "most tiles are equal, as in a Minesweeper");
    doubt_if(candidate.parts != cv::Point(1, 1),
             "the cells repeat in blocks, as parts of larger tiles would");
    return candidate;
}

}  // namespace sichuan::vision
