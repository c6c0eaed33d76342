#include "app/cli/picture_reading.h"

#include <fmt/format.h>

#include <future>
#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/look_options.h"
#include "app/cli/obstacle_option.h"
#include "app/cli/operand.h"
#include "app/cli/pair_json.h"
#include "app/cli/plan_json.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/stopwatch.h"
#include "vision/image/image_file.h"
#include "vision/sichuan/overlay.h"

namespace sichuan::cli {
namespace {

vision::StageViewer stage_saver(const std::string& folder) {
    std::error_code failure;
    std::filesystem::create_directories(native_path(folder), failure);
    if (failure) {
        throw InputError("cannot make the folder " + folder + ": " + failure.message());
    }
    return [folder, saved = 0](const std::string& stage, const cv::Mat& picture) mutable {
        vision::save_png(fmt::format("{}/{:02}-{}.png", folder, ++saved, stage), picture);
    };
}

}  // namespace

void add_picture_options(CommandLine& line, const std::string& overlay_help) {
    add_look_options(line);
    add_obstacle_option(line);
    line.option("overlay", "PNG", overlay_help)
        .option("stages", "DIR", "save a picture of each stage of the reading");
}

PictureReading read_picture(const CommandLine& line, std::string bytes) {
    vision::ReadOptions options;
    options.hints = look_hints(line, kMaxBoardSide);
    options.obstacles = obstacle_kinds(line);

    PictureReading seen;
    Stopwatch watch;
    std::future<void> prepared = std::async(vision::prepare_reader);  // Decoding leaves a core idle.
    seen.picture = vision::decode_picture(std::exchange(bytes, {}), line.operand());
    seen.decode_ms = watch.lap_ms();
    if (const std::optional<std::string> folder = line.text("stages")) {
        options.show_stage = stage_saver(*folder);
    }
    prepared.get();
    seen.reading = vision::read_board(seen.picture, options);
    seen.read_ms = watch.lap_ms();
    print_notes(seen.reading.notes);
    return seen;
}

void refuse_if_unsure(const CommandLine& line, const PictureReading& seen) {
    const vision::Reading& reading = seen.reading;
    if (!reading.doubt) {
        return;
    }
    if (const std::optional<std::string> file = line.text("overlay")) {
        vision::save_picture(*file, vision::draw_kinds(seen.picture, reading));
    }
    if (line.has("json")) {
        nlohmann::ordered_json doubt{{"reason", reading.doubt->reason},
                                     {"cells", nlohmann::ordered_json::array()},
                                     {"advice", reading.doubt->advice}};
        for (const Cell cell : reading.doubt->cells) {
            doubt["cells"].push_back(pair_json(cell));
        }
        if (reading.board.rows() > 0) {
            doubt["guess"] = board_json(reading.board, reading.lattice);
        }
        std::cout << nlohmann::ordered_json{{"doubt", doubt}, {"timing_ms", timing_json(seen)}} << '\n';
    }
    throw ReadingError(vision::describe(*reading.doubt));
}

nlohmann::ordered_json timing_json(const PictureReading& seen) {
    return {{"decode", seen.decode_ms}, {"read", seen.read_ms}};
}

}  // namespace sichuan::cli
