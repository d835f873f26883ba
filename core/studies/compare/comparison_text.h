#pragma once

#include "core/studies/compare/scoreboard.h"

#include <QCoreApplication>

namespace rackwright {

QString normalisationName(Normalisation normalisation);
/// "A" for the first.
QString letterOf(qsizetype entry);

/// A comparison as plain text in the current language. The comparison must outlive it.
class ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)

public:
    enum class Tone { Plain, Best, Close, Warning };

    struct Cell {
        QString figure; ///< with the mark of its place
        Tone tone = Tone::Plain;
        QString change;
        QString range;
    };

    struct Row {
        QString label;
        QString unit; ///< may be empty
        QList<Cell> cells;
        bool holdsFigures = false;
    };

    explicit ComparisonText(const Comparison& comparison);

    const Comparison& comparison() const { return m_comparison; }
    /// For words: it marks what is projected.
    const Catalog& catalog(qsizetype entry) const { return m_catalogs[entry]; }
    bool isProjected(qsizetype entry) const;
    bool anyIsProjected() const;

    /// In full, and marked if it is projected.
    QString name(qsizetype entry) const;
    /// The same after its letter, unless it is alone.
    QString letteredName(qsizetype entry) const;
    /// For a legend: its letter, with as much of its name as `letters` holds.
    QString shortName(qsizetype entry, int letters = 26) const;
    /// For a sentence; empty if none is named.
    QString names(const std::function<bool(qsizetype)>& isNamed) const;
    /// That it is the baseline, how it is scaled, and whether it runs and meets its targets.
    QString status(qsizetype entry) const;

    Row row(Metric metric) const;
    /// Where designs have several services, the throughput of each stands in for the figures that
    /// would add up their tokens or requests.
    QList<Row> rowsOf(const QList<Metric>& metrics) const;
    /// Every criterion, and then what is not ranked.
    QList<Row> rows() const;
    /// What the marks mean.
    QString key() const;

    /// A sentence on how the designs are compared; empty for one design as it is.
    QString terms() const;
    /// Sentences on who leads, or on what a lone design delivers.
    QStringList finding() const;
    /// The sentence that names what is unlike; empty if nothing is.
    QString unlikeness() const;
    /// What else a reader must know before trusting the figures.
    QStringList caveats() const;

private:
    QString figureText(Metric metric, double value) const;
    QString amount(Metric metric, double value) const;
    QString unit(Metric metric) const;
    /// For a sentence, which a long name would swamp.
    QString mention(qsizetype entry) const;
    QString lead(Metric metric, const QString& opening) const;
    QString lead(Metric metric, const QList<Score>& scores, const QString& opening) const;
    QString reversal(Metric metric, qsizetype leader) const;
    /// Those that follow the row of throughput.
    QList<Row> oddsRows() const;
    Row rowOf(Metric metric, const QList<Score>& scores) const;
    /// The name of each service, as the first design that has so many calls it.
    QStringList serviceNames() const;
    QStringList loneFinding() const;

    const Comparison& m_comparison;
    QList<Catalog> m_catalogs;
};

/// The weights and the KV cache as they run, or as they are set if nothing runs.
QString precisionText(const ComparisonEntry& entry);

/// True if any of the designs has conversations.
bool countsPeople(const Comparison& comparison);

} // namespace rackwright
