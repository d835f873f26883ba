#pragma once

#include "core/validation/deployments.h"
#include "core/validation/examples.h"

#include <QWidget>

class QGridLayout;
class QLabel;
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

class ExampleCard;

/// The ways to begin: an example, an empty design or a file.
class GalleryPanel : public QWidget {
    Q_OBJECT

public:
    GalleryPanel(const QList<Example>& examples, const Catalog& catalog);

    /// Covers the gallery with an invitation to let go of what is being dragged over it.
    void showDropHint(bool shown);

signals:
    void exampleChosen(const rackwright::Design& design);
    void emptyDesignChosen();
    void openChosen();
    void lessonsChosen();
    /// Escape was pressed.
    void dismissed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrangeCards(int columns);

    QLabel* m_dropHint;
    QGridLayout* m_grid;
    QList<ExampleCard*> m_cards;
    int m_columns = 0;
};

} // namespace rackwright
