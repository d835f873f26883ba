#pragma once

#include <QByteArray>

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace rackwright {

/// In the order to try them. Commas also stand inside numbers and lists, so they come last.
inline constexpr std::array csvSeparators{'\t', ';', '|', ','};

/// Splits rows as RFC 4180 does, but allows spaces around a quoted cell. It copies nothing, since
/// a trace has millions of rows.
class CsvSplitter {
public:
    using NextLine = std::function<std::optional<QByteArrayView>()>;

    explicit CsvSplitter(char separator) : m_separator(separator) {}

    /// False if a quote is still open at the end of the text.
    bool split(QByteArrayView text);
    /// After that: takes in more lines until the quote closes. False if it never does.
    bool closeQuote(QByteArrayView text, const NextLine& nextLine);

    /// Trimmed, and with doubled quotes still doubled. They point into the text.
    std::span<const QByteArrayView> cells() const { return m_cells; }
    /// Whether the cells from that one on are all empty.
    bool isEmpty(size_t from = 0) const;

private:
    char m_separator;
    QByteArray m_joined;
    std::vector<QByteArrayView> m_cells;
};

} // namespace rackwright
