#include "core/catalog/catalog_json.h"
#include "core/catalog/figures.h"
#include "core/engine/evaluate.h"
#include "core/formats/quantities.h"
#include "core/lessons/lesson_edits.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/script.h"
#include "core/validation/examples.h"
#include "tests/support/files.h"
#include "tests/support/lessons.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;
using namespace rackwright::lesson;
using namespace rackwright::test;

class LessonFilesTest : public QObject {
    Q_OBJECT

    const Catalog m_catalog = shippedCatalog();
    QTemporaryDir m_folder;

    Design example(const char* id) const { return findExample(m_catalog, id).value_or(Design{}); }

    Expected<Script, QString> scriptOf(const QByteArray& bytes) const
    {
        const auto json = readLessonFile(writeFile(m_folder.filePath("lesson.json"), bytes));
        return json ? Script::of(*json, m_catalog) : json.error();
    }

    static void addChange(const char* name, const char* from, const char* to, const char* said)
    {
        QTest::newRow(name) << smallLessonBytes().replace(from, to) << said;
    }

private slots:
    void expressions_data()
    {
        QTest::addColumn<double>("expected");
        for (const auto& [text, value] : {std::pair{"1 + 2 * x.y", 13.0},
                                          {"(1 + 2) * -x.y", -18},
                                          {"12 / x.y / 2 - 3 - 1", -3},
                                          {"1.5e3", 1500},
                                          {"x.y <= 6 and x.y >= 6", 1},
                                          {"x.y < 6 and 1", 0},
                                          {"1 and x.y > 6", 0},
                                          {"1 / 0", NAN},
                                          {"unknown + 1", NAN},
                                          {"unknown <= 1", 0},
                                          {"unknown >= 1", 0}})
            QTest::newRow(text) << value;
    }

    void expressions()
    {
        const auto value = valueOf(QTest::currentDataTag(), [](const QString& name) {
            return Expected<double, QString>(name == "x.y" ? 6.0 : NAN);
        });
        QVERIFY(value);
        QTEST(*value, "expected");
    }

    void refusesWhatIsNoExpression()
    {
        for (const QString& text : QStringList{"", "1 +", "(1", "1)", "1 == 1", "1 < 2 < 3",
                                               "1,000", "1..2", "5%", QString(100'000, '(')})
            QVERIFY2(!valueOf(text, [](const QString&) { return Expected<double, QString>(1.0); }),
                     qPrintable(text.left(20)));
    }

    void figuresComeFromTheEngine()
    {
        const auto script = scriptOf(smallLessonBytes());
        QVERIFY(script && script->warnings().isEmpty());
        const QString watts =
            wattsText(evaluate(example("gb300-nvl72"), m_catalog).total.value().drawnW)
                .replace(' ', QChar::Nbsp);
        const LocalText text = script->scene({}).text;
        QCOMPARE(script->plain(text, Language::English),
                 "It draws " + watts + " in <i>prefill</i> and {decode}.");
        QCOMPARE(script->plain(text, Language::Chinese), "功耗为 " + watts + "。");
        QCOMPARE(script->frames(), (QList<Frame>{{0}, {1}, {1, true}, {2}}));
        QCOMPARE(script->answer(script->lesson().steps[1].prediction.value()), 1);
    }

    void aFaultIsReportedByPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("said");
        addChange("figure", "cut.power_budget_w", "cut.watts", "Step 2: .*cut.watts.*no figure");
        addChange("case in a text", "{full.power_w}。", "{ful.power_w}。", "Step 1: .*no case");
        addChange("format", "110000|watts}\",", "110000|kw}\",", "Step 3: .*kw.*watts");
        addChange("expression", "mine.power_w < 110000", "mine.power_w <", "Step 3: .*too soon");
        addChange("mine outside a task", "\"cut.power_w <=", "\"mine.power_w <=", "Step 2: .*mine");
        addChange("focus", "\"ttft\"", "\"plot\"", "Step 2: .*plot.*roofline");
        addChange("bars", R"("bars": "power_w")", R"("bars": "w")", "Step 1: .*no figure");
        addChange("key", "\"hint\"", "\"hnit\"", "Step 3: .*hnit");
        addChange("solution", R"("solution": "cut")", R"("solution": "x")", "Step 3: .*\"x\"");
        addChange("example", "gb300-nvl72", "gb900", "Case \"full\": .*gb900");
        addChange("value", "100000}", "-5}", "Case \"cut\": .*power_limit_w");
        addChange("later case", R"("from": "full")", R"("from": "cheat")",
                  "Case \"cut\": .*earlier");
        addChange("same id", R"("id": "cheat")", R"("id": "cut")", "Case \"cut\": .*its own");
        addChange("trays", R"("from": "cut",)",
                  R"("from": "cut", "roles": [{"trays": 3, "role": "decode"}],)",
                  "Case \"cheat\": .*3.*18");
        addChange("no object", R"({"power_limit_w": 100000})", "100000", "site");
        addChange("version", "\"version\": 1", "\"version\": 9", "newer");
        addChange("no lesson", "rackwright-lesson", "other", "not a lesson");
        addChange("syntax", "\"steps\": [", "\"steps\": [[", "line");
    }

    void aFaultIsReportedByPlaceAndCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, said);
        const auto script = scriptOf(bytes);
        QVERIFY(!script);
        QVERIFY2(script.error().contains(QRegularExpression(said)), qPrintable(script.error()));
    }

    void whatIsUntrueStillPlaysWithADoubt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("said");
        addChange("claim", "cut.power_w <=", "cut.power_w >",
                  "Step 2: The engine's results do not");
        addChange("unknown", "{full.power_w} in", "{full.published} in", "Step 1: full.published");
        addChange("two answers", "_per_s >= full", "_per_s <= full", "Step 2: Exactly one choice");
        addChange("solution", "\"power\"]", "\"roles\"]", "Step 3: The solution does not");
        addChange("mistake", "\"power\"]", R"("power", "workload"])",
                  "Step 3: The example mistake also meets");
    }

