#include "core/lessons/script.h"

#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/formats/input_causes.h"
#include "core/lessons/areas.h"
#include "core/lessons/lesson_file.h"
#include "core/storage/carried_catalog.h"

#include <QRegularExpression>

namespace rackwright::lesson {
namespace {

/// {EXPRESSION} or {EXPRESSION|FORMAT}. Doubled braces stand for themselves.
const QRegularExpression& placeholder()
{
    static const QRegularExpression form(R"(\{\{|\}\}|\{([^{}|]*)(?:\|([^{}]*))?\})");
    return form;
}

/// Works out each name once.
Lookup lookupIn(const Subjects& subjects, QHash<QString, double>& known, const JobControl& control)
{
    return [&, figures = lessonFigures()](const QString& name) -> Expected<double, QString> {
        if (known.contains(name))
            return known[name];
        const auto subject = subjects.constFind(name.section('.', 0, 0));
        const auto figure = std::ranges::find(figures, name.section('.', 1), &LessonFigure::key);
        if (subject == subjects.cend())
            return Tr::tr("\"%1\" names no case. Write CASE.FIGURE with one of the lesson's "
                          "designs, %2; or {{ for a plain brace.")
                .arg(name, subjects.keys().join(", "));
        if (figure == figures.end())
            return Tr::tr("\"%1\" names no figure. \"rackwright lesson --figures\" lists them.")
                .arg(name);
        return known[name] =
                   control.isStopped() ? NAN : figure->of(*subject, control).value_or(NAN);
    };
}

} // namespace

/// Goes through all that a step says, and so fills in the values and the doubts.
class Script::Checker {
public:
    Checker(Script& script, const JobControl& control)
        : m_script(script), m_control(control),
          m_lookup(lookupIn(script.m_subjects, script.m_values, control))
    {
    }

    /// The first error, or an empty text.
    QString check(qsizetype index)
    {
        m_step = index;
        const Step& step = m_script.m_lesson.steps.at(index);
        check(step.title);
        check(step.scene);
        if (step.prediction)
            check(*step.prediction);
        if (step.task)
            check(*step.task);
        return m_error;
    }

private:
    void warning(Warning::Kind kind, const QString& subject = {})
    {
        m_script.m_warnings.append({m_step, kind, subject});
    }

    void fail(const QString& cause)
    {
        if (m_error.isEmpty())
            m_error = cause;
    }

    double value(const QString& expression)
    {
        const auto value = valueOf(expression, m_lookup);
        if (!value)
            fail(value.error());
        return value ? *value : NAN;
    }

    void check(const LocalText& text)
    {
        QStringList unknown;
        for (const QString& words : {text.en, text.zh})
            for (const QRegularExpressionMatch& match : placeholder().globalMatch(words)) {
                if (match.hasCaptured(1) && std::isnan(value(match.captured(1))))
                    unknown.append(match.captured(1));
                if (match.hasCaptured(2) && !formatNamed(match.captured(2).trimmed()))
                    fail(errorText({FileCause::UnknownChoice, {match.captured(2), formatNames()}}));
            }
        unknown.removeDuplicates();
        for (const QString& each : std::as_const(unknown))
            warning(Warning::Kind::UnknownFigure, each);
    }

    void check(const Scene& scene)
    {
        check(scene.text);
        for (const QString& claim : scene.claims)
            if (!(value(claim) > 0))
                warning(Warning::Kind::FalseClaim, claim);
        for (const QString& id : scene.bars.isEmpty() ? QStringList() : scene.cases)
            if (const QString name = id + '.' + scene.bars;
                !m_script.m_formats.contains(scene.bars))
                fail(m_lookup(name).error());
            else if (std::isnan(value(name)))
                warning(Warning::Kind::UnknownFigure, name);
    }

    void check(const Prediction& prediction)
    {
        check(prediction.text);
        for (const Statement& choice : prediction.choices) {
            check(choice.text);
            value(choice.condition);
        }
        check(prediction.reveal);
        if (!m_script.answer(prediction))
            warning(Warning::Kind::NoOneAnswer);
    }

    void check(const Task& task)
    {
        check(task.hint);
        Subjects subjects = m_script.m_subjects;
        subjects.insert("mine", m_script.subject(task.solution));
        QHash<QString, double>& known = m_script.m_values;
        const Lookup withMine = lookupIn(subjects, known, m_control);
        bool isSolved =
            changedAreas(
                m_script.subject(m_script.m_lesson.steps.at(m_step).scene.cases.first()).variant,
                subjects["mine"].variant, task.mayChange)
                .isEmpty();
        for (const Statement& goal : task.goals) {
            check(goal.text);
            const auto holds = valueOf(goal.condition, withMine);
            if (!holds)
                fail(holds.error());
            isSolved = isSolved && holds && *holds > 0;
        }
        known.removeIf([](const std::pair<const QString&, double&>& each) {
            return each.first.startsWith("mine.");
        });
        if (!isSolved)
            warning(Warning::Kind::SolutionFails);
        if (!task.mistake.isEmpty() &&
            m_script.mark(m_step, m_script.subject(task.mistake).variant, m_control).passes())
            warning(Warning::Kind::MistakePasses);
    }

