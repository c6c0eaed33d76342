#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <vector>

// Needs <cstdio> before it.
#include <jpeglib.h>
// Needs <jpeglib.h> before it.
#include <jerror.h>

#include "vision/image/codecs.h"
#include "vision/image/image_file.h"

namespace sichuan::vision {
namespace {

/// Encoders write about ten scans; each one costs a pass over the whole picture.
constexpr int kMaxScans = 100;

/// Turns libjpeg's errors into exceptions.
class JpegErrors : public jpeg_error_mgr {
public:
    JpegErrors() : jpeg_error_mgr{} {
        jpeg_std_error(this);
        error_exit = on_error;
        emit_message = on_message;
    }

    /// Errors leave by longjmp, so `calls` must hold no object that has a destructor.
    template <class Calls>
    void guarded(const Calls& calls) {
        if (setjmp(way_out_) == 0) {
            calls();
        } else if (msg_code == JWRN_JPEG_EOF) {
            fail_truncated("JPEG");
        } else if (msg_code == JERR_OUT_OF_MEMORY) {
            fail_out_of_memory();
        } else {
            fail_damaged("JPEG", message_.data());
        }
    }

private:
    static void on_error(j_common_ptr codec) {
        auto& self = *static_cast<JpegErrors*>(codec->err);
        self.format_message(codec, self.message_.data());
        std::longjmp(self.way_out_, 1);
    }

    /// After these warnings libjpeg would go on with made-up pixels.
    static void on_message(j_common_ptr codec, int /*level*/) {
        const int code = codec->err->msg_code;
        if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
            code == JWRN_MUST_RESYNC) {
            on_error(codec);
        }
    }

    std::jmp_buf way_out_{};
    std::array<char, JMSG_LENGTH_MAX> message_{};
};

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = &errors_;
        errors_.guarded([&] { jpeg_create_decompress(&jpeg_); });
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    cv::Mat read(std::string_view bytes) {
        cv::Mat picture(read_header(bytes), CV_8UC3);
        start();
        for (int y = 0; y < picture.rows; ++y) {
            read_row(picture.row(y));
        }
        return turn_upright(picture, orientation());
    }

    bool scan(std::string_view bytes, std::int64_t least_pixels, const RowTaker& take) {
        const cv::Size size = read_header(bytes);
        if (size.area() < least_pixels || orientation() != 1) {
            return false;
        }
        start();
        return scan_rows(size, std::bind_front(&JpegReader::read_row, this), take);
    }

private:
    cv::Size read_header(std::string_view bytes) {
        errors_.guarded([&] {
            jpeg_mem_src(&jpeg_, reinterpret_cast<const uchar*>(bytes.data()),
                         static_cast<unsigned long>(bytes.size()));
            jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xffff);
            jpeg_read_header(&jpeg_, TRUE);
        });
        jpeg_.out_color_space = jpeg_.num_components == 4 ? JCS_CMYK : JCS_EXT_BGR;
        return checked_size(jpeg_.image_width, jpeg_.image_height);
    }

    void read_row(cv::Mat row) {
        const bool inks = jpeg_.out_color_space == JCS_CMYK;
        std::vector<uchar> ink_row(inks ? 4 * row.cols : 0);
        uchar* into = inks ? ink_row.data() : row.data;
        errors_.guarded([&] { jpeg_read_scanlines(&jpeg_, &into, 1); });
        if (inks) {
            mix_inks(into, row.ptr<cv::Vec3b>(), row.cols);
        }
    }

    /// Takes in every scan of a progressive file, counting them, and begins the output.
    void start() {
        jpeg_.buffered_image = jpeg_has_multiple_scans(&jpeg_);
        errors_.guarded([&] { jpeg_start_decompress(&jpeg_); });
        if (jpeg_.buffered_image == FALSE) {
            return;
        }
        while (jpeg_input_complete(&jpeg_) == FALSE) {
            errors_.guarded([&] { jpeg_consume_input(&jpeg_); });
            if (jpeg_.input_scan_number > kMaxScans) {
                fail_damaged("JPEG", "too many scans");
            }
        }
        errors_.guarded([&] { jpeg_start_output(&jpeg_, jpeg_.input_scan_number); });
    }

    /// CMYK files follow Adobe in storing 255 for no ink.
    static void mix_inks(const uchar* cmyk, cv::Vec3b* bgr, int count) {
        for (int x = 0; x < count; ++x, cmyk += 4) {
            for (int channel = 0; channel < 3; ++channel) {
                bgr[x][channel] = static_cast<uchar>(cmyk[2 - channel] * cmyk[3] / 255);
            }
        }
    }

    [[nodiscard]] int orientation() const {
        constexpr std::string_view kExif{"Exif\0\0", 6};
        for (const auto* marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
            const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
            if (data.starts_with(kExif)) {
                return exif_orientation(data.substr(kExif.size()));
            }
        }
        return 1;
    }

    JpegErrors errors_;
    jpeg_decompress_struct jpeg_{};
};

class JpegWriter {
public:
    JpegWriter() {
        jpeg_.err = &errors_;
        errors_.guarded([&] { jpeg_create_compress(&jpeg_); });
    }
    JpegWriter(const JpegWriter&) = delete;
    JpegWriter& operator=(const JpegWriter&) = delete;
    ~JpegWriter() {
        jpeg_destroy_compress(&jpeg_);
        std::free(bytes_);
    }

    std::string write(const cv::Mat& picture, int quality) {
        jpeg_.image_width = static_cast<JDIMENSION>(picture.cols);
        jpeg_.image_height = static_cast<JDIMENSION>(picture.rows);
        jpeg_.input_components = picture.channels();
        jpeg_.in_color_space = picture.channels() == 1 ? JCS_GRAYSCALE : JCS_EXT_BGR;
        errors_.guarded([&] {
            jpeg_mem_dest(&jpeg_, &bytes_, &size_);
            jpeg_set_defaults(&jpeg_);
            jpeg_set_quality(&jpeg_, quality, TRUE);
            jpeg_start_compress(&jpeg_, TRUE);
            for (int y = 0; y < picture.rows; ++y) {
                auto* row = const_cast<uchar*>(picture.ptr(y));
                jpeg_write_scanlines(&jpeg_, &row, 1);
            }
            jpeg_finish_compress(&jpeg_);
        });
        return {reinterpret_cast<const char*>(bytes_), size_};
    }

private:
    JpegErrors errors_;
    jpeg_compress_struct jpeg_{};
    uchar* bytes_ = nullptr;
    unsigned long size_ = 0;
};

}  // namespace

cv::Mat decode_jpeg(std::string_view bytes) {
    return JpegReader().read(bytes);
}

bool scan_jpeg(std::string_view bytes, std::int64_t least_pixels, const RowTaker& take) {
    return JpegReader().scan(bytes, least_pixels, take);
}

std::string encode_jpeg(const cv::Mat& picture, int quality) {
    CV_Assert(!picture.empty() && (picture.type() == CV_8UC1 || picture.type() == CV_8UC3));
    return JpegWriter().write(picture, quality);
}

}  // namespace sichuan::vision
