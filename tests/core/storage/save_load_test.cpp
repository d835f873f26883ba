#include "core/catalog/catalog_json.h"
#include "core/catalog/figures.h"
#include "core/design/edits/edits.h"
#include "core/design/lookup.h"
#include "core/design/selection.h"
#include "core/formats/input_causes.h"
#include "core/storage/carried_catalog.h"
#include "core/storage/project_file.h"
#include "core/validation/examples.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <rapidcheck.h>

#include <cmath>

using namespace rackwright;

namespace {

int below(qsizetype count)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(count)));
}

bool coin()
{
    return below(2) == 1;
}

template <typename Item>
Item oneOf(const QList<Item>& items)
{
    return items[below(items.size())];
}

/// Either end, or a value between them that takes all 17 digits to write.
double real(Range range)
{
    return oneOf<double>(
        {range.min, range.max, range.min + (range.max - range.min) * below(9973) / 9973});
}

int whole(Range range)
{
    return static_cast<int>(real(range));
}

template <typename Value>
std::optional<Value> maybe(Value value)
{
    return coin() ? std::optional(value) : std::nullopt;
}

QString name()
{
    return oneOf<QString>({"", "Hall 1", "机房 🚀", "'); DROP TABLE designs; --", "%1 \"a\": {\\",
                           " a\r\n\tb ", QString("nul") + QChar(0) + "end",
                           QString(QChar(0xFEFF)) + "mark", QString(QChar(0xD83D)),
                           QString(ranges::maxNameLength, 'x')});
}

void vary(Service& service, const Catalog& catalog)
{
    const QList percentiles{Percentile::P50, Percentile::P75, Percentile::P90, Percentile::P95,
                            Percentile::P99};
    service.name = name();
    service.modelId = oneOf(catalog.models.keys());
    service.weights = maybe(static_cast<WeightFormat>(below(6)));
    service.kv = maybe(static_cast<KvFormat>(below(2)));
    service.software = coin() ? "sglang" : "";
    service.workload = {whole(ranges::tokens), whole(ranges::tokens), real(ranges::lengthSpread),
                        real(ranges::cacheReuse), real(ranges::prefixSetTokens)};
    service.workload.arrivals = static_cast<Arrivals>(below(4));
    service.workload.burstFactor = real(ranges::burstFactor);
    service.workload.burstS = real(ranges::burstS);
    service.workload.lengths = static_cast<LengthShape>(below(2));
    service.workload.lengthVariation = real(ranges::lengthVariation);
    service.targets = {maybe(real(ranges::ttftTargetS)), oneOf(percentiles),
                       maybe(real(ranges::speedTarget)), oneOf(percentiles),
                       maybe(real(ranges::headroom))};
    service.load = {static_cast<LoadKind>(below(4)), whole(ranges::users),
                    real(ranges::requestsPerS)};
    service.phases = static_cast<Phases>(below(3));
    service.techniques = {whole(ranges::draftTokens),
                          real(ranges::draftAcceptance),
                          coin(),
                          whole(ranges::redundantExperts),
                          coin(),
                          coin(),
                          coin(),
                          maybe(whole(ranges::batchPerRank)),
                          whole(ranges::chunkTokens),
                          coin()};
    for (const Role role : workingRoles)
        if (coin())
            service.pinned.append(
                {role,
                 oneOf(catalog.accelerators.keys()),
                 {1 + below(8), 1 + below(8), 1 + below(8), 1 + below(8), 1 + below(64)}});
}

EditResult anyEdit(const Design& design, const Catalog& catalog)
{
    QList<Id> ids = rackIds(design) + test::computeTrays(design);
    for (const PowerGroup& group : design.site.groups) {
        ids.append(group.id);
        for (const Block& block : group.blocks)
            ids.append(block.id);
    }
    const Id id = oneOf(ids);
    const Id service = oneOf(design.services).id;
    switch (below(14)) {
    case 0: return addRack(design, catalog, oneOf(catalog.racks.keys()));
    case 1: return addTray(design, catalog, oneOf(catalog.trays.keys()), service);
    case 2: return addService(design, service);
    case 3: return addPowerGroup(design);
    case 4: return setRole(design, catalog, {id}, static_cast<Role>(below(4)), service);
    case 5: return setCache(design, catalog, {id}, coin());
    case 6: return setPowerLimit(design, {id}, real(ranges::powerLimitW));
    case 7: return rename(design, id, name());
    case 8: return setCopies(design, id, whole(ranges::copies));
    case 9: return splitDomains(design, {id});
    case 10: return removeItems(design, {id});
    case 11: return duplicate(design, catalog, {id});
    default: return addSystem(design, catalog, oneOf(catalog.systems.keys()), service);
    }
}

