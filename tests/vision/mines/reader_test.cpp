#include "vision/mines/reader.h"

#include <gmock/gmock.h>

#include <map>
#include <opencv2/imgproc.hpp>

#include "base/boxes.h"
#include "base/errors.h"
#include "solver/mines/advice.h"
#include "solver/mines/field_text.h"
#include "solver/mines/game.h"
#include "tests/vision/mines/drawn_field.h"
#include "tools/bench/puzzle_judge.h"
#include "tools/scenes/scene.h"
#include "vision/image/image_file.h"
#include "vision/mines/field_doubt.h"
#include "vision/mines/interpret.h"
#include "vision/mines/overlay.h"
#include "vision/mines/tracker.h"

namespace sichuan::vision {
namespace {

using testing::HasSubstr;

TEST(FieldReader, ReadsMostRandomSkinsAndMisreadsNone) {
    std::map<bench::Outcome, int> counts;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const bench::Verdict verdict = bench::judge_field(scenes::make_field_scene(seed));
        ++counts[verdict.outcome];
        EXPECT_NE(verdict.outcome, bench::Outcome::wrong) << "seed " << seed << ": " << verdict.why;
    }
    EXPECT_GE(counts[bench::Outcome::right], 33);
}

TEST(FieldReader, SurvivesLinesThatRunIntoEachOther) {
    EXPECT_NE(bench::judge_field(scenes::make_field_scene(100'167)).outcome, bench::Outcome::wrong);
}

TEST(FieldReader, ReadsSmallPrintAndOblongCells) {
    EXPECT_EQ(Drawn(sample_rows(), 60, 11).read(), sample_rows());
    Drawn wide(sample_rows());
    cv::resize(wide.picture, wide.picture, {}, 1.35, 1);
    EXPECT_EQ(wide.read(), sample_rows());
}

TEST(FieldReader, ReadsAFieldWithNoNumberOrOnlyOnes) {
    Rows rows(8, "????????");
    EXPECT_EQ(Drawn(rows).read(), rows);
    rows[0] = rows[1] = rows[2] = "??????10";
    rows[3] = "??????11";
    EXPECT_EQ(Drawn(rows).read(), rows);
}

TEST(FieldReader, TellsFlagsOfColourFromPaintedHints) {
    Rows rows = sample_rows();
    rows[1][4] = rows[2][3] = '?';
    Drawn drawn(rows);
    drawn.picture(grown(drawn.box({5, 7}), -6)).setTo(art::rgb(0x00c000));
    EXPECT_EQ(drawn.read(), rows);
    for (const Cell cell : {Cell{2, 3}, Cell{6, 0}}) {
        drawn.picture(grown(drawn.box(cell), -1)).setTo(art::rgb(0xff2020));
        rows[cell.row][cell.col] = 'F';
    }
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldReader, TakesALoneCellOfAWhollyOtherColourOnAMineForAFlag) {
    Rows rows = sample_rows();
    rows[1][4] = rows[2][3] = '?';
    Drawn drawn(rows);
    drawn.fill({2, 3}, 0xa0c8ff);
    EXPECT_EQ(drawn.read(), rows);
    drawn.fill({2, 3}, 0x008000);
    rows[2][3] = 'F';
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldReader, TakesAFlagOnEveryClosedCellForTheirPicture) {
    Rows rows = sample_rows();
    rows[1][4] = rows[2][3] = '?';
    Drawn drawn(rows, 32, 16);
    for_each_cell(rows, [&](Cell cell, char symbol) {
        if (const cv::Point corner = drawn.box(cell).tl(); symbol == '?') {
            cv::line(drawn.picture, corner + cv::Point(11, 7), corner + cv::Point(11, 25), {}, 2);
            cv::fillConvexPoly(drawn.picture,
                               std::vector{corner + cv::Point(12, 7), corner + cv::Point(24, 12),
                                           corner + cv::Point(12, 17)},
                               art::rgb(0xe02020));
        }
    });
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldReader, TakesBlanksForClosedWhereZerosArePrinted) {
    const Rows rows = {"00000000", "00000000", "11100000", "??211100",
                       "?????100", "???12210", "??101?10", "??101110"};
    Drawn drawn(rows, 50, 22);
    for_each_cell(rows, [&](Cell cell, char symbol) {
        drawn.fill(cell, 0xffffff);
        art::frame_box(drawn.picture, drawn.box(cell), {}, 2);
        if (symbol != '?') {
            drawn.write(cell, symbol, 22);
        }
    });
    drawn.picture =
        drawn.picture(cv::Rect(drawn.box({0, 0}).tl() + cv::Point(3, 0), drawn.box({7, 7}).br())).clone();
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldReader, TakesMarksThatMayBeQueriesOrPicturesForFlagsIfTheyStandOnMines) {
    Rows rows = sample_rows();
    rows[6][0] = 'F';
    rows[1][4] = '?';
    const Drawn drawn(rows);
    CellViewer viewer;
    const cv::Rect box = drawn.box({0, 0}) | drawn.box({7, 7});
    FieldLooks seen =
        survey(viewer, drawn.picture, RuledGrid::even(Lattice::dividing(to_rect(box), {8, 8}), {8, 8}));
    for (const Cell cell : {Cell{2, 3}, Cell{6, 0}}) {
        FieldCellLook& look = seen.cells[seen.size.index(cell)];
        look.symbol = kPictureSymbol;
        look.chances = {};
        look.chances[kPictureSymbol] = 0.6F;
        look.chances[kQuerySymbol] = 0.4F;
    }
    EXPECT_EQ(field_rows(interpret_cells(seen)), rows);
}

TEST(FieldReader, ReadsClosedCellsThatAreNearerTheOpenOnesThanItsFlagsOfColour) {
    Rows rows = sample_rows();
    rows[1][4] = '?';
    rows[6][0] = 'F';
    Drawn drawn(rows);
    for_each_cell(rows, [&](Cell cell, char symbol) {
        drawn.fill(cell, symbol == 'F' ? 0xff0000 : symbol == '?' ? 0xffffff : 0xdcdcdc);
        if (symbol > '0' && symbol < '9') {
            drawn.write(cell, symbol);
        }
    });
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldReader, TakesAnyPictureBesideNumbersForAFlagHoweverSmall) {
    Rows rows = sample_rows();
    rows[1][4] = rows[2][3] = '?';
    rows[3][5] = rows[4][5] = rows[7][0] = 'X';
    const Drawn large(rows);
    const Drawn small(rows, 72, 12);
    rows[3][5] = rows[4][5] = rows[7][0] = 'F';
    EXPECT_EQ(large.read(), rows);
    EXPECT_EQ(small.read(), rows);
}

TEST(FieldReader, DoubtsPicturesFarFromNumbersAsALostGameShowsThem) {
    Rows rows = sample_rows();
    rows[1][4] = rows[2][3] = rows[6][0] = rows[0][7] = rows[4][7] = rows[7][6] = 'X';
    EXPECT_THAT(Drawn(rows).refusal(), HasSubstr("an unknown mark"));
}

TEST(FieldReader, AHoveredCellThatLooksOpenStaysClosed) {
    for (const Cell cell : {Cell{3, 5}, Cell{4, 5}, Cell{1, 7}}) {
        Drawn drawn(sample_rows());
        drawn.fill(cell, 0xffffff);
        EXPECT_EQ(drawn.read(), sample_rows()) << mines::cell_name(cell);
    }
}

TEST(FieldReader, ReadsAGameThatLeavesClosedCellsBesideZeros) {
    const Rows rows = {"000001??", "000001??", "000001??", "00000???",
                       "0000????", "111?????", "????????", "????????"};
    EXPECT_EQ(Drawn(rows).read(), rows);
    const Rows one_zero_cut_short = {"????????", "????????", "11101121", "00000000",
                                     "00000000", "00000000", "00000000", "00000000"};
    EXPECT_EQ(Drawn(one_zero_cut_short).read(), one_zero_cut_short);
}

TEST(FieldReader, TakesZerosThatLackALineForNoClosedCells) {
    EXPECT_EQ(bench::judge_field(scenes::make_field_scene(300'137)).why, "");
}

TEST(FieldReader, TakesCellsThatAreHeldDownForNoFlood) {
    Drawn drawn(sample_rows());
    for (const Cell cell : {Cell{3, 5}, Cell{4, 5}, Cell{5, 5}}) {
        drawn.fill(cell, 0xffffff);
    }
    EXPECT_THAT(drawn.refusal(), HasSubstr("not sure"));
}

TEST(FieldReader, CountsTheRowsRightWhereLinesMaySlipByACell) {
    for (const std::uint64_t seed : {300'140, 300'345, 301'764}) {
        EXPECT_EQ(bench::judge_field(scenes::make_field_scene(seed)).why, "") << seed;
    }
}

TEST(FieldReader, TakesTheLinesWithinCoarseCellsForNoNumbers) {
    EXPECT_NE(bench::judge_field(scenes::make_field_scene(301'626)).outcome, bench::Outcome::wrong);
}

TEST(FieldReader, NeverTakesAShortFloodForClosedWhereNoMineIsSure) {
    Rows rows(8, "????????");
    rows[1] = "????1211";
    rows[2] = "???10000";
    rows[3] = "????2210";
    rows[4] = "??????10";
    const Drawn drawn(rows);
    EXPECT_THAT(drawn.refusal(), testing::AnyOf(HasSubstr("not sure"), HasSubstr("???10000")));
}

TEST(FieldReader, DoubtsAClosedLookingPatchThatNoNumberAlongItNeeds) {
    const Rows rows = {"?11?1000", "11111000", "00000000", "00000000",
                       "00001110", "00001?10", "00001110", "00000000"};
    Drawn drawn(rows);
    for_each_cell(rows, [&](Cell cell, char symbol) {
        if (symbol == '0') {
            drawn.fill(cell, 0x80b0f0);
        }
    });
    EXPECT_THAT(drawn.refusal(), HasSubstr("cannot tell closed from open"));
}

TEST(FieldReader, TakesClosedCellsThatAHelperPaintsForNoZeros) {
    Rows rows(10, "??????????");
    rows[2] = rows[3] = "???000????";
    rows[4] = "???111????";
    rows[7] = "???????2??";
    Drawn drawn(rows);
    for_each_cell(rows, [&](Cell cell, char symbol) {
        const bool is_near = cell.row >= 1 && cell.row <= 4 && cell.col >= 2 && cell.col <= 6;
        if (symbol == '?' && is_near) {
            drawn.fill(cell, 0xc8f0c8);
        }
    });
    EXPECT_THAT(drawn.refusal(), testing::AnyOf(HasSubstr("not sure"), HasSubstr("???000????")));
}

TEST(FieldReader, ReadsFloodsThatCrossNoCorner) {
    const Rows rows = {"0001?F100", "0001F2100", "000222000", "0001F1011", "11111101?",
                       "?F100002?", "??10112??", "11001F???", "00001????"};
    Drawn drawn(rows, 32, 16);
    for (int index = 0; index < 81; ++index) {  // Numbers lie on a third colour.
        const Cell cell{index / 9, index % 9};
        const char symbol = rows[cell.row][cell.col];
        drawn.fill(cell, symbol == '0' ? 0xf0f0f0 : symbol > '8' ? 0xcccccc : 0xadd8e6);
        if (symbol != '0' && symbol != '?') {
            drawn.write(cell, symbol, 16);
        }
    }
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldReader, TakesAButtonWithAFlagForNoFlagOfTheGames) {
    Drawn drawn(sample_rows());
    drawn.fill({7, 7}, 0xff7000);
    drawn.write({7, 7}, 'F', 16, 0xffffff);
    EXPECT_EQ(drawn.read(), sample_rows());
}

TEST(FieldReader, ReadsTheRipplesOfHardCompressionAsNoDigits) {
    Drawn drawn(sample_rows(), 17, 10);
    drawn.picture = decode_picture(encode_jpeg(drawn.picture, 45));
    EXPECT_EQ(drawn.read(), sample_rows());
}

TEST(FieldReader, TakesFlagsThatLookLikeOnesForFlags) {
    const Rows rows = {"12210111", "1FF101F1", "12210111", "00000000",
                       "11101110", "1F101F10", "22212221", "????????"};
    Drawn drawn(rows);
    for_each_cell(rows, [&](Cell cell, char symbol) {
        if (symbol == 'F') {
            drawn.fill(cell, 0x80b0f0);
            drawn.write(cell, '1', 13, 0xc00000);
        }
    });
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldReader, ReadsDimmedDigits) {
    Drawn drawn(sample_rows());
    for (const Cell cell : {Cell{1, 2}, Cell{1, 3}, Cell{3, 3}}) {
        cv::Mat inside = drawn.picture(grown(drawn.box(cell), -1));
        inside.convertTo(inside, -1, 0.1, 0.9 * 255);
    }
    EXPECT_EQ(drawn.read(), sample_rows());
}

TEST(FieldReader, DoubtsAnUnclearDigitInAnotherInkThanItsLike) {
    Rows rows = sample_rows();
    rows[6][6] = '2';
    const auto read_with = [&](std::uint32_t ink) {
        Drawn drawn(rows);
        drawn.fill({6, 6}, 0xffffff);
        drawn.write({6, 6}, '2', 13, ink);
        const RuledGrid grid = read_field(Drawn(rows).picture, {}).grid;
        CellViewer viewer;
        FieldLooks seen{grid.size(), {}, {}};
        for_each_cell(rows, [&](Cell cell, char /*symbol*/) {
            seen.cells.push_back(viewer.look(drawn.picture, grid, cell));
        });
        SymbolChances& chances = seen.cells[seen.size.index({6, 6})].chances = {};
        chances[2] = 0.9F;
        chances[5] = 0.1F;
        return field_rows(interpret_cells(seen));
    };
    EXPECT_EQ(read_with(0x909090), rows);
    EXPECT_THROW(read_with(0xff8000), FieldDoubt);
}

TEST(FieldReader, ReadsABoldlyChequeredField) {
    // The only closed cells that are sure to be mines are light, or bear a flag.
    const Rows rows = {"1110001??", "1?10001??", "1111111??", "0001F11??",
                       "1111111??", "1?10001??", "1110001??", "0000001??"};
    Drawn drawn(rows);
    for_each_cell(rows, [&](Cell cell, char symbol) {
        const bool is_dark = (cell.row + cell.col) % 2 == 1;
        drawn.fill(cell, symbol > '8' ? is_dark ? 0x1f4a6c : 0x9ccaf4 : is_dark ? 0x3c4850 : 0xb8c8d8);
        if (symbol != '0' && symbol != '?') {
            drawn.write(cell, symbol, 13, is_dark ? 0xffffff : 0);
        }
    });
    EXPECT_EQ(drawn.read(), rows);
}

TEST(FieldReader, ReadsPipsForDigits) {
    Drawn drawn(sample_rows(), 40);
    for_each_cell(sample_rows(), [&](Cell cell, char symbol) {
        if (symbol >= '1' && symbol <= '3') {
            drawn.fill(cell, 0xffffff);
            for (int pip = 0, count = symbol - '0'; pip < count; ++pip) {
                const cv::Point aside = cv::Point(9, 9) * (count == 1 ? 0 : 2 * pip / (count - 1) - 1);
                cv::circle(drawn.picture, cv::Point(art::middle(drawn.box(cell))) + aside, 4, {}, cv::FILLED,
                           cv::LINE_AA);
            }
        }
    });
    EXPECT_EQ(drawn.read(), sample_rows());
}

TEST(FieldReader, RoundMinesAreNoPips) {
    Drawn lost(Rows(8, "????????"), 40);
    for (const Cell cell : {Cell{1, 1}, Cell{2, 5}, Cell{4, 3}, Cell{6, 1}, Cell{6, 6}}) {
        lost.fill(cell, 0xffffff);
        cv::circle(lost.picture, art::middle(lost.box(cell)), 9, {}, cv::FILLED, cv::LINE_AA);
    }
    EXPECT_THAT(lost.refusal(), HasSubstr("not sure of the 8x8 field"));
}

TEST(FieldReader, ReadsZerosThatBearAPicture) {
    Drawn drawn(sample_rows());
    for_each_cell(sample_rows(), [&](Cell cell, char symbol) {
        if (symbol == '0') {
            drawn.write(cell, '#');
        }
    });
    EXPECT_EQ(drawn.read(), sample_rows());
}

TEST(FieldTracker, FollowsOneGameAndNoOther) {
    const Rows untouched(8, "????????");
    const cv::Mat first = Drawn(untouched).picture;
    const FieldReading reading = read_field(first);
    FieldTracker tracker(first, reading);
    EXPECT_FALSE(tracker.update(first, reading.grid));

    Drawn later(sample_rows());
    later.write({4, 6}, '?');
    EXPECT_TRUE(tracker.update(later.picture, reading.grid));
    EXPECT_EQ(field_rows(tracker.field()), sample_rows());
    EXPECT_TRUE(tracker.is_marked({4, 6}));
    EXPECT_FALSE(tracker.is_marked({4, 7}));

    EXPECT_THROW(tracker.update(first, reading.grid), FieldDoubt);
    EXPECT_EQ(field_rows(tracker.field()), sample_rows());
}

TEST(FieldTracker, KeepsCellsClosedThatChangeALittleAsTheirNeighboursOpen) {
    const cv::Mat first = Drawn(Rows(8, "????????")).picture;
    const FieldReading reading = read_field(first);
    FieldTracker tracker(first, reading);
    Drawn later(sample_rows());
    later.fill({6, 0}, 0x86b6f6);
    later.fill({7, 0}, 0x86b6f6);
    EXPECT_TRUE(tracker.update(later.picture, reading.grid));
    EXPECT_EQ(field_rows(tracker.field()), sample_rows());
}

TEST(FieldReader, ARefusalNamesItsCause) {
    Rows rows = sample_rows();
    rows[4][4] = '5';
    EXPECT_THAT(Drawn(rows).refusal(), HasSubstr("do not fit together"));

    Drawn pointed(sample_rows());
    art::draw_cursor(pointed.picture, pointed.box({4, 4}).tl() + cv::Point(7, 3));
    EXPECT_THAT(pointed.refusal(), HasSubstr("not sure"));

    Drawn lost(sample_rows());
    for (const Cell cell : {Cell{0, 6}, Cell{5, 7}}) {
        const cv::Point middle = art::middle(lost.box(cell));
        cv::circle(lost.picture, middle, 6, {}, cv::FILLED, cv::LINE_AA);
        cv::drawMarker(lost.picture, middle, {}, cv::MARKER_CROSS, 18, 2);
        cv::drawMarker(lost.picture, middle, {}, cv::MARKER_TILTED_CROSS, 12, 2);
    }
    EXPECT_THAT(lost.refusal(), HasSubstr("mines are shown"));

    Drawn cut(sample_rows());
    cut.picture = cut.picture.colRange(0, cut.box({0, 7}).x + 12);
    EXPECT_THAT(cut.refusal(), HasSubstr("edge cuts through"));

    rows = Rows(8, "????????");
    rows[0] = "11111111";
    EXPECT_THAT(Drawn(rows).refusal(), HasSubstr("not sure"));
}

TEST(FieldReader, FindsASmallFieldBesideASpreadsheet) {
    const Drawn drawn(sample_rows(), 23);
    cv::Mat desktop(900, 1500, CV_8UC3, cv::Scalar::all(255));
    for (int cell = 0; cell < 20 * 45; ++cell) {
        const cv::Rect box(cell % 20 * 71, cell / 20 * 19, 72, 20);
        cv::rectangle(desktop, box, cv::Scalar::all(200));
    }
    drawn.picture.copyTo(desktop(cv::Rect({900, 400}, drawn.picture.size())));
    EXPECT_TRUE(std::ranges::any_of(RuledGridFinder(desktop).lesser_grids(), [](const RuledGrid& grid) {
        return grid.size() == GridSize{8, 8};
    }));
    EXPECT_EQ(field_rows(read_field(desktop).field), sample_rows());
}

TEST(FieldReader, FindsNoneInOtherGamesOrMazes) {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
        EXPECT_THROW(read_field(scenes::make_scene(seed).picture), ReadingError) << seed;
        EXPECT_THROW(read_field(scenes::make_maze_scene(seed).picture), ReadingError) << seed;
    }
    EXPECT_THROW(read_field(cv::Mat::zeros(1, 1, CV_8UC3)), ReadingError);
}

TEST(FieldReader, FollowsHintsAndChecksThem) {
    const Drawn drawn(sample_rows());
    EXPECT_EQ(drawn.read({Rect{48, 48, 192, 192}, GridSize{8, 8}}), sample_rows());
    EXPECT_NEAR(read_field(drawn.picture, {Rect{20, 30, 250, 250}, {}}).grid.xs[0], 59.5, 1);
    EXPECT_THROW((void)drawn.read({{}, GridSize{9, 9}}), ReadingError);
    EXPECT_THROW((void)drawn.read({Rect{0, 0, 1000, 100}, {}}), InputError);
}

TEST(FieldReader, ReadsTheProgramsOwnDrawing) {
    const mines::Field field = read_field(Drawn(sample_rows()).picture).field;
    EXPECT_EQ(read_field(draw_field(field).first).field, field);
}

}  // namespace
}  // namespace sichuan::vision
