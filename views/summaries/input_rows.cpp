#include "views/summaries/input_rows.h"

#include "core/catalog/equipment.h"
#include "core/design/inputs/input.h"
#include "core/design/lookup.h"
#include "core/design/service.h"
#include "core/design/text/scenario_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/cost_text.h"
#include "core/metrics/text/metric_text.h"
#include "core/studies/text/candidate_text.h"
#include "views/summaries/service_metrics.h"
#include "views/summaries/summary_text.h"

namespace rackwright {
namespace {

QString exactPercent(double share)
{
    return exactText(100 * share) + '%';
}

QString listed(const QStringList& parts)
{
    return parts.isEmpty() ? Tr::tr("none") : parts.join(" · ");
}

/// The one value, or each after the tags of those that have it.
QString grouped(const QStringList& values, const QString& separator, QString (*tagOf)(qsizetype))
{
    if (values.count(values.first()) == values.size())
        return values.first();
    QStringList groups;
    for (qsizetype first = 0; first < values.size(); ++first) {
        if (values[first].isEmpty() || values.indexOf(values[first]) != first)
            continue;
        QStringList letters;
        for (qsizetype other = first; other < values.size(); ++other)
            if (values[other] == values[first])
                letters.append(tagOf(other));
        groups.append(Tr::tr("%1: %2").arg(letters.join(Tr::tr(", ")), values[first]));
    }
    return groups.join(separator);
}

QString byService(const QStringList& texts)
{
    return grouped(texts, " | ", [](qsizetype index) { return QString("#%1").arg(index + 1); });
}

class Collector {
public:
    explicit Collector(const ComparisonText& words) : m_words(words) {}

    const QList<InputRow>& rows() const { return m_rows; }

    void add(const QString& label, const std::function<QString(const ComparisonEntry&)>& textOf)
    {
        InputRow& row = m_rows.emplace_back(InputRow{label});
        for (ComparisonEntry entry : m_words.comparison().entries) {
            entry.catalog = m_words.catalog(row.values.size());
            row.values.append(textOf(entry));
        }
    }

    void addEach(const QString& label,
                 const std::function<QString(const Service&, const Catalog&)>& textOf)
    {
        add(label, [&](const ComparisonEntry& it) {
            QStringList texts;
            for (const Service& service : it.design.services)
                texts.append(textOf(service, it.catalog));
            return byService(texts);
        });
    }

