#include "core/calibration/held_out_file.h"

#include "core/calibration/runs_csv.h"
#include "core/io/curve_csv.h"
#include "core/io/whole_file.h"

#include <QFile>

namespace rackwright {

std::optional<InputError> writeHeldOut(const QList<Run>& runs, const QList<RunFigures>& predicted,
                                       const QString& path)
{
    QString text = "id";
    for (const FigureColumn& column : figureColumns)
        text += QString(',') + column.name;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        text += '\n' + csvText(runs[index].id);
        for (const FigureColumn& column : figureColumns) {
            const std::optional<double> value = predicted[index].*column.figure;
            text += ',' + (value && runs[index].measured.*column.figure
                               ? QString::number(*value, 'g', 4)
                               : QString());
        }
    }
    std::optional<InputError> error = replaceFile(path, (text + '\n').toUtf8());
    if (error)
        error->file = path;
    return error;
}

QHash<QString, RunFigures> shippedHeldOut()
{
    QFile file(":/accuracy/held-out.csv");
    file.open(QFile::ReadOnly);
    const auto table = parseCsv(file.readAll(), "id");
    if (!table)
        qFatal("The built-in held-out.csv is wrong");
    QHash<QString, RunFigures> predictions;
    for (const CsvRow& row : table->rows)
        for (const FigureColumn& column : figureColumns)
            if (const QString cell = row.cells.value(table->columns.indexOf(column.name));
                !cell.isEmpty())
                predictions[row.cells.first()].*column.figure = cell.toDouble();
    return predictions;
}

} // namespace rackwright
