#include "core/studies/power/loss_study.h"

#include "core/base/job_control.h"
#include "core/engine/evaluate.h"
#include "core/engine/search/layout_memo.h"

#include <cmath>

namespace rackwright {
namespace {

/// Finds a cap to about a watt in a thousand.
constexpr int halvings = 10;

class LossSearch {
public:
    LossSearch(const Design& design, const Catalog& catalog, const LossStudy& study,
               std::stop_token stop)
        : m_design(design), m_catalog(catalog), m_study(study), m_stop(std::move(stop))
    {
    }

    /// The highest caps on `scopes`, at one share of their TDPs, under which the draw fits.
    LossOption byCapping(const QList<CapScope>& scopes) const
    {
        LossOption fitting = capped(scopes, 0);
        if (!fits(fitting)) {
            if (fitting.figures)
                fitting.mostShare =
                    std::max(0.0, 1 - fitting.figures->drawnW / m_study.present.drawnW);
            fitting.figures.reset();
            return fitting;
        }
        Range share{0, 1};
        for (int step = 0; step < halvings && !m_stop.stop_requested(); ++step) {
            const double middle = (share.min + share.max) / 2;
            LossOption tried = capped(scopes, middle);
            (fits(tried) ? share.min : share.max) = middle;
            if (fits(tried))
                fitting = std::move(tried);
        }
        return fitting;
    }

    LossOption byBudget() const
    {
        const double budgetW = std::floor(m_study.allowedW / (1 - m_design.site.reserve));
        LossOption option{
            .kind = LossOption::Kind::Dynamic, .limitsW = {budgetW}, .design = m_design};
        option.design.site.policy = PowerPolicy::Dynamic;
        option.design.site.powerLimitW = budgetW;
        if (ranges::powerLimitW.contains(budgetW))
            solve(option);
        return option;
    }

private:
    LossOption capped(const QList<CapScope>& scopes, double shareOfTdp) const
    {
        LossOption option{.kind = LossOption::Kind::AllAlike, .design = m_design};
        if (scopes.size() == 1) {
            option.kind = LossOption::Kind::OneRole;
            option.role = *scopes.first().role;
        }
        for (const CapScope& scope : scopes) {
            const double capW =
                std::min(*presentCapW(m_design, scope),
                         std::max(scope.capsW.min, std::floor(shareOfTdp * scope.capsW.max)));
            option.design = withCap(option.design, scope, capW);
            option.limitsW.append(capW);
        }
        solve(option);
        return option;
    }

    void solve(LossOption& option) const
    {
        if (!m_stop.stop_requested())
            option.figures = figuresOf(
                option.design, evaluateWithoutCurves(option.design, m_catalog, m_stop, &m_memo));
    }

    bool fits(const LossOption& option) const
    {
        return option.figures && option.figures->drawnW <= m_study.allowedW;
    }

    const Design& m_design;
    const Catalog& m_catalog;
    const LossStudy& m_study;
    std::stop_token m_stop;
    mutable LayoutMemo m_memo;
};

} // namespace

bool LossOption::beats(const LossOption& other, double marginTokensPerS) const
{
    if (figures->meetsTargets != other.figures->meetsTargets)
        return figures->meetsTargets;
    return figures->tokensPerS > other.figures->tokensPerS + marginTokensPerS;
}

QList<qsizetype> LossStudy::ranking() const
{
    QList<qsizetype> order;
    for (qsizetype index = 0; index < options.size(); ++index)
        if (options[index].figures)
            order.append(index);
    std::ranges::stable_sort(
        order, [this](qsizetype a, qsizetype b) { return options[a].beats(options[b]); });
    return order;
}

std::optional<qsizetype> LossStudy::recommended() const
{
    const QList<qsizetype> order = ranking();
    for (const qsizetype index : order)
        if (options[index].kind == LossOption::Kind::OneRole &&
            isCloseCall(options[index], options[order.first()]))
            return index;
    return order.isEmpty() ? std::nullopt : std::optional(order.first());
}

bool LossStudy::isCloseCall(const LossOption& a, const LossOption& b) const
{
    const double margin = closeCall * present.tokensPerS;
    return !a.beats(b, margin) && !b.beats(a, margin);
}

LossStudy studyLoss(const Design& design, const Catalog& catalog, const Evaluation& evaluation,
                    double lostShare, const std::stop_token& stop)
{
    LossStudy study{.lostShare = lostShare,
                    .allowedW = (1 - lostShare) * evaluation.total->drawnW,
                    .present = *figuresOf(design, evaluation)};
    const LossSearch search(design, catalog, study, stop);
    const QList<CapScope> roles = roleScopes(catalog, evaluation);
    QList<QList<CapScope>> cappings;
    for (const CapScope& role : roles)
        cappings.append(QList{role});
    if (roles.size() > 1)
        cappings.append(roles);
    std::vector<LossOption> options(cappings.size() + 1);
    sideBySide(std::ssize(options), [&](qsizetype index) {
        options[index] =
            index < cappings.size() ? search.byCapping(cappings.at(index)) : search.byBudget();
    });
    study.options = {options.begin(), options.end()};
    return study;
}

} // namespace rackwright
