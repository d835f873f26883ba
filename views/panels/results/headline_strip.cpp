#include "views/panels/results/headline_strip.h"

#include "core/design/text/names.h"
#include "core/engine/results/counted_phases.h"
#include "views/widgets/layouts.h"

#include <QMenu>
#include <QToolTip>

namespace rackwright {
namespace {

/// Fixed shares of the width, so that no tile moves when a figure changes its length.
constexpr int usualShare = 158;
const QMap<Metric, int> otherShares{
    {Metric::Speed, 172}, {Metric::TokensPerWatt, 240}, {Metric::Users, 134}};

} // namespace

HeadlineStrip::HeadlineStrip()
{
    QBoxLayout* layout = parts::row(parts::tight(0));
    setLayout(layout);
    for (const Metric metric : headlineMetrics) {
        auto* added = m_tiles.emplaceBack(new HeadlineTile(metric));
        layout->addWidget(added, otherShares.value(metric, usualShare));
        connect(added, &QAbstractButton::clicked, this, [this, added] {
            const QPoint below = added->mapToGlobal(added->rect().bottomLeft());
            if (added->shownMetric() == Metric::TokensPerWatt)
                showBasisMenu(below);
            else
                QToolTip::showText(below, added->toolTip(), added);
        });
    }
}

void HeadlineStrip::present(const Subject& subject, const std::optional<Subject>& previous,
                            EfficiencyBasis basis)
{
    m_basis = basis;
    m_phases = subject.service.phases;
    for (HeadlineTile* each : std::as_const(m_tiles))
        each->setHeadline(headlineOf(each->shownMetric(), subject, previous, basis));
}

void HeadlineStrip::clear()
{
    for (HeadlineTile* each : std::as_const(m_tiles))
        each->setHeadline({});
}

void HeadlineStrip::setRoomy(bool roomy)
{
    for (HeadlineTile* each : std::as_const(m_tiles))
        each->setRoomy(roomy);
}

void HeadlineStrip::showBasisMenu(QPoint globalPosition)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const TokenBasis tokens : {TokenBasis::Output, TokenBasis::InputAndOutput}) {
        if (!menu->isEmpty())
            menu->addSeparator();
        for (const WattBasis watts :
             {WattBasis::Drawn, WattBasis::Provisioned, WattBasis::Facility}) {
            const EfficiencyBasis basis{tokens, watts};
            QAction* action = menu->addAction(efficiencyName(basis), this,
                                              [this, basis] { emit basisChosen(basis); });
            action->setEnabled(basisFor(m_phases, basis) == basis);
            action->setCheckable(true);
            action->setChecked(basis == m_basis);
        }
    }
    menu->popup(globalPosition);
}

} // namespace rackwright
