#pragma once

#include "play/sichuan/watch/board_eyes.h"

// Corrections of a reading by a closer look at its cells. Each returns whether it changed `board`.
namespace sichuan::play {

/// Splits the few kinds that plainly hold two pictures, as when lone flowers were read as twins.
bool split_mixed_kinds(BoardEyes& eyes, Board& board);

/// Gives a kind of its own to `move.to` and its likes, if they only resemble `move.from`.
bool split_kind(BoardEyes& eyes, Board& board, const Move& move);

/// Splits each kind of the `doubted` cells that holds two pictures, an even number of each.
bool split_doubted_kinds(BoardEyes& eyes, Board& board, const std::vector<Cell>& doubted);

/// Gives each kind the holes that plainly show its picture: those in doubt, or one that makes its count even.
bool add_overlooked_tiles(const BoardEyes& eyes, Board& board, const std::vector<Cell>& doubted);

/// Adds a kind that the reading took for holes.
bool add_overlooked_kind(BoardEyes& eyes, Board& board);

}  // namespace sichuan::play
