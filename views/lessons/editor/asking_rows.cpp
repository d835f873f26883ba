#include "views/lessons/editor/asking_rows.h"

#include "core/lessons/areas.h"
#include "core/lessons/figures.h"
#include "core/lessons/lesson_edits.h"
#include "core/lessons/lesson_file.h"
#include "core/studies/compare/comparison_text.h"
#include "views/lessons/editor/scene_rows.h"
#include "views/theme/colors.h"
#include "views/widgets/form/picked_fields.h"
#include "views/widgets/form/typed_fields.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace rackwright::lesson {
namespace {

/// A goal that sets one figure of the learner's design against a number.
struct Threshold {
    QString figure = "meets_targets";
    bool isAtMost = false;
    double value = 1;

    static std::optional<Threshold> of(const QString& condition)
    {
        static const QRegularExpression form(R"(^mine\.(\w+) ([<>])= ([\d.e+-]+)$)");
        const QRegularExpressionMatch match = form.match(condition);
        const Threshold found{match.captured(1), match.captured(2) == "<",
                              match.captured(3).toDouble()};
        return found.spec().of ? std::optional(found) : std::nullopt;
    }

    LessonFigure spec() const
    {
        const QList<LessonFigure> all = lessonFigures();
        return all.value(std::ranges::find(all, figure, &LessonFigure::key) - all.begin());
    }

    QString condition() const
    {
        return "mine." + figure + (isAtMost ? " <= " : " >= ") + plainNumber(value);
    }

    /// With every digit, since that is what is tested.
    QString exactValue() const
    {
        const NumberRule typed = rule();
        return exactText(value / std::pow(10, typed.exponent)) +
               (typed.unit.isEmpty() || typed.unit == "%" ? "" : " ") + typed.unit;
    }

    QJsonValue words() const
    {
        const auto in = [this](Language language) {
            const LanguageScope scope(language);
            if (figure == Threshold().figure)
                return Tr::tr("Meet the targets");
            return (isAtMost ? Tr::tr("%1: at most %2") : Tr::tr("%1: at least %2"))
                .arg(spec().label, exactValue());
        };
        return textJson({in(Language::English), in(Language::Chinese)});
    }

    QJsonObject json() const { return {{"text", words()}, {"if", condition()}}; }

    NumberRule rule() const
    {
        constexpr Range any{0, 1e15};
        switch (spec().format) {
        case Format::Watts: return {any, "kW", Quantity::Watts, 3};
        case Format::Seconds: return {any, "s", Quantity::Seconds};
        case Format::Percent: return {any, "%", Quantity::Plain, -2};
        case Format::Bytes: return {any, "GB", Quantity::Plain, 9};
        default: return {any, {}, Quantity::Count};
        }
    }
};

class AskingRows {
    Q_DECLARE_TR_FUNCTIONS(AskingRows)

public:
    AskingRows(Form& form, const StepRows& rows) : m_form(form), m_rows(rows) {}

    void describe() const
    {
        const Json step = m_rows.step();
        const QJsonValue question = step.value["question"];
        const QString kind = step.value["task"].isObject()      ? "task"
                             : step.value["predict"].isObject() ? "predict"
                             : !question.isObject()             ? ""
                             : question["numeric"].toBool() || question["answer"].isString()
                                 ? "number"
                                 : "words";
        const auto set = [step](const QString& label, const QString& wanted) {
            QJsonObject changed = step.value.toObject();
            for (const char* key : {"predict", "question", "task"})
                changed.remove(key);
            if (wanted == "predict")
                changed["predict"] = QJsonObject{
                    {"choices", QJsonArray{QJsonObject{{"if", "1"}}, QJsonObject{{"if", "0"}}}}};
            if (wanted == "task")
                changed["task"] = QJsonObject{{"goals", QJsonArray{Threshold().json()}},
                                              {"may_change", QJsonArray{"roles"}}};
            if (wanted == "number" || wanted == "words")
                changed["question"] = QJsonObject{{"numeric", wanted == "number"}};
            return step.set(label, changed);
        };
        m_form.choice<QString>("ask:kind", {tr("Ask for")},
                               {{{}, tr("Nothing")},
                                {"predict", tr("A prediction, from choices")},
                                {"number", tr("A number")},
                                {"words", tr("An answer in words")},
                                {"task", tr("A design that meets goals")}},
                               {kind, set}, Field::Shape::Wide);
        if (kind == "task")
            return describeTask(member(step, "task"));
        if (kind.isEmpty())
            return;

        const QString key = kind == "predict" ? kind : "question";
        const Json asked = member(step, key);
        m_rows.paragraph(m_form, "ask:text", tr("The question"), member(asked, "text"),
                         m_rows.ownCase());
        if (kind == "predict")
            describeChoices(member(asked, "choices"));
        if (kind == "number") {
            m_rows.expression(m_form, "ask:answer", {tr("Answer")}, member(asked, "answer"));
            Bound<std::optional<double>> tolerance = asNumber(member(asked, "tolerance"));
            tolerance.value = tolerance.value.value_or(Question().tolerance);
            m_form.add<NumberField>(
                "ask:tolerance",
                {{tr("Right to within")}, {{0, 1}, "%", Quantity::Plain, -2}, tolerance});
        }
        describeReveal([key](const Json& whole) { return member(member(whole, key), "reveal"); });
    }

private:
    void describeChoices(const Json& choices) const
    {
        const qsizetype count = choices.value.toArray().size();
        for (qsizetype index = 0; index < count; ++index) {
            const QString key = "ask:choice" + letterOf(index);
            const Json choice = item(choices, index);
            const QString condition = choice.value["if"].toString();
            Form& card = m_form.card(key, key, colors::accent);
            m_rows.line(card, key + ":text", letterOf(index), member(choice, "text"));
            const auto pick = [choices, index](const QString& step, bool) {
                QJsonArray changed;
                for (const auto& each : choices.value.toArray()) {
                    QJsonObject own = each.toObject();
                    own["if"] = changed.size() == index ? "1" : "0";
                    changed.append(own);
                }
                return choices.set(step, changed);
            };
            card.add<CheckField>(key + ":right",
                                 {{tr("This is the right answer")}, {condition == "1", pick}});
            Bound<QString> worked = asText(member(choice, "if"));
            worked = {condition == "0" || condition == "1" ? QString() : condition,
                      [set = worked.set](const QString& step, const QString& typed) {
                          return set(step, typed.isEmpty() ? "0" : typed);
                      }};
            card.add<NameField>(
                key + ":if",
                {{tr("Or right if"), tr("A condition on figures, which the engine checks")},
                 worked,
                 m_rows.ownCase() + ".ttft_s < 2"});
            StepRows::command(
                card, key + ":remove", tr("Remove this choice"),
                [choice] { return choice.set({}, removed); }, count > 2);
        }
        StepRows::command(
            m_form, "ask:addChoice", tr("Add a choice"),
            [choices] { return append(choices, QJsonObject{{"if", "0"}}); },
            count < mostStatements);
    }

