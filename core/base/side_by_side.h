#pragma once

#include <QtGlobal>

#include <functional>

class QThreadPool;

namespace rackwright {

/// For all long work. Qt paints large areas on the global pool and waits for it, so a search there
/// would freeze the window.
QThreadPool& workPool();

/// Calls `work` once for each index below `count`, and returns when all are done. This thread takes
/// part, and the work pool's threads help only if they are idle. Unlike QtConcurrent's blocking
/// calls, it therefore cannot deadlock on a thread of a pool that is full.
void sideBySide(qsizetype count, const std::function<void(qsizetype)>& work);

} // namespace rackwright
