#pragma once

#include "core/io/examples.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;

namespace rackwright {

class CanvasPanel;
class Document;
class GalleryPanel;
class InspectorPanel;
class PalettePanel;
class Preferences;
class ProblemsPanel;
class ResultsPanel;

/// The panels and the splitters between them. The gallery, when shown, takes the place of all but
/// the palette.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Document& document, const QList<Example>& examples, QWidget* parent = nullptr);

    CanvasPanel& canvas() const { return *m_canvas; }
    GalleryPanel& gallery() const { return *m_gallery; }

    bool isGalleryShown() const;
    void showGallery(bool shown);

    void searchPalette();
    /// Moves the keyboard focus to the next visible panel, or with -1 to the previous one.
    void focusPanel(int step);

    /// Shares the room out as suits a window of this size.
    void resetLayout(QSize window);
    /// The splitters, and the basis that tokens per watt are shown on.
    void restoreLayout(const Preferences& preferences);
    void saveLayout(Preferences& preferences) const;

signals:
    void modelImportRequested();
    void galleryShown(bool shown);
    void message(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    Document& m_document;
    PalettePanel* m_palette;
    CanvasPanel* m_canvas;
    GalleryPanel* m_gallery;
    ResultsPanel* m_results;
    InspectorPanel* m_inspector;
    ProblemsPanel* m_problems;

    QStackedWidget* m_centre = nullptr;
    QSplitter* m_top = nullptr;   ///< palette | centre
    QSplitter* m_main = nullptr;  ///< those over the results
    QWidget* m_side = nullptr;    ///< inspector over problems
    QSplitter* m_outer = nullptr; ///< main | side
};

} // namespace rackwright
