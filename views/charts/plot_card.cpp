#include "views/charts/plot_card.h"

#include "views/theme/colors.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/text_line.h"

#include <QContextMenuEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace rackwright {
namespace {

/// The plot takes the keys for these, so that Tab goes straight from one plot to the next.
QToolButton* smallButton(const QString& name)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(name));
    button->setIconSize({14, 14});
    button->setFixedSize(20, 20);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

void addExportActions(QMenu& menu, const std::function<void(Export)>& run)
{
    const auto add = [&](const QString& text, Export what) {
        menu.addAction(text, &menu, [run, what] { run(what); })->setData(static_cast<int>(what));
    };
    add(PlotCard::tr("Copy &Image"), Export::CopyImage);
    add(PlotCard::tr("Copy &Data"), Export::CopyData);
    menu.addSeparator();
    add(PlotCard::tr("Save as &PNG…"), Export::SavePng);
    add(PlotCard::tr("Save as PD&F…"), Export::SavePdf);
    add(PlotCard::tr("Save as &CSV…"), Export::SaveCsv);
}

PlotCard::PlotCard(Size size, QWidget* parent)
    : QWidget(parent), m_size(size),
      m_title(new TextLine(colors::text, size == Size::Enlarged ? 15 : 12, QFont::Bold)),
      m_reset(smallButton("plot-reset")), m_enlarge(smallButton("plot-enlarge")),
      m_menu(smallButton("plot-menu")), m_view(new PlotView)
{

    setLayout(parts::column(
        {0, QMargins(4, 1, 2, 2)},
        {parts::row({.around = QMargins(0, 0, 6, 0)}, {{m_title, 1}, m_reset, m_enlarge, m_menu}),
         {m_view, 1}}));
    m_reset->hide();
    m_enlarge->setVisible(size == Size::Small);

    m_view->installEventFilter(this);
    connect(m_view, &PlotView::zoomChanged, this,
            [this] { m_reset->setVisible(m_view->isZoomed()); });
    connect(m_view, &PlotView::doubleClicked, this, [this] {
        if (m_view->isZoomed())
            m_view->resetZoom();
        else
            m_enlarge->click();
    });
    connect(m_reset, &QToolButton::clicked, m_view, &PlotView::resetZoom);
    connect(m_enlarge, &QToolButton::clicked, this, &PlotCard::enlargeRequested);
    connect(m_menu, &QToolButton::clicked, this,
            [this] { showMenu(m_menu->mapToGlobal(m_menu->rect().bottomLeft())); });
    followLanguage(this, [this] { retranslate(); });
}

void PlotCard::setChart(const Chart& chart)
{
    m_title->setText(chart.title);
    m_enlarge->setEnabled(!chart.points.isEmpty());
    m_menu->setEnabled(!chart.points.isEmpty());
    m_view->setChart(chart);
}

bool PlotCard::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto command = commandFor(*static_cast<QKeyEvent*>(event));
    if (!command)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        command();
    return true;
}

void PlotCard::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_menu->isEnabled())
        showMenu(event->globalPos());
}

void PlotCard::paintEvent(QPaintEvent*)
{
    if (!m_view->hasFocus() || m_size == Size::Enlarged)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors::accent);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

std::function<void()> PlotCard::commandFor(const QKeyEvent& key)
{
    if (!m_menu->isEnabled())
        return {};
    if (key.matches(QKeySequence::Copy))
        return [this] { emit exportRequested(Export::CopyImage); };
    if (key.keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_C))
        return [this] { emit exportRequested(Export::CopyData); };
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        return [this] { m_enlarge->click(); };
    if (key.key() == Qt::Key_Space || key.keyCombination() == (Qt::SHIFT | Qt::Key_F10))
        return [this] { m_menu->click(); };
    return {};
}

void PlotCard::showMenu(QPoint globalPosition)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addExportActions(*menu, [this](Export what) { emit exportRequested(what); });
    menu->actions().at(0)->setShortcut(QKeySequence::Copy);
    menu->actions().at(1)->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    menu->addSeparator();
    menu->addAction(tr("&Zoom In"), Qt::Key_Plus, this, [this] { m_view->zoomBy(1); });
    QAction* out =
        menu->addAction(tr("Zoom &Out"), Qt::Key_Minus, this, [this] { m_view->zoomBy(-1); });
    QAction* reset = menu->addAction(tr("&Reset Zoom"), Qt::Key_0, m_view, &PlotView::resetZoom);
    out->setEnabled(m_view->isZoomed());
    reset->setEnabled(m_view->isZoomed());
    if (m_size == Size::Small)
        menu->addAction(tr("&Enlarge"), Qt::Key_Enter, this, &PlotCard::enlargeRequested);
    for (QAction* action : menu->actions())
        action->setShortcutVisibleInContextMenu(true);
    menu->popup(globalPosition);
}

void PlotCard::retranslate()
{
    for (const auto& [button, text] : {std::pair{m_reset, tr("Reset the zoom (0)")},
                                       {m_enlarge, tr("Enlarge (Enter)")},
                                       {m_menu, tr("Copy, save or zoom (Space)")}}) {
        button->setToolTip(text);
        button->setAccessibleName(text);
    }
    m_title->setToolTip(plainToolTip(
        tr("Point at the curve, or use the arrow keys, to read its values. The wheel, + and − "
           "zoom; dragging, or Shift with the arrow keys, then pans.")));
}

} // namespace rackwright
