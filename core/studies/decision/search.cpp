#include "core/studies/decision/search.h"

#include "core/catalog/catalog_json.h"
#include "core/design/json/brief_json.h"
#include "core/design/json/design_json.h"
#include "core/metrics/metric.h"
#include "core/metrics/prices.h"
#include "core/studies/decision/planner.h"
#include "core/studies/decision/sways.h"
#include "core/studies/optimiser/site_plan.h"

namespace rackwright::decision {
namespace {

/// Of the systems that the brief allows but does not name, so many are planned at least.
constexpr qsizetype leastPlanned = 3;
constexpr qsizetype mostPlanned = 8;
/// A plan is seldom better than its outline by more than this factor.
constexpr double outlineError = 1.15;

QList<Entrant> ownEntrants(const StudyBrief& brief, const Project& project)
{
    QList<Entrant> entrants;
    for (const OwnCandidate& own : brief.own)
        if (const Design& design = project.designs[own.design];
            installedAccelerators(design, project.catalog) > 0)
            entrants.append({{}, design, own.isAsBuilt});
    return entrants;
}

class Search {
public:
    Search(const StudyBrief& brief, const Project& project, const Answer& known,
           const JobControl& control, const std::function<void(const Decision&)>& onStep)
        : m_project(project), m_catalog(project.catalog), m_known(known), m_control(control),
          m_onStep(onStep), m_rater(known.ratings, control.stop),
          m_lastYear(inYear(brief, plannedYears(brief) - 1)),
          m_answer{.date = QDate::currentDate(), .brief = brief}
    {
    }

    Decision run() &&
    {
        outline(m_control.part(0, 0.3));
        plan(firstEntrants(), m_control.part(0.3, 0.7));
        while (!m_control.isStopped() && planChallenger()) {
        }
        if (m_control.isStopped())
            return {};
        const Decision& decision = m_decision;
        if (decision.ranked() > 1) {
            const std::array leaders{entrantOf(decision.contenders[0].plan),
                                     entrantOf(decision.contenders[1].plan)};
            m_answer.sways = swaysOf(decision, leaders, m_rater, m_control.part(0.75, 0.9));
        }
        planOtherModels(m_control.part(0.9, 1));
        m_answer.ratings = m_rater.used();
        m_answer.stamp = stampOf(m_answer.brief, m_project);
        return m_control.isStopped() ? Decision()
                                     : decisionOf(m_answer, m_catalog, m_decision.contenders);
    }

private:
    /// More is better.
    double worthOf(double merit) const
    {
        return criterionOf(m_lastYear) == Criterion::Throughput ? merit : 1 / merit;
    }

    template <typename Change>
    void publish(const Change& change)
    {
        const std::lock_guard lock(m_mutex);
        if (m_control.isStopped())
            return;
        change();
        m_answer.ratings = m_rater.used();
        m_decision = decisionOf(m_answer, m_catalog, m_decision.contenders);
        if (m_onStep)
            m_onStep(m_decision);
    }

    void outline(const JobControl& control)
    {
        const QStringList ids = allowedSystems(m_lastYear, m_catalog);
        control.forEach(ids.size(), [&](qsizetype index) {
            const Outline outline = m_rater.outlineOf(m_lastYear, {ids[index]}, m_catalog);
            publish([&] {
                m_answer.outlines.append(outline);
                std::ranges::sort(m_answer.outlines, {}, [this](const Outline& it) {
                    return std::tuple(it.shortfall.has_value(),
                                      it.shortfall ? it.excess : -worthOf(*it.merit), it.systemId);
                });
            });
        });
    }

    bool isMeasured(const QString& id) const
    {
        return availabilityOf(id, m_catalog).value_or(Availability()).status ==
                   Availability::Status::Shipping &&
               std::ranges::none_of(chipsOf(m_catalog.system(id), m_catalog),
                                    [this](const AcceleratorSpec* chip) {
                                        return isAlwaysProjected(m_catalog, *chip);
                                    });
    }

    /// The best outlines, the best of hardware that ships and was measured, and what is named.
    QList<Entrant> firstEntrants() const
    {
        QStringList ids;
        for (const Outline& outline : m_answer.outlines) {
            const bool isFirstMeasured =
                !outline.shortfall && isMeasured(outline.systemId) &&
                std::ranges::none_of(ids, std::bind_front(&Search::isMeasured, this));
            const bool isPromising = ids.size() < leastPlanned
                                         ? !outline.shortfall || m_answer.outlines.first().shortfall
                                         : ids.size() < mostPlanned && !outline.shortfall &&
                                               outlineError * worthOf(*outline.merit) >
                                                   worthOf(*m_answer.outlines[1].merit);
            if (isPromising || isFirstMeasured || m_lastYear.systems.contains(outline.systemId))
                ids.append(outline.systemId);
        }
        const QStringList allowed = allowedSystems(m_lastYear, m_catalog);
        for (const QString& id : QStringList(ids))
            if (const QString base = baseSystemOf(id, m_catalog);
                allowed.contains(base) && !ids.contains(base))
                ids.append(base);
        return mapped(ids, [](const QString& id) { return Entrant{id}; }) +
               ownEntrants(m_lastYear, m_project);
    }

