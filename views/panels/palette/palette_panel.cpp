#include "views/panels/palette/palette_panel.h"

#include "views/document/document.h"
#include "views/racks/palette_delegate.h"
#include "views/theme/icons.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"

#include <QCoreApplication>
#include <QDrag>
#include <QKeyEvent>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QPushButton>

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
    : QWidget(parent), m_list(new PaletteList)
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

    QLabel* noMatch = parts::label("", "muted");
    noMatch->setAlignment(Qt::AlignHCenter);
    noMatch->setWordWrap(true);
    noMatch->setMargin(12);
    noMatch->hide();
    QPushButton* own = parts::button("openOwnHardware", "link");

    setLayout(
        parts::column(parts::tight(2),
                      {parts::row({.around = QMargins(8, 6, 8, 0)}, {m_search}),
                       noMatch,
                       {m_list, 1},
                       parts::row({.around = QMargins(6, 0, 6, 3)}, {{own, 0, Qt::AlignLeft}})}));

    connect(own, &QPushButton::clicked, this, &PalettePanel::catalogRequested);

    connect(&document, &Document::changed, this,
            [this, &document] { m_model->setCatalog(document.catalog()); });
    connect(m_search, &QLineEdit::textChanged, this, [this, noMatch](const QString& text) {
        m_model->setSearch(text);
        noMatch->setVisible(m_model->rowCount() == 0);
        // The first row is a heading.
        if (!text.isEmpty())
            m_list->setCurrentIndex(m_model->index(1));
    });
    // Not activated(), which some desktops send on the single click that starts a drag.
    connect(m_list, &QListView::doubleClicked, this, &PalettePanel::activate);
    followLanguage(this, [this, noMatch, own] {
        m_search->setPlaceholderText(tr("Search hardware"));
        m_search->setAccessibleName(tr("Search hardware"));
        m_list->setAccessibleName(tr("Hardware to drag onto the canvas, or to add with Enter"));
        noMatch->setText(
            tr("No hardware matches. Try a chip, such as “H200”, or a kind, such as “switch”."));
        own->setText(tr("Own hardware…"));
        m_model->rebuild();
    });
}

QPoint PalettePanel::showEntry(const PaletteEntry& entry)
{
    if (!m_model->indexOf(entry).isValid())
        m_search->clear();
    const QModelIndex index = m_model->indexOf(entry);
    m_list->scrollTo(index);
    return m_list->visualRect(index).center();
}

void PalettePanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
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

} // namespace rackwright
