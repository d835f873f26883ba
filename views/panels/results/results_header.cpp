#include "views/panels/results/results_header.h"

#include "core/engine/text/service_text.h"
#include "views/summaries/summary_text.h"
#include "views/theme/icons.h"
#include "views/theme/plot_style.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QMenu>

namespace rackwright {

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
