#pragma once

#include "core/design/id.h"

#include <QSet>
#include <QTabWidget>
#include <QWidget>

#include <optional>

namespace rackwright {

class Document;

/// Edits every input of the current design, on four tabs: its services, whatever is selected,
/// its site and its hall.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    enum class Tab { Service, Selection, Site, Hall };

    explicit InspectorPanel(Document& document, QWidget* parent = nullptr);

    Tab tab() const { return static_cast<Tab>(m_tabs->currentIndex()); }
    void setTab(Tab tab) { m_tabs->setCurrentIndex(static_cast<int>(tab)); }

    QSize sizeHint() const override { return {320, 560}; }

signals:
    /// The user wants to choose a model's config.json.
    void modelImportRequested();

private:
    void retranslate();
    void noteAdditions();
    void followNewModel();
    void followSelection();

    Document& m_document;
    QTabWidget* m_tabs = new QTabWidget(this);
    QSet<Id> m_hardware; ///< the blocks and racks of the design
    QSet<Id> m_justAdded;
    QStringList m_models; ///< the ids in the catalog
    QList<Id> m_selection;
    std::optional<Tab> m_returnTo; ///< the tab that a selection pushed aside
};

} // namespace rackwright
