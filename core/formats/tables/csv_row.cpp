#include "core/formats/tables/csv_row.h"

#include <algorithm>

namespace rackwright {

bool CsvSplitter::split(QByteArrayView text)
{
    m_cells.clear();
    for (qsizetype start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = start;
        while (end < text.size() && text[end] == ' ')
            ++end;
        const qsizetype first = end;
        while (end < text.size() && text[end] == '"') {
            end = text.indexOf('"', end + 1) + 1;
            if (end == 0)
                return false;
        }
        const bool isQuoted = end > first;
        end = std::find(text.begin() + end, text.end(), m_separator) - text.begin();
        const QByteArrayView cell = text.sliced(first, end - first).trimmed();
        m_cells.push_back(isQuoted && cell.endsWith('"') ? cell.sliced(1).chopped(1).trimmed()
                                                         : cell);
    }
    return true;
}

bool CsvSplitter::closeQuote(QByteArrayView text, const NextLine& nextLine)
{
    constexpr int mostLines = 10'000;
    constexpr qsizetype mostBytes = 64'000'000;
    m_joined = text.toByteArray();
    for (int lines = 0; lines < mostLines && m_joined.size() <= mostBytes; ++lines) {
        const std::optional<QByteArrayView> more = nextLine();
        if (!more)
            break;
        m_joined.append('\n').append(*more);
        if (more->contains('"') && split(m_joined))
            return true;
    }
    return false;
}

bool CsvSplitter::isEmpty(size_t from) const
{
    return std::ranges::all_of(cells().subspan(std::min(from, m_cells.size())),
                               &QByteArrayView::isEmpty);
}

} // namespace rackwright
