#include "app/cli/commands/commands.h"

#include "app/cli/arguments/outputs.h"
#include "app/cli/arguments/text_table.h"
#include "core/catalog/catalog_json.h"
#include "core/formats/data_files.h"
#include "core/formats/input_error.h"
#include "core/formats/whole_file.h"
#include "core/storage/user_catalog/hardware_file.h"
#include "core/storage/user_catalog/library_file.h"

namespace rackwright::cli {

CommandResult runLibrary(const Invocation& call)
{
    using namespace library;
    const Catalog shipped = shippedCatalog();
    auto held = readLibrary(data_files::library(), shipped);
    if (!held)
        return held.error();
    for (const QString& path : call.operands) {
        const auto entries = readHardwareFile(path, held->catalog);
        if (!entries)
            return entries.error();
        for (const Entry& each : *entries)
            if (has(held->catalog, each.key()) && !has(shipped, each.key()) &&
                !call.options.isSet("replace"))
                return Tr::tr("The library has another version of %1. Add --replace to take the "
                              "file's.")
                    .arg(each.key().id);
        held = changeLibrary(data_files::library(), shipped, *entries);
        if (!held)
            return held.error();
    }
    if (const QString path = call.options.value("output"); call.options.isSet("output")) {
        const QByteArray bytes = hardwareFileBytes(held->entries);
        if (const auto error = checkOutput(
                {.path = path, .kind = {FileKind::Type::Hardware}, .hardware = bytes}, call))
            return *error;
        if (const auto error = replaceFile(path, bytes))
            return errorText(*error);
    }
    QList<QStringList> rows;
    for (const Entry& each : std::as_const(held->entries))
        if (each.kind != Kind::Source)
            rows.append({choiceName(each.kind, listNames), each.key().id, each.name()});
    call.out << textTable(rows);
    printNotes(held->faults, call.err);
    return Status::Done;
}

} // namespace rackwright::cli
