#include "tests/support/commands.h"
#include "tests/support/files.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright::test;

class LibraryCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QByteArray m_hardware;

    CommandRun run(const QString& line)
    {
        return runIn(m_folder.path(), "library --lang en " + line);
    }

    QByteArray exported()
    {
        run("-o @/all.json");
        return fileBytes(m_folder.filePath("all.json"));
    }

private slots:
    void init()
    {
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_folder.filePath("data")));
        QDir(m_folder.filePath("data")).removeRecursively();
        m_hardware = fileBytes(QFINDTESTDATA("core/storage/fixtures/hardware-1.json"));
        writeFile(m_folder.filePath("x1.json"), m_hardware);
        QCOMPARE(run("@/x1.json").status, 0);
    }

    void whatIsImportedIsListedLater()
    {
        const CommandRun listed = run("");
        for (const char* id : {"x1-rack", "x1-server", "x1-pod", "tiny"})
            QVERIFY2(listed.out.contains(id), qPrintable(listed.out));
        QCOMPARE(run("@/x1.json").out, listed.out);
    }

    void anExportFillsAnEmptyLibraryAlike()
    {
        const QByteArray before = exported();
        QDir(m_folder.filePath("data")).removeRecursively();
        QVERIFY(!run("").out.contains("x1"));
        QCOMPARE(run("@/all.json").status, 0);
        QCOMPARE(exported(), before);
    }

    void anotherVersionIsTakenOnlyWhenAskedFor()
    {
        const QByteArray before = exported();
        writeFile(m_folder.filePath("new.json"), m_hardware.replace("X1 rack", "Taller rack"));
        const CommandRun refused = run("@/new.json");
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains("x1-rack") && refused.err.contains("--replace"),
                 qPrintable(refused.err));
        QCOMPARE(exported(), before);
        QVERIFY(run("@/new.json --replace").out.contains("Taller rack"));
    }

    void aBrokenFileChangesNothing()
    {
        const QByteArray before = exported();
        writeFile(m_folder.filePath("cut.json"), m_hardware.first(m_hardware.size() / 2));
        const CommandRun refused = run("@/cut.json --replace");
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains("cut.json"), qPrintable(refused.err));
        QCOMPARE(exported(), before);
    }
};

QTEST_GUILESS_MAIN(LibraryCommandTest)
#include "library_command_test.moc"
