#include "views/panels/power/caps_page.h"

#include "core/studies/power/study_records.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace rackwright {

CapsPage::CapsPage(Document& document) : StudyPage(document)
{
    const auto exportCaps = [this](Export what, const QList<FigureSheet::Plot>& plots) {
        exportAs(what, tr("Caps"), capRecords(m_answer.curves, studied().design, service()), plots,
                 {m_effect->text()});
    };
    QWidget* menu = addTableExport(*m_table, [exportCaps](Export what) { exportCaps(what, {}); });
    QLayout* head = parts::row({}, {{m_title, 1}, menu});
    QLayout* side = parts::column(
        {6}, {head, m_table, m_note, parts::Stretch{}, m_effect, {m_apply, 0, Qt::AlignRight}});
    QFrame* card = parts::card(parts::row({parts::gap}, {{m_plots, 2}, {side, 1}}));
    setLayout(parts::column(parts::tight(0), {card}));
    setFocusProxy(m_plots);

    connect(m_plots, &PlotRow::exportRequested, this,
            [exportCaps](Export what, const FigureSheet::Plot& plot) { exportCaps(what, {plot}); });
    connect(m_plots, &PlotRow::pointChosen, this,
            [this](double number) { choose(capChoiceOf(m_answer.curves, number)); });
    const auto chooseRow = [this] {
        if (const int curve = m_table->currentRow(); curve >= 0)
            choose({curve, m_answer.curves.at(curve).best});
    };
    connect(m_table, &QTreeWidget::currentItemChanged, this, chooseRow);
    connect(m_table, &QTreeWidget::itemClicked, this, chooseRow);
    connect(m_apply, &QPushButton::clicked, this, &CapsPage::applyChoice);
}

void CapsPage::study(const Outcome& outcome)
{
    run(outcome, m_answer, [](const Outcome& of, const std::stop_token& stop) {
        Answer answer{studyCaps(of.design, of.catalog, of.evaluation, stop)};
        if (!answer.curves.isEmpty()) {
            const qsizetype curve = bestCurve(answer.curves);
            answer.chosen = {curve, answer.curves.at(curve).best};
        }
        return answer;
    });
}

void CapsPage::present()
{
    m_title->setText(tr("The caps with the most tokens per watt"));
    m_table->present(capTable(m_answer.curves, studied().design));
    m_table->setAccessibleName(m_title->text());
    m_note->setText(
        tr("Each line varies one role's cap and leaves the other caps unchanged. Caps that meet "
           "the targets are preferred. Click a point or a row to choose it."));
    if (!m_answer.curves.isEmpty())
        choose(m_answer.chosen);
}

void CapsPage::choose(CapChoice choice)
{
    m_answer.chosen = choice;
    const auto& [design, catalog, evaluation] = studied();
    const CapCurve& curve = m_answer.curves.at(choice.curve);
    const double capW = curve.points[choice.point].capW;
    m_plots->setCharts(capCharts(m_answer.curves, design, choice));
    {
        const QSignalBlocker quiet(m_table);
        m_table->setCurrentRow(choice.point == curve.best ? static_cast<int>(choice.curve) : -1);
    }
    const bool isPresent = choice.point == curve.present;
    m_effect->setText(isPresent ? tr("%1 at %2: this is the design as it is.")
                                      .arg(scopeName(curve.scope), capText(capW))
                                : capEffect(curve, choice.point, *figuresOf(design, evaluation)));
    m_apply->setText(tr("Apply this cap"));
    m_apply->setEnabled(!isPresent);
}

void CapsPage::applyChoice()
{
    if (!isCurrent() || m_answer.curves.isEmpty())
        return;
    const CapCurve& curve = m_answer.curves.at(m_answer.chosen.curve);
    const double capW = curve.points[m_answer.chosen.point].capW;
    apply(tr("Cap %1 at %2").arg(scopeName(curve.scope), capText(capW)),
          withCap(studied().design, curve.scope, capW));
}

} // namespace rackwright
