#include <fmt/format.h>
#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "solver/mines/advice.h"
#include "solver/mines/game.h"
#include "tests/vision/mines/drawn_field.h"
#include "tools/bench/puzzle_judge.h"
#include "vision/mines/field_ends.h"
#include "vision/mines/field_looks.h"
#include "vision/mines/widening.h"

namespace sichuan::vision {
namespace {

/// Open cells that are one plain panel with no lines, and closed ones that are blue squares on it.
Drawn on_panel(const Rows& rows, std::uint32_t panel, std::uint32_t around) {
    Drawn drawn(rows, 32, 16);
    drawn.picture = art::rgb(around);
    for_each_cell(rows, [&](Cell cell, char symbol) {
        drawn.picture(drawn.box(cell)).setTo(art::rgb(panel));
        if (symbol == '?') {
            drawn.fill(cell, 0x4070d0);
        } else if (symbol != '0') {
            drawn.write(cell, symbol, 16);
        }
    });
    return drawn;
}

const Rows& rows_with_open_top() {
    static const Rows rows = {"000000000", "000000000", "000000000", "111011100", "??212?211",
                              "?????????", "??2??3???", "?????????", "?????????"};
    return rows;
}

TEST(FieldExtent, TakesANarrowMarginInTheColourOfOpenCellsForNoCutRow) {
    Drawn drawn(sample_rows(), 40, 22);
    const cv::Rect field = drawn.box({0, 0}) | drawn.box({7, 7});
    cv::Mat faint = drawn.picture(field).clone();
    for (int index = 0; index < 64; ++index) {
        art::frame_box(faint, drawn.box({index / 8, index % 8}) - field.tl(), art::rgb(0xdcdcdc), 1);
    }
    cv::copyMakeBorder(faint, drawn.picture, 16, 16, 16, 16, cv::BORDER_CONSTANT, cv::Scalar::all(255));
    EXPECT_EQ(drawn.read(), sample_rows());
}

TEST(FieldExtent, DoubtsAnEndWithMoreOfItsNumbersFurtherOn) {
    const Rows rows = {"?100000011", "110000001?", "0000000011", "1100000000", "?100000111", "??100001??"};
    const Drawn drawn = on_panel(rows, 0xffffff, 0x203040);
    const Lattice lattice = Lattice::dividing(to_rect(drawn.box({0, 0})), {1, 1});
    const auto check = [&](int cols) {
        Rows part = rows;
        std::ranges::for_each(part, [&](std::string& row) { row.resize(cols); });
        const mines::Field field = mines::parse_field(fmt::format("{}", fmt::join(part, "\n"))).field;
        const RuledGrid grid = RuledGrid::even(lattice, field.size());
        CellViewer viewer;
        check_field_ends(viewer, drawn.picture, grid, survey(viewer, drawn.picture, grid).cells, field);
    };
    EXPECT_NO_THROW(check(10));
    EXPECT_THAT([&] { check(5); },
                ::testing::ThrowsMessage<ReadingError>(::testing::HasSubstr("more numbers lie beyond")));
}

TEST(FieldExtent, LeavesOutARowOfButtonsThatLinesUpWithTheField) {
    Drawn drawn(sample_rows());
    for (int col = 0; col < 8; ++col) {
        drawn.fill({-1, col}, 0xf0e0c0);
        art::frame_box(drawn.picture, drawn.box({-1, col}), {}, 1);
        drawn.write({-1, col}, std::string_view("NKAMXHRV").at(col));
    }
    EXPECT_EQ(drawn.read(), sample_rows());
}

TEST(FieldExtent, LeavesOutABarInTheColourOfItsZeros) {
    const Rows rows = {"0000000000", "0011100000", "001F211000", "00112?1000",
                       "00001?2110", "11001???10", "?1012???21", "?101??????"};
    Drawn drawn(rows, 32, 16);
    for (int col = 1; col < 10; ++col) {  // Faint upright lines make the bar's parts like zeros.
        drawn.picture({drawn.box({0, col}).tl() - cv::Point(1, 0), cv::Size(2, 8 * 32)})
            .setTo(art::rgb(0xd0d0d0));
    }
    const cv::Rect bar = drawn.box({-1, 0}) | drawn.box({-1, 9});
    drawn.picture(bar).setTo(art::rgb(0xffffff));
    art::frame_box(drawn.picture, bar, {}, 1);
    drawn.write({-1, 1}, 'K', 16);
    drawn.write({-1, 5}, 'R', 16);
    drawn.write({-1, 8}, 'X', 16);
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldExtent, FindsTheEndOfClosedCellsMergedIntoOneShapeBelowAClock) {
    mines::Game game({{14, 14}, 30}, mines::FirstClick::zero, 2);
    game.open({6, 6});
    for (const Cell cell : advise(game.field()).safe) {
        game.open(cell);
    }
    const Rows rows = field_rows(game.field());
    Drawn drawn(rows, 40, 20);
    drawn.picture = art::rgb(0xffffff);
    for_each_cell(rows, [&](Cell cell, char symbol) {
        drawn.picture(drawn.box(cell)).setTo(art::rgb(symbol == '?' ? 0x505050 : 0xffffff));
        if (symbol != '?' && symbol != '0') {
            drawn.write(cell, symbol, 20);
        }
    });
    EXPECT_EQ(drawn.read(), rows);

    for (const int col : {4, 5}) {
        drawn.picture(drawn.box({-1, col})).setTo(0);
        drawn.write({-1, col}, '3', 20, 0xff0000);
    }
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldExtent, ReachesAsFarAsThePanelOfItsOpenCells) {
    EXPECT_EQ(on_panel(rows_with_open_top(), 0xffffff, 0x202020).read(), rows_with_open_top());
}

TEST(FieldExtent, ReachesAcrossZerosToMoreNumbers) {
    const Rows rows = {"01????1000", "01111?1000", "2210111000", "??10000000", "2210000000",
                       "0000000000", "0000000000", "1212110111", "?????212??", "??????????"};
    const Drawn drawn = on_panel(rows, 0xc0c0c0, 0xffffff);
    const GridSize size{5, 7};
    const RuledGrid part =
        RuledGrid::even(Lattice::dividing(to_rect(drawn.box({0, 0}) | drawn.box({4, 6})), size), size);
    CellViewer viewer;
    EXPECT_EQ(widened(viewer, drawn.picture, part, survey(viewer, drawn.picture, part).cells)
                  .value_or(part)
                  .size()
                  .rows,
              6);
}

TEST(FieldExtent, TakesInClosedCellsWithFineBevels) {
    const Rows rows = {"???100000", "???100000", "???100000", "???110000", "????22210",
                       "??222??21", "???223???", "?????????", "?????????"};
    Drawn drawn = on_panel(rows, 0xeeeeee, 0x303030);
    for_each_cell(rows, [&](Cell cell, char symbol) {
        if (const cv::Rect box = drawn.box(cell); symbol == '?') {
            drawn.picture(box).setTo(art::rgb(0xeeeeee));
            drawn.picture(box + cv::Point(1, 1) - cv::Size(1, 1)).setTo(art::rgb(0xbcbcbc));
            drawn.fill(cell, 0xd6d6d6);
        }
    });
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldExtent, EndsAtTheFaintestEdgeButNotAtNone) {
    EXPECT_EQ(on_panel(rows_with_open_top(), 0xfafafa, 0xf5f5f5).read(), rows_with_open_top());
    EXPECT_THAT(on_panel(rows_with_open_top(), 0xfafafa, 0xfafafa).refusal(),
                testing::HasSubstr("where it ends"));
}

TEST(FieldExtent, EndsAtAHeaderInTheColourOfItsClosedCells) {
    Drawn drawn(sample_rows(), 32, 16);
    for_each_cell(sample_rows(), [&](Cell cell, char symbol) {
        if (symbol == '?') {
            drawn.picture(drawn.box(cell)).setTo(art::rgb(0x80b0f0));
            art::frame_box(drawn.picture, drawn.box(cell), art::rgb(0x7cacec), 1);
        }
    });
    drawn.picture(drawn.box({-2, 0}) | drawn.box({-1, 7})).setTo(art::rgb(0x80b0f0));
    EXPECT_EQ(drawn.read(), sample_rows());
}

TEST(FieldExtent, HoldsAnUntouchedFieldWhoseBevelsAreBolderThanItsLines) {
    const Rows rows(9, std::string(9, '?'));
    Drawn drawn(rows, 66);
    drawn.picture = art::rgb(0x707070);
    const std::vector<std::vector<cv::Point>> bevel = {
        {{0, 0}, {65, 0}, {50, 15}, {15, 15}, {15, 50}, {0, 65}}};
    for_each_cell(rows, [&](Cell cell, char /*symbol*/) {
        const cv::Rect box = drawn.box(cell);
        drawn.picture(box).setTo(art::rgb(0xa8a8a8));
        cv::fillPoly(drawn.picture, bevel, art::rgb(0xe8e8e8), cv::LINE_8, 0, box.tl());
        drawn.picture({box.tl(), cv::Size(1, box.height)}).setTo(60 * (cell.col % 3));
        drawn.picture({box.tl(), cv::Size(box.width, 1)}).setTo(60 * (cell.row % 3));
    });
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldExtent, IsCentredOnNumbersThatNoLinesPart) {
    EXPECT_EQ(bench::judge_field(scenes::make_field_scene(30)).why, "");
}

TEST(FieldExtent, DoesNotEndAmongClosedCellsThatHardlyShow) {
    EXPECT_NE(bench::judge_field(scenes::make_field_scene(900453)).outcome, bench::Outcome::wrong);
}

TEST(FieldExtent, IsNotReadAgainWithStretchedCellsOnceInDoubt) {
    EXPECT_NE(bench::judge_field(scenes::make_field_scene(1203183)).outcome, bench::Outcome::wrong);
}

TEST(FieldExtent, IsGivenInARefusalAtThePitchOfItsNumbers) {
    EXPECT_THAT(bench::judge_field(scenes::make_field_scene(1201377)).why, testing::HasSubstr("21x14 field"));
}

}  // namespace
}  // namespace sichuan::vision
