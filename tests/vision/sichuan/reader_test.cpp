#include "vision/sichuan/reader.h"

#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

#include "base/boxes.h"
#include "base/errors.h"
#include "solver/sichuan/dealer.h"
#include "tests/vision/sichuan/drawn_board.h"
#include "tools/bench/reading_judge.h"
#include "vision/sichuan/overlay.h"

namespace sichuan::vision {
namespace {

using scenes::Scene;
using testing::drawn;
using testing::fault;
using testing::full_board;
using ::testing::HasSubstr;
using testing::pair_of;

ReadOptions with_hints(const Scene& scene) {
    const cv::Rect box = scene.lattice.box({}, scene.board.size());
    ReadOptions options;
    options.hints = {Rect{box.x, box.y, box.width, box.height}, scene.board.size()};
    return options;
}

Board with_tiles(GridSize size, const std::vector<std::pair<Cell, Kind>>& tiles) {
    Board board(size);
    for (const auto& [cell, kind] : tiles) {
        board[cell] = kind;
    }
    return board;
}

/// Turned by one degree.
Scene askew_board(std::string_view skin) {
    Scene scene = drawn(full_board({8, 12}), {.skin = skin, .pitch = 50});
    const cv::Point2f middle = cv::Point2f(scene.picture.size()) / 2;
    cv::warpAffine(scene.picture.clone(), scene.picture, cv::getRotationMatrix2D(middle, 1, 1),
                   scene.picture.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return scene;
}

TEST(Reader, ReadsEverySkinAtAFractionalPitch) {
    for (const std::string_view skin : art::skin_names()) {
        EXPECT_EQ(fault(drawn(full_board({6, 10}), {.skin = skin, .pitch = 41.37})), "") << skin;
    }
}

TEST(Reader, ReadsTilesOfSixteenPixelsInALargePicture) {
    EXPECT_EQ(fault(drawn(full_board({8, 12}), {.skin = "gems", .pitch = 16, .canvas = {1920, 1080}})), "");
}

TEST(Reader, ReadsAn8KDesktop) {
    EXPECT_EQ(fault(drawn(full_board({8, 18}), {.pitch = 150, .canvas = {7680, 4320}})), "");
}

TEST(Reader, ReadsASmallWindowOnABusy4KWallpaper) {
    for (const double pitch : {30, 36}) {
        Scene scene = drawn(full_board({8, 16}), {.pitch = pitch});
        cv::Mat3b wallpaper(54, 96);
        cv::RNG(1).fill(wallpaper, cv::RNG::UNIFORM, 0, 256);
        cv::resize(wallpaper, wallpaper, {3840, 2160});
        const cv::Point corner(1700, 400);
        scene.picture.copyTo(wallpaper(cv::Rect(corner, scene.picture.size())));
        scene.picture = wallpaper;
        scene.lattice.origin += cv::Point2d(corner);
        EXPECT_EQ(fault(scene), "") << pitch;
    }
}

TEST(Reader, DoubtsAPairOfItsOwnKindThatSticksOutFromAFullBoard) {
    const Board full = full_board({6, 8});
    Board board({7, 8});
    for (const Cell cell : tile_cells(full)) {
        board[cell + Cell{1, 0}] = full[cell];
    }
    board[{0, 3}] = board[{0, 4}] = full[{0, 0}];
    EXPECT_EQ(fault(drawn(board, {})), "");
    board[{0, 3}] = board[{0, 4}] = std::ranges::max(full.cells()) + 1;
    EXPECT_THAT(fault(drawn(board, {})), HasSubstr("beside the board"));
}

TEST(Reader, JoinsAHintedPairToItsKind) {
    const Board board = full_board({6, 10});
    for (const std::string_view skin : art::skin_names()) {
        EXPECT_EQ(fault(drawn(board, {.skin = skin, .marks = {.hinted = pair_of(board, 3)}})), "") << skin;
    }
}

TEST(Reader, JoinsALinkedPairOfNeighboursToItsKind) {
    Board board = full_board({6, 10});
    const std::vector<Cell> link = {{5, 8}, {5, 9}};
    std::swap(board[link.front()], board[pair_of(board, board[link.back()]).front()]);
    for (const std::string_view skin : art::skin_names()) {
        EXPECT_EQ(fault(drawn(board, {.skin = skin, .marks = {.selected = link, .link = link}})), "") << skin;
    }
}

TEST(Reader, JoinsATileThatBlinksToItsKind) {
    int refused = 0;
    for (const std::string_view skin : art::skin_names()) {
        for (int seed = 4; seed <= 6; ++seed) {
            Scene scene = drawn(full_board({4, 6}, seed), {.skin = skin});
            for (const int side : {-1, 1}) {
                const cv::Point eye = scene.lattice.centre({1, 2}) + cv::Point2d(7 * side, -5);
                const cv::Vec3b cheek = scene.picture.at<cv::Vec3b>(eye + cv::Point(0, 8));
                cv::circle(scene.picture, eye, 3 + seed % 3, cheek, cv::FILLED, cv::LINE_AA);
            }
            const bench::Outcome outcome = bench::judge(scene, read_board(scene.picture)).outcome;
            EXPECT_NE(outcome, bench::Outcome::wrong) << skin << ", " << seed;
            refused += outcome == bench::Outcome::refused ? 1 : 0;
        }
    }
    EXPECT_LE(refused, 1);
}

TEST(Reader, ReadsAPhotographThatIsSlightlyAskew) {
    for (const std::string_view skin : art::skin_names()) {
        EXPECT_EQ(fault(askew_board(skin)), "") << skin;
    }
}

TEST(Reader, NeverMisreadsAPhotographWhoseSidesDifferInLightAndFocus) {
    for (const std::string_view skin : art::skin_names()) {
        Scene scene = askew_board(skin);
        const cv::Mat left = scene.picture.colRange(0, scene.picture.cols / 2);
        cv::GaussianBlur(left * 0.8, left, {}, 1.5);
        EXPECT_NE(bench::judge(scene, read_board(scene.picture)).outcome, bench::Outcome::wrong) << skin;
    }
}

TEST(Reader, ReadsTheLettersOfATerminalOnTheLatticeOfItsTiles) {
    Random random(3);
    const Board board = deal_random({{4, 6}, 6}, {}, random);
    constexpr int kCharacter = 14;
    const cv::Size cell(6 * kCharacter, 4 * kCharacter);
    cv::Mat picture = cv::Mat::zeros(cell.height * 5, cell.width * 7, CV_8UC3);
    const auto type = [&](char letter, cv::Point at) {
        cv::putText(picture, {letter}, at + cv::Point(35, 35), cv::FONT_HERSHEY_PLAIN, 0.9,
                    cv::Scalar::all(220));
    };
    for (const Cell tile : tile_cells(board)) {
        const cv::Point corner(tile.col * cell.width, tile.row * cell.height);
        type(static_cast<char>('A' + board[tile]), corner + cv::Point(cell) / 2);
        for (int step = 1; step < 6; ++step) {
            type('-', corner + cv::Point(step * kCharacter, 0));
            type('|', corner + cv::Point(0, step % 4 * kCharacter));
        }
    }
    const Reading reading = read_board(picture);
    EXPECT_EQ(reading.board.size(), board.size());
    EXPECT_EQ(reading.board.tile_count(), board.tile_count());
}

TEST(Reader, KeepsTheEmptyCellsBetweenTheLastFourTiles) {
    const Scene scene = drawn(with_tiles({5, 7}, {{{0, 0}, 1}, {{4, 6}, 1}, {{0, 4}, 9}, {{2, 2}, 9}}));
    const Reading reading = read_board(scene.picture);
    EXPECT_EQ(bench::judge(scene, reading).why, "");
    EXPECT_EQ(reading.board.size(), scene.board.size());
}

TEST(Reader, ReadsTheLastPairOnlyWithHints) {
    const Scene scene = drawn(with_tiles({4, 6}, {{{1, 1}, 5}, {{2, 4}, 5}}));
    EXPECT_THAT(fault(scene), HasSubstr("no board"));
    const Reading reading = read_board(scene.picture, with_hints(scene));
    EXPECT_EQ(bench::judge(scene, reading).why, "");
    EXPECT_EQ(reading.board.size(), scene.board.size());
}

TEST(Reader, ForgivesARegionThatIsDrawnByEye) {
    for (const std::string_view skin : art::skin_names()) {
        const Scene scene = drawn(full_board({8, 16}), {.skin = skin, .pitch = 28});
        const cv::Rect box = scene.lattice.box({}, scene.board.size());
        ReadOptions options;
        options.hints = {Rect{box.x - 6, box.y + 1, box.width + 13, box.height - 2}, scene.board.size()};
        const Reading reading = read_board(scene.picture, options);
        EXPECT_EQ(bench::judge(scene, reading).why, "") << skin;
        EXPECT_LT(cv::norm(reading.lattice.pitch - scene.lattice.pitch) * scene.board.cols(), 1) << skin;
    }
}

TEST(Reader, TakesTheLargerOfTwoBoardsAndSaysSo) {
    for (const double other_pitch : {27, 33, 40, 46, 50}) {
        Scene large = drawn(full_board({6, 10}), {.pitch = 50, .canvas = {700, 600}});
        const Scene small = drawn(full_board({6, 8}, 2), {.pitch = other_pitch, .canvas = {500, 600}});
        cv::hconcat(large.picture, small.picture, large.picture);
        const Reading reading = read_board(large.picture);
        EXPECT_EQ(bench::judge(large, reading).why, "") << other_pitch;
        EXPECT_THAT(reading.notes, ::testing::ElementsAre(HasSubstr("two boards"))) << other_pitch;
    }
}

/// A larger grid on the right, whose five kinds have odd and unequal counts, as the files in a folder do.
void add_decoy(Scene& scene) {
    Board files = full_board({6, 10}, 3);
    for (int index = 0; index < files.size().area(); ++index) {
        Kind& kind = files[files.size().cell(index)];
        kind = index < 4 ? index + 1 : 1 + kind % 5;
    }
    const Scene decoy = drawn(files, {.pitch = 60, .canvas = {800, 600}});
    ASSERT_TRUE(read_board(decoy.picture).doubt);
    cv::hconcat(scene.picture, decoy.picture, scene.picture);
}

TEST(Reader, LooksPastALargerGridThatIsNoDealAndSaysSo) {
    for (const GridSize size : {GridSize{4, 6}, GridSize{6, 8}}) {
        Scene scene = drawn(full_board(size), {.pitch = 34, .canvas = {500, 600}});
        add_decoy(scene);
        const Reading reading = read_board(scene.picture);
        EXPECT_EQ(bench::judge(scene, reading).why, "") << size.cols;
        EXPECT_THAT(reading.notes, ::testing::ElementsAre(HasSubstr("does not pair up"))) << size.cols;
    }
}

TEST(Reader, NeverTakesASmallerBoardForADoubtedDeal) {
    Board torn = full_board({6, 10});
    torn[pair_of(torn, 4).front()] = kEmpty;
    Scene large = drawn(torn, {.pitch = 50, .canvas = {700, 600}});
    const Scene small = drawn(full_board({4, 6}, 2), {.pitch = 30, .canvas = {500, 600}});
    cv::hconcat(large.picture, small.picture, large.picture);
    const Reading reading = read_board(large.picture);
    EXPECT_TRUE(reading.doubt);
    EXPECT_EQ(reading.board.size(), torn.size());
}

TEST(Reader, KeepsTheIslandsOfOneDealTogether) {
    const Board deal = full_board({6, 12});
    Board islands({6, 15});
    for (int index = 0; index < deal.size().area(); ++index) {
        const Cell cell = deal.size().cell(index);
        islands[{cell.row, cell.col < 6 ? cell.col : cell.col + 3}] = deal[cell];
    }
    EXPECT_EQ(fault(drawn(islands)), "");
}

TEST(Reader, LeavesOutIconsFarFromAWholeBoardButNeverAPair) {
    const Board deal = full_board({6, 6});
    Board desktop({6, 16});
    for (const Cell cell : tile_cells(deal)) {
        desktop[cell] = deal[cell];
    }
    desktop[{0, 15}] = 1;
    desktop[{1, 15}] = 2;
    EXPECT_NE(read_board(drawn(desktop).picture).board.size(), deal.size());
    desktop[{2, 15}] = 3;
    for (const std::string_view skin : art::skin_names()) {
        Scene scene = drawn(desktop, {.skin = skin});
        scene.board = deal;
        EXPECT_EQ(fault(scene), "") << skin;
    }
}

TEST(Reader, RefusesATileWithoutAPartnerAndNamesIt) {
    Board board = full_board({6, 10});
    const Cell gone = pair_of(board, 4).front();
    board[gone] = kEmpty;
    const Scene scene = drawn(board);
    const Reading reading = read_board(scene.picture);
    const Doubt doubt = reading.doubt.value_or(Doubt{});
    EXPECT_THAT(doubt.reason, HasSubstr("no partner"));
    EXPECT_THAT(doubt.advice, HasSubstr("whole board"));
    EXPECT_THAT(doubt.cells, ::testing::Contains(pair_of(board, 4).front()));
    EXPECT_GT(cv::norm(draw_kinds(scene.picture, reading), scene.picture), 0);
}

TEST(Reader, TakesLonePicturesForFlowersOnlyOnOblongTiles) {
    Board board = full_board({4, 6});
    const std::vector<Cell> pair = pair_of(board, 2);
    board[pair.front()] = 7;
    board[pair.back()] = 8;
    for (const std::string_view name : art::skin_names()) {
        const Scene scene = drawn(board, {.skin = name});
        const bool square = scene.lattice.pitch.y < 1.05 * scene.lattice.pitch.x;
        EXPECT_EQ(fault(scene).find("no partner") != std::string::npos, square) << name;
    }
}

TEST(Reader, TakesADeclaredKindForAnObstacle) {
    Scene scene = drawn(full_board({6, 10}));
    const Kind first = scene.board.cells().front();
    for (int index = 0; index < scene.board.size().area(); ++index) {
        Kind& kind = scene.board[scene.board.size().cell(index)];
        kind = kind == first ? kObstacle : kind;
    }
    ReadOptions options;
    options.obstacles = {1};
    EXPECT_EQ(fault(scene, options), "");
}

TEST(Reader, ReadsBlankTilesThatAreWalledIn) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        EXPECT_EQ(fault(drawn(full_board({8, 17}, seed), {.blank = 1})), "") << seed;
    }
}

TEST(Reader, ReadsFramedBlankTilesOnAPageOfTheirColour) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Scene scene = drawn(full_board({8, 17}, seed), {.blank = 1});
        cv::Mat page(scene.picture.size(), CV_8UC3, cv::Scalar::all(255));
        for (const Cell cell : tile_cells(scene.board)) {
            const cv::Rect box = scene.lattice.box(cell);
            scene.picture(box).copyTo(page(box));
            cv::rectangle(page, box, {});
            if (scene.board[cell] == 1) {
                cv::rectangle(page, grown(box, -5), {0, 110, 0});
            }
        }
        scene.picture = page;
        EXPECT_EQ(fault(scene), "") << seed;
    }
}

