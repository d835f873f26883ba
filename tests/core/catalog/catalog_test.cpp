#include "core/catalog/catalog_json.h"
#include "core/catalog/checks.h"
#include "core/catalog/figures.h"
#include "core/formats/language.h"
#include "tests/support/compare.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <functional>

using namespace rackwright;

class CatalogTest : public QObject {
    Q_OBJECT

    const Catalog m_catalog = shippedCatalog();

    double overTrays(const QString& system, const std::function<double(const TraySpec&)>& of) const
    {
        double sum = 0;
        for (const SystemRack& rack : m_catalog.system(system).racks)
            for (const SystemTray& tray : rack.trays)
                sum += of(m_catalog.tray(tray.trayId));
        return sum;
    }

    double overChips(const QString& system,
                     const std::function<double(const AcceleratorSpec&)>& of) const
    {
        return overTrays(system, [&](const TraySpec& tray) {
            double sum = 0;
            for (const AcceleratorGroup& group : tray.accelerators)
                sum += group.count * of(m_catalog.accelerator(group.acceleratorId));
            return sum;
        });
    }

    double peakW(const QString& system) const
    {
        return overTrays(system, [](const TraySpec& tray) { return tray.peakW.value; }) +
               overChips(system, [](const AcceleratorSpec& chip) { return chip.tdpW.value; });
    }

    /// Names of products may be the same in both languages; a sentence may not.
    static bool isTranslated(const LocalText& text)
    {
        static const QRegularExpression sentence("\\b[a-z]{2,} [a-z]{2,}\\b");
        return text.en.isEmpty() == text.zh.isEmpty() &&
               (text.en != text.zh || !text.en.contains(sentence));
    }

    template <typename Spec>
    void verifyEvidence(const QMap<QString, Spec>& entries)
    {
        for (const Spec& spec : entries) {
            QVERIFY2(isTranslated(spec.name) && isTranslated(spec.note), qPrintable(spec.id));
            for (const FigureEntry& entry : figuresOf(spec)) {
                const Figure& figure = entry.figure;
                const QByteArray where = (spec.id + ' ' + entry.key).toUtf8();
                const bool reasoned =
                    figure.grade == Grade::Assumed || figure.grade == Grade::Derived;
                QVERIFY2(figure.grade != Grade::User, where);
                // A rack that is cooled by air sends none of its heat to liquid.
                QVERIFY2(figure.value > 0 || where == "server-rack liquid_percent", where);
                QVERIFY2(!reasoned || !figure.note.en.isEmpty(), where);
                QVERIFY2(figure.grade == Grade::Assumed ||
                             m_catalog.sources.contains(figure.sourceId),
                         where);
                QVERIFY2(isTranslated(figure.note), where);
            }
        }
    }

private slots:
    void hasEveryPromisedId()
    {
        for (const char* id :
             {"h100", "h800", "h20", "h200", "b200", "b300", "gb200", "gb300", "r200", "rubin",
              "rubin-cpx", "ascend-910c", "mi300x", "mi355x", "mi455x"})
            QVERIFY2(m_catalog.accelerators.contains(id), id);
        for (const char* id :
             {"deepseek-r1", "kimi-k2.5", "llama-2-70b", "llama-3.1-8b", "llama-3.3-70b",
              "llama-3.1-405b", "qwen3-235b", "qwen3.5-397b", "gpt-oss-120b"})
            QVERIFY2(m_catalog.models.contains(id), id);
        QCOMPARE(checkCatalog(m_catalog), std::nullopt);
    }

    void systemsHoldWhatTheirMakersSay_data()
    {
        QTest::addColumn<int>("racks");
        QTest::addColumn<int>("accelerators");
        QTest::addColumn<int>("switchTrays");
        for (const char* id : {"gb200-nvl72", "gb300-nvl72", "vr-nvl144", "vera-rubin-nvl72"})
            QTest::newRow(id) << 1 << 72 << 9;
        QTest::newRow("vr-nvl144-cpx") << 1 << 216 << 9;
        QTest::newRow("vr-cpx-dual-rack") << 2 << 216 << 9;
        QTest::newRow("vr-cpx") << 1 << 144 << 0;
        QTest::newRow("cloudmatrix384") << 16 << 384 << 56;
        QTest::newRow("amd-helios") << 1 << 72 << 6;
        for (const char* chip : {"h100", "h800", "h20", "h200", "b200", "b300", "mi300x", "mi355x"})
            QTest::addRow("%s-servers", chip) << 1 << 32 << 0;
    }

    void systemsHoldWhatTheirMakersSay()
    {
        const QString id = QTest::currentDataTag();
        QVERIFY(m_catalog.systems.contains(id));
        QTEST(static_cast<int>(m_catalog.system(id).racks.size()), "racks");
        QTEST(qRound(overChips(id, [](const auto&) { return 1; })), "accelerators");
        QTEST(qRound(overTrays(id,
                               [](const TraySpec& tray) { return tray.kind == TrayKind::Switch; })),
              "switchTrays");
    }

    void systemsHavePowerAndRoomForACache()
    {
        for (const SystemSpec& system : m_catalog.systems) {
            const RackSpec& rack = m_catalog.rack(system.racks.first().rackId);
            const double supplyW = overTrays(system.id, [](const TraySpec& tray) {
                return tray.supplyW.value_or(Figure{}).value;
            });
            QVERIFY2(!rack.needsPowerShelves || supplyW > peakW(system.id), qPrintable(system.id));
            const double taken = overTrays(system.id, &TraySpec::units);
            QVERIFY2(rack.units() - taken / static_cast<double>(system.racks.size()) >= 4,
                     qPrintable(system.id));
            for (const char* tray : {"memory-tray", "ssd-tray"})
                QVERIFY(m_catalog.tray(tray).mounts.contains(rack.mount));
        }
    }

