#pragma once

#include "core/formats/tables/sheet.h"
#include "core/hall/hall_limits.h"
#include "core/studies/hall/hall_report.h"

#include <QCoreApplication>

namespace rackwright {

/// "the hall's liquid cooling"
QString hallLimitName(HallLimit limit);

/// The rack's name with the number of its copy, or what a network rack or a CDU is.
QString cabinetName(const FloorUnit& unit, const CabinetLoad& load, const Design& design,
                    const Catalog& catalog);

/// Of all that are on the floor.
QStringList cabinetNames(const HallReport& report);

/// A hall as plain text in the current language. The report must outlive it.
class HallText {
    Q_DECLARE_TR_FUNCTIONS(HallText)

public:
    enum class Topic { Floor, Cooling, Feeds, Network, Failures };
    static constexpr std::array topics{Topic::Floor, Topic::Cooling, Topic::Feeds, Topic::Network,
                                       Topic::Failures};
    using Facts = QList<std::pair<QString, QString>>;

    explicit HallText(const HallReport& report) : m_report(report), m_plan(report.plan) {}

    static QString title(Topic topic);
    /// What a plan of a hall does not do.
    static QString scope();

    /// Whether it fits, in one sentence.
    QString verdict() const;
    Facts facts(Topic topic) const;
    /// What its facts mean; may be empty.
    QString finding(Topic topic) const;
    /// The inputs and figures that it rests on and nobody has given.
    QString assumptions() const;

    /// It ends with the total.
    Sheet bill() const;
    QString total() const;
    /// What has no price; empty if all have.
    QString unpriced() const;
    Sheet cables() const;
    /// The findings, the bill and the cables.
    QList<Sheet> workbook() const;

private:
    Facts floorFacts() const;
    Facts coolingFacts() const;
    Facts networkFacts() const;
    Facts failureFacts() const;
    QString feedFinding() const;
    QString networkFinding() const;
    QString failureFinding() const;

    const HallReport& m_report;
    const HallPlan& m_plan;
};

} // namespace rackwright