TEST(Reader, NeverTakesTheCardsThatAPairLeftForTiles) {
    Random random(1);
    Board board = deal_random({{8, 8}, 4}, {}, random);
    const std::vector<Cell> twins = pair_of(board, 1);
    std::swap(board[twins.front()], board[{4, 3}]);
    std::swap(board[twins.back()], board[{4, 4}]);
    board[{4, 3}] = board[{4, 4}] = 5;
    const Reading reading = read_board(drawn(board, {.blank = 5}).picture);
    EXPECT_TRUE(reading.doubt || reading.board.tile_count() == 62);
}

TEST(Reader, NeverDropsAPairWhoseFacesAreClear) {
    const testing::Drawing drawing{.skin = "ivory", .pitch = 60};
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Board board = full_board({6, 6}, seed);
        Scene scene = drawn(board, drawing);
        const cv::Mat ground = drawn(Board(board.size()), drawing).picture;
        for (const Cell cell : pair_of(board, 1)) {
            const cv::Rect box = scene.lattice.box(cell);
            ground(box).copyTo(scene.picture(box));
            cv::putText(scene.picture, "R", scene.lattice.centre(cell) + cv::Point2d(-16, 16),
                        cv::FONT_HERSHEY_SIMPLEX, 1.6, cv::Scalar::all(255), 2);
        }
        const Reading reading = read_board(scene.picture);
        EXPECT_TRUE(reading.doubt || reading.board.tile_count() == board.tile_count()) << seed;
    }
}