Economics anyEconomics(const Catalog& catalog)
{
    const auto money = [](Range range) {
        return Money{real(range), static_cast<Currency>(below(2))};
    };
    Economics economics{static_cast<CostBasis>(below(2)), static_cast<Currency>(below(2)),
                        real(ranges::cnyPerUsd),          real(ranges::utilisation),
                        real(ranges::lifetimeYears),      money(ranges::electricityPerKWh)};
    for (const QString& item : {oneOf(catalog.accelerators.keys()), QString("ssd-tray")})
        if (coin())
            economics.prices.append(
                {item, maybe(money(ranges::purchasePrice)), maybe(money(ranges::hourlyPrice))});
    return economics;
}

Scenario anyScenario(const Design& design)
{
    // Ids of things that are gone, too.
    const auto anyId = [&] { return static_cast<Id>(1 + below(design.lastId)); };
    Scenario scenario{coin(),
                      real(ranges::loadScale),
                      oneOf<QString>({"", "a", "b"}),
                      coin() ? anyId() : Id::None,
                      maybe(whole(ranges::simulatedRequests)),
                      whole(ranges::seed),
                      coin(),
                      static_cast<Routing>(below(2)),
                      real(ranges::controlIntervalS),
                      real(ranges::telemetryDelayS),
                      real(ranges::storageGBPerS)};
    for (int count = below(4); count > 0; --count)
        scenario.incidents.append({static_cast<Incident::Kind>(below(5)), real(ranges::incidentS),
                                   anyId(), real(ranges::powerLimitW)});
    return scenario;
}

Trace anyTrace()
{
    Trace trace{name(), {}, below(100)};
    trace.blockTokens = whole(ranges::tokens);
    const double ticksPerS = oneOf<double>({1, 1e3, 1e7, 7});
    double ticks = 0;
    for (int count = 1 + below(30); count > 0; --count, ticks += below(3) * below(9973))
        trace.requests.append({ticks / ticksPerS, whole(ranges::tokens), whole(ranges::tokens)});
    if (coin())
        return trace;
    trace.firstBlocks = {0};
    quint32 unseen = 0;
    while (trace.firstBlocks.size() <= trace.requests.size()) {
        for (int count = below(5); count > 0 || unseen == 0; --count)
            trace.blocks.append(unseen == 0 || coin() ? unseen++ : below(unseen));
        trace.firstBlocks.append(static_cast<quint32>(trace.blocks.size()));
    }
    return trace;
}

Design anyDesign(const Catalog& catalog)
{
    Design design = emptyDesign();
    for (int edits = below(20); edits > 0; --edits)
        if (const EditResult result = anyEdit(design, catalog))
            design = result->design;
    design.name = name();
    design.notes = name() + name();
    design.site.powerLimitW = maybe(real(ranges::powerLimitW));
    design.site.policy = static_cast<PowerPolicy>(below(2));
    design.site.acceleratorCapW = maybe(real(ranges::acceleratorCapW));
    design.site.pue = real(ranges::pue);
    design.network.fabric = {maybe(real(ranges::nicGbitPerS)), real(ranges::oversubscription),
                             real(ranges::latencyUs), real(ranges::wattsPerPort)};
    for (Service& service : design.services)
        vary(service, catalog);
    design.economics = anyEconomics(catalog);
    design.scenario = anyScenario(design);
    return design;
}

template <typename Spec>
void typeAFigure(QMap<QString, Spec>& entries)
{
    Spec& spec = entries[oneOf(entries.keys())];
    const FigureEntry entry = oneOf(figuresOf(spec));
    const double value = real(entry.range);
    RC_ASSERT(setFigure(spec, entry.key, userFigure(entry.whole ? std::floor(value) : value)) ==
              entry.editable);
}

} // namespace

class SaveLoadTest : public QObject {
    Q_OBJECT

    const Catalog m_shipped = shippedCatalog();
    const Project m_project{{examples(m_shipped).first().design}, m_shipped};
    QTemporaryDir m_folder;

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=20261225 max_success=100"); }

