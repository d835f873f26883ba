#include "core/catalog/stored_names.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/panels/inspector/descriptions.h"
#include "views/theme/colors.h"

#include <numeric>

namespace rackwright {
namespace {

/// EP follows the other degrees: over all of a stage's ranks if it was, else as far as it divides.
Layout withDegree(const Layout& layout, int Layout::* degree, int value)
{
    Layout changed = layout;
    changed.*degree = value;
    if (degree == &Layout::expert)
        return changed;
    const int ranks = changed.stageRanks();
    const bool spansStage = layout.expert > 1 && layout.expert == layout.stageRanks();
    changed.expert = spansStage && ranges::parallelDegree.contains(ranks)
                         ? ranks
                         : std::gcd(layout.expert, ranks);
    return changed;
}

class PoolCard {
    Q_DECLARE_TR_FUNCTIONS(PoolCard)

public:
    PoolCard(Form& section, Page& page, const Bound<Service>& service, const PoolKey& pool);
    void describe(bool hasAccelerators);

private:
    void describeLayout();
    void describeWorkerLimit();
    void describeResult();
    void describeProblems();
    /// In Service::pinned; the list's size if the pool is not pinned.
    qsizetype pinIndex() const;
    Bound<std::optional<Layout>> boundPin() const;
    void readout(const QString& key, const Caption& caption, const QString& value,
                 QColor color = {});

