#include "vision/sichuan/inference.h"

#include <numeric>

#include "vision/lattice/parallel.h"
#include "vision/sichuan/board_context.h"
#include "vision/sichuan/first_impression.h"

namespace sichuan::vision {
namespace {

constexpr float kCandidate = 0.04F;
constexpr int kCellsPerTask = 64;

Belief belief_from(const Network::Chances& chances) {
    const auto chance = [&](Occupancy occupancy) { return chances[static_cast<int>(occupancy)]; };
    return {chance(Occupancy::empty), chance(Occupancy::tile), chance(Occupancy::obstacle)};
}

}  // namespace

Inference::Inference(Survey survey, std::optional<cv::Rect2d> bounds)
    : survey_(std::move(survey)), bounds_(bounds) {
    first_question_ = {std::vector<CellIndex>(survey_.size().area()), first_impressions(survey_)};
    std::iota(first_question_.cells.begin(), first_question_.cells.end(), 0);
}

void Inference::run(const Models& models) {
    answer(first_question_, models.first_look);
    for (const Network& model : models.in_context) {
        answer(question_in_context(models.kinds), model);
    }
    sort_into_kinds(likely_tiles(beliefs_), models.kinds);
}

std::vector<CellIndex> Inference::candidates() const {
    std::vector<CellIndex> cells = first_question_.cells;
    // A picture that repeats among the tiles is never written off unexamined, however much it looks like
    // ground.
    const cv::Rect box = bounding_box(survey_.size(), likely_tiles(beliefs_));
    std::erase_if(cells, [&](CellIndex index) {
        const Cell cell = survey_.size().cell(index);
        return beliefs_[index].occupied() < kCandidate &&
               !(box.contains({cell.col, cell.row}) &&
                 repeats_a_picture(first_question_.features.row(index)));
    });
    return cells;
}

void Inference::sort_into_kinds(std::vector<CellIndex> members, const KindModels& models) {
    if (kinds_.cluster_of.empty() || members != sorted_members_) {
        kinds_ = find_kinds(survey_, members, likely_tiles(beliefs_), models);
        sorted_members_ = std::move(members);
    }
}

Question Inference::question_in_context(const KindModels& models) {
    sort_into_kinds(candidates(), models);
    const BoardContext context(survey_, beliefs_, kinds_);
    Question question{context.open_cells(), {}};
    std::vector<FeatureTable> in_context(question.cells.size());
    in_parallel(in_context.size(), kCellsPerTask, [&](int at) {
        context.describe(question.cells[at], in_context[at]);
        in_context[at].end_row();
    });
    for (std::size_t at = 0; at < in_context.size(); ++at) {
        question.features.add(first_question_.features.row(question.cells[at]));
        question.features.add(in_context[at].row(0));
        question.features.end_row();
    }
    return question;
}

void Inference::answer(const Question& question, const Network& model) {
    beliefs_.assign(survey_.size().area(), {});
    in_parallel(question.cells.size(), kCellsPerTask, [&](int row) {
        const CellIndex cell = question.cells[row];
        if (!bounds_ || bounds_->contains(survey_.sheet().lattice().centre(survey_.size().cell(cell)))) {
            beliefs_[cell] = belief_from(model.chances(question.features.row(row), kOccupancies));
        }
    });
}

}  // namespace sichuan::vision
