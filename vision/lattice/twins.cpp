#include "vision/lattice/twins.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <opencv2/core.hpp>
#include <opencv2/core/hal/intrin.hpp>

#include "vision/lattice/byte_distance.h"
#include "vision/lattice/cancellation.h"
#include "vision/lattice/keypoints.h"
#include "vision/lattice/parallel.h"

namespace sichuan::vision {
namespace {

constexpr int kKeptMatches = 4;
constexpr float kWorstMismatch = 0.45F;  // As a share of the patches' contrast.
constexpr float kContrastRatio = 1.35F;
constexpr float kShortestOffset = 10;
constexpr float kSameOffset = 1.5F;
constexpr float kNearby = 30;
constexpr float kFullContrast = 24 * Keypoint::kPatchValues;
constexpr float kCommonLookAlikes = 6;
constexpr int kFullSupport = 5;
constexpr float kLoneMerit = 0.25F;

float chessboard_length(cv::Point2f vector) {
    return std::max(std::abs(vector.x), std::abs(vector.y));
}

/// A stable sort that works out each key once, and moves each item once.
template <class Item, class Key>
std::vector<Item> sorted_by(const std::vector<Item>& items, Key key) {
    std::vector<std::pair<std::decay_t<std::invoke_result_t<Key, const Item&>>, std::size_t>> order;
    order.reserve(items.size());
    for (const Item& item : items) {
        order.emplace_back(std::invoke(key, item), order.size());
    }
    std::ranges::sort(order);
    std::vector<Item> sorted(items.size());
    std::ranges::transform(order, sorted.begin(), [&](const auto& entry) { return items[entry.second]; });
    return sorted;
}

/// The few keypoints most like one keypoint, best first.
struct LookAlikes {
    struct Match {
        float mismatch = kWorstMismatch;
        int index = -1;
    };
    std::array<Match, kKeptMatches> best;
    int count = 0;

    void offer(int index, float mismatch) {
        ++count;
        if (mismatch >= best.back().mismatch) {
            return;
        }
        Match match{mismatch, index};
        for (Match& kept : best) {
            if (match.mismatch < kept.mismatch) {
                std::swap(match, kept);
            }
        }
    }
};

struct Resemblance {
    int other = 0;
    float mismatch = 0;
};

/// Finds the keypoints that are like one another. Two patches differ by at least as much as the sums of their
/// quarters do, which rules out most pairs, many at a time.
class PatchIndex {
public:
    /// `keypoints` are sorted by contrast, so each needs comparing only with the next few.
    explicit PatchIndex(const std::vector<Keypoint>& keypoints)
        : keypoints_(keypoints), blocks_((keypoints.size() + kBlock - 1) / kBlock) {
        constexpr int kSide = Keypoint::kPatchSide;
        for (std::size_t index = 0; index < keypoints.size(); ++index) {
            std::array<int, kParts> sums{};
            for (int sample = 0; sample < kSide * kSide; ++sample) {
                const int quarter = sample / kSide / (kSide / 2) * 2 + sample % kSide / (kSide / 2);
                for (int colour = 0; colour < 3; ++colour) {
                    sums[3 * quarter + colour] += keypoints[index].patch[3 * sample + colour];
                }
            }
            Block& block = blocks_[index / kBlock];
            for (int part = 0; part < kParts; ++part) {
                block.sums[part][index % kBlock] = static_cast<short>(sums[part]);
            }
            block.limits[index % kBlock] =
                static_cast<short>(cvCeil(kWorstMismatch * keypoints[index].contrast));
        }
    }

    [[nodiscard]] SICHUAN_WIDE_VECTORS std::vector<Resemblance> resemblances_after(int first) const {
        const Keypoint one = keypoints_[first];
        const auto end = static_cast<int>(
            std::ranges::lower_bound(keypoints_, kContrastRatio * one.contrast, {}, &Keypoint::contrast) -
            keypoints_.begin());
        std::vector<Resemblance> found;
        for (int start = first / kBlock * kBlock; start < end; start += kBlock) {
            for (std::uint32_t near = sift(first, blocks_[start / kBlock]); near != 0; near &= near - 1) {
                const int index = start + std::countr_zero(near);
                const Keypoint& other = keypoints_[index];
                const auto distance = static_cast<float>(byte_distance(one.patch, other.patch));
                if (index > first && index < end && distance < kWorstMismatch * other.contrast &&
                    chessboard_length(one.at - other.at) > kShortestOffset) {
                    found.push_back({index, distance / other.contrast});
                }
            }
        }
        return found;
    }

private:
    static constexpr int kParts = 4 * 3;  // Each colour of each quarter.
    static constexpr int kBlock = 32;

    /// Some keypoints, side by side. A place past the last has no room under its limit.
    struct alignas(64) Block {
        std::array<std::array<short, kBlock>, kParts> sums{};
        std::array<short, kBlock> limits{};
    };

    /// A bit for each keypoint of a block that the quarters do not rule out.
    [[nodiscard]] std::uint32_t sift(int keypoint, const Block& block) const {
        std::array<short, kBlock> room = block.limits;
        for (int part = 0; part < kParts; ++part) {
            const short own = blocks_[keypoint / kBlock].sums[part][keypoint % kBlock];
            for (int at = 0; at < kBlock; ++at) {
                room[at] =
                    static_cast<short>(room[at] - std::abs(static_cast<short>(block.sums[part][at] - own)));
            }
        }
        std::uint32_t near = 0;
        for (int at = 0; at < kBlock; at += cv::v_int16x8::nlanes) {
            near |= static_cast<std::uint32_t>(cv::v_signmask(cv::v_load(&room[at]) > cv::v_setzero_s16()))
                    << at;
        }
        return near;
    }

