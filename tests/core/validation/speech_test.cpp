#include "core/design/speech.h"
#include "core/formats/language.h"
#include "core/storage/hf_config/model_text.h"
#include "core/studies/optimiser/balance.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// As MLPerf runs it: offline, on clips of up to 30 s that average 63 tokens.
Design whisperOn(const QString& system)
{
    Design design = systemDesign(system);
    design = withRole(design, computeTrays(design), Role::Both);
    Service& service = design.services.first();
    service = withModel(service, "whisper-large-v3", catalog());
    service.load.kind = LoadKind::Offline;
    return design;
}

} // namespace

class SpeechTest : public QObject {
    Q_OBJECT

    LanguageSwitch m_language{Language::English};

private slots:
    // MLCommons, MLPerf Inference, closed division. Only H200 had a part in audio_window_ms.
    void whisperIsNearMlperf_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<double>("tokensPerSPerAccelerator");
        QTest::newRow("5.1-0049") << "h200-servers" << 34'450.7 / 8;
        QTest::newRow("5.1-0069") << "b200-servers" << 45'333.4 / 8;
        QTest::newRow("5.1-0077") << "gb200-nvl72" << 22'272.6 / 4;
        QTest::newRow("6.0-0004") << "rtx-pro-6000-servers" << 18'338.3 / 8;
    }

    void whisperIsNearMlperf()
    {
        QFETCH(QString, system);
        QFETCH(double, tokensPerSPerAccelerator);
        COMPARE_NEAR(pointOf(whisperOn(system)).outputTokensPerSPerAccelerator(),
                     tokensPerSPerAccelerator, 0.25);
    }

    void aShortClipCostsAWholeWindow()
    {
        Design design = whisperOn("h200-servers");
        const OperatingPoint whole = pointOf(design);
        COMPARE_NEAR(whole.audioSPerS, 30 * whole.requestsPerS, 1e-9);
        design.services.first().workload.audioS = 10;
        COMPARE_NEAR(pointOf(design).audioSPerS, whole.audioSPerS / 3, 1e-9);
    }

    void longAudioIsTranscribedAtTheSameRate()
    {
        Design design = whisperOn("h200-servers");
        const double ofOneWindow = pointOf(design).audioSPerS;
        Workload& workload = design.services.first().workload;
        workload = withAudioLength(workload, 300);
        QCOMPARE(workload.outputTokens, 630);
        COMPARE_NEAR(pointOf(design).audioSPerS, ofOneWindow, 0.15);
    }

    void theOptimiserRatesAudioAndNotThePrompt()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.services.first() = withModel(design.services.first(), "whisper-large-v3", catalog());
        const auto bestOf = [&](int inputTokens) {
            design.services.first().workload.inputTokens = inputTokens;
            return balance(design, catalog(), {}).candidates.first().evaluation.total->audioSPerS;
        };
        QCOMPARE(bestOf(100'000), bestOf(1500));
    }

    void aRateThatIsNotServedIsOverloaded()
    {
        Design design = whisperOn("h200-servers");
        const double most = pointOf(design).requestsPerS;
        for (int step = 0; step < 20; ++step) {
            const double rate = most * (0.97 + 0.002 * step);
            design.services.first().load = {.kind = LoadKind::RequestRate, .requestsPerS = rate};
            if (const Evaluation evaluation = evaluated(design); evaluation.runs())
                COMPARE_NEAR(evaluation.total->requestsPerS, rate, 1e-4);
        }
    }

    void thePromptsInputsChangeNothing()
    {
        Design design = whisperOn("h200-servers");
        const OperatingPoint before = pointOf(design);
        design.services.first().workload.inputTokens = 100'000;
        design.services.first().workload.cacheReuse = 0.9;
        QCOMPARE(pointOf(design).audioSPerS, before.audioSPerS);
    }
};

QTEST_GUILESS_MAIN(SpeechTest)
#include "speech_test.moc"
