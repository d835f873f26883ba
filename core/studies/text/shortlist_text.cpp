#include "core/studies/text/shortlist_text.h"

#include "core/design/lookup.h"
#include "core/design/speculation.h"
#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/metric_text.h"
#include "core/studies/odds/odds.h"
#include "core/studies/optimiser/site_plan.h"
#include "core/studies/power/budget_lines.h"
#include "core/studies/text/candidate_text.h"

namespace rackwright {
namespace {

constexpr QStringView dash = u"–";

bool isProjected(const Candidate& candidate)
{
    return candidate.evaluation.confidence == Confidence::Projected;
}

QStringList capsOf(const Candidate& candidate, bool withRoles)
{
    QStringList caps;
    for (const RolePower& each : candidate.evaluation.rolePower)
        if (each.role != Role::Spare)
            if (const auto capW = candidate.design.site.roleLimits.of(each.role).capW)
                caps.append((withRoles ? roleName(each.role) + ' ' : QString()) + capText(*capW));
    return caps;
}

/// The id of a system in it that does not ship, or else empty.
QString unshippedSystem(const Design& design, const Catalog& catalog)
{
    for (const QString& id : systemsIn(design))
        if (!availabilityTag(id, catalog).isEmpty())
            return id;
    return {};
}

/// Absent for a service that does not draft, whatever it is told.
std::optional<int> draftsOf(const Service& service, const Catalog& catalog)
{
    if (!canDraft(service.techniques, catalog.model(service.modelId)) ||
        service.phases == Phases::PrefillOnly)
        return std::nullopt;
    return service.techniques.draftTokens;
}

} // namespace

ShortlistText::ShortlistText(const Shortlist& list, Question question, const Catalog& catalog)
    : m_list(list), m_question(question), m_catalog(catalog)
{
}

QString ShortlistText::title(const Candidate& candidate) const
{
    return m_question == Question::Balance && candidate.described().runs()
               ? rolesText(candidate.described())
               : hardwareText(candidate.design, m_catalog);
}

QString ShortlistText::standing(const Candidate& candidate) const
{
    const bool isFirst = &candidate == &m_list.candidates.first();
    QStringList words;
    if (!candidate.described().runs())
        words.append(tr("Cannot run"));
    else if (!candidate.standing.meetsTargets())
        words.append(isFirst ? tr("Nearest") : tr("Misses"));
    else if (isFirst)
        words.append(candidate.heldShare ? tr("Best") : tr("Leads"));
    else if (candidate.tiesWithBest)
        words.append(tr("Close", "to the best"));
    if (candidate.isStart)
        words.append(tr("Current"));
    if (candidate.isFaster)
        words.append(tr("Faster"));
    return words.join(" · ");
}

Estimate ShortlistText::resultOf(const Candidate& candidate) const
{
    return *estimateOf(m_list.measure, candidate.design, m_catalog, candidate.evaluation);
}

QString ShortlistText::figure(const Candidate& candidate) const
{
    return amountText(m_list.measure, resultOf(candidate).value, candidate.design);
}

QStringList ShortlistText::obstacle(const Candidate& candidate) const
{
    const QList<Problem>& problems = candidate.evaluation.problems;
    const Evaluation& described = candidate.described();
    if (!described.runs())
        return {problemText(problems.first(), candidate.design, m_catalog)};
    QStringList sentences;
    if (const auto miss = std::ranges::find_if(problems, isMiss); miss != problems.end())
        sentences.append(problemText(*miss, candidate.design, m_catalog));
    for (qsizetype index = 0; index < described.services.size(); ++index)
        if (const ServiceResult& service = described.services[index];
            service.point && isMissing(candidate.evaluation, index)) {
            sentences.append(service.bottleneck == Bottleneck::Power
                                 ? bindingText(candidate.design, m_catalog, described)
                                 : bottleneckText(service));
            break;
        }
    if (candidate.heldShare)
        sentences = {confirmation(candidate)};
    else if (candidate.evaluation.runs() && described.total->meetsTargets)
        sentences.append(tr("It meets the targets as built, but not after a failure."));
    else if (sentences.isEmpty())
        sentences.append(
            tr("One service has no hardware, and the other services have none to spare."));
    return sentences;
}

QStringList ShortlistText::balanceFinding() const
{
    const Candidate& best = m_list.candidates.first();
    const Candidate& start = *std::ranges::find_if(m_list.candidates, &Candidate::isStart);
    const QString tried = countText(m_list.evaluated);
    QStringList sentences;
    if (best.isStart)
        sentences.append(tr("The current design is already the best of %1 tried, with %2.")
                             .arg(tried, figure(best)));
    else if (!start.standing.meetsTargets())
        sentences.append((start.evaluation.runs()
                              ? tr("The current design misses its targets; %1 meets them, with %2.")
                              : tr("The current design cannot run; %1 meets the targets, with %2."))
                             .arg(title(best), figure(best)));
    else
        sentences.append(
            tr("The best of the %1 designs tried is %2, with %3 (%4 compared with the current "
               "design).")
                .arg(tried, title(best), figure(best),
                     changeText(resultOf(start).value, resultOf(best).value)));
    if (const Service& first = best.design.services.first(); first.load.kind == LoadKind::Users)
        sentences.append((first.workload.hasConversations() ? tr("The load is fixed at %1 people.")
                                                            : tr("The load is fixed at %1 users."))
                             .arg(countText(first.load.users)));
    if (m_list.lacksPrices)
        sentences.append(
            tr("A price is missing, so designs are ranked by throughput. On the same hardware, the "
               "highest throughput gives the lowest hardware cost per token."));
    if (hasFixedRates(best.design) && !m_list.weighsWatts)
        sentences.append(
            tr("The request rate determines the throughput, so the fastest responses rank first."));
    return sentences;
}

QStringList ShortlistText::finding() const
{
    const Candidate& best = m_list.candidates.first();
    const OperatingPoint& point = *best.evaluation.total;
    if (m_question == Question::Balance)
        return balanceFinding();
    QStringList sentences{
        m_question == Question::Fill
            ? (usersMetric(best.design) == Metric::People
                   ? tr("%1 has the highest capacity: %2 requests/s from %3 people, using %4 and "
                        "drawing %5.")
                   : tr("%1 has the highest capacity: %2 requests/s from %3 concurrent users, "
                        "using %4 "
                        "and drawing %5."))
                  .arg(title(best), numberText(point.requestsPerS), numberText(point.people),
                       amountText(Metric::Racks, rackCount(best.design), best.design),
                       wattsText(point.drawnW))
            : tr("%1 meets the targets in the least floor space: %2, drawing %3.")
                  .arg(title(best) == figure(best) ? tr("This design's hardware") : title(best),
                       figure(best), wattsText(point.drawnW))};
    if (m_list.redundancy != Redundancy::None)
        sentences.append(m_list.redundancy == Redundancy::Tray
                             ? tr("It still meets the targets if any one tray fails. The figures "
                                  "shown assume no failure.")
                             : tr("It still meets the targets if any one rack fails. The figures "
                                  "shown assume no failure."));
    if (m_question == Question::Fill && std::ranges::count(best.design.site.groups.first().blocks,
                                                           ranges::copies.max, &Block::copies) > 0)
        sentences.append(
            tr("A block holds at most %1 copies, so power is left over. Plan the site in parts.")
                .arg(countText(ranges::copies.max)));
    if (const QString system = unshippedSystem(best.design, m_catalog); !system.isEmpty()) {
        sentences.append(
            tr("%1 cannot be delivered today: it is %2.")
                .arg(m_catalog.system(system).name.text(), availabilityText(system, m_catalog)));
        const auto shipped = std::ranges::find_if(m_list.candidates, [&](const Candidate& each) {
            return each.standing.meetsTargets() && !each.isFaster &&
                   unshippedSystem(each.design, m_catalog).isEmpty();
        });
        // Hardware with measurements is named below.
        if (shipped != m_list.candidates.end() && (isProjected(*shipped) || !isProjected(best)))
            sentences.append(tr("The best that ships is %1.").arg(title(*shipped)));
    }
    const auto measured = std::ranges::find_if(m_list.candidates, [](const Candidate& each) {
        return each.standing.meetsTargets() && !each.isFaster && !isProjected(each);
    });
    if (isProjected(best))
        sentences.append(
            measured == m_list.candidates.end()
                ? tr("Its speed is a projection, not a measurement.")
                : tr("Its speed is projected. The best hardware with measurements is %1 (%2).")
                      .arg(title(*measured),
                           m_question == Question::Fill
                               ? requestRateText(measured->evaluation.total->requestsPerS)
                               : figure(*measured)));
    return sentences;
}

QString ShortlistText::confirmation(const Candidate& candidate) const
{
    if (!candidate.heldShare)
        return tr("It has not been confirmed by simulation.");
    if (*candidate.heldShare == 1)
        return tr("A simulation confirms that it meets the targets.");
    const OperatingPoint& point = *candidate.evaluation.total;
    return tr("In simulation it meets the targets only up to %1 of that load, which is %2.")
        .arg(percentText(*candidate.heldShare),
             amountText(Metric::Throughput,
                        *candidate.heldShare * countedTokensPerS(candidate.design, point),
                        candidate.design));
}

QString ShortlistText::odds() const
{
    const QList<Candidate>& all = m_list.candidates;
    const std::optional<double> chance = all.first().chanceBest;
    const auto rivals = static_cast<int>(std::ranges::count_if(
        all, [](const Candidate& each) { return each.chanceBest.has_value(); }));
    if (!chance || rivals < 2)
        return {};
    return tr("Given the engine's errors, its chance of being the best of these %1 is %2.")
        .arg(countText(rivals), chanceText(*chance));
}

QString ShortlistText::verdict() const
{
    if (m_list.candidates.isEmpty())
        return m_question == Question::Fill
                   ? tr("None of the chosen systems fits in the floor space. Choose others, or "
                        "allow more rack positions.")
                   : tr("There is no hardware to size. Choose a system.");
    const Candidate& best = m_list.candidates.first();
    if (best.described().runs() && best.standing.meetsTargets())
        return paragraphOf(finding() << confirmation(best) << odds());
    const QString opening =
        best.described().runs()
            ? tr("Nothing meets the targets. The nearest is %1.").arg(title(best))
            : tr("Nothing that was tried can run.");
    return paragraphOf(QStringList(opening) + obstacle(best));
}

ShortlistText::Column
ShortlistText::column(const QString& title, Kind kind,
                      const std::function<Cell(const Candidate&)>& cellOf) const
{
    Column column{title, kind};
    for (const Candidate& candidate : m_list.candidates)
        column.cells.append(candidate.evaluation.runs() ? cellOf(candidate)
                                                        : Cell{dash.toString()});
    return column;
}

ShortlistText::Column ShortlistText::figures(Metric measure) const
{
    return column(metricHeading(measure), Kind::Number, [&](const Candidate& each) {
        const auto estimate = estimateOf(measure, each.design, m_catalog, each.evaluation);
        return estimate ? Cell{metricText(measure, estimate->value, each.design), estimate->value}
                        : Cell{dash.toString()};
    });
}

QList<ShortlistText::Column> ShortlistText::settingColumns() const
{
    return {column(tr("Parallelism"), Kind::LongText,
                   [](const Candidate& each) { return Cell{layoutsText(each.evaluation)}; }),
            column(tr("Drafts"), Kind::Number,
                   [this](const Candidate& each) {
                       const auto drafts = draftsOf(each.design.services.first(), m_catalog);
                       return drafts ? Cell{countText(*drafts), *drafts} : Cell{dash.toString()};
                   }),
            column(tr("Caps"), Kind::Text, [](const Candidate& each) {
                const QStringList caps = capsOf(each, false);
                return Cell{caps.isEmpty() ? dash.toString() : caps.join(" / ")};
            })};
}

QList<ShortlistText::Column> ShortlistText::columns() const
{
    const bool isBalance = m_question == Question::Balance;
    Column ranks{"#", Kind::Number};
    Column standings{tr("Standing")};
    Column titles{isBalance ? tr("Accelerators") : tr("Hardware"),
                  isBalance ? Kind::Text : Kind::LongText};
    for (const Candidate& candidate : m_list.candidates) {
        const auto rank = static_cast<double>(ranks.cells.size() + 1);
        ranks.cells.append({countText(rank), rank});
        titles.cells.append({(candidate.variantOf ? "↳ " : "") + title(candidate)});
        standings.cells.append({standing(candidate)});
    }
    const auto ofTotal = [this](const QString& heading, double OperatingPoint::* member,
                                QString (*text)(double)) {
        return column(heading, Kind::Number, [=](const Candidate& each) {
            const double value = (*each.evaluation.total).*member;
            return Cell{text(value), value};
        });
    };
    QList<Column> rest = isBalance
                             ? settingColumns()
                             : QList{figures(Metric::Racks),
                                     ofTotal(tr("Power"), &OperatingPoint::drawnW, wattsText)};
    const bool converses = !m_list.candidates.isEmpty() &&
                           usersMetric(m_list.candidates.first().design) == Metric::People;
    if (m_question == Question::Fill)
        rest << ofTotal(converses ? tr("People") : tr("Users"), &OperatingPoint::people,
                        numberText);
    rest << figures(Metric::Throughput) << figures(Metric::TokensPerWatt) << figures(Metric::Speed);
    if (m_question != Question::Fill)
        rest << figures(Metric::Ttft);
    rest << figures(Metric::Cost)
         << column(tr("Confidence"), Kind::Text, [&](const Candidate& each) {
                const QString trust = confidenceName(each.evaluation.confidence);
                const QString tag =
                    availabilityTag(unshippedSystem(each.design, m_catalog), m_catalog);
                return Cell{isBalance || tag.isEmpty() ? trust : trust + " · " + tag};
            });
    rest.removeIf([](const Column& column) {
        return std::ranges::all_of(column.cells,
                                   [](const Cell& cell) { return cell.text == dash; });
    });
    const Column chances = column(tr("Chance best"), Kind::Number, [](const Candidate& each) {
        return each.chanceBest ? Cell{chanceText(*each.chanceBest), *each.chanceBest}
                               : Cell{dash.toString()};
    });
    if (std::ranges::count(chances.cells, dash, &Cell::text) < chances.cells.size() - 1)
        rest.prepend(chances);
    return QList{ranks, standings, titles} + rest;
}

WordTable ShortlistText::table() const
{
    WordTable table(m_list.candidates.size() + 1);
    for (const Column& column : columns()) {
        table.first().append(column.title);
        for (qsizetype row = 0; const qsizetype index : m_list.grouped())
            table[++row].append(column.cells[index].text);
    }
    return table;
}

QString ShortlistText::key() const
{
    const bool isOutput = m_list.candidates.isEmpty() ||
                          countedTokens(m_list.candidates.first().design) == TokenBasis::Output;
    return isOutput ? tr("Figures are for output tokens and IT power drawn. Latencies and per-user "
                         "tokens/s are medians. Cost/M is per million tokens.")
                    : tr("Figures are for input tokens and IT power drawn. Latencies are medians. "
                         "Cost/M is per million tokens.");
}

QStringList ShortlistText::details(const Candidate& candidate) const
{
    const auto& [design, evaluation, standing] = static_cast<const Trial&>(candidate);
    QStringList lines;
    for (qsizetype index = 0; evaluation.runs() && index < design.services.size(); ++index) {
        const Service& service = design.services[index];
        if (design.services.size() > 1)
            lines.append(itemName(design, m_catalog, service.id));
        for (const PoolResult& pool : evaluation.services[index].pools) {
            QString line = tr("%1: %2 × %3 as %4 × %5")
                               .arg(roleName(pool.role), countText(pool.accelerators),
                                    m_catalog.accelerator(pool.acceleratorId).name.text(),
                                    countText(pool.workers), layoutName(pool.layout));
            if (pool.pinned)
                line = tr("%1 (pinned)").arg(line);
            if (pool.stranded >= 1)
                line = tr("%1, %2 stranded").arg(line, countText(pool.stranded));
            lines.append(pool.role == Role::Prefill
                             ? line
                             : tr("%1, batch\u00a0%2").arg(line, numberText(pool.batchPerWorker)));
        }
        QStringList settings;
        if (const std::optional<int> drafts = draftsOf(service, m_catalog))
            settings.append(*drafts == 0 ? tr("Speculation off")
                            : service.techniques.speculation == Speculation::Eagle
                                ? tr("EAGLE drafts %1").arg(*drafts)
                                : tr("MTP drafts %1").arg(*drafts));
        if (const std::optional<int> limit = service.techniques.maxBatchPerRank)
            settings.append(tr("Batch limit %1 a rank").arg(countText(*limit)));
        if (service.techniques.chunkTokens != Techniques().chunkTokens)
            settings.append(
                tr("Chunks of %1 tokens").arg(countText(service.techniques.chunkTokens)));
        if (!settings.isEmpty())
            lines.append(settings.join(" · "));
    }
    if (const QStringList caps = capsOf(candidate, true); !caps.isEmpty())
        lines.append(tr("Caps: %1").arg(caps.join(" · ")));
    if (candidate.isFaster)
        lines.append(tr("Raises the speed target to %1 tokens/s per user.")
                         .arg(countText(*design.services.first().targets.tokensPerSPerUser)));
    if (m_question != Question::Balance)
        lines += purchaseNotes(design);
    if (!standing.meetsTargets())
        return lines + obstacle(candidate);
    const Estimate estimate = resultOf(candidate);
    lines.append(estimate.range && !estimate.isExact() && m_list.measure != Metric::Racks
                     ? tr("%1; 80% range %2–%3 (%4)")
                           .arg(figure(candidate),
                                metricText(m_list.measure, estimate.range->min, design),
                                metricText(m_list.measure, estimate.range->max, design),
                                confidenceName(evaluation.confidence))
                     : tr("%1 (%2)").arg(figure(candidate), confidenceName(evaluation.confidence)));
    return lines;
}

QStringList ShortlistText::purchaseNotes(const Design& design) const
{
    QStringList notes;
    QStringList budgets;
    for (const PowerGroup& group : design.site.groups)
        for (const Block& block : group.blocks) {
            if (!block.systemId.isEmpty() && !isAsSold(block, m_catalog))
                notes.append(tr("%1 is not fully populated, or differs from the catalog's.")
                                 .arg(m_catalog.systems.value(block.systemId).name.text()));
            if (const QString status = availabilityText(block.systemId, m_catalog);
                !status.isEmpty())
                notes.append(Tr::tr("%1: %2.").arg(
                    m_catalog.systems.value(block.systemId).name.text(), status));
            for (const Rack& rack : block.racks)
                if (rack.powerLimitW)
                    budgets.append(wattsText(*rack.powerLimitW));
        }
    budgets.removeDuplicates();
    notes.removeDuplicates();
    if (!budgets.isEmpty())
        notes.prepend(tr("Budget of a rack: %1").arg(budgets.join(" / ")));
    return notes;
}

} // namespace rackwright
