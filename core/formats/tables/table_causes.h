#pragma once

#include "core/formats/input_error.h"

namespace rackwright {

/// Why a CSV table was refused.
struct TableCause {
    static constexpr InputCause NoHeader{
        QT_TRANSLATE_NOOP("Tr", "The header row is missing. Add one with accelerator, "
                                "model and the other columns of a table of runs.")};
    static constexpr InputCause OpenQuote{
        QT_TRANSLATE_NOOP("Tr", "A quote opens here and never closes. Close or remove it.")};
    static constexpr InputCause MissingColumn{
        QT_TRANSLATE_NOOP("Tr", "This column is missing. Add it to the header.")};
    static constexpr InputCause RepeatedColumn{
        QT_TRANSLATE_NOOP("Tr", "This column appears twice. Remove one of the two.")};
    static constexpr InputCause NearColumn{QT_TRANSLATE_NOOP(
        "Tr", "This column is not known. Did you mean %1? If so, rename it and check its "
              "unit. If not, give it a clearly different name.")};
    static constexpr InputCause ExtraCells{
        QT_TRANSLATE_NOOP("Tr", "The row has %1 cells, but the header has %2. Put quotes "
                                "around a cell that holds the separator.")};
    static constexpr InputCause Empty{
        QT_TRANSLATE_NOOP("Tr", "The cell is empty. Give it a value, or remove the row.")};
    static constexpr InputCause NotANumber{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is not a number of this column's kind. Write it "
                                "like 8192 or 0.5, without a unit.")};
    static constexpr InputCause AmbiguousNumber{QT_TRANSLATE_NOOP(
        "Tr", "The separator in \"%1\" could be a thousands separator or a decimal mark. "
              "Write the number without thousands separators.")};
    static constexpr InputCause NotText{
        QT_TRANSLATE_NOOP("Tr", "This is not a text table. Save it as CSV in UTF-8.")};
    static constexpr InputCause EmptyFile{
        QT_TRANSLATE_NOOP("Tr", "The file is empty. Save or copy it again.")};
};

} // namespace rackwright
