#include "views/charts/plot_board.h"

#include "views/theme/colors.h"
#include "views/theme/plot_style.h"
#include "views/widgets/layouts.h"
#include "views/widgets/text_line.h"

#include <QAction>
#include <QCheckBox>
#include <QDialog>
#include <QScreen>

namespace rackwright {

PlotBoard::PlotBoard(QAction& overlay, QWidget* parent) : QWidget(parent)
{
    auto* toggle = parts::named("overlay", new QCheckBox);
    toggle->setFont(plot_style::sized(font(), 11));
    toggle->setFixedHeight(m_legend->height());
    connect(toggle, &QCheckBox::clicked, &overlay, &QAction::setChecked);
    connect(&overlay, &QAction::changed, toggle, [toggle, &overlay] {
        toggle->setText(overlay.iconText());
        toggle->setToolTip(overlay.toolTip());
        toggle->setChecked(overlay.isChecked());
    });
    setLayout(parts::column(
        {0, QMargins(5, 0, 0, 0)},
        {{m_grid, 1}, parts::row({10, QMargins(0, 0, 4, 0)}, {{m_legend, 1}, toggle})}));
    m_grid->setSpacing(4);
    for (const PlotKind kind : plotKinds) {
        PlotCard* card = m_cards[static_cast<size_t>(kind)] = addCard(PlotCard::Size::Small);
        connect(card, &PlotCard::enlargeRequested, this, [this, kind] { enlarge(kind); });
    }
    arrange(4);
    // Small enough for one row, or the board could not be made to leave the two-row arrangement.
    setMinimumSize(m_cards.front()->minimumSizeHint().width() * 4 + 17,
                   m_cards.front()->minimumSizeHint().height() + m_legend->height());
}

void PlotBoard::present(Charts charts, const QString& inputs)
{
    shareUsersAxis(charts);
    for (size_t index = 0; index < charts.size(); ++index)
        m_cards[index]->setChart(charts[index]);
    m_legend->setCharts(charts);
    m_inputs = inputs;
    if (hasEnlargedPlot())
        presentEnlarged();
}

void PlotBoard::forgetView(PlotKind kind)
{
    plot(kind).forgetView();
    if (m_enlarged && m_enlarged->kind == kind)
        m_enlarged->card->view().forgetView();
}

void PlotBoard::forgetViews()
{
    m_usersAxis.reset();
    for (const PlotKind kind : plotKinds)
        forgetView(kind);
}

QList<FigureSheet::Plot> PlotBoard::plotsInView() const
{
    QList<FigureSheet::Plot> plots;
    for (const PlotCard* card : m_cards)
        if (!card->view().chart().points.isEmpty())
            plots.append({card->view().chart(), card->view().view()});
    return plots;
}

void PlotBoard::resizeEvent(QResizeEvent*)
{
    // Two rows, once each plot of a single row would be much taller than it is wide.
    arrange(height() > 340 && height() > width() * 0.32 ? 2 : 4);
}

PlotCard* PlotBoard::addCard(PlotCard::Size size)
{
    auto* card = new PlotCard(size, this);
    connect(card, &PlotCard::exportRequested, this,
            [this, card](Export what) { emit exportRequested(what, card->view()); });
    connect(&card->view(), &PlotView::pointedAt, this, [this, card](std::optional<double> users) {
        for (PlotView* view : findChildren<PlotView*>())
            if (view != &card->view())
                view->followReadOut(users);
    });
    return card;
}

void PlotBoard::shareUsersAxis(Charts& charts)
{
    QList<ChartAxis*> axes;
    for (Chart& chart : charts)
        if (chart.x.countsUsers() && !chart.points.isEmpty())
            axes.append(&chart.x);
    if (axes.isEmpty())
        return;
    Range users = axes.first()->data;
    for (const ChartAxis* axis : std::as_const(axes))
        users = {std::min(users.min, axis->data.min), std::max(users.max, axis->data.max)};
    m_usersAxis =
        m_usersAxis ? steadyRange(*m_usersAxis, users, Scale::Log) : fittedRange(users, Scale::Log);
    for (ChartAxis* axis : std::as_const(axes))
        axis->shared = m_usersAxis;
}

void PlotBoard::arrange(int columns)
{
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int index = 0; PlotCard * card : m_cards) {
        m_grid->removeWidget(card);
        m_grid->addWidget(card, index / columns, index % columns);
        m_grid->setColumnStretch(index, index < columns ? 1 : 0);
        ++index;
    }
}

void PlotBoard::enlarge(PlotKind kind)
{
    if (!m_enlarged) {
        m_enlarged = {kind, new QDialog(this), addCard(PlotCard::Size::Enlarged),
                      new TextLine(colors::mutedText), new Legend};
        m_enlarged->window->setObjectName("enlargedPlot");
        m_enlarged->window->resize(QSize(920, 600).boundedTo(screen()->availableSize() * 0.9));
        m_enlarged->inputs->setContentsMargins(4, 0, 0, 0);
        m_enlarged->window->setLayout(
            parts::column({.around = QMargins(16, 12, 16, 12)},
                          {m_enlarged->inputs, {m_enlarged->card, 1}, m_enlarged->legend}));
    }
    m_enlarged->kind = kind;
    m_enlarged->card->view().forgetView();
    presentEnlarged();
    m_enlarged->window->show();
    m_enlarged->window->raise();
    m_enlarged->window->activateWindow();
    m_enlarged->card->view().setFocus();
}

void PlotBoard::presentEnlarged()
{
    const Chart& chart = plot(m_enlarged->kind).chart();
    m_enlarged->window->setWindowTitle(chart.title);
    m_enlarged->inputs->setText(m_inputs);
    m_enlarged->card->setChart(chart);
    m_enlarged->legend->setCharts({&chart, 1});
}

} // namespace rackwright
