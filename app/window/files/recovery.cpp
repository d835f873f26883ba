#include "app/window/files/recovery.h"

#include "core/formats/data_files.h"
#include "core/formats/json_text.h"
#include "core/formats/whole_file.h"
#include "core/storage/project_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace rackwright {
namespace {

QDir folder()
{
    return {data_files::recoveryFolder()};
}

} // namespace

RecoveryCopy::RecoveryCopy()
    : RecoveryCopy(folder().filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
}

RecoveryCopy::RecoveryCopy(QString stem) : m_stem(std::move(stem)), m_lock(m_stem + ".lock")
{
    // A window may stay open for days: only the end of its process frees the lock.
    m_lock.setStaleLockTime(0);
    m_worker.setMaxThreadCount(1);
}

RecoveryCopy::~RecoveryCopy()
{
    m_worker.waitForDone();
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::abandoned()
{
    for (const QFileInfo& file : folder().entryInfoList({"*.rackplan"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryCopy> copy(
            new RecoveryCopy(folder().filePath(file.completeBaseName())));
        if (copy->m_lock.tryLock())
            return copy;
    }
    return nullptr;
}

Provenance RecoveryCopy::provenance() const
{
    constexpr qint64 mostBytes = 100'000;
    const auto json = readJsonFile(m_stem + ".json", mostBytes);
    if (!json)
        return {};
    return {(*json)["path"].toString(), (*json)["origin"].toString(), (*json)["digest"].toString(),
            (*json)["design"].toInt()};
}

QDateTime RecoveryCopy::time() const
{
    return QFileInfo(path()).lastModified();
}

void RecoveryCopy::write(const Project& project, const Catalog& known, const Provenance& from)
{
    // It holds the user's work, wherever they keep the project itself.
    if (QDir().mkpath(folder().path()))
        QFile::setPermissions(folder().path(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!m_lock.isLocked())
        m_lock.tryLock();
    m_worker.start([=, this] {
        const QJsonObject heading{{"path", from.path},
                                  {"origin", from.origin},
                                  {"digest", from.digest},
                                  {"design", from.designIndex}};
        // The project first: with an older digest, saving it asks before it replaces anything.
        auto error = writeProject(project, path(), known);
        if (!error)
            error = replaceFile(m_stem + ".json", QJsonDocument(heading).toJson());
        if (error)
            QMetaObject::invokeMethod(
                this, [this, error] { emit failed(errorText(*error)); }, Qt::QueuedConnection);
    });
}

void RecoveryCopy::discard()
{
    m_worker.start([this] {
        QFile::remove(path());
        QFile::remove(m_stem + ".json");
    });
}

} // namespace rackwright
