#pragma once

#include <QJsonObject>
#include <QStringList>
#include <QTextStream>

namespace rackwright::cli {

using Rows = QList<QStringList>;

/// The text on one line, without the control characters that a terminal would act on.
QString printable(QString text);

/// "690 W (median)"
QString qualified(const QString& figure, const QString& qualifier);

/// Indented lines whose columns line up in a terminal, where a Chinese character takes two cells.
QString textTable(const Rows& rows);
/// The same after an empty line and a heading.
QString textSection(const QString& heading, const Rows& rows);
/// A row of one cell for each.
Rows rowsOf(const QStringList& lines);

QString jsonText(const QJsonObject& json);

/// A line for each on stderr, after the program's name.
void printNotes(const QStringList& notes, QTextStream& err);

} // namespace rackwright::cli
