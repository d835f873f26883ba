#pragma once

#include "core/formats/input_error.h"

namespace rackwright {

/// Why the content of a file could not be got at.
struct PackedCause {
    static constexpr InputCause CannotRead{
        QT_TRANSLATE_NOOP("Tr", "The file cannot be read (%1). Check its name and permissions.")};
    static constexpr InputCause Damaged{QT_TRANSLATE_NOOP(
        "Tr",
        "The file cannot be unpacked (%1). Copy or download it again, or remove its password.")};
    static constexpr InputCause TooLarge{QT_TRANSLATE_NOOP(
        "Tr",
        "The file's content is larger than the limit of %1. Split it, or keep a part of it.")};
    static constexpr InputCause NoScratchFile{QT_TRANSLATE_NOOP(
        "Tr", "A pipe is read into a temporary file in %1, which cannot be written (%2). Free some "
              "space there, or set TMPDIR to another folder.")};
    static constexpr InputCause NoMember{
        QT_TRANSLATE_NOOP("Tr", "The archive holds no file. Pack it again.")};
    static constexpr InputCause SeveralMembers{
        QT_TRANSLATE_NOOP("Tr", "The archive holds several files: %1. Unpack the one to read."),
        InputCause::AllArguments};
    static constexpr InputCause TooManyMembers{
        QT_TRANSLATE_NOOP("Tr", "The archive holds more than %1 files. Pack fewer.")};
    static constexpr InputCause SeveralSheets{
        QT_TRANSLATE_NOOP("Tr", "Several sheets of the workbook hold a table: %1. Hide all but "
                                "one, or save that one as CSV."),
        InputCause::AllArguments};
    static constexpr InputCause UnsavedFormula{
        QT_TRANSLATE_NOOP("Tr", "The formula in cell %1 has no saved value. Open the workbook in a "
                                "spreadsheet, and save it again.")};
    static constexpr InputCause Parquet{QT_TRANSLATE_NOOP(
        "Tr", "This is a Parquet file. Convert it to CSV first, for example with: duckdb -c "
              "\"COPY (FROM 'in.parquet') TO 'out.csv'\"")};
};

} // namespace rackwright
