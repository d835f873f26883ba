#pragma once

#include "core/validation/examples.h"
#include "views/widgets/parts.h"

#include <QGridLayout>
#include <QLabel>
#include <QWidget>

namespace rackwright {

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
    void studyChosen(const QString& id);
    void lessonsChosen();
    /// Escape was pressed.
    void dismissed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrangeCards(int columns);

    QLabel* m_dropHint = parts::named("dropHint", new QLabel(this));
    QGridLayout* m_grid = new QGridLayout;
    QList<ExampleCard*> m_cards;
    int m_columns = 0;
};

} // namespace rackwright
