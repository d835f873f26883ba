#include "core/lessons/script.h"

#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/formats/input_causes.h"
#include "core/lessons/areas.h"
#include "core/lessons/lesson_file.h"
#include "core/storage/carried_catalog.h"
#include "core/studies/sweep/sweep_inputs.h"

#include <QRegularExpression>

namespace rackwright::lesson {
namespace {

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

const QRegularExpression& placeholder()
{
    static const QRegularExpression form(R"(\{\{|\}\}|\{([^{}|]*)(?:\|([^{}]*))?\})");
    return form;
}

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
        if (step.question) {
            check(step.question->text);
            if (const QString& answer = step.question->answer;
                !answer.isEmpty() && std::isnan(value(answer)))
                warning(Warning::Kind::UnknownFigure, answer);
            if (isInView(step, step.question->answer.trimmed()))
                warning(Warning::Kind::AnswerInView);
        }
        if (step.reveal)
            check(*step.reveal);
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
        check(scene.caption);
        if (!scene.format.isEmpty() && !formatNamed(scene.format))
            fail(errorText({FileCause::UnknownChoice, {scene.format, formatNames()}}));
        for (const NamedValue& each :
             scene.line ? scene.values + QList{*scene.line} : scene.values) {
            check(each.text);
            if (std::isnan(value(each.expression)))
                warning(Warning::Kind::UnknownFigure, each.expression);
        }
        if (scene.focus == Focus::Curves && m_error.isEmpty())
            sweepFor(scene);
        for (const QString& claim : scene.claims)
            if (!(value(claim) > 0))
                warning(Warning::Kind::FalseClaim, claim);
        for (const QString& id :
             scene.bars.isEmpty() || !scene.hasBars() ? QStringList() : scene.cases)
            if (const QString name = id + '.' + scene.bars;
                !m_script.m_formats.contains(scene.bars))
                fail(m_lookup(name).error());
            else if (std::isnan(value(name)))
                warning(Warning::Kind::UnknownFigure, name);
    }

    void sweepFor(const Scene& scene)
    {
        constexpr int points = 7;
        const Across& across = *scene.across;
        SweepQuestion question{mapped(
            scene.cases, [this](const QString& id) { return m_script.subject(id).variant; })};
        const QList<SweepInput> inputs = sweepInputs(question.designs);
        const auto input = std::ranges::find(inputs, across.input, &SweepInput::key);
        if (!curveMetricOf(scene.bars))
            return fail(
                errorText({FileCause::UnknownChoice, {scene.bars, curveFigures().join(", ")}}));
        if (input == inputs.end())
            return fail(errorText({FileCause::UnknownChoice,
                                   {across.input, mapped(inputs, &SweepInput::key).join(", ")}}));
        if (across.span.min >= across.span.max || across.span.min < input->range.min ||
            across.span.max > input->range.max)
            return fail(
                Tr::tr("The curves must run from a lower value to a higher one, between %1 and %2.")
                    .arg(input->valueText(input->range.min), input->valueText(input->range.max)));
        question.x = input->axis(across.span, points);
        if (across.isBalanced)
            question.rebalance = BalanceOptions{.freedom = onlyRoles};
        if (const QString key = keyOfCurves(scene); !m_script.m_curves.contains(key))
            m_script.m_curves.insert(key, {question, sweep(question, {m_control.stop})});
    }

    bool isInView(const Step& step, const QString& answer) const
    {
        const QString id = answer.section('.', 0, 0);
        const QString key = answer.section('.', 1);
        const bool isHeadline = std::ranges::any_of(
            headlineMetrics, [&](Metric metric) { return specOf(metric).keyFor() == key; });
        return (isHeadline && step.scene.cases.contains(id)) ||
               std::ranges::any_of(m_script.m_lesson.steps, [&](const Step& any) {
                   return any.scene.hasBars() && any.scene.bars == key &&
                          any.scene.cases.contains(id);
               });
    }

    void check(const Prediction& prediction)
    {
        check(prediction.text);
        for (const Statement& choice : prediction.choices) {
            check(choice.text);
            if (!choice.condition.isEmpty())
                value(choice.condition);
        }
        if (!m_script.m_lesson.isForStudents && !m_script.answer(prediction))
            warning(Warning::Kind::NoOneAnswer);
    }

    void check(const Task& task)
    {
        check(task.hint);
        Subjects subjects = m_script.m_subjects;
        const QString start = m_script.m_lesson.steps.at(m_step).scene.cases.first();
        subjects.insert("mine", m_script.subject(task.solution.isEmpty() ? start : task.solution));
        QHash<QString, double>& known = m_script.m_values;
        const Lookup withMine = lookupIn(subjects, known, m_control);
        bool isSolved =
            changedAreas(m_script.subject(start).variant, subjects["mine"].variant, task.mayChange)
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
        if (task.solution.isEmpty() ? isSolved : !isSolved)
            warning(isSolved ? Warning::Kind::SolvedAtStart : Warning::Kind::SolutionFails);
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
        if (lesson->steps[step].reveals())
            script.m_frames.append({step, true});
    }
    return script;
}

const Scene& Script::scene(Frame frame) const
{
    const Step& step = m_lesson.steps[frame.step];
    return frame.isReveal && step.reveal ? *step.reveal : step.scene;
}

QString Script::keyOfCurves(const Scene& scene)
{
    const Across& across = *scene.across;
    return (scene.cases + QStringList{across.input, plainNumber(across.span.min),
                                      plainNumber(across.span.max),
                                      across.isBalanced ? "balanced" : ""})
        .join(' ');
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

bool isNear(const Script& script, const Question& question, double number)
{
    constexpr double rounding = 1e-9;
    const double right = script.value(question.answer);
    return std::abs(number - right) <= (question.tolerance + rounding) * std::abs(right);
}

QString warningText(const Warning& warning)
{
    const QStringList causes{
        Tr::tr("The engine's results do not support the claim %1.").arg(warning.subject),
        Tr::tr("%1 is unknown: the design cannot run, or does not have that figure.")
            .arg(warning.subject),
        Tr::tr("Exactly one choice must be true, but none or several are."),
        Tr::tr("The solution does not meet the goals, or changes something that is not allowed."),
        Tr::tr("The example mistake also meets the goals."),
        Tr::tr("The design meets the goals before anything is changed."),
        Tr::tr("Students can read the answer from the headline figures, or from a bar. Ask for a "
               "figure that they have to work out.")};
    return atStep(warning.step, causes[qToUnderlying(warning.kind)]);
}

} // namespace rackwright::lesson