    void isAnIdentity_data()
    {
        QTest::addColumn<int>("mostDesigns");
        QTest::newRow("a.rackplan") << 3;
        QTest::newRow("a.json") << 1;
    }

    void isAnIdentity()
    {
        QFETCH(const int, mostDesigns);
        const QString path = m_folder.filePath(QTest::currentDataTag());
        QVERIFY(rc::check([&] {
            Project project{{}, m_shipped};
            typeAFigure(project.catalog.accelerators);
            typeAFigure(project.catalog.trays);
            typeAFigure(project.catalog.racks);
            for (int count = 1 + below(mostDesigns); count > 0; --count)
                project.designs.append(anyDesign(project.catalog));
            for (const QString& id : QStringList{"a", "b"})
                if (coin() && (mostDesigns > 1 || id == project.designs.first().scenario.traceId))
                    project.traces.insert(id, anyTrace());
            for (int count = mostDesigns > 1 ? below(3) : 0; count > 0; --count)
                project.lessons.append({{"title", name()}, {"steps", real(ranges::pue)}});
            if (const auto error = writeProject(project, path))
                RC_FAIL(errorText(*error).toStdString());
            const auto read = readProject(path, m_shipped);
            RC_ASSERT(read && *read == project);
        }));
    }

    void opensWithNoOtherCatalog()
    {
        const QString path = m_folder.filePath("alone.rackplan");
        for (const Example& example : examples(m_shipped)) {
            const Project project{{example.design}, m_shipped};
            QCOMPARE(writeProject(project, path), std::nullopt);
            const auto read = readProject(path, Catalog{});
            QVERIFY2(read && read->designs == project.designs, qPrintable(example.id));
            QVERIFY(read->catalog == carriedCatalog(project, m_shipped));
            QCOMPARE(read->catalog.models.keys(),
                     QStringList(example.design.services.first().modelId));
        }
    }

    void keepsItsOwnEntriesWhenTheShippedOnesChange()
    {
        Project project = m_project;
        project.catalog.profiles = {{"old",
                                     {.id = "old",
                                      .software = "old",
                                      .name = {"Old"},
                                      .families = {"blackwell"},
                                      .preferred = true}}};
        const QString path = m_folder.filePath("old.json");
        QCOMPARE(writeProject(project, path), std::nullopt);

        Catalog later = m_shipped;
        later.accelerators["gb200"].tdpW.value = 1300;
        later.accelerators["h100"].tdpW.value = 650;
        later.profiles = {
            {"new", {.id = "new", .families = {"blackwell"}, .preferred = true}},
            {"wide", {.id = "wide", .families = {"blackwell", "rubin"}, .preferred = true}}};
        later.racks["nvl72-rack"].heightU.value = 60;
        later.systems["gb300-nvl72"].racks[0].trays.last().position = 60;

        const auto read = readProject(path, later);
        QVERIFY(read);
        const Catalog& catalog = read->catalog;
        QCOMPARE(catalog.accelerator("gb200").tdpW.value, 1200.0);
        QCOMPARE(catalog.accelerator("h100").tdpW.value, 650.0);
        QVERIFY(catalog.profiles["old"].preferred && !catalog.profiles["new"].preferred);
        QCOMPARE(catalog.profiles["wide"].families, QStringList("rubin"));
        QVERIFY(!catalog.systems.contains("gb300-nvl72"));
        // Its own example, and the two of MaxLPS.
        QCOMPARE(examples(catalog).size(), examples(m_shipped).size() - 3);
    }

    void aShippedProfileThatYieldsToTheUsersIsNotWritten()
    {
        Project project = m_project;
        SoftwareProfile own = m_shipped.profiles["blackwell-trtllm"];
        own.id = own.software = "mine";
        own.families = {"blackwell"};
        project.catalog.profiles.insert(own.id, own);
        const QString path = m_folder.filePath("yielded.json");
        QCOMPARE(writeProject(project, path), std::nullopt);
        const Project opened = *readProject(path, m_shipped);
        QVERIFY(opened.catalog.profiles["blackwell-trtllm"] !=
                m_shipped.profiles["blackwell-trtllm"]);

        QCOMPARE(writeProject(opened, path), std::nullopt);
        QCOMPARE(readProject(path, Catalog{})->catalog.profiles.keys(), QStringList("mine"));
        QVERIFY(*readProject(path, m_shipped) == opened);
    }

