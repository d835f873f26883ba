#pragma once

#include "views/document/document.h"
#include "views/lessons/player.h"

#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>

class QToolBar;

namespace rackwright {

class Preferences;
class Workspace;

namespace lesson {
class LessonPanel;
class Spotlight;
class Stage;
} // namespace lesson

/// A lesson beside the real editor, on a document of its own; or as slides. It deletes itself once
/// it is closed.
class LessonWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `keptAs` is as for its Player.
    LessonWindow(const lesson::Script& script, qsizetype position,
                 const std::optional<QString>& keptAs, LanguageSwitch& languages,
                 Preferences& preferences, QWidget* parent);
    ~LessonWindow() override;

    lesson::Player& player() { return m_player; }
    bool isPresenting() const;
    void setPresenting(bool presenting);

signals:
    /// To be added to the user's project.
    void designKept(const rackwright::Design& design);
    void handoutRequested();

private:
    void arrange();
    /// Returns those that the toolbar shows.
    QList<QAction*> addOwnActions();
    void retranslate();
    void listCases();
    void pointAtScene();
    void showPicture(bool shown);
    QRect highlight() const;

    Document m_document;
    lesson::Player m_player;
    Workspace* m_workspace;
    lesson::LessonPanel* m_panel;
    lesson::Stage* m_stage;
    lesson::Spotlight* m_spotlight = nullptr;
    QStackedWidget* m_pages = new QStackedWidget;
    QStackedWidget* m_beside = new QStackedWidget; ///< the editor, or the step's picture
    QToolBar* m_toolBar = nullptr;
    QTabBar* m_cases = new QTabBar;
    QAction* m_showPicture = nullptr;
    QAction* m_showPalette = nullptr;
    QAction* m_showInspector = nullptr;
    QAction* m_keep = nullptr;
    Qt::WindowStates m_stateBefore; ///< before presenting
    bool m_wantsInspector = false;
};

} // namespace rackwright
