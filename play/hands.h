#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "input/devices.h"
#include "play/game_view.h"
#include "play/pacer.h"
#include "play/recorder.h"

namespace sichuan::play {

/// A game may look at the mouse only once a frame, and draw as few as seven frames a second.
inline constexpr input::Milliseconds kSlowFrame{150};

/// The only way that a play loop touches the game. Input goes only where the GameView allows it, and every
/// method throws Stopped soon after Esc, Ctrl+C or a movement of the user's mouse, with nothing left held.
class Hands final : public Pacer {
public:
    Hands(input::Devices devices, input::Clock& clock, GameView& view, Recorder& recorder,
          std::stop_token stop);

    [[nodiscard]] input::Pace pace() const { return pace_; }
    /// Never quicker than the back end allows.
    void set_pace(input::Pace pace);
    [[nodiscard]] bool dry_run() const { return devices_.dry_run; }
    [[nodiscard]] int clicks() const { return clicks_; }
    [[nodiscard]] input::Milliseconds last_release() const {
        return last_release_.value_or(input::Milliseconds{});
    }
    /// Where the desktop hides the pointer, where it was last put.
    [[nodiscard]] Point pointer() const;

    /// These do nothing unless they return Access::clear. A key first asks for the focus, if need be.
    [[nodiscard]] Access click(Point point, input::Button button = input::Button::left);
    [[nodiscard]] Access tap(input::Key key);

    /// Returns once the pointer is there. Throws DeviceError if it does not follow.
    void move_to(Point point);
    /// Takes the pointer off the board.
    void park() { move_to(view_.parking_spot()); }
    /// Leaves the mouse to the user until the next move or click, as it is before the first.
    void let_go() { pointer_.reset(); }

    /// Where the user has clicked since the last call, if the desktop shows that.
    std::optional<Point> user_click() { return devices_.user ? devices_.user->clicked() : std::nullopt; }
    [[nodiscard]] const std::string& how_to_stop() const { return devices_.how_to_stop; }

    void check() override;

private:
    struct Departure {
        Point place;
        input::Milliseconds time;
    };

    void check_keys();
    [[nodiscard]] bool left_lately(Point place);
    void bring_pointer(Point from, Point to);
    void wait_for_gap();
    template <class Device, class Switch>
    void press_and_release(Device& device, Switch which);

    input::Devices devices_;
    GameView& view_;
    Recorder& recorder_;
    input::Pace pace_;
    std::optional<Point> pointer_;  ///< Where we left it.
    std::vector<Departure> trail_;  ///< The places that we have moved it from.
    std::optional<input::Milliseconds> last_release_;
    int clicks_ = 0;
};

}  // namespace sichuan::play
