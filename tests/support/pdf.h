#pragma once

#include <QProcess>

namespace rackwright::test {

/// The output of one of Poppler's tools.
inline QString popplerOutput(const QString& tool, const QStringList& arguments)
{
    QProcess process;
    process.start(tool, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(tool), process.readAllStandardError().constData());
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// The text of each page, in the order in which it was drawn.
inline QStringList pdfPages(const QString& path)
{
    return popplerOutput("pdftotext", {"-raw", path, "-"}).split('\f', Qt::SkipEmptyParts);
}

/// So that a text is found wherever its lines break.
inline QString unspaced(QString text)
{
    return text.removeIf([](QChar each) { return each.isSpace(); });
}

} // namespace rackwright::test
