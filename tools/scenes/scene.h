#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "solver/sichuan/board.h"
#include "vision/lattice/lattice.h"

namespace sichuan::scenes {

/// A made-up screenshot and the truth about it.
struct Scene {
    cv::Mat picture;  ///< 8-bit BGR.
    /// The bounding box of the tiles and obstacles, with kinds numbered in reading order. Without rows if
    /// the picture shows no board.
    Board board;
    vision::Lattice lattice;  ///< The centres of the tiles' faces.
    /// Kinds that are dealt singly and match any other of their group.
    std::vector<std::vector<Kind>> groups;
    std::vector<Cell> highlighted;
    /// Words for what the picture holds, such as "jpeg", "obstacles" or "icons-stripes".
    std::vector<std::string> traits;

    [[nodiscard]] bool has(std::string_view trait) const;
    /// Draws whether the scene gets a trait, and notes it if so.
    bool happens(double probability, const char* trait, Random& random);
};

enum class Severity {
    fair,  ///< A careful person could read every such scene from the picture.
    /// With quirks of art, decoys and damage piled on at random, so that a few cannot be read at all.
    harsh,
};

struct ArtLibrary;

/// How much a scene may cost to draw and read.
enum class Extent {
    any,
    compact,  ///< Mostly with small tiles, and seldom on a desktop.
    tiny,     ///< A few cells alone, with obstacles and face-down tiles more often than games have them.
};

struct SceneOptions {
    Severity severity = Severity::fair;
    /// With a library, scenes also show its art, the looks of web pages, and face-down tiles.
    const ArtLibrary* library = nullptr;
    Extent extent = Extent::any;
};

/// A game in any state from a full board to four tiles.
Scene make_scene(std::uint64_t seed, const SceneOptions& options = {});

/// A menu, a choice of levels, a cleared field or a desktop.
Scene make_boardless_scene(std::uint64_t seed);

}  // namespace sichuan::scenes
