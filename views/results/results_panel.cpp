#include "views/results/results_panel.h"

#include "core/wording/problem_text.h"
#include "views/document/document.h"

#include <QLabel>
#include <QVBoxLayout>

namespace rackwright {

ResultsPanel::ResultsPanel(Document& document, QWidget* parent) : QWidget(parent)
{
    auto* sentence = new QLabel;
    sentence->setTextFormat(Qt::PlainText);
    (new QVBoxLayout(this))->addWidget(sentence);
    connect(&document, &Document::outcomeChanged, this, [this, &document, sentence] {
        const Outcome* outcome = document.outcome();
        const bool runs = outcome && outcome->evaluation.runs();
        sentence->setText(runs ? bottleneckText(outcome->evaluation.services.first()) : QString());
        if (outcome)
            emit outcomeShown();
    });
}

} // namespace rackwright
