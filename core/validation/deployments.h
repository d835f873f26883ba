#pragma once

#include "core/design/design.h"

// Deployments that their makers published a figure for. resources/examples/published.json says
// what was published, and the shipped run of the same id says what ran. See
// docs/how-it-works/published.md.

namespace rackwright {

/// What a publisher quotes, in the publisher's unit. A node is a compute tray or a server.
enum class PublishedFigure {
    InputTokensPerSPerNpu,
    OutputTokensPerSPerNpu,
    InputTokensPerSPerNode,
    OutputTokensPerSPerNode,
    OutputTokensPerS,
    TokensPerSPerUser,
    MeanTpotMs,
    MeanTtftS,
    ServerWallW,
    MeanAcceleratorW,
    TotalDrawKw
};

/// How a published value came about.
enum class PublishedBasis {
    Measured,
    Derived,    ///< from a measurement and a published ratio
    Projection, ///< the publisher's own
    SecondHand
};

struct PublishedGroup {
    QString id;
    LocalText title;
};

struct PublishedEntry {
    QString id; ///< what `example:ID` opens it by
    PublishedGroup group;
    LocalText title;
    LocalText summary;
    LocalText source;
    QList<LocalText> assumptions;
    PublishedFigure figure = PublishedFigure::OutputTokensPerS;
    double value = 0;
    PublishedBasis basis = PublishedBasis::Measured;

    /// What ran: the shipped run with this id, which is the entry's own unless it gives another
    /// figure of that run, or else one of the built-in examples.
    QString run;
    QString example;
    std::optional<double> acceleratorCapW;
    bool inCatalog = false; ///< a figure of the catalog was derived from the value
};

/// How many times as fast one deployment is as another that is quoted in the same unit.
struct PublishedGain {
    QString id;
    LocalText title;
    LocalText note;
    QString of;
    QString over;
    std::optional<int> users; ///< of both, in place of their own
    double low = 0;           ///< equal to `high`, unless the publisher gives a range
    double high = 0;
};

struct PublishedIndex {
    QList<PublishedGroup> groups;
    QList<PublishedEntry> entries; ///< group by group
    QList<PublishedGain> gains;
};

/// Quick: it reads no run and builds no design.
PublishedIndex publishedIndex();

struct PublishedDeployment {
    PublishedEntry entry;
    Design design;       ///< named and annotated in the language of the moment
    bool fitted = false; ///< the shipped profiles or catalog were fitted to its value
};

/// All of them, or the one called `id`. Any that no rack of the catalog takes is left out.
QList<PublishedDeployment> publishedDeployments(const Catalog& catalog,
                                                const std::optional<QString>& id = {});

/// Gives the design its name and notes in the current language.
void annotate(PublishedDeployment& deployment);
/// The id of the deployment that the design's notes say it was opened from, or an empty text.
QString publishedIdOf(const Design& design);
/// Whether the design is still that of the deployment, whatever its names and notes.
bool isAsPublished(Design design, const PublishedDeployment& deployment);

bool isPower(PublishedFigure figure);
/// How many times as fast `value` is as `baseline`: for a time, less is faster.
double speedRatio(PublishedFigure figure, double value, double baseline);

QString storedName(PublishedFigure figure);
QString storedName(PublishedBasis basis);

} // namespace rackwright
