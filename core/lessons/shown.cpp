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
    const QList<LessonFigure> figures = lessonFigures();
    const LessonFigure& figure = *std::ranges::find(figures, scene.bars, &LessonFigure::key);
    Bars bars{figure.label};
    bars.title[0] = bars.title[0].toUpper();
    for (const Case& each : script.lesson().cases) {
        const QString& id = each.id;
        if (!scene.cases.contains(id))
            continue;
        const double value = script.value(id + '.' + scene.bars);
        const QString name =
            inEachLanguage([&](Language language) { return textIn(script.caseName(id), language); },
                           " / ", languages);
        Bar& bar = bars.bars.emplace_back(
            Bar{name, value, figureText(value, figure.format), id == scene.cases.first()});
        if (hasProjectedHardware(script.subject(id).variant.design, script.catalog())) {
            bar.name = withProjectedMark(bar.name);
            bars.note = projectedKey();
        }
    }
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

QString stepTitle(const Script& script, qsizetype step, const QString& between)
{
    const Step& it = script.lesson().steps[step];
    return it.title == LocalText{} ? shownText(script.caseName(it.scene.cases.first()), between)
                                   : shownText(script, it.title, between);
}

} // namespace rackwright::lesson
