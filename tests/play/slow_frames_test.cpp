// Games that look at the mouse once a frame, and draw few frames a second.
#include "tests/play/slow_frames.h"

#include "tests/play/player_fixture.h"

namespace sichuan::play {
namespace {

using input::Milliseconds;

TEST_F(Player, LearnsToDwellOnATileWhereFramesAreSlow) {
    settings.faults.mistake_deselects = true;
    for (const Polling polling : kPollings) {
        for (const double period : {33, 55, 70, 100, 125}) {
            SCOPED_TRACE(testing::Message() << static_cast<int>(polling) << ' ' << period);
            SimulatedGame& game = start();
            const SlowFrames frames(game.desktop, game.window, polling, Milliseconds{period});
            EXPECT_EQ(simulation->play(options).status, PlayStatus::cleared);
            EXPECT_LE(simulation->desktop.hands.clicks(), 3 * kPairs);
        }
    }
}

TEST_F(Player, LosesNoPairToShortPressesWhereNoSelectionShows) {
    appearance.shows_selection = false;
    for (const double period : {19, 25, 36, 60, 80}) {
        SCOPED_TRACE(period);
        SimulatedGame& game = start();
        const SlowFrames frames(game.desktop, game.window, Polling::button_state, Milliseconds{period});
        EXPECT_EQ(simulation->play(options).status, PlayStatus::cleared);
    }
}

TEST_F(Player, DropsALockThatItBlamedForPressesWhichWereTooShort) {
    SimulatedGame& game = start();
    const SlowFrames frames(game.desktop, game.window, Polling::button_state, Milliseconds{33});
    EXPECT_EQ(simulation->play(options).status, PlayStatus::cleared);
    EXPECT_LT(simulation->desktop.now().count(), 600 * kPairs);
}

}  // namespace
}  // namespace sichuan::play
