#include "app/cli/arguments/comparison_options.h"

#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/text_table.h"
#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/language.h"
#include "core/formats/quantities.h"
#include "core/studies/compare/comparison_csv.h"

namespace rackwright::cli {

Expected<QList<ChosenDesign>, QString> comparedDesigns(const Invocation& call)
{
    if (call.options.isSet("all-designs") && call.options.isSet("design"))
        return Tr::tr("--design and --all-designs both choose the designs. Keep one.");
    QList<ChosenDesign> designs;
    for (const QString& operand : call.operands) {
        const auto own = loadDesigns(operand, call);
        if (!own)
            return own.error();
        designs += *own;
        if (designs.size() > mostCompared)
            return Tr::tr("Give at most %1 designs.").arg(countText(mostCompared));
    }
    return designs;
}

Expected<ComparisonQuestion, QString> comparisonQuestionOf(const QList<ChosenDesign>& designs,
                                                           const QCommandLineParser& options)
{
    OptionReader read(options);
    ComparisonQuestion question{{},
                                {read.index("baseline", designs.size()), Normalisation::AsBuilt,
                                 read.number("speed", ranges::speedTarget), options.isSet("align"),
                                 options.isSet("rebalance")}};
    read.choice("equal", question.terms.normalisation, normalisationIds);
    question.terms.powerW = read.watts("at-mw", 1e6);
    if (read.error())
        return *read.error();
    if (question.terms.powerW && (!isInWatts(question.terms.normalisation) || designs.size() == 1))
        return Tr::tr("--at-mw needs two designs or more, and --equal power or provisioned-power.");
    for (const ChosenDesign& chosen : designs)
        question.designs.append({chosen.design, chosen.catalog});
    return question;
}

void printComparisonNotes(const ComparisonText& words, const QList<ChosenDesign>& designs,
                          const Invocation& call)
{
    QStringList lines;
    for (const ComparisonEntry& it : words.comparison().entries)
        if (!it.evaluation.runs())
            lines << paragraphOf(
                {Tr::tr("%1 cannot run.").arg(designName(it.design, it.catalog)),
                 problemText(it.evaluation.problems.first(), it.design, it.catalog)});
    if (const QString unlike = words.unlikeness(); !unlike.isEmpty())
        lines << (canBeAligned(words.comparison())
                      ? paragraphOf(
                            {unlike, Tr::tr("--align runs the baseline's job on every design.")})
                      : unlike);
    if (!call.options.isSet("design") && !call.options.isSet("all-designs") &&
        std::ranges::any_of(designs,
                            [](const ChosenDesign& each) { return !each.otherDesigns.isEmpty(); }))
        lines << Tr::tr(
            "Only the first design of a project is used. --all-designs takes them all.");
    printNotes(lines, call.err);
}

} // namespace rackwright::cli
