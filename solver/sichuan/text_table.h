#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sichuan {

/// A text cut into rows of equal length, with something in the last. An empty CSV field is an empty string.
struct TextTable {
    std::vector<std::vector<std::string>> rows;
    std::string title{};  ///< The first line, shortened, if it was left out.
};

/// Finds how the cells are separated. Throws InputError, naming the line, if no way gives equal rows.
TextTable split_table(std::string_view text);

}  // namespace sichuan
