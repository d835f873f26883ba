#pragma once

#include "core/formats/packed/archive_reader.h"

#include <QSet>
#include <QXmlStreamReader>

namespace rackwright {

/// Turns the table of an .xlsx workbook into CSV, with a line for each row of its sheet. Numbers
/// keep all their digits, dates are written as in ISO 8601, and a formula gives its saved value.
class WorkbookReader {
public:
    static constexpr auto mainPart = "xl/workbook.xml";

    /// It takes the one visible sheet that holds rows of numbers.
    explicit WorkbookReader(QString path);

    /// Whole lines of about so many bytes; none at the end, or after an error.
    QByteArray read(qint64 bytes);
    double shareRead() const { return m_sheet ? m_sheet->shareRead() : 0; }
    const std::optional<InputError>& error() const { return m_error; }

private:
    struct Page {
        QString name;
        QString part;
    };

    /// Calls `visit` at the start of each element. A part that is missing has none.
    void scan(const QString& part, const std::function<void(QXmlStreamReader&)>& visit);
    QList<Page> visiblePages();
    void findDateStyles();
    void open(const Page& page);
    bool holdsTable(const Page& page);
    /// Absent at the end.
    std::optional<QString> nextRow();
    QString cellText();
    void check(const ArchiveReader& part, const QXmlStreamReader& xml);

    QString m_path;
    QStringList m_strings;
    QSet<int> m_dateStyles;
    bool m_countsFrom1904 = false;
    std::unique_ptr<ArchiveReader> m_sheet;
    QXmlStreamReader m_xml;
    int m_row = 0;
    int m_numbersInRow = 0;
    std::optional<QString> m_unsavedCell; ///< a formula that no spreadsheet has computed
    std::optional<InputError> m_error;
};

} // namespace rackwright