    void peaksAddUpToRatedPowerOrTheNoteSaysWhyNot()
    {
        for (const SystemSpec& system : m_catalog.systems)
            if (system.ratedPowerW && !system.note.en.contains(" under "))
                COMPARE_NEAR(peakW(system.id), system.ratedPowerW->value, 0.01);
        COMPARE_NEAR(peakW("vr-nvl144-cpx"), 329'000, 0.002);
    }

    void nvl144CpxMatchesItsAnnouncement()
    {
        QCOMPARE(
            overChips("vr-nvl144-cpx", [](const auto& chip) { return chip.memoryTBPerS.value; }),
            1764.0);
        const AcceleratorGroup cpx = m_catalog.tray("vr-nvl144-cpx-tray").accelerators.at(1);
        QCOMPARE(cpx.count * m_catalog.accelerator(cpx.acceleratorId).tdpW.value, 7040.0);
        QVERIFY(!m_catalog.accelerator("rubin-cpx").scaleUpGBPerS);
        const QList<SystemRack> dual = m_catalog.system("vr-cpx-dual-rack").racks;
        QVERIFY(dual[0].domain != dual[1].domain);
    }

    void keepsTheFiguresThatAreOftenMisquoted()
    {
        const AcceleratorSpec& ascend = m_catalog.accelerator("ascend-910c");
        QCOMPARE(ascend.int8Tops->value / ascend.ranks, 752.0);
        QVERIFY(!ascend.fp8Tflops && !ascend.fp4Tflops);
        QCOMPARE(ascend.tdpW.grade, Grade::Assumed);
        QCOMPARE(m_catalog.accelerator("b300").int8Tops->value, 153.5);
        QCOMPARE(m_catalog.accelerator("r200").memoryTBPerS.value, 20.5);
        QCOMPARE(m_catalog.accelerator("rubin").memoryTBPerS.value, 19.2);
        QCOMPARE(m_catalog.accelerator("gb200").scaleUpGBPerS->value, 900.0);
        QCOMPARE(m_catalog.tray("mi355x-server").link, TrayLink::Mesh);
    }

    void everyFigureHasItsEvidenceInBothLanguages()
    {
        verifyEvidence(m_catalog.accelerators);
        verifyEvidence(m_catalog.trays);
        verifyEvidence(m_catalog.racks);
        verifyEvidence(m_catalog.systems);
        for (const Source& source : m_catalog.sources)
            QVERIFY2(isTranslated(source.citation), qPrintable(source.id));
        for (const ModelSpec& model : m_catalog.models)
            QVERIFY2(isTranslated(model.note) && !model.sourceId.isEmpty(), qPrintable(model.id));
    }

    void survivesJson()
    {
        const auto read = catalogFromJson(catalogToJson(m_catalog));
        QVERIFY(read && *read == m_catalog);

        const SoftwareProfile profile{
            "p",      "sglang", {"SGLang", "SGLang"}, {"hopper"}, true, "2026-01-02",
            {"h100"}, {"h200"}, {"deepseek-r1"},      8192,       true, {{"step_us", 0.1 + 0.2}}};
        const auto again =
            catalogFromJson(QJsonObject{{"profiles", QJsonArray{profileToJson(profile)}}});
        QVERIFY(again && again->profiles.values() == QList{profile});
    }

    void foldsRunsOfEqualRacksAndTrays()
    {
        Catalog part{.trays = m_catalog.trays};
        part.systems.insert("cloudmatrix384", m_catalog.system("cloudmatrix384"));
        const QJsonValue racks = catalogToJson(part).value("systems")[0]["racks"];
        QCOMPARE(racks.toArray().size(), 4);
        QCOMPARE(racks[0]["trays"][0]["count"].toInt(), 4);
    }

    void setsOneFigureByKey()
    {
        const TraySpec before = m_catalog.tray("vr-nvl144-cpx-tray");
        for (const FigureEntry& entry : figuresOf(before)) {
            TraySpec tray = before;
            const Figure typed = userFigure(entry.figure.value + 1);
            QCOMPARE(setFigure(tray, entry.key, typed), entry.editable);
            for (const FigureEntry& after : figuresOf(tray))
                QCOMPARE(after.figure == typed, entry.editable && after.key == entry.key);
        }
    }

    void refusesFiguresThatCannotBe()
    {
        AcceleratorSpec chip = m_catalog.accelerator("h100");
        QVERIFY(!setFigure(chip, "fp4_tflops", userFigure(1000)));
        QVERIFY(!setFigure(chip, "memory_tb_per_s", userFigure(0)));
        QVERIFY(!setFigure(chip, "bf16_tflops", userFigure(qQNaN())));
        QVERIFY(!setFigure(chip, "tdp_w", userFigure(chip.minCapW.value - 1)));
        QVERIFY(!setFigure(chip, "idle_w", userFigure(chip.minCapW.value)));
        QVERIFY(chip == m_catalog.accelerator("h100"));
        TraySpec tray = m_catalog.tray("gb200-tray");
        QVERIFY(!setFigure(tray, "nic_ports", userFigure(2.5)));
        QVERIFY(!setFigure(tray, "idle_w", userFigure(tray.peakW.value + 1)));
    }

    void labelsFollowTheLanguage()
    {
        const LanguageSwitch language(Language::Chinese);
        QCOMPARE(figuresOf(m_catalog.accelerator("h100")).first().label, "BF16 峰值算力");
        QCOMPARE(figuresOf(m_catalog.tray("gb200-tray")).at(1).label, "主机空载功耗");
    }
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "catalog_test.moc"
