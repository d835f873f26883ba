#include "views/problems/problems_panel.h"

#include "core/wording/problem_text.h"
#include "views/document/document.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace rackwright {

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent) : QWidget(parent)
{
    auto* list = new QListWidget;
    list->setWordWrap(true);
    (new QVBoxLayout(this))->addWidget(list);
    connect(&document, &Document::outcomeChanged, this, [&document, list] {
        list->clear();
        if (const Outcome* outcome = document.outcome())
            for (const Problem& problem : outcome->evaluation.problems)
                list->addItem(problemText(problem, outcome->design, outcome->catalog));
    });
}

} // namespace rackwright
