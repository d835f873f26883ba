#pragma once

#include "core/base/expected.h"
#include "core/traces/import/text_lines.h"

#include <memory>

namespace rackwright {

/// The rows of a CSV table or of a run of JSON objects, one at a time.
class TraceTable {
public:
    explicit TraceTable(const QString& path) : m_lines(path) {}
    virtual ~TraceTable() = default;

    /// As the file spells them; "1", "2" and so on where it names none. JSON may gain more as it is
    /// read.
    const QStringList& columns() const { return m_columns; }
    /// '.' if the format leaves no other decimal mark, and else null.
    virtual QChar decimalMark() const = 0;

    /// Moves to the next row that is not empty. False at the end, and after an error.
    virtual bool next() = 0;
    /// Trimmed. Valid until the next row.
    virtual QByteArrayView cell(qsizetype column) = 0;
    /// Where the row begins.
    qint64 line() const { return m_line; }
    double shareRead() const { return m_lines.shareRead(); }
    std::optional<InputError> error() const { return m_error ? m_error : m_lines.error(); }

    /// The size of a prefix block, if the file gives it.
    std::optional<int> blockTokens() const { return m_blockTokens; }
    /// Blocks of equal names are the same only in rows of the same scope.
    qint64 blockScope() const { return m_blockScope; }
    /// About a cell of this row, which is the first argument.
    InputError errorIn(qsizetype column, InputCause cause, const QStringList& more = {});

    /// Whether a row begins in this line, as far as a glance can tell.
    virtual bool seemsARow(QByteArrayView line) const = 0;

protected:
    TextLines m_lines;
    QStringList m_columns;
    qint64 m_line = 0;
    QString m_place; ///< the path of keys to a row that is nested in its line
    std::optional<int> m_blockTokens;
    qint64 m_blockScope = 0;
    std::optional<InputError> m_error;
};

using OpenTable = Expected<std::unique_ptr<TraceTable>, InputError>;

/// Tells the formats apart by content, and reads only the start of the file.
OpenTable openTraceTable(const QString& path);
OpenTable openCsvTable(const QString& path);
OpenTable openJsonTable(const QString& path);
OpenTable openWekaTable(const QString& path);

/// Whether the keys at the start of a JSON file are a trace's. It need not be valid JSON.
bool hasTraceKeys(const QString& path);

/// A cell in whatever encoding its file has, cut to a length that a message can quote.
QString shownCell(QByteArrayView cell);
/// A comment, or the fence of text that was copied from a chat or a wiki.
bool isRemark(QByteArrayView trimmedLine);

} // namespace rackwright
