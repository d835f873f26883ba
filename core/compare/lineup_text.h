#pragma once

#include "core/compare/scoreboard.h"

#include <QCoreApplication>

namespace rackwright {

QString footingName(Footing footing);
/// "A" for the first.
QString letterOf(qsizetype entrant);

/// A lineup as plain text in the current language. The lineup must outlive it.
class LineupText {
    Q_DECLARE_TR_FUNCTIONS(LineupText)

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

    explicit LineupText(const Lineup& lineup);

    const Lineup& lineup() const { return m_lineup; }
    /// For words: it marks what is projected.
    const Catalog& catalog(qsizetype entrant) const { return m_catalogs[entrant]; }
    bool isProjected(qsizetype entrant) const;
    bool anyIsProjected() const;

    /// In full, and marked if it is projected.
    QString name(qsizetype entrant) const;
    /// The same after its letter, unless it is alone.
    QString letteredName(qsizetype entrant) const;
    /// For a legend: its letter, with as much of its name as `letters` holds.
    QString shortName(qsizetype entrant, int letters = 26) const;
    /// For a sentence; empty if none is named.
    QString names(const std::function<bool(qsizetype)>& isNamed) const;
    /// That it is the baseline, how it is scaled, and whether it runs and meets its targets.
    QString status(qsizetype entrant) const;

    Row row(Criterion criterion) const;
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
    QString figureText(Criterion criterion, double value) const;
    QString amount(Criterion criterion, double value) const;
    QString unit(Criterion criterion) const;
    /// For a sentence, which a long name would swamp.
    QString mention(qsizetype entrant) const;
    QString lead(Criterion criterion, const QString& opening) const;
    QStringList loneFinding() const;

    const Lineup& m_lineup;
    QList<Catalog> m_catalogs;
};

/// The weights and the KV cache as they run, or as they are set if nothing runs.
QString precisionText(const Entrant& entrant);

} // namespace rackwright
