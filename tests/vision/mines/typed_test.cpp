#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "base/random.h"
#include "solver/mines/advice.h"
#include "solver/mines/game.h"
#include "tests/vision/mines/drawn_field.h"
#include "tools/bench/puzzle_judge.h"
#include "vision/mines/tracker.h"
#include "vision/mines/typed/typed_field.h"

namespace sichuan::vision {
namespace {

using Lines = std::vector<std::string>;

constexpr int kCharWidth = 11;
constexpr int kLineHeight = 22;

cv::Rect char_box(int line, int column) {
    return {6 + column * kCharWidth, 6 + line * kLineHeight, kCharWidth, kLineHeight};
}

/// Light text on a dark screen.
cv::Mat terminal(const Lines& lines) {
    constexpr double kDigitHeight = 13;
    cv::Mat picture(char_box(static_cast<int>(lines.size()) + 3, 60).br(), CV_8UC3, art::rgb(0x300a24));
    for_each_cell(lines, [&](Cell at, char character) {
        const double drop = character == '_' ? 9 : character == '.' ? 5 : 0;
        if (character != ' ') {
            art::paste_centred(picture,
                               scenes::usual_typefaces()[2].draw(character, kDigitHeight, art::rgb(0xeeeeee)),
                               art::middle(char_box(at.row, at.col)) + cv::Point2d(0, drop));
        }
    });
    return picture;
}

/// How a game prints its field.
struct Style {
    char closed = '.';
    char zero = ' ';
    std::string between = " ";
    char first_label = 0;  ///< Of the columns; with none, there are no rulers.

