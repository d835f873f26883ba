#include "core/lessons/shown.h"

#include "core/formats/language.h"
#include "core/lessons/lesson_file.h"
#include "core/studies/compare/projected_marks.h"

namespace rackwright::lesson {
namespace {

QString inEachLanguage(const std::function<QString(Language)>& textOf, const QString& between,
                       const QList<Language>& languages = shownLanguages())
{
    QStringList versions;
    std::ranges::transform(languages, std::back_inserter(versions), textOf);
    versions.removeDuplicates();
    return versions.join(between);
}

} // namespace

Bars barsOf(const Script& script, const Scene& scene, const QList<Language>& languages)
{
    const auto worded = [&](const std::function<QString()>& words) {
        return inEachLanguage(
            [&](Language language) {
                const LanguageScope scope(language);
                return words();
            },
            " / ", languages);
    };
    const auto figureOf = [&] {
        const QList<LessonFigure> figures = lessonFigures();
        const auto found = std::ranges::find(figures, scene.bars, &LessonFigure::key);
        return found == figures.end() ? LessonFigure() : *found;
    };
    const Format format = formatNamed(scene.format).value_or(figureOf().format);
    Bars bars{worded([&] {
        const QString label = figureOf().label;
        return scene.caption != LocalText() ? script.plain(scene.caption, currentLanguage())
                                            : label.left(1).toUpper() + label.mid(1);
    })};
    for (const Case& each : scene.bars.isEmpty() ? QList<Case>() : script.lesson().cases) {
        const QString& id = each.id;
        if (!scene.cases.contains(id))
            continue;
        const double value = script.value(id + '.' + scene.bars);
        const AcceleratorSpec* chip = chipOf(scene.bars, script.subject(id));
        const QString name = worded(
            [&] { return textIn(chip ? chip->name : script.caseName(id), currentLanguage()); });
        Bar& bar = bars.bars.emplace_back(
            Bar{name, value, figureText(value, format), id == scene.cases.first()});
        if (hasProjectedHardware(script.subject(id).variant.design, script.catalog())) {
            bar.name = withProjectedMark(bar.name);
            bars.note = worded(projectedKey);
        }
    }
    const auto barOf = [&](const NamedValue& each) {
        const double value = script.value(each.expression);
        return Bar{worded([&] { return script.plain(each.text, currentLanguage()); }), value,
                   figureText(value, format), scene.bars.isEmpty(), each.isMeasured};
    };
    bars.bars += mapped(scene.values, barOf);
    if (scene.line)
        bars.line = barOf(*scene.line);
    return bars;
}

QList<Language> shownLanguages()
{
    return labelsArePaired() ? QList{Language::English, Language::Chinese}
                             : QList{currentLanguage()};
}

QString shownText(const LocalText& text, const QString& between)
{
    return inEachLanguage([&](Language language) { return textIn(text, language); }, between);
}

QString shownText(const Script& script, const LocalText& text, const QString& between)
{
    return inEachLanguage([&](Language language) { return script.plain(text, language); }, between);
}

QString answerText(const Script& script, const Question& question)
{
    const double answer = script.value(question.answer);
    return figureText(answer, answer == std::round(answer) ? Format::Count : Format::Number);
}

QString stepTitle(const Script& script, qsizetype step, const QString& between)
{
    const Step& it = script.lesson().steps[step];
    return it.title == LocalText{} ? shownText(script.caseName(it.scene.cases.first()), between)
                                   : shownText(script, it.title, between);
}

} // namespace rackwright::lesson
