// Times the simulator on example:gb300-nvl72, and sets it beside the steady state on the six
// systems and beside NVIDIA's test of MaxLPS.

#include "core/simulation/simulate.h"
#include "tests/support/simulations.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <sys/resource.h>

using namespace rackwright;
using namespace rackwright::test;

namespace {

double changePercent(double from, double to)
{
    return 100 * (to / from - 1);
}

void printSpeed()
{
    std::printf("%10s %10s %12s %10s\n", "requests", "seconds", "requests/s", "peak MB");
    for (const int requests : {100'000, 1'000'000, 10'000'000}) {
        Design design = exampleDesign("gb300-nvl72");
        design.scenario.requests = requests;
        QElapsedTimer timer;
        timer.start();
        simulated(design);
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("%10d %10.2f %12.0f %10.0f\n", requests, seconds, requests / seconds,
                    static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
    }
}

void printAgreement()
{
    std::printf("\n%-18s %11s %8s %9s\n", "over steady state", "throughput", "TPOT", "TTFT p50");
    for (const char* id : {"gb200-nvl72", "gb300-nvl72", "vr-nvl144", "vr-nvl144-cpx",
                           "vr-cpx-dual-rack", "cloudmatrix384"}) {
        const OperatingPoint steady = pointOf(exampleDesign(id));
        const SimulatedService total = simulated(exampleDesign(id)).total.value();
        std::printf("%-18s %+10.1f%% %+7.1f%% %+8.1f%%\n", id,
                    changePercent(steady.outputTokensPerS, total.outputTokensPerS),
                    changePercent(1 / steady.tokensPerSPerUser.value(), total.tpot->at(0.5)),
                    changePercent(steady.ttftS.value(), total.ttft->at(0.5)));
    }
}

/// Of the first service, which both examples have. With one seed it gets the same requests in both.
void printMaxLps()
{
    std::printf("\n%-12s %4s %21s %21s %15s %7s\n", "MaxLPS", "seed", "TTFT p50, s", "TTFT p99, s",
                "peak kW", "over, s");
    for (const double loadScale : {0.6, 0.8, 1.0})
        for (const int seed : {1, 2, 3}) {
            QList<Simulation> runs;
            for (const char* id : {"maxlps-static", "maxlps-dynamic"}) {
                Design design = exampleDesign(id);
                for (Service& service : design.services)
                    service.workload.arrivals = Arrivals::Bursty;
                design.scenario = {.loadScale = loadScale};
                design.scenario.requests = static_cast<int>(100'000 * (design.services.size() - 1));
                design.scenario.seed = seed;
                runs.append(simulated(design));
            }
            std::printf("bursty x%.1f  %4d", loadScale, seed);
            for (const double share : {0.5, 0.99}) {
                const double before = runs[0].services.first().ttft->at(share);
                const double after = runs[1].services.first().ttft->at(share);
                std::printf(" %6.2f %6.2f %+6.1f%%", before, after, changePercent(before, after));
            }
            std::printf(" %7.1f %7.1f %7.1f\n", runs[0].peakPowerW / 1e3, runs[1].peakPowerW / 1e3,
                        runs[0].overLimitS + runs[1].overLimitS);
        }
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    printSpeed();
    printAgreement();
    printMaxLps();
}
