#pragma once

#include "core/base/expected.h"
#include "core/formats/input_error.h"

#include <optional>

namespace rackwright {

/// A table that people read, and that a spreadsheet can calculate with.
struct Sheet {
    struct Column {
        QString title;
        QString unit; ///< of its numbers, where the texts carry their own
        bool isNumeric = false;
        bool isShare = false;
    };
    struct Cell {
        QString text;
        std::optional<double> number;
    };

    QString title;
    QList<Column> columns;
    QList<QList<Cell>> rows;

    /// Adds a column with `cellOf(item)` for each row, unless none of them has a text.
    template <typename Items, typename CellOf>
    void add(const Column& column, const Items& items, CellOf cellOf)
    {
        QList<Cell> cells;
        for (const auto& item : items)
            cells.append(cellOf(item));
        addColumn(column, cells);
    }
    void addColumn(const Column& column, const QList<Cell>& cells);
    /// The titles, and then the rows. A number that is absent is a dash.
    QList<QStringList> words() const;
};

/// An .xlsx file with a worksheet for each that has rows. No text is taken for a formula.
Expected<QByteArray, InputError> workbookOf(const QList<Sheet>& sheets, const QString& title,
                                            const QString& author);

} // namespace rackwright
