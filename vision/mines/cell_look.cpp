#include "vision/mines/cell_look.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "vision/lattice/parallel.h"
#include "vision/lattice/resample.h"

namespace sichuan::vision {
namespace {

constexpr int kSide = kCellSamples;
/// A mark reaches into the middle; a bevel, a gap or a grid line stays within the rim.
constexpr int kRim = 6;

cv::Rect inset_by(int margin) {
    return {margin, margin, kSide - 2 * margin, kSide - 2 * margin};
}

/// How many of the samples are about `colour`, and their sum.
std::pair<int, cv::Vec3i> gather_alike(const std::vector<cv::Vec3i>& samples, const cv::Vec3i& colour) {
    constexpr int kAlike = 16;
    std::pair<int, cv::Vec3i> alike;
    for (const cv::Vec3i& sample : samples) {
        const cv::Vec3i gap = sample - colour;
        const int lighter = gap.dot({1, 5, 2}) / 8;  // Brightness counts most, since JPEG smears hue.
        if (6 * lighter * lighter + gap.dot(gap) < 9 * kAlike * kAlike) {
            ++alike.first;
            alike.second += sample;
        }
    }
    return alike;
}

/// The commonest colour inside the rim. A bold mark may cover more than the face does, but unlike the face
/// it does not reach the rim, so a colour found there too counts for more. A bevel does not reach the core.
cv::Vec3f face_colour(const cv::Mat_<cv::Vec3b>& cell) {
    constexpr std::array kPlaces{4, 6, 7, 10, 14, 17, 21, 24, 25, 27};
    constexpr int kRimSamplesToDouble = 8;
    std::vector<cv::Vec3i> inner;
    std::vector<cv::Vec3i> core;
    std::vector<cv::Vec3i> rim;
    for (const int along : kPlaces) {
        for (const int across : kPlaces) {
            inner.emplace_back(cell(along, across));
            if (inset_by(kRim + 1).contains({across, along})) {
                core.push_back(inner.back());
            }
        }
        for (const int across : {2, kSide - 3}) {
            rim.emplace_back(cell(along, across));
            rim.emplace_back(cell(across, along));
        }
    }
    cv::Vec3f face;
    int best_weight = 0;
    for (std::size_t at = 0; at < inner.size(); at += 3) {
        const auto [count, sum] = gather_alike(inner, inner[at]);
        const int on_rim = gather_alike(core, inner[at]).first > 1 ? gather_alike(rim, inner[at]).first : 0;
        const int weight = count * (kRimSamplesToDouble + std::min(on_rim, kRimSamplesToDouble));
        if (weight > best_weight) {
            best_weight = weight;
            face = cv::Vec3f(sum) / count;
        }
    }
    return face;
}

/// The box of what stands out inside the rim. Empty if that is plain.
cv::Rect mark_bounds(const cv::Mat& cell, const cv::Vec3f& face) {
    constexpr double kFaintestMark = 12;  // Summed over the channels.
    const cv::Rect inside = inset_by(kRim - 1);
    cv::Mat contrasts;
    cv::absdiff(cell(inside), cv::Scalar(face[0], face[1], face[2]), contrasts);
    cv::transform(contrasts, contrasts, cv::Matx13f(1, 1, 1));
    const double strongest = cv::norm(contrasts, cv::NORM_INF);
    return strongest < kFaintestMark ? cv::Rect() : cv::boundingRect(contrasts > strongest / 2) + inside.tl();
}

cv::Mat_<cv::Vec3b> sample_cell(const cv::Mat& picture, cv::Point2d centre, cv::Point2d pitch) {
    const cv::Point2d step = pitch / kSide;
    const cv::Point2d blur(std::max(0.42, 0.45 * step.x), std::max(0.42, 0.45 * step.y));
    return resample(picture, {centre - step * ((kSide - 1) / 2.0), step, {kSide, kSide}, blur});
}

FieldCellLook look_at(const cv::Mat_<cv::Vec3b>& cell, const cv::Mat& picture, cv::Point2d centre,
                      cv::Point2d pitch) {
    constexpr int kSmallPrint = 9;
    constexpr double kZoom = 1.8;
    constexpr int kBlock = kSide / FieldCellLook::kThumbSide;
    FieldCellLook look{{}, face_colour(cell)};
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            look.thumb[y / kBlock * FieldCellLook::kThumbSide + x / kBlock] +=
                cv::Vec3f(cell(y, x)) / (kBlock * kBlock);
        }
    }
    const cv::Rect mark = mark_bounds(cell, look.face);
    const cv::Point2d aside = cv::Point2d(mark.tl() + mark.br()) / (2 * kSide) - cv::Point2d(0.5, 0.5);
    if (mark.empty()) {
        look.chances[kBlankSymbol] = 1;
    } else if (std::max(mark.width, mark.height) <= kSmallPrint && pitch.y > kSide && cv::norm(aside) < 0.2) {
        // Small print in a large cell gets too few samples.
        look.chances = classify_symbol(
            sample_cell(picture, centre + cv::Point2d(aside.x * pitch.x, aside.y * pitch.y), pitch / kZoom));
    } else {
        look.chances = classify_symbol(cell);
    }
    look.samples = cell;
    look.symbol = static_cast<Symbol>(std::ranges::max_element(look.chances) - look.chances.begin());
    look.mark_height = static_cast<float>(mark.height) / kSide;
    look.mark_offset = mark.empty() ? cv::Point2d() : aside;
    return look;
}

