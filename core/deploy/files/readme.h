#pragma once

#include "core/deploy/files/folder.h"

namespace rackwright::deploy {

/// Rows of plain text, below their titles.
QList<QStringList> poolRows(const Plan& plan);
QList<QStringList> trialRows(const QList<Trial>& trials);

/// In Markdown. `url` is where the service takes requests.
QString readmeOf(const Folder& folder, const QString& url);

} // namespace rackwright::deploy
