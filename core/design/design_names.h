#pragma once

#include "core/catalog/stored_names.h"
#include "core/design/design.h"

// What files, flags and JSON output call a design's enumerations. Never rename one.

namespace rackwright::stored {

inline constexpr Choices<Feeds> feeds{
    {Feeds::Single, "single"}, {Feeds::AAndB, "a_b"}, {Feeds::NPlusOne, "n_plus_1"}};

inline constexpr Choices<CabinetKind> cabinetKinds{{CabinetKind::Rack, "rack"},
                                                   {CabinetKind::Leaves, "leaves"},
                                                   {CabinetKind::Spines, "spines"},
                                                   {CabinetKind::Cores, "cores"},
                                                   {CabinetKind::Cdu, "cdu"}};

inline constexpr Choices<PowerPolicy> powerPolicies{{PowerPolicy::Dynamic, "dynamic"},
                                                    {PowerPolicy::Static, "static"}};

inline constexpr Choices<Priority> priorities{
    {Priority::High, "high"}, {Priority::Normal, "normal"}, {Priority::Low, "low"}};

inline constexpr Choices<Redundancy> redundancies{
    {Redundancy::None, "none"}, {Redundancy::Tray, "tray"}, {Redundancy::Rack, "rack"}};

inline constexpr Choices<CostBasis> costBases{{CostBasis::Hourly, "hourly"},
                                              {CostBasis::Purchase, "purchase"}};

inline constexpr Choices<Percentile> percentiles{{Percentile::P50, "p50"},
                                                 {Percentile::P75, "p75"},
                                                 {Percentile::P90, "p90"},
                                                 {Percentile::P95, "p95"},
                                                 {Percentile::P99, "p99"}};

inline constexpr Choices<LoadKind> loadKinds{{LoadKind::MostWithinTargets, "most_within_targets"},
                                             {LoadKind::Users, "concurrency"},
                                             {LoadKind::RequestRate, "request_rate"},
                                             {LoadKind::Offline, "offline"}};

inline constexpr Choices<Phases> phases{{Phases::Both, "both"},
                                        {Phases::PrefillOnly, "prefill_only"},
                                        {Phases::DecodeOnly, "decode_only"}};

inline constexpr Choices<Arrivals> arrivals{{Arrivals::AsLoad, "as_load"},
                                            {Arrivals::ClosedLoop, "closed_loop"},
                                            {Arrivals::Poisson, "poisson"},
                                            {Arrivals::Bursty, "bursty"}};
/// Where arrivals are named for a whole design, this word stands for Scenario::replaysTrace.
inline constexpr const char* traceArrivals = "trace";

inline constexpr Choices<LengthShape> lengthShapes{{LengthShape::Uniform, "uniform"},
                                                   {LengthShape::LogNormal, "log_normal"}};

inline constexpr Choices<Speculation> speculations{{Speculation::Mtp, "mtp"},
                                                   {Speculation::Eagle, "eagle"}};

inline constexpr Choices<Routing> routings{{Routing::CacheAware, "cache_aware"},
                                           {Routing::LeastLoaded, "least_loaded"}};

inline constexpr Choices<Incident::Kind> incidentKinds{
    {Incident::Kind::Fail, "fail"},
    {Incident::Kind::Recover, "recover"},
    {Incident::Kind::Budget, "budget"},
    {Incident::Kind::TelemetryLost, "telemetry_lost"},
    {Incident::Kind::TelemetryBack, "telemetry_back"}};

} // namespace rackwright::stored
