#pragma once

#include "views/charts/chart.h"

#include <functional>

class QPainter;

// What a report says, before it is set on pages. All text is plain. Lengths are pixels at 96 dpi.

namespace rackwright::report {

/// It must not look up words, since it is called in whatever language the window has.
using Paint = std::function<void(QPainter&, const QRectF&)>;

/// Stands between the two languages of a text, which share a line if they fit on one.
constexpr QChar languageBreak = u'\x1f';

/// Stands between two parts of a text, which likewise share a line if they fit.
constexpr QChar partBreak = u'\x1e';

struct Cell {
    QString text;
    QString note; ///< under it, smaller
    QColor color; ///< invalid for the usual one
    bool isStrong = false;
    Paint icon; ///< may be null
};

/// A row of one cell is a heading for those under it. A first cell with an icon is a name: if that
/// is long, it takes a line of its own above the others.
using Row = QList<Cell>;

struct Column {
    double share = 1;
    Qt::Alignment alignment = Qt::AlignLeft;
};

struct Drawing {
    QSizeF size; ///< without a width, it takes that of the text
    Paint paint;
};

struct Element {
    enum class Kind {
        Title,
        Section,
        Heading,
        Caption, ///< the smallest heading
        Verdict,
        Lead,
        Text,
        Note,
        Warning,
        Table,  ///< its first row is repeated on each page
        List,   ///< a table without that row
        Legend, ///< the cells of its one row, one after the other
        Plots,  ///< side by side
        Drawing
    };

    Kind kind = Kind::Text;
    QString text;
    QList<Column> columns;
    QList<Row> rows;
    QList<Chart> charts;
    /// Beside a table, which then stays on one page. It also gives the height of plots.
    Drawing drawing;
    bool staysWithNext = false;
    bool isWorded = false; ///< its drawing holds words, so it stands once for each language
};

using Elements = QList<Element>;

/// One report in two languages. Both must have been made from the same material.
Elements inBothLanguages(const Elements& first, const Elements& second);
QString inBothLanguages(const QString& first, const QString& second);

Row rowOf(const QStringList& texts);
/// Words are set on the left and, from column `firstNumber` on, figures on the right.
Element tableOf(const QList<QStringList>& words, const QList<double>& shares,
                qsizetype firstNumber = 1);
/// Labels, each with its text.
Element listOf(const QList<std::pair<QString, QString>>& entries);
/// As wide as the text. `paint` may look up words: it is called in the language that is current
/// now.
Element wordedDrawing(double height, const Paint& paint);
/// The plots in one row, and their legend.
Elements plotsOf(QList<Chart> charts, double height);

} // namespace rackwright::report
