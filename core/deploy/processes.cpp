#include "core/deploy/processes.h"

#include "core/base/mapped.h"
#include "core/design/lookup.h"
#include "core/formats/quantities.h"

#include <numeric>

namespace rackwright::deploy {
namespace {

struct TrayPlace {
    const Tray* tray = nullptr;
    int rack = 0; ///< from 1, in the first copy
    int racksInCopy = 0;
    int copies = 0; ///< that are switched on
};

struct Piece {
    Id tray = Id::None;
    QList<int> devices;
};

/// Racks are numbered through the site, copy by copy.
QHash<Id, TrayPlace> placesOf(const Plan& plan)
{
    QHash<Id, TrayPlace> places;
    int before = 0;
    for (const PowerGroup& group : plan.design.site.groups)
        for (const Block& block : group.blocks) {
            const auto racks = static_cast<int>(block.racks.size());
            for (int index = 0; index < racks; ++index)
                for (const Tray& tray : block.racks[index].trays)
                    places[tray.id] = {&tray, before + index + 1, racks,
                                       block.copies - plan.evaluation.offCopies.value(block.id)};
            before += racks * block.copies;
        }
    return places;
}

QList<int> devicesIn(const Tray& tray, const PoolResult& pool, const Plan& plan)
{
    QList<int> devices;
    const QList<AcceleratorGroup>& groups = plan.catalog.tray(tray.specId).accelerators;
    for (int index = 0, device = 0; index < groups.size(); ++index) {
        const Assignment& given = tray.roles[index];
        for (const auto& [role, count] : given.shares(groups[index].count))
            for (int rank = 0;
                 rank < count * plan.catalog.accelerator(groups[index].acceleratorId).ranks;
                 ++rank, ++device)
                if (given.service == plan.service().id &&
                    groups[index].acceleratorId == pool.acceleratorId &&
                    effectiveRole(role, plan.service().phases) == pool.role)
                    devices.append(device);
    }
    return devices;
}

/// For each worker of one copy.
QList<QList<Piece>> piecesOf(const Plan& plan, const PoolResult& pool,
                             const QHash<Id, TrayPlace>& places)
{
    const int packageRanks = plan.catalog.accelerator(pool.acceleratorId).ranks;
    QList<std::pair<Id, int>> ranks;
    QHash<Id, QList<int>> unused;
    for (const Id tray : pool.packageTrays) {
        if (!unused.contains(tray))
            unused[tray] = devicesIn(*places[tray].tray, pool, plan);
        for (int rank = 0; rank < packageRanks; ++rank)
            ranks.append({tray, unused[tray].takeFirst()});
    }
    return mapped(pool.firstRanks, [&](int first) {
        QList<Piece> pieces;
        for (const auto& [tray, device] : ranks.sliced(first, pool.layout.ranks())) {
            if (pieces.isEmpty() || pieces.last().tray != tray)
                pieces.append({tray});
            pieces.last().devices.append(device);
        }
        return pieces;
    });
}

int devicesPerNodeOf(const QList<QList<Piece>>& workers, const Layout& layout, const Target& engine)
{
    int devices = 0;
    for (const QList<Piece>& pieces : workers)
        for (const Piece& piece : pieces)
            devices = std::gcd(devices, static_cast<int>(piece.devices.size()));
    // A process holds whole groups, or an equal part of one.
    const int group = groupRanks(layout);
    return devices % group == 0 && !engine.hasProcessForEachGroup ? devices
                                                                  : std::gcd(devices, group);
}

/// For each tray and copy, those that its workers have taken.
using Slots = QHash<std::pair<int, int>, QList<int>>;

void addWorker(PlannedPool& pool, const QList<Piece>& pieces, int copy,
               const QHash<Id, TrayPlace>& places, Slots& taken)
{
    const auto takenOn = [&](const Piece& piece) -> QList<int>& {
        return taken[{qToUnderlying(piece.tray), copy}];
    };
    int slot = 0;
    while (std::ranges::any_of(pieces,
                               [&](const Piece& piece) { return takenOn(piece).contains(slot); }))
        ++slot;
    const qsizetype head = pool.processes.size();
    for (const Piece& piece : pieces) {
        takenOn(piece).append(slot);
        const TrayPlace place = places[piece.tray];
        const QString host = QString("rack%1-u%2")
                                 .arg(place.rack + copy * place.racksInCopy)
                                 .arg(place.tray->position);
        for (qsizetype first = 0; first < piece.devices.size(); first += pool.devicesPerNode) {
            const auto nodeRank = static_cast<int>(pool.processes.size() - head);
            pool.processes.append({host, piece.tray, copy, pool.workers, nodeRank,
                                   nodeRank == 0 ? host : pool.processes.at(head).host, slot,
                                   piece.devices.sliced(first, pool.devicesPerNode)});
        }
    }
    ++pool.workers;
}

} // namespace

std::optional<Refused> placeProcesses(Plan& plan)
{
    const QHash<Id, TrayPlace> places = placesOf(std::as_const(plan));
    double processes = 0;
    Slots taken;
    for (PlannedPool& pool : plan.pools) {
        const QList<QList<Piece>> workers = piecesOf(plan, pool.result, places);
        pool.devicesPerNode = devicesPerNodeOf(workers, pool.result.layout, *plan.engine);
        processes += pool.result.workers * pool.nodes();
        if (processes > mostProcesses)
            return Refused{Tr::tr("The service has more than %1 processes. Lower the copies, and "
                                  "launch the files once for each such part of the site.")
                               .arg(countText(mostProcesses))};
        int mostCopies = 0;
        for (const QList<Piece>& pieces : workers)
            mostCopies = std::max(mostCopies, places[pieces.first().tray].copies);
        for (int copy = 0; copy < mostCopies; ++copy)
            for (const QList<Piece>& pieces : workers)
                if (copy < places[pieces.first().tray].copies)
                    addWorker(pool, pieces, copy, places, taken);
    }
    return std::nullopt;
}

QList<std::pair<QString, QString>> variablesOf(const Plan& plan, const PlannedPool& pool,
                                               const Process& process)
{
    // SGLang takes several ports from this one on.
    const int rpcPort = 20'000 + 100 * process.slot;
    const auto number = [](int value) { return QString::number(value); };
    return {{"host", process.host},
            {"pool", pool.name},
            {"worker", number(process.worker)},
            {"node_rank", number(process.nodeRank)},
            {"head", process.head},
            {"devices", mapped(process.devices, number).join(',')},
            {"dp_rank",
             number(process.nodeRank * pool.devicesPerNode / groupRanks(pool.result.layout))},
            {"port", number(portOf(process))},
            {"rpc_port", number(rpcPort)},
            {"side_port", number(sidePortOf(plan, process))}};
}

QList<Process> listenersOf(const Plan& plan, const PlannedPool& pool)
{
    QList<Process> listeners = pool.processes;
    if (!plan.engine->hasProcessForEachGroup || pool.result.layout.data == 1)
        listeners.removeIf([](const Process& process) { return process.nodeRank > 0; });
    return listeners;
}

int portOf(const Process& process)
{
    return 8100 + process.devices.first();
}

int sidePortOf(const Plan& plan, const Process& process)
{
    // A server adds a rank to its port. Workers that share a tray, of any pool, get ranges that are
    // as wide as the largest worker.
    int widest = 1;
    for (const PlannedPool& pool : plan.pools)
        widest = std::max(widest, pool.result.layout.ranks());
    return plan.engine->firstSidePort + widest * process.slot;
}

} // namespace rackwright::deploy
