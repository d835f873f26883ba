#include "core/traces/import/trace_import.h"

#include "core/formats/quantities.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_columns.h"
#include "core/traces/import/trace_rows.h"

#include <QFileInfo>

namespace rackwright {
namespace {

using Import = Expected<ImportedTrace, InputError>;

/// Counting lines is many times faster than reading them.
bool hasTooManyRows(const QString& path, const TraceTable& table, const ImportControl& control)
{
    constexpr int shortestRowBytes = 6;
    constexpr int titleLines = 100;
    TextLines lines(path);
    if (!lines.isPacked() && QFileInfo(path).size() <= shortestRowBytes * control.maxRequests)
        return false;
    qint64 rows = 0;
    while (const std::optional<QByteArrayView> line = lines.next()) {
        rows += table.seemsARow(*line) ? 1 : 0;
        if (rows > control.maxRequests + titleLines)
            return true;
        if (control.isStopped())
            break;
    }
    return false;
}

/// A window counts from the earliest row, so a file that does not begin with it is read twice.
Import readPart(const QString& path, const TraceMapping& mapping, const ImportControl& control)
{
    for (double startNs = 0;;) {
        const OpenTable table = openTraceTable(path);
        if (!table)
            return table.error();
        const double assumedNs = startNs;
        Import read = readRequests(**table, mapping, control, startNs);
        if (!mapping.part.hasWindow() || startNs == assumedNs || assumedNs < 0)
            return read;
    }
}

/// Reads the file in each way that a cell leaves open. There is no doubt if the other cells rule
/// out all but one, or if the rest agree.
Import readSettling(const QString& path, const TraceMapping& mapping, const ImportControl& control)
{
    Import plain = readPart(path, mapping, control);
    if (plain)
        return plain;

    QList<TraceMapping> ways;
    if (plain.error().cause == TraceCause::AmbiguousDate)
        for (const DateOrder order :
             {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst})
            ways.emplace_back(mapping).dateOrder = order;
    if (plain.error().cause == TraceCause::AmbiguousNumber)
        for (const QChar mark : {u'.', u','})
            ways.emplace_back(mapping).decimalMark = mark;

    std::optional<Import> found;
    std::optional<InputError> furthest;
    for (const TraceMapping& way : std::as_const(ways)) {
        Import read = readSettling(path, way, control);
        if (!read && (read.error().cause == TraceCause::NotATime ||
                      read.error().cause == TraceCause::NotACount)) {
            if (!furthest || read.error().line > furthest->line)
                furthest = read.error();
        } else if (!found) {
            found = std::move(read);
        } else if (read ? !*found || read->trace != (*found)->trace : static_cast<bool>(*found)) {
            return plain;
        }
    }
    if (found)
        return *std::move(found);
    return furthest.value_or(plain.error());
}

} // namespace

Expected<TracePreview, InputError> previewTrace(const QString& path)
{
    const OpenTable opened = openTraceTable(path);
    if (!opened)
        return opened.error();
    TraceTable& table = **opened;
    TracePreview preview{formOf(table.columns()), table.columns(), {}, mappingFor(table.columns())};
    while (preview.rows.size() < TracePreview::maxRows && table.next()) {
        QStringList& row = preview.rows.emplace_back();
        for (qsizetype column = 0; column < preview.columns.size(); ++column)
            row.append(shownCell(table.cell(column)));
    }
    return preview;
}

bool isTrace(const QString& path)
{
    const auto preview = previewTrace(path);
    if (!preview)
        return hasTraceKeys(path);
    if (preview->form != TraceForm::Other)
        return true;
    const QStringList ofRuns{"accelerator", "concurrency", "outputthroughput"};
    return !unpackedName(path).endsWith(".json", Qt::CaseInsensitive) &&
           std::ranges::none_of(preview->columns, [&](const QString& name) {
               return ofRuns.contains(columnKey(name));
           });
}

Import importTrace(const QString& path, const TraceMapping& given, const ImportControl& control)
{
    const OpenTable opened = openTraceTable(path);
    if (!opened)
        return opened.error();
    const TraceTable& table = **opened;
    const bool isKnown = formOf(table.columns()) != TraceForm::Other;
    const TraceMapping usual = mappingFor(table.columns());
    TraceMapping mapping = given;
    for (const auto column : {&TraceMapping::time, &TraceMapping::input, &TraceMapping::output}) {
        if ((mapping.*column).isEmpty() && !isKnown) {
            const std::optional<NearName> near = nearFormColumn(table.columns());
            return near ? InputError{TraceCause::NearColumn, {near->meant}, 0, near->given}
                        : InputError{TraceCause::UnknownColumns, table.columns()};
        }
        mapping.*column = (mapping.*column).isEmpty() ? usual.*column : mapping.*column;
    }

    mapping.decimalMark = mapping.decimalMark.isNull() ? table.decimalMark() : mapping.decimalMark;

    if (mapping.part == TracePart() && hasTooManyRows(path, table, control))
        return InputError{TraceCause::TooManyRequests,
                          {countText(static_cast<double>(control.maxRequests))}};
    Import imported = readSettling(path, mapping, control);
    if (control.isStopped())
        return InputError{TraceCause::Cancelled};
    if (imported)
        imported->trace.name = unpackedName(path).left(ranges::maxNameLength);
    return imported;
}

} // namespace rackwright
