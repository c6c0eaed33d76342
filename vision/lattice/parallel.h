#pragma once

#include <opencv2/core/utility.hpp>

/// Compiles a function, with what it calls, for AVX-512, for AVX2 and for neither, and lets the loader
/// choose. All give the same results.
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__)
#define SICHUAN_WIDE_VECTORS __attribute__((flatten, target_clones("arch=x86-64-v4", "avx2", "default")))
#else
#define SICHUAN_WIDE_VECTORS
#endif

namespace sichuan::vision {

/// Calls `work(index)` for each index below `count`, on every core, in tasks of about `per_task`.
template <class Count, class Work>
void in_parallel(Count count, int per_task, Work work) {
    const auto some = [&](const cv::Range& range) {
        for (int index = range.start; index < range.end; ++index) {
            work(index);
        }
    };
    const int tasks = 1 + static_cast<int>(count) / per_task;
    cv::parallel_for_(cv::Range(0, static_cast<int>(count)), some, tasks);
}

}  // namespace sichuan::vision