    Page& m_page;
    const Bound<Service>& m_service;
    Role m_role;
    QString m_acceleratorId;
    QString m_key;
    Form& m_form;
    const PoolResult* m_result = nullptr;
    bool m_runs = false; ///< the figures that depend on the load are known
};

PoolCard::PoolCard(Form& section, Page& page, const Bound<Service>& service, const PoolKey& pool)
    : m_page(page), m_service(service), m_role(pool.first), m_acceleratorId(pool.second),
      m_key("pool." + choiceName(m_role, stored::roles) + '.' + m_acceleratorId),
      m_form(section.card(m_key, m_key, colors::of(m_role)))
{
    const ServiceResult* result = page.resultOf(service.value.id);
    if (!result)
        return;
    for (const PoolResult& candidate : result->pools)
        if (candidate.role == m_role && candidate.acceleratorId == m_acceleratorId &&
            candidate.workers > 0)
            m_result = &candidate;
    m_runs = m_result && result->point;
}

void PoolCard::describe(bool hasAccelerators)
{
    const Catalog& catalog = m_page.catalog();
    const QString chip = catalog.accelerators.contains(m_acceleratorId)
                             ? catalog.accelerator(m_acceleratorId).name.text()
                             : m_acceleratorId;
    m_form.add<Heading>(
        m_key + ".title",
        {roleName(m_role),
         m_result ? QString("%1 × %2").arg(countText(m_result->accelerators), chip) : chip});
    describeLayout();
    if (!hasAccelerators) {
        m_form.add<Note>(m_key + ".unused", {tr("No accelerator of this kind has this role now, so "
                                                "the pinned layout is not used.")});
        return;
    }
    describeProblems();
    describeResult();
}

qsizetype PoolCard::pinIndex() const
{
    const QList<PinnedLayout>& pins = m_service.value.pinned;
    const auto isMine = [this](const PinnedLayout& pin) {
        return pin.role == m_role && pin.acceleratorId == m_acceleratorId;
    };
    return std::ranges::find_if(pins, isMine) - pins.begin();
}

Bound<std::optional<Layout>> PoolCard::boundPin() const
{
    const Bound<QList<PinnedLayout>> pins = m_service[&Service::pinned];
    const qsizetype index = pinIndex();
    const bool pinned = index < pins.value.size();

    const auto set = [=, role = m_role, id = m_acceleratorId](const QString& step,
                                                              const std::optional<Layout>& layout) {
        QList<PinnedLayout> changed = pins.value;
        if (!layout) {
            if (pinned)
                changed.removeAt(index);
            return pins.set(step, changed);
        }
        const double ranks =
            1.0 * layout->tensor * layout->pipeline * layout->sequence * layout->data;
        if (!ranges::workerRanks.contains(ranks))
            return tr("TP × PP × SP × DP would be %1 ranks, and a worker has at most %2. Lower "
                      "another degree first.")
                .arg(countText(ranks), countText(ranges::workerRanks.max));
        // No file holds such a layout, so a design with one could be saved but not opened again.
        if (layout->stageRanks() % layout->expert != 0)
            return tr("EP has to divide TP × SP × DP, and %1 does not divide %2.")
                .arg(countText(layout->expert), countText(layout->stageRanks()));
        if (pinned)
            changed[index].layout = *layout;
        else
            changed.append({role, id, *layout});
        return pins.set(step, changed);
    };
    return {pinned ? std::optional(pins.value[index].layout) : std::nullopt, set};
}

void PoolCard::describeLayout()
{
    const Bound<std::optional<Layout>> pin = boundPin();
    const auto setPinned = [pin, chosen = m_result ? m_result->layout : Layout()](
                               const QString& /*step*/, bool pinned) {
        return pinned ? pin.set(tr("Pin layout"), chosen) : pin.set(tr("Unpin layout"), {});
    };
    m_form.choice<bool>(m_key + ".parallelism",
                        {tr("Parallelism"), tr("Automatic searches for the best layout after every "
                                               "edit. Pinned keeps the degrees that you give.")},
                        {{false, tr("Automatic")}, {true, tr("Pinned")}},
                        {pin.value.has_value(), setPinned});
    if (!pin.value)
        return;

    const Bound<Layout> layout{*pin.value, pin.set};
    const auto degree = [&](const char* key, const Caption& caption, int Layout::* member) {
        const auto set = [layout, member](const QString& step, int value) {
            return layout.set(step, withDegree(layout.value, member, value));
        };
        m_form.number(m_key + key, caption, {ranges::parallelDegree},
                      Bound<int>{layout.value.*member, set});
    };
    degree(".tp", {tr("Tensor (TP)"), tr("Ranks that share each layer's matrices.")},
           &Layout::tensor);
    degree(".pp", {tr("Pipeline (PP)"), tr("Stages that each hold some of the layers.")},
           &Layout::pipeline);
    degree(".sp", {tr("Sequence (SP)"), tr("Ranks that one prompt is split over.")},
           &Layout::sequence);
    degree(".dp",
           {tr("Data (DP)"), tr("Groups that run attention on their own requests and share the "
                                "experts.")},
           &Layout::data);
    degree(".ep",
           {tr("Expert (EP)"), tr("The number of ranks that the experts are distributed over. It "
                                  "has to divide TP × SP × DP.")},
           &Layout::expert);
    describeWorkerLimit();
}

void PoolCard::describeWorkerLimit()
{
    const Bound<QList<PinnedLayout>> pins = m_service[&Service::pinned];
    const qsizetype index = pinIndex();
    const auto set = [pins, index](const QString& step, const std::optional<int>& workers) {
        QList<PinnedLayout> changed = pins.value;
        changed[index].workers = workers;
        return pins.set(step, changed);
    };
    m_form.number(
        m_key + ".workerLimit",
        {tr("Worker limit"), tr("The maximum number of this pool's workers in each copy of its "
                                "block. Any accelerators left over are stranded.")},
        {ranges::parallelDegree}, Bound<std::optional<int>>{pins.value[index].workers, set},
        tr("No limit"));
}

void PoolCard::describeProblems()
{
    const Outcome* outcome = m_page.outcome();
    if (!outcome)
        return;
    for (const Problem& problem : outcome->evaluation.problems)
        if (problem.severity == Severity::Error && problem.service == m_service.value.id &&
            problem.role == m_role && problem.specId == m_acceleratorId) {
            m_form.add<Note>(
                m_key + ".problem",
                {problemText(problem, outcome->design, outcome->catalog), colors::error});
            return;
        }
}

void PoolCard::readout(const QString& key, const Caption& caption, const QString& value,
                       QColor color)
{
    m_form.add<Readout>(m_key + key, {caption, m_result ? value : QString(), {}, color});
}

void PoolCard::describeResult()
{
    const PoolResult pool = m_result ? *m_result : PoolResult();
    readout(
        ".workers",
        {tr("Workers"), tr("Independent copies of the model, and how each is spread over ranks. "
                           "A rank is a die that software sees as a device.")},
        QString("%1 × %2").arg(countText(pool.workers), layoutName(pool.layout)));
    if (pool.redundantExperts > 0)
        readout(".redundant",
                {tr("Redundant experts"), tr("Copies in each layer, including those that make the "
                                             "experts divide evenly among the ranks.")},
                countText(pool.redundantExperts));
    readout(".precision", {tr("Precision"), tr("The formats of the weights and of the KV cache.")},
            tr("%1, KV %2").arg(formatName(pool.weights), formatName(pool.kv)));
    readout(".weights", {tr("Weights per rank"), tr("Memory that the model takes on each rank.")},
            bytesText(pool.weightBytesPerRank));
    readout(".kvRoom",
            {tr("KV room per rank"), tr("Memory left for the KV cache. It limits the batch.")},
            bytesText(pool.kvRoomBytesPerRank));
    if (pool.stranded > 0)
        readout(".stranded",
                {tr("Stranded"), tr("Accelerators with this role that are in no worker.")},
                acceleratorsText(pool.stranded), colors::warning);
    if (pool.spansScaleOut)
        readout(".scaleOut",
                {tr("Links"), tr("A worker reaches beyond one scale-up domain, so its ranks talk "
                                 "over the slower scale-out fabric.")},
                tr("Spans the scale-out fabric"), colors::warning);
    readout(".watts", {tr("Draw per accelerator"), tr("Mean power at the operating point.")},
            m_runs ? wattsText(pool.wattsPerAccelerator) : QString());
    if (m_runs && pool.clock < 1)
        readout(".clock",
                {tr("Clock"), tr("A power limit holds these accelerators below full speed.")},
                tr("Throttled to %1").arg(percentText(pool.clock)), colors::warning);

    if (runsDecode(m_role)) {
        const bool known = m_runs && pool.maxBatchPerWorker > 0;
        m_form.add<Readout>(
            m_key + ".batch",
            {{tr("Batch per worker"),
              tr("Requests in decode, compared with the most that fit in a batch.")},
             known ? tr("%1 of %2")
                         .arg(pool.batchPerWorker < 10 ? numberText(pool.batchPerWorker)
                                                       : countText(pool.batchPerWorker),
                              countText(pool.maxBatchPerWorker))
                   : QString(),
             known ? pool.batchPerWorker / pool.maxBatchPerWorker : 0,
             colors::of(m_role)});
    }
    m_form.add<Readout>(m_key + ".utilisation",
                        {{tr("Utilisation"), tr("The share of this pool's highest request rate.")},
                         m_runs ? percentText(pool.utilisation) : QString(),
                         m_runs ? pool.utilisation : 0,
                         colors::of(m_role)});
}

} // namespace

void describePools(Form& form, Page& page, const Bound<Service>& service)
{
    Form* section = form.section("pools", {PoolCard::tr("Pools and parallelism")});
    if (!section)
        return;
    const QList<PoolKey> staffed = poolsOf(page.design(), page.catalog(), service.value.id);
    QList<PoolKey> pools = staffed;
    for (const PinnedLayout& pin : service.value.pinned)
        if (!pools.contains(PoolKey{pin.role, pin.acceleratorId}))
            pools.append({pin.role, pin.acceleratorId});
    std::ranges::sort(pools);

    if (pools.isEmpty())
        section->add<Note>(
            "pools.none",
            {PoolCard::tr(
                "No accelerator works for this service yet. Select trays and give them a role.")});
    for (const PoolKey& pool : pools)
        PoolCard(*section, page, service, pool).describe(staffed.contains(pool));

    const ServiceResult* result = page.resultOf(service.value.id);
    if (!result || !result->point || !result->kvTransfer)
        return;
    const KvTransferResult& transfer = *result->kvTransfer;
    section->add<Readout>(
        "kvTransfer",
        {{PoolCard::tr("KV link"),
          PoolCard::tr("What each request sends from prefill to decode, and its time on the link. "
                       "The software's hand-over adds to that: see Explain. The bar shows how busy "
                       "the path is.")},
         PoolCard::tr("%1, %2 on the link")
             .arg(bytesText(transfer.bytesPerRequest), secondsText(transfer.latencyS)),
         transfer.utilisation});
}

} // namespace rackwright
