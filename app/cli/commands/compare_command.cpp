#include "app/cli/commands/commands.h"

#include "app/cli/arguments/comparison_options.h"
#include "app/cli/arguments/text_table.h"
#include "core/formats/json_text.h"
#include "core/formats/language.h"
#include "core/studies/compare/comparison_csv.h"

namespace rackwright::cli {
namespace {

QString comparisonTable(const ComparisonText& words)
{
    Rows table{{QString()}, {QString()}};
    for (qsizetype index = 0; index < words.comparison().entries.size(); ++index) {
        table[0].append(words.shortName(index));
        table[1].append(words.status(index));
    }
    for (const ComparisonText::Row& row : words.rows()) {
        QStringList figures{row.label};
        QStringList ranges{"  " + row.unit};
        for (const ComparisonText::Cell& cell : row.cells) {
            figures.append((cell.figure + ' ' + cell.change).trimmed());
            ranges.append(cell.range);
        }
        table.append(figures);
        if (!ranges.join(QString()).trimmed().isEmpty())
            table.append(ranges);
    }
    return textTable(table);
}

} // namespace

CommandResult runCompare(const Invocation& call)
{
    const auto designs = comparedDesigns(call);
    if (!designs)
        return designs.error();
    const auto question = comparisonQuestionOf(*designs, call.options);
    if (!question)
        return question.error();
    const Comparison comparison = compareDesigns(*question);
    const ComparisonText words(comparison);
    printComparisonNotes(words, *designs, call);
    if (call.options.isSet("json"))
        call.out << jsonText(comparisonJson(words));
    else
        call.out << printable(paragraphOf(words.finding())) << "\n\n"
                 << comparisonTable(words)
                 << textSection(Tr::tr("Notes", "remarks of the program"),
                                rowsOf(QStringList{words.terms(), words.key()} + words.caveats()));
    return comparison.anyRuns() ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
