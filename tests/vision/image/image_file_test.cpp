#include "vision/image/image_file.h"

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <opencv2/core.hpp>

#include "base/errors.h"
#include "base/files.h"
#include "vision/image/codecs.h"

namespace sichuan::vision {
namespace {

using namespace std::string_literals;

/// Top left, top right, bottom left, bottom right.
using Quarters = std::array<cv::Vec3b, 4>;
const Quarters kColours = {{{0x20, 0x20, 0xe0}, {0x40, 0xc0, 0x20}, {0xe0, 0x40, 0x20}, {0xff, 0xff, 0xff}}};
const Quarters kGreys = {{{89, 89, 89}, {130, 130, 130}, {73, 73, 73}, {255, 255, 255}}};

/// The files that make-pictures drew, by name.
std::map<std::string, std::string> samples() {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(PICTURES)) {
        const std::string name = entry.path().filename().string();
        files[name] = read_file(PICTURES "/" + name);
    }
    return files;
}

void expect_quarters(const cv::Mat& picture, const Quarters& expected) {
    constexpr double kLossyError = 7;  // What five bits a colour can lose.
    ASSERT_EQ(picture.type(), CV_8UC3);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const cv::Point spot(picture.cols * (1 + quarter % 2 * 2) / 4,
                             picture.rows * (1 + quarter / 2 * 2) / 4);
        const cv::Vec3i error = cv::Vec3i(picture.at<cv::Vec3b>(spot)) - cv::Vec3i(expected.at(quarter));
        EXPECT_LE(cv::norm(error, cv::NORM_INF), kLossyError) << "quarter " << quarter;
    }
}

