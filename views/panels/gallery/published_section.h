#pragma once

#include "core/validation/deployments.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;

namespace rackwright {

/// A row of buttons, each with a menu of one group of published deployments.
class PublishedSection : public QWidget {
    Q_OBJECT

public:
    explicit PublishedSection(Catalog catalog, QWidget* parent = nullptr);

signals:
    void designChosen(const rackwright::Design& design);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fillMenu(QMenu& menu, const QString& groupId);
    void retranslate();

    Catalog m_catalog;
    PublishedIndex m_index;
    QLabel* m_title;
    QLabel* m_hint;
    QList<QPushButton*> m_buttons; ///< one for each group of the index
};

} // namespace rackwright
