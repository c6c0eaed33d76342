#include "vision/lattice/look_alikes.h"

#include <bit>
#include <opencv2/core/hal/intrin.hpp>

#include "vision/lattice/byte_distance.h"
#include "vision/lattice/cancellation.h"
#include "vision/lattice/parallel.h"

namespace sichuan::vision {
namespace {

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
                static_cast<short>(cvCeil(LookAlikes::kWorstMismatch * keypoints[index].contrast));
        }
    }

    [[nodiscard]] SICHUAN_WIDE_VECTORS std::vector<Resemblance> resemblances_after(int first) const {
        const Keypoint one = keypoints_[first];
        const auto end =
            static_cast<int>(std::ranges::lower_bound(keypoints_, LookAlikes::kContrastRatio * one.contrast,
                                                      {}, &Keypoint::contrast) -
                             keypoints_.begin());
        std::vector<Resemblance> found;
        for (int start = first / kBlock * kBlock; start < end; start += kBlock) {
            for (std::uint32_t near = sift(first, blocks_[start / kBlock]); near != 0; near &= near - 1) {
                const int index = start + std::countr_zero(near);
                const Keypoint& other = keypoints_[index];
                const auto distance = static_cast<float>(byte_distance(one.patch, other.patch));
                if (index > first && index < end && distance < LookAlikes::kWorstMismatch * other.contrast &&
                    chessboard_length(one.at - other.at) > LookAlikes::kShortestOffset) {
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

}  // namespace

void LookAlikes::offer(int index, float mismatch) {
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

}  // namespace sichuan::vision
