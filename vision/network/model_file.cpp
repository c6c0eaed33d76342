#include "vision/network/model_file.h"

#include <bit>
#include <cstdint>

#include "base/errors.h"

namespace sichuan::vision {
namespace {

constexpr std::string_view kMagic = "SNET";
constexpr int kVersion = 1;
constexpr std::size_t kWordBytes = 4;

class Cursor {
public:
    explicit Cursor(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    std::string_view bytes(std::size_t count) {
        if (count > rest_.size()) {
            throw InputError("the model file is cut short");
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    int number() {
        constexpr std::uint32_t kLargest = 1 << 20;
        const std::uint32_t value = word(bytes(kWordBytes).data());
        if (value > kLargest) {
            throw InputError("the model file is damaged");
        }
        return static_cast<int>(value);
    }

    cv::Mat1f floats(int rows, int cols) {
        const std::string_view data = bytes(kWordBytes * rows * cols);
        if (data.empty()) {
            throw InputError("the model file is damaged");
        }
        cv::Mat1f values(rows, cols);
        float* value = values[0];
        for (std::size_t at = 0; at < data.size(); at += kWordBytes) {
            *value++ = std::bit_cast<float>(word(&data[at]));
        }
        return values;
    }

private:
    static std::uint32_t word(const char* data) {
        const auto byte = [&](int at) { return std::uint32_t{static_cast<unsigned char>(data[at])}; };
        return byte(0) | byte(1) << 8U | byte(2) << 16U | byte(3) << 24U;
    }

    std::string_view rest_;
};

Network::Layer parse_layer(Cursor& cursor) {
    Network::Layer layer;
    layer.stride = cursor.number();
    layer.relu = cursor.number() != 0;
    layer.inputs = cursor.number();
    const int outputs = cursor.number();
    cursor.floats(1, outputs).copyTo(layer.biases);
    layer.weights = cursor.floats(layer.inputs * (layer.stride == 0 ? 1 : 9), outputs);
    return layer;
}

}  // namespace

ModelFile parse_model_file(std::string_view bytes) {
    Cursor cursor(bytes);
    if (cursor.bytes(kMagic.size()) != kMagic || cursor.number() != kVersion) {
        throw InputError("not a model file of version 1");
    }
    ModelFile file;
    while (!cursor.at_end()) {
        const std::string name(cursor.bytes(cursor.number()));
        cursor.bytes((kWordBytes - name.size() % kWordBytes) % kWordBytes);
        std::vector<Network::Layer> layers;
        for (int left = cursor.number(); left > 0; --left) {
            layers.push_back(parse_layer(cursor));
        }
        file[name].emplace_back(std::move(layers));
    }
    return file;
}

}  // namespace sichuan::vision
