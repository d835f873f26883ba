#include "core/compare/lineup_text.h"

#include "core/compare/projected_marks.h"
#include "core/cost/cost_text.h"
#include "core/optimiser/candidate_text.h"
#include "core/wording/exact_text.h"
#include "core/wording/names.h"
#include "core/wording/quantities.h"
#include "core/wording/sentences.h"
#include "core/wording/service_text.h"

#include <QTextBoundaryFinder>

namespace rackwright {
namespace {

constexpr QStringView dash = u"–";
/// From this change on, a factor reads better than a percentage.
constexpr double manyTimes = 9.995;

/// A Chinese character is as wide as two letters.
QString shortened(const QString& name, int letters)
{
    constexpr char16_t firstWide = 0x2e80;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
    for (qsizetype at = 0; at >= 0 && at < name.size(); at = characters.toNextBoundary())
        if ((letters -= name[at].unicode() >= firstWide ? 2 : 1) < 0)
            return name.first(at).trimmed() + u'…';
    return name;
}

QString labelOf(Criterion criterion)
{
    switch (criterion) {
    case Criterion::Throughput: return measureName(Measure::Throughput);
    case Criterion::PerAccelerator: return LineupText::tr("Per accelerator");
    case Criterion::TokensPerWatt: return measureName(Measure::TokensPerWatt);
    case Criterion::Speed: return LineupText::tr("Speed per user");
    case Criterion::Ttft: return measureName(Measure::Ttft);
    case Criterion::CostPerToken: return LineupText::tr("Token cost");
    case Criterion::RequestRate: return LineupText::tr("Request rate");
    case Criterion::DrawnPower: return LineupText::tr("Drawn power");
    case Criterion::ProvisionedPower: return LineupText::tr("Provisioned power");
    case Criterion::CostPerHour: return LineupText::tr("Cost an hour");
    case Criterion::Accelerators: return LineupText::tr("Accelerators");
    case Criterion::Racks: break;
    }
    return measureName(Measure::Racks);
}

std::optional<Criterion> equalised(Footing footing)
{
    switch (footing) {
    case Footing::DrawnPower: return Criterion::DrawnPower;
    case Footing::ProvisionedPower: return Criterion::ProvisionedPower;
    case Footing::Cost: return Criterion::CostPerHour;
    case Footing::Accelerators: return Criterion::Accelerators;
    case Footing::AsBuilt: break;
    }
    return std::nullopt;
}

/// A scaled count is no whole number.
QString quantityText(double count)
{
    return std::abs(count - std::round(count)) < 1e-6 || count >= 100 ? countText(count)
                                                                      : numberText(count);
}

} // namespace

QString footingName(Footing footing)
{
    switch (footing) {
    case Footing::AsBuilt: return LineupText::tr("As built");
    case Footing::DrawnPower: return LineupText::tr("Equal drawn power");
    case Footing::ProvisionedPower: return LineupText::tr("Equal provisioned power");
    case Footing::Cost: return LineupText::tr("Equal cost");
    case Footing::Accelerators: break;
    }
    return LineupText::tr("Equal accelerator count");
}

QString letterOf(qsizetype entrant)
{
    return QChar(static_cast<char16_t>(u'A' + entrant));
}

QString precisionText(const Entrant& entrant)
{
    const QString form = LineupText::tr("%1, KV %2");
    const QString automatic = LineupText::tr("automatic");
    QStringList kinds;
    for (const ServiceResult& service : entrant.evaluation.services)
        for (const PoolResult& pool : service.pools)
            kinds.append(form.arg(formatName(pool.weights), formatName(pool.kv)));
    for (const Service& service : kinds.isEmpty() ? entrant.design.services : QList<Service>())
        kinds.append(form.arg(service.weights ? formatName(*service.weights) : automatic,
                              service.kv ? formatName(*service.kv) : automatic));
    kinds.removeDuplicates();
    return kinds.join(" / ");
}

LineupText::LineupText(const Lineup& lineup) : m_lineup(lineup)
{
    for (const Entrant& entrant : lineup.entrants)
        m_catalogs.append(withProjectedMarks(entrant.catalog));
}

bool LineupText::isProjected(qsizetype entrant) const
{
    const Entrant& it = m_lineup.entrants[entrant];
    return hasProjectedHardware(it.design, it.catalog) ||
           (it.evaluation.runs() && it.evaluation.confidence == Confidence::Projected);
}

bool LineupText::anyIsProjected() const
{
    return !names([this](qsizetype index) { return isProjected(index); }).isEmpty();
}

QString LineupText::name(qsizetype entrant) const
{
    const Entrant& it = m_lineup.entrants[entrant];
    const QString name = designName(it.design, it.catalog);
    return isProjected(entrant) ? withProjectedMark(name) : name;
}

QString LineupText::letteredName(qsizetype entrant) const
{
    return (m_lineup.entrants.size() == 1 ? QString() : letterOf(entrant) + "  ") + name(entrant);
}

QString LineupText::mention(qsizetype entrant) const
{
    constexpr int longest = 32;
    const QString whole = name(entrant).simplified();
    const bool isAlone = m_lineup.entrants.size() == 1;
    if (shortened(whole, longest) == whole)
        return isAlone ? whole : tr("%1 (%2)").arg(letterOf(entrant), whole);
    const QString word = isAlone ? tr("This design") : tr("Design %1").arg(letterOf(entrant));
    return isProjected(entrant) ? withProjectedMark(word) : word;
}

QString LineupText::shortName(qsizetype entrant, int letters) const
{
    const Entrant& it = m_lineup.entrants[entrant];
    QString name = shortened(designName(it.design, it.catalog).simplified(), letters);
    if (isProjected(entrant))
        name = withProjectedMark(name);
    return m_lineup.entrants.size() == 1 ? name : letterOf(entrant) + "  " + name;
}

QString LineupText::status(qsizetype entrant) const
{
    const Entrant& it = m_lineup.entrants[entrant];
    const bool isBaseline = entrant == m_lineup.terms.baseline;
    QStringList parts;
    if (isBaseline && m_lineup.entrants.size() > 1)
        parts.append(tr("Baseline"));
    if (!it.evaluation.runs())
        parts.append(tr("Cannot run"));
    else if ((!isBaseline || m_lineup.terms.powerW) && m_lineup.footing != Footing::AsBuilt)
        parts.append(it.scale ? tr("Scaled × %1").arg(numberText(*it.scale)) : tr("Not scaled"));
    if (it.evaluation.runs() && !it.meetsTargets())
        parts.append(tr("Misses its targets"));
    return parts.join(" · ");
}

QString LineupText::figureText(Criterion criterion, double value) const
{
    switch (criterion) {
    case Criterion::Ttft: return secondsText(value);
    case Criterion::CostPerToken:
    case Criterion::CostPerHour:
        return moneyText(value, m_lineup.baseline().design.economics.currency);
    case Criterion::DrawnPower:
    case Criterion::ProvisionedPower: return wattsText(value);
    case Criterion::Accelerators:
    case Criterion::Racks: return quantityText(value);
    default: return numberText(value);
    }
}

QString LineupText::unit(Criterion criterion) const
{
    const bool isOutput = m_lineup.countedTokens() == TokenBasis::Output;
    switch (criterion) {
    case Criterion::Throughput:
    case Criterion::PerAccelerator: return isOutput ? tr("output tokens/s") : tr("input tokens/s");
    case Criterion::TokensPerWatt:
        return isOutput ? tr("output tokens/s per drawn W") : tr("input tokens/s per drawn W");
    case Criterion::Speed: return tr("tokens/s, median");
    case Criterion::Ttft: return percentileName(Percentile::P50);
    case Criterion::CostPerToken:
        return isOutput ? tr("per million output tokens") : tr("per million input tokens");
    case Criterion::RequestRate: return tr("requests/s");
    case Criterion::Accelerators: return tr("installed");
    default: return {};
    }
}

QString LineupText::amount(Criterion criterion, double value) const
{
    return (criterion == Criterion::CostPerToken ? tr("%1 %2", "money, and what it is for")
                                                 : tr("%1 %2", "a figure and its unit"))
        .arg(figureText(criterion, value), unit(criterion));
}

LineupText::Row LineupText::row(Criterion criterion) const
{
    Row row{labelOf(criterion), unit(criterion), {}, true};
    const bool isMoney =
        criterion == Criterion::CostPerToken || criterion == Criterion::CostPerHour;
    for (const Score& score : scoresOf(m_lineup, criterion)) {
        const Entrant& entrant = m_lineup.entrants[row.cells.size()];
        Cell& cell = row.cells.emplace_back(Cell{dash.toString()});
        if (!score.estimate) {
            if (isMoney && entrant.evaluation.runs() &&
                !hardwarePerHour(entrant.design, entrant.catalog))
                cell.figure = tr("no price");
            continue;
        }
        const QStringList marks{"", "★ ", "☆ ", "≈ "};
        cell.figure =
            marks[qToUnderlying(score.place)] + figureText(criterion, score.estimate->value);
        cell.tone = score.place == Place::Behind ? Tone::Plain
                    : score.place == Place::Best ? Tone::Best
                                                 : Tone::Close;
        if (score.change && criterion != equalised(m_lineup.footing))
            cell.change = *score.change >= manyTimes ? "× " + numberText(1 + *score.change)
                                                     : changeText(1, 1 + *score.change);
        const std::optional<Range>& range = score.estimate->range;
        if (range && !score.estimate->isExact())
            cell.range = figureText(criterion, range->min) + dash.toString() +
                         figureText(criterion, range->max);
    }
    return row;
}

QList<LineupText::Row> LineupText::rows() const
{
    QList<Row> rows;
    for (const Criterion criterion : criteria)
        rows.append(row(criterion));
    const auto add = [&](const QString& label, const std::function<Cell(const Entrant&)>& cellOf) {
        Row& added = rows.emplace_back(Row{label});
        for (const Entrant& entrant : m_lineup.entrants)
            added.cells.append(entrant.evaluation.runs() ? cellOf(entrant) : Cell{dash.toString()});
    };
    const auto trust = [](Confidence confidence) {
        return Cell{confidenceName(confidence),
                    confidence == Confidence::Projected ? Tone::Warning : Tone::Plain};
    };
    add(tr("Concurrent users"), [](const Entrant& it) {
        return Cell{it.scale ? quantityText(it.evaluation.total->concurrency * *it.scale)
                             : dash.toString()};
    });
    rows.last().holdsFigures = true;
    add(tr("Targets"), [](const Entrant& it) {
        return Cell{targetsText(it.meetsTargets()),
                    it.meetsTargets() ? Tone::Plain : Tone::Warning};
    });
    add(tr("Bottleneck"), [](const Entrant& it) {
        const ServiceResult& first = it.evaluation.services.first();
        return Cell{first.point ? bottleneckName(first.bottleneck) : dash.toString()};
    });
    add(tr("Precision"), [](const Entrant& it) { return Cell{precisionText(it)}; });
    add(tr("Confidence: speed"),
        [&](const Entrant& it) { return trust(it.evaluation.confidence); });
    add(tr("Confidence: power"),
        [&](const Entrant& it) { return trust(it.evaluation.powerConfidence); });
    return rows;
}

QString LineupText::key() const
{
    return m_lineup.entrants.size() == 1
               ? tr("Ranges are 80% ranges.")
               : tr("★ best; ☆ ahead, but too close to call against those marked ≈. Percentages "
                    "are against the baseline, and ranges are 80% ranges.");
}

QString LineupText::terms() const
{
    const Terms& asked = m_lineup.terms;
    const auto base = [&](Criterion criterion) {
        return figureText(criterion, scoresOf(m_lineup, criterion)[asked.baseline].estimate->value);
    };
    QStringList sentences;
    switch (m_lineup.footing) {
    case Footing::AsBuilt:
        if (m_lineup.entrants.size() > 1)
            sentences << tr("Designs are compared as built, whatever their size.");
        break;
    case Footing::DrawnPower:
        sentences << (asked.powerW
                          ? tr("Each design is scaled to draw %1.").arg(wattsText(*asked.powerW))
                          : tr("Each design is scaled to the baseline's drawn power, %1.")
                                .arg(base(Criterion::DrawnPower)));
        break;
    case Footing::ProvisionedPower:
        sentences << (asked.powerW
                          ? tr("Each design is scaled to %1 of provisioned power.")
                                .arg(wattsText(*asked.powerW))
                          : tr("Each design is scaled to the baseline's provisioned power, %1.")
                                .arg(base(Criterion::ProvisionedPower)));
        break;
    case Footing::Cost:
        sentences << tr("Each design is scaled to the baseline's cost, %1 an hour.")
                         .arg(base(Criterion::CostPerHour));
        break;
    case Footing::Accelerators:
        sentences << tr("Each design is scaled to the baseline's %1 accelerators.")
                         .arg(base(Criterion::Accelerators));
    }
    if (m_lineup.footing != Footing::AsBuilt)
        sentences << tr("Systems are taken as divisible.");
    if (asked.tokensPerSPerUser)
        sentences << tr("The load is the most that leaves each user %1 tokens/s or more.")
                         .arg(exactText(*asked.tokensPerSPerUser));
    if (asked.aligned && m_lineup.entrants.size() > 1)
        sentences << tr("Designs are given the baseline's job.");
    if (asked.rebalanced)
        sentences << tr("Roles are balanced for the most throughput.");
    return paragraphOf(sentences);
}

/// More than two go by their letters alone.
QString LineupText::names(const std::function<bool(qsizetype)>& isNamed) const
{
    QStringList named;
    QStringList letters;
    for (qsizetype index = 0; index < m_lineup.entrants.size(); ++index)
        if (isNamed(index)) {
            named.append(mention(index));
            letters.append(isProjected(index) ? withProjectedMark(letterOf(index))
                                              : letterOf(index));
        }
    return named.size() == 2 ? tr("%1 and %2").arg(named.first(), named.last())
                             : (named.size() > 2 ? letters : named).join(tr(", "));
}

} // namespace rackwright
