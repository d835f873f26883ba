#include "views/report/report.h"

#include "core/calibration/comparison.h"
#include "core/compare/projected_marks.h"
#include "core/wording/language_scope.h"
#include "views/report/sections.h"

namespace rackwright::report {
namespace {

Content contentOf(const Material& material, const Options& options, Language language)
{
    const LanguageScope scope(language);
    const LineupText words(material.lineup);
    const qsizetype count = material.lineup.entrants.size();
    Content content{options.title.trimmed(), options.author.trimmed()};
    if (content.title.isEmpty())
        content.title = count == 1 ? words.name(0) : Words::tr("Inference hardware compared");
    content.summary = summaryOf(words, content.title, options);

    const auto has = [&](Section section) { return options.sections.contains(section); };
    if (has(Section::Comparison))
        content.body += comparisonOf(words);
    for (qsizetype entrant = 0; entrant < count; ++entrant) {
        Elements own = has(Section::Designs) ? designOf(words, entrant) : Elements();
        if (has(Section::Studies))
            own += tailOf(words, entrant, material.studies);
        if (!own.isEmpty())
            content.body << designHeading(words, entrant) << own;
    }
    bool isProjected = words.anyIsProjected();
    for (const SweptOutcome& sweep :
         has(Section::Studies) ? material.studies.sweeps : QList<SweptOutcome>()) {
        content.body += sweepOf(sweep);
        for (const auto& [design, catalog] : sweep.question.designs)
            isProjected |= hasProjectedHardware(design, catalog);
    }
    if (has(Section::Assumptions))
        content.body += assumptionsOf(words, material.errors, options);
    if (isProjected)
        content.footnote = projectedKey();
    return content;
}

} // namespace

Material materialFor(const LineupQuestion& question, const JobControl& control)
{
    Material material{lineUp(question, control)};
    QList<PredictedRun> runs =
        predictAllRuns(Predictor::Unseen, {}, question.designs.first().catalog, control.stop);
    for (const RunFigure figure :
         {&RunFigures::outputTokensPerS, &RunFigures::tpotS, &RunFigures::ttftS,
          &RunFigures::joulesPerOutputToken, &RunFigures::acceleratorW})
        material.errors.append({figure, compare(runs, figure).error});
    runs.removeIf([](const PredictedRun& each) { return !isDisaggregated(each.run); });
    for (MeasuredError& error : material.errors)
        error.disaggregated = compare(runs, error.figure).error;
    return material;
}

Pages pagesOf(const Material& material, const Options& options)
{
    Content content = contentOf(material, options, options.languages.first());
    if (options.languages.size() > 1) {
        const Content second = contentOf(material, options, options.languages.last());
        content = {inBothLanguages(content.title, second.title), content.author,
                   inBothLanguages(content.footnote, second.footnote),
                   inBothLanguages(content.summary, second.summary),
                   inBothLanguages(content.body, second.body)};
    }
    return {content, options.paper};
}

} // namespace rackwright::report
