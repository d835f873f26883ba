#pragma once

#include "views/report/pages.h"

#include <QTimer>

namespace rackwright::report {

/// Sets and prints pages between events, a section or a page at a time, so that the window goes on
/// answering. It cannot use another thread: QCustomPlot, which draws the plots, is a widget.
/// A newer job, cancel() or the end of this object drops the older one.
class Typesetter {
public:
    /// Told the share that is done, from 0 to 1.
    using Progress = std::function<void(double)>;

    Typesetter();

    void set(const Wordings& wordings, QPageSize::PageSizeId paper,
             const std::function<void(const Pages&)>& done);
    void print(const Pages& pages, const Progress& progress,
               const std::function<void(const QByteArray&)>& done);
    void cancel();
    bool isRunning() const { return m_timer.isActive(); }

private:
    /// `step` is called until it returns false, and then `done`.
    void start(std::function<bool()> step, std::function<void()> done);

    QTimer m_timer;
    std::function<bool()> m_step;
    std::function<void()> m_done;
};

} // namespace rackwright::report
