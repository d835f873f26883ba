#pragma once

#include "tests/support/outcomes.h"
#include "views/charts/plot_canvas.h"
#include "views/panels/results/results_panel.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>

namespace rackwright::test {

/// The results of the GB300 example, on screen at their size in a 1366 x 768 window.
struct ShownResults {
    Document document{gb300Project()};
    ResultsPanel panel{document};

    ShownResults()
    {
        panel.show();
        awaitOutcome(document);
    }

    const ServiceResult& result() const { return document.outcome()->evaluation.services.first(); }
    QString text(const char* label) const { return panel.findChild<QLabel*>(label)->text(); }
    QString legend() const { return panel.findChild<QWidget*>("legend")->accessibleName(); }
    QList<QPointF> plotted(PlotKind kind, PlotCanvas::Series series) const
    {
        return panel.plot(kind).canvas().plotted(series);
    }

    template <typename Change>
    void changeService(Change change)
    {
        editAndAwait(document, [&](Design& design) { change(design.services.first()); });
    }
    void setBudget(double watts)
    {
        editAndAwait(document, [&](Design& design) { design.site.powerLimitW = watts; });
    }

    /// Triggers the entry of the open menu that has this text; false if there is none.
    bool choose(const QString& entry) const
    {
        for (QMenu* menu : panel.findChildren<QMenu*>())
            for (QAction* action : menu->actions())
                if (menu->isVisible() && action->text().remove('&') == entry) {
                    menu->close();
                    action->trigger();
                    return true;
                }
        return false;
    }
};

inline void moveMouse(QWidget& widget, QPointF to, Qt::MouseButtons held = {})
{
    QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, held, {});
    QCoreApplication::sendEvent(&widget, &move);
}

} // namespace rackwright::test
