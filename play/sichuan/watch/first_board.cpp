#include "play/sichuan/watch/first_board.h"

#include <algorithm>

#include "play/pixels.h"
#include "play/sichuan/rules/knowledge.h"
#include "play/sichuan/watch/animation.h"
#include "play/sichuan/watch/repair.h"
#include "solver/sichuan/tally.h"

namespace sichuan::play {
namespace {

using input::Milliseconds;

constexpr Milliseconds kFirstReadPeriod{400};
/// For a window to be drawn further.
constexpr Milliseconds kRedrawTime{100};
constexpr Milliseconds kLongestDeal{15'000};
/// Doubt may pass with a hint's flash or a deal's animation, so a doubted picture is read this often.
constexpr int kMostRefusals = 4;

/// Whether a doubted reading has the make-up of a deal: many kinds, most of them in pairs.
bool could_be_a_deal(const vision::Reading& reading) {
    constexpr int kFewestTiles = 12;
    constexpr int kFewestKinds = 4;
    const Tally tally(with_kind_replaced(reading.board, kFaceDown, kObstacle));
    return tally.tiles >= kFewestTiles && tally.kinds >= kFewestKinds && tally.odd_kinds * 4 <= tally.tiles &&
           tally.most_copies * 3 <= tally.tiles && tally.tiles * 4 >= reading.board.size().area();
}

/// Tiles that have left may stay on show, dimmed, until the next deal.
bool is_the_last_board(BoardEyes& eyes, const vision::Reading& reading, Milliseconds start) {
    if (!eyes.has_board() || !eyes.refresh()) {
        return false;
    }
    const Rect area = eyes.area();
    const vision::Lattice& lattice = eyes.lattice();
    return std::ranges::all_of(tile_cells(reading.board), [&](Cell cell) {
        const Point point = reading.lattice.click_point(cell);
        const Cell same = lattice.nearest_cell(cv::Point2d(point.x, point.y));
        return area.contains(point) && (eyes.changed_at(same) <= start || eyes.tracker().looks_empty(same));
    });
}

class Search {
public:
    Search(BoardEyes& eyes, Pacer& pacer, const BoardSearch& options)
        : eyes_(eyes), pacer_(pacer), options_(options), after_a_board_(eyes.has_board()) {}

    FirstBoard run() {
        while (true) {
            const Milliseconds looked = pacer_.now();
            const vision::Reading reading = read();
            const bool usable = !reading.doubt || could_be_a_deal(reading);
            if (usable && !cleared_view_ && clear_view(reading)) {
                continue;
            }
            if (reading.doubt ? trusts_guess(reading, usable) : is_settled(reading, looked)) {
                const Board board = adopt(reading);
                eyes_.keep_numbers();
                if (!seen_still_) {
                    learn_animation(eyes_, pacer_, board);
                }
                return {board, reading.doubt, reading.highlighted, reading.notes};
            }
            if (reading.doubt) {
                options_.meanwhile();
                pacer_.wait(
                    std::max(kFirstReadPeriod, options_.wait ? pacer_.now() - looked : Milliseconds{}));
            }
        }
    }

private:
    vision::Reading read() {
        vision::Reading reading;
        try {
            reading = eyes_.read();
            if (!after_a_board_ || reading.board.rows() == 0 || !is_the_last_board(eyes_, reading, start_)) {
                return reading;
            }
        } catch (const OutOfSight&) {
            if (!options_.wait) {
                throw;
            }
        }
        reading = {};
        reading.doubt = {"no new board is in view", {}, ""};
        return reading;
    }

    Board adopt(vision::Reading reading) {
        reading.board = eyes_.adopt(reading);
        return reading.doubt && add_overlooked_tiles(eyes_, reading.board, reading.doubt->cells)
                   ? eyes_.adopt(reading)
                   : reading.board;
    }

    bool clear_view(const vision::Reading& reading) {
        cleared_view_ = options_.clear_view(to_rect(reading.lattice.box({0, 0}, reading.board.size())));
        return cleared_view_;
    }

    bool trusts_guess(const vision::Reading& reading, bool usable) {
        const bool same_place = usable && reading.board.size() == earlier_.size();
        guesses_ = same_place ? guesses_ + 1 : 0;
        earlier_ = reading.board;
        if (guesses_ >= kMostRefusals - 2) {
            return true;
        }
        if (++refusals_ >= kMostRefusals + (usable ? 2 : 0) && !options_.wait && reading.doubt) {
            throw ReadingError(vision::describe(*reading.doubt) +
                               eyes_.edge_advice(reading.lattice, reading.board));
        }
        return false;
    }

    /// The reading's own time counts towards the pause before the second look, and that look needs a reading
    /// only if something has changed.
    bool is_settled(const vision::Reading& reading, Milliseconds looked) {
        if (reading.board == std::exchange(earlier_, reading.board)) {
            return true;
        }
        refusals_ = guesses_ = 0;
        pacer_.wait(looked + (options_.wait ? kFirstReadPeriod : kRedrawTime) - pacer_.now());
        seen_still_ = eyes_.window_as_read(reading);
        if (seen_still_) {
            return true;
        }
        if (!options_.wait && looked - start_ > kLongestDeal) {
            throw ReadingError("the board keeps changing; add --wait to start once it is still");
        }
        return false;
    }

    BoardEyes& eyes_;
    Pacer& pacer_;
    const BoardSearch& options_;
    bool after_a_board_;
    Milliseconds start_ = pacer_.now();
    Board earlier_;
    bool cleared_view_ = false;
    bool seen_still_ = false;
    int refusals_ = 0;
    int guesses_ = 0;
};

}  // namespace

FirstBoard first_board(BoardEyes& eyes, Pacer& pacer, const BoardSearch& search) {
    return Search(eyes, pacer, search).run();
}

FirstBoard given_board(BoardEyes& eyes, const BoardSeen& seen) {
    vision::Reading reading;
    reading.board = seen.board;
    reading.lattice = seen.lattice;
    const Board board = eyes.adopt(reading);
    eyes.keep_numbers();
    return {board, std::nullopt, {}, {}};
}

}  // namespace sichuan::play
