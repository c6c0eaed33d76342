// Games that look at the mouse once a frame, and draw few frames a second.
#include "tests/play/player_fixture.h"

namespace sichuan::play {
namespace {

using input::Milliseconds;

/// How a frame learns of a click.
enum class Polling {
    button_state,    ///< The button is down, and was not in the last frame.
    pointer_before,  ///< From a queue of events, with the pointer where it was in the last frame.
    pointer_after,   ///< From that queue, with the pointer where it is now.
};

class SlowFrames {
public:
    SlowFrames(SimulatedGame& game, Polling polling, Milliseconds period)
        : game_(game), polling_(polling), period_(period), on_button_(game.window.on_button) {
        game.window.on_button = [this](Point /*at*/, input::Button /*button*/, bool down) {
            queued_ |= down;
        };
        run_frame();
    }

private:
    void run_frame() {
        FakeDesktop& desktop = game_.desktop;
        const bool was_down = std::exchange(is_down_, desktop.held > 0);
        const Point before = std::exchange(pointer_, desktop.pointer_at);
        const bool queued = std::exchange(queued_, false);
        if (polling_ == Polling::button_state ? is_down_ && !was_down : queued) {
            const Point at = polling_ == Polling::pointer_before ? before : pointer_;
            for (const bool down : {true, false}) {
                on_button_({at.x - game_.window.area.x, at.y - game_.window.area.y}, input::Button::left,
                           down);
            }
        }
        desktop.at(desktop.now() + period_, [this] { run_frame(); });
    }

    SimulatedGame& game_;
    Polling polling_;
    Milliseconds period_;
    std::function<void(Point, input::Button, bool)> on_button_;
    Point pointer_;
    bool is_down_ = false;
    bool queued_ = false;
};

TEST_F(Player, LearnsToDwellOnATileWhereFramesAreSlow) {
    settings.faults.mistake_deselects = true;
    for (const Polling polling : {Polling::button_state, Polling::pointer_before, Polling::pointer_after}) {
        for (const double period : {33, 55, 70, 100, 125}) {
            SCOPED_TRACE(testing::Message() << static_cast<int>(polling) << ' ' << period);
            const SlowFrames frames(start(), polling, Milliseconds{period});
            EXPECT_EQ(simulation->play(options).status, PlayStatus::cleared);
            EXPECT_LE(simulation->desktop.hands.clicks(), 3 * kPairs);
        }
    }
}

TEST_F(Player, LosesNoPairToShortPressesWhereNoSelectionShows) {
    appearance.shows_selection = false;
    for (const double period : {19, 25, 36, 60, 80}) {
        SCOPED_TRACE(period);
        const SlowFrames frames(start(), Polling::button_state, Milliseconds{period});
        EXPECT_EQ(simulation->play(options).status, PlayStatus::cleared);
    }
}

TEST_F(Player, DropsALockThatItBlamedForPressesWhichWereTooShort) {
    const SlowFrames frames(start(), Polling::button_state, Milliseconds{33});
    EXPECT_EQ(simulation->play(options).status, PlayStatus::cleared);
    EXPECT_LT(simulation->desktop.now().count(), 600 * kPairs);
}

}  // namespace
}  // namespace sichuan::play
