#include "core/formats/data_files.h"
#include "core/storage/project_file.h"
#include "tests/support/commands.h"
#include "tests/support/customers.h"
#include "tests/support/files.h"
#include "tests/support/full_disk.h"
#include "tests/support/runs.h"
#include "tests/support/window_driver.h"
#include "views/panels/gallery/gallery_panel.h"
#include "views/theme/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QStandardPaths>
#include <QStatusBar>

#include <unistd.h>

using namespace rackwright;
using namespace rackwright::test;

namespace {

Project stored(const QString& path)
{
    const auto project = readProject(path, shipped());
    if (!project)
        qFatal("%s", qPrintable(errorText(project.error())));
    return *project;
}

} // namespace

class ProjectFilesTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    std::optional<QTemporaryDir> m_folder;
    std::optional<WindowDriver> m_user;
    QString m_path; ///< the file that each test's window starts with

    QString path(const QString& name) const { return m_folder->filePath(name); }
    MainWindow& window() { return m_user->window; }

    QString otherFile()
    {
        const QString other = path("other.rackplan");
        if (writeProject({{exampleDesign("vr-nvl144")}, shipped()}, other))
            qFatal("Cannot write the second project");
        return other;
    }

    void autosave()
    {
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                          "/rackwright/recovery");
        await("a recovery copy",
              [&] { return !QDir(copies.path()).entryList({"*.json"}).isEmpty(); });
    }

    void restartWithoutClosing()
    {
        m_user.emplace();
        window().offerRecovery();
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_settings.clear();
        m_folder.emplace();
        m_path = path("plan.rackplan");
        QVERIFY(!writeProject({{exampleDesign("gb300-nvl72")}, shipped()}, m_path));
        m_user.emplace();
        window().openFile(m_path);
        m_user->settle();
    }

    void cleanup() { m_user.reset(); }

    void theModifiedMarkFollowsTheSavedStep()
    {
        QCOMPARE(window().windowHandle()->title(), "plan.rackplan — Rackwright");
        m_user->press("Ctrl+T");
        QCOMPARE(window().windowHandle()->title(), "plan.rackplan* — Rackwright");
        m_user->press("Ctrl+Z");
        QVERIFY(!window().isWindowModified());
        m_user->press("Ctrl+Y");
        m_user->press("Ctrl+S");
        m_user->settle();
        QVERIFY(!window().isWindowModified());
        QCOMPARE(stored(m_path).designs.size(), 2);
        QCOMPARE(window().statusBar()->currentMessage(), "Saved " + m_path);
        m_user->press("Ctrl+Z");
        QVERIFY(window().isWindowModified());
    }

    void anOldProjectSaysOnceThatItsProfilesAreNew()
    {
        const QString old =
            writeFile(path("old.rackplan"),
                      fileBytes(QFINDTESTDATA("core/storage/fixtures/version-4.rackplan")));
        const auto onOpening = [&] {
            window().openFile(old);
            m_user->settle();
            return window().statusBar()->currentMessage();
        };
        QVERIFY(onOpening().contains("this version’s software profiles"));
        QCOMPARE(runIn({}, "evaluate " + old).err.count("this version’s software profiles"), 1);
        QVERIFY(!window().isWindowModified());
        m_user->press("Ctrl+S");
        m_user->settle();
        QCOMPARE(onOpening(), "Opened " + old);
        QVERIFY(!runIn({}, "evaluate " + old).err.contains("software profiles"));
    }

    void anOldProfileIsOfferedForRefitting()
    {
        window().openFile(QFINDTESTDATA("core/storage/fixtures/version-4-fitted.json"));
        m_user->settle();
        const Project before = m_user->document().project();
        QMimeData data;
        data.setUrls(
            {QUrl::fromLocalFile(writeFile(path("runs.csv"), slowRunsCsv(shipped(), {512})))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QApplication::sendEvent(&window(), &drop);
        m_user->settleAll();
        QVERIFY(m_user->find<QLabel>("ownRefit").text().contains("“My vLLM” (hopper)"));
        m_user->click("fitProfile");
        m_user->settleAll();
        QCOMPARE(m_user->find<QComboBox>("fitTarget").currentText(), "Replace “My vLLM”");
        QVERIFY(m_user->find<QPushButton>("keepProfile").isDefault());
        m_user->click("keepProfile");

        const Project after = m_user->document().project();
        QCOMPARE(after.designs, before.designs);
        QCOMPARE(after.catalog.profiles.keys(), before.catalog.profiles.keys());
        QVERIFY(!after.catalog.profiles["hopper-own@my-vllm"].needsRefit);
        QVERIFY(!m_user->find<QLabel>("ownRefit").text().contains("My vLLM"));
        m_user->press("Ctrl+Z");
        QVERIFY(m_user->document().project() == before);
    }

    void savingOverAnotherProjectNamesWhatWouldBeLost()
    {
        const QString theirs = path("theirs.rackplan");
        QVERIFY(!writeProject(twoCustomers(), theirs));
        const QByteArray before = fileBytes(theirs);
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            QCOMPARE(fileBytes(theirs), before);
            m_user->press("Ctrl+Shift+S");
            m_user->chooseFile(theirs);
            const QString question = m_user->find<QMessageBox>().informativeText();
            QVERIFY2(question.contains("“alpha hall”, “beta hall”") &&
                         question.contains("“alpha-traffic.csv”"),
                     qPrintable(question));
            m_user->answer(answer);
            m_user->settle();
        }
        QCOMPARE(stored(theirs).designs, m_user->designs());
    }

    void noExportReplacesTheLibrary()
    {
        QVERIFY(QDir().mkpath(data_files::folder()));
        writeFile(data_files::library(), "entries");
        QVERIFY(QFile::link(data_files::library(), path("link.json")));
        m_user->action("exportDesign").trigger();
        m_user->chooseFile(path("link.json"));
        QCOMPARE(m_user->find<QMessageBox>().informativeText(), "It is your hardware library.");
        m_user->answer(QMessageBox::Ok);
        m_user->settle();
        QCOMPARE(fileBytes(data_files::library()), "entries");
    }

    void aDesignLeavesAProjectWithOnlyWhatItUses()
    {
        const QString both = path("both.rackplan");
        Project project = twoCustomers();
        project.lessons.clear();
        QVERIFY(!writeProject(project, both));
        window().openFile(both);
        m_user->settle();
        m_user->document().setDesignIndex(1);

        m_user->action("exportDesign").trigger();
        m_user->chooseFile(path("beta.json"));
        QVERIFY(m_user->find<QMessageBox>().informativeText().contains("Models: “alpha-model”."));
        m_user->answer(QMessageBox::Ok);
        QVERIFY(!fileBytes(path("beta.json")).contains("alpha"));

        project = m_user->document().project();
        project.designs.removeFirst();
        m_user->document().editProject("Remove design", project, 0);
        m_user->press("Ctrl+Shift+S");
        m_user->chooseFile(path("beta.rackplan"));
        QVERIFY(m_user->find<QMessageBox>().informativeText().contains("“alpha-traffic.csv”"));
        m_user->click("leaveOutUnused");
        m_user->settle();
        QVERIFY(!fileBytes(path("beta.rackplan")).contains("alpha"));
        QVERIFY(!window().isWindowModified());
        QCOMPARE(stored(both).designs.size(), 2);
    }

    void savingTakesTextStillBeingTyped()
    {
        m_user->type("input_tokens", "4000");
        m_user->press("Ctrl+S");
        m_user->settle();
        QCOMPARE(stored(m_path).designs[0].services[0].workload.inputTokens, 4000);
        QVERIFY(!window().isWindowModified());
    }

    void textStillBeingTypedCountsAsUnsaved()
    {
        m_user->type("input_tokens", "4000");
        QVERIFY(!window().close());
        m_user->answer(QMessageBox::Save);
        QTRY_VERIFY(!window().isVisible());
        QCOMPARE(stored(m_path).designs[0].services[0].workload.inputTokens, 4000);
    }

    void anEditDuringASaveStaysUnsaved()
    {
        m_user->action("newDesign").trigger();
        m_user->action("save").trigger();
        QVERIFY(window().files().isBusy());
        QVERIFY(window().isWindowModified());
        m_user->action("newDesign").trigger();
        m_user->settle();
        QCOMPARE(stored(m_path).designs.size(), 2);
        QVERIFY(window().isWindowModified());
        m_user->press("Ctrl+Z");
        QVERIFY(!window().isWindowModified());
    }

    void anEditDuringAReadIsAskedAbout()
    {
        window().files().openFile(otherFile());
        m_user->action("newDesign").trigger();
        m_user->answer(QMessageBox::Cancel);
        QCOMPARE(m_user->designs().size(), 2);
        QCOMPARE(window().files().path(), m_path);
    }

    void closingWaitsForASave()
    {
        m_user->action("newDesign").trigger();
        m_user->action("save").trigger();
        QVERIFY(!window().close());
        QTRY_VERIFY(!window().isVisible());
        QCOMPARE(stored(m_path).designs.size(), 2);
    }

    void unsavedChangesAreAskedAbout_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QMessageBox::StandardButton>("answer");
        for (const char* keys : {"Ctrl+N", "Ctrl+O", "Ctrl+Q"}) {
            QTest::addRow("%s, save", keys) << QByteArray(keys) << QMessageBox::Save;
            QTest::addRow("%s, discard", keys) << QByteArray(keys) << QMessageBox::Discard;
            QTest::addRow("%s, cancel", keys) << QByteArray(keys) << QMessageBox::Cancel;
        }
    }

    void unsavedChangesAreAskedAbout()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QMessageBox::StandardButton, answer);
        m_user->press("Ctrl+T");
        m_user->press(keys);
        if (keys == "Ctrl+O")
            m_user->chooseFile(otherFile());
        m_user->answer(answer);
        m_user->settle();

        QCOMPARE(stored(m_path).designs.size(), answer == QMessageBox::Save ? 2 : 1);
        if (answer == QMessageBox::Cancel) {
            QVERIFY(window().isVisible() && window().isWindowModified());
            QCOMPARE(m_user->designs().size(), 2);
        } else if (keys == "Ctrl+Q") {
            QVERIFY(!window().isVisible());
        } else {
            const Design expected = keys == "Ctrl+N" ? emptyDesign() : exampleDesign("vr-nvl144");
            QVERIFY(m_user->designs() == QList{expected});
            QVERIFY(!window().isWindowModified());
            QVERIFY(!m_user->action("undo").isEnabled());
        }
    }

    void cancellingTheFirstSaveKeepsTheWindowOpen()
    {
        m_user->press("Ctrl+N");
        m_user->press("Ctrl+T");
        m_user->press("Ctrl+Q");
        m_user->answer(QMessageBox::Save);
        QTest::keyClick(&m_user->find<QFileDialog>(), Qt::Key_Escape);
        m_user->settle();
        QVERIFY(window().isVisible() && window().isWindowModified());
    }

    void aFailedSaveLosesNothing()
    {
        m_user->press("Ctrl+T");
        QVERIFY(m_folder->remove());
        m_user->press("Ctrl+Q");
        m_user->answer(QMessageBox::Save);
        auto& box = m_user->find<QMessageBox>();
        QCOMPARE(box.text(), "The project was not saved.");
        QVERIFY2(box.informativeText().contains(m_folder->path()),
                 qPrintable(box.informativeText()));
        m_user->click("saveCancel");
        QVERIFY(window().isVisible() && window().isWindowModified());
        QCOMPARE(m_user->designs().size(), 2);
    }

    void aFullDiskCanBeTriedAgain()
    {
        const QByteArray before = fileBytes(m_path);
        m_user->press("Ctrl+T");
        {
            const FullDisk full;
            m_user->press("Ctrl+S");
            m_user->settle();
        }
        QVERIFY(window().isWindowModified());
        QCOMPARE(fileBytes(m_path), before);
        m_user->click("saveAgain");
        m_user->settle();
        QVERIFY(!window().isWindowModified() && stored(m_path).designs.size() == 2);
    }

    void aReadOnlyFolderOffersAnother()
    {
        const QByteArray before = fileBytes(m_path);
        m_user->press("Ctrl+T");
        {
            const auto usual = QFile::permissions(m_folder->path());
            QVERIFY(QFile::setPermissions(m_folder->path(), QFile::Permissions(0x5555)));
            // Permissions do not hold root back.
            const uid_t user = geteuid();
            QCOMPARE(seteuid(user == 0 ? 65'534 : user), 0);
            m_user->press("Ctrl+S");
            m_user->settle();
            QCOMPARE(seteuid(user), 0);
            QVERIFY(QFile::setPermissions(m_folder->path(), usual));
        }
        QVERIFY(m_user->find<QMessageBox>().informativeText().contains("Permission denied"));
        m_user->click("saveElsewhere");
        m_user->chooseFile(path("new.rackplan"));
        m_user->settle();
        QCOMPARE(stored(path("new.rackplan")).designs.size(), 2);
        QCOMPARE(fileBytes(m_path), before);
    }

    void anotherWindowsSaveIsNeverLost()
    {
        const Project theirs{{exampleDesign("vr-nvl144")}, shipped()};
        QVERIFY(!writeProject(theirs, m_path));
        m_user->press("Ctrl+T");
        for (const char* answer : {"saveCancel", "saveOver"}) {
            m_user->press("Ctrl+S");
            QVERIFY(m_user->find<QMessageBox>().text().contains("changed by another"));
            QVERIFY(window().isWindowModified() && stored(m_path) == theirs);
            m_user->click(answer);
            m_user->settle();
        }
        QCOMPARE(stored(path("plan (2).rackplan")), theirs);
        m_user->press("Ctrl+T");
        m_user->press("Ctrl+S");
        m_user->settle();
        QCOMPARE(stored(m_path).designs.size(), 3);
    }

    void workIsOfferedBackAfterACrash()
    {
        const QByteArray before = fileBytes(m_path);
        m_user->press("Ctrl+T");
        const Project work = m_user->document().project();
        autosave();
        WindowDriver beside;
        beside.window.offerRecovery();
        QVERIFY(!beside.visible<QMessageBox>());

        for (const char* answer : {"recoverLater", "recover", "recover"}) {
            restartWithoutClosing();
            QVERIFY(m_user->find<QMessageBox>().text().contains("plan.rackplan"));
            m_user->click(answer);
        }
        QTRY_VERIFY(m_user->document().project() == work && window().isWindowModified());
        QCOMPARE(m_user->document().designIndex(), work.designs.size() - 1);
        QCOMPARE(fileBytes(m_path), before);
        m_user->press("Ctrl+S");
        m_user->settle();
        QCOMPARE(stored(m_path), work);
        restartWithoutClosing();
        QVERIFY(!m_user->visible<QMessageBox>());
    }

    void workThatWasLetGoIsNotOffered()
    {
        m_user->press("Ctrl+T");
        autosave();
        m_user->press("Ctrl+Q");
        m_user->answer(QMessageBox::Discard);
        restartWithoutClosing();
        QVERIFY(!m_user->visible<QMessageBox>());
    }

    void aBadFileIsNamedInPlainTextAndLeftAlone()
    {
        const QString bad = writeFile(path("<b>%1 & co.rackplan"), "not a project");
        m_user->press("Ctrl+T");
        const Project before = m_user->document().project();

        window().files().openFile(bad);
        m_user->answer(QMessageBox::Discard);
        auto& box = m_user->find<QMessageBox>();
        QCOMPARE(box.text(), "“<b>%1 & co.rackplan” was not opened.");
        QCOMPARE(box.informativeText(), errorText(readProject(bad, shipped()).error()));
        for (const QLabel* label : box.findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        QVERIFY(m_user->document().project() == before);
        QVERIFY(window().isWindowModified());
        QCOMPARE(window().files().path(), m_path);
        QCOMPARE(fileBytes(bad), "not a project");
    }

    void saveAsAddsTheSuffixAndAsksBeforeReplacing()
    {
        m_user->press("Ctrl+Shift+S");
        m_user->chooseFile(path("site v1.2"));
        m_user->settle();
        const QString saved = path("site v1.2.rackplan");
        QCOMPARE(window().files().path(), saved);
        const QByteArray before = fileBytes(saved);

        m_user->press("Ctrl+T");
        m_user->press("Ctrl+Shift+S");
        m_user->chooseFile(path("site v1.2"));
        m_user->answer(QMessageBox::No);
        m_user->settle();
        QCOMPARE(fileBytes(saved), before);
        QVERIFY(window().isWindowModified());
    }

    void anExportedDesignOpensButIsNotSavedOver()
    {
        m_user->action("add:cloudmatrix384").trigger();
        m_user->press("Ctrl+Shift+E");
        m_user->chooseFile(path("one"));
        m_user->settle();
        QVERIFY(window().isWindowModified());
        QCOMPARE(window().files().path(), m_path);

        window().files().openFile(path("one.json"));
        m_user->answer(QMessageBox::Discard);
        m_user->settle();
        QVERIFY(m_user->designs() == QList{exampleDesign("cloudmatrix384")});
        m_user->press("Ctrl+S");
        QCOMPARE(m_user->find<QFileDialog>().selectedFiles(), QStringList{path("one.rackplan")});
    }

    void aFileDroppedAnywhereOpens_data()
    {
        QTest::addColumn<QPoint>("at");
        QTest::addColumn<bool>("gallery");
        QTest::newRow("gallery") << QPoint(600, 250) << true;
        QTest::newRow("canvas") << QPoint(600, 250) << false;
        QTest::newRow("palette") << QPoint(100, 250) << false;
        QTest::newRow("results") << QPoint(600, 650) << false;
    }

    void aFileDroppedAnywhereOpens()
    {
        QFETCH(QPoint, at);
        QFETCH(bool, gallery);
        if (gallery)
            m_user->press("Ctrl+E");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(otherFile())});
        const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
        QDragEnterEvent enter(at, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDragMoveEvent move(at, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop(at, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
        for (QDropEvent* event : std::initializer_list<QDropEvent*>{&enter, &move, &drop})
            QCoreApplication::sendEvent(window().windowHandle(), event);
        m_user->settle();
        QCOMPARE(window().files().displayName(), "other.rackplan");
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(!m_user->visible<GalleryPanel>());
    }

    void recentFilesOutliveTheWindow()
    {
        const QString other = otherFile();
        window().files().openFile(other);
        m_user->settle();
        m_user.emplace();
        QCOMPARE(Preferences().recentFiles(), (QStringList{other, m_path}));
        window().findChild<QMenu*>("recentFiles")->actions().at(1)->trigger();
        m_user->settle();
        QCOMPARE(window().files().path(), m_path);
        QCOMPARE(Preferences().recentFiles(), (QStringList{m_path, other}));
    }
};

QTEST_MAIN(ProjectFilesTest)
#include "project_files_test.moc"
