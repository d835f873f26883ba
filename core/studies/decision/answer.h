#pragma once

#include "core/design/study.h"
#include "core/formats/json_fields.h"
#include "core/studies/odds/doubt.h"

#include <QDate>

// What the search for a brief finds, and a project keeps. Everything else follows from it at once.
// docs/how-it-works/study.md gives the method.
namespace rackwright::decision {

/// Why some hardware cannot meet the brief.
struct Shortfall {
    /// Each comment says what `needed` is.
    enum class Kind {
        Power,        ///< the peak watts that the site would need
        Floor,        ///< positions
        Purchase,     ///< in the currency of the results
        Hall,         ///< the share of its tightest limit
        Accelerators, ///< their number
        RackPower,    ///< watts for one rack
        Ttft,         ///< the least seconds that it reaches
        Speed,        ///< the most tokens/s per user that it reaches
        Load,         ///< the share of the service's demand that it carries
        CannotRun,
        NoPrice,
        OtherServices ///< a design as built has another number of them
    };

    Kind kind = Kind::CannotRun;
    double needed = 0;
    int service = 0; ///< index in StudyBrief::needs

    bool operator==(const Shortfall&) const = default;
};

inline constexpr Choices<Shortfall::Kind> shortfallIds{
    {Shortfall::Kind::Power, "power"},
    {Shortfall::Kind::Floor, "floor"},
    {Shortfall::Kind::Purchase, "purchase"},
    {Shortfall::Kind::Hall, "hall"},
    {Shortfall::Kind::Accelerators, "accelerators"},
    {Shortfall::Kind::RackPower, "rack_power"},
    {Shortfall::Kind::Ttft, "ttft"},
    {Shortfall::Kind::Speed, "speed"},
    {Shortfall::Kind::Load, "load"},
    {Shortfall::Kind::CannotRun, "cannot_run"},
    {Shortfall::Kind::NoPrice, "no_price"},
    {Shortfall::Kind::OtherServices, "other_services"}};

/// What one system does for one service at the most load that meets its targets.
struct Rating {
    int factor = 1;    ///< systems in the block that was rated
    double served = 0; ///< users, if the demand is in users, and else requests a second
    double tokensPerS = 0;
    double peakW = 0; ///< with each rack held to what it draws when busy
    double drawnW = 0;
    double idleW = 0;
    double poweredShare = 1; ///< of its accelerators; the others need not be bought
    std::optional<Shortfall> shortfall;

    bool operator==(const Rating&) const = default;
};

/// A site of one system, worked out from its ratings alone.
struct Outline {
    QString systemId;
    std::optional<double> merit; ///< in the brief's Criterion
    double racks = 0;
    double peakW = 0;
    std::optional<double> purchase;
    std::optional<Shortfall> shortfall;
    double excess = 0; ///< the logarithm of the factor by which it falls short

    bool operator==(const Outline&) const = default;
};

/// A site that was searched in full, and simulated.
struct Plan {
    QString systemId;   ///< empty for a design of the user's
    QString designName; ///< of that, as the user gave it
    bool isAsBuilt = false;
    /// If not empty, this model runs in place of the brief's in the service `variedService`.
    QString modelId;
    int variedService = 0;

    QString stamp;       ///< of all that the search depended on
    QList<Design> years; ///< from the first; one with a shortfall has only the last
    QList<Shortfall> shortfalls;
    bool wasSimulated = false;
    ErrorSizes errors; ///< of its throughput

    bool operator==(const Plan&) const = default;
};

/// How the leader's margin over the runner-up follows one assumption. A margin is the logarithm of
/// the factor by which the leader is the better.
struct Sway {
    enum class Kind {
        // Of the service `subject`.
        Prompt,
        Answer,
        Reuse,
        Demand,
        // Factors on the leader's, if `subject` is 0, or else the runner-up's.
        Price,
        Throughput,
        // Factors on the figures of the accelerator `chipId`.
        Compute,
        Bandwidth,
        Electricity
    };
    /// Stands for the margin of a candidate whose rival then fails the brief.
    static constexpr double walkover = 5;

    Kind kind = Kind::Prompt;
    int subject = 0;
    QString chipId;
    double value = 0;
    double low = 0;
    double high = 0;
    double lowMargin = 0;
    double highMargin = 0;
    std::optional<double> breakEven; ///< the nearest value at which the runner-up wins

    bool operator==(const Sway&) const = default;
};

inline constexpr Choices<Sway::Kind> swayIds{{Sway::Kind::Prompt, "input_tokens"},
                                             {Sway::Kind::Answer, "output_tokens"},
                                             {Sway::Kind::Reuse, "reuse"},
                                             {Sway::Kind::Demand, "demand"},
                                             {Sway::Kind::Price, "price"},
                                             {Sway::Kind::Throughput, "throughput"},
                                             {Sway::Kind::Compute, "compute"},
                                             {Sway::Kind::Bandwidth, "memory_bandwidth"},
                                             {Sway::Kind::Electricity, "electricity"}};

struct Answer {
    QString stamp; ///< of all that it depends on; empty while it is incomplete
    QDate date;
    StudyBrief brief;
    QList<Outline> outlines; ///< of the allowed systems, the best first
    QList<Plan> plans;
    QList<Sway> sways;             ///< the widest first
    QMap<QString, Rating> ratings; ///< by stamp, for the next search to use again

    bool operator==(const Answer&) const = default;
};

QJsonObject answerToJson(Answer answer);
/// Absent if there is none, or it does not suit the catalog.
std::optional<Answer> answerFromJson(const QJsonObject& json, const Catalog& catalog);

} // namespace rackwright::decision
