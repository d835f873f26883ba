#pragma once

#include "views/racks/palette_model.h"
#include "views/widgets/drawing.h"

#include <QComboBox>
#include <QToolButton>
#include <QWidget>

namespace rackwright {

class CanvasActions;
class CanvasView;
class Document;
class FloorView;

/// The canvas under its toolbar of roles, groups, colouring and zoom.
class CanvasPanel : public QWidget {
    Q_OBJECT

public:
    explicit CanvasPanel(Document& document, QWidget* parent = nullptr);

    /// For the window's menus. They keep their own texts, keys and states.
    const CanvasActions& commands() const { return *m_actions; }

    /// See canvas_view.h for the points of trays, rack units and power handles.
    CanvasView& view() const { return *m_view; }

    FloorView& floorView() const { return *m_floor; }

public slots:
    /// In place of the racks.
    void setFloorShown(bool shown);

    /// What a drop does, without a mouse. A tray goes into the rack that has the focus, and a rack
    /// joins a block only if that block itself is selected.
    void addEntry(const rackwright::PaletteEntry& entry);

signals:
    /// Plain text for the status bar.
    void message(const QString& text);
    void floorShown();

private:
    void showView(bool isFloor);
    void showKinds();
    void showColouring();
    void showLayerKey();

    Document& m_document;
    CanvasView* m_view;
    FloorView* m_floor;
    CanvasActions* m_actions;
    QComboBox* m_kinds = new QComboBox;
    QAction* m_kindsAction;
    Drawing* m_layerKey = new Drawing("layerKey");
    QToolButton* m_colouring = new QToolButton;
};

} // namespace rackwright
