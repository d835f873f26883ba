#pragma once

#include "core/design/design.h"

#include <QJsonObject>

// A study as it is asked. core/studies/decision answers it.
namespace rackwright {

/// For a million tokens.
struct SellingPrices {
    std::optional<Money> input;
    std::optional<Money> cached; ///< absent: as for any input
    std::optional<Money> output;

    bool operator==(const SellingPrices&) const = default;
};

/// A service that a site has to run. Its load is the peak demand of the first year.
struct StudyService {
    Service service;
    double growth = 0; ///< of the demand in a year, as a share
    QList<double> day; ///< each hour's share of the peak, from midnight on; may be empty
    SellingPrices selling;
    QStringList otherModels; ///< that might run in place of its own

    /// It has no demand, and gets all the hardware that the limits leave.
    bool takesTheRest() const
    {
        return service.load.kind != LoadKind::Users && service.load.kind != LoadKind::RequestRate;
    }
    bool operator==(const StudyService&) const = default;
};

/// What no candidate may exceed.
struct SiteLimits {
    std::optional<double> powerW; ///< IT power, at the peak
    std::optional<double> rackW;
    std::optional<double> positions; ///< of floor, for racks of 600 mm
    std::optional<double> accelerators;
    std::optional<Money> purchase;

    Hall hall; ///< without moves
    Fabric fabric;

    bool boundTheSite() const
    {
        return powerW || positions || accelerators || purchase || hall.isBounded();
    }
    /// Takes the hall and the fabric of that design.
    void takeHallOf(const Design& design);
    bool operator==(const SiteLimits&) const = default;
};

/// A design of the project, as a candidate.
struct OwnCandidate {
    int design = 0;
    bool isAsBuilt = false; ///< or its racks are repeated as often as the brief needs

    bool operator==(const OwnCandidate&) const = default;
};

struct StudyBrief {
    /// An assumption: the mean load of a day over its peak.
    static constexpr double usualUtilisation = 0.6;

    SiteLimits limits;
    double pue = Site().pue;
    QList<StudyService> needs; ///< never empty
    // The most promising of the systems that have one of these statuses and vendors are candidates.
    QList<Availability::Status> statuses{Availability::Status::Shipping};
    QStringList vendors; ///< empty for any
    QStringList systems; ///< candidates in any case
    QList<OwnCandidate> own;
    Redundancy redundancy = Redundancy::None;
    Economics economics{.basis = CostBasis::Purchase, .utilisation = usualUtilisation};
    int years = 1; ///< over which demand grows
    /// The rest is ranked by its cost for a token, and not by its throughput.
    bool prefersCheapTokens = false;

    /// The index of the need that takes the rest.
    std::optional<qsizetype> rest() const;
    bool operator==(const StudyBrief&) const = default;
};

constexpr qsizetype mostCompared = 8;

/// What each design is scaled to have as much of as the baseline.
enum class Normalisation { AsBuilt, DrawnPower, ProvisionedPower, Cost, Accelerators, Demand };

constexpr bool isInWatts(Normalisation normalisation)
{
    return normalisation == Normalisation::DrawnPower ||
           normalisation == Normalisation::ProvisionedPower;
}

/// Of a comparison of designs as they are.
struct Terms {
    qsizetype baseline = 0;
    Normalisation normalisation = Normalisation::AsBuilt;
    std::optional<double> tokensPerSPerUser; ///< for atSpeed()
    bool aligned = false; ///< the baseline's terms of cost, and its jobs if it has as many
    bool rebalanced = false;
    /// Only with a normalisation in watts: what all are scaled to, the baseline too.
    std::optional<double> powerW;

    bool operator==(const Terms&) const = default;
};

/// A design of another project.
struct Guest {
    QString fileName;
    Design design;
    Catalog catalog;

    bool operator==(const Guest&) const = default;
};

struct Pick {
    enum class Kind { Design, Guest, Example };

    Kind kind = Kind::Design;
    int index = 0;
    QString exampleId;

    bool operator==(const Pick&) const = default;
};

/// The designs that are compared side by side.
struct Lineup {
    QList<Pick> picks; ///< empty: the first designs of the project that have racks
    QList<Guest> guests;
    Terms terms;

    /// The baseline stays the same design, if that is left.
    void removeIf(const std::function<bool(const Pick&)>& isGone);
    bool operator==(const Lineup&) const = default;
};

struct ReportSettings {
    enum class Subject { Decision, Comparison, Design };
    /// Those that may be left out. The first page is always there.
    enum class Section { Comparison, Designs, Studies, Assumptions };
    enum class Paper { A4, Letter };

    static constexpr int mostSummaryLetters = 800;
    static constexpr qsizetype mostLogoBytes = 2'000'000;

    std::optional<Subject> subject; ///< absent: the first that has something to say
    QString title;                  ///< empty for the usual one
    QString author;
    QString customer;
    QString summary;           ///< the author's own
    QByteArray logo;           ///< a PNG or JPEG file
    QList<Language> languages; ///< one or two; empty for that of the program
    Paper paper = Paper::A4;
    QList<Section> sections{Section::Comparison, Section::Designs, Section::Studies,
                            Section::Assumptions};

    bool operator==(const ReportSettings&) const = default;
};

struct Study {
    QString name; ///< empty for the usual one
    StudyBrief brief;
    Lineup lineup;
    ReportSettings report;
    /// The last answer, as core/studies/decision writes it. One that no longer suits the catalog
    /// must not cost the project.
    QJsonObject results;

    bool operator==(const Study&) const = default;
};

/// For the services and the site of that design.
StudyBrief briefFor(const Design& design);

} // namespace rackwright
