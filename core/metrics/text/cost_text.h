#pragma once

#include "core/metrics/cost.h"

#include <QCoreApplication>

namespace rackwright {

/// "$0.183", "¥16.20", "$1,456,963". "unknown" without an amount.
QString moneyText(std::optional<double> amount, Currency currency);

/// A large sum to three digits: "$143 million", "5,990 万元".
QString sumText(std::optional<double> amount, Currency currency);

/// A design's cost as plain text in the current language, for the window and the command line
/// alike. The design must run, and what it is given must outlive it.
class CostText {
    Q_DECLARE_TR_FUNCTIONS(CostText)

public:
    /// The first row holds the headings.
    using Table = QList<QStringList>;
    struct Headline {
        QString caption;
        QString value;
        QString detail;
        bool known = true;
    };

    CostText(const Cost& cost, const Design& design, const Catalog& catalog);

    /// Cost per million tokens, cost an hour, and IT and facility energy per million tokens.
    QList<Headline> headlines() const;
    /// The utilisation, and what the basis counts and leaves out.
    QString basis() const;
    /// Missing prices, rents, missed targets, and phases that are not paid for here.
    QStringList warnings() const;

    /// Both end with the total.
    Table bill() const;
    Table services() const;
    Table idleBandwidth() const;

    QString part(const CostPart& part) const; ///< "Prefill 56%"
    QString unusedNote() const;               ///< empty if every accelerator works
    static QString sharingNote();
    static QString idleBandwidthNote();

private:
    QString money(std::optional<double> amount) const;
    QString serviceName(Id service) const;
    QString rangeOf(const CostFigures& figures) const;
    QString itemNames(bool (*wanted)(const PricedItem&)) const;
    QStringList serviceRow(const QString& name, const CostFigures& figures) const;
    static QString useName(CostUse use);

    const Cost& m_cost;
    const Design& m_design;
    const Catalog& m_catalog;
};

} // namespace rackwright