    void whatIsUntrueStillPlaysWithADoubt()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, said);
        const auto script = scriptOf(bytes);
        QVERIFY(script);
        QCOMPARE(script->warnings().size(), 1);
        QCOMPARE(warningText(script->warnings().first()).left(said.size()), said);
    }

    void aTaskIsNotSolvedByChangingTheQuestion()
    {
        const auto script = scriptOf(smallLessonBytes());
        QVERIFY(script);
        QCOMPARE(script->mark(2, script->subject("full").variant).goals, (QList{true, false}));
        const auto forbidden = [&](const std::function<void(Variant&, Service&)>& change) {
            Variant mine = script->subject("cut").variant;
            change(mine, mine.design.services.first());
            return script->mark(2, mine).forbidden;
        };
        QVERIFY(forbidden([](Variant& it, Service&) { it.design.name = "Mine"; }).isEmpty());
        QCOMPARE(forbidden([](Variant&, Service& job) { job.targets.ttftS = 99; }),
                 QList{Area::Targets});
        QCOMPARE(forbidden([](Variant&, Service& job) { job.modelId = "llama-3.1-8b"; }),
                 QList{Area::Model});
        QCOMPARE(
            forbidden([](Variant& it, Service&) { it.design.site.groups[0].blocks[0].copies = 2; }),
            QList{Area::Hardware});
        QCOMPARE(forbidden([](Variant& it, Service&) {
                     it.catalog.accelerators["gb300"].tdpW = userFigure(700);
                 }),
                 QList{Area::Figures});
    }

    void capturedStepsKeepTheirDesignsAndFigures()
    {
        const Design first = example("gb200-nvl72");
        const Design second = example("gb300-nvl72");
        const Design third = example("vr-nvl144");
        QJsonObject json = withCapturedStep(emptyLesson({"Mine"}), -1, first, Focus::Racks);
        json = withCapturedStep(json, 0, second, Focus::Memory);
        json = withValue(json, 1, "text", "s2.x draws {s2.power_w}.");
        json = withRecapturedStep(withMovedStep(json, 1, 0), 0, third);
        const auto script = Script::of(json, m_catalog);
        QVERIFY(script && script->warnings().isEmpty());

        QCOMPARE(script->scene({0}).text.en, "s2.x draws {s3.power_w}.");
        QCOMPARE(script->scene({0}).focus, Focus::Memory);
        QCOMPARE(script->subject(script->scene({0}).cases.first()).variant.design, third);
        QCOMPARE(script->subject(script->scene({1}).cases.first()).variant.design, first);

        json = withValue(json, 0, "text", "");
        QCOMPARE(withoutStep(json, 1)["cases"].toArray().size(), 1);
        json = withValue(json, 0, "text", "The other draws {s1.power_w}.");
        QCOMPARE(withoutStep(json, 1)["cases"].toArray().size(), 2);
    }

    void anExportedLessonCarriesItsOwnFigures()
    {
        Catalog own = m_catalog;
        own.accelerators["gb300"].tdpW = userFigure(1100);
        const auto there = Script::of(withOwnCatalog(smallLesson(), own), m_catalog);
        const auto here = Script::of(smallLesson(), own);
        QVERIFY(here && there);
        QCOMPARE(there->value("full.power_w"), here->value("full.power_w"));
        QVERIFY(there->value("full.power_w") !=
                Script::of(smallLesson(), m_catalog)->value("full.power_w"));
        QCOMPARE(withOwnCatalog(smallLesson(), m_catalog), smallLesson());
    }
};

QTEST_GUILESS_MAIN(LessonFilesTest)
#include "lesson_files_test.moc"
