#include "app/cli/commands/report_command.h"

#include "app/cli/arguments/comparison_options.h"
#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/sweep_command.h"
#include "app/version/version.h"
#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/input_error.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/formats/whole_file.h"
#include "core/studies/compare/comparison_csv.h"
#include "core/traces/project_traces.h"
#include "views/report/report.h"

namespace rackwright::cli {
namespace {

constexpr Choices<QPageSize::PageSizeId> paperIds{{QPageSize::A4, "a4"},
                                                  {QPageSize::Letter, "letter"}};

Expected<report::Options, QString> optionsOf(const QCommandLineParser& options)
{
    report::Options wanted{.title = options.value("title"),
                           .author = options.value("author"),
                           .languages = languagesOf(options),
                           .version = programVersion(),
                           .date = QDate::currentDate()};
    if (!options.isSet("output"))
        return Tr::tr("Say where to save with -o FILE, ending in .pdf.");
    if (std::max(wanted.title.size(), wanted.author.size()) > ranges::maxNameLength)
        return Tr::tr("The title and the author may each have at most %1 characters. Shorten them.")
            .arg(countText(ranges::maxNameLength));
    OptionReader read(options);
    read.choice("paper", wanted.paper, paperIds);
    if (options.isSet("sections")) {
        wanted.sections.clear();
        for (const QString& word : options.value("sections").split(','))
            if (word.trimmed() != "summary")
                read.fail("sections",
                          readChoice(word, wanted.sections.emplace_back(), report::sectionIds));
    }
    return read.orError(wanted);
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
         Tr::tr("Scale to equal power, provisioned-power, cost or accelerators.")},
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
        {{"table"}, "FILE", Tr::tr("Also write the comparison table, as CSV.")}};
}

CommandResult runReport(const Invocation& call)
{
    const auto options = optionsOf(call.options);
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
    for (const QString option : {"output", "table"}) {
        if (!call.options.isSet(option))
            continue;
        const QString path = call.options.value(option);
        if (auto error = replaceFile(path, option == "table" ? comparisonCsv(words).toUtf8()
                                                             : report::pdfOf(material, *options)))
            return errorText(*error);
    }
    printComparisonNotes(words, *designs, call);
    for (const SweptOutcome& swept : std::as_const(material.studies.sweeps))
        printUnusedAxes(swept.question, SweepText(swept.question, swept.points, plainNumber),
                        call.err);
    return material.comparison.anyRuns() ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