    void followsLinksAndKeepsPermissions()
    {
        const QTemporaryDir folder;
        const QString target = test::writeFile(folder.filePath("50% #1? 机房.rackplan"), "old");
        const QString link = folder.filePath("link.rackplan");
        QVERIFY(
            QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const auto permissions = QFile::permissions(target);
        QVERIFY(QFile::link(target, link));

        QCOMPARE(writeProject(m_project, link), std::nullopt);
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(QFile::permissions(target), permissions);
        const auto read = readProject(target, m_shipped);
        QVERIFY(read && *read == m_project);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void aRefusedSaveLeavesTheFile()
    {

        const auto code = [](const Project& project, const QString& path) {
            return writeProject(project, path).value_or(InputError{}).cause;
        };
        const QString path = test::writeFile(m_folder.filePath("kept.json"), "old");
        Project project = m_project;
        project.designs[0].site.pue = 0.5;
        QCOMPARE(code(project, path), FileCause::OutOfRange);
        project.designs = m_project.designs + m_project.designs;
        QCOMPARE(code(project, path), FileCause::SeveralDesigns);
        QCOMPARE(test::fileBytes(path), "old");

        QCOMPARE(code(m_project, m_folder.filePath("a.txt")), FileCause::UnknownSuffix);
        QCOMPARE(code(m_project, m_folder.filePath("missing/a.json")), FileCause::NoFolder);
        QVERIFY(QDir(m_folder.path()).mkdir("folder.json"));
        QCOMPARE(code(m_project, m_folder.filePath("folder.json")), FileCause::NotAFile);
    }

    void aDesignCarriesOnlyItsOwnTrace()
    {
        Project project = m_project;
        project.traces = {{"a", {"A", {{0, 1, 2}}}}, {"b", {"B", {{0, 3, 4}}}}};
        project.designs[0].scenario.traceId = "b";
        const QString path = m_folder.filePath("traced.json");
        QCOMPARE(writeProject(project, path), std::nullopt);
        project.traces.remove("a");
        const auto read = readProject(path, m_shipped);
        QVERIFY(read && *read == project);

        test::writeFile(path, test::fileBytes(path).replace("\"AQAAAAME\"", "\"AQAAAAMF\""));
        const auto changed = readProject(path, m_shipped);
        QVERIFY(!changed && changed.error().cause == FileCause::ContentChanged);
        QCOMPARE(changed.error().place, "trace.data");
    }

    void refusesTracesThatBreakTheirRules()
    {
        const QList<Trace> broken{{"empty"},
                                  {"late", {{1, 1, 1}}},
                                  {"unsorted", {{0, 1, 1}, {2, 1, 1}, {1, 1, 1}}},
                                  {"endless", {{0, 1, 1}, {1e300, 1, 1}}},
                                  {"nan", {{0, 1, 1}, {std::nan(""), 1, 1}}},
                                  {"no input", {{0, 0, 1}}},
                                  {"no output", {{0, 1, -1}}},
                                  {"stray block", {{0, 1, 1}}, 0, {7}, {0, 1}},
                                  {"no block size", {{0, 1, 1}}, 0, {0}, {0, 1}, 0}};
        Project project = m_project;
        const QString path = m_folder.filePath("broken.rackplan");
        for (const Trace& trace : broken) {
            project.traces = {{"a", trace}};
            QVERIFY2(writeProject(project, path), qPrintable(trace.name));
        }
        for (int count = 0; count <= ranges::maxTraces; ++count)
            project.traces.insert(QString(count + 1, 'a'), {"", {{0, 1, 1}}});
        QCOMPARE(writeProject(project, path).value_or(InputError{}).cause,
                 FileCause::TooManyEntries);
        QVERIFY(!QFile::exists(path));
    }

    void anEventKeepsItsMeaningWhenIdsAreGivenOut()
    {
        const auto read =
            readProject(test::writeFile(m_folder.filePath("events.json"), R"({"design": {
            "systems": [{"system": "gb300-nvl72"}],
            "scenario": {"events": [{"kind": "budget", "at_s": 5, "budget_w": 90000},
                                    {"kind": "fail", "at_s": 9, "item": 12}]}}})"),
                        m_shipped);
        QVERIFY(read);
        const Design& design = read->designs.first();
        QCOMPARE(design.scenario.incidents.at(0).item, design.site.id);
        QVERIFY(!locate(design, design.scenario.incidents.at(1).item).group);
    }
};

QTEST_GUILESS_MAIN(SaveLoadTest)
#include "save_load_test.moc"