TEST(Reader, ReadsAnEvenNumberOfBricksAsObstacles) {
    Board board = full_board({6, 10});
    for (const Cell cell : tile_cells(board)) {
        board[cell] = board[cell] == 1 ? kObstacle : board[cell];
    }
    for (const std::string_view skin : art::skin_names()) {
        EXPECT_EQ(fault(drawn(board, {.skin = skin, .obstacle = art::Obstacle::bricks})), "") << skin;
    }
}

TEST(Reader, DoubtsTwoObstaclesThatMayBeAPairOfTiles) {
    Board board = full_board({6, 10});
    const std::vector<Cell> bricks = pair_of(board, 1);
    board[bricks.front()] = board[bricks.back()] = kObstacle;
    const Reading reading = read_board(drawn(board, {.obstacle = art::Obstacle::bricks}).picture);
    EXPECT_EQ(reading.doubt.value_or(Doubt{}).cells, bricks);
}

TEST(Reader, ReadsFaceDownTilesThatHideThePartnersOfOthers) {
    Board board = full_board({6, 10});
    for (const Kind kind : {2, 5, 7, 11}) {
        board[pair_of(board, kind).front()] = kFaceDown;
    }
    for (const std::string_view skin : art::skin_names()) {
        EXPECT_EQ(fault(drawn(board, {.skin = skin})), "") << skin;
    }
}

