#include "core/studies/odds/doubt.h"

#include "core/calibration/error_parts.h"
#include "core/catalog/figure_table.h"
#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/engine/placement/confidence.h"
#include "core/metrics/cost.h"

namespace rackwright {
namespace {

/// How far a figure is taken to be off, on average. These are assumptions.
double doubtIn(Grade grade)
{
    return grade == Grade::Assumed      ? 0.15
           : grade == Grade::Unverified ? 0.1
           : grade == Grade::Analyst    ? 0.05
                                        : 0;
}

/// The group that a fit must not have seen, for its errors to be like those of this pool.
HoldOut likeHeldOut(const PoolResult& pool, const Service& service, const Catalog& catalog)
{
    using enum ExtrapolationReason;
    const QList<ExtrapolationReason> reasons =
        extrapolationReasons(Aspect::Speed, pool, service, catalog);
    if (reasons.isEmpty())
        return HoldOut::Series;
    if (reasons.first() <= UsersFigures)
        return HoldOut::Family;
    return reasons.contains(UnfittedModel)  ? HoldOut::Model
           : reasons.contains(UnfittedChip) ? HoldOut::Chip
                                            : HoldOut::Setup;
}

/// Each pool counts by its share of the accelerators.
ErrorSizes engineErrors(const Design& design, const Catalog& catalog, const Evaluation& evaluation)
{
    double accelerators = 0;
    for (const ServiceResult& result : evaluation.services)
        for (const PoolResult& pool : result.pools)
            accelerators += pool.accelerators;
    ErrorSizes sizes;
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        const ServiceResult& result = evaluation.services[index];
        const Service& service = design.services[index];
        QStringList own{service.modelId};
        for (const PoolResult& pool : result.pools)
            own << pool.acceleratorId << layoutName(pool.layout)
                << QString::number(pool.batchPerWorker, 'g', 2);
        for (const PoolResult& pool : result.pools) {
            const ByErrorPart<QString> labels =
                labelsOf({catalog.accelerator(pool.acceleratorId).family, pool.acceleratorId,
                          catalog.profiles.value(pool.profileId).software, !isAggregated(pool.role),
                          service, own.join(' ')});
            const ByErrorPart<double>& parts =
                shippedErrorParts(likeHeldOut(pool, service, catalog));
            for (size_t part = 0; part < parts.size(); ++part)
                sizes[QString::number(part) + ' ' + labels[part]] +=
                    parts[part] * pool.accelerators / accelerators;
        }
    }
    return sizes;
}

/// Moves each such figure, and sees what follows. A fit to the chip has absorbed its errors.
void addFigureErrors(Doubt& doubt, Design design, const Catalog& catalog,
                     const Evaluation& evaluation)
{
    QSet<QString> chips;
    for (qsizetype index = 0; index < design.services.size(); ++index)
        for (const PoolResult& pool : evaluation.services[index].pools) {
            if (!catalog.profiles.value(pool.profileId).speedFittedOn.contains(pool.acceleratorId))
                chips.insert(pool.acceleratorId);
            if (!pool.pinned)
                design.services[index].pinned.append({pool.role, pool.acceleratorId, pool.layout});
        }
    if (chips.isEmpty())
        return;
    // What the hardware could serve is in doubt, even where the load is given.
    for (Service& service : design.services)
        if (service.load.kind != LoadKind::Offline)
            service.load.kind = LoadKind::MostWithinTargets;
    const std::optional<OperatingPoint> given = evaluateWithoutCurves(design, catalog).total;
    for (const QString& id : std::as_const(chips))
        for (const FigureField<AcceleratorSpec>& field : figureTable(catalog.accelerator(id))) {
            const Figure* figure = field.in(catalog.accelerator(id));
            if (!given || !figure || doubtIn(figure->grade) == 0)
                continue;
            Catalog moved = catalog;
            field.madeIn(moved.accelerators[id]).value *= std::exp(doubtIn(figure->grade));
            if (const std::optional<OperatingPoint> point =
                    evaluateWithoutCurves(design, moved).total) {
                const double gain = std::log(point->requestsPerS / given->requestsPerS);
                const QString label = id + '.' + field.key;
                doubt.ofThroughput[label] = gain;
                doubt.ofTokensPerWatt[label] = gain - std::log(point->drawnW / given->drawnW);
            }
        }
}

} // namespace

Doubt doubtOf(const Design& design, const Catalog& catalog, const Evaluation& evaluation)
{
    if (!evaluation.runs())
        return {};
    const ErrorSizes ofEngine = engineErrors(design, catalog, evaluation);
    Doubt doubt{ofEngine, ofEngine, evaluation.bands, priceDoubtsOf(design, catalog)};
    addFigureErrors(doubt, design, catalog, evaluation);
    return doubt;
}

} // namespace rackwright
