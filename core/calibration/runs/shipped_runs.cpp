#include "core/calibration/runs/shipped_runs.h"

#include "core/calibration/runs/runs_csv.h"

#include <QDir>

namespace rackwright {
namespace {

QList<Run> builtIn(const QString& path, const Catalog& catalog)
{
    const auto read = readRuns(path, catalog);
    if (!read)
        qFatal("%s", qUtf8Printable(errorText(read.error(), path)));
    return read->runs;
}

} // namespace

QList<Run> shippedRuns(const Catalog& catalog)
{
    QList<Run> runs;
    for (const QFileInfo& file :
         QDir(":/measurements").entryInfoList({"*.csv"}, QDir::Files, QDir::Name))
        runs += builtIn(file.filePath(), catalog);
    return runs;
}

QList<Run> shippedCheckRuns(const Catalog& catalog)
{
    return builtIn(":/accuracy/check-runs.csv", catalog);
}

} // namespace rackwright
