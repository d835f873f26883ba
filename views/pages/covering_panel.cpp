#include "views/pages/covering_panel.h"

#include "core/engine/text/service_text.h"
#include "views/document/document.h"
#include "views/summaries/summary_text.h"
#include "views/theme/icons.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace rackwright {

CoveringPanel::CoveringPanel(Document& document, const QString& name) : m_document(document)
{
    setFocusPolicy(Qt::ClickFocus);
    m_tabs->setObjectName(name + "Tabs");
    m_service->setObjectName(name + "Service");
    m_back->setObjectName(name + "Back");
    m_tabs->setExpanding(false);
    m_serviceLabel->setBuddy(m_service);
    m_back->setIcon(icon("arrow-left"));

    QBoxLayout* head = parts::row({parts::gap, QMargins(parts::margin, 8, parts::margin, 0)},
                                  {m_title,
                                   parts::Space{parts::margin - parts::gap},
                                   {m_tabs, 0, Qt::AlignBottom},
                                   parts::Stretch{},
                                   m_confidence,
                                   m_serviceLabel,
                                   m_service,
                                   m_back});
    setLayout(parts::column(parts::tight(0), {head}));

    connect(m_back, &QPushButton::clicked, this, &CoveringPanel::dismissed);
    connect(m_service, &QComboBox::activated, this, &CoveringPanel::chooseService);
}

void CoveringPanel::setBody(QWidget* body, int tabCount)
{
    m_inView = body;
    static_cast<QBoxLayout*>(layout())->addWidget(body, 1);
    while (m_tabs->count() < tabCount)
        m_tabs->addTab({});
    connect(m_tabs, &QTabBar::currentChanged, this, &CoveringPanel::presentHead);
    for (const auto signal :
         {&Document::changed, &Document::serviceChanged, &Document::outcomeChanged})
        connect(&m_document, signal, this, &CoveringPanel::presentHead);
    onEvent(this, QEvent::LanguageChange, [this] { presentHead(); });
}

void CoveringPanel::setPages(const QList<QWidget*>& pages)
{
    auto* stack = new QStackedWidget;
    for (QWidget* page : pages)
        stack->addWidget(page);
    setBody(stack, stack->count());
    m_inView = pages.first();
    connect(m_tabs, &QTabBar::currentChanged, this, [this, stack](int tab) {
        m_inView = stack->widget(tab);
        stack->setCurrentIndex(tab);
    });
}

void CoveringPanel::chooseService(int index)
{
    m_document.setService(m_document.design().services[index].id);
}

void CoveringPanel::setTitles(const QString& title, const QStringList& tabTitles)
{
    m_title->setText(title);
    m_back->setText(tr("Back"));
    for (int tab = 0; tab < tabTitles.size(); ++tab)
        m_tabs->setTabText(tab, tabTitles[tab]);
}

void CoveringPanel::showConfidence(bool shown)
{
    const Outcome* outcome = m_document.outcome();
    m_confidence->setVisible(shown && outcome && outcome->evaluation.runs());
    if (outcome)
        m_confidence->setText(speedConfidenceText(outcome->evaluation.confidence) + " · " +
                              powerConfidenceText(outcome->evaluation.powerConfidence));
}

void CoveringPanel::offerServices(const QString& label, const QStringList& names, int current)
{
    m_serviceLabel->setText(label);
    m_service->clear();
    m_service->addItems(names);
    m_service->setCurrentIndex(current);
    for (QWidget* part : QList<QWidget*>{m_serviceLabel, m_service})
        part->setVisible(names.size() > 1);
}

void CoveringPanel::offerDocumentServices(const QString& label)
{
    const Design& design = m_document.design();
    QStringList names;
    for (const Service& service : design.services)
        names.append(numberedServiceName(design, m_document.catalog(), service.id));
    offerServices(label, names, static_cast<int>(design.services.indexOf(m_document.service())));
}

void CoveringPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else
        QWidget::keyPressEvent(event);
}

} // namespace rackwright
