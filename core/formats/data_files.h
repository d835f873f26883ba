#pragma once

#include <QStandardPaths>

// The files in which the program keeps what belongs to no project.
namespace rackwright::data_files {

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

inline QString recoveryFolder()
{
    return folder() + "/recovery";
}

} // namespace rackwright::data_files
