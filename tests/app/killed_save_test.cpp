#include "core/storage/project_file.h"
#include "tests/support/designs.h"
#include "tests/support/traces.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace rackwright;
using namespace rackwright::test;

namespace {

bool hasAFileOpenIn(qint64 process, const QString& folder)
{
    const QDir open(QString("/proc/%1/fd").arg(process));
    return std::ranges::any_of(
        open.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot),
        [&](const QFileInfo& each) {
            return each.symLinkTarget().startsWith(folder + '/') &&
                   !each.symLinkTarget().endsWith(".rackplan");
        });
}

} // namespace

class KilledSaveTest : public QObject {
    Q_OBJECT

private slots:
    /// The kill comes within a few milliseconds of the program's opening a new file in the
    /// target's folder.
    void theFileIsTheOldOrTheNew()
    {
        constexpr int kills = 100;
        const QTemporaryDir sources;
        const QTemporaryDir folder;
        const QString target = folder.filePath("hall.rackplan");
        QList<Project> versions;
        for (const char* id : {"gb200-nvl72", "cloudmatrix384"}) {
            Project& project = versions.emplace_back(Project{{exampleDesign(id)}, catalog()});
            project.designs[0].scenario.traceId = "a";
            project.designs[0].scenario.replaysTrace = true;
            project.traces = {{"a", conversations(20'000, 2, 0.25)}};
            QVERIFY(!writeProject(project, sources.filePath(QString(id) + ".rackplan")));
        }
        const QFileInfoList files = QDir(sources.path()).entryInfoList(QDir::Files, QDir::Reversed);
        QVERIFY(!writeProject(versions.first(), target));

        QRandomGenerator random(1);
        qsizetype held = 0;
        int killed = 0;
        int kept = 0;
        for (int tries = 0; killed < kills && tries < 30 * kills; ++tries) {
            QProcess program;
            program.start(qEnvironmentVariable("RACKWRIGHT_PROGRAM"),
                          {"convert", files[1 - held].filePath(), "-o", target, "--force"});
            QVERIFY(program.waitForStarted());
            while (!program.waitForFinished(0) &&
                   !hasAFileOpenIn(program.processId(), QDir(folder.path()).canonicalPath()))
                std::this_thread::yield();
            std::this_thread::sleep_for(std::chrono::microseconds((1 << random.bounded(13)) - 1));
            program.kill();
            program.waitForFinished();

            const auto read = readProject(target, catalog());
            QVERIFY2(read, qPrintable(read ? "" : errorText(read.error())));
            const qsizetype now = versions.indexOf(*read);
            QVERIFY(now >= 0);
            const bool wasKilled = program.exitStatus() == QProcess::CrashExit;
            QVERIFY(wasKilled || now != held);
            killed += wasKilled ? 1 : 0;
            kept += std::exchange(held, now) == now ? 1 : 0;
        }
        QCOMPARE(killed, kills);
        qInfo("%d kills left the old version, and %d the new", kept, killed - kept);
        QVERIFY(kept > 0);
    }
};

QTEST_GUILESS_MAIN(KilledSaveTest)
#include "killed_save_test.moc"
