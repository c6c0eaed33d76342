#include "vision/mines/blanks.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/quantile.h"
#include "vision/mines/field_doubt.h"
#include "vision/mines/patches.h"

namespace sichuan::vision {
namespace {

using Cells = std::vector<int>;
using Distance = float (*)(const FieldCellLook&, const FieldCellLook&);

/// In grey levels: looks closer than this are the same, and looks farther apart than that are not.
constexpr float kSameLook = 3;
constexpr float kOtherLook = 12;
/// One look is clearly nearer than another if its distance is below this share of the other's.
constexpr float kClearlyNearer = 0.6F;
constexpr std::size_t kMostExamples = 60;
constexpr int kFewestPrintedZeros = 3;
constexpr float kFar = std::numeric_limits<float>::max();

/// At most kMostExamples, spread evenly.
Cells thinned(const Cells& cells) {
    Cells few;
    const std::size_t count = std::min(cells.size(), kMostExamples);
    for (std::size_t at = 0; at < count; ++at) {
        few.push_back(cells[at * cells.size() / count]);
    }
    return few;
}

class BlankSorter {
public:
    BlankSorter(const FieldLooks& seen, const std::vector<Symbol>& symbols, mines::Field& field)
        : seen_(seen), looks_(seen.cells), symbols_(symbols), field_(field) {
        patch_of_.assign(field.area(), kNoPatch);
        for (int index = 0; index < field.area(); ++index) {
            if (mines::is_open(field[index])) {
                digits_.push_back(index);
            }
        }
        digits_ = thinned(digits_);
        for (const Cells& cells : blank_patches(seen, symbols, digits_)) {
            std::ranges::for_each(cells,
                                  [&](int index) { patch_of_[index] = static_cast<int>(patches_.size()); });
            patches_.push_back({cells});
        }
    }

    void sort() {
        if (digits_.empty()) {
            check_untouched_field();
            return;
        }
        find_needed_patches();
        take_known_patches();
        if (cells_of(Kind::closed).empty()) {
            close_patches_by_flags();
        }
        if (cells_of(Kind::closed).empty()) {
            close_patches_by_backdrop();
        }
        find_first_zeros();
        find_needed_patches();
        if (!seen_.known.empty()) {
            find_opened_patches();
            find_needed_patches();
        }
        judge_other_patches();
        check_each_cell(Kind::closed, Kind::zero);
        check_each_cell(Kind::zero, Kind::closed);
        check_some_are_zeros();
        check_long_borders_hold_mines();
        check_digits_are_open();
        check_marks_are_covered();
        check_zeros_are_in_view();
        for (const int index : cells_of(Kind::zero)) {
            field_[index] = 0;
        }
    }

private:
    enum class Kind { unknown, closed, zero };
    struct Patch {
        Cells cells;
        Kind kind = Kind::unknown;
        bool is_needed = false;  ///< By some number, for its mines.
    };
    static constexpr int kNoPatch = -1;

    [[nodiscard]] bool is_blank(int index) const { return symbols_[index] == kBlankSymbol; }

    /// As far as is known by now.
    [[nodiscard]] bool is_covered(int index) const {
        return !mines::is_open(field_[index]) &&
               (patch_of_[index] == kNoPatch || patches_[patch_of_[index]].kind != Kind::zero);
    }

    [[nodiscard]] Cells cells_of(Kind kind) const {
        Cells cells;
        for (const Patch& patch : patches_) {
            if (patch.kind == kind) {
                cells.insert(cells.end(), patch.cells.begin(), patch.cells.end());
            }
        }
        return cells;
    }

    [[nodiscard]] Cells flags() const {
        Cells cells;
        for (int index = 0; index < field_.area(); ++index) {
            if (field_[index] == mines::kFlag) {
                cells.push_back(index);
            }
        }
        return cells;
    }

    [[nodiscard]] float nearest(int index, const Cells& examples, Distance distance) const {
        float least = kFar;
        for (const int example : examples) {
            least = std::min(least, example == index ? kFar : distance(looks_[index], looks_[example]));
        }
        return least;
    }

    /// How far a typical one of `cells` is from the nearest example.
    [[nodiscard]] float gap(const Cells& cells, const Cells& examples, Distance distance) const {
        std::vector<float> gaps;
        for (const int index : thinned(cells)) {
            gaps.push_back(nearest(index, examples, distance));
        }
        return quantile_of(gaps, kMedian);
    }

    /// Some of the cells, without those that stand alone among many alike, as a hovered one does.
    [[nodiscard]] Cells typical(const Cells& cells) const {
        constexpr std::size_t kFewestToCompare = 3;
        Cells few = thinned(cells);
        if (few.size() >= kFewestToCompare) {
            const float most = 3 * gap(few, few, look_distance) + kSameLook;
            std::erase_if(few,
                          [&, all = few](int index) { return nearest(index, all, look_distance) > most; });
        }
        return few;
    }