    /// The next outline that could still be one of the best two. False if none.
    bool planChallenger()
    {
        const Decision& decision = m_decision;
        const QList<Outline> left = decision.outlinesLeft();
        if (left.isEmpty() ||
            m_entrants.size() >= mostPlanned + m_lastYear.systems.size() + m_lastYear.own.size())
            return false;
        const Outline& next = left.first();
        if (next.shortfall && (next.shortfall->kind > Shortfall::Kind::Accelerators ||
                               next.excess > std::log(outlineError) || decision.ranked() > 1))
            return false;
        if (!next.shortfall && decision.ranked() > 1) {
            // A cost over growing years is set against the like: the second outline.
            const Contender& second = decision.contenders[1];
            const double toBeat =
                plannedYears(m_lastYear) > 1
                    ? m_answer.outlines[std::min<qsizetype>(1, m_answer.outlines.size() - 1)]
                          .merit.value_or(*second.merit)
                    : *second.merit;
            if (outlineError * worthOf(*next.merit) < worthOf(toBeat))
                return false;
        }
        plan({{next.systemId}}, {m_control.stop});
        return true;
    }

    void plan(const QList<Entrant>& entrants, const JobControl& control)
    {
        const QList<Plan> before = m_answer.plans;
        std::vector<std::optional<Plan>> plans(entrants.size());
        control.forEach(entrants.size(), [&](qsizetype index) {
            const Plan found = planOf(m_answer.brief, entrants[index], m_catalog, m_rater,
                                      m_known.plans, control.stop);
            publish([&] {
                plans[index] = found;
                m_answer.plans = before;
                for (const std::optional<Plan>& each : plans)
                    if (each)
                        m_answer.plans.append(*each);
            });
        });
        m_entrants += entrants;
    }

    const Entrant& entrantOf(const Plan& plan) const
    {
        return m_entrants[std::ranges::find(m_answer.plans, plan.stamp, &Plan::stamp) -
                          m_answer.plans.begin()];
    }

    void planOtherModels(const JobControl& control)
    {
        QList<std::pair<int, QString>> models;
        for (int service = 0; service < m_lastYear.needs.size(); ++service)
            for (const QString& modelId : m_lastYear.needs[service].otherModels)
                models.append({service, modelId});
        std::vector<Plan> plans(models.size() * m_entrants.size());
        control.forEach(std::ssize(plans), [&](qsizetype index) {
            const auto& [service, modelId] = models.at(index / m_entrants.size());
            StudyBrief brief = m_answer.brief;
            brief.needs[service].service.modelId = modelId;
            plans[index] = planOf(brief, m_entrants.at(index % m_entrants.size()), m_catalog,
                                  m_rater, m_known.plans, control.stop);
            plans[index].modelId = modelId;
            plans[index].variedService = service;
        });
        m_answer.plans += QList<Plan>(plans.begin(), plans.end());
    }

    const Project& m_project;
    const Catalog& m_catalog;
    const Answer& m_known;
    const JobControl& m_control;
    const std::function<void(const Decision&)>& m_onStep;
    Rater m_rater;
    const StudyBrief m_lastYear;
    std::mutex m_mutex;
    Answer m_answer;
    Decision m_decision;       ///< of that, without what follows the plans
    QList<Entrant> m_entrants; ///< in the order of the plans
};

} // namespace

std::optional<Gap> gapIn(const StudyBrief& brief, const Project& project)
{
    if (std::ranges::count_if(brief.needs, &StudyService::takesTheRest) > 1)
        return Gap::SeveralRests;
    if (brief.rest() && !brief.limits.boundTheSite())
        return Gap::NoLimit;
    if (allowedSystems(brief, project.catalog).isEmpty() && ownEntrants(brief, project).isEmpty())
        return Gap::NoSystems;
    return std::nullopt;
}

QString stampOf(const StudyBrief& brief, const Project& project)
{
    const Catalog& catalog = project.catalog;
    // The places of designs in the project do not count, only what they are.
    StudyBrief unplaced = brief;
    unplaced.own.clear();
    QJsonArray inputs{briefToJson(unplaced)};
    Catalog used;
    for (const StudyService& need : brief.needs)
        for (const QString& id : need.otherModels)
            used.models.insert(id, catalog.model(id));
    const auto addPrice = [&](const Design& hardware, const Entrant& entrant) {
        for (const PricedItem& item :
             pricedItems(dressed(hardware, brief, entrant, catalog), catalog))
            inputs << item.price.value_or(-1) << item.leasedShare << item.spread;
    };
    for (const EquipmentSpec& spec : catalog.equipment)
        inputs << spec.purchaseUsd.value_or(Figure{-1}).value;
    Design all = siteFor(brief, {});
    for (const QString& id : allowedSystems(brief, catalog)) {
        const Design part = partFor(brief, {id}, 0, catalog);
        all = withBlocksOf(all, part, catalog);
        addPrice(part, {id});
    }
    for (const Entrant& entrant : ownEntrants(brief, project)) {
        // Its own services do not count, but for what siteFor() takes from them.
        const Design& own = *entrant.own;
        inputs << stampOf({entrant.isAsBuilt, own.name, own.services.size()},
                          withBlocksOf(siteFor(brief, entrant), own, catalog), catalog);
        addPrice(own, entrant);
    }
    return stampOf(inputs << catalogToJson(used), all, catalog);
}

Decision decide(const StudyBrief& brief, const Project& project, const Answer& known,
                const JobControl& control, const std::function<void(const Decision&)>& onStep)
{
    return Search(brief, project, known, control, onStep).run();
}

} // namespace rackwright::decision
