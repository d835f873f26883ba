#include "views/power/power_panel.h"

#include "core/wording/names.h"
#include "views/accuracy/parts.h"
#include "views/cost/cost_panel.h"
#include "views/power/budgets_page.h"
#include "views/power/caps_page.h"
#include "views/power/loss_page.h"
#include "views/power/policy_page.h"
#include "views/power/run_gate.h"
#include "views/results/summary_text.h"
#include "views/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace rackwright {
namespace {

enum Tab { BudgetsTab, PoliciesTab, CapsTab, CostTab };

QWidget* withMargins(QWidget* page)
{
    auto* around = new QWidget;
    auto* layout = new QVBoxLayout(around);
    layout->setContentsMargins(parts::margin, parts::gap, parts::margin, parts::gap);
    layout->addWidget(page);
    around->setFocusProxy(page);
    return around;
}

} // namespace

PowerPanel::PowerPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_title(parts::label("", "title")),
      m_tabs(new QTabBar), m_confidence(parts::label("studyConfidence", "muted")),
      m_serviceLabel(parts::label("", "muted")), m_service(parts::choice("powerService", 16)),
      m_back(parts::button("leavePower")), m_pages(new QStackedWidget)
{
    setFocusPolicy(Qt::ClickFocus);
    m_tabs->setObjectName("powerTabs");
    m_tabs->setExpanding(false);
    m_serviceLabel->setBuddy(m_service);
    m_back->setIcon(icon("arrow-left"));

    auto* head = new QHBoxLayout;
    head->setContentsMargins(parts::margin, 8, parts::margin, 0);
    head->setSpacing(parts::gap);
    head->addWidget(m_title);
    head->addSpacing(parts::margin - parts::gap);
    head->addWidget(m_tabs, 0, Qt::AlignBottom);
    head->addStretch();
    for (QWidget* part : QList<QWidget*>{m_confidence, m_serviceLabel, m_service, m_back})
        head->addWidget(part);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(head);
    layout->addWidget(m_pages, 1);
    addPages();

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &PowerPanel::presentHead);
    connect(m_back, &QPushButton::clicked, this, &PowerPanel::dismissed);
    connect(m_service, &QComboBox::activated, this,
            [this](int index) { m_document.setService(m_document.design().services[index].id); });
    for (const auto signal :
         {&Document::changed, &Document::serviceChanged, &Document::outcomeChanged})
        connect(&document, signal, this, &PowerPanel::presentHead);
    presentHead();
}

void PowerPanel::addPages()
{
    const auto heard = [this]<typename Page>(Page* page) {
        connect(page, &Page::message, this, &PowerPanel::message);
        return page;
    };
    auto* caps = new QWidget;
    auto* curves = heard(new CapsPage(m_document));
    auto* column = new QVBoxLayout(caps);
    column->setContentsMargins({});
    column->setSpacing(parts::gap);
    column->addWidget(curves, 1);
    column->addWidget(heard(new LossCard(m_document)));
    caps->setFocusProxy(curves);

    for (QWidget* page :
         {withMargins(heard(new BudgetsPage(m_document))),
          withMargins(heard(new RunGate(m_document, heard(new PolicyPage(m_document))))),
          withMargins(heard(new RunGate(m_document, caps))),
          static_cast<QWidget*>(new CostPanel(m_document))}) {
        m_pages->addWidget(page);
        m_tabs->addTab({});
    }
}

void PowerPanel::focusPage()
{
    m_pages->currentWidget()->setFocus();
}

void PowerPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        presentHead();
    QWidget::changeEvent(event);
}

void PowerPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else
        QWidget::keyPressEvent(event);
}

void PowerPanel::presentHead()
{
    m_title->setText(tr("Power and cost"));
    m_back->setText(tr("Back"));
    m_tabs->setTabText(BudgetsTab, tr("Budgets"));
    m_tabs->setTabText(PoliciesTab, tr("Static against dynamic"));
    m_tabs->setTabText(CapsTab, tr("Caps"));
    m_tabs->setTabText(CostTab, tr("Cost"));

    const bool isStudy = m_tabs->currentIndex() == PoliciesTab || m_tabs->currentIndex() == CapsTab;
    const Outcome* outcome = m_document.outcome();
    m_confidence->setVisible(isStudy && outcome && outcome->evaluation.runs());
    if (outcome)
        m_confidence->setText(speedConfidenceText(outcome->evaluation.confidence) + " · " +
                              powerConfidenceText(outcome->evaluation.powerConfidence));

    const Design& design = m_document.design();
    m_serviceLabel->setText(tr("Latencies of"));
    m_service->clear();
    for (const Service& service : design.services) {
        m_service->addItem(itemName(design, m_document.catalog(), service.id));
        if (service.id == m_document.service().id)
            m_service->setCurrentIndex(m_service->count() - 1);
    }
    for (QWidget* part : QList<QWidget*>{m_serviceLabel, m_service})
        part->setVisible(isStudy && design.services.size() > 1);
}

} // namespace rackwright
