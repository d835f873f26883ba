#include "core/catalog/catalog_json.h"
#include "core/catalog/ranges.h"
#include "core/design/edits/clipping.h"
#include "core/design/selection.h"
#include "core/formats/language.h"
#include "tests/support/designs.h"

#include <QSet>
#include <QTest>

#include <rapidcheck.h>

using namespace rackwright;
using Reason = Refusal::Reason;

namespace {

const Catalog& catalog()
{
    static const Catalog shipped = shippedCatalog();
    return shipped;
}

Id serviceOf(const Design& design)
{
    return design.services.first().id;
}

/// A design of these systems and empty racks, a block each.
Design designOf(const QStringList& ids)
{
    Design design = emptyDesign();
    for (const QString& id : ids)
        design =
            (catalog().systems.contains(id) ? addSystem(design, catalog(), id, serviceOf(design))
                                            : addRack(design, catalog(), id))
                ->design;
    return design;
}

Id put(Design& design, const QString& trayId, TrayPlace place)
{
    const Edited edited = *addTray(design, catalog(), trayId, serviceOf(design), place);
    design = edited.design;
    return edited.selection.first();
}

const Tray& trayOf(const Design& design, Id id)
{
    return *locate(design, id).tray;
}

std::optional<Reason> reasonOf(const EditResult& result)
{
    return result ? std::nullopt : std::optional(result.error().reason);
}

/// The first rule of design.h or ranges.h that the design breaks; empty if none.
std::string brokenRule(const Design& design)
{
    std::string broken;
    const auto require = [&](bool holds, const char* rule) {
        if (!holds && broken.empty())
            broken = rule;
    };
    QSet<Id> ids;
    const auto claim = [&](Id id) {
        require(id != Id::None && static_cast<int>(id) <= design.lastId && !ids.contains(id),
                "ids are unique");
        ids.insert(id);
    };
    claim(design.site.id);
    require(!design.site.groups.isEmpty() && !design.services.isEmpty(), "a group and a service");
    require(design.services.size() <= ranges::maxServices, "few services");
    for (const Service& service : design.services)
        claim(service.id);
    for (const PowerGroup& group : design.site.groups) {
        claim(group.id);
        for (const Block& block : group.blocks) {
            claim(block.id);
            require(!block.racks.isEmpty() && ranges::copies.contains(block.copies),
                    "a sound block");
        }
    }
    QList<Id> inDomains;
    for (const ScaleUpDomain& domain : design.network.domains) {
        claim(domain.id);
        require(!domain.racks.isEmpty(), "no empty domain");
        for (const Id rack : domain.racks)
            require(locate(design, rack).block == locate(design, domain.racks.first()).block,
                    "a domain is in one block");
        inDomains += domain.racks;
    }
    require(std::ranges::is_permutation(inDomains, rackIds(design)), "each rack is in one domain");
    forEachRack(design, [&](const Location& at) {
        claim(at.rack->id);
        require(ranges::powerLimitW.contains(at.rack->powerLimitW.value_or(1)), "a sound limit");
        const RackSpec& rack = catalog().rack(at.rack->specId);
        int free = 1;
        for (const Tray& tray : at.rack->trays) {
            claim(tray.id);
            const TraySpec& spec = catalog().tray(tray.specId);
            require(spec.mounts.contains(rack.mount), "trays fit their rack");
            require(tray.position >= free, "trays rise and do not overlap");
            free = tray.position + spec.units();
            require(tray.roles.size() == spec.accelerators.size(), "a role for each group");
            require(!tray.cache || spec.storageGB, "only storage caches");
            for (const Assignment& each : tray.roles)
                require(each.role == Role::Spare ? each.service == Id::None
                                                 : findService(design, each.service) != nullptr,
                        "roles name a service");
        }
        require(free <= rack.units() + 1, "trays stay inside");
    });
    return broken;
}

int upTo(int count)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, count));
}

template <typename Value>
Value oneOf(const QList<Value>& values)
{
    return values[upTo(static_cast<int>(values.size()))];
}

