#include "vision/image/image_file.h"

#include <algorithm>
#include <array>
#include <new>
#include <opencv2/core.hpp>

#include "base/characters.h"
#include "base/errors.h"
#include "base/files.h"
#include "vision/image/codecs.h"

namespace sichuan::vision {
namespace {

using namespace std::string_view_literals;

constexpr char kAnyByte = '?';

struct Format {
    std::string_view name;
    std::string_view signature;
    cv::Mat (*decode)(std::string_view) = nullptr;  ///< None for a format that can only be named.
    decltype(&scan_picture) scan = nullptr;
};

constexpr std::array kFormats = {
    Format{"PNG", "\x89PNG", decode_png, scan_png},
    Format{"JPEG", "\xff\xd8\xff", decode_jpeg, scan_jpeg},
    Format{"WebP", "RIFF????WEBP", decode_webp},
    // The high bytes of the header's size tell a bitmap from a text board whose first kind is "BM".
    Format{"BMP", "BM?????????????\0\0\0"sv, decode_bmp},
    Format{"GIF", "GIF87a", decode_gif},
    Format{"GIF", "GIF89a", decode_gif},
    Format{"AVIF", "\0???ftypavi"sv},
    Format{"HEIC", "\0???ftyphe"sv},
    Format{"HEIC", "\0???ftypmif1"sv},
    Format{"HEIC", "\0???ftypmsf1"sv},
    Format{"MP4 or QuickTime video", "\0???ftyp"sv},
    Format{"TIFF", "II*\0"sv},
    Format{"TIFF", "MM\0*"sv},
    Format{"JPEG XL", "\xff\x0a"},
    Format{"JPEG XL", "\0\0\0\x0cJXL "sv},
    Format{"JPEG XR", "II\xbc\x01"},
    Format{"JPEG 2000", "\0\0\0\x0cjP  "sv},
    Format{"Photoshop", "8BPS\0"sv},
    Format{"GIMP", "gimp xcf "},
    Format{"PDF", "%PDF-"},
    Format{"SVG", "<svg"},
    Format{"SVG or XML", "<?xml "},
    Format{"PPM", "P6\n"},
    Format{"PGM", "P5\n"},
    Format{"XWD", "\0\0??\0\0\0\x07"sv},
};

const Format* find_format(std::string_view bytes) {
    const auto* found = std::ranges::find_if(kFormats, [&](const Format& format) {
        return bytes.size() >= format.signature.size() &&
               std::equal(format.signature.begin(), format.signature.end(), bytes.begin(),
                          [](char wanted, char byte) { return wanted == kAnyByte || wanted == byte; });
    });
    return found == kFormats.end() ? nullptr : found;
}

/// Turns a lack of memory into an InputError.
template <class Decode>
auto within_memory(const Decode& decode) {
    try {
        return decode();
    } catch (const std::bad_alloc&) {
        fail_out_of_memory();
    } catch (const cv::Exception& error) {
        if (error.code == cv::Error::StsNoMem) {
            fail_out_of_memory();
        }
        throw;
    }
}

}  // namespace

bool looks_like_picture(std::string_view bytes) {
    return find_format(bytes) != nullptr;
}

cv::Mat decode_picture(std::string_view bytes) {
    if (bytes.empty()) {
        throw InputError("the file is empty");
    }
    const Format* format = find_format(bytes);
    if (format == nullptr) {
        throw InputError("this is not a picture; PNG, JPEG, WebP, BMP and GIF are read");
    }
    if (format->decode == nullptr) {
        throw InputError(std::string(format->name) +
                         " files cannot be read; save the picture as PNG or JPEG");
    }
    return within_memory([&] { return format->decode(bytes); });
}

cv::Mat decode_picture(std::string_view bytes, const std::string& name) {
    try {
        return decode_picture(bytes);
    } catch (const InputError& error) {
        throw InputError((name == "-" ? "standard input" : name) + ": " + error.what());
    }
}

bool scan_picture(std::string_view bytes, std::int64_t least_pixels, const RowTaker& take) {
    const Format* format = find_format(bytes);
    try {
        return format != nullptr && format->scan != nullptr &&
               within_memory([&] { return format->scan(bytes, least_pixels, take); });
    } catch (const InputError&) {
        return false;  // decode_picture names the fault and the file.
    }
}

cv::Mat load_picture(const std::string& name) {
    return decode_picture(read_file(name), name);
}

void save_png(const std::string& name, const cv::Mat& picture) {
    write_file(name, encode_png(picture));
}

void save_picture(const std::string& name, const cv::Mat& picture) {
    constexpr int kQuality = 92;
    const std::string folded = fold_case(name);
    if (folded.ends_with(".jpg") || folded.ends_with(".jpeg")) {
        write_file(name, encode_jpeg(picture, kQuality));
    } else if (folded.ends_with(".webp")) {
        write_file(name, encode_webp(picture, kQuality));
    } else {
        save_png(name, picture);
    }
}

}  // namespace sichuan::vision
