#include "views/panels/palette/palette_panel.h"

#include "views/document/document.h"
#include "views/racks/palette_delegate.h"
#include "views/racks/palette_model.h"
#include "views/theme/icons.h"
#include "views/widgets/parts.h"

#include <QCoreApplication>
#include <QDrag>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackwright {
namespace {

/// Drags a small picture beside the cursor. The whole row would hide the slot and the ghost.
class PaletteList : public QListView {
protected:
    void startDrag(Qt::DropActions /*supportedActions*/) override
    {
        const auto& entries = static_cast<const PaletteModel&>(*model());
        const auto entry = entries.entry(selectedIndexes().value(0));
        if (!entry)
            return;
        constexpr int side = 30;
        QPixmap picture(QSize(side, side) * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(palette().color(QPalette::Base));
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintEntryPicture(painter, {0, 0, side, side}, *entry, entries.catalog());
        painter.end();

        auto* drag = new QDrag(this);
        drag->setMimeData(toMimeData(*entry));
        drag->setPixmap(picture);
        drag->setHotSpot({side + 6, side + 6});
        drag->exec(Qt::CopyAction);
    }
};

} // namespace

PalettePanel::PalettePanel(Document& document, QWidget* parent)
    : QWidget(parent), m_model(new PaletteModel(this)), m_search(new QLineEdit),
      m_list(new PaletteList), m_noMatch(new QLabel),
      m_own(parts::button("openOwnHardware", "link"))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusProxy(m_search);
    m_model->setCatalog(document.catalog());

    m_search->setObjectName("paletteSearch");
    m_search->setClearButtonEnabled(true);
    m_search->setMaxLength(200);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);

    m_list->setObjectName("paletteList");
    m_list->setModel(m_model);
    m_list->setItemDelegate(new PaletteDelegate(m_list));
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true); // lays the rows out again when the width changes
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->installEventFilter(this);

    m_noMatch->setProperty("kind", "muted");
    m_noMatch->setAlignment(Qt::AlignHCenter);
    m_noMatch->setWordWrap(true);
    m_noMatch->setMargin(12);
    m_noMatch->hide();

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 6, 8, 0);
    top->addWidget(m_search);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_noMatch);
    layout->addWidget(m_list, 1);
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(6, 0, 6, 3);
    bottom->addWidget(m_own, 0, Qt::AlignLeft);
    layout->addLayout(bottom);

    connect(m_own, &QPushButton::clicked, this, &PalettePanel::catalogRequested);

    connect(&document, &Document::changed, this,
            [this, &document] { m_model->setCatalog(document.catalog()); });
    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::search);
    // Not activated(), which some desktops send on the single click that starts a drag.
    connect(m_list, &QListView::doubleClicked, this, &PalettePanel::activate);
    retranslate();
}

QPoint PalettePanel::showEntry(const PaletteEntry& entry)
{
    if (!m_model->indexOf(entry).isValid())
        m_search->clear();
    const QModelIndex index = m_model->indexOf(entry);
    m_list->scrollTo(index);
    return m_list->visualRect(index).center();
}

QSize PalettePanel::sizeHint() const
{
    return {220, 380};
}

void PalettePanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void PalettePanel::search(const QString& text)
{
    m_model->setSearch(text);
    m_noMatch->setVisible(m_model->rowCount() == 0);
    // The first row is a heading.
    if (!text.isEmpty())
        m_list->setCurrentIndex(m_model->index(1));
}

void PalettePanel::activate(const QModelIndex& index)
{
    if (const auto entry = m_model->entry(index))
        emit entryActivated(*entry);
}

bool PalettePanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        activate(m_list->currentIndex());
        return true;
    }
    if (watched != m_search)
        return false;
    if (key == Qt::Key_Escape && !m_search->text().isEmpty())
        m_search->clear();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        QCoreApplication::sendEvent(m_list, event);
    else
        return false;
    return true;
}

void PalettePanel::retranslate()
{
    m_search->setPlaceholderText(tr("Search hardware"));
    m_search->setAccessibleName(tr("Search hardware"));
    m_list->setAccessibleName(tr("Hardware to drag onto the canvas, or to add with Enter"));
    m_noMatch->setText(
        tr("No hardware matches. Try a chip, such as “H200”, or a kind, such as “switch”."));
    m_own->setText(tr("Own hardware…"));
    m_model->retranslate();
}

void PalettePanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace rackwright
