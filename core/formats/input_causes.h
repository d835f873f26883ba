#pragma once

#include "core/formats/input_error.h"

namespace rackwright {

/// Why any file, or a value in a JSON object, was refused.
struct FileCause {
    static constexpr InputCause NotFound{
        QT_TRANSLATE_NOOP("Tr", "There is no such file. Check its name and folder.")};
    static constexpr InputCause NotAFile{
        QT_TRANSLATE_NOOP("Tr", "This is a folder or a device, not a file. Name a file.")};
    static constexpr InputCause CannotRead{
        QT_TRANSLATE_NOOP("Tr", "The file cannot be read (%1). Check its permissions.")};
    static constexpr InputCause EmptyFile{
        QT_TRANSLATE_NOOP("Tr", "The file is empty. Restore it from a backup, or copy it again.")};
    static constexpr InputCause FileTooLarge{QT_TRANSLATE_NOOP(
        "Tr", "The file takes %1, and the limit is %2. Remove a trace, use copies in "
              "place of repeated racks, or split the project.")};
    static constexpr InputCause ForeignFile{QT_TRANSLATE_NOOP(
        "Tr", "This is not a Rackwright project or design, or its start is damaged. "
              "Choose a .rackplan or .json file that Rackwright saved.")};
    static constexpr InputCause ForeignDatabase{QT_TRANSLATE_NOOP(
        "Tr", "This SQLite database belongs to another program and is not a Rackwright "
              "project. Choose a file that Rackwright saved.")};
    static constexpr InputCause ForeignJson{QT_TRANSLATE_NOOP(
        "Tr",
        "This JSON is not a Rackwright design, which is an object with the key \"design\" and the "
        "format \"rackwright-design\". To see one, export or convert an example.")};
    static constexpr InputCause Truncated{QT_TRANSLATE_NOOP(
        "Tr",
        "The project is damaged: its end is missing. Copy it again, or restore it from a backup.")};
    static constexpr InputCause ContentChanged{QT_TRANSLATE_NOOP(
        "Tr", "The project is damaged, or was changed by another program: this part is "
              "not as it was saved. Restore it from a backup.")};
    static constexpr InputCause Damaged{
        QT_TRANSLATE_NOOP("Tr", "The project is damaged (%1). Restore it from a backup.")};
    static constexpr InputCause NewerVersion{QT_TRANSLATE_NOOP(
        "Tr", "A newer Rackwright saved this file, in format version %1; this one reads "
              "up to version %2. Update Rackwright to open it.")};
    static constexpr InputCause BadEncoding{
        QT_TRANSLATE_NOOP("Tr", "The file is not UTF-8 or UTF-16 text. Save it again as UTF-8.")};
    static constexpr InputCause BadJson{QT_TRANSLATE_NOOP(
        "Tr", "The JSON breaks off or is wrong at line %1, column %2, near: %3. Look for "
              "a missing or extra comma, quote or bracket; JSON has no comments.")};
    static constexpr InputCause TooDeep{
        QT_TRANSLATE_NOOP("Tr", "The JSON is nested more than %2 levels deep at line %1. "
                                "Look for brackets that are never closed.")};
    static constexpr InputCause DuplicateKey{QT_TRANSLATE_NOOP(
        "Tr", "The key \"%2\" is given a second time at line %1. Remove one of the two.")};
    static constexpr InputCause UnknownSuffix{QT_TRANSLATE_NOOP(
        "Tr", "The name does not say which format to save. End it with .rackplan or .json.")};
    static constexpr InputCause SeveralDesigns{QT_TRANSLATE_NOOP(
        "Tr", "A .json file holds one design, and this project has more. Save it as .rackplan.")};
    static constexpr InputCause StudyInJson{QT_TRANSLATE_NOOP(
        "Tr",
        "A .json file holds one design, and this project has a study. Save it as .rackplan.")};
    static constexpr InputCause NoFolder{QT_TRANSLATE_NOOP(
        "Tr", "The folder %1 does not exist. Create it, or save somewhere else.")};
    static constexpr InputCause CannotWrite{QT_TRANSLATE_NOOP(
        "Tr", "The file cannot be written (%1), and is as it was. Check the permissions "
              "and free space, or save somewhere else.")};
    static constexpr InputCause NoScratchFile{QT_TRANSLATE_NOOP(
        "Tr", "Saving needs a temporary file in %1, which cannot be written (%2). Free "
              "some space there, or set TMPDIR to another folder.")};
    static constexpr InputCause NoSqlite{QT_TRANSLATE_NOOP(
        "Tr", "Qt's SQLite driver is missing. Install the package libqt6sql6-sqlite.")};
    static constexpr InputCause MissingKey{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is missing or empty. Give it a value.")};
    static constexpr InputCause UnknownKey{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is not a known key. Use one of: %2.")};
    static constexpr InputCause UnusedKey{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" does not apply to an entry of this kind. Remove it.")};
    static constexpr InputCause NotANumber{QT_TRANSLATE_NOOP(
        "Tr",
        "%1 is not a number. Write it like 8192 or 0.5, without quotes, units or separators.")};
    static constexpr InputCause NotWhole{
        QT_TRANSLATE_NOOP("Tr", "%1 is not a whole number. Round it.")};
    static constexpr InputCause NotText{
        QT_TRANSLATE_NOOP("Tr", "%1 is not text. Write text in double quotes.")};
    static constexpr InputCause NotAFlag{
        QT_TRANSLATE_NOOP("Tr", "%1 is not true or false. Write one of the two, without quotes.")};
    static constexpr InputCause NotAList{
        QT_TRANSLATE_NOOP("Tr", "%1 is not a list. Write a list in square brackets.")};
    static constexpr InputCause NotAnObject{
        QT_TRANSLATE_NOOP("Tr", "%1 is not an object. Write keys and values in curly brackets.")};
    static constexpr InputCause OutOfRange{
        QT_TRANSLATE_NOOP("Tr", "%1 is out of range. Use a value from %2 to %3.")};
    static constexpr InputCause UnknownChoice{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is not known here. Use one of: %2."),
        InputCause::LastArgument};
    static constexpr InputCause TextTooLong{
        QT_TRANSLATE_NOOP("Tr", "The text is too long. Shorten it to %1 characters.")};
    static constexpr InputCause TooManyEntries{
        QT_TRANSLATE_NOOP("Tr", "There are too many entries. The limit is %1.")};
    static constexpr InputCause NoEntries{
        QT_TRANSLATE_NOOP("Tr", "The list is empty. Give it at least one entry.")};
    static constexpr InputCause DuplicateId{
        QT_TRANSLATE_NOOP("Tr", "The id %1 is used twice. Give each entry its own.")};
    static constexpr InputCause LayerCount{
        QT_TRANSLATE_NOOP("Tr", "The attention layers add up to %1, but dense_layers and "
                                "moe_layers to %2. Make them equal.")};
};

} // namespace rackwright
