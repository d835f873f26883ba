#include "core/studies/power/budget_lines.h"

#include "core/design/text/names.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"

namespace rackwright {
namespace {

using Kind = BudgetLine::Kind;

/// Less than this is rounding, and gets no line.
constexpr double leastW = 0.5;

class LineMaker {
public:
    LineMaker(const Design& design, const Evaluation& evaluation)
        : m_site(design.site), m_evaluation(evaluation)
    {
        for (const BindingLimit& limit : evaluation.bindingLimits)
            for (const Id item : limit.items)
                if (!m_binding.contains(item))
                    m_binding.insert(item, limit.kind);
    }

    QList<BudgetLine> run() &&
    {
        const int site = addItem(Kind::Site, m_site, -1);
        for (const PowerGroup& group : m_site.groups) {
            const int line = addItem(Kind::Group, group, site);
            for (const Block& block : group.blocks)
                for (const Rack& rack : block.racks)
                    addRack(rack, block, line);
            close(line);
        }
        const PowerResult& whole = m_lines[site].power;
        const double fabricW = whole.idleW - sumUnder(site, &PowerResult::idleW);
        addOwn(Kind::Fabric, site, fabricW, fabricW).power.peakW =
            m_evaluation.power.value(m_site.id).peakW - sumUnder(site, &PowerResult::peakW);
        close(site);
        return std::move(m_lines);
    }

private:
    int add(BudgetLine line, int parent)
    {
        const int index = static_cast<int>(m_lines.size());
        line.parent = parent;
        if (parent >= 0)
            m_lines[parent].children.append(index);
        m_lines.append(std::move(line));
        return index;
    }

    template <typename Item>
    int addItem(Kind kind, const Item& item, int parent)
    {
        BudgetLine line{.kind = kind,
                        .id = item.id,
                        .budgetW = item.powerLimitW,
                        .off = m_evaluation.offTrays.contains(item.id),
                        .power = m_evaluation.power.value(item.id)};
        if (m_binding.contains(item.id))
            line.binds = m_binding.value(item.id);
        return add(std::move(line), parent);
    }

    BudgetLine& addOwn(Kind kind, int parent, double provisionedW, double drawnW = 0)
    {
        BudgetLine line{.kind = kind};
        line.power.provisionedW = provisionedW;
        if (m_evaluation.runs())
            line.power.drawnW = drawnW;
        return m_lines[add(std::move(line), parent)];
    }

    void addRack(const Rack& rack, const Block& block, int group)
    {
        const int line = addItem(Kind::Rack, rack, group);
        m_lines[line].copies = block.copies;
        m_lines[line].copiesOn = block.copies - m_evaluation.offCopies.value(block.id);
        // From the top down, as the rack is drawn.
        for (auto tray = rack.trays.crbegin(); tray != rack.trays.crend(); ++tray)
            addItem(Kind::Tray, *tray, line);
        close(line);
    }

    double sumUnder(int parent, double PowerResult::* figure) const
    {
        double watts = 0;
        for (const int child : m_lines[parent].children)
            watts += m_lines[child].copiesOn * m_lines[child].power.*figure;
        return watts;
    }

    /// Adds the lines that make the provisioned watts add up.
    void close(int parent)
    {
        const double provisionedW = m_lines[parent].power.provisionedW;
        if (const auto budgetW = m_lines[parent].budgetW; budgetW && m_site.reserve > 0) {
            const double reserveW = *budgetW * m_site.reserve;
            addOwn(Kind::Reserve, parent, std::max(0.0, provisionedW - (*budgetW - reserveW)))
                .budgetW = reserveW;
        }
        const double restW = provisionedW - sumUnder(parent, &PowerResult::provisionedW);
        if (std::abs(restW) >= leastW)
            addOwn(restW > 0 ? Kind::Unassigned : Kind::Shared, parent, restW);
        // Its own lines go first, where a long list of parts cannot push them out of sight.
        QList<int>& children = m_lines[parent].children;
        std::ranges::stable_partition(children,
                                      [this](int line) { return !m_lines[line].isItem(); });
        for (int row = 0; row < children.size(); ++row)
            m_lines[children[row]].row = row;
    }

