#include "core/design/json/design_json.h"
#include "core/design/lookup.h"
#include "core/engine/search/merit.h"
#include "tests/support/evaluations.h"

#include <QJsonDocument>
#include <QTest>

#include <rapidcheck.h>

#include <cmath>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// Solvers stop within this share of the exact answer.
constexpr double solverTolerance = 1e-5;

int between(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

bool oneIn(int count)
{
    return between(1, count) == 1;
}

/// Even on a log scale.
double around(double low, double high)
{
    return low * std::pow(high / low, between(0, 1000) / 1000.0);
}

template <typename Value>
Value oneOf(const QList<Value>& values)
{
    return values[between(0, static_cast<int>(values.size()) - 1)];
}

void randomise(Service& service)
{
    service.modelId = oneOf(catalog().models.keys());
    service.workload = {static_cast<int>(around(1, 200'000)), static_cast<int>(around(1, 20'000)),
                        between(0, 9) / 10.0, oneIn(3) ? between(0, 10) / 10.0 : 0,
                        around(1e6, 1e11)};
    if (oneIn(5)) {
        service.workload.turns = between(2, 60);
        service.workload.turnTokens = static_cast<int>(around(1, 20'000));
        service.workload.pauseS = around(0.1, 100);
        service.workload.systemTokens = oneIn(2) ? static_cast<int>(around(1, 20'000)) : 0;
    }
    const QList percentiles{Percentile::P50, Percentile::P90, Percentile::P99};
    service.targets = {around(0.1, 100), oneOf(percentiles), around(1, 300), oneOf(percentiles)};
    service.techniques = {.draftTokens = between(0, 3),
                          .microbatchOverlap = oneIn(2),
                          .redundantExperts = oneIn(3) ? 32 : 0,
                          .perfectExpertBalance = oneIn(4),
                          .balancedAttention = oneIn(2),
                          .cudaGraphs = !oneIn(4),
                          .chunkTokens = static_cast<int>(around(256, 65'536))};
    if (oneIn(4))
        service.techniques.maxBatchPerRank = static_cast<int>(around(1, 512));
    service.load = {oneOf<LoadKind>({LoadKind::MostWithinTargets, LoadKind::Users,
                                     LoadKind::RequestRate, LoadKind::Offline}),
                    static_cast<int>(around(1, 100'000)), around(0.01, 30)};
}

/// One system with one kind of worker for each role.
Design uniformDesign()
{
    Design design = systemDesign(oneOf(catalog().systems.keys()));
    const QList<Id> trays = computeTrays(design);
    const QList<Assignment> roles = locate(design, trays.first()).tray->roles;
    const bool oneChip = roles.size() == 1 && locate(design, trays.first()).tray->specId ==
                                                  locate(design, trays.last()).tray->specId;
    if (oneChip && oneIn(2))
        design = withSplit(design, between(1, static_cast<int>(trays.size()) - 1));
    design = setCache(design, catalog(), trays, true)->design;
    randomise(design.services.first());
    return design;
}

/// Mixed systems, roles and services, with parts missing and limits at every level.
Design anyDesign()
{
    Design design = uniformDesign();
    if (oneIn(3)) {
        design = addService(design, design.services.first().id)->design;
        randomise(design.services.last());
        design.services.last().priority =
            oneOf<Priority>({Priority::High, Priority::Normal, Priority::Low});
    }
    if (oneIn(2))
        design = addSystem(addPowerGroup(design)->design, catalog(),
                           oneOf(catalog().systems.keys()), design.services.last().id)
                     ->design;
    for (int edit = between(0, 4); edit > 0; --edit) {
        const QList<Id> trays = computeTrays(design);
        design = setRole(design, catalog(), trays.mid(trays.indexOf(oneOf(trays)), between(1, 8)),
                         oneOf<Role>({Role::Spare, Role::Prefill, Role::Decode, Role::Both}),
                         oneOf(design.services).id)
                     ->design;
    }
    for (const TrayKind kind : {TrayKind::Switch, TrayKind::PowerShelf})
        if (const QList<Id> trays = traysOfKind(design, kind); !trays.isEmpty() && oneIn(4))
            design = without(design, trays.mid(0, between(1, 9)));
    if (oneIn(3))
        design =
            setCopies(design, oneOf(rackIds(design)), static_cast<int>(around(2, 500)))->design;
    if (oneIn(6))
        design.services.first().phases = oneIn(2) ? Phases::PrefillOnly : Phases::DecodeOnly;
    if (oneIn(5))
        design.site.acceleratorCapW = around(500, 1500);
    design.site.policy = oneIn(4) ? PowerPolicy::Static : PowerPolicy::Dynamic;
    design.site.reserve = oneIn(4) ? around(0.01, 0.4) : 0;
    if (oneIn(4))
        design.site.trayReservationW = around(4000, 20'000);
    for (const Role role : workingRoles) {
        if (oneIn(6))
            design.site.roleLimits.of(role).capW = around(500, 1500);
        if (oneIn(6))
            design.site.roleLimits.of(role).share = around(0.1, 1);
    }
    if (oneIn(6))
        design = setSpareShelves(design, {oneOf(rackIds(design))}, between(1, 5))->design;

    const Evaluation unlimited = evaluated(design);
    for (const Id id : {oneOf(computeTrays(design)), oneOf(rackIds(design)), oneOf(rackIds(design)),
                        oneOf(design.site.groups).id, design.site.id})
        if (oneIn(3))
            design = withLimit(design, id,
                               std::max(1.0, unlimited.power.value(id).peakW * around(0.2, 1)));
    for (const LimitKind kind : {LimitKind::Feed, LimitKind::Cooling})
        if (const Id rack = oneOf(rackIds(design)); oneIn(5))
            design = setRackLimit(design, {rack}, kind,
                                  std::max(1.0, unlimited.power.value(rack).peakW * around(0.3, 1)))
                         ->design;
    return design;
}

/// A failure prints the design, as `rackwright evaluate` reads it.
void logDesign(const Design& design)
{
    const QJsonObject file{{"design", designToJson(design)}};
    RC_LOG() << QJsonDocument(file).toJson(QJsonDocument::Compact).constData() << '\n';
}

Evaluation running(const Design& design)
{
    logDesign(design);
    Evaluation evaluation = evaluated(design);
    RC_PRE(evaluation.runs());
    return evaluation;
}

/// Calls `check(service, point)` for each operating point and each point of each curve.
template <typename Check>
void forEachPoint(const Design& design, const Evaluation& evaluation, Check check)
{
    for (qsizetype index = 0; index < design.services.size(); ++index)
        if (const ServiceResult& result = evaluation.services[index]; result.point)
            for (const OperatingPoint& point : result.curve + QList{*result.point})
                check(design.services[index], point);
}

/// A fixed load: at a number of users it is the rate that can change, and at a rate the latency.
Design withFixedLoadAndLayout(Design design)
{
    Service& service = design.services.first();
    service.load.kind = oneIn(2) ? LoadKind::Users : LoadKind::RequestRate;
    service.targets = {.ttftS = std::nullopt, .tokensPerSPerUser = std::nullopt};
    running(design);
    return withLayoutsPinned(design);
}

void checkEqual(double total, double parts)
{
    RC_ASSERT(std::abs(total - parts) <= 1e-9 * total);
}

void checkNoSlower(const OperatingPoint& better, const OperatingPoint& worse)
{
    RC_ASSERT(better.requestsPerS >= worse.requestsPerS * (1 - solverTolerance));
    RC_ASSERT(better.concurrency / better.requestsPerS <=
              worse.concurrency / worse.requestsPerS * (1 + solverTolerance));
}

} // namespace

class EnginePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=150 noshrink=1");
    }

    void resultsAreFiniteAndPositiveAndKeepLittlesLaw()
    {
        QVERIFY(rc::check([] {
            const Design design = anyDesign();
            forEachPoint(
                design, running(design), [](const Service& service, const OperatingPoint& point) {
                    for (const double figure :
                         {point.concurrency, point.inputTokensPerS, point.ttftS.value_or(1),
                          point.ttftAtPercentileS.value_or(1), point.tokensPerSPerUser.value_or(1),
                          point.tokensPerSPerUserAtPercentile.value_or(1), point.drawnW,
                          point.provisionedW, point.accelerators,
                          point.tokensPerSPerW({TokenBasis::InputAndOutput})})
                        RC_ASSERT(std::isfinite(figure) && figure > 0);
                    RC_ASSERT((point.outputTokensPerS > 0) ==
                              (service.phases != Phases::PrefillOnly));

                    const double tokens = std::max(1, service.workload.outputTokens - 1);
                    const double stayS =
                        point.ttftMeanS.value_or(0) +
                        (point.tokensPerSPerUser ? tokens / *point.tokensPerSPerUser : 0);
                    const double users = point.requestsPerS * stayS;
                    // With prefill elsewhere, the wait for room to decode is in a TTFT that is
                    // unknown.
                    if (point.ttftMeanS)
                        RC_ASSERT(users >= point.concurrency * (1 - solverTolerance));
                    RC_ASSERT(users <= point.concurrency * (1 + solverTolerance));
                });
        }));
    }

    void aDesignRunsOrSaysWhyNot()
    {
        QVERIFY(rc::check([] {
            const Design design = anyDesign();
            const Evaluation evaluation = evaluated(design);
            RC_ASSERT(evaluation.runs() == (std::ranges::count(evaluation.problems, Severity::Error,
                                                               &Problem::severity) == 0));
            for (const Problem& problem : evaluation.problems) {
                const QString text = problemText(problem, design, catalog());
                RC_ASSERT(!text.isEmpty() && !text.contains("%1") && !text.contains("nan"));
            }
        }));
    }

    void drawIsNeverOverALimit()
    {
        QVERIFY(rc::check([] {
            const Design design = anyDesign();
            const Evaluation evaluation = running(design);
            const auto check = [&](Id id, std::optional<double> limitW, double usable = 1) {
                if (limitW)
                    RC_ASSERT(*evaluation.power.value(id).drawnW <= *limitW * usable);
            };
            const Site& site = design.site;
            check(site.id, site.powerLimitW, 1 - site.reserve);
            for (const RolePower& role : evaluation.rolePower)
                if (const std::optional<double> share = site.roleLimits.of(role.role).share)
                    RC_ASSERT(role.drawnW <=
                              *share * (site.powerLimitW
                                            ? *site.powerLimitW * (1 - site.reserve)
                                            : evaluation.power.value(site.id).provisionedW));
            for (const ServiceResult& service : evaluation.services)
                for (const PoolResult& pool : service.pools)
                    for (const std::optional<double> capW :
                         {site.acceleratorCapW, site.roleLimits.of(pool.role).capW})
                        if (capW)
                            RC_ASSERT(pool.wattsPerAccelerator <= *capW * (1 + 1e-12));
            forEachTray(design, [&](const Location& at) {
                check(at.group->id, at.group->powerLimitW, 1 - site.reserve);
                check(at.rack->id, at.rack->powerLimitW, 1 - site.reserve);
                check(at.rack->id, at.rack->feedW);
                check(at.rack->id, at.rack->coolingW);
                if (site.policy == PowerPolicy::Static && !at.tray->roles.isEmpty())
                    check(at.tray->id, site.trayReservationW);
                check(at.rack->id, evaluation.power.value(at.rack->id).supplyW);
                check(at.tray->id, at.tray->powerLimitW);
            });
            if (design.site.powerLimitW)
                forEachPoint(design, evaluation, [&](const Service&, const OperatingPoint& point) {
                    RC_ASSERT(point.drawnW <= *design.site.powerLimitW);
                });
        }));
    }

    void totalsRollUp()
    {
        QVERIFY(rc::check([] {
            const Design design = anyDesign();
            const Evaluation evaluation = running(design);
            const PowerResult site = evaluation.power.value(design.site.id);
            double groupsW = 0;
            for (const PowerGroup& group : design.site.groups) {
                double racksW = 0;
                for (const Block& block : group.blocks)
                    for (const Rack& rack : block.racks) {
                        double traysW = 0;
                        for (const Tray& tray : rack.trays)
                            traysW += *evaluation.power.value(tray.id).drawnW;
                        checkEqual(*evaluation.power.value(rack.id).drawnW, traysW);
                        racksW += (block.copies - evaluation.offCopies.value(block.id)) * traysW;
                    }
                checkEqual(*evaluation.power.value(group.id).drawnW, racksW);
                groupsW += racksW;
            }
            checkEqual(*site.drawnW, groupsW + site.split.fabricW);
            checkEqual(evaluation.total->drawnW, *site.drawnW);
            checkEqual(evaluation.total->provisionedW, site.provisionedW);
            checkEqual(evaluation.total->facilityW, *site.drawnW + site.split.coolingW);
            for (const PowerResult& power : evaluation.power) {
                const PowerSplit& split = power.split;
                checkEqual(*power.drawnW,
                           split.acceleratorsW + split.hostsW + split.switchesW + split.fabricW);
                RC_ASSERT(*power.drawnW <= power.provisionedW * (1 + 1e-9));
            }
        }));
    }

    void atSaturationDynamicNeverDeliversLessThanStatic()
    {
        QVERIFY(rc::check([] {
            Design design = anyDesign();
            design.site.policy = PowerPolicy::Static;
            const LoadKind kind = oneIn(2) ? LoadKind::Offline : LoadKind::MostWithinTargets;
            for (Service& service : design.services) {
                service.load.kind = kind;
                service.priority = Priority::Normal;
            }
            const OperatingPoint reserved = *running(design).total;
            RC_PRE(reserved.meetsTargets);
            design.site.policy = PowerPolicy::Dynamic;
            const Evaluation shared = evaluated(design);
            RC_ASSERT(shared.runs());
            // Where no limit binds, trays are not switched off for a gain that is only noise.
            const double tolerance =
                shared.bindingLimits.isEmpty() ? Merit::noise : solverTolerance;
            RC_ASSERT(shared.total->outputTokensPerS >=
                      reserved.outputTokensPerS * (1 - tolerance));
        }));
    }

    void theLeastWorkableLimitWorks()
    {
        QVERIFY(rc::check([] {
            Design design = anyDesign();
            design = withLimit(design, design.site.id, around(100, 10'000));
            const auto isStarved = [](const Evaluation& evaluation) {
                return problemOf(evaluation, ProblemCode::BudgetTooLow).has_value();
            };
            RC_PRE(isStarved(evaluated(design)));
            // A round each for a static reservation, the budgets and the roles' shares.
            for (int round = 0; round < 3; ++round)
                for (const Problem& problem : evaluated(design).problems)
                    if (problem.code == ProblemCode::BudgetTooLow)
                        design = applyFix(design, catalog(), *problem.fix)->design;
            logDesign(design);
            RC_ASSERT(!isStarved(evaluated(design)));
        }));
    }

    void throughputNeverFallsAsUsersAreAdded()
    {
        QVERIFY(rc::check([] {
            double most = 0;
            const Design design = uniformDesign();
            // Too many conversations evict each other.
            RC_PRE(!design.services.first().workload.hasConversations());
            const Evaluation evaluation = running(design);
            for (const OperatingPoint& point : evaluation.services.first().curve) {
                RC_ASSERT(point.requestsPerS >= most * (1 - solverTolerance));
                most = point.requestsPerS;
            }
        }));
    }

    void moreBudgetIsNeverSlower()
    {
        QVERIFY(rc::check([] {
            const Design design = withFixedLoadAndLayout(uniformDesign());
            const double budgetW = pointOf(design).drawnW * around(0.4, 1);
            const OperatingPoint less = *running(withLimit(design, design.site.id, budgetW)).total;
            const OperatingPoint more =
                pointOf(withLimit(design, design.site.id, budgetW * around(1, 1.5)));
            // With other trays switched on the workers are placed anew, which is another layout.
            RC_PRE(more.accelerators == less.accelerators);
            checkNoSlower(more, less);
        }));
    }

    void moreBandwidthIsNeverSlower()
    {
        QVERIFY(rc::check([] {
            const Design design = withFixedLoadAndLayout(uniformDesign());
            const double factor = around(1, 4);
            const int what = between(0, 2);
            Catalog faster = catalog();
            for (AcceleratorSpec& chip : faster.accelerators) {
                chip.memoryTBPerS.value *= what == 0 ? factor : 1;
                if (chip.scaleUpGBPerS)
                    chip.scaleUpGBPerS->value *= what == 1 ? factor : 1;
            }
            for (TraySpec& tray : faster.trays)
                for (AcceleratorGroup& group : tray.accelerators)
                    group.scaleOutGBPerS.value *= what == 2 ? factor : 1;
            checkNoSlower(pointOf(design, faster), pointOf(design));
        }));
    }
};

QTEST_GUILESS_MAIN(EnginePropertiesTest)
#include "engine_properties_test.moc"
