#include "views/report/odt.h"

#include "core/base/mapped.h"
#include "views/charts/plot_canvas.h"
#include "views/report/strips.h"
#include "views/theme/plot_style.h"

#include <QBuffer>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentWriter>
#include <QTextTable>

namespace rackwright::report {
namespace {

/// What a word processor's usual margins leave of a page, in pixels at 96 dpi.
constexpr double documentWidth = 640;
constexpr double pointsPerPixel = 0.75;

class DocumentBuilder {
public:
    explicit DocumentBuilder(std::stop_token stop) : m_stop(std::move(stop)) {}

    const QTextDocument& document() const { return m_document; }

    void add(const Element& element)
    {
        switch (element.kind) {
        case Element::Kind::Table:
        case Element::Kind::List:
            if (element.drawing.paint)
                addPicture({.kind = Element::Kind::Drawing, .drawing = element.drawing});
            return addTable(element);
        case Element::Kind::Legend:
        case Element::Kind::Plots:
        case Element::Kind::Drawing: return addPicture(element);
        default: addParagraph(element);
        }
    }

private:
    static QTextCharFormat formatOf(const TextStyle& style)
    {
        QTextCharFormat format;
        format.setFontPointSize(pointsPerPixel * (style.pixels + 1));
        format.setFontWeight(style.isBold ? QFont::Bold : QFont::Normal);
        format.setForeground(style.color);
        return format;
    }

    static QString plain(QString text)
    {
        text.replace(partBreak, " · ")
            .replace(languageBreak, QChar::LineSeparator)
            .replace('\n', QChar::LineSeparator);
        // XML has no place for the others.
        return text.removeIf([](QChar each) {
            return each.category() == QChar::Other_Control || each.isNonCharacter();
        });
    }

    void startBlock(const QTextBlockFormat& format)
    {
        m_cursor.movePosition(QTextCursor::End);
        if (m_cursor.atBlockStart())
            m_cursor.setBlockFormat(format);
        else
            m_cursor.insertBlock(format);
    }

    void addParagraph(const Element& element)
    {
        if (element.text.isEmpty())
            return;
        const ParagraphStyle style = styleOf(element.kind);
        QTextBlockFormat format;
        format.setTopMargin(style.gap);
        format.setBottomMargin(4);
        if (element.kind == Element::Kind::Section)
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        startBlock(format);
        m_cursor.insertText(plain(element.text), formatOf(style.text));
    }

    void addTable(const Element& element)
    {
        if (element.rows.isEmpty())
            return;
        const bool hasHeader = element.kind == Element::Kind::Table;
        const auto columns = static_cast<int>(element.columns.size());
        double shares = 0;
        for (const Column& column : element.columns)
            shares += column.share;
        QTextTableFormat format;
        format.setCellPadding(3);
        format.setBorder(0.5);
        format.setBorderBrush(colors::border);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderCollapse(true);
        format.setWidth(QTextLength(QTextLength::FixedLength, pointsPerPixel * documentWidth));
        format.setColumnWidthConstraints(mapped(element.columns, [&](const Column& column) {
            return QTextLength(QTextLength::FixedLength,
                               pointsPerPixel * documentWidth * column.share / shares);
        }));
        m_cursor.movePosition(QTextCursor::End);
        QTextTable* table =
            m_cursor.insertTable(static_cast<int>(element.rows.size()), columns, format);
        for (int row = 0; row < element.rows.size(); ++row)
            for (int column = 0; const Cell& cell : element.rows[row].mid(0, columns)) {
                QTextCursor inside = table->cellAt(row, column).firstCursorPosition();
                QTextBlockFormat side;
                side.setAlignment(element.columns[column++].alignment);
                inside.setBlockFormat(side);
                const bool isStrong =
                    cell.isStrong || (hasHeader && row == 0) || element.rows[row].size() == 1;
                inside.insertText(
                    plain(cell.text),
                    formatOf({11, cell.color.isValid() ? cell.color : colors::text, isStrong}));
                if (!cell.note.isEmpty())
                    inside.insertText(plain(cell.text.isEmpty() ? cell.note : '\n' + cell.note),
                                      formatOf({9, colors::mutedText}));
            }
    }

    void addPicture(const Element& element)
    {
        constexpr double sharpness = 2;
        for (const Strip& strip : stripsOf({element}, textWidth)) {
            QImage image((QSizeF(textWidth, std::max(1.0, strip.height)) * sharpness).toSize(),
                         QImage::Format_RGB32);
            image.fill(Qt::white);
            PlotPainter painter(image, m_stop);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.scale(sharpness, sharpness);
            painter.setFont(plot_style::printFont());
            strip.paint(painter);
            painter.end();

            QTextImageFormat format;
            format.setName(QString("picture%1").arg(++m_pictures));
            format.setWidth(documentWidth);
            format.setHeight(strip.height * documentWidth / textWidth);
            m_document.addResource(QTextDocument::ImageResource, format.name(), image);
            startBlock({});
            m_cursor.insertImage(format);
        }
    }

    std::stop_token m_stop;
    QTextDocument m_document;
    QTextCursor m_cursor{&m_document};
    int m_pictures = 0;
};

} // namespace

QByteArray odtOf(const Content& content, const std::stop_token& stop)
{
    DocumentBuilder builder(stop);
    for (const Element& element :
         content.summary + Elements{{Element::Kind::Note, content.footnote}} + content.body)
        if (!stop.stop_requested())
            builder.add(element);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QTextDocumentWriter(&buffer, "odf").write(&builder.document());
    return buffer.data();
}

} // namespace rackwright::report
