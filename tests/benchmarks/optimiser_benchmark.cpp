#include "core/studies/capacity/fill.h"
#include "core/studies/capacity/sizing.h"
#include "core/studies/optimiser/balance.h"
#include "tests/support/searches.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// The median and the slowest of five runs.
void print(const QString& name, const std::function<Shortlist()>& search)
{
    std::array<double, 5> seconds{};
    int evaluated = 0;
    for (double& each : seconds) {
        QElapsedTimer timer;
        timer.start();
        evaluated = search().evaluated;
        each = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }
    std::ranges::sort(seconds);
    std::printf("%-52s %7.2f %8.2f %10d\n", qPrintable(name), seconds[2], seconds.back(),
                evaluated);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    std::printf("%-52s %7s %8s %10s\n", "seconds", "median", "slowest", "evaluated");
    for (const QString& id : systemExamples) {
        Design design = exampleDesign(id);
        print("balance " + id, [&] { return balance(design, catalog(), {}); });
        print("  for tokens per watt",
              [&] { return balance(design, catalog(), {Objective::TokensPerWatt}); });
        design.site.powerLimitW = 0.75 * pointOf(design).drawnW;
        print("  in a budget of 75% of its draw", [&] { return balance(design, catalog(), {}); });
    }

    const Design job = exampleDesign("gb200-nvl72");
    const QStringList all = computeSystems(catalog());
    print("fill 100 MW from the whole catalog",
          [&] { return fillSite(job, catalog(), {{0, {}, all}, 1e8}); });
    print("  with 130 kW a rack and 900 positions",
          [&] { return fillSite(job, catalog(), {{0, 130e3, all}, 1e8, 900}); });
    print("  with 40 kW a rack", [&] { return fillSite(job, catalog(), {{0, 40e3, all}, 1e8}); });
    print("size for 50,000 users and a failed tray", [&] {
        return sizeForDemand(job, catalog(),
                             {{0, {}, all}, true, {LoadKind::Users, 50'000}, Redundancy::Tray});
    });
}
