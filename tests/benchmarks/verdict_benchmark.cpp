#include "core/simulation/simulate.h"
#include "tests/support/verdict_trials.h"

#include <QCoreApplication>

#include <cstdio>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// From this seed on, none was looked at while the engine was written.
constexpr int firstSeed = 20'000;

void printAgreement(int seeds)
{
    struct Agreement {
        bool passes = false;
        std::optional<double> rateRatio;
    };
    // Larger ones take minutes each.
    constexpr double mostSimulatedUsers = 30'000;
    std::vector<std::optional<Agreement>> found(seeds);
    sideBySide(seeds, [&](qsizetype index) {
        const Design design = seededDesign(firstSeed + static_cast<int>(index));
        const std::optional<OperatingPoint> point = evaluateWithoutCurves(design, catalog()).total;
        if (!point || !point->meetsTargets || point->concurrency > mostSimulatedUsers)
            return;
        const Simulation simulation = simulate(design, catalog(), nullptr);
        Agreement& own = found[index].emplace(simulation.ran() && simulation.total->meetsTargets);
        if (index % 3 == 0) {
            const auto highest = highestRate(design, catalog(), nullptr, {}, false);
            own.rateRatio = highest ? highest->requestsPerS.first() / point->requestsPerS : 0;
        }
    });
    int tried = 0;
    int passed = 0;
    std::vector<double> gaps;
    for (int seed = firstSeed; const std::optional<Agreement>& each : found) {
        tried += each ? 1 : 0;
        passed += each && each->passes ? 1 : 0;
        if (each && !each->passes)
            std::printf("  seed %d misses in simulation\n", seed);
        if (each && each->rateRatio)
            gaps.push_back(std::abs(*each->rateRatio - 1));
        ++seed;
    }
    std::ranges::sort(gaps);
    std::printf("%d of %d designs pass in the simulator (%.1f%%)\n", passed, tried,
                100.0 * passed / tried);
    std::printf("its highest rate differs by %.1f%% at the median of %zu\n",
                100 * gaps[gaps.size() / 2], gaps.size());
}

void printFalls(int seeds)
{
    std::vector<QMap<QString, double>> gains(seeds);
    sideBySide(seeds, [&](qsizetype index) {
        gains[index] = gainsFromBetterTerms(firstSeed + static_cast<int>(index));
    });
    int tried = 0;
    int falls = 0;
    for (int index = 0; index < seeds; ++index)
        for (const auto& [change, gain] : gains[index].asKeyValueRange()) {
            ++tried;
            falls += gain < 0.99 ? 1 : 0;
            if (gain < 0.99)
                std::printf("  seed %d: %s gives %.3f\n", firstSeed + index, qPrintable(change),
                            gain);
        }
    std::printf("%d of %d better terms lose over 1%%\n", falls, tried);
}

void printSizing()
{
    for (const auto& [system, model] : {std::pair("gb300-nvl72", "deepseek-r1"),
                                        {"h200-servers", "llama-3.3-70b"},
                                        {"b200-servers", "deepseek-r1"}}) {
        const Design job = withJob(exampleDesign("gb300-nvl72"), model, 8192, 1024);
        QList<Design> answers;
        for (const int users : {10, 50, 200, 500, 1000, 3000, 7000, 20'000, 100'000, 1'000'000}) {
            const Design answer = sizedForUsers(job, system, users);
            const auto beaten = [&](double (*sizeOf)(const Design&), double share) {
                return std::ranges::count_if(answers, [&](const Design& smaller) {
                    return isBeatenByCopies(answer, smaller, sizeOf, share);
                });
            };
            std::printf("%-13s %8d users: %7.0f accelerators; beaten in racks by %lld, in "
                        "accelerators by %lld, by 1%% of them by %lld",
                        system, users, acceleratorsOf(answer), beaten(racksOf, 1),
                        beaten(acceleratorsOf, 1), beaten(acceleratorsOf, 0.99));
            if (const auto trays = static_cast<int>(computeTrays(answer).size()); users <= 1000)
                std::printf("; %d trays, and by trial %d", trays,
                            fewestTraysByTrial(job, system, users, trays));
            std::printf("\n");
            answers.append(answer);
        }
    }
}

void printOdds()
{
    for (const auto& [name, kind] : {std::pair("series", HoldOut::Series),
                                     {"set-up", HoldOut::Setup},
                                     {"chip", HoldOut::Chip},
                                     {"model", HoldOut::Model},
                                     {"family", HoldOut::Family}})
        for (const Range chances : {Range{0.5, 0.8}, Range{0.8, 0.95}, Range{0.95, 1}}) {
            const PairRecord record = recordOfOdds(kind, chances);
            std::printf("%-7s held out: %6d pairs given %.1f%% are right in %.1f%%\n", name,
                        record.pairs, 100 * record.meanChance, 100 * record.shareRight);
        }
}

} // namespace

/// With "agreement", "falls", "sizing" or "odds", only those.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const auto isAsked = [asked = QCoreApplication::arguments().mid(1)](const char* part) {
        return asked.isEmpty() || asked.contains(part);
    };
    if (isAsked("agreement"))
        printAgreement(280);
    if (isAsked("falls"))
        printFalls(150);
    if (isAsked("sizing"))
        printSizing();
    if (isAsked("odds"))
        printOdds();
}