    void describeReveal(const std::function<Json(const Json& step)>& part) const
    {
        const Json reveal = part(m_rows.step());
        const QJsonObject fresh{{"cases", m_rows.step().value["cases"]}};
        m_form.add<CheckField>("ask:reveals",
                               {{tr("Explain the answer afterwards")},
                                {reveal.value.isObject(), [=](const QString& step, bool has) {
                                     return reveal.set(step, has ? fresh : removed);
                                 }}});
        if (!reveal.value.isObject())
            return;
        Form& card = m_form.card("reveal", "reveal", colors::good);
        m_rows.paragraph(card, "reveal:text", tr("The explanation"), member(reveal, "text"),
                         reveal.value["cases"][0].toString());
        describePicture(card, m_rows, "reveal", part);
    }

    void describeGoal(Form& card, const QString& key, const Json& goal) const
    {
        if (const std::optional<Threshold> given = Threshold::of(goal.value["if"].toString())) {
            // Words that the teacher has not changed follow the goal.
            const Bound<Threshold> bound{*given,
                                         [=](const QString& step, const Threshold& changed) {
                                             QJsonObject json = changed.json();
                                             if (goal.value["text"] != given->words())
                                                 json["text"] = goal.value["text"];
                                             return goal.set(step, json);
                                         }};
            card.choice(key + ":figure", {tr("Figure")}, StepRows::figures(),
                        bound[&Threshold::figure], Field::Shape::Wide);
            if (given->figure != Threshold().figure ||
                given->condition() != Threshold().condition()) {
                card.choice<bool>(key + ":side", {tr("Must be")},
                                  {{false, tr("at least")}, {true, tr("at most")}},
                                  bound[&Threshold::isAtMost]);
                card.number(key + ":value", {tr("Value")}, given->rule(), bound[&Threshold::value]);
            }
        } else {
            card.add<NameField>(key + ":if", {{tr("Met if")}, asText(member(goal, "if"))});
        }
        m_rows.line(card, key + ":text", tr("In words"), member(goal, "text"));
    }

    void describeTask(const Json& task) const
    {
        const Json goals = member(task, "goals");
        const qsizetype count = goals.value.toArray().size();
        for (qsizetype index = 0; index < count; ++index) {
            const QString key = "task:goal" + QString::number(index);
            const Json goal = item(goals, index);
            Form& card = m_form.card(key, key, colors::accent);
            describeGoal(card, key, goal);
            StepRows::command(
                card, key + ":remove", tr("Remove this goal"),
                [goal] { return goal.set({}, removed); }, count > 1);
        }
        StepRows::command(
            m_form, "task:addGoal", tr("Add a goal"),
            [goals] {
                return append(goals, Threshold{specOf(Metric::Throughput).keyFor()}.json());
            },
            count < mostStatements);

        const Json allowed = member(task, "may_change");
        for (const auto& [area, name] : areaIds) {
            const QString id = name;
            const qsizetype place = allowed.value.toArray().toVariantList().indexOf(id);
            m_form.add<CheckField>("task:may:" + id,
                                   {{tr("Students may change %1").arg(areasText({area}))},
                                    {place >= 0, [=](const QString& step, bool may) {
                                         return may ? append(allowed, id)
                                                    : item(allowed, place).set(step, removed);
                                     }}});
        }
        m_rows.paragraph(m_form, "task:hint", tr("A hint"), member(task, "hint"));
        m_form.choice("task:solution", {tr("A solution")}, m_rows.cases(true),
                      asText(member(task, "solution")), Field::Shape::Wide);
        StepRows::command(m_form, "task:captureSolution",
                          tr("Take the main window's design as the solution"), [rows = m_rows] {
                              return rows.capture([](const Json& step, const QString& id) {
                                  member(member(step, "task"), "solution").set({}, id);
                              });
                          });
    }

    Form& m_form;
    const StepRows& m_rows;
};

} // namespace

void describeAsking(Form& form, const StepRows& rows)
{
    AskingRows(form, rows).describe();
}

} // namespace rackwright::lesson
