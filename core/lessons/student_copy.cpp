#include "core/lessons/student_copy.h"

#include "core/design/json/design_json.h"
#include "core/formats/json_fields.h"
#include "core/storage/migration.h"

#include <QJsonArray>

namespace rackwright::lesson {
namespace {

QString replaced(const QString& text, const QRegularExpression& form,
                 const std::function<QString(const QRegularExpressionMatch&)>& with)
{
    QString result;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : form.globalMatch(text)) {
        result += text.sliced(end, match.capturedStart() - end) + with(match);
        end = match.capturedEnd();
    }
    return result + text.sliced(end);
}

class Copier {
public:
    explicit Copier(const Script& script) : m_script(script), m_figures(lessonFigures())
    {
        for (const Step& step : script.lesson().steps)
            m_kept += step.scene.cases;
    }

    QJsonArray cases(const QJsonArray& all) const
    {
        QJsonArray kept;
        for (const auto& each : all) {
            QJsonObject it = each.toObject();
            const QString id = it["id"].toString();
            it.remove("against");
            if (it.contains("from") && m_kept.contains(id) &&
                !m_kept.contains(it["from"].toString()))
                it = {{"id", id},
                      {"name", it.value("name")},
                      {"design", designToJson(m_script.subject(id).variant.design)}};
            if (m_kept.contains(id))
                kept.append(it);
        }
        return kept;
    }

    /// `key` is the one that `json` stands under.
    QJsonValue stripped(const QJsonValue& json, const QString& key) const
    {
        if (json.isString())
            return key == "if" || key == "value" ? expression(json.toString())
                   : key == "image_base64"       ? json.toString()
                                                 : text(json.toString());
        if (json.isArray()) {
            QJsonArray items;
            for (const auto& item : json.toArray())
                items.append(stripped(item, key));
            return items;
        }
        if (!json.isObject())
            return json;
        QJsonObject object = json.toObject();
        if (object.contains("answer"))
            object["numeric"] = true;
        for (const char* secret :
             {"reveal", "answer", "tolerance", "solution", "mistake", "claims"})
            object.remove(secret);
        if (key == "choices")
            object.remove("if");
        for (auto each = object.begin(); each != object.end(); ++each)
            *each = stripped(*each, each.key());
        return object;
    }

private:
    QString expression(const QString& given) const
    {
        static const QRegularExpression name(R"((?<![\w.])([A-Za-z]\w*)\.(\w+))");
        return replaced(given, name, [this](const QRegularExpressionMatch& match) {
            const QString id = match.captured(1);
            if (id == "mine" ||
                (m_kept.contains(id) && !match.captured(2).startsWith("break_even")))
                return match.captured();
            const double value = m_script.value(match.captured());
            return std::isnan(value) ? QString("(0/0)")
                                     : QString::number(value, 'g', QLocale::FloatingPointShortest);
        });
    }

    QString text(const QString& given) const
    {
        return replaced(given, placeholder(), [this](const QRegularExpressionMatch& match) {
            const QString changed = expression(match.captured(1));
            if (changed == match.captured(1))
                return match.captured();
            // A lone name had its figure's own format.
            const auto figure = std::ranges::find(
                m_figures, match.captured(1).trimmed().section('.', 1), &LessonFigure::key);
            return '{' + changed + '|' +
                   (match.hasCaptured(2)
                        ? match.captured(2)
                        : formatName(figure == m_figures.end() ? Format::Number : figure->format)) +
                   '}';
        });
    }

    const Script& m_script;
    QList<LessonFigure> m_figures;
    QStringList m_kept;
};

} // namespace

QJsonObject studentsCopyOf(const QJsonObject& lesson, const Script& script)
{
    const Copier copier(script);
    QJsonObject copy = migratedLesson(lesson);
    copy["for_students"] = true;
    copy["cases"] = copier.cases(copy["cases"].toArray());
    copy["steps"] = copier.stripped(copy["steps"], "steps");
    return copy;
}

} // namespace rackwright::lesson
