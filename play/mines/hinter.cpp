#include "play/mines/hinter.h"

#include <algorithm>

#include "play/mines/adviser.h"
#include "play/mines/field_watcher.h"

namespace sichuan::play {
namespace {

using Sight = FieldWatcher::Sight;

/// A closed cell under the pointer may look like a zero, so a zero that stands alone counts only if the
/// numbers prove it safe.
mines::Field without_lone_zeros(const mines::Field& seen) {
    mines::Field field = seen;
    for (int index = 0; index < field.area(); ++index) {
        if (seen[index] == 0 &&
            std::ranges::none_of(seen.around(index), [&](int other) { return seen[other] == 0; })) {
            field[index] = mines::kClosed;
        }
    }
    for (const Cell cell : field == seen ? std::vector<Cell>() : mines::advise(field).safe) {
        field[cell] = seen[cell];
    }
    return field;
}

FieldHint hint_from(const mines::Advice& advice, const FieldWatcher& watcher) {
    const auto spot_of = [&](Cell cell) { return FieldHint::Spot{cell, watcher.area_of(cell)}; };
    FieldHint hint;
    std::ranges::transform(advice.safe, std::back_inserter(hint.safe), spot_of);
    std::ranges::transform(advice.mines, std::back_inserter(hint.mines), spot_of);
    hint.guess = advice.guess ? std::optional(spot_of(*advice.guess)) : std::nullopt;
    return hint;
}

/// Looks until the picture is still and readable, or has had its time for an animation or a pressed cell.
Sight await_rest(FieldWatcher& watcher, const Pacer& pacer) {
    constexpr input::Milliseconds kLongestUnrest{400};
    watcher.look();  // The game may still be painting over the marks.
    Sight sight = watcher.look();
    for (input::Milliseconds stirred = pacer.now();
         !watcher.is_still() || (!FieldWatcher::is_clear(sight) && pacer.now() < stirred + kLongestUnrest);
         sight = watcher.look()) {
        stirred = watcher.is_still() ? stirred : pacer.now();
    }
    // A flood may still be spreading, or may have stopped short.
    return sight == Sight::unreadable && !watcher.is_overlaid() ? watcher.await_change() : sight;
}

/// Hints until the game is over, or out of sight. Returns whether it is over. The marks that show a hint are
/// in every capture, so the hint is withdrawn before the field is read.
bool follow_game(FieldWatcher& watcher, Pacer& pacer, std::optional<int> mine_count,
                 const EventSink& on_event) {
    Sight sight = Sight::changed;
    for (; FieldWatcher::is_clear(sight); sight = await_rest(watcher, pacer)) {
        const mines::Field field = without_lone_zeros(watcher.field());
        mines::Advice advice;
        try {
            advice = advise_live(pacer, field, mine_count);
        } catch (const InputError& error) {
            on_event(Notice{std::string(error.what()) + "; going on without --mines"});
            mine_count.reset();
            advice = advise_live(pacer, field, mine_count);
        }
        if (advice.safe.empty() && !advice.guess) {
            on_event(Ended{PlayStatus::cleared, "every safe cell is open"});
            return true;
        }
        on_event(hint_from(advice, watcher));
        watcher.await_stir();
        on_event(HintWithdrawn{});
    }
    if (sight == Sight::mines) {
        on_event(Ended{PlayStatus::lost, "the game shows its mines"});
    } else {
        const bool is_in_sight = sight == Sight::unreadable && !watcher.is_overlaid();
        on_event(Notice{"No hint: " + (is_in_sight ? watcher.trouble() : "something covers the field")});
    }
    return sight == Sight::mines;
}

}  // namespace

void watch_mines(GameView& view, Pacer& pacer, Recorder& recorder, std::optional<int> mine_count,
                 const vision::LookHints& hints, const EventSink& on_event) {
    for (std::optional<mines::Field> finished;;) {
        on_event(Waiting{finished ? Waiting::Reason::next_board : Waiting::Reason::board});
        const auto is_in_play = [&](const mines::Field& field) {
            return !finished || is_new_game(field, *finished);
        };
        FieldWatcher watcher(view, pacer, recorder, await_field(view, pacer, hints, is_in_play));
        const bool is_over = follow_game(watcher, pacer, mine_count, on_event);
        finished = is_over ? std::optional(watcher.field()) : std::nullopt;
    }
}

}  // namespace sichuan::play
