#include "views/panels/optimiser/candidate_card.h"

#include "core/design/text/names.h"
#include "views/document/document.h"
#include "views/racks/site_painter.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/theme.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace rackwright {

SitePreview::SitePreview(const QString& name)
{
    setObjectName(name);
    setMinimumHeight(150);
}

void SitePreview::present(const Design& design, const Catalog& catalog,
                          const Evaluation& evaluation)
{
    m_picture = {design, catalog, evaluation};
    // The bar of a site's budget would be many times as wide as the racks.
    m_picture.design.site.powerLimitW.reset();
    update();
}

void SitePreview::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    canvas::fillRounded(painter, rect(), 6, colors::canvas);
    canvas::paintFitted(painter, m_picture, QRectF(rect()).adjusted(6, 6, -6, -6));
}

CandidateCard::CandidateCard(Document& document, const QString& name)
    : m_document(document), m_title(parts::paragraph(qPrintable(name + "Title"), "heading")),
      m_racks(new SitePreview(name + "Racks")),
      m_details(parts::paragraph(qPrintable(name + "Details"), "small")),
      m_tail(parts::paragraph(qPrintable(name + "Tail"), "small")),
      m_check(parts::button(qPrintable(name + "Check"))),
      m_add(parts::button(qPrintable(name + "Add"))),
      m_apply(parts::button(qPrintable(name + "Apply"), "primary"))
{
    setProperty("kind", "card");
    setFixedWidth(340);

    auto* words = new QFrame;
    words->setProperty("kind", "panel");
    words->setLayout(
        parts::column(parts::tight(6), {m_title, m_tail, m_details, parts::Stretch{}}));
    QScrollArea* scroll = parts::scrolling(words);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLayout* buttons = parts::row({6}, {m_check, m_add, m_apply});
    setLayout(
        parts::column({8, QMargins(9, 9, 9, 9)}, {{m_racks, 6}, {scroll, 4}, m_progress, buttons}));

    connect(m_check, &QPushButton::clicked, this, &CandidateCard::check);
    connect(m_add, &QPushButton::clicked, this, [this] {
        // Under its own name it could not be told from the design that it came from.
        Design design = m_shown->design;
        design.name = m_title->text().left(ranges::maxNameLength);
        emit designChosen(design);
    });
    connect(m_apply, &QPushButton::clicked, this, &CandidateCard::apply);
}

void CandidateCard::present(const Candidate* candidate, const ShortlistText& words,
                            const Catalog& catalog)
{
    m_shown = candidate ? std::optional<Trial>(*candidate) : std::nullopt;
    const Trial shown = m_shown.value_or(Trial{});
    m_title->setText(candidate ? words.title(*candidate) : QString());
    m_racks->present(shown.design, catalog, shown.evaluation);
    m_racks->setAccessibleName(m_title->text());
    m_details->setText(candidate ? words.details(*candidate).join('\n') : QString());

    const bool runs = shown.evaluation.runs();

    m_add->setText(tr("Add as new"));
    m_add->setToolTip(tr("Add it to the project as another design"));
    m_add->setEnabled(runs);
    m_apply->setText(tr("Apply"));
    m_apply->setToolTip(tr("Replace the current design with this one. You can undo this."));
    m_apply->setEnabled(runs && applied() != m_document.design());
    showCheck();
}

void CandidateCard::resetChecks()
{
    m_job.cancel();
    m_checks.clear();
}

/// The answer outlasts changes to the name and the notes, which it does not depend on.
Design CandidateCard::applied() const
{
    Design design = m_shown->design;
    const Design& present = m_document.design();
    design.name = present.name;
    design.notes = present.notes;
    // A name such as "GB300 NVL72 (2)" would be wrong for other hardware.
    const auto hardwareOf = [this](Design unnamed) {
        unnamed.name.clear();
        return designName(unnamed, m_document.catalog());
    };
    if (const QString old = hardwareOf(present);
        old != hardwareOf(design) && present.name.contains(old))
        design.name = m_title->text().left(ranges::maxNameLength);
    return design;
}

void CandidateCard::apply()
{
    emit message(tr("Applied %1.").arg(m_title->text()));
    m_document.edit(tr("Apply %1").arg(m_title->text()), applied());
}

void CandidateCard::check()
{
    if (m_job.isRunning()) {
        m_job.cancel();
        return showCheck();
    }
    m_progress->setValue(0);
    m_job.start(
        [design = m_shown->design, project = m_document.project(),
         bar = m_progress](const std::stop_token& stop) {
            const auto show = [bar](double share) { bar->setValue(qRound(100 * share)); };
            return std::pair(design,
                             checkTail(design, project.catalog, project.traces, Redundancy::None,
                                       LatestJob::followedBy(stop, show)));
        },
        [this](const std::pair<Design, TailCheck>& checked) {
            m_checks.append(checked);
            showCheck();
        });
    showCheck();
}

void CandidateCard::showCheck()
{
    const auto known = std::ranges::find_if(
        m_checks, [this](const auto& each) { return m_shown && each.first == m_shown->design; });
    const bool isKnown = known != m_checks.end();
    showText(m_tail, isKnown ? tailCheckText(known->second, m_document.catalog()) : QString());
    setStyleProperty(*m_tail, "tone", isKnown && known->second.holds() ? "good" : "warning");
    m_progress->setVisible(m_job.isRunning());
    m_check->setText(m_job.isRunning() ? tr("Cancel") : tr("Simulate"));
    m_check->setToolTip(tr("Replay its load request by request, and check it against the targets"));
    m_check->setEnabled(m_job.isRunning() || (!isKnown && m_shown && m_shown->evaluation.runs()));
}

} // namespace rackwright
