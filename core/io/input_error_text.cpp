#include "core/io/input_error.h"

#include <QCoreApplication>
#include <QDir>

namespace rackwright {
namespace {

class InputErrors {
    Q_DECLARE_TR_FUNCTIONS(InputErrors)

public:
    static QString pattern(InputError::Code code);
};

QString InputErrors::pattern(InputError::Code code)
{
    using enum InputError::Code;
    switch (code) {
    case NotFound: return tr("There is no such file. Check its name and folder.");
    case NotAFile: return tr("This is a folder or a device, not a file. Name a file.");
    case CannotRead: return tr("The file cannot be read (%1). Check its permissions.");
    case EmptyFile: return tr("The file is empty. Restore it from a backup, or copy it again.");
    case FileTooLarge:
        return tr("The file takes %1, and the limit is %2. Remove a trace, use copies in place of "
                  "repeated racks, or split the project.");
    case ForeignFile:
        return tr("This is not a Rackwright project or design, or its start is damaged. Choose a "
                  ".rackplan or .json file that Rackwright saved.");
    case ForeignDatabase:
        return tr("This SQLite database belongs to another program and is not a Rackwright "
                  "project. Choose a file that Rackwright saved.");
    case ForeignJson:
        return tr(
            "This JSON is not a Rackwright design, which is an object with the key \"design\" and "
            "the format \"rackwright-design\". To see one, export or convert an example.");
    case Truncated:
        return tr("The project is damaged: its end is missing. Copy it again, or restore it from a "
                  "backup.");
    case ContentChanged:
        return tr("The project is damaged, or was changed by another program: this part is not as "
                  "it was saved. Restore it from a backup.");
    case Damaged: return tr("The project is damaged (%1). Restore it from a backup.");
    case NewerVersion:
        return tr("A newer Rackwright saved this file, in format version %1; this one reads up to "
                  "version %2. Update Rackwright to open it.");
    case BadEncoding: return tr("The file is not UTF-8 or UTF-16 text. Save it again as UTF-8.");
    case BadJson:
        return tr("The JSON breaks off or is wrong at line %1, column %2, near: %3. Look for a "
                  "missing or extra comma, quote or bracket; JSON has no comments.");
    case TooDeep:
        return tr("The JSON is nested more than %2 levels deep at line %1. Look for brackets that "
                  "are never closed.");
    case DuplicateKey:
        return tr("The key \"%2\" is given a second time at line %1. Remove one of the two.");
    case UnknownSuffix:
        return tr("The name does not say which format to save. End it with .rackplan or .json.");
    case SeveralDesigns:
        return tr(
            "A .json file holds one design, and this project has more. Save it as .rackplan.");
    case NoFolder: return tr("The folder %1 does not exist. Create it, or save somewhere else.");
    case CannotWrite:
        return tr("The file cannot be written (%1), and is as it was. Check the permissions and "
                  "free space, or save somewhere else.");
    case NoScratchFile:
        return tr("Saving needs a temporary file in %1, which cannot be written (%2). Free some "
                  "space there, or set TMPDIR to another folder.");
    case NoSqlite:
        return tr("Qt's SQLite driver is missing. Install the package libqt6sql6-sqlite.");
    case MissingKey: return tr("\"%1\" is missing or empty. Give it a value.");
    case UnknownKey: return tr("\"%1\" is not a known key. Use one of: %2.");
    case UnusedKey: return tr("\"%1\" does not apply to an entry of this kind. Remove it.");
    case NotANumber:
        return tr(
            "%1 is not a number. Write it like 8192 or 0.5, without quotes, units or separators.");
    case NotWhole: return tr("%1 is not a whole number. Round it.");
    case NotText: return tr("%1 is not text. Write text in double quotes.");
    case NotAFlag: return tr("%1 is not true or false. Write one of the two, without quotes.");
    case NotAList: return tr("%1 is not a list. Write a list in square brackets.");
    case NotAnObject: return tr("%1 is not an object. Write keys and values in curly brackets.");
    case OutOfRange: return tr("%1 is out of range. Use a value from %2 to %3.");
    case UnknownChoice: return tr("\"%1\" is not known here. Use one of: %2.");
    case TextTooLong: return tr("The text is too long. Shorten it to %1 characters.");
    case TooManyEntries: return tr("There are too many entries. The limit is %1.");
    case NoEntries: return tr("The list is empty. Give it at least one entry.");
    case DuplicateId: return tr("The id %1 is used twice. Give each entry its own.");
    case UnknownRack: return tr("No rack has the id %1. List the ids of racks in this design.");
    case UnknownService:
        return tr("No service has the id %1. Use the id of a service, or leave it out for the "
                  "first one.");
    case TraysOverlap: return tr("Another tray already takes unit %1. Move one of the two.");
    case TrayOutsideRack:
        return tr("The tray reaches unit %1, and the rack ends at unit %2. Move it down.");
    case WrongMount:
        return tr("The tray \"%1\" does not fit the rack \"%2\". Use a rack of its own type.");
    case RoleCount:
        return tr("The number of roles is %1 and should be %2: one for each kind of accelerator in "
                  "the tray.");
    case RoleRunCount:
        return tr("The trays given roles add up to %1 and should add up to %2, all the compute "
                  "trays of the system. Give any left over the role \"spare\".");
    case CannotCache:
        return tr(
            "The tray \"%1\" has no memory or storage to give to the cache. Remove \"cache\".");
    case TooManyRacks:
        return tr("A design holds at most %1 racks. Use \"copies\" for racks that repeat.");
    case RackInTwoDomains:
        return tr("The rack with the id %1 is listed twice. Put each rack in one scale-up domain.");
    case DomainAcrossBlocks:
        return tr("This scale-up domain has racks of different blocks. Put them in one block, or "
                  "split the domain.");
    case DuplicatePin:
        return tr("This role and accelerator already have a pinned layout. Remove one of the two.");
    case WorkerTooLarge:
        return tr("The layout takes %1 ranks, and the limit is %2. Lower one of its degrees.");
    case LayerCount:
        return tr("The attention layers add up to %1, but dense_layers and moe_layers to %2. Make "
                  "them equal.");
    }
    Q_UNREACHABLE();
}

QString causeText(const InputError& error)
{
    const QString pattern = InputErrors::pattern(error.code);
    const QStringList& values = error.arguments;
    // All at once, so that a "%2" in the user's own text stays as it is.
    switch (values.size()) {
    case 0: return pattern;
    case 1: return pattern.arg(values[0]);
    case 2: return pattern.arg(values[0], values[1]);
    default: return pattern.arg(values[0], values[1], values[2]);
    }
}

} // namespace

QString errorText(const InputError& error)
{
    QString text = causeText(error);
    for (const QString& where : {error.place, QDir::toNativeSeparators(error.file)})
        if (!where.isEmpty())
            text = InputErrors::tr("%1: %2").arg(where, text);
    return text;
}

} // namespace rackwright
