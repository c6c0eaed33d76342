#include "vision/lattice/contours.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

#include "vision/lattice/box_lattice.h"
#include "vision/lattice/cancellation.h"
#include "vision/lattice/lone_marks.h"
#include "vision/lattice/parallel.h"

namespace sichuan::vision {
namespace {

constexpr double kMostContourPixels = 1.2e6;
constexpr int kSmallestSide = 10;
constexpr double kWidestBoxAspect = 1.8;
constexpr double kWidestSeam = 5;  // Between the even patches of tiles that touch.
constexpr double kLeastFill = 0.6;
constexpr double kSameLattice = 0.12;  // In cells.
constexpr int kThresholdStep = 30;
constexpr int kThresholds = 255 / kThresholdStep;
constexpr std::size_t kMostProposals = 3;
constexpr std::size_t kFewestUnusualBoxes = 8;
constexpr std::size_t kMostBoxes = 5000;

struct Attempt {
    int threshold = 0;
    BoxLattice found;

    /// Many boxes win; among few, large ones beat letters.
    [[nodiscard]] double merit() const {
        return static_cast<double>(found.boxes.size()) * found.boxes.front().width;
    }
};

std::vector<std::vector<cv::Point>> contours_at(const cv::Mat& grey, int threshold) {
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(grey > threshold, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    return contours;
}

struct Boxes {
    std::vector<cv::Rect> tiles;
    std::vector<cv::Rect> cards;  ///< Wider, as for a word. So are the bars in many a picture on a tile.
};

Boxes boxes_at(const cv::Mat& grey, int threshold) {
    Boxes found;
    for (const std::vector<cv::Point>& contour : contours_at(grey, threshold)) {
        const cv::Rect box = cv::boundingRect(contour);
        const auto [shorter, longer] = std::minmax(box.width, box.height);
        const bool tile_shaped = longer < kWidestBoxAspect * shorter;
        const bool card_shaped = box.width > box.height && longer < kWidestCard * shorter;
        std::vector<cv::Rect>& boxes = tile_shaped ? found.tiles : found.cards;
        if (shorter >= kSmallestSide && (tile_shaped || card_shaped) &&
            cv::contourArea(contour) > kLeastFill * box.area() && boxes.size() < kMostBoxes) {
            boxes.push_back(box);
        }
    }
    return found;
}

/// The boxes of the size that covers the most ground, counting only sizes that repeat.
std::vector<cv::Rect> boxes_of_common_size(std::vector<cv::Rect> boxes) {
    const auto alike = [](const cv::Rect& one, const cv::Rect& other) {
        return std::abs(one.width - other.width) <= 1 + one.width / 16 &&
               std::abs(one.height - other.height) <= 1 + one.height / 16;
    };
    cv::Rect common;
    std::ptrdiff_t best = 0;
    for (const cv::Rect& box : boxes) {
        const std::ptrdiff_t score =
            (std::ranges::count_if(boxes, [&](const cv::Rect& other) { return alike(box, other); }) - 1) *
            box.width;
        if (score > best) {
            best = score;
            common = box;
        }
    }
    std::erase_if(boxes, [&](const cv::Rect& box) { return !alike(common, box); });
    return boxes;
}

void add_attempt(std::vector<Attempt>& attempts, std::vector<cv::Rect> found, int threshold, double shrink) {
    std::vector<cv::Rect2d> boxes;
    for (const cv::Rect& box : boxes_of_common_size(std::move(found))) {
        boxes.emplace_back(box.x * shrink - 0.5, box.y * shrink - 0.5, box.width * shrink,
                           box.height * shrink);
    }
    if (std::optional<BoxLattice> lattice = fit_lattice_to_boxes(boxes)) {
        attempts.push_back({threshold, std::move(*lattice)});
    }
}

/// White where the colour is even. Tiles of plain colours that touch each other part at no one threshold.
cv::Mat even_patches(const cv::Mat& gradient) {
    constexpr double kFaintestEdge = 16;
    cv::Mat even;
    cv::inRange(gradient, cv::Scalar::all(0), cv::Scalar::all(kFaintestEdge), even);
    return even;
}

void show_stages(const cv::Mat& small, const cv::Mat& blurred, const Attempt& best, double shrink,
                 const StageViewer& show) {
    cv::Mat boxes = small.clone();
    cv::Rect crop;
    for (const cv::Rect2d& box : best.found.boxes) {
        const cv::Rect shrunk(box.tl() / shrink, box.br() / shrink);
        cv::rectangle(boxes, shrunk, {255, 0, 255}, 2);
        crop |= shrunk;
    }
    const int margin = cvRound(best.found.boxes.front().width / shrink);
    crop = (crop - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin)) & cv::Rect({}, small.size());
    const cv::Mat inverted = ~small(crop);
    cv::Mat grey;
    cv::cvtColor(inverted, grey, cv::COLOR_BGR2GRAY);
    cv::Mat outlined = small.clone();
    cv::drawContours(outlined, contours_at(blurred, best.threshold), -1, {0, 255, 0});
    show("crop", small(crop));
    show("invert", inverted);
    show("grey", grey);
    show("blur", blurred(crop));
    show("threshold", blurred(crop) > best.threshold);
    show("contours", outlined(crop));
    show("boxes", boxes(crop));
}

}  // namespace

std::vector<LatticeProposal> lattices_from_contours(const cv::Mat& picture, const StageViewer& show,
                                                    const std::stop_token& stop) {
    const double shrink =
        std::min({std::ceil(std::sqrt(static_cast<double>(picture.total()) / kMostContourPixels)),
                  1.0 * picture.rows, 1.0 * picture.cols});
    cv::Mat small;
    cv::resize(picture, small, {}, 1 / shrink, 1 / shrink, cv::INTER_AREA);
    cv::Mat blurred;
    cv::cvtColor(small, blurred, cv::COLOR_BGR2GRAY);
    cv::GaussianBlur(~blurred, blurred, {3, 3}, 0.6);

    std::array<std::vector<Attempt>, kThresholds> tiles_at;
    std::array<std::vector<Attempt>, kThresholds> cards_at;
    in_parallel(kThresholds, 1, [&](int at) {
        const int threshold = kThresholdStep / 2 + at * kThresholdStep;
        Boxes boxes = stop.stop_requested() ? Boxes() : boxes_at(blurred, threshold);
        add_attempt(tiles_at[at], std::move(boxes.tiles), threshold, shrink);
        add_attempt(cards_at[at], std::move(boxes.cards), threshold, shrink);
    });
    throw_if_stopped(stop);
    std::vector<Attempt> attempts;
    std::vector<Attempt> of_cards;
    for (int at = 0; at < kThresholds; ++at) {
        std::ranges::move(tiles_at[at], std::back_inserter(attempts));
        std::ranges::move(cards_at[at], std::back_inserter(of_cards));
    }
    std::ranges::stable_sort(attempts, std::greater{}, &Attempt::merit);
    if (show && !attempts.empty()) {
        show_stages(small, blurred, attempts.front(), shrink, show);
    }

    cv::Mat gradient;
    cv::morphologyEx(small, gradient, cv::MORPH_GRADIENT, cv::Mat::ones(3, 3, CV_8U));
    std::vector<Attempt> of_patches;
    add_attempt(of_patches, boxes_at(even_patches(gradient), 0).tiles, 0, shrink);
    std::erase_if(of_patches, [&](const Attempt& attempt) {
        const double seam = attempt.found.proposal.lattice.pitch.x - attempt.found.boxes.front().width;
        return seam < 0 || seam > kWidestSeam * shrink;
    });

    std::vector<Attempt> of_marks;
    add_attempt(of_marks, boxes_round_lone_marks(gradient), 0, shrink);

    std::vector<LatticeProposal> proposals;
    for (const Attempt& attempt : attempts) {
        const auto repeats = [&](const LatticeProposal& earlier) {
            return covers(earlier, attempt.found.proposal, kSameLattice);
        };
        if (proposals.size() < kMostProposals && std::ranges::none_of(proposals, repeats)) {
            proposals.push_back(attempt.found.proposal);
        }
    }
    for (const std::vector<Attempt>* unusual : {&of_cards, &of_patches, &of_marks}) {
        if (const auto best = std::ranges::max_element(*unusual, {}, &Attempt::merit);
            best != unusual->end() && best->found.boxes.size() >= kFewestUnusualBoxes) {
            proposals.push_back(best->found.proposal);
        }
    }
    return proposals;
}

}  // namespace sichuan::vision
