#pragma once

#include "core/calibration/run_comparison.h"
#include "views/widgets/parts.h"

#include <QWidget>

namespace rackwright {

/// Chooses the figure, where its predictions come from, and which runs are shown.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    /// Offers the values that these runs have, in the current language.
    void offer(const QList<PredictedRun>& runs, const Catalog& catalog);

    RunFigure figure() const;
    Predictor predictor() const;
    RunFilter filter() const;

signals:
    void predictorChanged();
    /// The figure or the filter.
    void selectionChanged();

private:
    void announce();

    QComboBox* m_figure = parts::choice("figure", 6);
    QComboBox* m_predictor = parts::choice("predictor", 6);
    QMap<Facet, QComboBox*> m_facets;
    QMap<QComboBox*, QLabel*> m_labels;
    QPushButton* m_clear = parts::button("clearFilters", "link");
};

} // namespace rackwright
