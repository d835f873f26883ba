#pragma once

#include "views/panels/results/headline_tile.h"

namespace rackwright {

/// The row of headline figures, with the choice of tokens and watts for tokens per watt.
class HeadlineStrip : public QWidget {
    Q_OBJECT

public:
    HeadlineStrip();

    /// `subject` must run.
    void present(const Subject& subject, const std::optional<Subject>& previous,
                 EfficiencyBasis basis);
    void clear();
    void setRoomy(bool roomy);

    HeadlineTile& tile(Metric metric) const
    {
        return **std::ranges::find(m_tiles, metric, &HeadlineTile::shownMetric);
    }

signals:
    void basisChosen(rackwright::EfficiencyBasis basis);

private:
    void showBasisMenu(QPoint globalPosition);

    QList<HeadlineTile*> m_tiles;
    EfficiencyBasis m_basis;
    Phases m_phases = Phases::Both;
};

} // namespace rackwright
