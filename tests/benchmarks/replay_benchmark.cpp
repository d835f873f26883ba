// Replays the protocol of the published serving runs: all clients start together, and send ten
// requests each. Prints the error of the simulator's TTFT beside that of the steady state.

#include "core/calibration/run_design.h"
#include "core/calibration/runs/runs_csv.h"
#include "tests/support/simulations.h"

#include <QCoreApplication>

#include <cstdio>

using namespace rackwright;
using namespace rackwright::test;

namespace {

constexpr int requestsPerUser = 10;

/// Predicted over measured: the simulator's p50, the steady state's, and the same for p99.
using Ratios = std::array<double, 4>;

std::optional<Ratios> replayed(const Run& run, double measuredP99S)
{
    const auto made = designFor(run, catalog());
    if (!made)
        return std::nullopt;
    Design design = *made;
    design.services.first().targets.ttftPercentile = Percentile::P99;
    design.scenario.coldStart = true;
    design.scenario.requests = requestsPerUser * run.service.load.users;
    const Simulation simulation = simulate(design, catalog(), nullptr);
    if (!simulation.ran() || !simulation.total->ttft)
        return std::nullopt;
    const OperatingPoint steady = evaluateWithoutCurves(design, catalog()).total.value();
    const double measuredP50S = run.measured.ttftS.value();
    return Ratios{simulation.total->ttft->at(0.5) / measuredP50S, *steady.ttftS / measuredP50S,
                  simulation.total->ttft->at(0.99) / measuredP99S,
                  *steady.ttftAtPercentileS / measuredP99S};
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void printRow(const QString& name, const QList<Ratios>& runs)
{
    std::printf("%-14s %5lld", qPrintable(name), runs.size());
    for (size_t column = 0; column < Ratios().size(); ++column) {
        std::vector<double> errors;
        std::vector<double> sizes;
        for (const Ratios& ratios : runs) {
            errors.push_back(100 * (ratios.at(column) - 1));
            sizes.push_back(std::abs(errors.back()));
        }
        std::printf("  %5.1f%% %+6.1f%%", medianOf(sizes), medianOf(errors));
    }
    std::printf("\n");
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const auto table = readRuns(QCoreApplication::arguments().value(1), catalog());
    if (!table) {
        std::puts("Usage: replay_benchmark resources/measurements/serving-runs.csv");
        return 2;
    }
    const qsizetype p99 = table->table.columns.indexOf("ttft_p99_s");
    QMap<QString, QList<Ratios>> groups;
    int missed = 0;
    for (qsizetype index = 0; index < table->runs.size(); ++index) {
        const Run& run = table->runs[index];
        const double measuredP99S = table->table.rows[index].cells.value(p99).toDouble();
        if (!run.measured.ttftS || measuredP99S <= 0)
            continue;
        const std::optional<Ratios> ratios = replayed(run, measuredP99S);
        missed += ratios ? 0 : 1;
        if (ratios && run.ttftQueued) {
            groups["flagged queued"].append(*ratios);
        } else if (ratios) {
            groups["all others"].append(*ratios);
            groups[run.pools.size() > 1 ? "disaggregated" : "aggregated"].append(*ratios);
        }
    }
    std::printf("Median size of the error, and median error. Runs not replayed: %d\n", missed);
    std::printf("%-14s %5s %15s %15s %15s %15s\n", "", "runs", "p50 simulated", "p50 steady",
                "p99 simulated", "p99 steady");
    for (const auto& [name, runs] : groups.asKeyValueRange())
        printRow(name, runs);
}
