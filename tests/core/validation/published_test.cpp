#include "core/calibration/run_model.h"
#include "core/calibration/runs/runs_csv.h"
#include "core/calibration/runs/shipped_runs.h"
#include "core/design/json/design_json.h"
#include "core/formats/language.h"
#include "core/validation/examples.h"
#include "core/validation/published_text.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// A run's figures, measured or predicted, in the unit of a publisher.
double quoted(PublishedFigure figure, const Run& run, const RunFigures& figures)
{
    const double devices = run.pools.first().workers * run.pools.first().devices;
    const double nodes = devices / 8;
    const double perRequest = run.service.workload.inputTokens;
    const double rate = figures.outputTokensPerS
                            ? *figures.outputTokensPerS
                            : run.service.load.users / figures.tpotS.value_or(1);
    using enum PublishedFigure;
    switch (figure) {
    case InputTokensPerSPerNpu: return rate * perRequest / devices;
    case OutputTokensPerSPerNpu: return rate / devices;
    case InputTokensPerSPerNode: return rate * perRequest / nodes;
    case OutputTokensPerSPerNode: return rate / nodes;
    case OutputTokensPerS: return rate;
    case TokensPerSPerUser: return 1 / figures.tpotS.value();
    case MeanTpotMs: return 1000 * figures.tpotS.value();
    case MeanTtftS: return figures.ttftS.value();
    case ServerWallW:
    case MeanAcceleratorW:
    case TotalDrawKw: break;
    }
    Q_UNREACHABLE();
}

} // namespace

class PublishedTest : public QObject {
    Q_OBJECT

    const PublishedComparison m_all = comparePublished(catalog());
    const QList<Run> m_fitted = readRuns(":/measurements/deployment-runs.csv", catalog())->runs;
    const QList<Run> m_runs = m_fitted + shippedCheckRuns(catalog());

    ComparedDeployment deployment(const QString& id) const
    {
        for (const ComparedDeployment& each : m_all.deployments)
            if (each.deployment.entry.id == id)
                return each;
        qFatal("%s is not in resources/examples/published.json", qPrintable(id));
    }

    ComparedGain gain(const QString& id) const
    {
        return *std::ranges::find(m_all.gains, id, [](const auto& each) { return each.gain.id; });
    }

private slots:
    void everyDeploymentRunIsQuotedAsItWasMeasured()
    {
        QCOMPARE(m_all.deployments.size(), publishedIndex().entries.size());
        for (const Run& run : m_runs) {
            const PublishedDeployment found = deployment(run.id).deployment;
            // A run does not hold wall power: see published_power_test.
            if (isPower(found.entry.figure))
                continue;
            COMPARE_NEAR(found.entry.value, quoted(found.entry.figure, run, run.measured), 3e-4);
            QCOMPARE(found.fitted, std::ranges::count(m_fitted, run.id, &Run::id) == 1);
        }
    }

    void predictionsAreThoseThatTheFitSees()
    {
        for (const Run& run : m_runs) {
            const auto [found, prediction] = deployment(run.id);
            QVERIFY2(prediction, qPrintable(run.id));
            if (isPower(found.entry.figure))
                continue;
            const RunModel model(run, catalog());
            RunFigures figures = model.predict(model.params());
            if (!run.measured.outputTokensPerS)
                figures.outputTokensPerS.reset();
            const double expected = quoted(found.entry.figure, run, figures);
            COMPARE_NEAR(prediction->value, expected, 1e-6);
            COMPARE_NEAR(1 + prediction->error, expected / found.entry.value, 1e-6);
        }
    }

    void predictionsFollowTheCatalog()
    {
        Catalog changed = catalog();
        changed.accelerators["ascend-910c"].memoryTBPerS.value /= 2;
        changed.accelerators["h800"].driverMemoryMiB.value = 1024;
        const QList<ComparisonSection> sections = comparisonSections(comparePublished(changed));
        const auto line = [&](int section, const QString& id) {
            return *std::ranges::find(sections.at(section).lines, id, &ComparisonLine::id);
        };
        QVERIFY(line(0, "cm-decode").prediction->value <
                0.95 * deployment("cm-decode").prediction->value);
        QCOMPARE(line(2, "deepseek-h800-decode").predicted, "Cannot run");
        QCOMPARE(line(2, "deepseek-h800-decode").error, "");
    }

    void gainsCompareLikeWithLike()
    {
        for (const ComparedGain& each : m_all.gains) {
            QVERIFY2(each.prediction, qPrintable(each.gain.id));
            QCOMPARE(deployment(each.gain.of).deployment.entry.figure,
                     deployment(each.gain.over).deployment.entry.figure);
        }
        const auto predicted = [&](const char* id) { return deployment(id).prediction->value; };
        COMPARE_NEAR(gain("gb300-r1-offline").gain.low, 420659.0 / 289712, 1e-9);
        const Prediction overlap = *gain("cm-decode-microbatches-96").prediction;
        COMPARE_NEAR(1 + 0.094 * (1 + overlap.error), overlap.value, 1e-9);
        // A shorter time is a gain.
        COMPARE_NEAR(gain("gb300-128k-prefill").gain.high, 18.6 / 15.2, 1e-9);
        COMPARE_NEAR(gain("gb300-128k-prefill").prediction->value,
                     predicted("sglang-128k-gb200") / predicted("sglang-128k-gb300"), 1e-9);

        const Design slower = withUsers(deployment("cm-decode-no-mtp").deployment.design, 8 * 160);
        COMPARE_NEAR(gain("cm-mtp-8").prediction->value,
                     predicted("cm-decode-fast") / (pointOf(slower).outputTokensPerS / 160), 1e-9);
        QVERIFY(!gain("cm-mtp-8").fitted);
    }

    void eachIsAnExampleThatIsKnownAgainAfterSaving()
    {
        QCOMPARE(exampleIds(catalog()).removeDuplicates(), 0);
        const PublishedDeployment published = deployment("cm-prefill-balanced").deployment;
        Design design = *designFromJson(
            designToJson(findExample(catalog(), "cm-prefill-balanced").value()), catalog(), {});
        for (const char* part : {"6,688 input tokens/s per NPU", "2506.12708", "not a measurement"})
            QVERIFY2(design.notes.contains(part), part);

        design.name = "Mine";
        design.notes += "\nMy remark";
        QCOMPARE(publishedIdOf(design), "cm-prefill-balanced");
        QVERIFY(isAsPublished(design, published));
        design.services.first().workload.inputTokens += 1;
        QVERIFY(!isAsPublished(design, published));
        QVERIFY(!findExample(catalog(), "cm") && !findExample(catalog(), {}));
    }

    void everyTextHasBothLanguages()
    {
        const PublishedIndex index = publishedIndex();
        for (const PublishedEntry& entry : index.entries)
            for (const LocalText& text : entry.assumptions + QList{entry.group.title, entry.title,
                                                                   entry.summary, entry.source})
                QVERIFY2(!text.zh.isEmpty(), qPrintable(text.en));
        const LanguageSwitch chinese(Language::Chinese);
        const Design design = *findExample(catalog(), "mlperf51-405b-interactive-h200");
        QVERIFY(design.notes.contains("9,400 Token 为假设值") && design.notes.contains("来源："));
    }
};

QTEST_GUILESS_MAIN(PublishedTest)
#include "published_test.moc"
