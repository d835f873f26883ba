#include "views/pages/run_gate.h"

#include "views/document/document.h"
#include "views/pages/notice.h"
#include "views/widgets/events.h"

namespace rackwright {

RunGate::RunGate(Document& document, QWidget* content)
    : m_document(document), m_notice(new Notice(document))
{
    addWidget(content);
    addWidget(m_notice);
    connect(m_notice, &Notice::message, this, &RunGate::message);
    connect(&document, &Document::outcomeChanged, this, &RunGate::refresh);
    connect(&document, &Document::designSwitched, this, &RunGate::refresh);
    followLanguage(this, [this] { refresh(); });
}

void RunGate::refresh()
{
    const Outcome* outcome = m_document.outcome();
    const bool explains = outcome && !outcome->evaluation.runs();
    if (explains)
        m_notice->explain();
    else
        m_notice->wait({});
    setCurrentWidget(outcome && !explains ? widget(0) : m_notice);
    setFocusProxy(currentWidget());
}

} // namespace rackwright