TEST(Reader, KeepsKindsWholeAfterNearestNeighbourScaling) {
    constexpr double kZoom = 1.25;
    for (const std::string_view skin : art::skin_names()) {
        Scene scene = drawn(full_board({8, 12}), {.skin = skin, .pitch = 31});
        cv::resize(scene.picture, scene.picture, {}, kZoom, kZoom, cv::INTER_NEAREST);
        scene.lattice = {scene.lattice.origin * kZoom, scene.lattice.pitch * kZoom};
        EXPECT_EQ(fault(scene), "") << skin;
    }
}

TEST(Reader, FindsNoBoardInBlankButtonsEvenWithHints) {
    Random random(1);
    for (int round = 0; round < 40; ++round) {
        const int colours = round % 5 + 1;
        const double saturation = random.uniform(0.1, 0.9);
        const double edge = random.uniform(0, 0.6);
        Scene scene{.picture = cv::Mat(400, 360, CV_8UC3,
                                       art::hsv(random.uniform(0, 360), 0.4, random.uniform(0.2, 1))),
                    .board = Board({5, 4}),
                    .lattice = {{90, 80}, {60, 60}},
                    .groups = {},
                    .highlighted = {},
                    .traits = {}};
        for (int index = 0; index < scene.board.size().area(); ++index) {
            const Cell cell = scene.board.size().cell(index);
            const art::Colour colour = art::hsv(70 * (cell.row % colours), saturation, 0.95);
            art::fill_box(scene.picture, grown(scene.lattice.box(cell), -4),
                          {colour, art::darker(colour, edge), 8});
        }
        ReadOptions options = with_hints(scene);
        EXPECT_TRUE(read_board(scene.picture, options).doubt) << round;
        options.hints.grid.reset();
        EXPECT_TRUE(read_board(scene.picture, options).doubt) << round;
    }
}

