#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/commands.h"
#include "core/engine/evaluate.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/whole_file.h"
#include "core/studies/hall/hall_text.h"
#include "views/floor/hall_export.h"

namespace rackwright::cli {
namespace {

QString hallSummary(const HallReport& report)
{
    const HallText words(report);
    QString text = words.verdict() + '\n';
    for (const Problem& problem : report.problems) {
        text += textTable(rowsOf({problemText(problem, report.design, report.catalog)}));
        if (problem.fix)
            text += textTable(
                {{"", Tr::tr("Smallest fix: %1").arg(fixText(*problem.fix, report.catalog))}});
    }
    const auto line = [](const QString& sentence) {
        return sentence.isEmpty() ? QString() : textTable(rowsOf({sentence}));
    };
    for (const HallText::Topic topic : HallText::topics) {
        Rows rows;
        for (const auto& [label, value] : words.facts(topic))
            rows.append({label, value});
        text += textSection(HallText::title(topic), rows) + line(words.finding(topic));
    }
    const Sheet bill = words.bill();
    return text + textSection(bill.title, bill.words()) + line(words.unpriced()) + '\n' +
           printable(paragraphOf({words.assumptions(), HallText::scope()})) + '\n';
}

HallFile hallFileAt(const QString& path)
{
    return path.endsWith(".svg", Qt::CaseInsensitive)    ? HallFile::FloorSvg
           : path.endsWith(".xlsx", Qt::CaseInsensitive) ? HallFile::Workbook
                                                         : HallFile::BillCsv;
}

} // namespace

CommandResult runHall(const Invocation& call)
{
    const auto chosen = loadDesign(call);
    if (!chosen)
        return chosen.error();
    if (chosen->design.network.domains.isEmpty())
        return Tr::tr("This design has no racks to put in a hall. Add some first.");
    const HallReport report(chosen->design, chosen->catalog,
                            evaluateWithoutCurves(chosen->design, chosen->catalog));
    // Nothing is written unless both can be made.
    QMap<QString, QByteArray> files;
    for (const QString option : {"output", "cables"}) {
        const QString path = call.options.value(option);
        if (path.isEmpty())
            continue;
        const auto bytes =
            hallFileOf(option == "cables" ? HallFile::CablesCsv : hallFileAt(path), report);
        if (!bytes)
            return bytes.error();
        files.insert(path, *bytes);
    }
    for (const auto& [path, bytes] : files.asKeyValueRange())
        if (const auto error = replaceFile(path, bytes))
            return errorText(*error);
    call.out << (call.options.isSet("json") ? jsonText(hallJson(report)) : hallSummary(report));
    return Status::Done;
}

} // namespace rackwright::cli
