#include "vision/retouch/magnify.h"

#include <algorithm>
#include <array>
#include <map>
#include <opencv2/imgproc.hpp>

#include "base/quantile.h"
#include "vision/retouch/glyph.h"
#include "vision/retouch/glyph_ink.h"

namespace sichuan::vision {
namespace {

// As shares of a cell's side.
constexpr std::array kWindows = {0.66, 0.52, 0.78};  // Between a picture and its frame, the likeliest first.
constexpr double kSmallPicture = 0.45;
constexpr double kMagnified = 0.66;

constexpr float kMostTiles = 0.75F;
constexpr std::size_t kSampledTiles = 24;
constexpr double kMostZoom = 5;
constexpr double kSameShape = 0.98;  // As GlyphInk::likeness_to measures it.
constexpr std::size_t kMostSelected = 2;

cv::Rect box_round(cv::Point2d centre, cv::Point2d size) {
    return {cv::Point(centre - size / 2), cv::Point(centre + size / 2) + cv::Point(1, 1)};
}

/// What most tiles' glyphs share.
struct GlyphStyle {
    cv::Point2d window;  ///< Its size, in pixels.
    cv::Point2d offset;  ///< From the middle of the cell.
    cv::Point2d size;
    cv::Scalar ground;
    double share = 0;  ///< Of the cell's side.

    [[nodiscard]] double zoom() const { return std::clamp(kMagnified / share, 1.0, kMostZoom); }
};

std::optional<GlyphStyle> glyph_style(const cv::Mat& picture, const Lattice& lattice,
                                      std::span<const Cell> tiles, double window) {
    const std::size_t samples = std::min(tiles.size(), kSampledTiles);
    std::vector<Glyph> glyphs;
    for (std::size_t at = 0; at < samples; ++at) {
        const cv::Point2d centre = lattice.centre(tiles[at * tiles.size() / samples]);
        if (const std::optional<Glyph> glyph =
                find_glyph(picture, box_round(centre, lattice.pitch * window))) {
            glyphs.push_back(*glyph);
        } else if (static_cast<float>(glyphs.size() + samples - at - 1) <=
                   kMostTiles * static_cast<float>(samples)) {
            return std::nullopt;
        }
    }
    if (glyphs.empty()) {
        return std::nullopt;
    }
    const auto median = [&](auto measure) {
        return cv::Point2d(quantile_of(glyphs, kMedian, [&](const Glyph& each) { return measure(each).x; }),
                           quantile_of(glyphs, kMedian, [&](const Glyph& each) { return measure(each).y; }));
    };
    std::ranges::sort(glyphs, {}, [](const Glyph& glyph) { return cv::norm(glyph.ground); });
    return GlyphStyle{
        .window = lattice.pitch * window,
        .offset = median([](const Glyph& glyph) {
            return cv::Point2d(glyph.box.tl() + glyph.box.br() - glyph.window.tl() - glyph.window.br()) / 2;
        }),
        .size = median([](const Glyph& glyph) { return cv::Point(glyph.box.size()); }),
        .ground = glyphs[glyphs.size() / 2].ground,
        .share = quantile_of(glyphs, kMostTiles, [&](const Glyph& glyph) {
            return std::max(glyph.box.width / lattice.pitch.x, glyph.box.height / lattice.pitch.y);
        })};
}

class Magnifier {
public:
    Magnifier(const cv::Mat& picture, const Lattice& lattice, const GlyphStyle& style)
        : picture_(picture),
          lattice_(lattice),
          style_(style),
          result_(picture.size(), picture.type(), style.ground) {}

    void magnify(Cell cell) {
        const std::optional<Glyph> glyph = find_glyph(picture_, window(cell));
        draw(cell, window(cell), glyph ? glyph->centroid : expected_centre(cell));
    }

    /// The glyphs on another ground, if they are few enough to be a selection.
    [[nodiscard]] std::map<Cell, Glyph> selection(GridSize board) const {
        std::map<Cell, Glyph> selected;
        for (int at = 0; at < board.area() && selected.size() <= kMostSelected; ++at) {
            if (const std::optional<Glyph> glyph = glyph_on_other_ground(board.cell(at))) {
                selected.emplace(board.cell(at), *glyph);
            }
        }
        return selected.size() <= kMostSelected ? selected : std::map<Cell, Glyph>();
    }

