#include "views/panels/gallery/published_section.h"

#include "core/validation/published_text.h"
#include "views/theme/colors.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"
#include "views/widgets/text_line.h"

#include <QMenu>
#include <QPushButton>

namespace rackwright {

PublishedSection::PublishedSection(Catalog catalog)
    : m_catalog(std::move(catalog)), m_index(publishedIndex())
{
    setObjectName("publishedSection");
    QLabel* title = parts::label("", "heading");
    auto* hint = new TextLine(colors::mutedText);
    QBoxLayout* buttons = parts::row({8});
    for (const PublishedGroup& group : std::as_const(m_index.groups)) {
        QPushButton* button = parts::button(qPrintable("published:" + group.id));
        auto* menu = new QMenu(button);
        menu->setToolTipsVisible(true);
        connect(menu, &QMenu::aboutToShow, this,
                [this, menu, id = group.id] { fillMenu(*menu, id); });
        button->setCursor(Qt::PointingHandCursor);
        button->setMinimumWidth(60);
        button->setMenu(menu);
        buttons->addWidget(button);
        followLanguage(button, [=] { button->setText(withoutMnemonics(group.title.text())); });
    }
    setLayout(parts::column(parts::tight(8), {parts::row({10}, {title, {hint, 1}}), buttons}));

    followLanguage(this, [=] {
        title->setText(tr("Published deployments"));
        hint->setText(tr("Open one as racks, and see the prediction beside the published figure."));
    });
}

void PublishedSection::fillMenu(QMenu& menu, const QString& groupId)
{
    menu.clear();
    for (const PublishedEntry& entry : std::as_const(m_index.entries)) {
        if (entry.group.id != groupId)
            continue;
        QAction* action = menu.addAction(withoutMnemonics(entry.title.text()));
        action->setObjectName("example:" + entry.id);
        action->setToolTip(plainToolTip(entry.summary.text() + '\n' + publishedLine(entry)));
        connect(action, &QAction::triggered, this, [this, id = entry.id] {
            for (const PublishedDeployment& deployment : publishedDeployments(m_catalog, id))
                emit designChosen(deployment.design);
        });
    }
}

} // namespace rackwright
