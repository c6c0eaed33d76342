#pragma once

#include <vector>

#include "vision/mines/field_looks.h"

namespace sichuan::vision {

/// Judges the closed cells whose symbol is kBlankSymbol and that look unlike the rest. A skin may flag a cell
/// with any picture, or by colour alone, and may paint hints; only the flags stand on mines. Sets those in
/// `field`, and throws FieldDoubt for a mark that may hide a number or a flag.
void read_odd_marks(const FieldLooks& seen, const std::vector<Symbol>& symbols, mines::Field& field);

}  // namespace sichuan::vision
