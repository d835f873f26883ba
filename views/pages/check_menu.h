#pragma once

#include <QListWidget>
#include <QPushButton>

namespace rackwright {

/// A button that opens a list of things to tick, and stays open while they are ticked.
class CheckMenu : public QPushButton {
    Q_OBJECT

public:
    struct Item {
        QString id;
        QString text;
    };

    explicit CheckMenu(const char* name);

    /// Those that were there keep their ticks, and new ones get `ticked`. Emits nothing.
    void setItems(const QList<Item>& items, bool ticked);
    /// In the order of the items.
    QStringList ticked() const;
    /// Emits nothing.
    void setTicked(const QStringList& ids);

signals:
    void changed();

private:
    void showCount();

    QListWidget* m_list = new QListWidget;
};

} // namespace rackwright
