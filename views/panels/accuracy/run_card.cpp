#include "views/panels/accuracy/run_card.h"

#include "core/design/text/names.h"
#include "views/panels/accuracy/run_text.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace rackwright {
namespace {

constexpr int columns = 4;

} // namespace

RunCard::RunCard()

{
    setProperty("kind", "card");
    m_hint->setAlignment(Qt::AlignCenter);
    m_facts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_figures->setVerticalSpacing(4);
    m_figures->setHorizontalSpacing(8);
    for (int row = 0; row <= std::ssize(run_text::figures); ++row)
        for (int column = 0; column < columns; ++column) {
            QLabel* cell = parts::label("", row == 0 || column == 0 ? "muted" : "small");
            cell->setAlignment((column ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
            m_figures->addWidget(cell, row, column);
        }
    connect(m_open, &QPushButton::clicked, this, &RunCard::openRequested);

    QLayout* foot = parts::row({}, {{m_note, 1}, {m_open, 0, Qt::AlignRight | Qt::AlignBottom}});
    m_body->setLayout(parts::column(
        parts::tight(6), {m_title, m_facts, parts::Space{4}, m_figures, parts::Stretch{1}, foot}));
    setLayout(parts::column({.around = QMargins() + parts::gap}, {m_hint, m_body}));
    // What is chosen must not move the plot that it was chosen in.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void RunCard::setRun(const PredictedRun* run, const Catalog& catalog)
{
    using namespace run_text;
    m_hint->setText(
        tr("Click a point, or choose a row below, to see the run and open it as a design."));
    m_hint->setVisible(!run);
    m_body->setVisible(run);
    if (!run)
        return;

    const Service& service = run->run.service;
    QStringList server{facetText(Facet::Software, *run, catalog), formatName(*service.weights),
                       facetText(Facet::Mode, *run, catalog)};
    if (service.techniques.draftTokens > 0)
        server.append(draftText(service.techniques));
    QStringList origin{facetText(Facet::Source, *run, catalog), run->run.id, run->run.date};
    if (run->run.ttftQueued)
        origin.append(tr("its TTFT is mostly queueing"));
    origin.removeAll(QString());
    m_title->setText(title(run->run, catalog));
    QStringList facts{
        server.join(" · "), layoutText(run->run, catalog),
        tr("%1 tokens in / out · %2").arg(lengthsText(run->run), loadText(service.load)),
        cacheText(run->run), origin.join(" · ")};
    facts.removeAll(QString());
    m_facts->setText(facts.join('\n'));
    m_note->setText(
        tr("Throughput includes ramp and drain: 3% to 12% under the design’s steady state."));
    m_note->setVisible(service.phases == Phases::Both && service.load.kind == LoadKind::Users &&
                       run->run.measured.outputTokensPerS && run->predicted.outputTokensPerS);
    m_open->setText(tr("Open as design"));

    const auto setRow = [this](int row, const QStringList& cells, bool shown) {
        for (int column = 0; column < columns; ++column) {
            auto* cell = static_cast<QLabel*>(m_figures->itemAtPosition(row, column)->widget());
            cell->setText(cells[column]);
            cell->setVisible(shown);
        }
    };
    setRow(0, {{}, tr("Measured"), tr("Predicted"), tr("Error")}, true);
    for (int row = 0; const RunFigure figure : figures)
        setRow(++row,
               {figureName(figure), valueText(figure, run->run.measured.*figure),
                valueText(figure, run->predicted.*figure),
                signedShareText(relativeError(*run, figure))},
               (run->run.measured.*figure).has_value());
}

} // namespace rackwright
