#include "views/panels/optimiser/limits_page.h"

#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/studies/text/limits_text.h"
#include "core/studies/text/records.h"
#include "views/pages/question_bar.h"
#include "views/pages/tables.h"
#include "views/panels/optimiser/gain_bars.h"
#include "views/widgets/events.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"

#include <QCheckBox>
#include <QLabel>

namespace rackwright {

LimitsPage::LimitsPage(Document& document)
    : QuestionPage(document, "limits"),
      m_rebalance(bar().check(
          "limitsRebalance", [] { return tr("Balance the design before and after"); }, false))
{
    bar().add(
        [] { return tr("The gain from %1 more of each resource").arg(percentText(resourceStep)); },
        {m_rebalance});
    const auto save = [this](Export what) {
        exportAs(
            what,
            {.title = tr("What limits %1").arg(designName(m_studied.design, m_studied.catalog)),
             .caption = {m_verdict->text(), m_note->text()},
             .drawing = m_bars->paint()},
            limitRecords(m_study));
    };
    QWidget* menu = addTableExport(*m_bars, save, true);
    QLayout* head = parts::row({parts::gap}, {{m_verdict, 1}, {menu, 0, Qt::AlignTop}});
    setBody(parts::card(parts::column({parts::gap}, {head, {m_bars, 1}, m_note})));
    forwardFocus(*this, *m_rebalance);
}

bool LimitsPage::readQuestion()
{
    const std::pair question{Variant{document().design(), document().catalog()},
                             m_rebalance->isChecked()};
    return std::exchange(m_question, question) != question;
}

QuestionPage::Search LimitsPage::search()
{
    return [this, question = m_question](const JobControl& control) {
        const Variant& subject = question.first;
        return [this, subject,
                study = studyLimits(subject.design, subject.catalog, question.second, control)] {
            m_studied = subject;
            m_study = study;
        };
    };
}

void LimitsPage::present()
{
    const auto& [design, catalog] = m_studied;
    m_verdict->setText(
        m_study.measure
            ? limitsVerdict(m_study, design, catalog)
            : tr("This design cannot run. Balance it, or go back and see its problems."));
    showText(m_note, m_study.measure
                         ? tr("Each bar changes only one resource, and the engine chooses the "
                              "layouts again. The gains cannot be added together. Power covers "
                              "every budget, feed, shelf and cap, but not the TDP.")
                         : QString());
    QList<GainBar> bars;
    QStringList lines;
    for (const ResourceGain& each : std::as_const(m_study.gains)) {
        bars.append(
            {resourceName(each, catalog), each.gain, gainText(each.gain), gainNote(each, m_study)});
        lines.append(bars.last().name + ' ' + bars.last().figure);
    }
    m_bars->present(
        [bars](QPainter& painter, const QRect& rect) { paintGainBars(painter, rect, bars); },
        lines.join('\n'));
}

} // namespace rackwright
