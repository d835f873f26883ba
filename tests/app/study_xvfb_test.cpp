#include "tests/support/pdf.h"
#include "tests/support/window_driver.h"
#include "views/theme/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPdfView>
#include <QPushButton>
#include <QScrollArea>

using namespace rackwright;
using namespace rackwright::test;

/// An architect with a hall of 5 MW, a coding agent and a chat service goes from an empty window to
/// the paper. Every click, scroll and shortcut counts as a gesture; typing a figure does not.
class StudyWalkthroughTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;
    int m_gestures = 0;

    void reach(QWidget& control)
    {
        if (!control.visibleRegion().isEmpty())
            return;
        m_user->find<QScrollArea>("studyBrief").ensureWidgetVisible(&control);
        ++m_gestures;
    }

    void click(const QString& button)
    {
        reach(m_user->find<QWidget>(button));
        m_user->click(button);
        ++m_gestures;
    }

    void press(const char* keys)
    {
        m_user->press(keys);
        ++m_gestures;
    }

    void pick(const QString& name, const QString& option)
    {
        auto& box = m_user->find<QComboBox>(name);
        reach(box);
        QTest::mouseClick(&box, Qt::LeftButton);
        QAbstractItemView& list = *box.view();
        await("the list", [&] { return list.isVisible(); });
        // A release that comes at once belongs to the click that opened the list.
        QTest::qWait(QApplication::doubleClickInterval() + 100);
        const QModelIndex row = box.model()->index(box.findText(option), 0);
        list.scrollTo(row);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(row).center());
        QTRY_COMPARE(box.currentText(), option);
        m_gestures += 2;
    }

    void enter(const QString& field, const QString& value)
    {
        m_user->type(field, value);
        m_user->press("Return");
    }

    QStringList savedPaper(const QString& name)
    {
        const QString path = m_folder.filePath(name);
        press("Ctrl+P");
        if (!QTest::qWaitFor([this] { return m_user->find<QPushButton>("reportSave").isEnabled(); },
                             400'000))
            qFatal("The study gave no answer");
        click("reportSave");
        m_user->chooseFile(path);
        ++m_gestures;
        await("the file", [&] { return QFile::exists(path); });
        return pdfPages(path);
    }

private slots:
    void fromAnEmptyWindowToThePaperAndBack()
    {
        applyTheme(*qApp);
        m_user.emplace();
        press("Ctrl+Shift+O");
        enter("brief.rackPower", "150");
        pick("need1.preset", "Coding agent");
        pick("need1.demand", "People");
        enter("need1.users", "10000");
        click("brief.addService");
        pick("need2.preset", "Chat");
        enter("brief.power", "5");
        const QStringList paper = savedPaper("first.pdf");
        qInfo("%d gestures", m_gestures);
        QVERIFY(m_gestures <= 15);

        const QString page = paper.first().simplified();
        for (const char* part :
             {"5.00 MW of IT power, 150 kW a rack", "It serves 10,000 people", "Buy ", " million",
              "(p99)", "The chance that it is the best", "The runner-up is", "What could go wrong"})
            QVERIFY2(page.contains(part), qPrintable(part + (" in " + page)));

        m_user->press("Ctrl+S");
        m_user->chooseFile(m_folder.filePath("hall.rackplan"));
        await("the project", [this] { return !m_user->window.files().path().isEmpty(); });
        m_user->settle();
        m_user.reset();
        m_user.emplace();
        m_user->window.openFile(m_folder.filePath("hall.rackplan"));
        m_user->settle();
        QCOMPARE(savedPaper("second.pdf"), paper);
        QVERIFY(!m_user->window.isWindowModified());
    }

    void cleanupTestCase() { m_user.reset(); }
};

QTEST_MAIN(StudyWalkthroughTest)
#include "study_xvfb_test.moc"