    [[noreturn]] void doubt(const std::string& reason, const Cells& indices) const {
        throw FieldDoubt(reason, field_.size(), indices);
    }

    /// With no number in sight, all that speaks for a field is that its cells are alike.
    void check_untouched_field() const {
        constexpr float kShading = 2.5F * kOtherLook;
        const auto is_outer = [&](int index) { return std::ranges::distance(field_.around(index)) < 8; };
        Cells odd;
        for (int index = 0; index < field_.area(); ++index) {
            const float most = looks_[index].symbol == kBlankSymbol ? kShading : kOtherLook;
            const auto differs = [&](int other) {
                // A grid that lies on the inner edges of wide bevels sticks out of its field a little.
                const bool outer = is_outer(index) || is_outer(other);
                return is_blank(other) &&
                       (outer ? inner_distance : look_distance)(looks_[index], looks_[other]) > most;
            };
            if (is_blank(index) && std::ranges::count_if(field_.around(index), differs) >= 3) {
                odd.push_back(index);
            }
        }
        if (std::ssize(odd) > 1) {  // The pointer may light up one.
            doubt("the cells show no numbers, yet differ", odd);
        }
        if (4 * field_.count(mines::kFlag) > field_.area()) {
            doubt("the cells show flags, yet no numbers", {});
        }
    }

    /// A cell that has not changed since it was read tells what its whole patch is.
    void take_known_patches() {
        for (int index = 0; index < field_.area(); ++index) {
            if (const std::optional<mines::Face> face = seen_.known_face(index); face && is_blank(index)) {
                const Kind kind = *face == 0 ? Kind::zero : Kind::closed;
                const Kind before = std::exchange(patches_[patch_of_[index]].kind, kind);
                if (before != kind && before != Kind::unknown) {
                    doubt("closed cells seem to touch open blank ones", {index});
                }
            }
        }
    }

    void find_needed_patches() {
        for (int index = 0; index < field_.area(); ++index) {
            const mines::Neighbours around = field_.around(index);
            for (const int blank : around) {
                const auto could_be_mine = [&](int other) {
                    return is_covered(other) && patch_of_[other] != patch_of_[blank];
                };
                if (patch_of_[blank] != kNoPatch && is_covered(blank) &&
                    std::ranges::count_if(around, could_be_mine) < field_[index]) {
                    patches_[patch_of_[blank]].kind = Kind::closed;
                    patches_[patch_of_[blank]].is_needed = true;
                }
            }
        }
    }

    /// Where flags satisfy every number, a blank beside a flag is the next best example of a closed cell.
    void close_patches_by_flags() {
        for (int index = 0; index < field_.area(); ++index) {
            for (const int blank : field_.around(index)) {
                if (field_[index] == mines::kFlag && patch_of_[blank] != kNoPatch) {
                    patches_[patch_of_[blank]].kind = Kind::closed;
                }
            }
        }
    }

    /// With no example at all, a patch is closed if its backdrop is far less like the numbers' than
    /// another patch's is.
    void close_patches_by_backdrop() {
        float least = kFar;
        for (const Patch& patch : patches_) {
            least = std::min(least, gap(patch.cells, digits_, backdrop_distance));
        }
        for (Patch& patch : patches_) {
            if (gap(patch.cells, digits_, backdrop_distance) > std::max(kOtherLook, 3 * least)) {
                patch.kind = Kind::closed;
            }
        }
    }

    /// With no closed blank to compare with, flags stand in.
    [[nodiscard]] Cells closed_examples() const {
        const Cells closed = cells_of(Kind::closed);
        return typical(closed.empty() ? flags() : closed);
    }

    [[nodiscard]] bool touches_flag(const Patch& patch) const {
        return std::ranges::any_of(patch.cells, [&](int index) {
            return std::ranges::any_of(field_.around(index),
                                       [&](int other) { return field_[other] == mines::kFlag; });
        });
    }

    /// At an edge, which no whole flood does.
    [[nodiscard]] bool touches_closed(const Patch& patch) const {
        return std::ranges::any_of(cells_of(Kind::closed), [&](int index) {
            return std::ranges::any_of(kSides, [&](Cell step) {
                const Cell next = field_.size().cell(index) + step;
                return field_.size().contains(next) &&
                       patch_of_[field_.size().index(next)] == patch_of_[patch.cells.front()];
            });
        });
    }

