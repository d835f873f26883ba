#include "views/pages/check_menu.h"

#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"

#include <QMenu>
#include <QWidgetAction>

namespace rackwright {

CheckMenu::CheckMenu(const char* name)
{
    setObjectName(name);
    setMinimumWidth(100);
    m_list->setObjectName(QString(name) + "List");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* popup = new QMenu(this);
    auto* holder = new QWidgetAction(popup);
    holder->setDefaultWidget(m_list);
    popup->addAction(holder);
    setMenu(popup);

    connect(popup, &QMenu::aboutToShow, this, [this] {
        constexpr int mostRows = 19;
        m_list->ensurePolished();
        m_list->setFixedSize(std::clamp(m_list->sizeHintForColumn(0) + 24, 280, 480),
                             std::min(m_list->count(), mostRows) * m_list->sizeHintForRow(0) + 4);
        m_list->setFocus();
    });
    connect(m_list, &QListWidget::itemChanged, this, [this] {
        showCount();
        emit changed();
    });
    // Qt ticks only for a click on the box itself.
    const auto pressed = std::make_shared<std::optional<Qt::CheckState>>();
    connect(m_list, &QListWidget::itemPressed, this,
            [pressed](const QListWidgetItem* entry) { *pressed = entry->checkState(); });
    connect(m_list, &QListWidget::itemChanged, this, [pressed] { pressed->reset(); });
    connect(m_list, &QListWidget::itemClicked, this, [pressed](QListWidgetItem* entry) {
        if (const auto before = std::exchange(*pressed, std::nullopt))
            entry->setCheckState(*before == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    });
}

void CheckMenu::setItems(const QList<Item>& items, bool ticked)
{
    const QSignalBlocker quiet(m_list);
    QHash<QString, Qt::CheckState> states;
    for (int row = 0; row < m_list->count(); ++row)
        states.insert(m_list->item(row)->data(Qt::UserRole).toString(),
                      m_list->item(row)->checkState());
    // The entries stay, since this may be called while one of them is being ticked.
    while (m_list->count() > items.size())
        delete m_list->item(m_list->count() - 1);
    for (int row = 0; row < items.size(); ++row) {
        QListWidgetItem* entry =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        entry->setText(items[row].text);
        entry->setData(Qt::UserRole, items[row].id);
        entry->setCheckState(states.value(items[row].id, ticked ? Qt::Checked : Qt::Unchecked));
    }
    showCount();
}

QStringList CheckMenu::ticked() const
{
    QStringList ids;
    for (int row = 0; row < m_list->count(); ++row)
        if (m_list->item(row)->checkState() == Qt::Checked)
            ids.append(m_list->item(row)->data(Qt::UserRole).toString());
    return ids;
}

void CheckMenu::setTicked(const QStringList& ids)
{
    const QSignalBlocker quiet(m_list);
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* entry = m_list->item(row);
        entry->setCheckState(ids.contains(entry->data(Qt::UserRole).toString()) ? Qt::Checked
                                                                                : Qt::Unchecked);
    }
    showCount();
}

void CheckMenu::showCount()
{
    setText(tr("%1 chosen").arg(ticked().size()));
}

} // namespace rackwright
