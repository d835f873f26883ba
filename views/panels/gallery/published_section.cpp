#include "views/panels/gallery/published_section.h"

#include "core/validation/published_text.h"
#include "views/theme/colors.h"
#include "views/theme/plain_text.h"
#include "views/widgets/text_line.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QPushButton>

namespace rackwright {

PublishedSection::PublishedSection(Catalog catalog, QWidget* parent)
    : QWidget(parent), m_catalog(std::move(catalog)), m_index(publishedIndex()),
      m_title(new QLabel), m_hint(new TextLine(colors::mutedText))
{
    m_title->setProperty("kind", "heading");
    auto* heading = new QHBoxLayout;
    heading->setSpacing(10);
    heading->addWidget(m_title);
    heading->addWidget(m_hint, 1);

    setObjectName("publishedSection");
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (const PublishedGroup& group : std::as_const(m_index.groups)) {
        auto* button = new QPushButton;
        auto* menu = new QMenu(button);
        menu->setToolTipsVisible(true);
        connect(menu, &QMenu::aboutToShow, this,
                [this, menu, id = group.id] { fillMenu(*menu, id); });
        button->setObjectName("published:" + group.id);
        button->setCursor(Qt::PointingHandCursor);
        button->setMinimumWidth(60);
        button->setMenu(menu);
        row->addWidget(button);
        m_buttons.append(button);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(heading);
    layout->addLayout(row);
    retranslate();
}

void PublishedSection::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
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

void PublishedSection::retranslate()
{
    m_title->setText(tr("Published deployments"));
    m_hint->setText(tr("Open one as racks, and see the prediction beside the published figure."));
    for (qsizetype index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setText(withoutMnemonics(m_index.groups.at(index).title.text()));
}

} // namespace rackwright
