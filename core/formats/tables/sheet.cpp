#include "core/formats/tables/sheet.h"

#include "core/formats/input_causes.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <xlsxwriter.h>

namespace rackwright {
namespace {

class WorkbookWriter {
public:
    explicit WorkbookWriter(lxw_workbook* book) : m_book(book)
    {
        format_set_bold(m_heading);
        format_set_bottom(m_heading, LXW_BORDER_THIN);
        format_set_text_wrap(m_heading);
        format_set_text_wrap(m_text);
        format_set_num_format(m_whole, "#,##0");
        format_set_num_format(m_fine, "#,##0.000");
        format_set_num_format(m_share, "0.0%");
        for (lxw_format* format : {m_text, m_whole, m_fine, m_share})
            format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    }

    void add(const Sheet& sheet)
    {
        constexpr int longestName = 31;
        static const QRegularExpression refused(R"([\[\]:*?/\\'])");
        const QByteArray name = QString(sheet.title).remove(refused).left(longestName).toUtf8();
        lxw_worksheet* page = workbook_add_worksheet(
            m_book, workbook_validate_sheet_name(m_book, name) == LXW_NO_ERROR ? name.constData()
                                                                               : nullptr);
        worksheet_freeze_panes(page, 1, 0);
        for (lxw_col_t column = 0; column < sheet.columns.size(); ++column) {
            const Sheet::Column& head = sheet.columns[column];
            const QString title =
                head.unit.isEmpty() ? head.title : QString("%1 (%2)").arg(head.title, head.unit);
            worksheet_write_string(page, 0, column, title.toUtf8(), m_heading);
            qsizetype widest = 0;
            for (lxw_row_t row = 1; const QList<Sheet::Cell>& cells : sheet.rows) {
                const auto& [text, number] = cells[column];
                if (number)
                    worksheet_write_number(
                        page, row, column, *number,
                        head.isShare                                                  ? m_share
                        : *number == std::floor(*number) || std::abs(*number) >= 1000 ? m_whole
                                                                                      : m_fine);
                else
                    worksheet_write_string(page, row, column, text.toUtf8(), m_text);
                widest = std::max(widest, number ? 0 : text.toUtf8().size());
                ++row;
            }
            worksheet_set_column(page, column, column,
                                 static_cast<double>(std::clamp<qsizetype>(widest + 2, 16, 90)),
                                 nullptr);
        }
    }

private:
    lxw_workbook* m_book;
    lxw_format* m_heading = workbook_add_format(m_book);
    lxw_format* m_text = workbook_add_format(m_book);
    lxw_format* m_whole = workbook_add_format(m_book);
    lxw_format* m_fine = workbook_add_format(m_book);
    lxw_format* m_share = workbook_add_format(m_book);
};

} // namespace

void Sheet::addColumn(const Column& column, const QList<Cell>& cells)
{
    if (std::ranges::all_of(cells, &QString::isEmpty, &Cell::text))
        return;
    columns.append(column);
    rows.resize(cells.size());
    for (qsizetype row = 0; row < cells.size(); ++row)
        rows[row].append(cells[row]);
}

QList<QStringList> Sheet::words() const
{
    QList<QStringList> table(1);
    for (const Column& column : columns)
        table.first().append(column.title);
    for (const QList<Cell>& row : rows) {
        QStringList& texts = table.emplace_back();
        for (const Cell& cell : row)
            texts.append(cell.text.isEmpty() && columns[texts.size()].isNumeric ? "–" : cell.text);
    }
    return table;
}

Expected<QByteArray, InputError> workbookOf(const QList<Sheet>& sheets, const QString& title,
                                            const QString& author)
{
    // The library writes only to a file.
    QTemporaryFile scratch;
    if (!scratch.open())
        return InputError{FileCause::NoScratchFile, {QDir::tempPath(), scratch.errorString()}};
    lxw_workbook* book = workbook_new(QFile::encodeName(scratch.fileName()));
    QByteArray ownTitle = title.toUtf8();
    QByteArray ownAuthor = author.toUtf8();
    lxw_doc_properties properties{.title = ownTitle.data(), .author = ownAuthor.data()};
    workbook_set_properties(book, &properties);
    WorkbookWriter writer(book);
    for (const Sheet& sheet : sheets)
        if (!sheet.rows.isEmpty())
            writer.add(sheet);
    if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR)
        return InputError{FileCause::NoScratchFile, {QDir::tempPath(), lxw_strerror(error)}};
    return scratch.readAll();
}

} // namespace rackwright