    /// A patch is open if its backdrop is that of the numbers, or if it is large and quite unlike closed
    /// cells.
    void find_first_zeros() {
        const Cells closed = closed_examples();
        const bool has_closed_blanks = !cells_of(Kind::closed).empty();
        for (Patch& patch : patches_) {
            if (patch.kind != Kind::unknown || closed.empty()) {
                continue;
            }
            const float to_digits = gap(patch.cells, digits_, backdrop_distance);
            const float to_closed = gap(patch.cells, closed, backdrop_distance);
            const float unlikeness = has_closed_blanks ? gap(patch.cells, closed, look_distance) : to_closed;
            const bool is_like_digits = to_digits < kClearlyNearer * to_closed && unlikeness > kSameLook;
            const bool is_own_kind = patch.cells.size() > 2 && unlikeness > kOtherLook &&
                                     ((has_closed_blanks && !touches_flag(patch) && !touches_closed(patch)) ||
                                      to_digits < to_closed);
            if (is_like_digits || is_own_kind) {
                patch.kind = Kind::zero;
            }
        }
    }

    /// In a running game, each cell of a patch that is still unknown has just changed. Most have opened, but
    /// a closed cell also changes a little when its neighbours open.
    void find_opened_patches() {
        const Cells closed = closed_examples();
        const Cells zeros = thinned(cells_of(Kind::zero));
        const Distance distance = cells_of(Kind::closed).empty() ? backdrop_distance : look_distance;
        for (Patch& patch : patches_) {
            if (patch.kind == Kind::unknown && !closed.empty() &&
                gap(patch.cells, closed, distance) >
                    std::max(kSameLook, zeros.empty() ? 0 : gap(patch.cells, zeros, distance))) {
                patch.kind = Kind::zero;
            }
        }
    }

    void judge_other_patches() {
        const Cells closed = typical(cells_of(Kind::closed));
        const Cells zeros = thinned(cells_of(Kind::zero));
        for (Patch& patch : patches_) {
            if (patch.kind != Kind::unknown) {
                continue;
            }
            const float to_closed = gap(patch.cells, closed, look_distance);
            const float to_zeros = gap(patch.cells, zeros, look_distance);
            const float most = touches_flag(patch) ? 2 * kOtherLook : kOtherLook;
            if (to_closed < most && to_closed < kClearlyNearer * to_zeros &&
                (!zeros.empty() || to_closed < kSameLook ||
                 gap(patch.cells, closed, backdrop_distance) <
                     kClearlyNearer * gap(patch.cells, digits_, backdrop_distance))) {
                patch.kind = Kind::closed;
            } else if (to_zeros < kOtherLook && to_zeros < kClearlyNearer * to_closed) {
                patch.kind = Kind::zero;
            } else {
                doubt("cannot tell closed from open", patch.cells);
            }
        }
    }

    /// Under the pointer a closed cell may look open. No zero is a mine, or touches several closed cells.
    [[nodiscard]] bool is_hovered(int index) const {
        const auto blanks =
            std::ranges::count_if(field_.around(index), [&](int other) { return is_blank(other); });
        return looks_[index].is_clearly(kBlankSymbol) && (blanks > 1 || is_sure_mine(index));
    }

    /// On a chequered field, the only sure example of a closed cell of one shade may bear a flag.
    [[nodiscard]] bool is_like_flagged(int index) const {
        return nearest(index, thinned(flags()), face_distance) < kSameLook &&
               nearest(index, digits_, face_distance) > kOtherLook;
    }

    /// Some of the cells, without those whose backdrop is clearly nearer the numbers' than is usual among
    /// them.
    [[nodiscard]] Cells unlike_digits(const Cells& cells) const {
        Cells few = thinned(cells);
        const float usual = gap(few, digits_, backdrop_distance);
        std::erase_if(few, [&](int index) {
            return nearest(index, digits_, backdrop_distance) < kClearlyNearer * usual;
        });
        return few;
    }

    /// Catches a patch that is of both kinds, as in a picture taken while a flood spreads.
    void check_each_cell(Kind kind, Kind other_kind) const {
        const Cells own = cells_of(kind);
        const Cells others = typical(cells_of(other_kind));
        // The cells that numbers lean on are closed for sure, but a picture may be a flag. For zeros, any
        // will do.
        Cells examples;
        std::ranges::copy_if(own, std::back_inserter(examples), [&](int index) {
            return kind == Kind::zero || (is_sure_mine(index) && looks_[index].symbol != kPictureSymbol);
        });
        examples = typical(examples.size() < 2 ? unlike_digits(own) : examples);
        // Where zeros are printed, a closed cell may well have the numbers' face.
        const bool may_hide_zeros = kind == Kind::closed && field_.count(0) < kFewestPrintedZeros;
        Cells odd;
        for (const int index : own) {
            const float to_own = nearest(index, examples, look_distance);
            if (to_own <= 2 * kSameLook || to_own == kFar || seen_.known_face(index)) {
                continue;
            }
            const bool like_digits = may_hide_zeros && looks_[index].symbol == kBlankSymbol &&
                                     nearest(index, digits_, backdrop_distance) <
                                         kClearlyNearer / 2 * nearest(index, examples, backdrop_distance);
            // Where every sure mine is painted as a flag, the plain closed cells are nearer the zeros.
            const float to_others = nearest(index, others, look_distance);
            if ((like_digits || to_others < kClearlyNearer / 2 * to_own) &&
                (to_others < kOtherLook || others.empty()) &&
                !(kind == Kind::closed && is_like_flagged(index))) {
                odd.push_back(index);
            }
        }
        if (!odd.empty() && !(odd.size() == 1 && kind == Kind::closed && is_hovered(odd[0]))) {
            doubt("closed cells seem to touch open blank ones", odd);
        }
    }

