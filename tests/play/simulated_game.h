#pragma once

#include "app/arcade/art/board_painter.h"
#include "app/arcade/sichuan_game.h"
#include "play/sichuan/player.h"
#include "tests/play/fake_desktop.h"

namespace sichuan::play {

/// The arcade's Sichuan in a window of a fake desktop, and a reader that is told what the window shows.
class SimulatedGame {
public:
    /// How the game is drawn and read, as against how it behaves.
    struct Appearance {
        art::Skin skin = *art::find_skin("ivory");
        double pitch = 24.4;
        bool shows_selection = true;
        bool shows_link = true;
        bool selection_blinks = false;  ///< The selected tile is gone for the first half of every 700 ms.
        double selection_pulse_ms = 0;  ///< The selected tile fades out and in with this period.
        bool selection_blots = false;   ///< A selected tile is painted over with one colour.
        bool link_blots = false;        ///< A linked pair is painted over with another.
        double tile_frame_ms = 0;       ///< The pictures on the tiles flip to their next pose this often.
        bool shows_hover = false;
        bool leaves_ghosts = false;  ///< Tiles that have left stay on show, faintly.
        bool real_reader = false;
        Kind obstacle_as = kObstacle;      ///< The kind that obstacles look like, to the reader too.
        Kind unread = kEmpty;              ///< A kind that the reader takes for holes.
        Kind read_as_back = kEmpty;        ///< One that it takes for face-down tiles.
        std::vector<Cell> doubted{};       ///< Tiles that it doubts, and guesses to be holes.
        std::pair<Kind, Kind> confused{};  ///< The reader takes the second for the first.
    };

    SimulatedGame(const Board& deal, const arcade::SichuanSettings& settings, std::uint64_t seed,
                  Appearance appearance);

    /// Options with a search that does not depend on the machine.
    static PlayOptions options();
    /// The same, with the game's rules stated.
    [[nodiscard]] PlayOptions options_with_rules() const;
    PlayReport play(PlayOptions options);
    /// Until the desktop's interrupt.
    void watch(WatchOptions options);
    [[nodiscard]] BoardReader reader();

    /// The game, brought up to the desktop's time.
    arcade::SichuanGame& game();
    void deal(const Board& board, const arcade::SichuanSettings& settings);
    /// From now on a dialog with a button hides a board that is cleared, and the button calls `next`.
    void end_levels_with_a_dialog(std::function<void()> next) { next_level_ = std::move(next); }
    /// At this time the game is over, and that dialog comes up.
    void set_timer(input::Milliseconds time) {
        desktop.at(time, [this] { out_of_time_ = true; });
    }
    /// The buttons, on the screen. Shuffle is always on show.
    [[nodiscard]] Point next_button() const;
    [[nodiscard]] Point shuffle_button() const;
    /// As the user would.
    void user_clicks(Point point);
    /// The user clicks the pair's tiles, each after this pause.
    void user_takes(const Move& move, input::Milliseconds pause);
    void resize(double pitch);
    /// Opens a dialog over part of the board for a while.
    void cover(input::Milliseconds from, input::Milliseconds until, Rect part_of_window);
    [[nodiscard]] Cell cell_at(Point in_window) const {
        return lattice_.nearest_cell(cv::Point(in_window.x, in_window.y));
    }
    [[nodiscard]] Point point(Cell cell) const;

    FakeDesktop desktop{{0, 0, 1000, 700}};
    FakeWindow& window;
    int readings = 0;
    int right_clicks = 0;
    std::vector<Event> events;
    /// Presses that missed the board and the buttons, or went to another window.
    [[nodiscard]] int stray_presses() const {
        return static_cast<int>(desktop.pressed_at.size()) - presses_on_board_;
    }

private:
    struct Picture {
        Board board;
        std::vector<Cell> selected;
        std::vector<Cell> hinted;
        std::vector<Move> links;
        double slide_progress = 0;
        bool dialog = false;
        double faded = 0;  ///< How far the first selected tile has faded, from 0 to 1.
        int pose = 0;      ///< From 0, as the pictures are drawn, to 3.

        bool operator==(const Picture&) const = default;
    };

    [[nodiscard]] cv::Rect button_box(bool next) const;
    void draw_buttons(bool dialog);
    Picture picture();
    cv::Mat paint();
    void on_button(Point point, input::Button button, bool down);
    vision::Reading read(const cv::Mat& capture);

    Appearance appearance_;
    std::uint64_t seed_;
    Board deal_;
    arcade::SichuanGame game_;
    std::function<void()> next_level_;
    bool out_of_time_ = false;
    input::Milliseconds game_time_{};
    input::Milliseconds pressed_at_{};
    vision::Lattice lattice_;  ///< In the window.
    std::optional<art::BoardPainter> painter_;
    cv::Mat background_;
    Picture painted_;
    cv::Mat canvas_;
    int presses_on_board_ = 0;
};

}  // namespace sichuan::play
