#include "core/catalog/figures.h"
#include "core/catalog/ranges.h"
#include "core/formats/quantities.h"
#include "core/metrics/prices.h"
#include "core/studies/hall/hall_text.h"
#include "views/document/document.h"
#include "views/panels/inspector/descriptions.h"
#include "views/theme/colors.h"
#include "views/widgets/form/input_fields.h"
#include "views/widgets/form/money_field.h"
#include "views/widgets/form/readouts.h"
#include "views/widgets/latest_job.h"

namespace rackwright {
namespace {

void describeEquipmentChoice(Form& form, const QString& key, const QString& label,
                             const Catalog& catalog, EquipmentKind kind, const Bound<QString>& id)
{
    Options<QString> options{{{}, Tr::tr("Automatic")}};
    for (const EquipmentSpec& spec : catalog.equipment)
        if (spec.kind == kind)
            options.append({spec.id, spec.name.text()});
    form.choice(key, {label, Tr::tr("Add your own under Catalog > Own Hardware and Models.")},
                options, id, Field::Shape::Wide);
}

void describeObstacles(Form& form, const Bound<QList<Obstacle>>& all)
{
    for (qsizetype index = 0; index < all.value.size(); ++index) {
        const QString key = QString("obstacle%1").arg(index + 1);
        const Bound<Obstacle> own{all.value[index],
                                  [all, index](const QString& step, const Obstacle& changed) {
                                      QList<Obstacle> list = all.value;
                                      list[index] = changed;
                                      return all.set(step, list);
                                  }};
        Form& card = form.card(key, QString::number(all.value.size()), colors::spare);
        card.number(key + ".x", {Tr::tr("From the left wall")}, {ranges::hallPlaceM, "m"},
                    own[&Obstacle::xM]);
        card.number(key + ".y", {Tr::tr("From the top wall")}, {ranges::hallPlaceM, "m"},
                    own[&Obstacle::yM]);
        card.number(key + ".width", {Tr::tr("Width")}, {ranges::obstacleM, "m"},
                    own[&Obstacle::widthM]);
        card.number(key + ".depth", {Tr::tr("Depth")}, {ranges::obstacleM, "m"},
                    own[&Obstacle::depthM]);
        const auto remove = [all, index] {
            return all.set(Tr::tr("Remove obstacle"),
                           all.value.first(index) + all.value.sliced(index + 1));
        };
        card.add<Commands>(key + ".commands",
                           {{key + ".remove", {Tr::tr("Remove obstacle")}, remove}});
    }
    form.add<Commands>(
        "obstacles.commands",
        {{"obstacles.add",
          {Tr::tr("Add obstacle"),
           Tr::tr("Such as a stair or an air handler. Drag it on the floor.")},
          [all] { return all.set(Tr::tr("Add obstacle"), all.value + QList{Obstacle()}); },
          all.value.size() < ranges::maxObstacles}});
}

class HallRows {
public:
    void describe(Form& form, Page& page)
    {
        using enum HallText::Topic;
        follow(page);
        page.beAbout({page.design().site.id});
        const Bound<Hall> hall = page.boundDesign()[&Design::hall];
        if (m_report)
            form.block("hall.summary")
                .add<Note>("hall.verdict", {HallText(*m_report).verdict(),
                                            m_report->fits() ? colors::accent : colors::warning});
        if (Form* section = begin(form, Floor)) {
            inputs(*section, hall, "hall_width_m", "floor_kg_per_m2");
            findings(*section, Floor);
            if (!hall.value.moves.isEmpty())
                section->add<Commands>("hall.commands",
                                       {{"hall.layOut",
                                         {Tr::tr("Lay out automatically"),
                                          Tr::tr("Takes back every move on the floor.")},
                                         [moves = hall[&Hall::moves]] {
                                             return moves.set(Tr::tr("Lay out automatically"), {});
                                         }}});
        }
        if (Form* section = form.section("hall.aisles", {Tr::tr("Aisles, columns and obstacles")},
                                         Form::Fold::Folded)) {
            inputs(*section, hall, "cold_aisle_m",
                   hall.value.columnPitchM ? "column_m" : "column_pitch_m");
            describeObstacles(*section, hall[&Hall::obstacles]);
        }
        if (Form* section = begin(form, Cooling)) {
            inputs(*section, hall, "hall_power_kw", "spare_cdus");
            describeEquipmentChoice(*section, "cdu", "CDU", page.catalog(), EquipmentKind::Cdu,
                                    hall[&Hall::cduId]);
            findings(*section, Cooling);
        }
        if (Form* section = begin(form, Feeds)) {
            inputs(*section, hall, "feeds", "feeds");
            findings(*section, Feeds);
        }
        if (Form* section = begin(form, Network)) {
            const Bound<Fabric> fabric =
                page.boundDesign()[&Design::network][&rackwright::Network::fabric];
            describeEquipmentChoice(*section, "switch", Tr::tr("Network switch"), page.catalog(),
                                    EquipmentKind::Switch, fabric[&Fabric::switchId]);
            inputs(*section, fabric, "nic_gbit_per_s", "three_tiers");
            findings(*section, Network);
        }
        if (Form* section = begin(form, Failures)) {
            inputs(*section, hall, "failures_per_1000_node_days", "held_share");
            findings(*section, Failures);
        }
        if (m_report)
            describeBill(form, page, *m_report);
        form.block("hall.foot").add<Note>("hall.scope", {HallText::scope()});
    }

private:
    void follow(Page& page)
    {
        const Outcome* outcome = page.outcome();
        if (!outcome || outcome->design.network.domains.isEmpty()) {
            m_job.cancel();
            m_report.reset();
            m_asked = {};
            return;
        }
        const std::pair asked(outcome->design, outcome->catalog);
        if (std::exchange(m_asked, asked) == asked)
            return;
        m_job.start(
            [job = *outcome](const std::stop_token& stop) {
                return std::make_shared<const HallReport>(job.design, job.catalog, job.evaluation,
                                                          stop);
            },
            [this, &page](const std::shared_ptr<const HallReport>& report) {
                m_report = report;
                page.refresh();
            });
    }

