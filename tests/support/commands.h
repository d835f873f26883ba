#pragma once

#include "app/cli/command_line.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace rackwright::test {

struct CommandRun {
    int status = 0;
    QString out;
    QString err;

    QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// "@" stands for `folder`.
inline CommandRun runIn(const QString& folder, const QString& line)
{
    CommandRun result;
    QTextStream out(&result.out);
    QTextStream err(&result.err);
    result.status =
        runCommand(QProcess::splitCommand(line).replaceInStrings("@", folder), out, err);
    return result;
}

} // namespace rackwright::test
