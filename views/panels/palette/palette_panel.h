#pragma once

#include "views/racks/palette_model.h"

#include <QLineEdit>
#include <QWidget>

class QListView;

namespace rackwright {

class Document;

/// The hardware that can be dragged onto the canvas, under a search field.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Document& document, QWidget* parent = nullptr);

    QListView& list() const { return *m_list; }
    /// Scrolls to the entry, and gives its middle in the list's viewport.
    QPoint showEntry(const PaletteEntry& entry);

    QSize sizeHint() const override { return {220, 380}; }

public slots:
    void focusSearch();

signals:
    /// By Enter or a double click. Meant for CanvasPanel::addEntry.
    void entryActivated(const rackwright::PaletteEntry& entry);
    void catalogRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void activate(const QModelIndex& index);

    PaletteModel* m_model = new PaletteModel(this);
    QLineEdit* m_search = new QLineEdit;
    QListView* m_list;
};

} // namespace rackwright
