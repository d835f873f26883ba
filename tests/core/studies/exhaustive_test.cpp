#include "core/base/job_control.h"
#include "core/design/lookup.h"
#include "core/engine/search/merit.h"
#include "core/studies/optimiser/balance.h"
#include "tests/support/searches.h"

using namespace rackwright;
using namespace rackwright::test;

// The enumerations here are built from edits alone, and share no code with the search.

namespace {

using Designs = QList<Design>;

/// A pin or a cap is kept only if it gains more than the solvers' noise, and so is a technique.
constexpr double tolerance = 2.5 * Merit::noise;

template <typename Values, typename Change>
Designs times(const Designs& designs, const Values& values, Change&& change)
{
    Designs all;
    for (const Design& design : designs)
        for (const auto& value : values)
            change(all.emplace_back(design), value);
    return all;
}

Designs allSplits(const Design& design)
{
    Designs all{withRole(design, computeTrays(design), Role::Both)};
    for (int prefill = 1; prefill < computeTrays(design).size(); ++prefill)
        all.append(withSplit(design, prefill));
    return all;
}

Designs allDrafts(const Designs& designs)
{
    if (catalog().model(designs.first().services.first().modelId).mtpLayers == 0)
        return designs;
    return times(designs, std::array{0, 1, 2, 3}, [](Design& design, int drafts) {
        design.services.first().techniques.draftTokens = drafts;
    });
}

Designs allChunks(const Designs& designs)
{
    return times(designs, std::array{2048, 4096, 8192, 16384}, [](Design& design, int tokens) {
        design.services.first().techniques.chunkTokens = tokens;
    });
}

/// Every layout of the measured kinds whose degrees are powers of two, in every pool.
Designs allLayouts(const Designs& designs, const QString& chip)
{
    const ModelSpec& model = catalog().model(designs.first().services.first().modelId);
    QList<Layout> layouts;
    for (const int tensor : {1, 2, 4, 8, 16}) {
        layouts.append(Layout{.tensor = tensor});
        for (const int data : {1, 2, 4, 8, 16})
            if (model.moeLayers > 0 && tensor * data > 1 && tensor * data <= 16 &&
                (data == 1 || tensor <= 4))
                layouts.append({.tensor = tensor, .data = data, .expert = tensor * data});
    }
    Designs all = designs;
    for (const Design& design : designs) {
        Designs pinned{design};
        const bool isAggregated =
            locate(design, computeTrays(design).first()).tray->roles.first().role == Role::Both;
        for (const Role role :
             isAggregated ? QList{Role::Both} : QList{Role::Prefill, Role::Decode})
            pinned = times(pinned, layouts, [&](Design& each, const Layout& layout) {
                each.services.first().pinned.append({role, chip, layout});
            });
        all += pinned;
    }
    return all;
}

double figureOf(Objective objective, const Design& design, const Evaluation& evaluation)
{
    if (!evaluation.runs() || !evaluation.total->meetsTargets)
        return 0;
    const double value = estimateOf(metricOf(objective), design, catalog(), evaluation)->value;
    return objective == Objective::Cost ? 1 / value : value;
}

void verifyEqual(const Design& start, const BalanceOptions& options, const Designs& space)
{
    std::vector<double> figures(space.size());
    sideBySide(space.size(), [&](qsizetype index) {
        figures[index] = figureOf(options.objective, space[index],
                                  evaluateWithoutCurves(space[index], catalog()));
    });
    const double exhaustive = std::ranges::max(figures);
    const Trial best = balanced(start, catalog(), options);
    const double found = figureOf(options.objective, best.design, best.evaluation);
    qInfo("%lld designs; found %+.3f%% against their best", space.size(),
          100 * (found / exhaustive - 1));
    QVERIFY(exhaustive > 0);
    QVERIFY(found >= exhaustive * (1 - tolerance));
}

} // namespace

