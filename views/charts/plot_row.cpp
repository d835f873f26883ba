#include "views/charts/plot_row.h"

#include "views/widgets/events.h"

#include <QGridLayout>

namespace rackwright {

PlotRow::PlotRow(const char* name, int count)
{
    setObjectName(name);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int column = 0; column < count; ++column) {
        auto* card = new PlotCard(PlotCard::Size::Fixed);
        PlotView* view = &card->view();
        m_cards.append(card);
        grid->addWidget(card, 0, column);
        grid->setColumnStretch(column, 1);
        connect(view, &PlotView::pointedAt, this, [this, card](std::optional<double> number) {
            m_pointedAt = number;
            emit pointedAt(number);
            for (PlotCard* other : std::as_const(m_cards))
                if (other != card || (!number && m_marked))
                    other->view().followReadOut(number ? number : m_marked);
        });
        connect(view, &PlotView::pointClicked, this, &PlotRow::pointChosen);
        connect(card, &PlotCard::enlargeRequested, this, [this] {
            if (m_pointedAt)
                emit pointChosen(*m_pointedAt);
        });
        connect(card, &PlotCard::exportRequested, this, [this, view](Export what) {
            emit exportRequested(what, {view->chart(), view->view()});
        });
    }
    grid->addWidget(m_legend, 1, 0, 1, count);
    forwardFocus(*this, m_cards.first()->view());
}

void PlotRow::setCharts(const QList<Chart>& charts)
{
    for (int index = 0; index < m_cards.size(); ++index) {
        const bool isUsed = index < charts.size();
        m_cards[index]->setVisible(isUsed);
        static_cast<QGridLayout*>(layout())->setColumnStretch(index, isUsed ? 1 : 0);
        if (!isUsed)
            continue;
        PlotView& view = m_cards[index]->view();
        // The zoom and the read-out's number mean nothing among other points.
        if (!std::ranges::equal(view.chart().points, charts[index].points, {}, &ChartPoint::median,
                                &ChartPoint::median)) {
            view.forgetView();
            m_pointedAt.reset();
        }
        m_cards[index]->setChart(charts[index]);
    }
    m_legend->setCharts({charts.constData(), static_cast<size_t>(charts.size())});
}

void PlotRow::mark(std::optional<double> number)
{
    m_marked = number;
    for (PlotCard* card : std::as_const(m_cards))
        card->view().followReadOut(number);
}

} // namespace rackwright
