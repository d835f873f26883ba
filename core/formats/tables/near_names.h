#pragma once

#include <QStringList>

#include <optional>

// A misspelt column would be left unread, and its default would then change the result in silence.
namespace rackwright {

struct NearName {
    QString given;
    QString meant;
};

/// The first of the `unread` columns that is near one of the `missing` ones.
std::optional<NearName> findNearName(const QStringList& unread, const QStringList& missing);

/// "These columns are not read: ...", in the current language. Empty for none.
QString unreadColumnsText(const QStringList& columns);

} // namespace rackwright