    /// Catches a false number, which makes a flood seem needed. The flood is then like the digits, and
    /// a patch that is really closed is not.
    void check_some_are_zeros() const {
        const auto to_digits = [&](const Patch& patch) {
            return gap(patch.cells, digits_, backdrop_distance);
        };
        if (patches_.empty() || !cells_of(Kind::zero).empty()) {
            return;
        }
        const Patch& nearest = *std::ranges::min_element(patches_, {}, to_digits);
        const float most = std::max(kOtherLook, 3 * to_digits(nearest));
        const auto is_unlike = [&](const Patch& patch) {
            return patch.cells.size() > 2 && to_digits(patch) > most;
        };
        if (std::ranges::any_of(patches_, is_unlike)) {
            doubt("cannot tell closed from open", nearest.cells);
        }
    }

    /// Catches a flood that looks much like closed cells. No number along its border needs a mine in it.
    void check_long_borders_hold_mines() const {
        constexpr int kLongBorder = 14;
        const auto touches_number = [&](int index) {
            return std::ranges::any_of(field_.around(index), [&](int other) { return field_[other] > 0; });
        };
        for (const Patch& patch : patches_) {
            if (seen_.known.empty() && patch.kind == Kind::closed && !patch.is_needed &&
                !touches_flag(patch) && std::ranges::count_if(patch.cells, touches_number) >= kLongBorder) {
                doubt("cannot tell closed from open", patch.cells);
            }
        }
    }

    /// Catches a mark on a closed cell, such as the pointer, that has passed for a digit.
    void check_digits_are_open() const {
        const Cells closed = typical(cells_of(Kind::closed));
        for (int index = 0; index < field_.area(); ++index) {
            const float to_digits = mines::is_open(field_[index]) && !seen_.known_face(index)
                                        ? nearest(index, digits_, backdrop_distance)
                                        : 0;
            if (to_digits > kOtherLook && to_digits != kFar &&
                nearest(index, closed, backdrop_distance) < kClearlyNearer / 2 * to_digits) {
                doubt("an unknown mark is", {index});
            }
        }
    }

    /// Catches the reverse: a likely digit on an open cell, taken for a flag or a question mark.
    void check_marks_are_covered() const {
        Cells covered;
        Cells suspects;
        for (int index = 0; index < field_.area(); ++index) {
            if (is_covered(index)) {
                (is_digit(looks_[index].symbol) && !seen_.known_face(index) ? suspects : covered)
                    .push_back(index);
            }
        }
        for (const int index : suspects) {
            if (nearest(index, digits_, backdrop_distance) <
                kClearlyNearer / 2 * nearest(index, covered, backdrop_distance)) {
                doubt("an unknown mark is", {index});
            }
        }
    }

    /// Catches a number that the pointer hides, taken for a zero beside a covered cell.
    void check_zeros_are_in_view() const {
        for (const int index : cells_of(Kind::zero)) {
            if (looks_[index].symbol == kClutterSymbol &&
                std::ranges::any_of(field_.around(index), [&](int other) { return is_covered(other); })) {
                doubt("something may hide a number", {index});
            }
        }
    }

    [[nodiscard]] bool is_sure_mine(int index) const {
        return std::ranges::any_of(field_.around(index), [&](int number) {
            return std::ranges::count_if(field_.around(number),
                                         [&](int other) { return is_covered(other); }) == field_[number];
        });
    }

    const FieldLooks& seen_;
    const std::vector<FieldCellLook>& looks_;
    const std::vector<Symbol>& symbols_;
    mines::Field& field_;
    Cells digits_;
    std::vector<Patch> patches_;
    std::vector<int> patch_of_;
};

}  // namespace

void sort_blanks(const FieldLooks& seen, const std::vector<Symbol>& symbols, mines::Field& field) {
    BlankSorter(seen, symbols, field).sort();
}

}  // namespace sichuan::vision
