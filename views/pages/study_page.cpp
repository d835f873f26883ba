#include "views/pages/study_page.h"

#include "core/design/text/names.h"
#include "views/summaries/summary_text.h"

#include <QEvent>
#include <QLabel>

namespace rackwright {

StudyPage::StudyPage(Document& document) : m_document(document)
{
    m_veil->setParent(this);
    connect(m_exporter, &Exporter::message, this, &StudyPage::message);
    connect(&document, &Document::changed, this, &StudyPage::refresh);
    connect(&document, &Document::outcomeChanged, this, &StudyPage::refresh);
    connect(&document, &Document::serviceChanged, this, [this] {
        if (m_studied)
            present();
    });
}

void StudyPage::studyAgain()
{
    m_asksAgain = true;
    refresh();
}

qsizetype StudyPage::service() const
{
    const QList<Service>& services = m_studied->design.services;
    const auto found = std::ranges::find(services, m_document.service().id, &Service::id);
    return found == services.end() ? 0 : found - services.begin();
}

void StudyPage::apply(const QString& step, const Design& design)
{
    if (m_current)
        m_document.edit(step, design);
}

void StudyPage::exportAs(Export what, const QString& title, const Records& records,
                         const QList<FigureSheet::Plot>& plots, const QStringList& caption)
{
    if (!m_current)
        return;
    const auto& [design, catalog, evaluation] = *m_studied;
    FigureSheet sheet{designName(design, catalog) + " · " + title, {}, plots, caption};
    if (const auto subject = subjectOf(&*m_studied, design.services[service()].id);
        subject && subject->runs())
        sheet.inputs = inputsText(*subject);
    sheet.caption << limitsText(design)
                  << speedConfidenceText(evaluation.confidence) + " · " +
                         powerConfidenceText(evaluation.powerConfidence)
                  << tr("Estimated by Rackwright's steady-state model; not a measurement.");
    m_exporter->run(
        what, [&](QChar separator) { return recordsCsv(records, separator); }, sheet, sheet.title,
        *this);
}

bool StudyPage::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        refresh();
    if (event->type() == QEvent::Hide)
        m_job.cancel();
    if (event->type() == QEvent::Resize)
        m_veil->resize(size());
    if (event->type() == QEvent::LanguageChange) {
        setCurrent(m_current);
        if (m_studied)
            present();
    }
    return QWidget::event(event);
}

void StudyPage::refresh()
{
    m_job.cancel();
    setCurrent(m_studied && !m_asksAgain && m_studied->design == m_document.design() &&
               m_studied->catalog == m_document.catalog());
    const Outcome* outcome = m_document.outcome();
    if (!m_current && isVisible() && outcome && !m_document.isEvaluating() &&
        outcome->evaluation.runs())
        study(*outcome);
}

void StudyPage::finish(const Outcome& outcome)
{
    m_studied = outcome;
    m_asksAgain = false;
    present();
    setCurrent(true);
}

void StudyPage::setCurrent(bool current)
{
    m_current = current;
    // The last answer shows faintly, so that the page does not flash at every edit.
    parts::presentVeil(*m_veil, tr("Working…"), m_studied.has_value());
    m_veil->setVisible(!current);
}

} // namespace rackwright
