#pragma once

#include <cstdint>
#include <functional>
#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>

namespace sichuan::vision {

inline constexpr std::int64_t kMaxPicturePixels = 100'000'000;
/// OpenCV's warps hold coordinates in 16 bits.
inline constexpr int kMaxPictureSide = 32'000;

/// Whether a file starts as a picture does. True also for formats, such as HEIC, that decode_picture
/// can only name.
bool looks_like_picture(std::string_view bytes);

/// A PNG, JPEG, WebP, BMP or GIF file as 8-bit BGR, as a viewer shows it: the first frame, turned upright,
/// with white behind what is transparent. Throws InputError for any other file, a damaged or truncated
/// one, and one past the limits.
cv::Mat decode_picture(std::string_view bytes);
/// The same, with errors that name the file the bytes came from.
cv::Mat decode_picture(std::string_view bytes, const std::string& name);

/// Takes row `y` of a picture of size `whole`, and says whether it wants the next.
using RowTaker = std::function<bool(const cv::Mat& row, int y, cv::Size whole)>;

/// Decodes a large picture row by row, so that it is never whole in memory. False if that did not come to its
/// end: it has under `least_pixels`, is no sound PNG or JPEG file with upright rows in order, or `take`
/// declined.
bool scan_picture(std::string_view bytes, std::int64_t least_pixels, const RowTaker& take);

/// Reads and decodes a file, or standard input for "-".
cv::Mat load_picture(const std::string& name);

/// These take 8-bit grey or BGR.
std::string encode_png(const cv::Mat& picture);
std::string encode_jpeg(const cv::Mat& picture, int quality);
void save_png(const std::string& name, const cv::Mat& picture);
/// As JPEG or WebP if the name ends so, and otherwise as PNG.
void save_picture(const std::string& name, const cv::Mat& picture);

}  // namespace sichuan::vision
