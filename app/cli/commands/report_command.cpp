#include "app/cli/commands/report_command.h"

#include "app/cli/arguments/comparison_options.h"
#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/study_operand.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/sweep_command.h"
#include "app/version/version.h"
#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/input_error.h"
#include "core/formats/json_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/formats/whole_file.h"
#include "core/storage/study_file.h"
#include "core/studies/compare/comparison_csv.h"
#include "core/traces/project_traces.h"
#include "core/validation/examples.h"
#include "core/validation/lineup.h"
#include "views/report/report.h"

#include <QImage>

namespace rackwright::cli {
namespace {

/// `wanted`, with what the options change.
Expected<report::Options, QString> optionsOf(const QCommandLineParser& options,
                                             ReportSettings wanted, const QString& studyName = {})
{
    if (!options.isSet("output"))
        return Tr::tr("Say where to save with -o FILE, ending in .pdf.");
    OptionReader read(options);
    for (const auto& [name, text] :
         {std::pair("title", &wanted.title), std::pair("author", &wanted.author),
          std::pair("customer", &wanted.customer), std::pair("summary", &wanted.summary)}) {
        *text = options.isSet(name) ? options.value(name) : *text;
        if (const int most = text == &wanted.summary ? ReportSettings::mostSummaryLetters
                                                     : ranges::maxNameLength;
            text->size() > most)
            return Tr::tr("--%1 may have at most %2 characters. Shorten it.")
                .arg(name, countText(most));
    }
    if (options.isSet("lang") || wanted.languages.isEmpty())
        wanted.languages = languagesOf(options);
    if (options.isSet("logo")) {
        const auto logo = readLogo(options.value("logo"));
        if (!logo || QImage::fromData(*logo).isNull())
            return logo ? Tr::tr("%1: %2").arg(
                              options.value("logo"),
                              Tr::tr("The picture is damaged. Save it again as PNG or JPEG."))
                        : errorText(logo.error());
        wanted.logo = *logo;
    }
    read.choice("paper", wanted.paper, paperIds);
    if (options.isSet("sections")) {
        wanted.sections.clear();
        for (const QString& word : options.value("sections").split(','))
            if (word.trimmed() != "summary")
                read.fail("sections", readChoice(word, wanted.sections.emplace_back(), sectionIds));
    }
    return read.orError(report::Options{wanted, programVersion(), QDate::currentDate(), studyName});
}

std::optional<QString> writeReport(const report::Material& material, const report::Options& options,
                                   const Invocation& call)
{
    const QString path = call.options.value("output");
    if (report::formatOf(path) == report::Format::Xlsx && !material.decision)
        return Tr::tr("Only a study's decision has a workbook. For the figures of designs, use "
                      "--table FILE.csv.");
    const auto file = report::fileOf(report::formatOf(path), material, options);
    std::optional<InputError> error = file ? replaceFile(path, *file) : file.error();
    if (!error && call.options.isSet("table"))
        error = replaceFile(call.options.value("table"),
                            comparisonCsv(ComparisonText(material.comparison)).toUtf8());
    return error ? std::optional(errorText(*error)) : std::nullopt;
}

/// A brief, and an example with a study, can mean nothing else.
bool isAboutStudy(const Invocation& call)
{
    const QString& operand = call.operands.first();
    if (call.options.isSet("study") || operand.startsWith("example:"))
        return call.options.isSet("study") ||
               (call.operands.size() == 1 &&
                std::ranges::count(exampleStudies(), operand.section(':', 1), &ExampleStudy::id) >
                    0);
    const auto json =
        operand.endsWith(".json", Qt::CaseInsensitive) ? readJsonFile(operand) : QJsonValue();
    return json && isBriefJson(json->toObject());
}

CommandResult reportOnStudy(const Invocation& call)
{
    if (call.operands.size() > 1)
        return Tr::tr("A report on a study takes one file.");
    for (const char* name : {"design", "all-designs", "set", "baseline", "equal", "at-mw", "speed",
                             "align", "rebalance", "simulate", "vary", "table"})
        if (call.options.isSet(name))
            return Tr::tr("--%1 does not apply to a study, which has its own terms. Leave it out.")
                .arg(name);
    const auto chosen = loadStudy(call);
    if (!chosen)
        return chosen.error();
    const Study& study = chosen->study();
    const Project& project = chosen->project;
    const auto options = optionsOf(call.options, study.report, study.name);
    if (!options)
        return options.error();

    report::Material material;
    if (const ReportSettings::Subject subject = report::subjectOf(study, project);
        subject == ReportSettings::Subject::Decision) {
        const auto decided = decide(*chosen);
        if (!decided)
            return decided.error();
        material = report::materialFor(std::make_shared<const decision::Decision>(*decided));
    } else {
        material = report::materialFor(
            compareDesigns(subject == ReportSettings::Subject::Comparison
                               ? questionOf(study.lineup, project)
                               : ComparisonQuestion{{{project.designs.first(), project.catalog}}}));
    }
    if (const auto error = writeReport(material, *options, call))
        return *error;
    return material.comparison.anyRuns() ? Status::Done : Status::CannotRun;
}

std::optional<QString> addStudies(report::Material& material, const QList<ChosenDesign>& designs,
                                  const QCommandLineParser& options)
{
    const QList<ComparisonEntry>& entries = material.comparison.entries;
    if (options.isSet("vary")) {
        SweepQuestion question;
        for (const ComparisonEntry& entry : entries)
            question.designs.append({entry.design, entry.catalog});
        if (material.comparison.terms.rebalanced)
            question.rebalance = BalanceOptions{};
        if (auto error = addSweptInputs(question, options))
            return error;
        if (!question.x.choices.isEmpty() || (question.y && !question.y->choices.isEmpty()))
            return Tr::tr(
                "A report plots numbers only. Give --vary numbers, or use rackwright sweep.");
        material.studies.sweeps.append({question, sweep(question)});
    }
    std::vector<SimulatedOutcome> outcomes(options.isSet("simulate") ? entries.size() : 0);
    JobControl().forEach(std::ssize(outcomes), [&](qsizetype index) {
        SimulatedOutcome& of = outcomes[index] = {entries[index].design, entries[index].catalog};
        if (const Trace* trace = traceOf(of.design, designs[index].traces))
            of.trace = *trace;
        of.simulation = simulate(of.design, of.catalog, of.replayed());
    });
    material.studies.simulations = {outcomes.begin(), outcomes.end()};
    return std::nullopt;
}

} // namespace

QList<Language> languagesOf(const QCommandLineParser& options)
{
    return options.value("lang").toLower() == bothLanguages
               ? QList{Language::English, Language::Chinese}
               : QList{currentLanguage()};
}

QList<Option> reportOptions()
{
    return {
        {{"all-designs"}, "", Tr::tr("Take every design of each project.")},
        {{"baseline"}, "N", Tr::tr("The design that the others are compared with. Default: 1.")},
        {{"equal"},
         "WHAT",
         Tr::tr("Scale to equal power, provisioned-power, cost, accelerators or demand.")},
        {{"at-mw"}, "MW", Tr::tr("Scale to this IT power, not to the baseline's.")},
        {{"speed"}, "N", Tr::tr("Compare at this many tokens/s per user.")},
        {{"align"}, "", Tr::tr("Give every design the baseline's job.")},
        {{"simulate"}, "", Tr::tr("Add each design's simulated tail latency.")},
        {{"sections"},
         "LIST",
         Tr::tr("Any of summary, comparison, designs, studies, assumptions.")},
        {{"paper"}, "a4|letter", Tr::tr("The size of the pages. Default: a4.")},
        {{"title"}, "TEXT", Tr::tr("The title of the report.")},
        {{"author"}, "TEXT", Tr::tr("The author of the report.")},
        {{"customer"}, "TEXT", Tr::tr("Whom the report is for.")},
        {{"summary"}, "TEXT", Tr::tr("Your own summary, for the first page")},
        {{"logo"}, "FILE", Tr::tr("A PNG or JPEG picture for the first page."), true},
        {{"table"}, "FILE", Tr::tr("Also write the comparison table, as CSV.")}};
}

CommandResult runReport(const Invocation& call)
{
    if (isAboutStudy(call))
        return reportOnStudy(call);
    const auto options = optionsOf(call.options, {});
    if (!options)
        return options.error();

    const auto designs = comparedDesigns(call);
    if (!designs)
        return designs.error();
    const auto question = comparisonQuestionOf(*designs, call.options);
    if (!question)
        return question.error();
    report::Material material = report::materialFor(compareDesigns(*question));
    if (auto error = addStudies(material, *designs, call.options))
        return *error;

    const ComparisonText words(material.comparison);
    if (const auto error = writeReport(material, *options, call))
        return *error;
    printComparisonNotes(words, *designs, call);
    for (const SweptOutcome& swept : std::as_const(material.studies.sweeps))
        printUnusedAxes(swept.question, SweepText(swept.question, swept.points, plainNumber),
                        call.err);
    return material.comparison.anyRuns() ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
