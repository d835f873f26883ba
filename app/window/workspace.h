#pragma once

#include "core/validation/examples.h"

#include <QDir>
#include <QMap>
#include <QWidget>

class QSplitter;
class QStackedWidget;

namespace rackwright {

class AccuracyPanel;
class CanvasPanel;

class CoveringPanel;
class Document;
class GalleryPanel;
class InspectorPanel;

class OwnRuns;
class PalettePanel;
class Preferences;
class ProblemsPanel;
class ResultsPanel;
class SimulationPanel;
class StudyView;
class TraceImporter;

/// The panels and the splitters between them. The gallery, when shown, takes the place of all but
/// the palette. The other views each cover everything, and are made when first shown.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// Accuracy gives way to an edit or a change of design. The last three stay through both.
    enum class View { Gallery, Accuracy, Power, Study, Simulation };

    /// `folder` says where a file dialog should open.
    Workspace(Document& document, const QList<Example>& examples,
              std::function<QString()> folder = QDir::currentPath);

    CanvasPanel& canvas() const { return *m_canvas; }
    ResultsPanel& results() const { return *m_results; }
    InspectorPanel& inspector() const { return *m_inspector; }
    GalleryPanel& gallery() const { return *m_gallery; }

    bool isShown(View view) const;
    void setShown(View view, bool shown);
    /// Either way, this ends any view that covers it.
    void showGallery(bool shown);
    /// Shows the Simulation view, and starts a run in it.
    void simulate();
    /// It need not have been shown.
    StudyView& study();
    void showDecision();
    void showReport();
    TraceImporter& traces() const { return *m_traces; }
    /// Shows the current design: in a view that stays if one is open, and else on the canvas.
    void showDesign();
    /// Shows the user's runs, and adds those in these files.
    void importRuns(const QStringList& paths);

    void searchPalette();
    /// Moves the keyboard focus to the next visible panel, or with -1 to the previous one.
    void focusPanel(int step);

    /// Shares the room out as suits a window of this size.
    void resetLayout(QSize window);
    /// The same, with that share of the height for the results.
    void shareRoom(QSize window, double resultsShare);
    void setPaletteShown(bool shown);
    void setInspectorShown(bool shown) { m_side->setVisible(shown); }
    /// The splitters, and the basis that tokens per watt are shown on.
    void restoreLayout(const Preferences& preferences);
    void saveLayout(Preferences& preferences) const;

signals:
    void modelImportRequested();
    void catalogRequested();
    void viewChanged();

    void designChosen(const rackwright::Design& design);
    void designFound(const rackwright::Design& design);
    void message(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void followDocument();
    QWidget* cover(View view);
    CoveringPanel* makeCover(View view);
    void showPage(QWidget* page);
    void showCentre(QWidget* centre);

    Document& m_document;
    std::function<QString()> m_folder;
    PalettePanel* m_palette;
    CanvasPanel* m_canvas;
    GalleryPanel* m_gallery;
    ResultsPanel* m_results;
    InspectorPanel* m_inspector;
    ProblemsPanel* m_problems;
    OwnRuns* m_ownRuns;
    TraceImporter* m_traces;
    QMap<View, QWidget*> m_covers; ///< those that have been made
    AccuracyPanel* m_accuracy = nullptr;

    SimulationPanel* m_simulation = nullptr;
    QList<Design> m_coveredDesigns; ///< as they were when the Accuracy view covered them

    QStackedWidget* m_pages = nullptr; ///< the splitters, or a view that covers them
    QStackedWidget* m_centre = nullptr;
    QSplitter* m_top = nullptr;   ///< palette | centre
    QSplitter* m_main = nullptr;  ///< those over the results
    QWidget* m_side = nullptr;    ///< inspector over problems
    QSplitter* m_outer = nullptr; ///< main | side
};

} // namespace rackwright