class ExhaustiveTest : public QObject {
    Q_OBJECT

private slots:
    void rolesMtpAndLayouts_data()
    {
        QTest::addColumn<Design>("design");
        QTest::addColumn<QString>("chip");
        const auto row = [](const char* name, const QString& chip, const QString& model, int in,
                            int out, const std::function<void(Design&)>& change = {}) {
            Design design = withJob(systemDesign(chip + "-servers"), model, in, out);
            if (change)
                change(design);
            QTest::newRow(name) << design << chip;
        };
        row("dense", "h200", "llama-3.3-70b", 4096, 512);
        row("dense, long answers", "h100", "llama-3.3-70b", 512, 4096);
        row("dense, tight targets", "b200", "llama-3.1-405b", 8192, 700, [](Design& design) {
            design.services.first().targets = {2.0, Percentile::P99, 30.0, Percentile::P99};
        });
        row("experts", "b200", "deepseek-r1", 8192, 1024);
        row("experts, fast", "b300", "deepseek-r1", 1024, 1024,
            [](Design& design) { design.services.first().targets.tokensPerSPerUser = 100; });
        row("experts, reuse", "mi355x", "qwen3-235b", 32'768, 512,
            [](Design& design) { design.services.first().workload.cacheReuse = 0.6; });
        row("fixed users", "b200", "deepseek-r1", 4096, 1024,
            [](Design& design) { design = withUsers(design, 300); });
        row("offline", "h200", "gpt-oss-120b", 2048, 2048,
            [](Design& design) { design.services.first().load.kind = LoadKind::Offline; });
        row("under a budget", "h200", "llama-3.3-70b", 4096, 512,
            [](Design& design) { design.site.powerLimitW = 22'000; });
    }
    void rolesMtpAndLayouts()
    {
        QFETCH(const Design, design);
        QFETCH(const QString, chip);
        verifyEqual(design, {.freedom = {.batch = false}},
                    allLayouts(allDrafts(allSplits(design)), chip));
    }

    void aWholeRack_data()
    {
        QTest::addColumn<Design>("design");
        const Design rack = systemDesign("gb200-nvl72");
        for (const int input : {512, 4096, 32'768})
            QTest::addRow("%d tokens in", input) << withJob(rack, "deepseek-r1", input, 1024);
        Design quick = rack;
        quick.services.first().targets = {0.8, Percentile::P90, 60.0};
        QTest::newRow("tight targets") << quick;
        QTest::newRow("fixed users") << withUsers(rack, 1000);
        QTest::newRow("dense") << withJob(systemDesign("gb300-nvl72"), "llama-3.1-405b", 8192, 700);
        Design limited = withJob(rack, "llama-3.3-70b", 4096, 512);
        limited.site.powerLimitW = 70'000;
        QTest::newRow("under a budget") << limited;
    }
    void aWholeRack()
    {
        QFETCH(const Design, design);
        verifyEqual(design, {}, allChunks(allDrafts(allSplits(design))));
    }

    void twoKindsOfChip()
    {
        const Design start = withJob(exampleDesign("vr-nvl144-cpx"), "deepseek-r1", 4096, 2048);
        const QList<Id> trays = computeTrays(start);
        Designs space{withRole(start, trays, Role::Decode)};
        QList<int> counts(trays.size() + 1);
        std::iota(counts.begin(), counts.end(), 0);
        for (const char* chip : {"r200", "rubin-cpx"})
            space = times(space, counts, [&](Design& design, int count) {
                if (count > 0)
                    design = setRole(design, catalog(), trays.first(count), Role::Prefill,
                                     start.services.first().id, chip)
                                 ->design;
            });
        verifyEqual(start, {}, allDrafts(space));
    }

    void capsOfEachRole_data()
    {
        QTest::addColumn<Design>("design");
        QTest::addColumn<Objective>("objective");
        const Design design = withJob(systemDesign("b200-servers"), "llama-3.3-70b", 4096, 512);
        QTest::newRow("tokens per watt") << design << Objective::TokensPerWatt;
        Design bought = design;
        bought.economics = {.basis = CostBasis::Purchase,
                            .electricityPerKWh = {1.0},
                            .prices = {{"b200", Money{30'000}}}};
        QTest::newRow("cost, with dear electricity") << bought << Objective::Cost;
        Design reserved = design;
        reserved.site.policy = PowerPolicy::Static;
        reserved.site.powerLimitW = 36'000;
        QTest::newRow("throughput, in a static budget") << reserved << Objective::Throughput;
        for (const int kilowatts : {24, 30, 44}) {
            reserved.site.powerLimitW = 1000 * kilowatts;
            QTest::addRow("in a static %d kW", kilowatts) << reserved << Objective::Throughput;
        }
    }
    void capsOfEachRole()
    {
        QFETCH(const Design, design);
        QFETCH(const Objective, objective);
        QList<double> capsW;
        for (int watts = 300; watts <= 1000; watts += 50)
            capsW.append(watts);
        const Designs splits = allSplits(design);
        const auto capped = [&](const Designs& designs, Role role) {
            return times(designs, capsW, [role](Design& each, double capW) {
                each.site.roleLimits.of(role).capW = capW;
            });
        };
        verifyEqual(design, {objective},
                    capped(splits.first(1), Role::Both) +
                        capped(capped(splits.sliced(1), Role::Prefill), Role::Decode));
    }
};

QTEST_GUILESS_MAIN(ExhaustiveTest)
#include "exhaustive_test.moc"
