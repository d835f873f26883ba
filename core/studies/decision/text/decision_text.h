#pragma once

#include "core/formats/tables/sheet.h"
#include "core/studies/decision/search.h"

namespace rackwright::decision {

/// A Chinese sentence has spaces around each name that is put into it. Between two Chinese
/// characters, they are taken out.
QString closedUp(QString sentence);

/// What the brief lacks, and the fix.
QString gapText(Gap gap);
/// Its own, or else that of its preset or its model; numbered where two are the same.
QStringList serviceNames(const StudyBrief& brief, const Catalog& catalog);
/// "3,000 people", "500 req/s"
QString loadText(double amount, const Service& service);
/// As a seller would list it: "38 × GB300 NVL72", "3,296 × H20 (412 servers in 103 racks)".
QString orderText(const Design& design, const Catalog& catalog);

/// A decision as plain text in the current language. It must outlive this.
class DecisionText {
    Q_DECLARE_TR_FUNCTIONS(DecisionText)

public:
    using Labelled = QList<std::pair<QString, QString>>;

    explicit DecisionText(const Decision& decision);

    const Decision& decision() const { return m_decision; }
    /// For words: it marks what is projected.
    const Catalog& catalog() const { return m_catalog; }
    QString name(const Contender& contender) const;

    /// The site of its last planned year, under its name.
    Design designOf(const Contender& contender) const;

    QString question() const;
    /// The site, each service, the systems and the money.
    Labelled terms() const;
    /// What to buy, or that nothing will do, in one sentence.
    QString verdict() const;
    /// What follows that: power, money and the chance; or what to relax.
    QStringList reasons() const;
    /// For each service, its load, roles and latencies.
    Labelled services(const Contender& contender) const;
    /// Empty if there is none.
    QStringList runnerUp() const;
    /// What a second kind of chip adds.
    QStringList additions() const;
    /// The gravest first.
    QStringList risks() const;
    /// The software that the figures describe, with its dates.
    QString software() const;
    /// Which limit to relax, and how far.
    QString remedy(const Contender& contender, const Shortfall& shortfall) const;
    /// Of the leader over the runner-up: "+18%".
    QString margin(double logFactor) const;
    /// What that margin is in.
    QString marginName() const;
    QString assumption(const Sway& sway) const;
    QString value(const Sway& sway, double value) const;
    /// When the runner-up wins: "above 12,000 tokens". Empty if it does not.
    QString breakEven(const Sway& sway) const;

    Sheet candidates() const;
    /// The systems that were only outlined.
    Sheet outlines() const;
    /// The candidates, and under them those systems.
    Sheet ranking() const;
    /// For each service of each ranked contender.
    Sheet serviceFigures() const;
    Sheet tokenCosts() const;
    /// Empty without a selling price.
    Sheet returns() const;
    Sheet years(const Contender& contender) const;
    Sheet sways() const;
    Sheet alternatives() const;
    /// All of those, after the findings and the terms.
    QList<Sheet> workbook(const Labelled& head) const;
    static QString outlinesNote();
    static QString tokenCostsNote();
    static QString swaysNote();
    QString moneyNote() const;

private:
    const StudyBrief& brief() const { return m_decision.brief(); }
    const Contender& leader() const { return m_decision.contenders.first(); }
    QString sum(std::optional<double> amount) const;
    QString limits() const;
    QString power(const Contender& contender) const;
    QString money(const Contender& contender) const;
    /// Empty unless the brief has a hall.
    QString tightestLimit(const Contender& contender) const;
    QString certainty() const;
    /// How the one compares with the other: "18% less throughput for Chat".
    QString against(qsizetype one, qsizetype other) const;
    /// In a few words, for a table.
    QString shortfall(const Shortfall& shortfall) const;
    QStringList hardwareRisks() const;
    QStringList priceRisks() const;
    QString engineRisk() const;
    Sheet rankingOf(const QString& title, const QList<Contender>& planned,
                    const QList<Outline>& outlined) const;
    Sheet::Column meritColumn() const;
    Sheet::Cell meritCell(std::optional<double> merit) const;
    Sheet::Column moneyColumn(const QString& title) const;
    Sheet::Cell sumCell(std::optional<double> amount) const;
    QString notes(const Contender& contender) const;

    const Decision& m_decision;
    Catalog m_catalog;
    QStringList m_services;
};

} // namespace rackwright::decision
