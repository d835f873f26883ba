#pragma once

#include "core/validation/deployments.h"

#include <QWidget>

class QMenu;

namespace rackwright {

/// A row of buttons, each with a menu of one group of published deployments.
class PublishedSection : public QWidget {
    Q_OBJECT

public:
    explicit PublishedSection(Catalog catalog);

signals:
    void designChosen(const rackwright::Design& design);

private:
    void fillMenu(QMenu& menu, const QString& groupId);

    Catalog m_catalog;
    PublishedIndex m_index;
};

} // namespace rackwright
