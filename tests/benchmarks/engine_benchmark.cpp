// Times the engine on the examples: one operating point, and a whole evaluation with its layout
// search and curve. Each with no budget, and with one that binds.

#include "core/catalog/catalog_json.h"
#include "core/engine/evaluate.h"
#include "core/engine/search/layout_search.h"
#include "core/engine/site/site_state.h"
#include "core/validation/examples.h"
#include "tests/support/timing.h"

#include <QCoreApplication>

#include <cstdio>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// Over loads from a tenth to twice the design's own.
Timing operatingPoint(const Design& design, const Catalog& catalog, const Evaluation& free)
{
    const Inventory inventory(design, catalog);
    const Deployment deployment(inventory, everythingPowered(inventory));
    LayoutMemo memo;
    const PlacedDeployment placement(deployment, chooseLayouts(deployment, memo, {}).layouts);
    return timed(4000, [&](int run) {
        Loads loads;
        for (const ServiceResult& service : free.services)
            loads.append({LoadKind::Users,
                          static_cast<int>(service.point->concurrency * (1 + run % 20) / 10)});
        if (solve(placement, loads).services.first().point.requestsPerS <= 0)
            qFatal("The operating point has no throughput");
    });
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const Catalog catalog = shippedCatalog();
    std::printf("%-18s %27s %27s\n", "", "operating point, us", "evaluation, ms");
    std::printf("%-18s %13s %13s %13s %13s\n", "median / p95", "no budget", "75% budget",
                "no budget", "35-95% budget");
    for (const Example& example : examples(catalog)) {
        const Evaluation evaluation = evaluate(example.design, catalog);
        const OperatingPoint free = evaluation.total.value();
        Design limited = example.design;
        limited.site.powerLimitW = 0.75 * free.drawnW;

        const Timing point = operatingPoint(example.design, catalog, evaluation);
        const Timing limitedPoint = operatingPoint(limited, catalog, evaluation);
        const Timing whole = timed(40, [&](int) { evaluate(example.design, catalog); });
        const Timing limitedWhole = timed(40, [&](int run) {
            limited.site.powerLimitW = (0.35 + 0.6 * run / 39) * free.drawnW;
            evaluate(limited, catalog);
        });
        std::printf("%-18s %5.1f / %5.1f %5.1f / %5.1f %5.1f / %5.1f %5.1f / %5.1f\n",
                    qPrintable(example.id), point.medianMs * 1e3, point.p95Ms * 1e3,
                    limitedPoint.medianMs * 1e3, limitedPoint.p95Ms * 1e3, whole.medianMs,
                    whole.p95Ms, limitedWhole.medianMs, limitedWhole.p95Ms);
    }
}
