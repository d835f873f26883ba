#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/commands.h"
#include "core/base/mapped.h"
#include "core/deploy/files/readme.h"
#include "core/deploy/files/saving.h"

namespace rackwright::cli {
namespace {

Expected<deploy::Request, QString> requestOf(const Invocation& call, const Design& design)
{
    OptionReader read(call.options);
    const deploy::Request request{
        read.index("service", design.services.size()),
        call.options.value("target").trimmed().toLower(), call.options.value("checkpoint"),
        call.options.value("draft-checkpoint"), call.options.value("image")};
    if (call.options.isSet("target") && !deploy::findTarget(request.target))
        read.fail("target",
                  unknownChoice(request.target, mapped(deploy::targets(), &deploy::Target::id)));
    return read.orError(request);
}

QString deployText(const deploy::Folder& folder, const QString& path)
{
    QString text = deploy::provenanceText(folder.plan) + '\n' +
                   textSection(Tr::tr("Workers"), deploy::poolRows(folder.plan));
    if (!folder.trials.isEmpty())
        text += textSection(Tr::tr("What the benchmark should measure, with 80% ranges"),
                            deploy::trialRows(folder.trials));
    if (!folder.plan.notes.isEmpty())
        text +=
            textSection(Tr::tr("Where the files differ from the plan"), rowsOf(folder.plan.notes));
    return text + '\n' +
           printable(Tr::tr("Saved in %1: %2")
                         .arg(path, mapped(folder.files, &deploy::File::name).join(", "))) +
           '\n';
}

} // namespace

CommandResult runDeploy(const Invocation& call)
{
    const QString path = call.options.value("output");
    if (path.isEmpty())
        return Tr::tr("Say which folder to write with -o DIR.");
    const auto chosen = loadDesign(call);
    if (!chosen)
        return chosen.error();
    const auto request = requestOf(call, chosen->design);
    if (!request)
        return request.error();
    const auto folder = deploy::folderOf(chosen->design, chosen->catalog, *request);
    if (!folder) {
        const deploy::Refused& refused = folder.error();
        if (!refused.cannotRun)
            return refused.text;
        printNotes({refused.text}, call.err);
        return Status::CannotRun;
    }
    if (const QStringList edited = deploy::editedFiles(folder->files, path);
        !edited.isEmpty() && !call.options.isSet("force"))
        return Tr::tr("Nothing was written. These files in %1 were edited, or are not launch "
                      "files: %2. Choose another folder, or add --force to replace them.")
            .arg(path, edited.join(", "));
    if (const auto error = deploy::saveFiles(folder->files, path))
        return errorText(*error);
    call.out << (call.options.isSet("json") ? jsonText(deploy::folderJson(*folder))
                                            : deployText(*folder, path));
    return Status::Done;
}

} // namespace rackwright::cli
