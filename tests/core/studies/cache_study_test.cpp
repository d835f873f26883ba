#include "core/studies/cache/cache_study.h"
#include "core/validation/run_comparison.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"
#include "tests/support/traces.h"

#include <QRandomGenerator>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// The share of prompt tokens found by a plain list of the `room` blocks that were used last.
double hitRateOfAList(const Trace& trace, qsizetype room)
{
    QList<quint32> recent;
    double hits = 0;
    double tokens = 0;
    for (qsizetype request = 0; request < trace.requests.size(); ++request) {
        const std::span<const quint32> blocks = trace.blocksOf(request);
        const auto missed =
            std::ranges::find_if(blocks, [&](quint32 block) { return !recent.contains(block); });
        const int prompt = trace.requests[request].inputTokens;
        hits += std::min(static_cast<int>(missed - blocks.begin()) * trace.blockTokens, prompt - 1);
        tokens += prompt;
        // A prefix's head is its most recent part, so that it outlasts its tail.
        for (auto block = blocks.rbegin(); block != blocks.rend(); ++block) {
            recent.removeOne(*block);
            recent.prepend(*block);
        }
        recent.resize(std::min(room, recent.size()));
    }
    return hits / tokens;
}

Design reusing(double prefixSetTokens)
{
    Design design = exampleDesign("gb300-nvl72");
    design.services.first().workload = {.inputTokens = 32'000,
                                        .outputTokens = 256,
                                        .cacheReuse = 0.8,
                                        .prefixSetTokens = prefixSetTokens};
    return design;
}

} // namespace

class CacheStudyTest : public QObject {
    Q_OBJECT

private slots:
    void onePassGivesTheHitsOfEverySize()
    {
        const Trace talks = conversations(12, 5, 1);
        Trace trace{.firstBlocks = {0}};
        QRandomGenerator random(7);
        for (int count = 0; count < 300; ++count) {
            const int request = random.bounded(60);
            trace.requests.append(talks.requests[request]);
            std::ranges::copy(talks.blocksOf(request), std::back_inserter(trace.blocks));
            trace.firstBlocks.append(static_cast<quint32>(trace.blocks.size()));
        }
        const TraceReuse reuse(trace);
        for (const int room : {0, 1, 5, 10, 33, 80, 119, 120, 500})
            QCOMPARE(reuse.hitRate(room), hitRateOfAList(trace, room));
    }

    void aLargerCacheFindsMoreUpToTheReuse()
    {
        const Design design = reusing(2e9);
        const CacheStudy study = *studyCache(design, catalog(), 0);
        COMPARE_NEAR(study.present.hitRate(), evaluated(design).services[0].cacheHitRate, 1e-9);
        QVERIFY(study.present.hitRate() > 0 && study.present.hitRate() < 0.4);
        QVERIFY(std::ranges::is_sorted(study.points, [](const auto& one, const auto& other) {
            return one.figures.hitRate() < other.figures.hitRate() - 1e-12;
        }));
        COMPARE_NEAR(study.points.last().figures.hitRate(), 0.8, 1e-9);
        QVERIFY(study.points.last().figures.ttftS.value() < study.present.ttftS.value());
    }

    void recommendsCacheOnlyWhileItIsShort()
    {
        const CacheStudy tight = *studyCache(reusing(2e9), catalog(), 0);
        QCOMPARE(tight.recommended.value(), tight.bestCache.value());
        const CacheOption& best = tight.options[*tight.recommended];
        COMPARE_NEAR(best.figures.tokensPerS, pointOf(best.addition.design).outputTokensPerS, 1e-6);
        const CacheStudy ample = *studyCache(reusing(1e7), catalog(), 0);
        QCOMPARE(ample.recommended.value(), ample.prefill.value());
    }

    void aTracesBlocksStandInForTheReuse()
    {
        Design design = exampleDesign("gb300-nvl72");
        QCOMPARE(studyCache(design, catalog(), 0).error(), NoCacheStudy::NoReuse);
        design.scenario.replaysTrace = true;
        const Trace trace = conversations(50, 6, 1);
        COMPARE_NEAR(studyCache(design, catalog(), 0, &trace)->mostHitRate, 15.0 / 21, 0.01);
        const Trace once = conversations(50, 1, 1);
        QCOMPARE(studyCache(design, catalog(), 0, &once).error(), NoCacheStudy::NoReuseInTrace);
    }

    void reproducesCloudMatrixsCache()
    {
        QMap<QString, Prediction> of;
        for (const ComparedCaching& each : comparePublished(catalog()).caching)
            of[each.entry.id] = each.prediction.value();
        for (const char* id :
             {"cm-cache-50", "cm-cache-90", "cm-cache-ttft-50", "cm-cache-ttft-90"})
            QVERIFY2(of[id].value > 0 && std::abs(of[id].error) < 0.15, id);
        // Only the direction: see docs/how-it-works/caching.md.
        QVERIFY(of["cm-cache-bus"].value >= 1);
        QVERIFY(of["cm-cold-pool"].value < of["cm-cold-local"].value);
        QVERIFY(of["cm-warm-pool"].value < of["cm-cold-pool"].value);
        QVERIFY(of["cm-switch-pool"].value < of["cm-switch-local"].value);
        QVERIFY(of["cm-switch-local"].value < of["cm-switch-none"].value);
    }
};

QTEST_GUILESS_MAIN(CacheStudyTest)
#include "cache_study_test.moc"
