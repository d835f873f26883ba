#include "core/catalog/catalog_json.h"
#include "core/formats/glossary.h"
#include "core/lessons/answers.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/script.h"
#include "core/lessons/student_copy.h"

#include <QJsonDocument>
#include <QTest>

using namespace rackwright;
using namespace rackwright::lesson;

namespace {

QList<Scene> scenesOf(const Script& script)
{
    QList<Scene> scenes;
    for (const Frame frame : script.frames())
        scenes.append(script.scene(frame));
    return scenes;
}

QList<LocalText> textsOf(const Script& script)
{
    const Lesson& lesson = script.lesson();
    QList<LocalText> texts{lesson.title, lesson.summary};
    for (const Scene& scene : scenesOf(script)) {
        texts << scene.text;
        if (scene.caption != LocalText())
            texts << scene.caption;
        for (const NamedValue& each : scene.line ? scene.values + QList{*scene.line} : scene.values)
            texts << each.text;
        for (const QString& id : scene.cases)
            texts << script.caseName(id);
    }
    for (const Step& step : lesson.steps) {
        texts << step.title;
        if (step.prediction)
            texts << step.prediction->text;
        if (step.question)
            texts << step.question->text;
        if (step.task)
            texts << step.task->hint;
        for (const Statement& each :
             step.prediction.value_or(Prediction{}).choices + step.task.value_or(Task{}).goals)
            texts << each.text;
    }
    return texts;
}

const QRegularExpression& figureForm()
{
    static const QRegularExpression form(R"(\{[^{}]*\})");
    return form;
}

QSet<QString> figuresIn(const QString& text)
{
    QSet<QString> figures;
    for (const QRegularExpressionMatch& match : figureForm().globalMatch(text))
        figures << match.captured();
    return figures;
}

} // namespace

/// Holds the built-in lessons against the engine, so that a calibration cannot make one false.
class CourseTest : public QObject {
    Q_OBJECT

    const Catalog m_catalog = shippedCatalog();
    QMap<QString, Script> m_scripts;

    const Script& script() { return m_scripts[QTest::currentDataTag()]; }

    void addLessons()
    {
        QTest::addColumn<bool>("unused");
        for (const QString& id : m_scripts.keys())
            QTest::newRow(qPrintable(id)) << true;
    }

private slots:
    void initTestCase()
    {
        QStringList ids;
        for (const QJsonObject& json : builtInLessons()) {
            const auto script = Script::of(json, m_catalog);
            QVERIFY2(script, qPrintable(script ? "" : script.error()));
            m_scripts.insert(ids.emplace_back(script->lesson().id), *script);
        }
        QCOMPARE(
            ids.join(' '),
            "phases batching disaggregation cpx cloudmatrix power claims kv_cache experts agents");
    }

    void theEngineBearsOutEveryClaim_data() { addLessons(); }
    void theEngineBearsOutEveryClaim()
    {
        QStringList warnings;
        std::ranges::transform(script().warnings(), std::back_inserter(warnings), warningText);
        QVERIFY2(warnings.isEmpty(), qPrintable(warnings.join('\n')));
        for (const Step& step : script().lesson().steps)
            QVERIFY2((!step.prediction && !step.question) || !step.reveal.value().claims.isEmpty(),
                     qPrintable(step.title.en));
    }

    void predictsAndEndsWithATask_data() { addLessons(); }
    void predictsAndEndsWithATask()
    {
        const QList<Step>& steps = script().lesson().steps;
        QVERIFY(steps.size() >= 6 && steps.size() <= 10);
        QVERIFY(script().frames().size() > steps.size());
        QVERIFY(steps.last().task);
        const auto passes = [&](const QString& id) {
            return script().mark(steps.size() - 1, script().subject(id).variant).passes();
        };
        const Task task = steps.last().task.value_or(Task{});
        QVERIFY(!passes(steps.last().scene.cases.first()));
        QVERIFY(passes(task.solution));
        QVERIFY(!task.mistake.isEmpty() && task.mistake != steps.last().scene.cases.first());
        QVERIFY(!passes(task.mistake));
    }

