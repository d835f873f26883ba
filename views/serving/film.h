#pragma once

#include "core/simulation/simulate.h"
#include "core/studies/sweep/sweep.h"
#include "views/serving/reels.h"
#include "views/widgets/latest_job.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace rackwright::serving {

/// A design to record.
struct Cast {
    LocalText name;
    Variant variant;
    std::optional<Trace> trace; ///< the one that its scenario names
    int service = 0;            ///< index in its services
};

/// Null if it cannot be simulated. Safe on any thread.
std::shared_ptr<const Recording> recordingOf(const Cast& cast, const JobControl& control);
Reel reelOf(const Cast& cast, const std::shared_ptr<const Recording>& recording, Followed which);

/// Records designs off the UI thread, and runs their clock. At the end it begins again.
class Film : public QObject {
    Q_OBJECT

public:
    /// In simulated seconds for each real one.
    static constexpr std::array speeds{0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0};

    explicit Film(QObject* parent = nullptr);

    /// A design that is on it already is not recorded again. A new shot sets a speed that suits it.
    void load(const QList<Cast>& casts, Shot shot);
    bool isLoading() const { return m_job.isRunning(); }
    const Reels& reels() const { return m_reels; }
    /// The reels, or how far their recording has come.
    void paint(QPainter& painter, const QRectF& rect) const;

    Followed followed() const { return m_followed; }
    void follow(Followed which);

    double clockS() const { return m_clockS; }
    void seek(double clockS);
    /// Pauses at the next thing that happens to a followed request, or to its worker.
    void step();
    bool isPlaying() const { return m_isPlaying; }
    void setPlaying(bool playing);
    /// The clock stands still while nobody can see it.
    void setWatched(bool watched);
    /// An index into `speeds`.
    int speed() const { return m_speed; }
    void setSpeed(int index);

signals:
    /// Anything but the clock.
    void changed();
    void ticked();

private:
    using Recordings = QList<std::shared_ptr<const Recording>>;

    void rewind();
    void runClock();

    QList<Cast> m_casts;
    Recordings m_recordings; ///< for each cast, once they are made
    Reels m_reels;
    Followed m_followed = Followed::Typical;
    double m_clockS = 0;
    double m_progress = 0;
    int m_speed = 4;
    bool m_isPlaying = true;
    bool m_isWatched = false;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    LatestJob m_job;
};

} // namespace rackwright::serving
