#include "views/lessons/editor/scene_rows.h"

#include "core/base/mapped.h"
#include "core/design/text/names.h"
#include "core/lessons/figures.h"
#include "core/lessons/lesson_file.h"
#include "core/storage/study_file.h"
#include "core/studies/sweep/sweep_inputs.h"
#include "views/theme/colors.h"
#include "views/widgets/form/picked_fields.h"
#include "views/widgets/form/typed_fields.h"
#include "views/widgets/parts.h"

#include <QJsonArray>

namespace rackwright::lesson {
namespace {

class SceneRows {
    Q_DECLARE_TR_FUNCTIONS(SceneRows)

public:
    SceneRows(Form& form, const StepRows& rows, QString key, Json scene)
        : m_form(form), m_rows(rows), m_key(std::move(key)), m_scene(std::move(scene))
    {
    }

    void describe(const std::function<Json(const Json& step)>& part) const
    {
        const QString shown = m_scene.value["show"].toString("racks");
        describeFocus(shown);
        describeCases(part);
        if (shown == "bars")
            describeBars();
        if (shown == "curves")
            describeCurves();
        if (shown == "inside")
            m_form.choice<QString>(m_key + ":role", {tr("Which tray")},
                                   {{{}, tr("Any")},
                                    {"prefill", roleName(Role::Prefill)},
                                    {"decode", roleName(Role::Decode)}},
                                   asText(member(m_scene, "role")), Field::Shape::Wide);
        if (shown == "image")
            describeImage();
        m_rows.line(m_form, m_key + ":caption", tr("Caption"), member(m_scene, "caption"));
    }

private:
    void describeFocus(const QString& shown) const
    {
        const QStringList names{tr("The racks"),
                                tr("The workers"),
                                tr("The networks"),
                                tr("The inside of a tray"),
                                tr("Requests being served"),
                                tr("The steps of the workers"),
                                tr("Power over time"),
                                tr("The plot of TTFT"),
                                tr("The plot of tokens/s per user"),
                                tr("The plot of tokens per watt"),
                                tr("Throughput against speed"),
                                tr("The roofline"),
                                tr("Where a step's time goes"),
                                tr("Where the memory goes"),
                                tr("Where the TTFT goes"),
                                tr("A bar chart"),
                                tr("Curves over an input"),
                                tr("A picture from a file")};
        Options<QString> options;
        for (const auto& [focus, id] : focusIds)
            options.append({id, names[qToUnderlying(focus)]});
        // The new picture gets what it needs, and what only the old one had goes.
        const auto set = [scene = m_scene, input = sweepInputs({m_rows.current()}).constFirst()](
                             const QString& step, const QString& id) {
            QJsonObject changed = scene.value.toObject();
            for (const char* key :
                 {"bars", "values", "line", "format", "across", "role", "image_base64"})
                changed.remove(key);
            changed["show"] = id;
            if (id == "bars" || id == "curves")
                changed["bars"] = specOf(Metric::Throughput).keyFor();
            if (id == "curves")
                changed["across"] = acrossOf(input);
            return scene.set(step, changed);
        };
        m_form.choice<QString>(m_key + ":show", {tr("Show")}, options, {shown, set},
                               Field::Shape::Wide);
    }

    void describeCases(const std::function<Json(const Json& step)>& part) const
    {
        const Json cases = member(m_scene, "cases");
        const qsizetype count = cases.value.toArray().size();
        const QJsonArray all = m_rows.lesson().value["cases"].toArray();
        for (qsizetype index = 0; index < std::min<qsizetype>(count + 1, mostShownCases); ++index) {
            const QString key = m_key + ":case" + QString::number(index);
            m_form.choice(key, {tr("Design %1").arg(index + 1)}, m_rows.cases(index > 0),
                          asText(item(cases, index)), Field::Shape::Wide);
            for (qsizetype own = 0; own < all.size(); ++own)
                if (all[own]["id"] == cases.value[index])
                    m_rows.line(m_form, key + ":name", tr("Its name"),
                                member(item(member(m_rows.lesson(), "cases"), own), "name"));
        }
        StepRows::command(
            m_form, m_key + ":addCase", tr("Add the main window's design"),
            [rows = m_rows, part] {
                return rows.capture([&](const Json& step, const QString& id) {
                    append(member(part(step), "cases"), id);
                });
            },
            count < mostShownCases);
    }

