#pragma once

#include "core/base/expected.h"
#include "core/base/job_control.h"
#include "core/catalog/ranges.h"
#include "core/design/trace.h"
#include "core/formats/input_error.h"

#include <QMap>

#include <optional>

// Reading recorded requests from a CSV table or from JSON. Safe on any thread.

namespace rackwright {

constexpr qint64 maxTraceBytes = 4'000'000'000;

enum class TraceForm { Other, Azure, BurstGpt, Mooncake, Aiperf, Weka, Bailian };
/// Spreadsheets count in days.
enum class TimeUnit { Seconds, Milliseconds, Microseconds, Nanoseconds, Days };
enum class DateOrder { DayFirst, MonthFirst, YearFirst };

/// What to keep of a trace.
struct TracePart {
    double fromS = 0; ///< after the earliest row
    std::optional<double> untilS;
    double share = 1; ///< of the conversations, and of the requests that are in none

    bool hasWindow() const { return fromS > 0 || untilS; }
    bool operator==(const TracePart&) const = default;
};

/// How to read a table. What is left empty comes from the file, if the file leaves no doubt.
struct TraceMapping {
    // Names from TracePreview::columns. Case, spaces, hyphens and underscores do not count.
    QString time;
    QString input;
    QString output;
    /// Lists of prefix blocks. Absent: those of the file's form. Empty: none.
    std::optional<QString> blocks;

    std::optional<TimeUnit> timeUnit;   ///< of times that are plain numbers
    std::optional<DateOrder> dateOrder; ///< of dates like 01/02/2024
    QChar decimalMark;                  ///< '.' or ',', for numbers like 1,234
    std::optional<int> blockTokens;
    TracePart part;

    bool operator==(const TraceMapping&) const = default;
};

struct TracePreview {
    static constexpr int maxRows = 20;

    TraceForm form = TraceForm::Other;
    QStringList columns;     ///< as the file spells them; "1", "2" and so on if it has no header
    QList<QStringList> rows; ///< the first ones, with a cell for each column; long cells are cut
    /// For a known form, its own. Otherwise a guess from the names, with gaps, to be confirmed.
    TraceMapping mapping;
};

/// Reads only the start of the file.
Expected<TracePreview, InputError> previewTrace(const QString& path);

/// Whether the file is meant as a trace, and not as a table of runs, a design or a model's config.
bool isTrace(const QString& path);

enum class SkipCause {
    NoOutput,   ///< no token was generated: a failed request
    NoInput,    ///< a prompt of no tokens
    EmptyCell,  ///< the time or a length is missing
    NotARequest ///< a note or a total among the rows
};

struct SkippedRows {
    qint64 count = 0;
    qint64 firstLine = 0;

    bool operator==(const SkippedRows&) const = default;
};

struct ImportedTrace {
    Trace trace; ///< named after the file
    TraceForm form = TraceForm::Other;
    QMap<SkipCause, SkippedRows> skipped; ///< the counts add up to Trace::skippedRows
    TracePart part;
    qint64 rowsLeftOut = 0; ///< as they are not in that part
    bool wasUnsorted = false;
    QStringList unreadColumns;
    /// The unit in which the times are dates since 1970, if the column's name or form says another.
    std::optional<TimeUnit> correctedUnit;
    /// It has Mooncake's names but not its blocks, so it may be another's, in another unit.
    bool assumedMilliseconds = false;
    /// It has AIPerf's names, but nothing says whether a later turn's input holds its history.
    bool assumedWholePrompts = false;
};

struct ImportControl : JobControl {
    qint64 maxRequests = static_cast<qint64>(ranges::simulatedRequests.max);
};

/// A known form needs no mapping. Any other table is refused as UnknownColumns without one.
Expected<ImportedTrace, InputError> importTrace(const QString& path,
                                                const TraceMapping& mapping = {},
                                                const ImportControl& control = {});

} // namespace rackwright
