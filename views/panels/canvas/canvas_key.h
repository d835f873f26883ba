#pragma once

#include "views/widgets/parts.h"

#include <QActionGroup>
#include <QToolBar>
#include <QToolButton>
#include <QWidget>

namespace rackwright {

class CanvasView;
class Document;

/// The line above the canvas that explains it: which service has which number, what the colours
/// stand for, and the design's notes. It is hidden while it has nothing to say.
class CanvasKey : public QWidget {
    Q_OBJECT

public:
    CanvasKey(Document& document, CanvasView& view, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Scale;

    void present();
    void listServices();
    void showNotes();

    Document& m_document;
    CanvasView& m_view;
    QLabel* m_caption = parts::label("", "muted");
    QToolBar* m_bar = new QToolBar;
    QActionGroup* m_services = new QActionGroup(this);
    Scale* m_scale;
    QToolButton* m_notes = new QToolButton;
};

} // namespace rackwright
