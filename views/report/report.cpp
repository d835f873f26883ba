#include "views/report/report.h"

#include "core/calibration/run_comparison.h"
#include "core/studies/compare/projected_marks.h"
#include "core/validation/lineup.h"
#include "views/report/odt.h"
#include "views/report/sections.h"

namespace rackwright::report {
namespace {

using Section = ReportSettings::Section;

Content decisionContent(const Material& material, const Options& options)
{
    const ReportSettings& settings = options.settings;
    const decision::DecisionText words(*material.decision);
    const QList<ComparisonEntry>& entries = material.comparison.entries;
    Content content{settings.title.trimmed(), settings.author.trimmed()};
    if (content.title.isEmpty())
        content.title = options.studyName.isEmpty() ? Tr::tr("Which inference hardware to buy")
                                                    : options.studyName;
    content.summary =
        headOf(content.title, options, material.decision->answer.date) + decisionOf(words);
    if (settings.sections.contains(Section::Comparison))
        content.body += candidatesOf(words);
    if (settings.sections.contains(Section::Studies))
        content.body += swaysOf(words);
    const ComparisonText designs(material.comparison);
    for (qsizetype entry = 0;
         entry < entries.size() && settings.sections.contains(Section::Designs); ++entry)
        content.body << Element{Element::Kind::Section, designs.name(entry)}
                     << designOf(designs, entry) << hallOf(designs, entry);
    if (settings.sections.contains(Section::Assumptions) && !entries.isEmpty())
        content.body += assumptionsOf(designs, material.errors, options);
    const QList<Sheet> tables{words.candidates(), settings.sections.contains(Section::Comparison)
                                                      ? words.outlines()
                                                      : Sheet()};
    for (const Sheet& table : tables)
        if (std::ranges::any_of(table.rows, [](const QList<Sheet::Cell>& row) {
                return row.first().text.contains(u'†');
            }))
            content.footnote = projectedKey();
    return content;
}

Content contentOf(const Material& material, const Options& options)
{
    if (material.decision)
        return decisionContent(material, options);
    const ComparisonText words(material.comparison);
    const qsizetype count = material.comparison.entries.size();
    Content content{options.settings.title.trimmed(), options.settings.author.trimmed()};
    if (content.title.isEmpty())
        content.title = count == 1 ? words.name(0) : Tr::tr("Inference hardware compared");
    content.summary =
        headOf(content.title, options, options.date) + summaryOf(words, material.studies);

    const auto has = [&](Section section) { return options.settings.sections.contains(section); };
    if (has(Section::Comparison))
        content.body += comparisonOf(words);
    Elements tails;
    for (qsizetype entry = 0; entry < count; ++entry) {
        const Elements tail =
            has(Section::Studies) ? tailOf(words, entry, material.studies) : Elements();
        if (has(Section::Designs))
            content.body << designHeading(words, entry) << designOf(words, entry) << tail
                         << hallOf(words, entry);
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

Material materialFor(const std::shared_ptr<const decision::Decision>& decision)
{
    const decision::DecisionText words(*decision);
    Comparison leaders{.isLettered = false};
    for (const decision::Contender& it :
         decision->contenders.first(std::min<qsizetype>(2, decision->ranked())))
        leaders.entries.append({words.designOf(it), decision->catalog, it.evaluation, 1});
    Material material = leaders.entries.isEmpty() ? Material() : materialFor(leaders);
    material.decision = decision;
    return material;
}

ReportSettings::Subject subjectOf(const Study& study, const Project& project)
{
    using enum ReportSettings::Subject;
    const qsizetype compared = resolved(study.lineup, project).picks.size();
    const bool compares = compared > 1 && compared <= mostCompared;
    if (const auto& chosen = study.report.subject; chosen && (chosen != Comparison || compares))
        return *chosen;
    return !study.results.isEmpty() ? Decision : compares ? Comparison : Design;
}

Format formatOf(const QString& path)
{
    return path.endsWith(".odt", Qt::CaseInsensitive)    ? Format::Odt
           : path.endsWith(".xlsx", Qt::CaseInsensitive) ? Format::Xlsx
                                                         : Format::Pdf;
}

FileKind kindOf(Format format)
{
    return {format == Format::Pdf ? FileKind::Type::OwnPdf : FileKind::Type::OwnOffice};
}

Expected<QByteArray, InputError> fileOf(Format format, const Material& material,
                                        const Options& options, const JobControl& control)
{
    const QList<Language>& languages = options.settings.languages;
    if (format == Format::Pdf)
        return pdfOf(material, options, control);
    if (format == Format::Odt)
        return markedAsOwn(odtOf(
            inLanguages([&] { return contentOf(material, options); }, languages), control.stop));
    QList<Sheet> sheets;
    for (const Language language : languages) {
        const LanguageScope scope(language);
        const ReportSettings& given = options.settings;
        sheets += decision::DecisionText(*material.decision)
                      .workbook({{Tr::tr("Title"),
                                  given.title.isEmpty() ? options.studyName : given.title},
                                 {Tr::tr("Customer"), given.customer},
                                 {Tr::tr("Author"), given.author},
                                 {Tr::tr("The author's summary"), given.summary}});
    }
    const auto workbook = workbookOf(sheets, options.settings.title, options.settings.author);
    return workbook ? markedAsOwn(*workbook) : workbook;
}

QByteArray pdfOf(const Material& material, const Options& options, const JobControl& control)
{
    const bool isLetter = options.settings.paper == ReportSettings::Paper::Letter;
    return pdfOf([&] { return contentOf(material, options); }, options.settings.languages,
                 isLetter ? QPageSize::Letter : QPageSize::A4, control);
}

} // namespace rackwright::report
