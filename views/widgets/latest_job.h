#pragma once

#include "core/base/job_control.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <memory>
#include <stop_token>

namespace rackwright {

/// Runs one job at a time off the UI thread. A newer job, cancel() or the end of this object stops
/// the older one and drops its answer, without waiting: so `work` must own all that it uses.
class LatestJob {
public:
    LatestJob() = default;
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// Calls `done(work(stop))`, the former on the UI thread.
    template <typename Work, typename Done>
    void start(const Work& work, const Done& done)
    {
        cancel();
        m_running = true;
        workPool().start([this, work, done, stop = m_stop.get_token()] {
            post(stop, [this, done, answer = work(stop)] {
                m_running = false;
                done(answer);
            });
        });
    }

    void cancel()
    {
        std::exchange(m_stop, {}).request_stop();
        m_running = false;
    }

    bool isRunning() const { return m_running; }

    /// From a job: calls `call` on the UI thread, unless the job has been stopped by then.
    template <typename Call>
    static void post(const std::stop_token& stop, const Call& call)
    {
        if (!stop.stop_requested())
            QMetaObject::invokeMethod(
                QCoreApplication::instance(),
                [stop, call] {
                    if (!stop.stop_requested())
                        call();
                },
                Qt::QueuedConnection);
    }

    /// For a job whose progress `show` gets on the UI thread.
    template <typename Show>
    static JobControl followedBy(const std::stop_token& stop, const Show& show)
    {
        return {stop, [=](double share) { post(stop, [=] { show(share); }); }};
    }

    /// The answer of `call`, made on the UI thread. A job that is stopped gets a default one at
    /// once, so `call` must own all that it uses.
    template <typename Call, typename Answer = std::invoke_result_t<Call>>
    static Answer onUiThread(const std::stop_token& stop, const Call& call)
    {
        if (QThread::currentThread() == QCoreApplication::instance()->thread())
            return call();
        const auto answer = std::make_shared<Answer>();
        const auto ended = std::make_shared<QSemaphore>();
        const std::stop_callback wake(stop, [&] { ended->release(); });
        post(stop, [=] {
            *answer = call();
            ended->release();
        });
        ended->acquire();
        return stop.stop_requested() ? Answer() : *answer;
    }

private:
    std::stop_source m_stop;
    bool m_running = false;
};

} // namespace rackwright
