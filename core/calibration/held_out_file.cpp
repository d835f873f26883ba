#include "core/calibration/held_out_file.h"

#include "core/calibration/runs/runs_csv.h"
#include "core/formats/tables/records.h"
#include "core/formats/whole_file.h"

#include <QFile>

namespace rackwright {
namespace {

struct HeldOutColumn {
    FigureColumn column;
    HoldOut kind;
};

QList<HeldOutColumn> heldOutColumns()
{
    QList<HeldOutColumn> columns;
    for (const FigureColumn& column : figureColumns) {
        columns.append({column, HoldOut::Setup});
        if (column.figure == &RunFigures::joulesPerOutputToken)
            columns.append({{"accelerator_watts_by_row", &RunFigures::acceleratorW}, HoldOut::Row});
    }
    for (const auto& [name, kind] : {std::pair{"output_tokens_per_s_by_series", HoldOut::Series},
                                     {"output_tokens_per_s_by_chip", HoldOut::Chip},
                                     {"output_tokens_per_s_by_model", HoldOut::Model},
                                     {"output_tokens_per_s_by_family", HoldOut::Family}})
        columns.append({{name, &RunFigures::outputTokensPerS}, kind});
    return columns;
}

} // namespace

std::optional<InputError> writeHeldOut(const QList<Run>& runs, const HeldOut& heldOut,
                                       const QString& path)
{
    const QList<HeldOutColumn> columns = heldOutColumns();
    const QList<RunFigures> unseen = unseenOf(heldOut);
    QString text = "id";
    for (const auto& [column, kind] : columns)
        text += QString(",") + column.name;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        text += '\n' + csvText(runs[index].id);
        for (const auto& [column, kind] : columns) {
            const std::optional<double> value =
                (kind == HoldOut::Setup ? unseen : heldOut.value(kind)).value(index).*column.figure;
            text += ',' + (value && runs[index].measured.*column.figure
                               ? QString::number(*value, 'g', 4)
                               : QString());
        }
    }
    return replaceFile(path, (text + '\n').toUtf8());
}

QHash<QString, RunFigures> shippedHeldOut(HoldOut kind)
{
    QFile file(":/accuracy/held-out.csv");
    file.open(QFile::ReadOnly);
    const auto table = parseCsv(file.readAll(), "id");
    if (!table)
        qFatal("The built-in held-out.csv is wrong");
    QHash<QString, RunFigures> predictions;
    for (const auto& [column, its] : heldOutColumns())
        for (const CsvRow& row : table->rows)
            if (const QString cell = row.cells.value(table->columns.indexOf(column.name));
                its == kind && !cell.isEmpty())
                predictions[row.cells.first()].*column.figure = cell.toDouble();
    return predictions;
}

} // namespace rackwright