    Script& m_script;
    const JobControl& m_control;
    Lookup m_lookup;
    qsizetype m_step = 0;
    QString m_error;
};

Expected<Script, QString> Script::of(const QJsonObject& json, const Catalog& catalog,
                                     const JobControl& control)
{
    const auto lesson = lessonFrom(json);
    if (!lesson)
        return lesson.error();
    const auto own = catalogWith(lesson->catalog, catalog);
    if (!own)
        return errorText(own.error());
    const auto subjects = subjectsOf(*lesson, *own, control);
    if (!subjects)
        return subjects.error();
    Script script;
    script.m_lesson = *lesson;
    script.m_catalog = *own;
    script.m_subjects = *subjects;
    for (const LessonFigure& figure : lessonFigures())
        script.m_formats.insert(figure.key, figure.format);
    Checker checker(script, control);
    for (qsizetype step = 0; step < lesson->steps.size(); ++step) {
        if (const QString error = checker.check(step); !error.isEmpty())
            return atStep(step, error);
        script.m_frames.append({step, false});
        if (lesson->steps[step].prediction)
            script.m_frames.append({step, true});
    }
    return script;
}

const Scene& Script::scene(Frame frame) const
{
    const Step& step = m_lesson.steps[frame.step];
    return frame.isReveal ? step.prediction->reveal : step.scene;
}

LocalText Script::caseName(const QString& id) const
{
    const LocalText own = std::ranges::find(m_lesson.cases, id, &Case::id)->name;
    return own == LocalText{} ? LocalText{designName(subject(id).variant.design, m_catalog)} : own;
}

QList<Span> Script::spans(const LocalText& text, Language language) const
{
    const QString words = textIn(text, language);
    QList<Span> spans;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(words)) {
        spans.append({words.sliced(end, match.capturedStart() - end)});
        end = match.capturedEnd();
        if (!match.hasCaptured(1)) {
            spans.append({match.captured().first(1)});
            continue;
        }
        // A lone name has its figure's own format.
        const QString expression = match.captured(1).trimmed();
        const Format format =
            formatNamed(match.captured(2).trimmed())
                .value_or(m_formats.value(expression.section('.', 1), Format::Number));
        const bool isOneName = m_values.contains(expression) || match.hasCaptured(2);
        spans.append({figureText(value(expression), isOneName ? format : Format::Number)
                          .replace(' ', QChar::Nbsp),
                      true});
    }
    return spans << Span{words.sliced(end)};
}

QString Script::plain(const LocalText& text, Language language) const
{
    QString words;
    for (const Span& span : spans(text, language))
        words += span.text;
    return words;
}

double Script::value(const QString& expression) const
{
    const auto value =
        valueOf(expression, [this](const QString& name) -> Expected<double, QString> {
            return m_values.value(name, NAN);
        });
    return value ? *value : NAN;
}

std::optional<qsizetype> Script::answer(const Prediction& prediction) const
{
    const auto holds = [this](const Statement& choice) { return value(choice.condition) > 0; };
    if (std::ranges::count_if(prediction.choices, holds) != 1)
        return std::nullopt;
    return std::ranges::find_if(prediction.choices, holds) - prediction.choices.begin();
}

Marking Script::mark(qsizetype step, const Variant& mine, const JobControl& control) const
{
    const Step& it = m_lesson.steps[step];
    Subjects subjects = m_subjects;
    subjects.insert("mine", {mine, evaluateWithoutCurves(mine.design, mine.catalog, control.stop)});
    QHash<QString, double> known = m_values;
    const Lookup lookup = lookupIn(subjects, known, control);
    Marking marking{
        {}, changedAreas(subject(it.scene.cases.first()).variant, mine, it.task->mayChange)};
    for (const Statement& goal : it.task->goals) {
        const auto holds = valueOf(goal.condition, lookup);
        marking.goals.append(holds && *holds > 0);
    }
    return marking;
}

QString warningText(const Warning& warning)
{
    const QStringList causes{
        Tr::tr("The engine's results do not support the claim %1.").arg(warning.subject),
        Tr::tr("%1 is unknown: the design cannot run, or does not have that figure.")
            .arg(warning.subject),
        Tr::tr("Exactly one choice must be true, but none or several are."),
        Tr::tr("The solution does not meet the goals, or changes something that is not allowed."),
        Tr::tr("The example mistake also meets the goals.")};
    return atStep(warning.step, causes[qToUnderlying(warning.kind)]);
}

} // namespace rackwright::lesson