    void describeValue(Form& card, const QString& key, const Json& value) const
    {
        m_rows.line(card, key + ":text", tr("Label"), member(value, "text"));
        m_rows.expression(card, key + ":value",
                          {tr("Value"), tr("In watts, seconds or bytes, without a prefix")},
                          member(value, "value"));
    }

    void describeBars() const
    {
        const Json values = member(m_scene, "values");
        const qsizetype count = values.value.toArray().size();
        m_form.choice(m_key + ":bars", {tr("For each design")},
                      StepRows::figures(count > 0 ? tr("No bar") : QString()),
                      asText(member(m_scene, "bars")), Field::Shape::Wide);
        for (qsizetype index = 0; index < count; ++index) {
            const QString key = m_key + ":value" + QString::number(index);
            const Json value = item(values, index);
            Form& card = m_form.card(key, key, colors::accent);
            describeValue(card, key, value);
            card.add<CheckField>(key + ":measured", {{tr("It was measured")},
                                                     asFlag(member(value, "measured"), false)});
            StepRows::command(card, key + ":remove", tr("Remove this bar"),
                              [value] { return value.set({}, removed); });
        }
        const QJsonObject fresh{{"value", "0"}};
        StepRows::command(
            m_form, m_key + ":addValue", tr("Add a bar of your own"),
            [=] { return append(values, fresh); }, count < mostStatements);
        const Json line = member(m_scene, "line");
        m_form.add<CheckField>(m_key + ":hasLine",
                               {{tr("A line across the bars")},
                                {line.value.isObject(), [=](const QString& step, bool has) {
                                     return line.set(step, has ? fresh : removed);
                                 }}});
        if (line.value.isObject())
            describeValue(m_form.card(m_key + ":line", m_key, colors::error), m_key + ":line",
                          line);
    }

    static QJsonObject acrossOf(const SweepInput& input)
    {
        return {{"input", input.key}, {"from", input.usual.min}, {"to", input.usual.max}};
    }

    void describeCurves() const
    {
        Options<QString> figures = StepRows::figures();
        figures.removeIf(
            [all = curveFigures()](const auto& option) { return !all.contains(option.first); });
        m_form.choice(m_key + ":curves", {tr("Figure")}, figures, asText(member(m_scene, "bars")),
                      Field::Shape::Wide);
        const Json across = member(m_scene, "across");
        const QList<SweepInput> inputs = sweepInputs({m_rows.current()});
        const auto set = [=](const QString& step, const QString& key) {
            return across.set(step, acrossOf(*std::ranges::find(inputs, key, &SweepInput::key)));
        };
        m_form.choice<QString>(
            m_key + ":input", {tr("Over")},
            mapped(inputs,
                   [](const SweepInput& input) { return std::pair(input.key, input.caption()); }),
            {across.value["input"].toString(), set}, Field::Shape::Wide);
        const NumberRule any{{0, 1e15}, {}, Quantity::Length};
        m_form.add<NumberField>(m_key + ":from",
                                {{tr("From")}, any, asNumber(member(across, "from"))});
        m_form.add<NumberField>(m_key + ":to", {{tr("To")}, any, asNumber(member(across, "to"))});
        m_form.add<CheckField>(m_key + ":balance", {{tr("Balance the roles at each point")},
                                                    asFlag(member(across, "balance"), false)});
        m_form.add<CheckField>(m_key + ":relative", {{tr("As a multiple of the first design")},
                                                     asFlag(member(across, "relative"), false)});
    }

    void describeImage() const
    {
        StepRows::command(m_form, m_key + ":image", tr("Choose a PNG or JPEG file…"),
                          [&form = m_form, image = member(m_scene, "image_base64")] {
                              parts::askForFile(
                                  form, tr("Choose a Picture"), {},
                                  tr("Pictures (*.png *.jpg *.jpeg)"),
                                  [&form, image](const QString& path) {
                                      if (const auto bytes = readLogo(path))
                                          image.set({}, QString::fromLatin1(bytes->toBase64()));
                                      else
                                          parts::warn(form, tr("The picture was not added."),
                                                      errorText(bytes.error()));
                                  });
                              return Objection();
                          });
    }

    Form& m_form;
    const StepRows& m_rows;
    QString m_key;
    Json m_scene;
};

} // namespace

void describePicture(Form& form, const StepRows& rows, const QString& key,
                     const std::function<Json(const Json& step)>& part)
{
    SceneRows(form, rows, key, part(rows.step())).describe(part);
}

} // namespace rackwright::lesson
