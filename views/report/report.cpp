#include "views/report/report.h"

#include "core/calibration/run_comparison.h"
#include "core/studies/compare/projected_marks.h"
#include "views/report/sections.h"

namespace rackwright::report {
namespace {

Content contentOf(const Material& material, const Options& options)
{
    const ComparisonText words(material.comparison);
    const qsizetype count = material.comparison.entries.size();
    Content content{options.title.trimmed(), options.author.trimmed()};
    if (content.title.isEmpty())
        content.title = count == 1 ? words.name(0) : Tr::tr("Inference hardware compared");
    content.summary = summaryOf(words, material.studies, content.title, options);

    const auto has = [&](Section section) { return options.sections.contains(section); };
    if (has(Section::Comparison))
        content.body += comparisonOf(words);
    Elements tails;
    for (qsizetype entry = 0; entry < count; ++entry) {
        const Elements tail =
            has(Section::Studies) ? tailOf(words, entry, material.studies) : Elements();
        if (has(Section::Designs))
            content.body << designHeading(words, entry) << designOf(words, entry) << tail;
        else if (!tail.isEmpty())
            tails << Element{Element::Kind::Heading, words.letteredName(entry)} << tail.sliced(1);
    }
    if (!tails.isEmpty())
        content.body << Element{Element::Kind::Section, Tr::tr("Tail latency, simulated")} << tails;
    bool isProjected = words.anyIsProjected();
    for (const SweptOutcome& sweep :
         has(Section::Studies) ? material.studies.sweeps : QList<SweptOutcome>()) {
        content.body += sweepOf(sweep, material.comparison.normalisation != Normalisation::AsBuilt);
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

Material materialFor(const Comparison& comparison)
{
    Material material{comparison};
    QList<PredictedRun> runs = predictAllRuns(Predictor::Unseen, {}, comparison.baseline().catalog);
    for (const RunFigure figure :
         {&RunFigures::outputTokensPerS, &RunFigures::tpotS, &RunFigures::ttftS,
          &RunFigures::joulesPerOutputToken, &RunFigures::acceleratorW})
        material.errors.append({figure, compare(runs, figure).error});
    runs.removeIf([](const PredictedRun& each) { return !isDisaggregated(each.run); });
    for (MeasuredError& error : material.errors)
        error.disaggregated = compare(runs, error.figure).error;
    return material;
}

QByteArray pdfOf(const Material& material, const Options& options, const JobControl& control)
{
    return pdfOf([&] { return contentOf(material, options); }, options.languages, options.paper,
                 control);
}

} // namespace rackwright::report
