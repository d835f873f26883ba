#pragma once

#include "views/summaries/service_metrics.h"

namespace rackwright {

enum class Verdict { Neutral, Good, Bad };

/// One headline figure as plain text, in the current language.
struct Headline {
    QString caption;
    Amount amount;
    bool known = true;
    QString change; ///< since the previous result; empty if there is none to speak of
    Verdict changeVerdict = Verdict::Neutral;
    QString range;  ///< the 80% range; for a figure that has none, what it counts
    QString detail; ///< the target, or a related figure
    Verdict targetVerdict = Verdict::Neutral;
    QString explanation;
};

/// `subject` must run. In conversations, the headline for Users gives the people.
Headline headlineOf(Metric metric, const Subject& subject, const std::optional<Subject>& previous,
                    EfficiencyBasis basis);

/// The figure and its detail on one line, for captions and screen readers.
QString sentenceOf(const Headline& headline);

} // namespace rackwright
