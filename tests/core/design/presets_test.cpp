#include "core/design/edits/edits.h"
#include "core/design/presets.h"
#include "core/formats/language.h"
#include "tests/support/designs.h"

#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

class PresetsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsCompleteAndIsKnownAgain()
    {
        const LanguageSwitch language(Language::English);
        const Design start = exampleDesign("gb200-nvl72");
        QVERIFY(!presetOf(start.services[0]));
        for (const char* id : {"chat", "reasoning", "rag", "coding-agent", "long-context"})
            QVERIFY2(findPreset(id), id);
        for (const Preset& preset : presets()) {
            QCOMPARE(findPreset(preset.id), &preset);
            QVERIFY(!preset.name.zh.isEmpty() && !preset.note.zh.isEmpty());
            QVERIFY(preset.modelId.isEmpty() || catalog().models.contains(preset.modelId));
            const Service service = withPreset(start, preset).services[0];
            QCOMPARE(presetOf(service), &preset);
            QVERIFY(presetText(preset, service, catalog()).contains("assumption"));
        }
    }

    void mlperfHasItsPublishedTargets()
    {
        const LanguageSwitch language(Language::English);
        const Preset& server = *findPreset("mlperf-deepseek-r1-server");
        QVERIFY((server.targets == Targets{2, Percentile::P99, 12.5, Percentile::P99}));
        const Preset& large = *findPreset("mlperf-llama-3.1-405b-server");
        QCOMPARE(large.targets.ttftS, 6);
        QCOMPARE(qRound(1e6 / *large.targets.tokensPerSPerUser), 175'000);
        const QString text = presetText(large, Service(), catalog());
        QVERIFY(text.contains("The prompt length and the spread of lengths are assumptions."));
        QVERIFY(text.contains("this service runs DeepSeek-R1"));
    }

    void changesOneServiceWithItsTraffic()
    {
        Design start = exampleDesign("gb200-nvl72");
        start = addService(start, start.services[0].id)->design;
        const Preset& chat = *findPreset("chat");
        Design expected = start;
        expected.services[1].workload = chat.workload;
        expected.services[1].targets = chat.targets;
        QVERIFY(chat.workload.hasLongTail());
        QVERIFY(withPreset(start, chat, start.services[1].id) == expected);
    }
};

QTEST_GUILESS_MAIN(PresetsTest)
#include "presets_test.moc"
