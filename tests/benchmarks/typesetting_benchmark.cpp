#include "tests/support/designs.h"
#include "views/report/report.h"
#include "views/theme/theme.h"
#include "views/widgets/latest_job.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

// The longest time that the UI thread goes without handling events while a report is set and
// printed.

using namespace rackwright;

int main(int argc, char* argv[])
{
    QApplication application(argc, argv);
    applyTheme(application, Theme::Light);
    const LanguageSwitch language(Language::English);
    const QStringList ids{"gb200-nvl72", "gb300-nvl72",      "vr-nvl144-cpx", "cloudmatrix384",
                          "vr-nvl144",   "vr-cpx-dual-rack", "maxlps-static", "maxlps-dynamic"};
    std::printf("%-8s %9s %17s\n", "designs", "total ms", "longest pause ms");
    for (const int count : {1, 1, 4, 8}) { // the first round also loads the fonts
        ComparisonQuestion question;
        for (const QString& id : ids.first(count))
            question.designs.append({test::exampleDesign(id), test::catalog()});
        const report::Material material = report::materialFor(compareDesigns(question));
        const report::Options options{{.languages = {Language::English, Language::Chinese}}};

        LatestJob typesetter;
        typesetter.start(
            [=](const std::stop_token& stop) { return report::pdfOf(material, options, {stop}); },
            [](const QByteArray&) {});
        qint64 totalMs = 0;
        qint64 longestMs = 0;
        QElapsedTimer timer;
        for (timer.start(); typesetter.isRunning();) {
            QCoreApplication::processEvents();
            longestMs = std::max(longestMs, timer.elapsed() - totalMs);
            totalMs = timer.elapsed();
        }
        std::printf("%-8d %9lld %17lld\n", count, totalMs, longestMs);
    }
}
