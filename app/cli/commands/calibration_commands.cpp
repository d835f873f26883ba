#include "app/cli/commands/commands.h"

#include "app/cli/arguments/runs_operand.h"
#include "app/cli/arguments/text_table.h"
#include "core/base/mapped.h"
#include "core/calibration/calibrate.h"
#include "core/calibration/held_out_file.h"
#include "core/calibration/plan_check.h"
#include "core/calibration/run_model.h"
#include "core/calibration/runs/run_warnings.h"
#include "core/calibration/runs/runs_causes.h"
#include "core/calibration/runs/runs_csv.h"
#include "core/catalog/catalog_json.h"
#include "core/engine/placement/pool.h"
#include "core/formats/tables/near_names.h"
#include "core/formats/tables/records.h"
#include "core/metrics/output/result_names.h"
#include "core/storage/project_file.h"

namespace rackwright::cli {
namespace {

QString numberCell(std::optional<double> value)
{
    return value ? QString::number(*value, 'g', 6) : QString();
}

QStringList predictedCells(const Run& run, const Catalog& catalog)
{
    const RunModel model(run, catalog);
    const RunFigures figures = model.obstacle() ? RunFigures() : model.predict(model.params());
    QStringList cells{model.obstacle() ? storedName(*model.obstacle()) : "ok"};
    for (const FigureColumn& column : figureColumns)
        cells.append(numberCell(figures.*column.figure));
    for (const RangeColumn& column : rangeColumns)
        for (const double Band::* end : {&Band::low, &Band::high}) {
            const std::optional<double>& value = figures.*column.figure;
            cells.append(value && model.bands()
                             ? numberCell(*value * (((*model.bands()).*column.band).*end))
                             : QString());
        }
    QStringList warnings;
    for (const RunWarning warning : warningsOf(run, catalog))
        warnings.append(storedName(warning));
    return cells << (model.obstacle() ? QString() : storedName(model.confidence()))
                 << warnings.join(' ');
}

/// The first few warnings in words. The `warnings` column has them all.
QStringList warningNotes(const RunsTable& input, const QString& path, const Catalog& catalog)
{
    constexpr qsizetype mostWorded = 10;
    QStringList notes;
    qsizetype count = 0;
    for (qsizetype row = 0; row < input.runs.size(); ++row)
        for (const RunWarning warning : warningsOf(input.runs[row], catalog))
            if (++count <= mostWorded)
                notes.append(input.table.rows[row].line == 0
                                 ? Tr::tr("%1: %2").arg(input.runs[row].id,
                                                        warningText(warning, input.runs[row]))
                                 : Tr::tr("%1, line %2: %3")
                                       .arg(path, QString::number(input.table.rows[row].line),
                                            warningText(warning, input.runs[row])));
    if (count > mostWorded)
        notes.append(Tr::tr("%1 has %2 more warnings. The warnings column of predict lists them.")
                         .arg(path, QString::number(count - mostWorded)));
    return notes;
}

void printTableNotes(QStringList notes, QStringList unreadColumns, QTextStream& err)
{
    unreadColumns.removeDuplicates();
    if (!unreadColumns.isEmpty())
        notes.append(unreadColumnsText(unreadColumns));
    printNotes(notes, err);
}

/// The runs of all the operands as one table, whose warnings and unread columns go to stderr.
Expected<RunsTable, QString> loadAllRuns(const Invocation& call, const Catalog& catalog)
{
    RunsTable all;
    QStringList notes;
    for (const QString& path : call.operands) {
        const auto input = loadRuns(path, call, catalog);
        if (!input)
            return input.error();
        notes += warningNotes(*input, path, catalog);
        all.runs += input->runs;
        all.unreadColumns += input->unreadColumns;
        QStringList& columns = all.table.columns;
        columns += input->table.columns;
        columns.removeDuplicates();
        for (const CsvRow& row : input->table.rows)
            all.table.rows.append({row.line, mapped(columns, [&](const QString& column) {
                                       return row.cells.value(input->table.columns.indexOf(column));
                                   })});
    }
    for (CsvRow& row : all.table.rows)
        row.cells.resize(all.table.columns.size());
    printTableNotes(notes, all.unreadColumns, call.err);
    return all;
}

QString percentCell(double share)
{
    return QString::number(100 * share, 'f', 1) + '%';
}

/// One table for each way of holding runs out that the runs allow.
QString errorReport(const QList<Run>& runs, const HeldOut& heldOut)
{
    QString report;
    const auto add = [&](const QString& title, const QList<RunFigures>& predicted) {
        QList<QStringList> rows{{"", Tr::tr("Runs"), Tr::tr("Mean"), Tr::tr("Median")}};
        for (const FigureColumn& column : figureColumns)
            if (const ErrorSummary error = errorOf(runs, predicted, column.figure); error.rows)
                rows.append({column.name, QString::number(error.rows), percentCell(error.mean),
                             percentCell(error.median)});
        if (rows.size() > 1)
            report += textSection(title, rows);
    };
    const QList<RunFigures> bySeries = heldOut.value(HoldOut::Series);
    add(Tr::tr("Error on series that were held out of the fit"), bySeries);
    if (report.isEmpty())
        report =
            Tr::tr(
                "The error is unknown: holding out a series needs at least two series of runs.") +
            '\n';

    add(Tr::tr("Of those, the runs with prefill and decode apart"),
        only(runs, bySeries, isDisaggregated));
    QStringList chips = mapped(runs, &Run::acceleratorId);
    chips.removeDuplicates();
    chips.sort();
    for (const QString& chip : std::as_const(chips))
        if (chips.size() > 1)
            add(Tr::tr("Of those, the runs on %1").arg(chip),
                only(runs, bySeries, [&](const Run& run) { return run.acceleratorId == chip; }));
    const QList<RunFigures> bySetup = heldOut.value(HoldOut::Setup);
    add(Tr::tr("Error with the whole set-up (chip, model and software) held out"), bySetup);
    if (const auto coverage = coverageOf(runs, bySetup, &RunFigures::outputTokensPerS))
        report += Tr::tr("%1 of these runs fall within the 80% range of throughput.")
                      .arg(percentCell(*coverage)) +
                  '\n';
    QList<RunFigures> wattsByRow;
    for (const RunFigures& figures : heldOut.value(HoldOut::Row))
        wattsByRow.append({.acceleratorW = figures.acceleratorW});
    add(Tr::tr("Error on single rows that were held out, with the rest of their series in the fit"),
        wattsByRow);
    add(Tr::tr("Error with the whole chip held out"), heldOut.value(HoldOut::Chip));
    add(Tr::tr("Error with the whole model held out"), heldOut.value(HoldOut::Model));
    add(Tr::tr("Error with the whole chip family held out"), heldOut.value(HoldOut::Family));
    return report;
}

} // namespace

CommandResult runPredict(const Invocation& call)
{
    Catalog catalog = shippedCatalog();
    if (call.options.isSet("profiles")) {
        const auto overlaid = readProfiles(call.options.value("profiles"), catalog);
        if (!overlaid)
            return errorText(overlaid.error());
        catalog = *overlaid;
    }
    const auto input = loadAllRuns(call, catalog);
    if (!input)
        return input.error();

    QStringList unknown;
    for (const Run& run : input->runs)
        if (!profileFor(catalog, catalog.accelerator(run.acceleratorId), run.service.software))
            unknown.append(run.service.software + " / " + run.acceleratorId);
    unknown.removeDuplicates();
    if (!unknown.isEmpty())
        call.err
            << Tr::tr("These have no profile, so the chip's preferred software is used instead: %1")
                   .arg(printable(unknown.join(", ")))
            << '\n';

    for (const PlanCheck& check : planChecksOf(input->runs, catalog))
        printNotes({Tr::tr("%1: %2").arg(check.design, paragraphOf(planCheckText(check)))},
                   call.err);

    const QStringList added = predictedColumns();

    // An earlier prediction in the input gives way to this one.
    const CsvTable& table = input->table;
    const auto print = [&](const QStringList& given, const QStringList& predicted) {
        QStringList cells;
        for (qsizetype index = 0; index < given.size(); ++index)
            if (!added.contains(table.columns[index]))
                cells.append(csvText(given[index]));
        call.out << (cells + predicted).join(',') << '\n';
    };
    print(table.columns, added);
    for (qsizetype row = 0; row < table.rows.size(); ++row)
        print(table.rows[row].cells, predictedCells(input->runs[row], catalog));
    return Status::Done;
}

CommandResult runCalibrate(const Invocation& call)
{
    const QString target = call.options.value("output");
    if (target.isEmpty())
        return Tr::tr("Say where to save the profiles with -o FILE, ending in .json.");
    const Catalog catalog = shippedCatalog();
    const auto input = loadAllRuns(call, catalog);
    if (!input)
        return input.error();
    const QList<Run> runs = withSoundFigures(input->runs, catalog);
    const std::optional<Calibration> calibration =
        calibrate(runs, catalog,
                  {.start = call.options.isSet("adjust") ? FitStart::Catalog : FitStart::Priors});
    if (!calibration)
        return errorText({RunsCause::NothingToFit}, call.operands.join(", "));
    if (const auto error = writeProfiles(calibration->profiles, target))
        return errorText(*error);

    if (const QString path = call.options.value("held-out"); !path.isEmpty())
        if (const auto error = writeHeldOut(runs, calibration->heldOut, path))
            return errorText(*error);

    call.out << Tr::tr("Runs fitted: %1 of %2.").arg(calibration->answered).arg(runs.size())
             << '\n';
    call.out << errorReport(runs, calibration->heldOut);
    return Status::Done;
}

} // namespace rackwright::cli
