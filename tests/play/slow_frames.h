#pragma once

#include <array>

#include "tests/play/fake_desktop.h"

namespace sichuan::play {

/// How a frame learns of a click.
enum class Polling {
    button_state,    ///< The button is down, and was not in the last frame.
    pointer_before,  ///< From a queue of events, with the pointer where it was in the last frame.
    pointer_after,   ///< From that queue, with the pointer where it is now.
};
inline constexpr std::array kPollings = {Polling::button_state, Polling::pointer_before,
                                         Polling::pointer_after};

/// Makes a window look at the left button and the pointer only once a frame.
class SlowFrames {
public:
    SlowFrames(FakeDesktop& desktop, FakeWindow& window, Polling polling, input::Milliseconds period)
        : desktop_(desktop),
          window_(window),
          polling_(polling),
          period_(period),
          on_button_(window.on_button) {
        window.on_button = [this](Point /*at*/, input::Button /*button*/, bool down) { queued_ |= down; };
        run_frame();
    }

private:
    void run_frame() {
        const bool was_down = std::exchange(is_down_, desktop_.held > 0);
        const Point before = std::exchange(pointer_, desktop_.pointer_at);
        const bool queued = std::exchange(queued_, false);
        if (polling_ == Polling::button_state ? is_down_ && !was_down : queued) {
            const Point at = polling_ == Polling::pointer_before ? before : pointer_;
            for (const bool down : {true, false}) {
                on_button_({at.x - window_.area.x, at.y - window_.area.y}, input::Button::left, down);
            }
        }
        desktop_.at(desktop_.now() + period_, [this] { run_frame(); });
    }

    FakeDesktop& desktop_;
    FakeWindow& window_;
    Polling polling_;
    input::Milliseconds period_;
    std::function<void(Point, input::Button, bool)> on_button_;
    Point pointer_;
    bool is_down_ = false;
    bool queued_ = false;
};

}  // namespace sichuan::play
