#include <fmt/format.h>

#include <cstring>
#include <opencv2/core.hpp>

#include "base/errors.h"
#include "vision/image/codecs.h"
#include "vision/image/image_file.h"

namespace sichuan::vision {

cv::Size checked_size(std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) {
        throw InputError("the picture has no pixels");
    }
    if (width > kMaxPictureSide || height > kMaxPictureSide || width * height > kMaxPicturePixels) {
        throw InputError(
            fmt::format("{}x{} is past the limit of {} megapixels and {} pixels a side; crop or shrink it",
                        width, height, kMaxPicturePixels / 1'000'000, kMaxPictureSide));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

bool scan_rows(cv::Size size, const std::function<void(const cv::Mat& row)>& read_row, const RowTaker& take) {
    const cv::Mat row(1, size.width, CV_8UC3);
    for (int y = 0; y < size.height; ++y) {
        read_row(row);
        if (!take(row, y, size)) {
            return false;
        }
    }
    return true;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t size,
                            std::string_view format) {
    if (bytes.size() < at + size) {
        fail_truncated(format);
    }
    std::uint32_t value = 0;
    for (std::size_t i = size; i-- > 0;) {
        value = value << 8U | static_cast<uchar>(bytes[at + i]);
    }
    return value;
}

void fail_truncated(std::string_view format) {
    throw InputError(fmt::format("the {} file is truncated; save or copy it again", format));
}

void fail_damaged(std::string_view format, std::string_view detail) {
    throw InputError(fmt::format("the {} file cannot be decoded ({}); save it again as PNG", format, detail));
}

void fail_out_of_memory() {
    throw InputError("there is not enough memory to decode the picture");
}

void flatten_onto_white(const cv::Mat& translucent, cv::Mat flat) {
    constexpr int kFull = 255;
    for (int y = 0; y < flat.rows; ++y) {
        const uchar* from = translucent.ptr(y);
        uchar* to = flat.ptr(y);
        for (const uchar* end = to + 3 * flat.cols; to != end; from += 4, to += 3) {
            const int alpha = from[3];
            if (alpha == kFull) {
                std::memcpy(to, from, 3);
                continue;
            }
            for (int channel = 0; channel < 3; ++channel) {
                to[channel] =
                    static_cast<uchar>(kFull - ((kFull - from[channel]) * alpha + kFull / 2) / kFull);
            }
        }
    }
}

int exif_orientation(std::string_view tiff) {
    constexpr std::uint64_t kOrientationTag = 0x0112;
    constexpr std::uint64_t kEntryBytes = 12;
    constexpr std::uint64_t kValueOffset = 8;
    const bool big_endian = tiff.starts_with("MM");
    const auto number = [&](std::uint64_t at, std::uint64_t bytes) {
        std::uint64_t value = 0;
        for (std::uint64_t i = 0; i < bytes && at + bytes <= tiff.size(); ++i) {
            value = value << 8U | static_cast<uchar>(tiff[at + (big_endian ? i : bytes - 1 - i)]);
        }
        return value;
    };
    const std::uint64_t directory = number(4, 4);
    const std::uint64_t entries = number(directory, 2);
    for (std::uint64_t i = 0; i < entries; ++i) {
        const std::uint64_t entry = directory + 2 + i * kEntryBytes;
        if (number(entry, 2) == kOrientationTag) {
            const std::uint64_t orientation = number(entry + kValueOffset, 2);
            return orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) : 1;
        }
    }
    return 1;
}

cv::Mat turn_upright(cv::Mat picture, int orientation) {
    // Orientations 5 to 8 are 1 to 4 of the transposed picture.
    if (orientation > 4) {
        picture = picture.t();
        orientation -= 4;
    }
    if (orientation > 1) {
        constexpr int kMirror = 1;
        constexpr int kHalfTurn = -1;
        constexpr int kUpsideDown = 0;
        cv::flip(picture, picture, orientation == 2 ? kMirror : orientation == 3 ? kHalfTurn : kUpsideDown);
    }
    return picture;
}

}  // namespace sichuan::vision