    /// Draws a selected glyph as the most similar of `others`. Unless it must have a twin among them, it
    /// keeps its own shape, and fails for an icon, whose kind may differ from theirs in colour alone.
    bool unselect(Cell cell, const Glyph& glyph, std::span<const Cell> others, bool has_twin) {
        draw(cell, glyph.window, glyph.centroid);
        GlyphInk ink(result_(pixels_of(cell)), glyph.ground);
        if (others.empty() || (!has_twin && !ink.is_of_strokes())) {
            return false;
        }
        const auto ink_of = [&](Cell other) { return GlyphInk(result_(pixels_of(other)), style_.ground); };
        const GlyphInk twin =
            ink_of(std::ranges::max(others, {}, [&](Cell other) { return ink.likeness_to(ink_of(other)); }));
        if (has_twin || ink.likeness_to(twin) > kSameShape) {
            ink.replace_by(style_.ground, twin);
        } else {
            ink.repaint(style_.ground, twin);
        }
        return true;
    }

    [[nodiscard]] bool shows(Cell cell) const { return !pixels_of(cell).empty(); }
    [[nodiscard]] const cv::Mat& result() const { return result_; }

private:
    [[nodiscard]] cv::Rect pixels_of(Cell cell) const {
        return lattice_.box(cell) & cv::Rect({}, picture_.size());
    }
    [[nodiscard]] cv::Rect window(Cell cell) const {
        return box_round(lattice_.centre(cell), style_.window) & cv::Rect({}, picture_.size());
    }
    [[nodiscard]] cv::Point2d expected_centre(Cell cell) const {
        return lattice_.centre(cell) + style_.offset;
    }

    [[nodiscard]] std::optional<Glyph> glyph_on_other_ground(Cell cell) const {
        const cv::Rect expected = box_round(expected_centre(cell), style_.size);
        const std::optional<Glyph> glyph = find_boxed_glyph(picture_, window(cell), expected);
        const bool in_place = glyph && glyph->box.contains(expected_centre(cell));
        return in_place && are_unlike(glyph->ground, style_.ground) ? glyph : std::nullopt;
    }

    /// Fills the cell from `source`, with `centre` in the middle.
    void draw(Cell cell, const cv::Rect& source, cv::Point2d centre) {
        const cv::Rect target = pixels_of(cell);
        if (source.empty() || target.empty()) {
            return;
        }
        const cv::Point2d shift = lattice_.centre(cell) - cv::Point2d(target.tl()) -
                                  (centre - cv::Point2d(source.tl())) * style_.zoom();
        cv::warpAffine(picture_(source), result_(target),
                       cv::Matx23d(style_.zoom(), 0, shift.x, 0, style_.zoom(), shift.y), target.size(),
                       cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    }

    const cv::Mat& picture_;
    Lattice lattice_;
    GlyphStyle style_;
    cv::Mat result_;
};

}  // namespace

std::optional<Magnified> magnify_small_pictures(const cv::Mat& picture, const Lattice& lattice,
                                                const Board& board, std::span<const Cell> doubted) {
    // Magnified, an obstacle may pass for a hole, and a "?" for a selected letter.
    if (std::ranges::any_of(board.cells(),
                            [](Kind kind) { return kind == kObstacle || kind == kFaceDown; })) {
        return std::nullopt;
    }
    std::vector<Cell> tiles = tile_cells(board);
    std::optional<GlyphStyle> style;
    for (auto window = kWindows.begin(); window != kWindows.end() && !style; ++window) {
        style = glyph_style(picture, lattice, tiles, *window);
    }
    if (!style || (style->share > kSmallPicture && doubted.empty())) {
        return std::nullopt;
    }
    Magnifier magnifier(picture, lattice, *style);
    const std::map<Cell, Glyph> selection = magnifier.selection(board.size());
    if (style->share > kSmallPicture && selection.empty()) {
        return std::nullopt;
    }
    for (int at = 0; at < board.size().area(); ++at) {
        if (board[board.size().cell(at)] != kEmpty) {
            magnifier.magnify(board.size().cell(at));
        }
    }
    std::ranges::for_each(doubted, [&](Cell cell) { magnifier.magnify(cell); });

    Magnified magnified{magnifier.result(), {}};
    std::erase_if(tiles, [&](Cell tile) { return selection.contains(tile) || !magnifier.shows(tile); });
    for (const auto& [cell, glyph] : selection) {
        std::vector<Cell> twins = tiles;
        std::erase_if(twins,
                      [&, kind = board[cell]](Cell tile) { return !doubted.empty() || board[tile] != kind; });
        // A lone tile has a twin, and the wrong one would leave two kinds odd.
        const bool has_twin = !twins.empty() || selection.size() == 1;
        if (!magnifier.unselect(cell, glyph, twins.empty() ? tiles : twins, has_twin)) {
            return std::nullopt;
        }
        magnified.selected.push_back(cell);
    }
    return magnified;
}

}  // namespace sichuan::vision