    const Site& m_site;
    const Evaluation& m_evaluation;
    QHash<Id, LimitKind> m_binding;
    QList<BudgetLine> m_lines;
};

QString limitSentence(const BindingLimit& limit, const Design& design, const Catalog& catalog)
{
    const QString holder = limit.items.size() > 1
                               ? Tr::tr("%1 and %2 more")
                                     .arg(itemName(design, catalog, limit.items.first()),
                                          QString::number(limit.items.size() - 1))
                           : !limit.items.isEmpty() ? itemName(design, catalog, limit.items.first())
                           : limit.role != Role::Spare ? roleName(limit.role)
                                                       : Tr::tr("Every accelerator");
    const QString watts = limit.kind == LimitKind::Budget && design.site.reserve > 0
                              ? Tr::tr("%1 after any reserve").arg(wattsText(limit.limitW))
                              : wattsText(limit.limitW);
    const QString kind = limitKindWord(limit.kind);
    if (limit.clock >= 1)
        return Tr::tr("%1: the %2 of %3 keeps some trays powered off.").arg(holder, kind, watts);
    return (limit.keepsTraysOff
                ? Tr::tr("%1: the %2 of %3 keeps some trays powered off, and reduces clocks to %4.")
                : Tr::tr("%1: the %2 of %3 reduces clocks to %4."))
        .arg(holder, kind, watts, percentText(std::min(limit.clock, 0.99)));
}

} // namespace

std::optional<double> BudgetLine::strandedW() const
{
    return kind == Kind::Shared && power.drawnW ? power.provisionedW : power.strandedW();
}

QList<BudgetLine> budgetLines(const Design& design, const Evaluation& evaluation)
{
    return LineMaker(design, evaluation).run();
}

QString lineName(const BudgetLine& line, const Design& design, const Catalog& catalog)
{
    switch (line.kind) {
    case Kind::Fabric: return Tr::tr("Scale-out fabric");
    case Kind::Reserve: return Tr::tr("Reserve");
    case Kind::Unassigned: return Tr::tr("Not handed out");
    case Kind::Shared: return Tr::tr("Oversubscribed");
    default: return itemName(design, catalog, line.id);
    }
}

QString lineMeaning(const BudgetLine& line)
{
    switch (line.kind) {
    case Kind::Fabric: return Tr::tr("Switches and optics between the racks, counted at the site.");
    case Kind::Reserve: return Tr::tr("The share of the budget that is never allocated.");
    case Kind::Unassigned:
        return Tr::tr("Power within the limit that is not allocated to any powered-on tray.");
    case Kind::Shared:
        return Tr::tr("The power provisioned for the parts exceeds their shared limit by "
                      "this much. They share the limit according to their actual draw.");
    default: return {};
    }
}

QString limitKindWord(LimitKind kind)
{
    switch (kind) {
    case LimitKind::Budget: return Tr::tr("budget");
    case LimitKind::Feed: return Tr::tr("feed");
    case LimitKind::Cooling: return Tr::tr("cooling limit");
    case LimitKind::Shelves: return Tr::tr("shelf supply");
    case LimitKind::TrayReservation: return Tr::tr("reservation");
    case LimitKind::AcceleratorCap:
    case LimitKind::RoleCap: return Tr::tr("cap");
    case LimitKind::RoleShare: return Tr::tr("share");
    }
    Q_UNREACHABLE();
}

QString bindingText(const Design& design, const Catalog& catalog, const Evaluation& evaluation)
{
    constexpr qsizetype most = 3;
    const QList<BindingLimit>& limits = evaluation.bindingLimits;
    if (limits.isEmpty())
        return Tr::tr("No power limit is reached: every tray is powered on and at full speed.");
    QStringList sentences;
    for (const BindingLimit& limit : limits.mid(0, most))
        sentences.append(limitSentence(limit, design, catalog));
    if (limits.size() > most)
        sentences.append(Tr::tr("Other limits reached: %1.").arg(limits.size() - most));
    return paragraphOf(sentences);
}

Records budgetRecords(const QList<BudgetLine>& lines, const Design& design, const Catalog& catalog)
{
    constexpr std::array levels{"site",   "group",   "rack",           "tray",
                                "fabric", "reserve", "not_handed_out", "oversubscribed"};
    Records records;
    for (const BudgetLine& line : lines)
        records.append({{"level", levels.at(static_cast<size_t>(line.kind))},
                        {"name", lineName(line, design, catalog)},
                        {"copies", line.copies},
                        {"copies_on", line.off ? 0 : line.copiesOn},
                        {"budget_w", orNull(line.budgetW)},
                        {"limit_w", orNull(line.power.limitW)},
                        {"binds", line.binds.has_value()},
                        {"provisioned_power_w", line.power.provisionedW},
                        {"power_w", orNull(line.power.drawnW)},
                        {"peak_power_w", line.power.peakW},
                        {"stranded_power_w", orNull(line.strandedW())}});
    return records;
}

} // namespace rackwright
