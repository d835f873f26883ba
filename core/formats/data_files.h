#pragma once

#include "core/formats/json_fields.h"

#include <QStandardPaths>

namespace rackwright {

/// Reads a JSON file of the program's resources, such as "presets/presets.json". A fault in one is
/// the build's, and ends the program.
void readBuiltIn(const QString& name, const JsonFields::Describe& describe);

// The files in which the program keeps what belongs to no project.
namespace data_files {

/// ~/.local/share/rackwright
inline QString folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/rackwright";
}

inline QString library()
{
    return folder() + "/library.sqlite";
}

inline QString runs()
{
    return folder() + "/runs.csv";
}

inline QString answersFolder()
{
    return folder() + "/answers";
}
inline QString recoveryFolder()
{
    return folder() + "/recovery";
}

} // namespace data_files
} // namespace rackwright
