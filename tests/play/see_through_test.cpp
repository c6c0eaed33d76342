// Icons that have no face, over artwork that shows through them.
#include "play/sichuan/watch/repair.h"
#include "tests/play/player_fixture.h"

namespace sichuan::play {
namespace {

class SeeThrough : public Player {
protected:
    void start_over(std::string_view skin, art::Backdrop backdrop, std::uint64_t seed) {
        random = Random(seed);
        appearance.skin = *art::find_skin(skin);
        appearance.skin.face = art::Face::none;
        appearance.skin.icon_scale = 0.8;
        appearance.skin.background = {backdrop, art::rgb(0x9cc060), seed};
        appearance.pitch = 36;
        start();
    }
};

TEST_F(SeeThrough, TheArtworkThatATileUncoversIsNotTakenForThatTile) {
    for (const std::string_view skin : {"orchard", "letters"}) {
        SCOPED_TRACE(skin);
        start_over(skin, art::Backdrop::mural, 4);
        EXPECT_EQ(expect_cleared().pairs, kPairs);
        EXPECT_EQ(simulation->desktop.hands.clicks(), 2 * kPairs);
    }
}

TEST_F(SeeThrough, NorForAnotherKind) {
    settings.link_ms = 600;
    start_over("orchard", art::Backdrop::landscape, 0);
    EXPECT_EQ(expect_cleared().pairs, kPairs);
}

TEST_F(SeeThrough, NoKindIsSplitForWhatLiesBehindItsTiles) {
    spec.kinds = 6;
    start_over("orchard", art::Backdrop::painting, 1);
    FakeDesktop& desktop = simulation->desktop;
    BoardEyes eyes(desktop.view, desktop.hands, desktop.recorder, simulation->reader(), {});
    Board board = eyes.adopt(eyes.read());
    EXPECT_FALSE(split_mixed_kinds(eyes, board));
    for (const Cell one : tile_cells(board)) {
        for (const Cell other : tile_cells(board)) {
            ASSERT_FALSE(split_kind(eyes, board, {one, other}));
        }
    }
}

}  // namespace
}  // namespace sichuan::play
