#pragma once

#include <QtGlobal>

#include <functional>
#include <stop_token>

class QThreadPool;

namespace rackwright {

/// For all long work. Qt paints large areas on the global pool and waits for it, so a search there
/// would freeze the window.
QThreadPool& workPool();

/// Calls `work` once for each index below `count`, and returns when all are done. This thread takes
/// part, and the work pool's threads help only if they are idle. Unlike QtConcurrent's blocking
/// calls, it therefore cannot deadlock on a thread of a pool that is full.
void sideBySide(qsizetype count, const std::function<void(qsizetype)>& work);

/// How a long job is followed and stopped.
struct JobControl {
    std::stop_token stop;
    /// Called now and then with a share from 0 to 1, on any thread that works on the job.
    std::function<void(double)> progress;

    bool isStopped() const { return stop.stop_requested(); }
    void report(double share) const;
    /// For a step that takes the job from one share to another.
    JobControl part(double from, double to) const;
    /// For one of `count` equal steps.
    JobControl step(qsizetype index, qsizetype count) const;
    /// As sideBySide(), with progress. After a stop request the rest is skipped.
    void forEach(qsizetype count, const std::function<void(qsizetype)>& work) const;
};

} // namespace rackwright
