#include "solver/sichuan/board_text.h"

#include "solver/sichuan/dealer.h"
#include "tests/solver/saved_forms.h"

namespace sichuan {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string error_of(const std::string& text) {
    try {
        parse_board(text);
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

TEST(BoardText, EveryFormGivesTheCleanResult) {
    const Board clean = Board::from_rows({{1, 2, kEmpty}, {kObstacle, 2, 1}});
    for (const std::string& text : {
             "1 2 .\n# 2 1\n"s,
             "12*\n#21"s,
             "\xef\xbb\xbf"
             "1 2 0\r\n# 2 1\r\n"s,
             "\xff\xfe"
             "1\0002\000.\000\n\000#\0002\0001\000"s,
             "1,2,\n#,2,1\n"s,
             "1; 2; \n#; 2; 1\n;;\n;;\n"s,
             "sep=;\n1;2;\n#;2;1\n"s,
             "\"1\",\"2\",\"\"\n\"#\",\"2\",\"1\"\n\"\",\"\",\"\"\n"s,
             "1\t2\t\n#\t2\t1\n\t\t\n"s,
             "\t1\t\t2\t\t.\n\t#\t\t2\t\t1\n"s,
             "\n  1   2   .  \n\n \t \n  #   2   1\n\n"s,
             "* * * * *\n* 1 2 * *\n* # 2 1 *\n* * * * *\n"s,
             "*****\n*12.*\n*#21*\n*****\n"s,
             "가 나 .\n# 나 가\n"s,
             "가\u3000나\u3000.\n#\u00a0나 가\n"s,
             "\u1100\u1161\u1102\u1161.\n#\u1102\u1161\u1100\u1161\n"s,
             "\xb0\xa1,\xb3\xaa,\n#,\xb3\xaa,\xb0\xa1\n"s,
             "🀄\ufe0f👨\u200d👩\u200d👧.\n#👨\u200d👩\u200d👧🀄\ufe0f\n"s,
             "🇰🇷🇯🇵.\n#🇯🇵🇰🇷\n"s,
             "a A .\n# A a\n"s,
             "\"a, b\",\"\"\"\",\n#,\"\"\"\",\"a, b\"\n"s,
             "Level 3, my board\n1 2 .\n# 2 1\n"s,
             "My first board\n1 2 .\n# 2 1\n"s,
             "사천성 문제\n12.\n#21\n"s,
             "Board,,\n1,2,\n#,2,1\n"s,
             "Board,,\n,,\n1,2,\n#,2,1\n"s,
             "1,2,\n#,2,1\n,\u00a0,\n"s,
         }) {
        EXPECT_EQ(parse_board(text).board, clean) << text;
    }
}

TEST(BoardText, EverySavedFormGivesTheSameBoard) {
    for (const auto& [form, bytes] : saved_forms({"12.3", "#213"})) {
        // To leave out a first column would renumber the cells.
        const char* clean = form == "empty first column" ? ". 1 2 . 3\n. # 2 1 3\n" : "1 2 . 3\n# 2 1 3\n";
        EXPECT_EQ(format_board(parse_board(bytes).board), clean) << form;
    }
}

TEST(BoardText, SeparatorsThatEndEveryRowAddNoColumn) {
    for (const char* text : {"1,2,\n2,1,\n", "1; 2; \n2; 1; \n", "1,2,,,\n2,1,,,\n,,,,\n",
                             "*,*,*,*,\n*,1,2,*,\n*,2,1,*,\n*,*,*,*,\n"}) {
        const TextBoard parsed = parse_board(text);
        EXPECT_EQ(parsed.board, Board::from_rows({{1, 2}, {2, 1}})) << text;
        EXPECT_THAT(parsed.notes, testing::Contains(HasSubstr("separators that end every row"))) << text;
    }
    EXPECT_EQ(parse_board(repeated("1,", kMaxBoardSide)).board.cols(), kMaxBoardSide);
}

TEST(BoardText, AnEmptyLastColumnStaysIfACellOfItIsWritten) {
    const TextBoard parsed = parse_board("1,2,.\n2,1,\n");
    EXPECT_EQ(parsed.board, Board::from_rows({{1, 2, kEmpty}, {2, 1, kEmpty}}));
    EXPECT_THAT(parsed.notes, testing::IsEmpty());
}

TEST(BoardText, KeepsNumbersAndNames) {
    EXPECT_EQ(parse_board("7 30 30 7").board.cells(), (std::vector{7, 30, 30, 7}));
    const TextBoard named = parse_board("plum 7 07 123456789012");
    EXPECT_EQ(named.board.cells(), (std::vector{1, 2, 3, 4}));
    EXPECT_EQ(parse_board("red dragon,red dragon\neast,east").names.at(1), "red dragon");
    EXPECT_EQ(kind_name(3, named.names), "07");
    EXPECT_EQ(parse_board("\xb0\xa1 x").names.at(1), "\\xb0\\xa1");
}

TEST(BoardText, KeepsRowsThatOnlyLookLikeTitlesOrPadding) {
    EXPECT_EQ(parse_board("orchid plum\nrose lily").board.rows(), 2);
    EXPECT_EQ(parse_board("100 200\n1 1").board.rows(), 2);
    EXPECT_EQ(parse_board("1,1\n,\n2,2\n.,.").board.rows(), 4);
    EXPECT_EQ(parse_board("Monday\n1 1").notes, std::vector{"skipped the title \"Monday\""s});
}

TEST(BoardText, NamesTheLineOfAShortRow) {
    EXPECT_NE(error_of("1 2 3\n\n1 2\n1 2 3").find("line 3 (\"1 2\") has 2, but line 1"), std::string::npos);
    EXPECT_NE(error_of("1 2\n1 2 3\n1 2 3").find("line 1 (\"1 2\") has 2"), std::string::npos);
    EXPECT_NE(error_of("Level1\nABBA\nCDDC").find("line 1 (\"Level1\")"), std::string::npos);
    EXPECT_NE(error_of("My board\n1 2 3\n1 2 3\n1 2").find("line "), std::string::npos);
}

TEST(BoardText, RejectsWhatIsNoBoard) {
    for (const char* text : {"", " \n\n", ",,,\n", "\t\u00a0", ",\u3000,"}) {
        EXPECT_EQ(error_of(text), "the text holds no board");
    }
    EXPECT_NE(error_of("\xb0\xa1\xb0\xa1").find("not UTF-8"), std::string::npos);
    for (const std::string& text :
         {repeated("1", 65), repeated("1\n", 65), repeated("1 1\n", 100'000), repeated("1,", 100'000)}) {
        EXPECT_NE(error_of(text).find("64 cells a side"), std::string::npos);
    }
    EXPECT_EQ(
        parse_board(repeated(repeated("1", 64) + "\n", 64) + repeated(",,\n", 100'000)).board.tile_count(),
        4096);
}

TEST(BoardText, WhatIsPrintedReadsBack) {
    Random random(4);
    for (int trial = 0; trial < 500; ++trial) {
        const GridSize size{random.between(1, 4), random.between(1, 4)};
        Board board(size);
        for (int index = 0; index < size.area(); ++index) {
            board[size.cell(index)] = random.between(kObstacle, trial % 2 == 0 ? 11 : 120);
        }
        ASSERT_EQ(parse_board(format_board(board)).board, board) << format_board(board);
    }
    const TextBoard named = parse_board("\"a b\",가\nx,\"say \"\"hi\"\"\"\n");
    EXPECT_EQ(parse_board(format_board(named.board, named.names)).names, named.names);
    EXPECT_EQ(format_board(parse_board("가 b\n. 가").board, {{1, "가"}}), "가  2\n . 가\n");
}

}  // namespace
}  // namespace sichuan