TEST(Reader, ReadsTheLargestBoard) {
    EXPECT_EQ(fault(drawn(full_board({kMaxBoardSide, kMaxBoardSide}),
                          {.skin = "orchard", .pitch = 16, .canvas = {1920, 1080}})),
              "");
}

TEST(Reader, FindsNoBoardInPlainOrNoisyPicturesOfAnyShape) {
    for (const cv::Size size : {cv::Size(1, 1), {2, 700}, {3000, 3}, {15, 15}, {320, 200}}) {
        cv::Mat picture(size, CV_8UC3, cv::Scalar::all(90));
        EXPECT_TRUE(read_board(picture).doubt) << size;
        cv::RNG(1).fill(picture, cv::RNG::UNIFORM, 0, 256);
        EXPECT_TRUE(read_board(picture).doubt) << size;
        ReadOptions options;
        options.hints = {Rect{0, 0, size.width, size.height}, GridSize{4, 6}};
        EXPECT_TRUE(read_board(picture, options).doubt) << size;
    }
}

TEST(Reader, EndsWithADoubtWhenItIsStopped) {
    std::stop_source source;
    ReadOptions options;
    options.stop = source.get_token();
    options.sources = LatticeSources::contours_only;
    int stages = 0;
    options.show_stage = [&](const std::string& stage, const cv::Mat& /*picture*/) {
        stages += stage == "kinds" ? 1 : 0;
        source.request_stop();
    };
    const Reading reading = read_board(drawn(full_board({4, 6})).picture, options);
    EXPECT_EQ(stages, 0);
    EXPECT_EQ(reading.board.rows(), 0);
    EXPECT_THAT(reading.doubt.value_or(Doubt{}).reason, HasSubstr("stopped"));
}

TEST(Reader, RejectsWrongPicturesAndRegions) {
    EXPECT_THROW(read_board(cv::Mat()), InputError);
    EXPECT_THROW(read_board(cv::Mat(50, 50, CV_8UC1)), InputError);
    ReadOptions options;
    options.hints.region = Rect{60, 0, 10, 10};
    EXPECT_THROW(read_board(cv::Mat(50, 50, CV_8UC3), options), InputError);
}

TEST(Reader, ReadsBrightTilesOnADarkGroundByContoursAloneAndShowsItsStages) {
    std::vector<std::string> stages;
    ReadOptions options;
    options.sources = LatticeSources::contours_only;
    options.show_stage = [&](const std::string& stage, const cv::Mat& /*picture*/) {
        stages.push_back(stage);
    };
    EXPECT_EQ(fault(drawn(full_board({4, 6})), options), "");
    EXPECT_THAT(stages, ::testing::IsSupersetOf(
                            {"crop", "invert", "grey", "blur", "threshold", "contours", "kinds"}));
}

}  // namespace
}  // namespace sichuan::vision
