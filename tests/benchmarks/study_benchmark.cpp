// How soon a study shows its first estimate and its first simulated candidate, and when it ends. It
// runs on the work pool, as in the window.
#include "core/studies/decision/search.h"
#include "core/validation/examples.h"

#include <QElapsedTimer>
#include <QThreadPool>

#include <cstdio>

using namespace rackwright;
using namespace rackwright::decision;

namespace {

Answer timed(const char* name, const StudyBrief& brief, const Project& project,
             const Answer& known = {})
{
    Decision decision;
    std::optional<double> estimateS;
    std::optional<double> firstS;
    double allS = 0;
    QElapsedTimer timer;
    timer.start();
    const auto nowS = [&] { return static_cast<double>(timer.elapsed()) / 1e3; };
    const auto onStep = [&](const Decision& part) {
        estimateS = estimateS.value_or(nowS());
        if (!part.contenders.isEmpty())
            firstS = firstS.value_or(nowS());
        allS = nowS();
    };
    workPool().start([&] { decision = decide(brief, project, known, {}, onStep); });
    workPool().waitForDone();
    std::printf("%-28s %10.1f %11.1f %9.1f %7.1f %10lld\n", name, estimateS.value_or(0),
                firstS.value_or(0), allS, nowS(), decision.contenders.size());
    return decision.answer;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    std::printf("%-28s %10s %11s %9s %7s %10s\n", "seconds to the", "estimate", "candidate",
                "last one", "end", "candidates");
    const Project hall = *findExampleProject("hall-5mw");
    const StudyBrief& brief = hall.studies.first().brief;
    const Answer known = timed("hall-5mw", brief, hall);

    StudyBrief changed = brief;
    changed.economics.lifetimeYears = 4;
    timed("  with another lifetime", changed, hall, known);
    changed.systems.append("mi355x-servers");
    timed("  with one more candidate", changed, hall, known);

    StudyBrief larger = brief;
    larger.limits.powerW = 10 * *brief.limits.powerW;
    larger.needs.first().service.load.users *= 10;
    timed("  ten times the size", larger, hall);

    const Project yuan = *findExampleProject("cloudmatrix-or-h20");
    timed("cloudmatrix-or-h20", yuan.studies.first().brief, yuan);
}
