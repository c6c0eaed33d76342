#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "base/errors.h"
#include "base/files.h"
#include "vision/network/classifier.h"
#include "vision/network/model_file.h"

namespace sichuan::vision {
namespace {

/// The test's own model, and then those that the program ships.
std::vector<std::filesystem::path> model_files() {
    std::vector<std::filesystem::path> files;
    for (const char* folder : {SOURCE_DIR "/tests/vision/network", SOURCE_DIR "/data"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.path().extension() == ".net") {
                files.push_back(entry.path());
            }
        }
    }
    return files;
}

std::string test_model() {
    return read_file(model_files().at(0).string());
}

TEST(Network, GivesTheOutputsThatPyTorchRecorded) {
    int compared = 0;
    for (std::filesystem::path path : model_files()) {
        const ModelFile file = parse_model_file(read_file(path.string()));
        std::map<std::string, int> members;
        for (const auto& record :
             nlohmann::json::parse(read_file(path.replace_extension(".json").string()))) {
            const auto name = record["name"].get<std::string>();
            const std::vector<float> output =
                file.at(name)
                    .at(members[name]++)
                    .run(record["input"].get<std::vector<float>>(),
                         {record["rows"].get<int>(), record["cols"].get<int>()});
            EXPECT_THAT(output, ::testing::Pointwise(::testing::FloatNear(1e-3F),
                                                     record["output"].get<std::vector<float>>()))
                << path << ' ' << name;
            ++compared;
        }
    }
    EXPECT_GT(compared, 0);
}

TEST(Classifier, GivesEachRowOfATableWhatItGivesThatRowAlone) {
    constexpr int kFeatures = 11;
    cv::RNG random(1);
    const auto layer = [&](int inputs, int outputs, bool relu) {
        cv::Mat1f weights(inputs, outputs);
        random.fill(weights, cv::RNG::UNIFORM, -1, 1);
        return Network::Layer{0, relu, inputs, std::vector<float>(outputs, 0.25F), weights};
    };
    Classifier classifier;
    for (const int hidden : {64, 29}) {
        classifier.members.emplace_back(std::vector{layer(kFeatures, hidden, true), layer(hidden, 3, false)});
    }
    FeatureTable table;
    for (int rows = 0; rows < 70; ++rows) {
        const std::vector<std::vector<float>> all = classifier.chances(table);
        ASSERT_EQ(std::ssize(all), rows);
        for (int row = 0; row < rows; ++row) {
            EXPECT_EQ(all[row], classifier.chances(table.row(row))) << row << " of " << rows;
        }
        for (int feature = 0; feature < kFeatures; ++feature) {
            table.add(random.uniform(-1.0F, 1.0F));
        }
        table.end_row();
    }
}

TEST(Network, RejectsAnInputOfAnotherSize) {
    const ModelFile file = parse_model_file(test_model());
    EXPECT_THROW(static_cast<void>(file.at("chain").at(0).run(std::vector<float>(7))), std::logic_error);
}

TEST(ModelFile, RejectsAnotherVersionAndAFileThatIsCutShort) {
    std::string bytes = test_model();
    for (std::size_t length = 9; length < bytes.size(); length += 97) {
        EXPECT_THROW(parse_model_file(bytes.substr(0, length)), InputError) << length;
    }
    bytes[4] = 2;
    EXPECT_THROW(parse_model_file(bytes), InputError);
}

}  // namespace
}  // namespace sichuan::vision