    void addEach(const QString& label, const std::function<QString(const Service&)>& textOf)
    {
        addEach(label, [&](const Service& service, const Catalog&) { return textOf(service); });
    }

private:
    const ComparisonText& m_words;
    QList<InputRow> m_rows;
};

using Job = const Service&;
using It = const ComparisonEntry&;

QString workloadText(Job job, const Catalog& catalog)
{
    const Workload& work = job.workload;
    const ModelSpec& model = catalog.model(job.modelId);
    const QString lengths = lengthsText(work, model);
    if (model.encoder)
        return lengths;
    if (work.hasConversations())
        return listed({lengths, conversationText(work)});
    return listed({lengths, work.cacheReuse == 0 ? Tr::tr("no reuse")
                                                 : Tr::tr("%1 reuse of %2 prefix tokens")
                                                       .arg(exactPercent(work.cacheReuse),
                                                            countText(work.prefixSetTokens))});
}

void addQuestion(Collector& rows)
{
    rows.addEach(Tr::tr("Model"), [](Job job, const Catalog& catalog) {
        return catalog.model(job.modelId).name.text();
    });
    rows.addEach(Tr::tr("Workload"), workloadText);
    rows.addEach(Tr::tr("Targets"), [](Job job) {
        QStringList parts{targetsText(bindingTargets(job))};
        if (const std::optional<double> timeoutS = bindingTimeoutS(job))
            parts << Tr::tr("client timeout %1 s").arg(exactText(*timeoutS));
        return listed(parts);
    });
    rows.addEach(Tr::tr("Load"), [](Job job) {
        QStringList parts{loadText(job), arrivalsName(arrivalsOf(job))};
        if (job.phases != Phases::Both)
            parts << unknownReason(job.phases);
        return listed(parts);
    });
    rows.add(Tr::tr("Power budget"), [](It it) { return listed(limitTexts(it.design)); });
    rows.add(Tr::tr("Terms of cost"), [](It it) {
        const Economics& terms = it.design.economics;
        const QString used = Tr::tr("%1 utilisation").arg(exactPercent(terms.utilisation));
        if (terms.basis == CostBasis::Hourly)
            return listed({Tr::tr("hourly rates"), used});
        return listed(
            {Tr::tr("purchase over %1 years").arg(exactText(terms.lifetimeYears)), used,
             moneyText(amountOf(terms.electricityPerKWh, terms), terms.currency) + "/kWh"});
    });
}

void addHardware(Collector& rows)
{
    rows.add(Tr::tr("Hardware"), [](It it) {
        const QString text = hardwareText(it.design, it.catalog);
        return text.isEmpty() ? Tr::tr("none") : text;
    });
    rows.add(Tr::tr("Accelerators"), [](It it) {
        QStringList chips;
        for (const Part& part : partsIn(it.design, it.catalog))
            if (part.kind == Part::Kind::Accelerator)
                chips.append(countText(part.count) + " × " + part.name(it.catalog));
        return listed(chips);
    });
    rows.add(Tr::tr("Network switch"), [](It it) {
        const EquipmentSpec* chosen =
            findEquipment(it.catalog, EquipmentKind::Switch, it.design.network.fabric.switchId);
        return chosen ? chosen->name.text() : Tr::tr("Automatic");
    });
    rows.add(Tr::tr("Roles"), [](It it) { return rolesText(it.evaluation); });
    rows.add(Tr::tr("Parallelism"), [](It it) { return layoutsText(it.evaluation); });
    rows.add(Tr::tr("Trays in the cache"), [](It it) {
        double trays = 0;
        forEachTray(it.design,
                    [&](const Location& at) { trays += at.tray->cache ? at.block->copies : 0; });
        return countText(trays);
    });
}

void addServing(Collector& rows)
{
    rows.add(Tr::tr("Services", "a count"),
             [](It it) { return countText(static_cast<double>(it.design.services.size())); });

    rows.add(Tr::tr("Precision"), precisionText);
    rows.add(Tr::tr("Software"), [](It it) {
        QStringList names;
        for (const ServiceResult& service : it.evaluation.services)
            for (const PoolResult& pool : service.pools)
                names.append(it.catalog.profiles.value(pool.profileId).name.text());
        names.removeDuplicates();
        return names.join(" / ");
    });
    for (const Input& input : inputTable())
        if (!input.isSummarised && !input.isOf<Scenario>())
            rows.add(input.label(), [&input](It it) {
                QStringList texts;
                for (qsizetype service = 0; service < it.design.services.size(); ++service)
                    texts.append(input.valueText(input.valueIn(it.design, service)));
                return byService(texts);
            });
}

void addPrices(Collector& rows)
{
    rows.add(Tr::tr("Prices"), [](It it) {
        QStringList prices;
        for (const PricedItem& item : pricedItems(it.design, it.catalog))
            prices.append(
                item.name.text() + ' ' + moneyText(item.price, it.design.economics.currency) +
                (item.price && it.design.economics.basis == CostBasis::Hourly ? "/h" : ""));
        return listed(prices);
    });
}

/// Designs of different projects may give one part different figures.
QList<InputRow> figureRows(const ComparisonText& words)
{
    const QList<ComparisonEntry>& all = words.comparison().entries;
    QMap<QString, InputRow> rows;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const Catalog& catalog = words.catalog(index);
        for (const Part& part : partsIn(all[index].design, catalog))
            for (const FigureEntry& entry : figuresOf(part, catalog)) {
                InputRow& row = rows[part.id + '.' + entry.key];
                row.label = Tr::tr("%1: %2").arg(part.name(catalog), entry.label);
                row.values.resize(all.size());
                row.values[index] = figureText(entry);
            }
    }
    return rows.values();
}

} // namespace

bool InputRow::differs() const
{
    QStringList distinct = values;
    distinct.removeAll({});
    distinct.removeDuplicates();
    return distinct.size() > 1;
}

QString InputRow::grouped(const QString& separator) const
{
    return rackwright::grouped(values, separator, letterOf);
}

QList<InputRow> questionRows(const ComparisonText& words)
{
    Collector rows(words);
    addQuestion(rows);
    return rows.rows();
}

QList<InputRow> differingRows(const ComparisonText& words)
{
    Collector collected(words);
    for (const auto add : {addQuestion, addHardware, addServing, addPrices})
        add(collected);
    QList<InputRow> rows = collected.rows() + figureRows(words);
    rows.removeIf([](const InputRow& row) { return !row.differs(); });
    return rows;
}

QList<FigureEntry> figuresOf(const Part& part, const Catalog& catalog)
{
    if (part.kind == Part::Kind::Rack)
        return {};
    QList<FigureEntry> entries = part.kind == Part::Kind::Tray
                                     ? figuresOf(catalog.tray(part.id))
                                     : figuresOf(catalog.accelerator(part.id));
    entries.removeIf([](const FigureEntry& entry) { return !entry.editable; });
    return entries;
}

QString figureText(const FigureEntry& entry)
{
    return (exactText(entry.figure.value) + ' ' + entry.unit).trimmed();
}

} // namespace rackwright
