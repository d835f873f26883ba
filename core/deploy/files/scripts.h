#pragma once

// The files that start a server on the trays themselves.

#include "core/deploy/files/file_text.h"

namespace rackwright::deploy {

/// start.sh, a script for each pool with any YAML of its own, and workers.tsv.
QList<File> workerFiles(const Plan& plan);
/// Empty unless a pool is capped, and on NVIDIA's chips.
QList<File> powerCapFiles(const Plan& plan);
/// trays.csv, for people: which tray runs which worker.
File trayTable(const Plan& plan);

/// Where the service takes requests, and the files that start a router if it needs one.
struct Entrance {
    QString url;
    QList<File> files;
    QStringList notes;
};

Entrance entranceOf(const Plan& plan);

} // namespace rackwright::deploy