std::string error_of(const std::string& bytes) {
    try {
        decode_picture(bytes);
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

TEST(Pictures, EveryFormShowsTheSameQuarters) {
    const auto files = samples();
    ASSERT_EQ(files.size(), 27U);
    for (const auto& [name, bytes] : files) {
        SCOPED_TRACE(name);
        EXPECT_TRUE(looks_like_picture(bytes));
        const cv::Mat picture = decode_picture(bytes);
        EXPECT_EQ(picture.size(), cv::Size(32, 32));
        expect_quarters(picture, name.starts_with("grey") ? kGreys : kColours);
    }
}

/// Empty if the scan did not come to its end.
cv::Mat scanned(const std::string& bytes, int least_pixels = 0) {
    cv::Mat picture;
    const auto take = [&](const cv::Mat& row, int y, cv::Size whole) {
        picture.create(whole, CV_8UC3);
        row.copyTo(picture.row(y));
        return true;
    };
    return scan_picture(bytes, least_pixels, take) ? picture : cv::Mat();
}

TEST(Pictures, AScanGivesTheDecodedRowsOfALargeSoundFile) {
    for (const auto& [name, bytes] : samples()) {
        SCOPED_TRACE(name);
        const bool has_rows =
            name.ends_with(".jpg") || (name.ends_with(".png") && !name.ends_with("interlaced.png"));
        const cv::Mat picture = scanned(bytes, 32 * 32);
        ASSERT_EQ(picture.empty(), !has_rows);
        EXPECT_TRUE(picture.empty() || cv::norm(picture, decode_picture(bytes)) == 0);
        EXPECT_TRUE(scanned(bytes, 32 * 32 + 1).empty());
        EXPECT_TRUE(scanned(bytes.substr(0, bytes.size() - 20)).empty());
    }
}

TEST(Pictures, ACutAnywhereGivesAnErrorOrEveryPixel) {
    for (const auto& [name, bytes] : samples()) {
        const cv::Mat whole = decode_picture(bytes);
        for (std::size_t size = 0; size < bytes.size(); size += 1 + bytes.size() / 500) {
            if (const std::string cut = bytes.substr(0, size); error_of(cut).empty()) {
                ASSERT_EQ(cv::norm(decode_picture(cut), whole), 0) << name << " cut to " << size;
            }
        }
    }
}

TEST(Pictures, DamageInAPngIsAnError) {
    std::string bytes = samples().at("rgb.png");
    bytes[bytes.find("IDAT") + 12] ^= 1;
    EXPECT_NE(error_of(bytes).find("cannot be decoded"), std::string::npos);
}

TEST(Pictures, AJpegThatEndsEarlyIsAnErrorEvenWithItsEndMarker) {
    const std::string bytes = samples().at("baseline.jpg");
    EXPECT_NE(error_of(bytes.substr(0, bytes.size() - 12) + "\xff\xd9"), "");
}

TEST(Pictures, FollowEachExifOrientationInEitherByteOrder) {
    // Which stored quarter each quarter shows, by where EXIF puts the stored first row and first column.
    constexpr std::array<std::array<int, 4>, 8> kShown = {{{0, 1, 2, 3},
                                                           {1, 0, 3, 2},
                                                           {3, 2, 1, 0},
                                                           {2, 3, 0, 1},
                                                           {0, 2, 1, 3},
                                                           {2, 0, 3, 1},
                                                           {3, 1, 2, 0},
                                                           {1, 3, 0, 2}}};
    const std::string jpeg = encode_jpeg(decode_picture(samples().at("rgb.png")).rowRange(4, 28), 100);
    for (char orientation = 1; orientation <= 8; ++orientation) {
        SCOPED_TRACE(int{orientation});
        Quarters expected;
        for (int quarter = 0; quarter < 4; ++quarter) {
            expected.at(quarter) = kColours.at(kShown.at(orientation - 1).at(quarter));
        }
        for (const std::string& tiff :
             {"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + orientation,
              "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + orientation + '\0'}) {
            std::string file =
                "\xff\xd8\xff\xe1\0\x22"
                "Exif\0\0"s;
            const cv::Mat picture = decode_picture(file.append(tiff).append(6, '\0').append(jpeg, 2));
            EXPECT_EQ(picture.cols, orientation <= 4 ? 32 : 24);
            EXPECT_EQ(scanned(file).empty(), orientation != 1);
            expect_quarters(picture, expected);
        }
    }
}

std::string dword(std::size_t value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8U), static_cast<char>(value >> 16U),
            static_cast<char>(value >> 24U)};
}

TEST(Pictures, AWebpFollowsItsExifOrientation) {
    const std::string tiff = "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0"s;
    for (const std::string& exif : {tiff, "Exif\0\0"s + tiff}) {
        const std::string chunks = "WEBPVP8X" + dword(10) + "\x08\0\0\0\x1f\0\0\x1f\0\0"s +
                                   samples().at("lossless.webp").substr(12) + "EXIF" + dword(exif.size()) +
                                   exif;
        expect_quarters(decode_picture("RIFF" + dword(chunks.size()) + chunks),
                        {kColours[2], kColours[0], kColours[3], kColours[1]});
    }
}

/// Four pixels by two; `table` is the palette or the masks.
cv::Mat bitmap(std::size_t header, int bits, int compression, const std::string& table,
               const std::string& pixels) {
    const std::string info = dword(header) + dword(4) + dword(2) + dword(1 + (bits << 16)) +
                             dword(compression) + std::string(20, '\0') + table;
    return decode_picture("BM" + dword(0) + dword(0) + dword(14 + info.size()) + info + pixels);
}

TEST(Pictures, ReadsTheRarerFormsOfBmp) {
    const std::string palette = "\0\0\0\0\xff\0\0\0\0\xff\0\0\0\0\xff\0"s;  // Black, blue, green, red.
    const cv::Mat expected = bitmap(40, 8, 0, palette, "\1\2\1\2\3\2\1\0"s);
    EXPECT_EQ(expected.at<cv::Vec3b>(0, 0), cv::Vec3b(0, 0, 255));
    EXPECT_EQ(expected.at<cv::Vec3b>(1, 0), cv::Vec3b(255, 0, 0));
    const std::string masks_565 = dword(0xf800) + dword(0x07e0) + dword(0x001f);
    const std::string pixels_565 = "\x1f\0\xe0\7\x1f\0\xe0\7\0\xf8\xe0\7\x1f\0\0\0"s;
    for (const cv::Mat& picture : {
             bitmap(40, 4, 2, palette, "\4\x12\0\0\0\4\x32\x10\0\1"s),
             bitmap(40, 8, 1, palette, "\0\3\1\2\1\0\1\2\0\0\0\4\3\2\1\0\0\1"s),
             bitmap(40, 2, 0, palette, "\x66\0\0\0\xe4\0\0\0"s),
             bitmap(64, 4, 0, std::string(24, '\0') + palette, "\x12\x12\0\0\x32\x10\0\0"s),
             bitmap(52, 16, 3, masks_565, pixels_565),
             bitmap(56, 16, 3, masks_565 + dword(0) + std::string(2000, '\0'), pixels_565),
             bitmap(40, 0, 5, "", encode_png(expected)),
         }) {
        EXPECT_EQ(cv::norm(picture, expected), 0) << picture;
    }
}

TEST(Pictures, TextBoardsAreNotTakenForPictures) {
    for (const char* text : {"BM BM\nAA AA\nCC CC\nDD DD\n", "MM**\n", "II*.\n", "GIF GIF\n", "\377\3761"}) {
        EXPECT_FALSE(looks_like_picture(text)) << text;
    }
}

TEST(Pictures, FormatsThatCannotBeReadAreNamed) {
    EXPECT_TRUE(error_of("\0\0\0\x18"
                         "ftypheic"s)
                    .starts_with("HEIC"));
    EXPECT_TRUE(error_of("\0\0\0\x1c"
                         "ftypavif"s)
                    .starts_with("AVIF"));
    EXPECT_TRUE(error_of("%PDF-1.7").starts_with("PDF"));
}

TEST(Pictures, TheLimitsAdmitTheirOwnSizeAndNoMore) {
    EXPECT_EQ(checked_size(10'000, 10'000), cv::Size(10'000, 10'000));
    EXPECT_THROW(checked_size(10'000, 10'001), InputError);
    EXPECT_EQ(decode_picture(encode_png(cv::Mat::zeros(32'000, 1, CV_8UC1))).rows, 32'000);
    EXPECT_THROW(decode_picture(encode_png(cv::Mat::zeros(32'001, 1, CV_8UC1))), InputError);
}

TEST(Pictures, PartOfAPictureSurvivesPng) {
    cv::Mat noise(20, 30, CV_8UC3);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
    const cv::Mat part = noise(cv::Rect(3, 2, 11, 7));
    EXPECT_EQ(cv::norm(decode_picture(encode_png(part)), part), 0);
    const cv::Mat grey(3, 5, CV_8UC1, cv::Scalar(77));
    EXPECT_EQ(decode_picture(encode_png(grey)).at<cv::Vec3b>(2, 4), cv::Vec3b(77, 77, 77));
}

}  // namespace
}  // namespace sichuan::vision
