#include "views/panels/results/results_header.h"

#include "core/engine/text/service_text.h"
#include "core/engine/text/trust_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/power_figures.h"
#include "views/panels/results/result_check.h"
#include "views/summaries/summary_text.h"
#include "views/theme/icons.h"
#include "views/theme/ink.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace rackwright {

class StripBadge : public QLabel {
public:
    explicit StripBadge(const char* name)
    {
        setObjectName(name);
        setTextFormat(Qt::PlainText);
        setFont(plot_style::sized(font(), 11, QFont::Medium));
        setContentsMargins(8, 0, 8, 0);
        setFixedHeight(17);
    }

    void present(const QString& words, const QColor& color, const QString& reason)
    {
        m_color = color;
        setVisible(!words.isEmpty());
        setText(words);
        setToolTip(plainToolTip(reason));
        setAccessibleDescription(reason);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        canvas::fillRounded(painter, rect(), 8, colors::panel, canvas::withAlpha(m_color, 90));
        painter.setPen(m_color);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    QColor m_color;
};

BottleneckBar::BottleneckBar()
    : m_simulated(new StripBadge("simulated")), m_speed(new StripBadge("speedConfidence")),
      m_power(new StripBadge("powerConfidence"))
{
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_sentence->setWordWrap(true);
    m_sentence->setFont(plot_style::sized(font(), 12));

    setLayout(parts::row({5, QMargins(9, 2, 7, 2)},
                         {{m_sentence, 1}, m_balance, m_simulated, m_speed, m_power}));
    m_balance->setFont(plot_style::sized(font(), 12, QFont::Bold));
    m_balance->setFixedHeight(17);

    connect(m_balance, &QPushButton::clicked, this, &BottleneckBar::balanceRequested);
}

void BottleneckBar::present(const QString& sentence, const Subject& subject)
{
    const ServiceResult& result = subject.result;
    const auto reason = [&](Aspect aspect) {
        return confidenceReason(aspect, result, subject.service, subject.outcome.catalog);
    };
    m_sentence->setText(sentence);
    m_speed->present(speedConfidenceText(result.confidence), colors::of(result.confidence),
                     reason(Aspect::Speed));
    m_power->present(powerConfidenceText(result.powerConfidence),
                     colors::of(result.powerConfidence), reason(Aspect::Power));
}

void BottleneckBar::offerBalance(bool offered)
{
    m_offersBalance = offered;
    if (!offered)
        m_balance->hide();
}

void BottleneckBar::present(const ResultCheck& check, const Subject& subject)
{
    const std::optional<BetterRoles>& roles = check.betterRoles();
    m_balance->setVisible(roles && m_offersBalance);
    if (roles) {
        m_balance->setText(roles->gain ? tr("Balance roles: +%1").arg(percentText(*roles->gain))
                                       : tr("Balance roles to meet the targets"));
        m_balance->setToolTip(
            tr("Give the same hardware the roles that suit this job. You can undo this."));
    }

    const Outcome& outcome = subject.outcome;
    const std::optional<TailCheck>& simulated = check.simulated();
    if (!simulated)
        return m_simulated->present(
            check.isPending() && outcome.evaluation.total->meetsTargets ? tr("Simulating…")
                                                                        : QString(),
            colors::mutedText, tr("A simulation is checking these figures."));
    const std::optional<double> share = simulated->heldShare();
    const QString reason = tailCheckText(*simulated, outcome.catalog);
    if (!share)
        m_simulated->present(tr("Not simulated"), colors::mutedText, reason);
    else if (*share == 1)
        m_simulated->present(tr("Confirmed"), colors::good, reason);
    else if (*share == 0)
        m_simulated->present(tr("Misses in simulation"), colors::error, reason);
    else
        m_simulated->present(
            tr("In simulation: %1 tokens/s")
                .arg(numberText(*share * countedTokensPerS(outcome.design, *subject.result.point))),
            colors::error, reason);
}

void BottleneckBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    canvas::fillRounded(painter, rect().adjusted(4, 0, -4, 0), 4, colors::window);
}

