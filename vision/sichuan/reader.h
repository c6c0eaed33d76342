#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "solver/sichuan/board.h"
#include "vision/lattice/lattice.h"
#include "vision/lattice/stage_viewer.h"
#include "vision/sichuan/doubt.h"

namespace sichuan::vision {

struct StageTime {
    std::string stage;
    double milliseconds = 0;
};

struct Reading {
    /// The bounding box of the tiles and obstacles. Kinds are numbered in reading order. Without rows if
    /// no board was found; only a best guess if there is a doubt.
    Board board;
    Lattice lattice;
    std::optional<Doubt> doubt;
    std::vector<Cell> highlighted;   ///< Tiles drawn as selected or hinted.
    std::vector<std::string> notes;  ///< What the user should know, such as a second board in view.
    std::vector<StageTime> times;
};

/// Which methods may propose a lattice.
enum class LatticeSources { all, contours_only };

struct ReadOptions {
    LookHints hints;
    /// Kinds, numbered as in a reading without this, that are obstacles however they look.
    std::vector<Kind> obstacles;
    LatticeSources sources = LatticeSources::all;
    StageViewer show_stage;
    /// Ends the reading early, with no board and a doubt.
    std::stop_token stop;
};

/// Finds the board in an 8-bit BGR picture. Throws InputError for any other sort, and for hints that
/// do not fit it.
Reading read_board(const cv::Mat& picture, const ReadOptions& options = {});

/// Loads the networks and starts the threads, which the first reading would otherwise wait for.
void prepare_reader();

}  // namespace sichuan::vision
