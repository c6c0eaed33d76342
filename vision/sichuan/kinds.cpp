#include "vision/sichuan/kinds.h"

#include <algorithm>

namespace sichuan::vision {
namespace {

// Log odds.
constexpr float kClearTwins = 6;
constexpr float kClearKin = 1.5F;
constexpr float kClearStrangers = -3;

/// The twin model keeps a say, since the kin model leans on counts, which real deals need not follow. It
/// knows nothing of marked tiles, so its "no" counts for less than its "yes".
std::vector<Link> judge_kin(const KinQuestion& question, const Network& model) {
    constexpr float kShareOfYes = 0.4F;
    constexpr float kShareOfNo = 0.1F;
    std::vector<Link> links = judge_pairs(question.pairs, question.features, model);
    for (std::size_t at = 0; at < links.size(); ++at) {
        const float dissent = question.twin_odds[at] - links[at].odds;
        links[at].odds += (dissent > 0 ? kShareOfYes : kShareOfNo) * dissent;
    }
    return links;
}

}  // namespace

RoughKinds find_rough_kinds(Survey& survey, std::span<const CellIndex> members,
                            std::span<const CellIndex> tiles, const Network& twin_model) {
    const std::vector<CellPair> pairs = likely_pairs(survey, members);
    RoughKinds rough{PairDescriber(survey, pairs, tiles), {}, {}};
    rough.twins = join_clusters(Kinds::singles(survey.size().area(), members),
                                judge_pairs(pairs, rough.describer.describe(pairs), twin_model), kClearTwins);
    rough.question = ask_about_kin(survey, rough.twins, rough.describer, twin_model);
    return rough;
}

Kinds find_kinds(Survey& survey, std::span<const CellIndex> members, std::span<const CellIndex> tiles,
                 const KindModels& models) {
    const RoughKinds rough = find_rough_kinds(survey, members, tiles, models.twin);
    const std::vector<Link> links = judge_kin(rough.question, models.kin);
    const Kinds clear = join_clusters(rough.twins, links, kClearKin);
    const auto open = [](const Cluster& cluster) { return cluster.rival_odds > kClearStrangers; };
    if (clear.clusters.size() == rough.twins.clusters.size() || std::ranges::none_of(clear.clusters, open)) {
        return join_clusters(rough.twins, links, 0);
    }
    // The clear joins have changed the counts, which may settle the rest.
    return join_clusters(
        clear, judge_kin(ask_about_kin(survey, clear, rough.describer, models.twin), models.kin), 0);
}

}  // namespace sichuan::vision
