#pragma once

#include "views/charts/plot_card.h"
#include "views/summaries/service_metrics.h"

class QComboBox;
class QLabel;

namespace rackwright {

class TextLine;

/// The line above the figures: which service, its inputs, the page and the export button.
class ResultsHeader : public QWidget {
    Q_OBJECT

public:
    /// Its switch shows and sets which of `explain` and `allServices` is checked.
    ResultsHeader(Document& document, QAction& explain, QAction& allServices);

    void present(const std::optional<Subject>& subject);

signals:
    void exportRequested(rackwright::Export what);

private:
    void listServices();

    Document& m_document;
    QLabel* m_scope;
    QComboBox* m_services;
    TextLine* m_inputs;
    QAction& m_explain;
    QAction& m_allServices;
    QToolButton* m_plotsButton;
    QToolButton* m_explainButton;
    QToolButton* m_servicesButton;
    QToolButton* m_export;
};

} // namespace rackwright
