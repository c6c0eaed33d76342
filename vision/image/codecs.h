#pragma once

#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>

#include "vision/image/image_file.h"

namespace sichuan::vision {

// The decoders behind decode_picture. Each is given a file that has its signature.
cv::Mat decode_png(std::string_view bytes);
cv::Mat decode_jpeg(std::string_view bytes);
cv::Mat decode_webp(std::string_view bytes);
cv::Mat decode_bmp(std::string_view bytes);
cv::Mat decode_gif(std::string_view bytes);

bool scan_png(std::string_view bytes, std::int64_t least_pixels, const RowTaker& take);
bool scan_jpeg(std::string_view bytes, std::int64_t least_pixels, const RowTaker& take);

std::string encode_webp(const cv::Mat& picture, int quality);

// What the decoders share.

/// The size that a header claims. Throws InputError past the limits, so call it before allocating.
cv::Size checked_size(std::int64_t width, std::int64_t height);

/// Hands `take` each row as `read_row` fills it in. False if `take` has wanted no more.
bool scan_rows(cv::Size size, const std::function<void(const cv::Mat& row)>& read_row, const RowTaker& take);

/// A field of a header. Throws InputError if the file ends before it.
std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t size,
                            std::string_view format);

[[noreturn]] void fail_truncated(std::string_view format);
[[noreturn]] void fail_damaged(std::string_view format, std::string_view detail);
[[noreturn]] void fail_out_of_memory();

/// Lays pixels of three colours and alpha over white, into `flat` of the same size and colour order.
void flatten_onto_white(const cv::Mat& translucent, cv::Mat flat);

/// The EXIF orientation, 1 to 8, in a block that starts with a TIFF header; 1 if there is none.
int exif_orientation(std::string_view tiff);
cv::Mat turn_upright(cv::Mat picture, int orientation);

}  // namespace sichuan::vision
