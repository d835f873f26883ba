#pragma once

// One service of a design, as the processes that run it.

#include "core/base/expected.h"
#include "core/catalog/catalog.h"
#include "core/deploy/target.h"
#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

namespace rackwright::deploy {

constexpr int mostProcesses = 100'000;

struct Request {
    int service = 0; ///< index in Design::services
    QString target;  ///< empty for that of the service's software
    // Each is empty for its usual value.
    QString checkpoint;
    QString draftCheckpoint;
    QString image;
};

/// The part of a worker that is on one tray, or an equal piece of that.
struct Process {
    QString host;
    Id tray = Id::None;
    int copy = 0; ///< of its block
    int worker = 0;
    int nodeRank = 0;
    QString head;       ///< the host of the worker's first process
    int slot = 0;       ///< sets its worker's ports apart from those of others on the same trays
    QList<int> devices; ///< as the tray's driver numbers them
};

struct PlannedPool {
    QString name; ///< of its files, such as "decode"
    PoolResult result;
    int workers = 0;
    int devicesPerNode = 0; ///< in each process
    std::optional<int> capW;
    double hostCacheBytesPerRank = 0;
    QList<Process> processes;

    int nodes() const { return result.layout.ranks() / devicesPerNode; }
};

struct Plan {
    const Target* target = nullptr;
    const Target* engine = nullptr; ///< that of the workers: the same, unless that is an operator
    Request request;                ///< with nothing left empty
    Catalog catalog;
    /// With the engine's software, and with the service's layouts and workers pinned.
    Design design;
    Evaluation evaluation;
    QList<PlannedPool> pools;
    QStringList notes; ///< what the files do not express, in the current language

    const Service& service() const { return design.services[request.service]; }
    const ServiceResult& result() const { return evaluation.services[request.service]; }
    const ModelSpec& model() const { return catalog.model(service().modelId); }
    /// The first that has it; null if none does.
    const PlannedPool* poolOf(Role role) const;
};

/// Why no files are written, in the current language.
struct Refused {
    QString text;
    bool cannotRun = false; ///< or it is the request that is at fault
};

Expected<Plan, Refused> planOf(const Design& design, const Catalog& catalog, Request request);

/// The id of the chip's vendor; empty for a user's own family.
QString vendorOf(const AcceleratorSpec& chip);

} // namespace rackwright::deploy