    const std::vector<Keypoint>& keypoints_;
    std::vector<Block> blocks_;
};

std::vector<LookAlikes> find_look_alikes(const std::vector<Keypoint>& keypoints,
                                         const std::stop_token& stop) {
    constexpr int kBatch = 1024;  // Bounds the memory that a picture of one repeated thing takes.
    const int count = static_cast<int>(keypoints.size());
    const PatchIndex patches(keypoints);
    std::vector<LookAlikes> found(count);
    for (int start = 0; start < count; start += kBatch) {
        throw_if_stopped(stop);
        std::vector<std::vector<Resemblance>> batch(std::min(kBatch, count - start));
        in_parallel(batch.size(), 128, [&](int at) { batch[at] = patches.resemblances_after(start + at); });
        for (int at = 0; at < std::ssize(batch); ++at) {
            for (const auto& [other, mismatch] : batch[at]) {
                found[start + at].offer(other, mismatch);
                found[other].offer(start + at, mismatch);
            }
        }
    }
    return found;
}

std::vector<Twin> pair_up(const std::vector<Keypoint>& keypoints,
                          const std::vector<LookAlikes>& look_alikes) {
    std::vector<std::pair<int, int>> pairs;
    for (int index = 0; index < std::ssize(keypoints); ++index) {
        const auto& best = look_alikes[index].best;
        for (const LookAlikes::Match& match : best) {
            if (match.index >= 0 && match.mismatch < 1.7F * best[0].mismatch + 0.1F) {
                pairs.emplace_back(std::min(index, match.index), std::max(index, match.index));
            }
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());

    std::vector<Twin> twins;
    for (auto [first, second] : pairs) {
        // An irrational slope, so that no lattice offset sits on the line between the two directions.
        if ((keypoints[second].at - keypoints[first].at).dot({1, 0.618F}) < 0) {
            std::swap(first, second);
        }
        const auto crowd = static_cast<float>(std::max(look_alikes[first].count, look_alikes[second].count));
        const float merit = std::min(1.0F, keypoints[first].contrast / kFullContrast) /
                            std::sqrt(std::max(1.0F, crowd / kCommonLookAlikes));
        twins.push_back({keypoints[first].at, keypoints[second].at - keypoints[first].at, merit});
    }
    return twins;
}

/// Counts the twins that share an offset.
class Support {
public:
    /// `twins` must be sorted by `place`.
    explicit Support(const std::vector<Twin>& twins) {
        for (const Twin& twin : twins) {
            places_.push_back(place(twin));
            steps_.push_back(twin.offset.x);
            xs_.push_back(twin.at.x);
            ys_.push_back(twin.at.y);
        }
    }

    /// A column of offsets, and the height in it.
    using Place = std::pair<int, float>;
    static Place place(const Twin& twin) { return {cvFloor(twin.offset.x / kSameOffset), twin.offset.y}; }

    /// How many there are anywhere, and how many nearby. Takes the twins in their order.
    SICHUAN_WIDE_VECTORS std::pair<int, int> of_next(const Twin twin) {
        int anywhere = 0;
        int nearby = 0;
        int column = place(twin).first - 1;
        for (auto& [first, end] : ranges_) {
            while (first < places_.size() && places_[first] < Place(column, twin.offset.y - kSameOffset)) {
                ++first;
            }
            while (end < places_.size() && places_[end] <= Place(column, twin.offset.y + kSameOffset)) {
                ++end;
            }
            for (std::size_t at = first; at < end; ++at) {
                const int is_same = std::abs(steps_[at] - twin.offset.x) <= kSameOffset ? 1 : 0;
                anywhere += is_same;
                nearby +=
                    chessboard_length({xs_[at] - twin.at.x, ys_[at] - twin.at.y}) < kNearby ? is_same : 0;
            }
            ++column;
        }
        return {anywhere, nearby};
    }

private:
    std::vector<Place> places_;
    std::vector<float> steps_;
    std::vector<float> xs_;
    std::vector<float> ys_;
    std::array<std::pair<std::size_t, std::size_t>, 3> ranges_{};  ///< In three neighbouring columns.
};

void weigh_by_support(std::vector<Twin>& twins) {
    twins = sorted_by(twins, Support::place);
    Support support(twins);
    for (Twin& twin : twins) {
        const auto [anywhere, nearby] = support.of_next(twin);
        twin.merit *= nearby > 1 ? static_cast<float>(std::min(nearby, kFullSupport)) : kLoneMerit;
        twin.vote = twin.merit / static_cast<float>(anywhere);
    }
}

}  // namespace

std::vector<Twin> find_twins(const cv::Mat& blurred, int keypoint_count, const std::stop_token& stop) {
    throw_if_stopped(stop);
    const std::vector<Keypoint> keypoints =
        sorted_by(find_keypoints(blurred, keypoint_count), &Keypoint::contrast);
    std::vector<Twin> twins = pair_up(keypoints, find_look_alikes(keypoints, stop));
    weigh_by_support(twins);
    return twins;
}

}  // namespace sichuan::vision
