#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <cstdio>

// Times the program itself, from its start to the file being written.

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QString program = QCoreApplication::applicationDirPath() + "/../rackwright";
    const QTemporaryDir folder;
    const QString path = folder.filePath("report.pdf");
    const QStringList examples{"example:gb200-nvl72",   "example:gb300-nvl72",
                               "example:vr-nvl144-cpx", "example:cloudmatrix384",
                               "example:vr-nvl144",     "example:vr-cpx-dual-rack",
                               "example:maxlps-static", "example:maxlps-dynamic"};
    std::printf("%-8s %-9s %9s %10s %6s\n", "designs", "language", "median s", "slowest s", "kB");
    for (const int count : {1, 4, 8})
        for (const char* language : {"en", "zh_CN", "both"}) {
            std::array<double, 5> seconds{};
            for (double& each : seconds) {
                QProcess process;
                QElapsedTimer timer;
                timer.start();
                process.start(program, QStringList{"report", "--lang", language, "-o", path} +
                                           examples.first(count));
                if (!process.waitForFinished() || process.exitCode() != 0)
                    qFatal("The report failed: %s", process.readAllStandardError().constData());
                each = static_cast<double>(timer.nsecsElapsed()) / 1e9;
            }
            std::ranges::sort(seconds);
            std::printf("%-8d %-9s %9.2f %10.2f %6lld\n", count, language, seconds[2],
                        seconds.back(), QFileInfo(path).size() / 1000);
        }
}
