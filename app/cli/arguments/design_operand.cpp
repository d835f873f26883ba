#include "app/cli/arguments/design_operand.h"

#include "app/cli/arguments/outputs.h"
#include "app/cli/arguments/settings.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/arguments/trace_operand.h"
#include "core/base/mapped.h"
#include "core/catalog/catalog_json.h"
#include "core/design/text/names.h"
#include "core/formats/input_causes.h"
#include "core/formats/local_text.h"
#include "core/simulation/trace_workload.h"
#include "core/storage/extract.h"
#include "core/storage/hf_config/caveats.h"
#include "core/storage/project_file.h"
#include "core/traces/project_traces.h"
#include "core/validation/examples.h"

#include <QFileInfo>

namespace rackwright::cli {
namespace {

Expected<Design, QString> designNamed(const Project& project, const QString& name)
{
    QList<Design> found;
    QStringList listed;
    for (const Design& design : project.designs) {
        const QString shown = designName(design, project.catalog);
        if (shown == name)
            found.append(design);
        listed.append(QString("%1 \"%2\"").arg(QString::number(listed.size() + 1), shown));
    }
    if (found.size() == 1)
        return found.first();
    if (const int number = name.toInt(); number >= 1 && number <= project.designs.size())
        return project.designs[number - 1];
    return (found.isEmpty()
                ? Tr::tr("No design is named \"%1\". Give --design a name or number: %2.")
                : Tr::tr("Several designs are named \"%1\". Give --design a number: %2."))
        .arg(name, listed.join(", "));
}

void printWarnings(const SetDesign& set, const QMap<QString, Trace>& traces, const Invocation& call)
{
    const Trace* replayed = call.simulates && !set.givenKeys.isEmpty()
                                ? usedTrace(set.design, traceOf(set.design, traces))
                                : nullptr;
    QStringList lines = set.notices;
    for (const UnusedKey& key :
         unusedKeys(set.design, set.catalog, set.givenKeys, call.simulates, replayed))
        lines.append(key.notice);
    for (const Service& service : set.design.services) {
        const ModelSpec& model = set.catalog.model(service.modelId);
        for (const QString& caveat : model.caveats)
            lines.append(Tr::tr("Warning for %1: %2").arg(model.name.text(), caveatText(caveat)));
    }
    lines.removeDuplicates();
    printNotes(lines, call.err);
}

Expected<ChosenDesign, QString> changedDesign(const Design& design, const Project& project,
                                              const Invocation& call)
{
    const QCommandLineParser& options = call.options;
    ChosenDesign chosen{design,         project.catalog, project.designs,
                        project.traces, project.lessons, project.studies};
    chosen.otherDesigns.removeOne(design);
    if (const auto error = applyTrace(chosen, call))
        return *error;
    const auto changed = applySettings(chosen.design, chosen.catalog, options.values("set"));
    if (!changed)
        return changed.error();
    if (options.isSet("trace") && !changed->design.scenario.replaysTrace)
        return Tr::tr("--trace gives the arrivals. Leave out --set arrivals and --set preset.");
    printWarnings(*changed, chosen.traces, call);
    chosen.design = changed->design;
    chosen.catalog = changed->catalog;
    return chosen;
}

} // namespace

Expected<Project, QString> loadProject(const QString& operand, const Invocation& call)
{
    const Catalog shipped = shippedCatalog();
    const QString prefix = "example:";
    const bool isExample = operand.startsWith(prefix);
    std::optional<InputError> fileError;
    if (!isExample) {
        auto file = readProjectFile(operand, shipped);
        if (file) {
            if (file->profilesGaveWay)
                printNotes(
                    {Tr::tr("%1 is from an earlier version. %2").arg(operand, file->notice())},
                    call.err);
            return std::move(file->project);
        }
        fileError = file.error();
    }
    if (const auto project =
            isExample ? findExampleProject(operand.mid(prefix.size())) : std::nullopt)
        return *project;
    const QStringList ids = exampleIds(shipped) + mapped(exampleStudies(), &ExampleStudy::id);
    if (isExample)
        return Tr::tr("There is no example \"%1\". Use one of: %2.")
            .arg(operand.mid(prefix.size()), ids.join(", "));
    if (fileError->cause == FileCause::NotFound && ids.contains(operand))
        return Tr::tr("There is no file %1. For the example, write example:%1.").arg(operand);
    return errorText(*fileError);
}

Expected<QList<ChosenDesign>, QString> loadDesigns(const QString& operand, const Invocation& call)
{
    const QCommandLineParser& options = call.options;
    const auto project = loadProject(operand, call);
    if (!project)
        return project.error();
    const auto named = options.isSet("design") ? designNamed(*project, options.value("design"))
                                               : project->designs.first();
    if (!named)
        return named.error();
    QList<ChosenDesign> all;
    for (const Design& design : options.isSet("all-designs") ? project->designs : QList{*named}) {
        const auto chosen = changedDesign(design, *project, call);
        if (!chosen)
            return chosen.error();
        all.append(*chosen);
    }
    return all;
}

Expected<ChosenDesign, QString> loadDesign(const Invocation& call)
{
    const auto designs = loadDesigns(call.operands.first(), call);
    if (!designs)
        return designs.error();
    return designs->first();
}

std::optional<QString> saveExtract(const Extract& extract, const QString& subject,
                                   const QString& sentence, const Invocation& call)
{
    const QString target = call.options.value("output");
    const QString& operand = call.operands.first();
    const QString source = operand.startsWith("example:")
                               ? exampleSource
                               : QFileInfo(operand).fileName() + '/' + subject;
    if (auto error = checkOutput({target, designFileKind(target), extract.project, source}, call))
        return error;
    if (const auto error = writeProject(extract.project, target, shippedCatalog(), source))
        return errorText(*error);
    if (!extract.leftOut.isEmpty())
        printNotes(
            {paragraphOf(QStringList(sentence.arg(target)) + itemSentences(extract.leftOut))},
            call.err);
    return std::nullopt;
}

std::optional<QString> saveDesign(const ChosenDesign& chosen, const Invocation& call)
{
    const Project project{QList{chosen.design} + chosen.otherDesigns, chosen.catalog, chosen.traces,
                          chosen.lessons, chosen.studies};
    return saveExtract(
        extractDesign(project, 0, shippedCatalog()), chosen.design.name,
        Tr::tr("%1 holds only this design and what it uses. The following was left out."), call);
}

} // namespace rackwright::cli
