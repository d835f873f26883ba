#include "views/panels/canvas/published_banner.h"

#include "core/formats/quantities.h"
#include "core/validation/published_text.h"
#include "views/document/document.h"
#include "views/theme/colors.h"
#include "views/theme/plain_text.h"
#include "views/widgets/error_bar.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QLabel>

namespace rackwright {

PublishedBanner::PublishedBanner(const Document& document, QWidget* parent)
    : QFrame(parent), m_document(document)
{
    setObjectName("publishedBanner");
    setFixedHeight(28);
    m_published->setMinimumWidth(1);
    m_fitted->setFixedHeight(18);

    setLayout(parts::row({8, QMargins(12, 0, 10, 0)}, {m_published, parts::Space{10}, m_predicted,
                                                       m_error, parts::Stretch{}, m_fitted}));

    connect(&document, &Document::designSwitched, this, &QWidget::hide);
    connect(&document, &Document::changed, this, &PublishedBanner::recognise);
    connect(&document, &Document::outcomeChanged, this, &PublishedBanner::present);
    onEvent(this, QEvent::LanguageChange, [this] { present(); });
    hide();
    recognise();
}

void PublishedBanner::recognise()
{
    if (const QString id = publishedIdOf(m_document.design()); id != m_id) {
        m_id = id;
        const QList<PublishedDeployment> found =
            id.isEmpty() ? QList<PublishedDeployment>()
                         : publishedDeployments(m_document.catalog(), id);
        m_deployment = found.isEmpty() ? std::nullopt : std::optional(found.first());
    }
    if (!m_deployment)
        hide();
    else if (isAsPublished(m_document.design(), *m_deployment))
        show();
    present();
}

void PublishedBanner::present()
{
    if (!m_deployment || isHidden())
        return;
    const bool unchanged = isAsPublished(m_document.design(), *m_deployment);
    const Outcome* outcome = m_document.isEvaluating() ? nullptr : m_document.outcome();

    m_published->setText(unchanged ? publishedLine(m_deployment->entry)
                                   : tr("Edited: this is no longer the published deployment."));
    m_fitted->setText(fittedName(m_deployment->fitted));
    m_fitted->setToolTip(plainToolTip(fittedMeaning(m_deployment->fitted)));
    m_fitted->setVisible(unchanged);
    setToolTip(plainToolTip(publishedNotes(*m_deployment)));
    m_predicted->clear();
    m_error->clear();
    if (!unchanged || !outcome)
        return;
    if (const auto prediction = predictionOf(*m_deployment, outcome->evaluation)) {
        m_predicted->setText(tr("Predicted: %1").arg(numberText(prediction->value)));
        m_error->setText(signedPercentText(prediction->error));
        m_error->setStyleSheet("font-weight: 700; color: " + errorColor(prediction->error).name());
    }
}

} // namespace rackwright
