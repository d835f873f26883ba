#pragma once

#include "core/design/project.h"

#include <QDateTime>
#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <memory>

namespace rackwright {

/// The file that a project came from, and what it held then.
struct Provenance {
    QString path;        ///< where Save writes; empty if it has to ask
    QString origin;      ///< the file that was last opened or saved, of either kind
    QString digest;      ///< of the bytes at `path`
    int designIndex = 0; ///< the one that was being edited
};

/// A copy of one window's unsaved work, under a lock that ends with its process. A copy whose lock
/// is free was left by a crash.
class RecoveryCopy : public QObject {
    Q_OBJECT

public:
    /// A new one, in ~/.local/share/rackwright/recovery. It makes no file until it is written.
    RecoveryCopy();
    /// Waits for a write. The files stay.
    ~RecoveryCopy() override;
    Q_DISABLE_COPY_MOVE(RecoveryCopy)

    /// Locks and returns the latest that a crash left; null if there is none.
    static std::unique_ptr<RecoveryCopy> abandoned();

    QString path() const { return m_stem + ".rackplan"; }
    Provenance provenance() const;
    QDateTime time() const;

    /// In the background, in order.
    void write(const Project& project, const Catalog& known, const Provenance& from);
    void discard();

signals:
    void failed(const QString& cause);

private:
    explicit RecoveryCopy(QString stem);

    QString m_stem;
    QLockFile m_lock;
    QThreadPool m_worker;
};

} // namespace rackwright
