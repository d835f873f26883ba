#include "views/panels/library/entry_preview.h"

#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/quantities.h"
#include "core/storage/user_catalog/facts.h"
#include "core/storage/user_catalog/new_entries.h"
#include "views/document/document.h"
#include "views/racks/palette_delegate.h"
#include "views/racks/palette_model.h"
#include "views/racks/site_painter.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/widgets/layouts.h"

#include <QPainter>

namespace rackwright::library {

EntryPreview::EntryPreview()

{
    setLayout(parts::column(parts::tight(10), {{m_picture, 100}, m_facts, parts::Stretch{1}}));
    m_facts->layout()->setSpacing(4);
    m_picture->setFocusPolicy(Qt::NoFocus);
}

void EntryPreview::clear()
{
    m_trying.cancel();
    m_picture->hide();
    m_facts->begin();
    m_facts->end();
}

void EntryPreview::present(const Catalog& catalog, const Key& key, const Service& job)
{
    m_trying.cancel();
    showFacts(catalog, key, nullptr);
    m_picture->setVisible(key.kind == Kind::Tray || key.kind == Kind::Rack ||
                          key.kind == Kind::System);
    m_picture->setMaximumHeight(key.kind == Kind::Tray ? 120 : QWIDGETSIZE_MAX);
    m_picture->present(
        [catalog, key](QPainter& painter, const QRect& rect) {
            canvas::fillRounded(painter, rect, 6, colors::canvas);
            painter.setRenderHint(QPainter::Antialiasing);
            if (key.kind == Kind::Tray || key.kind == Kind::Rack)
                paintEntryPicture(
                    painter, rect.adjusted(16, 12, -16, -12),
                    {key.kind == Kind::Tray ? PaletteEntry::Kind::Tray : PaletteEntry::Kind::Rack,
                     key.id},
                    catalog);
        },
        {});
    const auto design = key.kind == Kind::System ? trialOf(catalog, key.id, job) : std::nullopt;
    if (!design)
        return;
    m_trying.start(
        [catalog, design](const std::stop_token& stop) {
            return Outcome{*design, catalog, evaluateWithoutCurves(*design, catalog, stop)};
        },
        [this, key](const Outcome& trial) {
            showFacts(trial.catalog, key, &trial);
            m_picture->present(
                [trial](QPainter& painter, const QRect& rect) {
                    canvas::fillRounded(painter, rect, 6, colors::canvas);
                    canvas::paintFitted(painter, {trial.design, trial.catalog, trial.evaluation},
                                        rect.adjusted(6, 6, -6, -6));
                },
                trial.catalog.system(key.id).name.text());
        });
}

void EntryPreview::showFacts(const Catalog& catalog, const Key& key, const Outcome* trial)
{
    m_facts->begin();
    for (int index = 0; const auto& [label, value] : factsOf(catalog, key))
        m_facts->add<Readout>("fact" + QString::number(++index), {{label}, value});
    if (trial)
        describeTrial(*trial);
    m_facts->end();
}

void EntryPreview::describeTrial(const Outcome& trial)
{
    constexpr int mostProblems = 2;
    const Evaluation& result = trial.evaluation;
    m_facts->add<Note>(
        "trialJob",
        {tr("With these roles, on %1 and the current workload and targets:")
             .arg(trial.catalog.model(trial.design.services.first().modelId).name.text())});
    if (const std::optional<OperatingPoint>& total = result.total; result.runs()) {
        m_facts->add<Readout>("trialThroughput",
                              {{tr("Output tokens/s")}, numberText(total->outputTokensPerS)});
        m_facts->add<Readout>("trialPower", {{tr("Drawn power")}, wattsText(total->drawnW)});
        m_facts->add<Readout>("trialConfidence", {{tr("Confidence")},
                                                  confidenceName(result.confidence),
                                                  {},
                                                  colors::of(result.confidence)});
    }
    for (int shown = 0; const Problem& problem : result.problems)
        if (problem.severity != Severity::Note && shown < mostProblems)
            m_facts->add<Note>(
                "trialProblem" + QString::number(++shown),
                {problemText(problem, trial.design, trial.catalog), colors::of(problem.severity)});
}

} // namespace rackwright::library