    [[nodiscard]] Lines print(const Rows& rows) const {
        Lines lines{"Mines left: 10"};
        if (first_label != 0) {
            lines.emplace_back(" ");
            for (std::size_t col = 0; col < rows[0].size(); ++col) {
                lines.back() += std::string(between.size(), ' ') + static_cast<char>(first_label + col);
            }
        }
        for (std::size_t row = 0; row < rows.size(); ++row) {
            lines.emplace_back(1, first_label == 0 ? ' ' : static_cast<char>('1' + row));
            for (const char symbol : rows[row]) {
                lines.back() += between + (symbol == '?' ? closed : symbol == '0' ? zero : symbol);
            }
            lines.back() += between;
        }
        lines.emplace_back("Your move: 3 4");
        return lines;
    }
};

Rows rows_in(const cv::Mat& picture, const LookHints& hints = {}) {
    return field_rows(read_field(picture, hints).field);
}

Rows half_played(std::uint64_t seed) {
    mines::Game game(mines::kBeginner, mines::FirstClick::zero, seed);
    game.open({4, 4});
    for (const Cell cell : advise(game.field()).safe) {
        game.open(cell);
    }
    return field_rows(game.field());
}

TEST(TypedField, IsMostlyReadInAnyStyleAndNeverMisread) {
    int right = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const auto any_of = [&](std::string_view options) {
            return options[random.below(static_cast<int>(options.size()))];
        };
        const std::array<std::string, 3> betweens{" ", "  ", " | "};
        const Style style{any_of(".#X*?_"), any_of("  0-"), betweens[random.below(3)],
                          any_of({"\0\0"
                                  "01A",
                                  5})};
        const Rows rows = half_played(seed);
        try {
            EXPECT_EQ(rows_in(terminal(style.print(rows))), rows) << seed;
            ++right;
        } catch (const ReadingError&) {
            continue;
        }
    }
    EXPECT_GE(right, 26);
}

TEST(TypedField, TellsFlagsAndClosedCellsThatAreSpaces) {
    EXPECT_EQ(rows_in(terminal(Style{' ', '0', " ", '1'}.print(sample_rows()))), sample_rows());
}

TEST(TypedField, TellsSmallFlagsFromBlocks) {
    cv::Mat picture = terminal(Style{' ', '-', " ", '1'}.print(sample_rows()));
    for_each_cell(sample_rows(), [&](Cell cell, char symbol) {
        const cv::Rect box = char_box(2 + cell.row, 2 + 2 * cell.col);
        const cv::Point corner = box.tl() + cv::Point(1, 6);
        if (symbol == '?' || symbol == 'F') {
            picture(box) = art::rgb(0x300a24);
            picture({corner, cv::Size(9, symbol == 'F' ? 7 : 10)}) = art::rgb(0xeeeeee);
            picture({corner, cv::Size(2, 11)}) = art::rgb(0xeeeeee);
        }
    });
    EXPECT_EQ(field_rows(read_typed_field(picture).value().field), sample_rows());
}

TEST(TypedField, EndsWhereItsRulersDoOrElseWhereTheUserSays) {
    const Rows rows = {"??1000000", "??2110000", "????10000", "??2110000",
                       "??1000000", "??2100000", "???100000"};
    EXPECT_EQ(rows_in(terminal(Style{.first_label = 'A'}.print(rows))), rows);

    const cv::Mat unruled = terminal(Style().print(rows));
    EXPECT_THAT([&] { rows_in(unruled); },
                testing::ThrowsMessage<ReadingError>(testing::HasSubstr("where it ends")));
    const cv::Point corner = char_box(1, 2).tl() - cv::Point(kCharWidth / 2, 0);
    EXPECT_EQ(rows_in(unruled, {Rect{corner.x, corner.y, 18 * kCharWidth, 7 * kLineHeight}, GridSize{7, 9}}),
              rows);
}

TEST(TypedField, IsReadUnderACursorInReverseVideo) {
    for (const Cell cell : {Cell{2, 4}, Cell{4, 6}}) {
        cv::Mat picture = terminal(Style{'#', '-'}.print(sample_rows()));
        cv::Mat cursor = picture(char_box(1 + cell.row, 2 + 2 * cell.col));
        cursor = ~cursor;
        EXPECT_EQ(rows_in(picture), sample_rows()) << cell.col;
    }
}

TEST(TypedField, IsTheLastOfThoseThatAGameHasPrinted) {
    Rows earlier = sample_rows();
    earlier[1][4] = '?';
    const Style style{'#', '-', " ", '1'};
    Lines lines = style.print(earlier);
    std::ranges::copy(style.print(sample_rows()), std::back_inserter(lines));
    EXPECT_EQ(rows_in(terminal(lines)), sample_rows());
}

TEST(TypedField, IsNoneWhoseNumbersDoNotFitOrWhoseCellsDifferInTheirEdges) {
    Rows rows = sample_rows();
    rows[4][4] = '5';
    EXPECT_FALSE(read_typed_field(terminal(Style().print(rows))));

    Drawn bevelled(sample_rows());
    for_each_cell(sample_rows(), [&](Cell cell, char symbol) {
        if (symbol == '?') {
            bevelled.fill(cell, 0xffffff);
            art::frame_box(bevelled.picture, bevelled.box(cell), {}, 3);
        }
    });
    EXPECT_FALSE(read_typed_field(bevelled.picture));
}

TEST(TypedField, TakesNoUnclearNumberForAClosedCell) {
    const Rows rows = {"0000000", "0122100", "01FF100", "0122211", "00001F1", "0000111"};
    cv::Mat picture = terminal(Style{'#', '-'}.print(rows));
    EXPECT_EQ(field_rows(read_typed_field(picture).value().field), rows);

    const cv::Rect two = char_box(4, 10);
    picture(two) = picture.at<cv::Vec3b>(0, 0);
    art::paste_centred(picture, scenes::usual_typefaces()[2].draw('2', 9, art::rgb(0xeeeeee)),
                       art::middle(two));
    EXPECT_THROW(read_typed_field(picture), ReadingError);
}

TEST(TypedField, TakesNoCellUnderThePointerForASpace) {
    cv::Mat picture = terminal(Style{' ', '0', " | ", '1'}.print(sample_rows()));
    ASSERT_TRUE(read_typed_field(picture));
    const cv::Rect zero = char_box(2, 8);
    picture(zero) = picture.at<cv::Vec3b>(0, 0);
    cv::line(picture, zero.tl() - cv::Point(5, 0), zero.br() + cv::Point(5, -2), cv::Scalar::all(255));
    EXPECT_FALSE(read_typed_field(picture));
}

TEST(TypedField, DoesNotOverruleTheLooksOfDrawnButtonsOrFlags) {
    for (const std::uint64_t seed : {900'298, 900'477, 900'831}) {
        EXPECT_EQ(bench::judge_field(scenes::make_field_scene(seed)).why, "") << seed;
    }
}

TEST(TypedField, IsFollowedFromMoveToMove) {
    for (const Style& style :
         {Style{'.', ' ', " ", 'A'}, Style{'#', '.', " ", 'A'}, Style{'_', ' ', "|", '1'}}) {
        SCOPED_TRACE(style.closed);
        mines::Game game(mines::kBeginner, mines::FirstClick::zero, 2);
        game.open({4, 4});
        const auto screen = [&] { return terminal(style.print(field_rows(game.field()))); };
        const FieldReading first = read_field(screen());
        FieldTracker tracker(screen(), first);
        for (auto safe = advise(game.field()).safe; !safe.empty(); safe = advise(game.field()).safe) {
            game.open(safe.front());
            EXPECT_TRUE(tracker.update(screen(), first.grid));
            ASSERT_EQ(field_rows(tracker.field()), field_rows(game.field()));
        }
        EXPECT_LT(tracker.field().covered_count(), first.field.covered_count());
    }
}

}  // namespace
}  // namespace sichuan::vision
