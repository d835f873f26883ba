#pragma once

#include <QWidget>

namespace rackwright {

class Document;

/// The headline figures, the bottleneck and the plots of the document's current service.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(Document& document, QWidget* parent = nullptr);

signals:
    /// The panel has redrawn itself for the document's latest outcome.
    void outcomeShown();
    /// For the status bar.
    void message(const QString& text);
};

} // namespace rackwright
