#pragma once

#include "core/design/id.h"
#include "views/panels/power/budget_summary.h"
#include "views/widgets/parts.h"

#include <QHash>
#include <QWidget>

class QTreeView;

namespace rackwright {

class BudgetModel;
class Document;

/// The power tree, with its budgets editable in place. It follows the document only while visible.
class BudgetsPage : public QWidget {
    Q_OBJECT

public:
    explicit BudgetsPage(Document& document);

signals:
    void message(const QString& text);

private:
    void setUpTree();
    void refresh();
    void restoreTree();
    void showSelection();
    void shareSelection();
    void presentSummary();

    Document& m_document;
    BudgetModel* m_model;
    QTreeView* m_tree;
    QLabel* m_binding = parts::paragraph("bindingLimits", "heading");
    QLabel* m_hint = parts::paragraph("budgetHint", "muted");
    BudgetSummary* m_summary = new BudgetSummary;
    QHash<Id, bool> m_expanded; ///< as the user left them
    bool m_following = false;   ///< the tree is being brought in line with the document
};

} // namespace rackwright
