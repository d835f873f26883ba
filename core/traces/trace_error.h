#pragma once

#include <QStringList>

namespace rackwright {

/// Why a file was not read as a trace.
struct TraceError {
    /// Each comment lists TraceError::arguments in order.
    enum class Code {
        CannotRead, ///< the system's reason
        NotAFile,
        EmptyFile,
        NotText,
        TooLarge,        ///< size, limit
        TooManyRequests, ///< limit
        TooManyBlocks,   ///< limit
        LineTooLong,     ///< limit
        NoTable,
        OpenQuote,
        BadJson,
        ExtraCells, ///< cells, columns
        CutShort,
        NoRequests,   ///< rows skipped
        RoundedTimes, ///< one of them
        NoDuration,   ///< requests
        Cancelled,

        // A TraceMapping can settle these.
        UnknownColumns, ///< the columns
        MissingColumn,  ///< the same
        RepeatedColumn,
        NearColumn,      ///< the name that was probably meant
        MixedEpochs,     ///< value
        UnknownTimeUnit, ///< value
        AmbiguousDate,   ///< value
        AmbiguousNumber, ///< value
        NotATime,        ///< value
        MixedTimes,      ///< value
        NotACount,       ///< value
        OutOfRange,      ///< value, most
        NotBlocks,       ///< value
        WrongBlockSize,  ///< value, blocks, tokens of a block, input tokens
        TooLong          ///< value, limit in days
    };

    Code code = Code::CannotRead;
    QStringList arguments;
    qint64 line = 0; ///< from 1; 0 for the whole file
    QString column;
};

/// Names the place, the cause and the fix: plain text in the current language.
QString errorText(const TraceError& error, const QString& file);

} // namespace rackwright