    void quotesTheSameFiguresInBothLanguagesAndTypesNone_data() { addLessons(); }
    void quotesTheSameFiguresInBothLanguagesAndTypesNone()
    {
        // Digits that are part of a name, as in GB300, 910C and Llama 3.3 70B.
        const QRegularExpression name(
            R"((Llama|MLPerf|Kimi) v?[\d.]+|[A-Za-z][\d.]+|\d+[BC](?![A-Za-z]))");
        const QRegularExpression digit(R"(\d)");
        const QRegularExpression han(R"(\p{Han})");
        for (LocalText text : textsOf(script())) {
            QVERIFY2(!text.en.isEmpty() && !text.zh.isEmpty(), qPrintable(text.en + text.zh));
            QVERIFY2(!text.en.contains(han), qPrintable(text.en));
            QVERIFY2(figuresIn(text.en) == figuresIn(text.zh), qPrintable(text.en));
            for (QString* words : {&text.en, &text.zh})
                QVERIFY2(!words->remove(figureForm()).remove(name).contains(digit),
                         qPrintable(*words));
        }
    }

    void aStudentsCopyAsksTheSameAndHoldsNoAnswer_data() { addLessons(); }
    void aStudentsCopyAsksTheSameAndHoldsNoAnswer()
    {
        const QList<QJsonObject> all = builtInLessons();
        const QJsonObject json =
            studentsCopyOf(*std::ranges::find(all, script().lesson().id, identityOf), script());
        const QByteArray bytes = QJsonDocument(json).toJson();
        for (const char* key :
             {"\"reveal\"", "\"answer\"", "\"solution\"", "\"mistake\"", "\"claims\":"})
            QVERIFY2(!bytes.contains(key), key);
        const auto copy = Script::of(json, m_catalog);
        QVERIFY2(copy, qPrintable(copy ? "" : copy.error()));
        QVERIFY(copy->warnings().isEmpty());
        QCOMPARE(copy->frames().size(), script().lesson().steps.size());
        for (qsizetype index = 0; index < copy->frames().size(); ++index) {
            const Step& own = copy->lesson().steps[index];
            const Step& teachers = script().lesson().steps[index];
            QCOMPARE(copy->plain(own.scene.text, Language::Chinese),
                     script().plain(teachers.scene.text, Language::Chinese));
            QVERIFY(!own.prediction ||
                    (!copy->answer(*own.prediction) &&
                     digestOf(*own.prediction) == digestOf(teachers.prediction.value())));
            if (teachers.task)
                for (const QString& id : {teachers.task->solution, teachers.task->mistake})
                    QCOMPARE(copy->mark(index, script().subject(id).variant).goals,
                             script().mark(index, script().subject(id).variant).goals);
        }
    }

    void aChangeThatMakesALessonFalseIsNoticed()
    {
        Catalog changed = m_catalog;
        for (AcceleratorSpec& chip : changed.accelerators)
            chip.memoryTBPerS.value *= 20;
        const auto script = Script::of(builtInLessons().first(), changed);
        QVERIFY(script);
        QVERIFY(std::ranges::count(script->warnings(), Warning::Kind::FalseClaim, &Warning::kind) >
                0);
    }

    void theGlossaryExplainsEachTermInBothLanguages()
    {
        const Glossary glossary;
        const QRegularExpression han(R"(\p{Han})");
        for (qsizetype index = 0; index < glossary.terms().size(); ++index) {
            const auto& [name, meaning, also] = glossary.terms()[index];
            QVERIFY2(!meaning.en.isEmpty() && !meaning.en.contains(han) && meaning.zh.contains(han),
                     qPrintable(name.en));
            for (const QString& spelling : QStringList{name.en, name.zh} + also) {
                const QList<Glossary::Mention> found = glossary.mentionsIn(spelling);
                QVERIFY2(found.size() == 1 && found.first().term == index, qPrintable(spelling));
            }
        }
        for (const char* term : {"TTFT", "TPOT", "Tokens per watt", "KV cache", "MTP", "PUE", "EP",
                                 "roofline", "预填充", "超节点", "PD 分离", "预留功率"})
            QVERIFY2(glossary.has(term), term);
        QCOMPARE(glossary.mentionsIn("EP320").size(), 1);
        QVERIFY(glossary.mentionsIn("a deep step").isEmpty());
        for (const char* query : {"ttft", "首 Token 时延", " time  FIRST token"})
            QVERIFY2(glossary.search(query).contains(glossary.mentionsIn("TTFT").first().term),
                     query);
        QVERIFY(glossary.search("(*").isEmpty());
    }
};

QTEST_GUILESS_MAIN(CourseTest)
#include "course_test.moc"
