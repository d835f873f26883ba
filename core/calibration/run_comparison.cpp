#include "core/calibration/run_comparison.h"

#include "core/calibration/held_out_file.h"
#include "core/calibration/run_model.h"
#include "core/calibration/runs/shipped_runs.h"
#include "core/catalog/catalog_json.h"

#include <map>

namespace rackwright {
namespace {

QString modeOf(const Run& run)
{
    switch (run.service.phases) {
    case Phases::PrefillOnly: return "prefill_only";
    case Phases::DecodeOnly: return "decode_only";
    case Phases::Both: break;
    }
    return isDisaggregated(run) ? "disaggregated" : "aggregated";
}

} // namespace

QList<PredictedRun> predictRuns(const QList<Run>& runs, const Catalog& catalog,
                                const std::stop_token& stop)
{
    QList<PredictedRun> predicted;
    for (const Run& run : runs) {
        if (stop.stop_requested())
            break;
        const RunModel model(run, catalog);
        predicted.append(
            {.run = run,
             .predicted = model.obstacle() ? RunFigures() : model.predict(model.params()),
             .obstacle = model.obstacle()});
    }
    return predicted;
}

QList<PredictedRun> predictAllRuns(Predictor predictor, const QList<Run>& own,
                                   const Catalog& catalog, const std::stop_token& stop)
{
    const Catalog shipped = shippedCatalog();
    const QList<Run> published = shippedRuns(shipped);
    QList<PredictedRun> all;
    Catalog forOwn = catalog;
    if (predictor == Predictor::Project) {
        all = predictRuns(published, catalog, stop);
    } else {
        const QHash<QString, RunFigures> heldOut = shippedHeldOut();
        const QHash<QString, RunFigures> byRow = shippedHeldOut(HoldOut::Row);
        for (const Run& run : published)
            all.append(
                {.run = run, .predicted = heldOut.value(run.id), .byRow = byRow.value(run.id)});
        forOwn.profiles = shipped.profiles;
    }
    for (PredictedRun& each : predictRuns(own, forOwn, stop)) {
        each.own = true;
        all.append(each);
    }
    return all;
}

QString facetOf(const PredictedRun& run, Facet facet)
{
    switch (facet) {
    case Facet::Chip: return run.run.acceleratorId;
    case Facet::Model: return run.run.service.modelId;
    case Facet::Software: return run.run.service.software;
    case Facet::Mode: return modeOf(run.run);
    case Facet::Source: return run.own ? "own" : "shipped";
    }
    Q_UNREACHABLE();
}

RunComparison compare(const QList<PredictedRun>& runs, RunFigure figure, const RunFilter& filter,
                      Facet groupBy)
{
    RunComparison result;
    // Measured over predicted.
    std::vector<double> all;
    std::vector<double> byRow;
    std::map<std::pair<bool, QString>, std::vector<double>> groups;
    const auto keyOf = [&](const PredictedRun& run) {
        return std::pair(run.own, facetOf(run, groupBy));
    };
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const PredictedRun& each = runs[index];
        const std::optional<double> measured = each.run.measured.*figure;
        if (!measured || std::any_of(filter.keyBegin(), filter.keyEnd(), [&](Facet facet) {
                return facetOf(each, facet) != filter[facet];
            }))
            continue;
        const std::optional<double> error = relativeError(each, figure);
        if (!error) {
            ++result.unanswered;
            continue;
        }
        result.points.append({index, 0, *measured, *(each.predicted.*figure), *error});
        all.push_back(*measured / *(each.predicted.*figure));
        groups[keyOf(each)].push_back(all.back());
        if (each.byRow.*figure)
            byRow.push_back(*measured / *(each.byRow.*figure));
    }
    for (RunComparison::Point& point : result.points)
        point.group = std::distance(groups.begin(), groups.find(keyOf(runs[point.run])));
    for (const auto& [key, ratios] : groups)
        result.groups.append({key.second, key.first, errorOf(ratios)});
    result.error = errorOf(all);
    result.errorByRow = errorOf(byRow);
    result.band = middleOf(all);
    return result;
}

std::optional<double> relativeError(const PredictedRun& run, RunFigure figure)
{
    const std::optional<double> measured = run.run.measured.*figure;
    const std::optional<double> predicted = run.predicted.*figure;
    return measured && predicted ? std::optional(*predicted / *measured - 1) : std::nullopt;
}

} // namespace rackwright
