#pragma once

#include "core/design/service.h"

namespace rackwright {

/// The workers of one role in a measured run.
struct RunPool {
    Role role = Role::Both;
    int workers = 0;
    int devices = 0; ///< accelerator packages in each
    bool dataParallel = false;
    int expertDevices = 1;
    int stages = 1;       ///< of the pipeline, which divide the devices
    int contextRanks = 1; ///< that share one prompt, among those of a stage
    int tensorRanks = 1;  ///< in each group of data-parallel attention

    bool operator==(const RunPool&) const = default;
};

/// What a benchmark reports. The watts and joules are those of the accelerators alone.
struct RunFigures {
    std::optional<double> ttftS;
    std::optional<double> tpotS;
    std::optional<double> outputTokensPerS;
    std::optional<double> acceleratorW;
    std::optional<double> joulesPerOutputToken;
    std::optional<double> ttftMeanS;

    bool operator==(const RunFigures&) const = default;
};

using RunFigure = std::optional<double> RunFigures::*;

/// The farthest place that a run kept prefixes in.
enum class RunTier { None, Hbm, Dram, RemoteDram, Ssd };

/// One benchmark run: one row of the table in docs/reference/runs.md.
struct Run {
    QString id;     ///< as the table gives it; may be empty
    QString series; ///< equal for runs that differ only in layout and load
    QString date;
    QString acceleratorId;
    Service service;
    QList<RunPool> pools;
    RunFigures measured;
    bool ttftQueued = false; ///< its TTFT is mostly a wait behind a limit that was not recorded
    bool hasUnusedDrafts = false;      ///< its row gives draft tokens, but no speculation
    bool hasUnusedWorkers = false;     ///< its row gives workers of a pool that its mode lacks
    bool hasUnusedConcurrency = false; ///< its row gives a request rate too

    RunTier cacheTier = RunTier::None;
    std::optional<double> hitRate; ///< the share of prompt tokens that was found, if it is known
    bool hasPrefixSet = false;     ///< its row says how many prefixes were in use

    enum class Lengths { Means, Medians, Unknown };
    Lengths lengths = Lengths::Means;
    bool isOneStep = false;       ///< it gives no output length: its TPOT is that after the prompt
    bool hasEqualLengths = false; ///< its row says so; a spread that is left out is unknown
    bool isOneBurst = false;      ///< each user sent one request, not about ten
    bool sentTokenIds = false;    ///< so that the server did not tokenise
    /// Its row cannot describe all of it: it had a power cap, say, or replayed conversations.
    bool hasOtherSetup = false;
    QString plan;       ///< the name of the design whose launch files it tested; may be empty
    RunFigures planned; ///< what those files predicted
};

} // namespace rackwright
