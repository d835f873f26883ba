#pragma once

#include "views/results/plot_card.h"
#include "views/results/subject.h"

class QComboBox;

namespace rackwright {

class TextLine;

/// The line above the figures: which service, its inputs and the export button.
class ResultsHeader : public QWidget {
    Q_OBJECT

public:
    explicit ResultsHeader(Document& document, QWidget* parent = nullptr);

    void present(const std::optional<Subject>& subject);

signals:
    void exportRequested(rackwright::Export what);

private:
    void listServices();

    Document& m_document;
    QComboBox* m_services;
    TextLine* m_inputs;
    QToolButton* m_export;
};

} // namespace rackwright
