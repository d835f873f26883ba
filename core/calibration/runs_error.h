#pragma once

#include <QStringList>

namespace rackwright {

/// Why a table of runs, or a benchmark's result file, was refused.
struct RunsError {
    /// Each comment lists RunsError::arguments in order.
    enum class Code {
        CannotRead, ///< the system's reason
        TooLarge,   ///< the limit
        EmptyFile,
        NotText,
        NoHeader,
        OpenQuote,
        MissingColumn,
        RepeatedColumn,
        NearColumn, ///< the name that was probably meant
        ExtraCells, ///< cells, columns
        Empty,
        NotANumber,      ///< value
        AmbiguousNumber, ///< value
        OutOfRange,      ///< value, least, most
        UnknownChoice,   ///< value, the choices one a line
        NoRuns,
        NothingToFit,
        TooManyRuns, ///< the limit

        BadJson,
        NotServeResult,
        OtherBenchmark,
        RampedLoad,
        FailedRun,       ///< requests completed, requests sent
        MissingField,    ///< key
        FieldNotANumber, ///< key, value
        FieldOutOfRange  ///< key, value
    };

    Code code = Code::CannotRead;
    QStringList arguments;
    int line = 0; ///< from 1; 0 for the whole file
    QString column;
};

/// Names the place, the cause and the fix: plain text in the current language.
QString errorText(const RunsError& error, const QString& file);

} // namespace rackwright