/// Any edit, with arguments that often make sense and sometimes do not.
EditResult randomEdit(const Design& design)
{
    const Catalog& all = catalog();
    const Id stranger = static_cast<Id>(upTo(design.lastId + 2));
    const QList<Id> racks = rackIds(design) << stranger;
    const QList<Id> trays = trayIds(traysIn(design, racks)) << stranger;
    const Location at = locate(design, oneOf(racks));
    const Id block = at.block ? at.block->id : stranger;
    const Id group = oneOf(design.site.groups).id;
    const Id service = oneOf(design.services).id;
    const QList<Id> items = oneOf<QList<Id>>({{oneOf(trays)},
                                              {oneOf(trays), oneOf(trays), oneOf(trays)},
                                              {oneOf(racks)},
                                              {oneOf(racks), oneOf(racks), oneOf(trays)},
                                              {block},
                                              {group}});
    const TrayPlace slot{oneOf(racks), upTo(3) ? std::optional(upTo(52) - 1) : std::nullopt,
                         upTo(9)};
    const RackPlace gap{oneOf<Id>({Id::None, group, block}), oneOf<Id>({block, oneOf(racks)})};
    const auto direction = static_cast<Direction>(upTo(4));
    switch (upTo(21)) {
    case 0: return addSystem(design, all, oneOf(all.systems.keys()), service, gap);
    case 1: return addRack(design, all, oneOf(all.racks.keys()), gap);
    case 2: return addTray(design, all, oneOf(all.trays.keys()), service, slot);
    case 3: return moveTrays(design, all, items, slot);
    case 4: return stepTrays(design, all, items, direction);
    case 5: return moveRacks(design, all, items, gap);
    case 6: return stepRacks(design, all, items, direction);
    case 7: return removeItems(design, items);
    case 8: return duplicate(design, all, items);
    case 9: return paste(design, all, clip(design, items), service, oneOf(racks));
    case 10: return setRole(design, all, items, static_cast<Role>(upTo(4)), service);
    case 11: return setCache(design, all, items, upTo(2));
    case 12: return addService(design, service);
    case 13: return removeService(design, service);
    case 14: return setPowerLimit(design, items, upTo(4) * 1e4 - 1e4);
    case 15: return setCopies(design, block, upTo(4));
    case 16: return splitCopy(design, block);
    case 17: return addPowerGroup(design);
    case 18: return moveToGroup(design, items, group);
    case 19: return joinDomains(design, items);
    default: return splitDomains(design, items);
    }
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=7 max_success=300 noshrink=1"); }

    void systemsArriveWithTheirRolesAndDomains()
    {
        const Design design = designOf({"vr-cpx-dual-rack", "cloudmatrix384"});
        QCOMPARE(design.network.domains.size(), 3);
        QCOMPARE(design.network.domains.last().racks.size(), 16);
        QSet<Role> roles;
        for (const Location& at : traysIn(design, {design.site.groups[0].blocks[0].id}))
            for (const Assignment& each : at.tray->roles) {
                QCOMPARE(each.service, serviceOf(design));
                roles.insert(each.role);
            }
        QCOMPARE(roles, QSet({Role::Prefill, Role::Decode}));
    }

    void newTraysWorkAtOnce()
    {
        Design design = designOf({"nvl72-rack"});
        const Id rack = rackIds(design).first();
        const Id first = put(design, "gb300-tray", {rack, 10});
        QCOMPARE(trayOf(design, first).roles.first().role, Role::Both);
        design = setRole(design, catalog(), {rack}, Role::Decode, serviceOf(design))->design;
        const Id second = put(design, "gb300-tray", {rack, 30});
        QCOMPARE(trayOf(design, second).roles.first().role, Role::Decode);
        const Id ssd = put(design, "ssd-tray", {rack});
        QVERIFY(trayOf(design, ssd).cache);
    }

    void aTallTraySlidesButCoversTheUnit()
    {
        Design design = designOf({"server-rack"});
        const Id rack = rackIds(design).first();
        for (const auto& [unit, position] : {std::pair{20, 17}, {25, 25}, {48, 41}, {1, 1}}) {
            const Id id = put(design, "h100-server", {rack, unit, 3});
            QCOMPARE(trayOf(design, id).position, position);
        }
    }

    void refusalsSayWhy()
    {
        const LanguageSwitch language(Language::English);
        Design design = designOf({"server-rack"});
        const Id rack = rackIds(design).first();
        const auto add = [&](const QString& id, TrayPlace place) {
            return addTray(design, catalog(), id, serviceOf(design), place);
        };
        QCOMPARE(refusalText(add("gb300-tray", {rack}).error(), catalog()),
                 "Wrong rack type: GB300 compute tray does not fit 19-inch server rack. It needs: "
                 "NVL72 rack (Blackwell).");
        QCOMPARE(reasonOf(add("gb300-tray", {})), Reason::NoRack);
        QCOMPARE(reasonOf(add("nothing", {rack})), Reason::NotInCatalog);
        QCOMPARE(reasonOf(add("ssd-tray", {rack, 49})), Reason::OutsideRack);
        put(design, "h100-server", {rack, 1});
        QCOMPARE(reasonOf(add("ssd-tray", {rack, 8})), Reason::Occupied);
        for (int i = 0; i < 5; ++i)
            put(design, "h100-server", {rack});
        QCOMPARE(reasonOf(add("ssd-tray", {rack, 8})), Reason::NoRoom);

        QCOMPARE(reasonOf(setPowerLimit(design, {rack}, qQNaN())), Reason::OutOfRange);
        QCOMPARE(reasonOf(setCopies(design, rack, 0)), Reason::OutOfRange);
        QCOMPARE(reasonOf(splitCopy(design, rack)), Reason::SingleCopy);
        QCOMPARE(reasonOf(rename(design, rack, QString(201, 'x'))), Reason::NameTooLong);
        QCOMPARE(reasonOf(removeService(design, serviceOf(design))), Reason::LastService);
        design = designOf({"nvl72-rack", "nvl72-rack"});
        QCOMPARE(reasonOf(joinDomains(design, rackIds(design))), Reason::DomainAcrossBlocks);
        while (rackIds(design).size() * 2 <= ranges::maxRacks)
            design = duplicate(design, catalog(), rackIds(design))->design;
        QCOMPARE(reasonOf(duplicate(design, catalog(), rackIds(design))), Reason::TooManyRacks);
    }

    void traysMoveTogetherAndStepOverOthers()
    {
        Design design = designOf({"nvl72-rack", "server-rack", "nvl72-rack"});
        const QList<Id> racks = rackIds(design);
        const Id low = put(design, "gb300-tray", {racks[0], 5});
        const Id high = put(design, "gb300-tray", {racks[0], 8});
        put(design, "ssd-tray", {racks[0], 6});

        const Design moved = moveTrays(design, catalog(), {high, low}, {racks[2], 30})->design;
        QCOMPARE(trayOf(moved, high).position, 30);
        QCOMPARE(trayOf(moved, low).position, 27);
        QCOMPARE(trayOf(stepTrays(design, catalog(), {low}, Direction::Up)->design, low).position,
                 7);
        const Design right = stepTrays(design, catalog(), {low}, Direction::Right)->design;
        QCOMPARE(locate(right, low).rack->id, racks[2]);
        QCOMPARE(reasonOf(stepTrays(design, catalog(), {low}, Direction::Left)), Reason::NoFurther);
    }

    void racksJoinOnlyAFabricThatSpansRacks()
    {
        Design design = designOf({"cloudmatrix384", "gb300-nvl72"});
        const QList<Block> blocks = design.site.groups[0].blocks;
        const auto domainSize = [&](const QString& rackId, const Block& block) {
            const Edited edited = *addRack(design, catalog(), rackId, {block.id});
            return domainOfRack(edited.design, edited.selection.first())->racks.size();
        };
        QCOMPARE(domainSize("cloudmatrix-rack", blocks[0]), 17);
        QCOMPARE(domainSize("server-rack", blocks[0]), 1);
        QCOMPARE(domainSize("nvl72-rack", blocks[1]), 1);

        const Id first = blocks[0].racks[0].id;
        const Design reordered = stepRacks(design, catalog(), {first}, Direction::Right)->design;
        QCOMPARE(rackIds(reordered)[1], first);
        QVERIFY(reordered.network == design.network);
        const Design out = moveRacks(design, catalog(), {first}, {})->design;
        QCOMPARE(domainOfRack(out, first)->racks.size(), 1);
        QVERIFY(moveRacks(design, catalog(), {blocks[1].id}, {})->design == design);
    }

    void aRoleCanGoToOneKindInATray()
    {
        const Design before = designOf({"vr-nvl144-cpx"});
        const Id id = test::computeTrays(before).first();
        const Design after =
            setRole(before, catalog(), {id}, Role::Spare, Id::None, "rubin-cpx")->design;
        QVERIFY(trayOf(after, id).roles[0] == trayOf(before, id).roles[0]);
        QVERIFY(trayOf(after, id).roles[1] == Assignment{});
    }

    void aSplitCopyKeepsTheTotal()
    {
        Design design = designOf({"gb300-nvl72"});
        const Id rack = rackIds(design).first();
        design = splitCopy(setCopies(design, rack, 5)->design, rack)->design;
        QCOMPARE(design.site.groups[0].blocks[0].copies, 4);
        QCOMPARE(design.site.groups[0].blocks[1].copies, 1);
        QCOMPARE(test::computeTrays(design).size(), 36);
    }

    void clippingsCrossDesignsAndAreChecked()
    {
        const Design source = designOf({"cloudmatrix384"});
        const QByteArray clipping = clip(source, rackIds(source));
        Design target = emptyDesign();
        target.services[0].id = target.newId();
        const Design pasted = paste(target, catalog(), clipping, serviceOf(target))->design;
        QCOMPARE(brokenRule(pasted), "");
        QCOMPARE(pasted.network.domains.first().racks.size(), 16);
        QCOMPARE(test::computeTrays(pasted).size(), 48);

        const auto reasonWith = [&](const char* before, const char* after) {
            return reasonOf(paste(target, catalog(), QByteArray(clipping).replace(before, after),
                                  serviceOf(target)));
        };
        QCOMPARE(reasonWith("cloudmatrix-node", "unknown"), Reason::NotInCatalog);
        QCOMPARE(reasonWith("cloudmatrix-rack", "unknown"), Reason::NotInCatalog);
        QCOMPARE(reasonWith("cloudmatrix-rack", "helios-rack"), Reason::WrongRack);
        QCOMPARE(reasonWith("\"copies\":1", "\"copies\":0"), Reason::DamagedClipping);
        QCOMPARE(reasonWith("null", "-5"), Reason::DamagedClipping);
        QCOMPARE(reasonWith("{", "["), Reason::DamagedClipping);
    }

    void everyFixApplies()
    {
        Design design = designOf({"nvl72-rack", "cloudmatrix384"});
        const QList<Id> racks = rackIds(design);
        const Id id = serviceOf(design);
        design.services[0] = {.id = id,
                              .weights = WeightFormat::Fp8,
                              .kv = KvFormat::Fp8,
                              .software = "vllm",
                              .pinned = {{Role::Decode, "gb300"}, {Role::Prefill, "gb300"}}};
        using enum Fix::Kind;
        for (const Fix& fix : QList<Fix>{{AddTrays, {racks[0]}, id, Role::Prefill, "gb300-tray", 3},
                                         {AddTrays, {racks[0]}, {}, {}, "power-shelf-33kw", 2},
                                         {SetRole, {racks[1]}, id, Role::Decode},
                                         {JoinCache, {racks[0]}},
                                         {SetPowerLimit, {design.site.id}, {}, {}, {}, 9e4},
                                         {SetAcceleratorCap, {}, {}, {}, {}, 800},
                                         {SplitDomain, {racks[1]}},
                                         {UnpinLayout, {}, id, Role::Decode, "gb300"},
                                         {AutomaticFormats, {}, id},
                                         {PreferredSoftware, {}, id},
                                         {SetRequestRate, {}, id, {}, {}, 3},
                                         {SetTtftTarget, {}, id, {}, {}, 7},
                                         {SetSpeedTarget, {}, id, {}, {}, 11}})
            design = applyFix(design, catalog(), fix)->design;

        QCOMPARE(locate(design, racks[0]).rack->trays.size(), 5);
        const QList<Id> compute = test::computeTrays(design);
        QCOMPARE(trayOf(design, compute[2]).roles[0].role, Role::Prefill);
        QVERIFY(trayOf(design, compute[2]).cache);
        QCOMPARE(trayOf(design, compute[3]).roles[0].role, Role::Decode);
        QCOMPARE(design.site.powerLimitW, 9e4);
        QCOMPARE(design.site.acceleratorCapW, 800);
        QCOMPARE(design.network.domains.size(), 3);
        const Service expected{.id = id,
                               .targets = {.ttftS = 7, .tokensPerSPerUser = 11},
                               .load = {.requestsPerS = 3},
                               .pinned = {{Role::Prefill, "gb300"}}};
        QVERIFY(design.services[0] == expected);
        QCOMPARE(
            reasonOf(applyFix(design, catalog(), {AddTrays, {racks[0]}, {}, {}, "ssd-tray", 44})),
            Reason::NoRoom);
    }

    void anyWalkOfEditsKeepsTheRules()
    {
        int made = 0;
        QVERIFY(rc::check([&] {
            Design design =
                designOf({oneOf(catalog().systems.keys()), oneOf(catalog().racks.keys())});
            for (int step = 0; step < 30; ++step) {
                const EditResult result = randomEdit(design);
                if (!result) {
                    RC_ASSERT(!refusalText(result.error(), catalog()).isEmpty());
                    continue;
                }
                design = result->design;
                ++made;
                RC_ASSERT(brokenRule(design) == "");
            }
        }));
        QVERIFY(made > 3000);
    }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "edits_test.moc"
