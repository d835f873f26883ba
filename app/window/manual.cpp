#include "app/window/manual.h"

#include "core/formats/language.h"
#include "views/theme/colors.h"
#include "views/widgets/layouts.h"

#include <QAbstractTextDocumentLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFile>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace rackwright {
namespace {

class Manual : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    Manual()
    {
        setObjectName("manual");
        setAccessibleName(tr("User Guide"));
        setOpenLinks(false);
        document()->setDocumentMargin(20);
        connect(this, &QTextBrowser::sourceChanged, this, &Manual::typeset);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            const QUrl target = source().resolved(link);
            if (target.scheme() == "qrc" && target.path().endsWith(".md") &&
                QFile::exists(':' + target.path())) {
                setSource(target.adjusted(QUrl::RemoveFragment));
                showHeading(target.fragment());
            }
        });
    }

private:
    QVariant loadResource(int type, const QUrl& name) override
    {
        // The pictures are of the window, which the reader has before them.
        if (type == QTextDocument::ImageResource) {
            QImage blank(1, 1, QImage::Format_ARGB32);
            blank.fill(Qt::transparent);
            return blank;
        }
        return QTextBrowser::loadResource(type, name);
    }

    /// Qt's Markdown reader leaves no room round paragraphs and in cells.
    void typeset()
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeLanguage))
                continue;
            format.setTopMargin(format.headingLevel() > 1 ? 22 : block.textList() ? 4 : 10);
            format.setBottomMargin(block.textList() ? 4 : 10);
            cursor.setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame))
                rule(*table);
    }

    static void rule(QTextTable& table)
    {
        QTextTableFormat format = table.format();
        format.setCellPadding(5);
        format.setCellSpacing(0);
        format.setBorder(0);
        table.setFormat(format);
        QTextTableCellFormat line;
        line.setBottomBorder(1);
        line.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        line.setBottomBorderBrush(colors::border);
        for (int row = 0; row < table.rows(); ++row)
            for (int column = 0; column < table.columns(); ++column)
                table.cellAt(row, column).setFormat(line);
    }

    /// `anchor` is its words in lower case, joined by hyphens.
    void showHeading(const QString& anchor)
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().replace(' ', '-') == anchor)
                verticalScrollBar()->setValue(
                    qRound(document()->documentLayout()->blockBoundingRect(block).top()));
    }
};

} // namespace

void showManual(QWidget& window)
{
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* manual = new Manual;
    dialog->setWindowTitle(manual->accessibleName());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* back = buttons->addButton(Manual::tr("Back"), QDialogButtonBox::ResetRole);
    back->setAutoDefault(false);
    QObject::connect(back, &QPushButton::clicked, manual, &QTextBrowser::backward);
    QObject::connect(manual, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(parts::column({}, {manual, buttons}));
    manual->setSource(QUrl(currentLanguage() == Language::English ? "qrc:/docs/guide.md"
                                                                  : "qrc:/docs/guide.zh-CN.md"));
    dialog->resize(QSize(860, 700).boundedTo(window.size()));
    dialog->show();
}

} // namespace rackwright
