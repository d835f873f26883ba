#include "app/launch.h"
#include "core/catalog/catalog_json.h"

#include <QProcess>
#include <QTemporaryFile>
#include <QTest>

using namespace rackwright;

namespace {

struct Run {
    int exitCode = -1; ///< stays -1 after a crash
    QString out;
    QString err;
};

Run runWithoutDisplay(const QStringList& arguments, const QString& language = "en")
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LANGUAGE", language);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(qEnvironmentVariable("RACKWRIGHT_PROGRAM"), arguments);
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandNeedsNoDisplay()
    {
        const Run run = runWithoutDisplay({"examples"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.out.contains("gb300-nvl72\n"));
    }

    void badUsageIsOneMessageAndExitCodeTwo_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        QTest::newRow("no display") << "" << "needs a display";
        QTest::newRow("mistyped") << "evalute example:gb300-nvl72 --json"
                                  << "is not a command";
        QTest::newRow("no file") << "absent.rackplan" << "“absent.rackplan” does not exist";
        QTest::newRow("no example") << "example:gb400" << "example:gb300-nvl72";
        QTest::newRow("option") << "-fast" << "no option “-fast”";
        QTest::newRow("language") << "--lang fr" << "en or zh_CN";
        QTest::newRow("two") << "-platform offscreen example:gb300-nvl72 example:vr-nvl144"
                             << "one too many";
        QTest::newRow("Chinese") << "absent.json --lang=zh_CN" << "不存在";
    }

    void badUsageIsOneMessageAndExitCodeTwo()
    {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const Run run = runWithoutDisplay(QProcess::splitCommand(line));
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        QCOMPARE(run.err.count('\n'), 1);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
    }

    void theLanguageFollowsTheSystem()
    {
        QVERIFY(runWithoutDisplay({"absent.json"}, "zh_CN").err.contains("不存在"));
    }

    void aFileOrAnExampleIsOpened()
    {
        LanguageSwitch languages(Language::English);
        const auto example =
            parseLaunch({"--lang", "zh_CN", "example:cloudmatrix384"}, shippedCatalog(), languages);
        QVERIFY(example && example->example);
        QCOMPARE(example->example->site.groups[0].blocks[0].racks.size(), 16);
        QVERIFY(languages.language() == Language::Chinese);

        QVERIFY(parseLaunch({"--lang=both"}, shippedCatalog(), languages) && labelsArePaired());

        QTemporaryFile file;
        QVERIFY(file.open());
        const auto opened = parseLaunch({file.fileName()}, shippedCatalog(), languages);
        QVERIFY(opened);
        QCOMPARE(opened->file, file.fileName());
    }
};

QTEST_GUILESS_MAIN(LaunchTest)
#include "launch_test.moc"
