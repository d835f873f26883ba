#pragma once

#include "core/studies/optimiser/shortlist.h"
#include "tests/support/evaluations.h"

#include <QTest>

namespace rackwright::test {

inline const QStringList systemExamples{"gb200-nvl72",   "gb300-nvl72",      "vr-nvl144",
                                        "vr-nvl144-cpx", "vr-cpx-dual-rack", "cloudmatrix384"};

inline Design withJob(Design design, const QString& model, int inputTokens, int outputTokens)
{
    Service& service = design.services.first();
    service.modelId = model;
    service.workload.inputTokens = inputTokens;
    service.workload.outputTokens = outputTokens;
    return design;
}

inline double acceleratorsOn(const Evaluation& evaluation, Role role)
{
    const auto found = std::ranges::find(evaluation.rolePower, role, &RolePower::role);
    return found == evaluation.rolePower.end() ? 0 : found->accelerators;
}

/// An overloaded design does not run, and so does not hold.
inline bool holdsTargets(const Design& design)
{
    const Evaluation result = evaluateWithoutCurves(design, catalog());
    return result.runs() && result.total->meetsTargets;
}

/// A fresh evaluation gives the very figures that were reported, within every limit.
inline void verifyAsReported(const Trial& trial)
{
    const Evaluation again = evaluated(trial.design);
    QCOMPARE(again.total, trial.evaluation.total);
    for (const PowerResult& power : again.power)
        if (power.limitW && power.drawnW)
            QVERIFY(*power.drawnW <= *power.limitW * (1 + 1e-9));
    for (const ServiceResult& service : again.services)
        for (const PoolResult& pool : service.pools)
            for (const auto& capW : {trial.design.site.acceleratorCapW,
                                     trial.design.site.roleLimits.of(pool.role).capW})
                QVERIFY(!capW || pool.wattsPerAccelerator <= *capW);
}

} // namespace rackwright::test
