#pragma once

#include "app/window/lesson_window.h"
#include "tests/support/briefs.h"
#include "tests/support/window_driver.h"

namespace rackwright::test {

/// With a simulation run, and a lesson, the list of lessons and their editor open beside the
/// window.
inline void openEverything(WindowDriver& user)
{
    Design design = exampleDesign("vr-nvl144-cpx");
    design.scenario.requests = 300;
    design.services.first().workload.cacheReuse = 0.5;
    user.document().reset({.designs = {design, exampleDesign("gb300-nvl72")},
                           .catalog = shipped(),
                           .studies = {{.brief = smallBrief()}}});
    for (const char* action : {"simulate", "simulation", "captureStep", "lessons"}) {
        user.action(action).trigger();
        user.settleAll();
    }
    user.click("lessonStart");
    user.find<LessonWindow>().player().goToStep(2);
    user.action("lessons").trigger();
}

/// After openEverything(): each tab of each view and dialog, once it has its answer.
inline void visitEveryView(WindowDriver& user,
                           const std::function<void(QWidget& window, const QString& name)>& visit)
{
    const auto visitTabs = [&](QWidget& window, const QString& name, const QString& bar) {
        const auto* tabs = user.visible<QTabBar>(bar);
        for (int tab = tabs ? tabs->count() - 1 : 0; tab >= 0; --tab) {
            if (tabs)
                user.openTab(bar, tab);
            user.settleAll();
            visit(window, name + QString::number(tab));
        }
    };
    visitTabs(user.find<LessonWindow>(), "lesson", "none");
    visitTabs(user.window, "editor", "inspector.tabs");
    for (const char* view : {"gallery", "study", "power", "simulation", "accuracy"}) {
        user.action(view).trigger();
        visitTabs(user.window, view, view + QString("Tabs"));
        user.action(view).trigger();
    }
    for (const char* dialog : {"open", "ownHardware", "shortcuts", "about"}) {
        user.action(dialog).trigger();
        await(dialog, [] { return QApplication::activeModalWidget() != nullptr; });

        visitTabs(*QApplication::activeModalWidget(), dialog, "entryKinds");
        QApplication::activeModalWidget()->close();
    }
}

} // namespace rackwright::test
