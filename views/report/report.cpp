#include "views/report/report.h"

#include "core/calibration/comparison.h"
#include "core/compare/projected_marks.h"
#include "core/wording/language_scope.h"
#include "views/report/sections.h"
#include "views/theme/theme.h"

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
    content.summary = summaryOf(words, material.studies, content.title, options);

    const auto has = [&](Section section) { return options.sections.contains(section); };
    if (has(Section::Comparison))
        content.body += comparisonOf(words);
    Elements tails;
    for (qsizetype entrant = 0; entrant < count; ++entrant) {
        const Elements tail =
            has(Section::Studies) ? tailOf(words, entrant, material.studies) : Elements();
        if (has(Section::Designs))
            content.body << designHeading(words, entrant) << designOf(words, entrant) << tail;
        else if (!tail.isEmpty())
            tails << Element{Element::Kind::Heading, words.letteredName(entrant)} << tail.sliced(1);
    }
    if (!tails.isEmpty())
        content.body << Element{Element::Kind::Section, Words::tr("Tail latency, simulated")}
                     << tails;
    bool isProjected = words.anyIsProjected();
    for (const SweptOutcome& sweep :
         has(Section::Studies) ? material.studies.sweeps : QList<SweptOutcome>()) {
        content.body += sweepOf(sweep, material.lineup.footing != Footing::AsBuilt);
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

Material materialFor(const Lineup& lineup)
{
    Material material{lineup};
    QList<PredictedRun> runs = predictAllRuns(Predictor::Unseen, {}, lineup.baseline().catalog);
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
    const PaperColors onPaper;
    const auto in = [&](Language language) { return contentOf(material, options, language); };
    const Content first = in(options.languages.first());
    return {options.languages.size() > 1 ? inBothLanguages(first, in(options.languages.last()))
                                         : first,
            options.paper};
}

} // namespace rackwright::report
