#pragma once

#include "core/plan/id.h"

#include <QWidget>

namespace rackwright {

class Document;

/// The problems of the current design. An entry selects its culprits and offers its fix.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);

signals:
    /// An entry was activated: these are now selected, and the canvas should bring them into view.
    void revealRequested(const QList<rackwright::Id>& ids);
    /// For the status bar.
    void message(const QString& text);
};

} // namespace rackwright
