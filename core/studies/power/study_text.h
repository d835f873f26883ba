#pragma once

#include "core/studies/power/cap_study.h"
#include "core/studies/power/loss_study.h"
#include "core/studies/power/policy_study.h"

#include <QStringList>

// The power studies as plain text in the current language, for the window and the command line.
// `service` is the index of the service whose latencies are given.

namespace rackwright {

/// The headings, and then the rows. A row of one cell is a heading for those under it.
using WordTable = QList<QStringList>;

/// "output tokens/s"
QString throughputUnit(const Design& design);
QString scopeName(const CapScope& scope);
QString targetsText(bool met);
/// Every watt, as a cap is typed: "1,150 W".
QString capText(double capW);
/// "+12%", "−0.4%": how `to` differs from `from`.
QString changeText(double from, double to);

WordTable policyTable(const PolicyStudy& study, qsizetype service);
/// What the dynamic policy gains over the static one on the trays that the design holds.
QString policyVerdict(const PolicyStudy& study, const Catalog& catalog);

struct FitMark {
    enum class Kind { Static, FullSpeed, MostThroughput };

    Kind kind = Kind::Static;
    QString name;
    qsizetype point = 0;
};
/// The static count, the most at full speed and the most throughput, where each exists.
QList<FitMark> fitMarks(const TrayFit& fit);
WordTable fitTable(const TrayFit& fit, const Design& design, qsizetype service);
/// How many more trays fit and what they cost in latency, or that there is no budget.
QString fitVerdict(const PolicyStudy& study, qsizetype service);
QString fitAssumptions();

/// The best point of each curve.
WordTable capTable(const QList<CapCurve>& curves, const Design& design);
/// What one point of a curve changes from `present`.
QString capEffect(const CapCurve& curve, qsizetype point, const PowerFigures& present);

QString optionName(const LossOption& option);
/// A row for each option.
WordTable lossTable(const LossStudy& study, const Design& design, qsizetype service);
QString lossVerdict(const LossStudy& study);

} // namespace rackwright
