#include "app/cli/arguments/outputs.h"

#include "app/cli/arguments/settings.h"
#include "core/formats/input_error.h"
#include "core/formats/local_text.h"
#include "core/formats/whole_file.h"
#include "core/storage/hf_config/config_file.h"
#include "core/studies/hall/hall_files.h"
#include "views/report/report.h"

#include <QFileInfo>

namespace rackwright::cli {
namespace {

/// Every argument that may name a file to read. One that names none is harmless here.
QStringList inputsOf(const Invocation& call)
{
    QStringList paths = call.operands;
    for (const Option& option : options())
        if (option.namesInput)
            paths += call.options.values(option.names.last());
    for (const QString& assignment : call.options.values("set") + call.options.values("vary")) {
        if (keyOf(assignment) != "model")
            continue;
        const QString value = assignment.section('=', 1);
        for (const QString& config : QStringList(value) + value.split(','))
            paths << config.trimmed() << quantisationFileOf(config.trimmed());
    }
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

/// `usual` is the kind that the option writes with the first of its suffixes.
FileKind kindAt(const QString& path, const FileKind& usual)
{
    using Type = FileKind::Type;
    if (usual.type == Type::Design)
        return designFileKind(path);
    if (usual.type == Type::OwnPdf && path.endsWith(".json", Qt::CaseInsensitive))
        return {Type::Lesson};
    if (usual.header == billHeaderStart && path.endsWith(".svg", Qt::CaseInsensitive))
        return {Type::Svg};
    const bool isDocument =
        usual.type == Type::OwnPdf ||
        (usual.type == Type::Table && path.endsWith(".xlsx", Qt::CaseInsensitive));
    return isDocument ? report::kindOf(report::formatOf(path)) : usual;
}

} // namespace

std::optional<QString> checkOutputs(const Command& command, const Invocation& call)
{
    QStringList paths;
    for (const auto& [option, wanted] : command.outputs.asKeyValueRange()) {
        if (!call.options.isSet(option))
            continue;
        const QString path = call.options.value(option);
        const auto& [kind, suffixes] = wanted;
        if (path.isEmpty())
            return Tr::tr("Give --%1 the name of a file.").arg(option);
        if (!suffixes.isEmpty() && std::ranges::none_of(suffixes, [&](const QString& suffix) {
                return path.endsWith(suffix, Qt::CaseInsensitive);
            }))
            return Tr::tr("%1: Give --%2 a file that ends in %3.")
                .arg(path, option, suffixes.join(Tr::tr(" or ")));
        if (std::ranges::any_of(paths,
                                [&](const QString& other) { return isSameFile(other, path); }))
            return Tr::tr("%1 is given for two outputs. Give each its own file.").arg(path);
        paths.append(path);
        if (const auto error = checkWritable(path))
            return errorText(*error);
        if (auto error = checkOutput({path, kindAt(path, kind)}, call))
            return error;
    }
    return std::nullopt;
}

std::optional<QString> checkOutput(const Output& output, const Invocation& call)
{
    const std::optional<OutputConflict> conflict = conflictOf(output, inputsOf(call));
    if (!conflict || (conflict->canBeForced() && call.options.isSet("force")))
        return std::nullopt;
    return paragraphOf(
        QStringList(Tr::tr("%1 was not replaced.").arg(output.path)) + conflictSentences(*conflict)
        << (conflict->canBeForced() ? Tr::tr("Choose another file, or add --force to replace it.")
                                    : Tr::tr("Choose another file.")));
}

FileKind designFileKind(const QString& path)
{
    return {path.endsWith(".json", Qt::CaseInsensitive) ? FileKind::Type::Design
                                                        : FileKind::Type::Project};
}

} // namespace rackwright::cli
