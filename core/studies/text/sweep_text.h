#pragma once

#include "core/studies/sweep/sweep_findings.h"

#include <QCoreApplication>

namespace rackwright {

/// A finished sweep, as plain text in the current language. What it is given must outlive it.
class SweepText {
    Q_DECLARE_TR_FUNCTIONS(SweepText)

public:
    /// Puts a value of x into words, with its unit.
    using Format = std::function<QString(double)>;

    SweepText(const SweepQuestion& question, const QList<SweepPoint>& points, Format format);

    /// Those of the designs, numbered where two are the same.
    const QStringList& names() const { return m_names; }

    QString crossover(const Crossover& crossover, Metric measure) const;
    /// Who leads how often, each crossover, and who lacks the figure.
    QStringList findings(Metric measure) const;
    /// Unlike jobs, missed targets and projected hardware.
    QStringList caveats() const;
    /// Why a swept input has no effect, and at which values if not at all.
    QStringList unusedInputs() const;
    /// What a second kind of accelerator may cost, for each design that adds one to the first.
    QStringList breakEvens() const;

private:
    QStringList unusedInputOf(const SweepAxis& axis, double (*valueAt)(const SweepPoint&)) const;
    QString leaders(Metric measure) const;

    const SweepQuestion& m_question;
    const QList<SweepPoint>& m_points;
    Format m_format;
    QStringList m_names;
};

} // namespace rackwright
