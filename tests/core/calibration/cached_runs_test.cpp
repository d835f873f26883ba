#include "core/calibration/kernels.h"
#include "core/calibration/run_model.h"
#include "core/calibration/runs/run_warnings.h"
#include "core/calibration/runs/runs_causes.h"
#include "core/calibration/runs/runs_csv.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

using namespace rackwright;
using test::catalog;

namespace {

Expected<Run, InputError> runWith(const RunRecord& cells)
{
    RunRecord record{{"accelerator", "h200"}, {"model", "llama-3.3-70b"}, {"software", "vllm"},
                     {"weights", "fp8"},      {"input_tokens", "50000"},  {"output_tokens", "100"},
                     {"concurrency", "1"},    {"mode", "aggregated"},     {"decode_workers", "1"},
                     {"decode_devices", "4"}};
    record.insert(cells);
    return runOf(record, catalog());
}

RunFigures predictedWith(const RunRecord& cells)
{
    const RunModel model(*runWith(cells), catalog());
    return model.predict(model.params());
}

double meanTtftS(const RunRecord& cells)
{
    return predictedWith(cells).ttftMeanS.value();
}

double medianError(const std::vector<Kernel>& kernels, auto&& paramsOf)
{
    std::vector<double> errors;
    errors.reserve(kernels.size());
    for (const Kernel& kernel : kernels)
        errors.push_back(std::abs(kernel.predictedS(paramsOf(kernel)) / kernel.measuredS - 1));
    std::ranges::sort(errors);
    return errors[errors.size() / 2];
}

} // namespace

class CachedRunsTest : public QObject {
    Q_OBJECT

private slots:
    void aFartherTierTakesLonger()
    {
        double lastS = 0;
        for (const char* tier : {"hbm", "dram", "remote_dram", "none"}) {
            const double seconds = meanTtftS({{"cache_reuse", "0.99"}, {"cache_tier", tier}});
            QVERIFY2(seconds > lastS, tier);
            lastS = seconds;
        }
        QCOMPARE(lastS, meanTtftS({}));
        QCOMPARE_LT(meanTtftS({{"cache_reuse", "0.99"}, {"cache_tier", "ssd"}}), lastS);
    }

    void aHitRateMixesHitsWithMisses()
    {
        const double hitS = meanTtftS({{"cache_reuse", "0.9"}});
        QCOMPARE(meanTtftS({{"cache_hit_rate", "90%"}}), hitS);
        COMPARE_NEAR(meanTtftS({{"cache_reuse", "0.9"}, {"cache_hit_rate", "0.45"}}),
                     (hitS + meanTtftS({})) / 2, 0.01);
    }

    void hitsThatCannotBeAreRefused()
    {
        QCOMPARE(runWith({{"cache_reuse", "0.5"}, {"cache_hit_rate", "0.6"}}).error().cause,
                 RunsCause::HitsAboveReuse);
        QCOMPARE(runWith({{"cache_hit_rate", "0.6"}, {"cache_tier", "none"}}).error().cause,
                 RunsCause::HitsWithoutCache);
    }

    void ranksThatShareAPromptShortenIt()
    {
        const auto withRanks = [](const char* devices, const char* ranks) {
            return RunRecord{{"mode", "prefill_only"},
                             {"prefill_workers", "1"},
                             {"prefill_devices", devices},
                             {"prefill_cp", ranks}};
        };
        const double gain = meanTtftS(withRanks("2", "1")) / meanTtftS(withRanks("8", "4"));
        QVERIFY2(gain > 2.5 && gain < 4, qPrintable(QString::number(gain)));
        QVERIFY(!runWith(withRanks("8", "3")));
    }

    void anAcceptedLengthGivesTheAcceptance()
    {
        const RunRecord drafting{{"model", "deepseek-r1"},
                                 {"speculation", "mtp"},
                                 {"draft_tokens", "3"},
                                 {"accept_length", "1.875"}};
        COMPARE_NEAR(runWith(drafting)->service.techniques.draftAcceptance, 0.5, 1e-9);
        RunRecord tooLong = drafting;
        tooLong["accept_length"] = "4.5";
        QVERIFY(!runWith(tooLong));
    }

    void medianLengthsArePredictedButNotFitted()
    {
        const RunRecord medians{
            {"input_tokens", ""}, {"input_p50_tokens", "50000"}, {"tpot_p50_s", "0.01"}};
        QCOMPARE(meanTtftS(medians), meanTtftS({}));
        QCOMPARE(warningsOf(*runWith(medians), catalog()), {RunWarning::MedianLengths});
        QVERIFY(withSoundFigures({*runWith(medians)}, catalog()).first().measured == RunFigures());
        const Run unknown = *runWith({{"input_tokens", ""}, {"flags", "wide_lengths"}});
        QCOMPARE(RunModel(unknown, catalog()).obstacle(), ProblemCode::LengthsUnknown);
    }

    void kernelsOfAnUnseenChipAreNearerThanThePriors()
    {
        std::vector<Kernel> kernels = shippedKernels(catalog());
        std::erase_if(kernels, [](const Kernel& kernel) { return kernel.chip->id != "gb300"; });
        QStringList others = catalog().accelerators.keys();
        others.removeOne("gb300");
        const Offsets offsets = KernelFits(catalog()).offsetsFrom(others);
        const double fitted = medianError(kernels, [&](const Kernel& kernel) {
            return shifted({}, KernelFits::groupsOf(kernel.chip->family), offsets);
        });
        QCOMPARE_LT(fitted, 0.15);
        QCOMPARE_LT(fitted,
                    medianError(kernels, [](const Kernel&) { return ProfileParameters(); }));
    }
};

QTEST_GUILESS_MAIN(CachedRunsTest)
#include "cached_runs_test.moc"
