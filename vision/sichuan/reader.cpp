#include "vision/sichuan/reader.h"

#include <fmt/format.h>

#include "base/errors.h"
#include "vision/lattice/parallel.h"
#include "vision/sichuan/model/models.h"
#include "vision/sichuan/search/board_search.h"
#include "vision/sichuan/search/two_boards.h"

namespace sichuan::vision {
namespace {

/// Widens the board to the grid that the user gave, which the rules at the border need.
void fill_grid(Reading& reading, Rect region, GridSize grid) {
    const Cell corner = Lattice::dividing(region, grid).nearest_cell(reading.lattice.origin);
    if (!grid.contains(corner) ||
        !grid.contains(corner + Cell{reading.board.rows() - 1, reading.board.cols() - 1})) {
        return;
    }
    Board whole(grid);
    for (int index = 0; index < reading.board.size().area(); ++index) {
        const Cell cell = reading.board.size().cell(index);
        whole[cell + corner] = reading.board[cell];
    }
    reading.board = whole;
    reading.lattice = reading.lattice.starting_at(Cell{} - corner);
    const auto move = [&](Cell& cell) { cell = cell + corner; };
    std::ranges::for_each(reading.highlighted, move);
    if (reading.doubt) {
        std::ranges::for_each(reading.doubt->cells, move);
    }
}

/// The reading of the largest board, with the notes and pictures that the user is owed.
Reading report(const Boards& boards, const ReadOptions& options, const StageClock& clock) {
    Reading reading = boards.largest.reading;
    if (!boards.largest.has_board()) {
        reading.doubt = Doubt{"found no board in the picture",
                              {},
                              "if there is one, give its rectangle with --region X,Y,W,H and its size "
                              "with --grid COLSxROWS"};
    } else if (options.hints.region && options.hints.grid) {
        fill_grid(reading, *options.hints.region, *options.hints.grid);
    }
    if (boards.other) {
        const cv::Rect box = board_box(*boards.other);
        const char* what = boards.other_is_decoy ? "another grid is in view, but does not pair up"
                                                 : "two boards are in view, and this is the larger";
        reading.notes.push_back(fmt::format("{}; for the other, add --region {},{},{},{}", what, box.x, box.y,
                                            box.width, box.height));
    }
    for (const auto& [stage, stage_picture] : boards.largest.stages) {
        options.show_stage(stage, stage_picture);
    }
    reading.times = clock.times();
    return reading;
}

}  // namespace

Reading read_board(const cv::Mat& picture, const ReadOptions& options) {
    if (picture.empty() || picture.type() != CV_8UC3) {
        throw InputError("the picture must have pixels, in 8-bit BGR");
    }
    try {
        StageClock clock(options.stop);
        const Ranking ranking = search_for_board(picture, options, clock);
        const Boards boards = separate_boards(picture, ranking, options, clock);
        return report(boards, options, clock);
    } catch (const Stopped& stopped) {
        Reading reading;
        reading.doubt = Doubt{stopped.what(), {}, "read the picture again"};
        return reading;
    }
}

void prepare_reader() {
    in_parallel(2, 1, [](int /*task*/) { Models::built_in(); });
}

}  // namespace sichuan::vision
