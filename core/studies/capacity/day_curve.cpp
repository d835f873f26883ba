#include "core/studies/capacity/day_curve.h"

#include "core/catalog/ranges.h"
#include "core/formats/input_causes.h"
#include "core/formats/packed/unpacked.h"
#include "core/formats/quantities.h"
#include "core/formats/tables/csv_table.h"
#include "core/formats/tables/near_names.h"
#include "core/formats/tables/table_causes.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace rackwright {
namespace {

constexpr qint64 mostBytes = 4'000'000;

/// "7", "7.5", "07:30", "7:30:00 PM", or a date with such a time. 24:00 is midnight.
std::optional<int> hourOf(const QString& cell)
{
    static const QRegularExpression form(
        R"((?:^|[\sT])(\d{1,2})(?::[0-5]\d(?::[0-5]\d)?|[.,]\d+)?\s*(?:([AP])M)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(cell);
    const int hour = match.captured(1).toInt();
    const QString half = match.captured(2).toUpper();
    if (!match.hasMatch() || hour > (half.isEmpty() ? hoursInDay : hoursInDay / 2))
        return std::nullopt;
    return half.isEmpty() ? hour % hoursInDay : hour % 12 + (half == "P" ? 12 : 0);
}

qsizetype columnOf(const CsvTable& table, const QStringList& names)
{
    const auto found = std::ranges::find_first_of(table.columns, names);
    return found == table.columns.end() ? -1 : found - table.columns.begin();
}

Expected<Demand, QString> demandOf(const CsvTable& table, qsizetype hours, const QString& file)
{
    const qsizetype users = columnOf(table, {"users", "concurrency", "并发数"});
    const qsizetype rates = columnOf(table, {"requests_per_s", "request_rate", "请求速率"});
    QStringList unread = table.columns;
    unread.removeIf([&](const QString& name) {
        return QList{hours, users, rates}.contains(table.columns.indexOf(name));
    });
    if (const auto near =
            findNearName(unread, {"users", "concurrency", "requests_per_s", "request_rate"});
        near && users < 0 && rates < 0)
        return errorText({TableCause::NearColumn, {near->meant}, table.headerLine, near->given},
                         file);
    if ((users < 0) == (rates < 0))
        return Tr::tr("%1: Give the load in one column, named users or requests_per_s.").arg(file);
    const qsizetype column = std::max(users, rates);
    const Range range = users < 0 ? ranges::requestsPerS : ranges::users;

    ByHour loads;
    loads.fill(-1);
    for (const CsvRow& row : table.rows) {
        const QString& cell = row.cells[column];
        const auto refusal = [&](InputCause code, const QStringList& arguments) {
            return errorText({code, arguments, row.line, table.columns[column]}, file);
        };
        const std::optional<int> hour = hourOf(row.cells[hours]);
        if (!hour && isTotalsOrUnits(row))
            continue;
        if (!hour)
            return Tr::tr("%1, line %2: \"%3\" is not an hour. Write 0 to 23, or a time such "
                          "as 14:30.")
                .arg(file, QString::number(row.line), row.cells[hours].left(40));
        const auto load = parseNumber(cell, table.decimalMark);
        if (!load)
            return refusal(load.error(), {cell});
        if (!Range{0, range.max}.contains(*load))
            return refusal(FileCause::OutOfRange, {cell, "0", countText(range.max)});
        loads[*hour] = std::max(loads[*hour], *load);
    }
    if (const auto* gap = std::ranges::find(loads, -1); gap != loads.end())
        return Tr::tr("%1: Hour %2 has no row. Give every hour from 0 to 23.")
            .arg(file, QString::number(gap - loads.begin()));
    const double peak = std::ranges::max(loads);
    if (peak < range.min)
        return Tr::tr("%1: No hour has any load. Check the column %2.")
            .arg(file, table.columns[column]);
    for (double& load : loads)
        load /= peak;
    return Demand{users < 0 ? LoadKind::RequestRate : LoadKind::Users, peak, loads,
                  unread + table.unnamed};
}

} // namespace

Load Demand::loadAt(double share) const
{
    // A share was made by division, and must give its own whole number back.
    constexpr double rounding = 1e-6;
    if (kind == LoadKind::Users)
        return {kind, std::max(1, static_cast<int>(std::ceil(peak * share - rounding)))};
    return {.kind = kind, .requestsPerS = std::max(ranges::requestsPerS.min, peak * share)};
}

ByHour usualDay()
{
    constexpr double trough = 0.25;
    constexpr int peakHour = 15;
    ByHour shares;
    for (int hour = 0; hour < hoursInDay; ++hour)
        shares[hour] = std::lerp(
            trough, 1.0, (1 + std::cos(2 * std::numbers::pi * (hour - peakHour) / hoursInDay)) / 2);
    return shares;
}

Expected<Demand, QString> readDayCurve(const QString& path)
{
    const auto bytes = readUnpacked(path, mostBytes);
    if (!bytes)
        return errorText(bytes.error(), path);
    std::optional<InputError> misspelt;
    for (const char* key : {"hour", "time", "小时", "时间"}) {
        const auto table = parseCsv(*bytes, key);
        if (table)
            return demandOf(*table, table->columns.indexOf(key), path);
        if (table.error().cause == TableCause::NearColumn)
            misspelt = misspelt.value_or(table.error());
        else if (table.error().cause != TableCause::NoHeader)
            return errorText(table.error(), path);
    }
    if (misspelt)
        return errorText(*misspelt, path);
    return Tr::tr("%1: The header row is missing. Add one with hour, and users or requests_per_s.")
        .arg(path);
}

} // namespace rackwright