ResultsHeader::ResultsHeader(Document& document, QAction& explain, QAction& allServices)
    : m_document(document), m_explain(explain), m_allServices(allServices)
{
    m_scope->setFont(plot_style::sized(font(), 12, QFont::Bold));
    m_services->setObjectName("service");
    m_services->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_services->setMaximumWidth(190);
    m_services->setFont(plot_style::sized(font(), 12, QFont::Bold));
    m_inputs->setObjectName("inputs");
    m_export->setIcon(icon("plot-export"));
    m_export->setIconSize({14, 14});
    m_export->setFont(plot_style::sized(font(), 12));
    m_export->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_export->setFixedHeight(22);

    QBoxLayout* pages = parts::row({0});
    QBoxLayout* layout =
        parts::row({6, QMargins(9, 0, 4, 0)}, {m_scope, m_services, m_inputs, pages, m_export});
    layout->addStrut(22);
    setLayout(layout);

    for (QToolButton* button : {m_plotsButton, m_explainButton, m_servicesButton}) {
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setFont(m_export->font());
        button->setFixedHeight(22);
        pages->addWidget(button);
    }
    m_plotsButton->setChecked(true);
    for (const auto& [button, action] :
         {std::pair{m_explainButton, &explain}, {m_servicesButton, &allServices}}) {
        connect(button, &QToolButton::toggled, action, &QAction::setChecked);
        connect(action, &QAction::toggled, this, [this, own = button](bool on) {
            if (on || own->isChecked())
                (on ? own : m_plotsButton)->setChecked(true);
        });
    }

    connect(m_services, &QComboBox::activated, this, [this](int index) {
        m_document.setService(static_cast<Id>(m_services->itemData(index).toInt()));
    });
    connect(m_export, &QToolButton::clicked, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addExportActions(*menu, [this](Export what) { emit exportRequested(what); });
        if (m_allServices.isChecked())
            for (QAction* action : menu->actions()) {
                const auto what = static_cast<Export>(action->data().toInt());
                action->setVisible(what == Export::CopyData || what == Export::SaveCsv);
            }
        menu->popup(m_export->mapToGlobal(m_export->rect().bottomRight() -
                                          QPoint(menu->sizeHint().width(), 0)));
    });
}

void ResultsHeader::present(const std::optional<Subject>& subject)
{
    listServices();
    const bool several = m_document.design().services.size() > 1;
    const bool wholeSite = m_allServices.isChecked();
    const bool runs = subject && subject->runs();
    m_scope->setText(wholeSite ? tr("Whole site") : tr("One service:"));
    m_scope->setVisible(several);
    m_services->setVisible(several && !wholeSite);
    m_inputs->setText(!subject    ? QString()
                      : wholeSite ? limitsText(subject->outcome.design)
                                  : inputsText(*subject));
    for (QToolButton* button : {m_plotsButton, m_explainButton})
        button->setVisible(runs || several);
    m_servicesButton->setVisible(several);
    m_export->setVisible(runs || (subject && wholeSite));
    m_servicesButton->setText(m_allServices.iconText());
    m_servicesButton->setToolTip(m_allServices.toolTip());
    m_plotsButton->setText(tr("Plots"));
    m_plotsButton->setToolTip(tr("The figures at every load"));
    m_explainButton->setText(m_explain.iconText());
    m_explainButton->setToolTip(m_explain.toolTip());
    m_export->setText(tr("Export"));
    m_export->setToolTip(tr("Copy or save this page, or its data"));
}

void ResultsHeader::listServices()
{
    const Design& design = m_document.design();
    const int count = static_cast<int>(design.services.size());
    m_services->setToolTip(tr("The service whose results are shown"));
    m_services->setAccessibleName(m_services->toolTip());
    while (m_services->count() > count)
        m_services->removeItem(count);
    for (int index = 0; index < count; ++index) {
        const Id id = design.services[index].id;
        if (index == m_services->count())
            m_services->addItem({});
        m_services->setItemText(index, numberedServiceName(design, m_document.catalog(), id));
        m_services->setItemData(index, static_cast<int>(id));
        if (id == m_document.service().id)
            m_services->setCurrentIndex(index);
    }
}

} // namespace rackwright
