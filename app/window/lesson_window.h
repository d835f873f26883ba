#pragma once

#include "views/document/document.h"
#include "views/lessons/player.h"

#include <QMainWindow>

class QStackedWidget;
class QTabBar;
class QToolBar;

namespace rackwright {

class HistoryActions;
class LanguageMenu;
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
    LessonWindow(const lesson::Script& script, qsizetype position, LanguageSwitch& languages,
                 Preferences& preferences, QWidget* parent);
    ~LessonWindow() override;

    lesson::Player& player() { return m_player; }
    bool isPresenting() const;
    void setPresenting(bool presenting);

signals:
    /// To be added to the user's project.
    void designKept(const rackwright::Design& design);
    void handoutRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    void addActionsAndToolBar();
    void retranslate();
    void listCases();
    void pointAtScene();
    QRect highlight() const;

    Document m_document;
    lesson::Player m_player;
    Workspace* m_workspace;
    lesson::LessonPanel* m_panel;
    lesson::Stage* m_stage;
    lesson::Spotlight* m_spotlight = nullptr;
    QStackedWidget* m_pages;
    QToolBar* m_toolBar;
    QTabBar* m_cases;
    HistoryActions* m_history;
    LanguageMenu* m_language;
    QHash<QString, QAction*> m_actions; ///< by their object names
    Qt::WindowStates m_stateBefore;     ///< before presenting
    bool m_wantsInspector = false;
};

} // namespace rackwright
