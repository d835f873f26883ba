#include "app/cli/calibration_commands.h"

#include "app/cli/text_table.h"
#include "core/calibration/calibrate.h"
#include "core/calibration/run_model.h"
#include "core/calibration/runs_csv.h"
#include "core/catalog/shipped.h"
#include "core/io/curve_csv.h"
#include "core/io/profiles_file.h"
#include "core/io/result_names.h"

namespace rackwright::cli {
namespace {

QString numberCell(std::optional<double> value)
{
    return value ? QString::number(*value, 'g', 6) : QString();
}

QStringList predictedCells(const Run& run, const Catalog& catalog)
{
    RunModel model(run, catalog);
    RunFigures figures;
    std::optional<double> low;
    std::optional<double> high;
    if (!model.obstacle()) {
        figures = model.predict(model.tuning());
        low = *figures.outputTokensPerS * model.tuning().throughputLow;
        high = *figures.outputTokensPerS * model.tuning().throughputHigh;
    }
    QStringList cells{model.obstacle() ? storedName(*model.obstacle()) : "ok"};
    for (const FigureColumn& column : figureColumns)
        cells.append(numberCell(figures.*column.figure));
    return cells << numberCell(low) << numberCell(high);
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
    const auto input = readRuns(call.operands.first(), catalog);
    if (!input)
        return errorText(input.error(), call.operands.first());

    QStringList unknown;
    for (const Run& run : input->runs)
        if (!profileFor(catalog, catalog.accelerator(run.acceleratorId), run.service.software))
            unknown.append(run.service.software + " / " + run.acceleratorId);
    unknown.removeDuplicates();
    if (!unknown.isEmpty())
        call.err << Cli::tr("These have no profile, so the chip's preferred software stands in: %1")
                        .arg(printable(unknown.join(", ")))
                 << '\n';

    QStringList added{"status"};
    for (const FigureColumn& column : figureColumns)
        added.append(QString("predicted_") + column.name);
    added << "predicted_output_tokens_per_s_low" << "predicted_output_tokens_per_s_high";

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
    if (!target.endsWith(".json", Qt::CaseInsensitive))
        return Cli::tr("Say where to save the profiles with -o FILE, ending in .json.");
    const Catalog catalog = shippedCatalog();
    QList<Run> runs;
    for (const QString& path : call.operands) {
        const auto input = readRuns(path, catalog);
        if (!input)
            return errorText(input.error(), path);
        runs += input->runs;
    }
    const std::optional<Calibration> calibration = calibrate(runs, catalog);
    if (!calibration)
        return errorText({RunsError::Code::NothingToFit}, call.operands.join(", "));
    if (const auto error = writeProfiles(calibration->profiles, target))
        return errorText(*error);

    call.out << Cli::tr("Runs fitted: %1 of %2.").arg(calibration->answered).arg(runs.size())
             << '\n';
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 1) + '%'; };
    QList<QStringList> rows{{"", Cli::tr("Runs"), Cli::tr("Mean"), Cli::tr("Median")}};
    for (const FigureColumn& column : figureColumns)
        if (const ErrorSummary error = errorOf(runs, calibration->heldOut, column.figure);
            error.rows)
            rows.append({column.name, QString::number(error.rows), percent(error.mean),
                         percent(error.median)});
    if (rows.size() == 1)
        call.out << Cli::tr("The error is unknown: it takes two series of runs to hold one out.")
                 << '\n';
    else
        call.out << Cli::tr("Error on series that were held out of the fit") << '\n'
                 << textTable(rows);
    return Status::Done;
}

} // namespace rackwright::cli
