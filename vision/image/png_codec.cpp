#include <png.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <new>
#include <opencv2/core/utility.hpp>
#include <stdexcept>

#include "vision/image/codecs.h"
#include "vision/image/image_file.h"

namespace sichuan::vision {
namespace {

class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : unread_(bytes),
          png_(
              png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, [](png_structp, const char*) {})),
          info_(png_create_info_struct(png_)) {
        png_set_read_fn(png_, this, on_read);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    cv::Mat read() {
        cv::Mat picture(start(), CV_8UC3);
        // Only an interlaced picture needs all its rows at once.
        const int band = passes_ > 1 ? picture.rows : 1;
        for (int y = 0; y < picture.rows; y += band) {
            read_flat(picture.rowRange(y, y + band));
        }
        return turn_upright(picture, finish());
    }

    bool scan(std::int64_t least_pixels, const RowTaker& take) {
        const cv::Size size = start();
        return size.area() >= least_pixels && passes_ == 1 &&
               scan_rows(size, std::bind_front(&PngReader::read_flat, this), take) && finish() == 1;
    }

private:
    /// libpng reports errors by longjmp, so `calls` must hold no object that has a destructor.
    template <class Calls>
    void guarded(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) == 0) {
            calls();
        } else if (truncated_) {
            fail_truncated("PNG");
        } else {
            fail_damaged("PNG", message_.data());
        }
    }

    cv::Size start() {
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
        guarded([&] { read_header(); });
        const cv::Size size =
            checked_size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
        guarded([&] { passes_ = ask_for_bgr(); });
        return size;
    }

    void read_header() {
        // Text and colour profiles are compressed, may be huge and are of no use here.
        constexpr std::array<png_byte, 20> kUnused = {"iCCP\0iTXt\0tEXt\0zTXt"};
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, kUnused.data(), 4);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // checked_size words the refusal.
#ifdef PNG_IGNORE_ADLER32
        png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);  // Each chunk's CRC covers the same data.
#endif
        png_read_info(png_, info_);
    }

    /// Returns the number of interlace passes.
    int ask_for_bgr() {
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_bgr(png_);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        return passes;
    }

    void read_flat(cv::Mat rows) {
        if (png_get_channels(png_, info_) == 3) {
            read_rows(rows);
        } else {
            translucent_.create(rows.size(), CV_8UC4);
            read_rows(translucent_);
            flatten_onto_white(translucent_, rows);
        }
    }

    void read_rows(cv::Mat& rows) {
        guarded([&] {
            for (int line = 0; line < passes_ * rows.rows; ++line) {
                png_read_row(png_, rows.ptr(line % rows.rows), nullptr);
            }
        });
    }

    /// Returns the orientation, which may be stored after the pixels.
    int finish() {
        guarded([&] { png_read_end(png_, info_); });
        png_uint_32 size = 0;
        png_bytep exif = nullptr;
        png_get_eXIf_1(png_, info_, &size, &exif);
        return exif_orientation({reinterpret_cast<const char*>(exif), size});
    }

    static void on_error(png_structp png, const char* message) {
        auto& self = *static_cast<PngReader*>(png_get_error_ptr(png));
        std::snprintf(self.message_.data(), self.message_.size(), "%s", message);
        png_longjmp(png, 1);
    }

    static void on_read(png_structp png, png_bytep into, std::size_t count) {
        auto& self = *static_cast<PngReader*>(png_get_io_ptr(png));
        if (count > self.unread_.size()) {
            self.truncated_ = true;
            png_longjmp(png, 1);
        }
        std::memcpy(into, self.unread_.data(), count);
        self.unread_.remove_prefix(count);
    }

    std::string_view unread_;
    bool truncated_ = false;
    int passes_ = 1;
    cv::Mat translucent_;
    std::array<char, 128> message_{};
    png_structp png_;
    png_infop info_;
};

}  // namespace

cv::Mat decode_png(std::string_view bytes) {
    return PngReader(bytes).read();
}

bool scan_png(std::string_view bytes, std::int64_t least_pixels, const RowTaker& take) {
    return PngReader(bytes).scan(least_pixels, take);
}

std::string encode_png(const cv::Mat& picture) {
    CV_Assert(!picture.empty() && (picture.type() == CV_8UC1 || picture.type() == CV_8UC3));
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(picture.cols);
    image.height = static_cast<png_uint_32>(picture.rows);
    image.format = picture.channels() == 1 ? PNG_FORMAT_GRAY : PNG_FORMAT_BGR;
    image.flags = PNG_IMAGE_FLAG_FAST;

    // Room for the worst case, left untouched so that only the pages written cost memory.
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    cv::AutoBuffer<char> room(size);
    if (png_image_write_to_memory(&image, room.data(), &size, 0, picture.data,
                                  static_cast<png_int_32>(picture.step), nullptr) == 0) {
        throw std::runtime_error(std::string("cannot encode a PNG: ") + image.message);
    }
    return {room.data(), size};
}

}  // namespace sichuan::vision
