#include "vision/lattice/twins.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <opencv2/core.hpp>

#include "vision/lattice/cancellation.h"
#include "vision/lattice/look_alikes.h"
#include "vision/lattice/parallel.h"

namespace sichuan::vision {
namespace {

constexpr float kSameOffset = 1.5F;
constexpr float kNearby = 30;
constexpr float kFullContrast = 24 * Keypoint::kPatchValues;
constexpr float kCommonLookAlikes = 6;
constexpr int kFullSupport = 5;
constexpr float kLoneMerit = 0.25F;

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
