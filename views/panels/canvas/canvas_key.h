#pragma once

#include <QWidget>

class QActionGroup;
class QLabel;
class QToolBar;
class QToolButton;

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
    QLabel* m_caption;
    QToolBar* m_bar;
    QActionGroup* m_services;
    Scale* m_scale;
    QToolButton* m_notes;
};

} // namespace rackwright