    static Form* begin(Form& form, HallText::Topic topic)
    {
        return form.section(QString("hall.topic%1").arg(qToUnderlying(topic)),
                            {HallText::title(topic)});
    }

    template <typename Owner>
    static void inputs(Form& form, const Bound<Owner>& owner, const char* first, const char* last)
    {
        InputFields fields(form, owner);
        fields.markDefaults();
        fields.add(first, last);
    }

    void findings(Form& form, HallText::Topic topic) const
    {
        if (!m_report)
            return;
        const HallText words(*m_report);
        const QString key = QString("hall.topic%1.").arg(qToUnderlying(topic));
        for (int index = 0; const auto& [label, value] : words.facts(topic))
            form.add<Readout>(key + QString::number(++index), {{label}, value});
        if (const QString finding = words.finding(topic); !finding.isEmpty())
            form.add<Note>(key + "finding", {finding});
    }

    static void describeBill(Form& form, Page& page, const HallReport& report)
    {
        const Economics economics = page.design().economics;
        QStringList ids;
        Form* section =
            form.section("hall.bill", {Tr::tr("Bill of materials"), HallText(report).total()});
        if (section)
            section->add<Note>(
                "hall.bill.note",
                {Tr::tr(
                    "Type the price of one. The accelerators' prices, which include their trays "
                    "and racks, are under Power and Cost. File > Export saves the whole bill.")});
        for (const auto& [spec, count] : equipmentOf(report.plan, report.cables)) {
            if (!page.catalog().equipment.contains(spec->id))
                continue;
            ids.append(spec->id);
            const std::optional<Figure> usd = page.catalog().equipment[spec->id].purchaseUsd;
            const auto set = [&page, economics, id = spec->id](const QString& step,
                                                               std::optional<Money> price) {
                Bound<Catalog> catalog = page.boundCatalog();
                const double inUsd =
                    price ? amountOf(*price, economics) / amountOf({1, Currency::Usd}, economics)
                          : 0;
                catalog.value.equipment[id].purchaseUsd =
                    price ? std::optional(userFigure(std::min(inUsd, ranges::purchasePrice.max)))
                          : std::nullopt;
                return catalog.set(step, catalog.value);
            };
            if (section)
                section->add<MoneyField>(
                    "price." + spec->id,
                    {.caption = {countText(count) + " × " + spec->name.text()},
                     .currency = economics.currency,
                     .shown = usd ? std::optional(amountOf({usd->value, Currency::Usd}, economics))
                                  : std::nullopt,
                     .set = set});
        }
        describeEquipmentFigures(form, page, ids);
    }

    LatestJob m_job;
    std::pair<Design, Catalog> m_asked;
    std::shared_ptr<const HallReport> m_report; ///< it may lag behind the design
};

} // namespace

Page::Description hallDescription()
{
    return std::bind_front(&HallRows::describe, std::make_shared<HallRows>());
}

} // namespace rackwright
