#pragma once

#include <QTest>
#include <QTimer>
#include <QWidget>
#include <QWindow>

#include <functional>

namespace rackwright::test {

/// Presses at `start` in `source`, moves to `end` in `target`, and lets go, as a hand would. The
/// events go through the window, so a QDrag really runs; that needs a *_xvfb_test. Both widgets
/// must be in one shown window. `beforeRelease` runs while the button is still down.
inline void realDrag(QWidget* source, QPoint start, QWidget* target, QPoint end,
                     const std::function<void()>& beforeRelease = {})
{
    QWidget* top = source->window();
    QWindow* window = top->windowHandle();
    const QPoint from = source->mapTo(top, start);
    const QPoint to = target->mapTo(top, end);
    constexpr int moves = 8;
    constexpr int pauseMs = 15;

    QTest::mouseMove(window, from);
    QTest::mousePress(window, Qt::LeftButton, {}, from);

    // The move that starts a QDrag returns only after the drop, so each step arms the next one
    // before it acts, and the drag's own event loop runs the rest.
    bool released = false;
    std::function<void(int)> step = [&](int done) {
        if (done > moves) {
            if (beforeRelease)
                beforeRelease();
            QTest::mouseRelease(window, Qt::LeftButton, {}, to);
            released = true;
            return;
        }
        QTimer::singleShot(pauseMs, window, [&step, done] { step(done + 1); });
        QTest::mouseMove(window, from + (to - from) * std::min(done + 1, moves) / moves);
    };
    step(0);
    while (!released)
        QTest::qWait(pauseMs);
    QTest::qWait(4 * pauseMs);
}

} // namespace rackwright::test