float squared_gap(const cv::Vec3f& one, const cv::Vec3f& other) {
    return (one - other).dot(one - other) / 3;
}

/// The way in which the middle of a cell differs from its face, as a unit vector.
cv::Vec3f ink_of(const FieldCellLook& look) {
    constexpr int kThumb = FieldCellLook::kThumbSide;
    cv::Vec3f ink;
    for (int row = kThumb / 4; row < kThumb * 3 / 4; ++row) {
        for (int col = kThumb / 4; col < kThumb * 3 / 4; ++col) {
            ink += look.thumb[row * kThumb + col] - look.face;
        }
    }
    return cv::normalize(ink);
}

}  // namespace

bool FieldCellLook::is_clearly(Symbol which) const {
    constexpr float kClear = 0.85F;
    return chances[which] > kClear;
}

bool FieldCellLook::is_small_number() const {
    return symbol >= 1 && symbol <= 3 && is_clearly(symbol);
}

FieldCellLook CellViewer::look(const cv::Mat& picture, const RuledGrid& grid, Cell cell) {
    return look(picture, grid, std::span(&cell, 1)).front();
}

std::vector<FieldCellLook> CellViewer::look(const cv::Mat& picture, const RuledGrid& grid,
                                            std::span<const Cell> cells) {
    constexpr std::size_t kMostRemembered = 4000;
    if (seen_.size() > kMostRemembered) {
        seen_.clear();
    }
    std::vector<FieldCellLook*> entries;
    std::vector<std::size_t> unseen;
    for (const Cell cell : cells) {
        const cv::Mat_<cv::Vec3b> samples = sample_cell(picture, grid.centre(cell), grid.lattice.pitch);
        const auto [entry, is_new] = seen_.try_emplace({samples.datastart, samples.dataend});
        if (is_new) {
            entry->second.samples = samples;
            unseen.push_back(entries.size());
        }
        entries.push_back(&entry->second);
    }
    in_parallel(unseen.size(), 2, [&](int at) {
        FieldCellLook& entry = *entries[unseen[at]];
        entry = look_at(entry.samples, picture, grid.centre(cells[unseen[at]]), grid.lattice.pitch);
    });
    std::vector<FieldCellLook> looks(entries.size());
    std::ranges::transform(entries, looks.begin(), [](const FieldCellLook* entry) { return *entry; });
    return looks;
}

float look_distance(const FieldCellLook& one, const FieldCellLook& other) {
    float sum = 0;
    for (std::size_t at = 0; at < one.thumb.size(); ++at) {
        sum += squared_gap(one.thumb[at], other.thumb[at]);
    }
    return std::sqrt(sum / static_cast<float>(one.thumb.size()));
}

float inner_distance(const FieldCellLook& one, const FieldCellLook& other) {
    constexpr int kThumb = FieldCellLook::kThumbSide;
    float sum = 0;
    for (int row = 1; row < kThumb - 1; ++row) {
        for (int at = row * kThumb + 1; at < (row + 1) * kThumb - 1; ++at) {
            sum += squared_gap(one.thumb[at], other.thumb[at]);
        }
    }
    return std::sqrt(sum) / (kThumb - 2);
}

float backdrop_distance(const FieldCellLook& one, const FieldCellLook& other) {
    constexpr int kThumb = FieldCellLook::kThumbSide;
    float sides = 0;
    for (int row = 0; row < kThumb; ++row) {
        for (const int at : {row * kThumb, row * kThumb + kThumb - 1}) {
            sides += squared_gap(one.thumb[at], other.thumb[at]) / (2 * kThumb);
        }
    }
    return std::sqrt((sides + squared_gap(one.face, other.face)) / 2);
}

float face_distance(const FieldCellLook& one, const FieldCellLook& other) {
    return std::sqrt(squared_gap(one.face, other.face));
}

bool sides_with(const FieldCellLook& covered, const FieldCellLook& one, const FieldCellLook& other) {
    constexpr float kTelling = 15 * 15;  // Squared grey levels.
    constexpr float kNear = 0.1F;        // As a share of the squared gap between the two.
    int lead = 0;
    for (std::size_t at = 0; at < covered.thumb.size(); ++at) {
        if (const float gap = squared_gap(one.thumb[at], other.thumb[at]); gap > kTelling) {
            lead += squared_gap(covered.thumb[at], one.thumb[at]) < kNear * gap ? 1 : 0;
            lead -= squared_gap(covered.thumb[at], other.thumb[at]) < kNear * gap ? 2 : 0;
        }
    }
    return lead > 2;
}

bool have_one_ink(const FieldCellLook& one, const FieldCellLook& other) {
    constexpr float kLeastCosine = 0.95F;
    return std::abs(ink_of(one).dot(ink_of(other))) > kLeastCosine;
}

}  // namespace sichuan::vision
