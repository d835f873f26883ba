#include "core/catalog/figures.h"
#include "core/design/edits/edits.h"
#include "core/engine/evaluate.h"
#include "core/formats/sqlite_connection.h"
#include "core/storage/project_file.h"
#include "core/storage/user_catalog/catalog_update.h"
#include "core/storage/user_catalog/facts.h"
#include "core/storage/user_catalog/hardware_file.h"
#include "core/storage/user_catalog/library_file.h"
#include "core/storage/user_catalog/new_entries.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"

#include <QSqlQuery>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;
using namespace rackwright::library;
using namespace rackwright::test;

namespace {

Entry copied(Kind kind, const char* id, const QJsonObject& changes = {})
{
    Entry copy = copyOf(entryOf(catalog(), {kind, id}));
    for (const QString& key : changes.keys())
        copy.json[key] = changes[key];
    return copy;
}

QJsonObject figure(double value)
{
    return {{"value", value}, {"grade", "user"}};
}

/// A chip, and then a tray and a system that are made with it.
Entries chipInARack(const QJsonObject& changes = {})
{
    const Entry chip = copied(Kind::Accelerator, "gb300", changes);
    return Entries{chip} +
           systemWithChip(*withEntries(catalog(), {chip}), "gb300-nvl72", chip.key().id);
}

OperatingPoint pointOf(const Design& design, const Catalog& entries)
{
    return evaluate(design, entries).total.value();
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const char* name = "deep/it's 库.sqlite") const
    {
        return m_folder->filePath(name);
    }
    Expected<Library, QString> put(const Entries& entries) const
    {
        return changeLibrary(path(), catalog(), entries);
    }

    void runSql(const QString& statement) const
    {
        const SqliteConnection connection(path(), {});
        QVERIFY(QSqlQuery(connection.database()).exec(statement));
    }

private slots:
    void init() { m_folder.emplace(); }

    void aCopyOfEveryShippedEntryIsSoundAndABlankIsNot()
    {
        for (const Kind kind :
             {Kind::Accelerator, Kind::Rack, Kind::Tray, Kind::System, Kind::Model}) {
            for (const Entry& each : entriesOf(catalog(), kind)) {
                const Entry copy = copyOf(each);
                const auto with = withEntries(catalog(), {copy});
                QVERIFY2(with && !has(catalog(), copy.key()), qPrintable(each.name()));
                QVERIFY(!factsOf(*with, copy.key()).isEmpty());
            }
            QVERIFY(!withEntries(catalog(), {blankEntry(kind)}));
        }
    }

    void aChipOfOnesOwnRunsAndIsCalledProjected()
    {
        const Design shipped = systemDesign("gb300-nvl72");
        const auto resultWith = [](const QJsonObject& changes) {
            const Entries entries = chipInARack(changes);
            const Catalog with = *withEntries(catalog(), entries);
            return evaluate(systemDesign(entries.last().key().id, with), with);
        };
        const Evaluation same = resultWith({});
        QCOMPARE(same.total.value().outputTokensPerS, pointOf(shipped, catalog()).outputTokensPerS);
        QCOMPARE(same.confidence, Confidence::Extrapolated);
        const Evaluation faster = resultWith({{"memory_tb_per_s", figure(16)}});
        QVERIFY(faster.total.value().outputTokensPerS > same.total.value().outputTokensPerS);
        QCOMPARE(faster.confidence, Confidence::Projected);
    }

    void aBlockBecomesASystemThatDropsTheSame()
    {
        for (const char* id : {"cloudmatrix384", "vr-cpx-dual-rack"}) {
            Design design = exampleDesign(id);
            const Entry system = systemFrom(design, design.site.groups[0].blocks[0], catalog());
            const Catalog with = *withEntries(catalog(), {system});
            const Design dropped = trialOf(with, system.key().id, design.services[0]).value();
            design.services = dropped.services;
            QCOMPARE(dropped.network.domains.size(), design.network.domains.size());
            QCOMPARE(pointOf(dropped, with).outputTokensPerS,
                     pointOf(design, with).outputTokensPerS);
        }
    }

    void twoWindowsAddToOneFile()
    {
        QVERIFY(readLibrary(path(), catalog())->entries.isEmpty() && !QFile::exists(path()));
        const Entries first = chipInARack({{"name", "'); DROP TABLE entries; -- <b>芯片"}});
        const Entry second = copied(Kind::Model, "kimi-k2.5");
        QVERIFY(put(first) && put({second}));
        const auto read = readLibrary(path(), catalog());
        QVERIFY(read && read->faults.isEmpty());
        QCOMPARE(read->entries, first + Entries{second});
        QCOMPARE(read->entries.first().name(), "'); DROP TABLE entries; -- <b>芯片");
    }

    void refusesWhatWouldBreakItAndChangesNothing()
    {
        const Entries entries = chipInARack();
        QVERIFY(put(entries));
        Entry taller = entries[1];
        taller.json["height_u"] = figure(2);
        const Entry innocent = copied(Kind::Rack, "server-rack");
        for (const auto& [result, said] :
             {std::pair{put({innocent, taller}), "unit"},
              {put({entryOf(catalog(), {Kind::Accelerator, "h100"})}), "built-in"},
              {put({copied(Kind::Accelerator, "h100", {{"idle_w", figure(900)}})}), "out of range"},
              {changeLibrary(path(), catalog(), {}, {entries[0].key()}), "uses this entry"}})
            QVERIFY2(!result && result.error().contains(said),
                     result ? said : qPrintable(result.error()));
        QCOMPARE(readLibrary(path(), catalog())->entries, entries);
        QCOMPARE(changeLibrary(path(), catalog(), {}, {entries[2].key()})->entries,
                 entries.first(2));
    }

    void aDamagedEntryCostsOnlyItself()
    {
        const Entries entries{copied(Kind::Rack, "server-rack"), copied(Kind::Model, "kimi-k2.5")};
        QVERIFY(put(entries));
        runSql("UPDATE entries SET json = '{' WHERE list = 'racks'");
        const auto read = put({copied(Kind::Tray, "ssd-tray")});
        QVERIFY(read && read->entries.size() == 3 && has(read->catalog, entries[1].key()));
        QVERIFY(read->faults.size() == 1 && read->faults.first().contains(entries[0].key().id));
    }

    void aNewerOrForeignFileIsLeftAlone()
    {
        QVERIFY(put(chipInARack()));
        runSql("PRAGMA user_version = 2");
        for (const char* said : {"newer", "cannot be used"}) {
            const QByteArray before = fileBytes(path());
            const auto result = put({copied(Kind::Rack, "server-rack")});
            QVERIFY2(!result && result.error().contains(said),
                     result ? said : qPrintable(result.error()));
            QCOMPARE(fileBytes(path()), before);
            writeFile(path(), QByteArray(500, 'x'));
        }
    }

    /// The fixtures stand for users' files: never write them again.
    void opensVersion1()
    {
        QVERIFY(
            QFile::copy(QFINDTESTDATA("core/storage/fixtures/library-1.sqlite"), path("a.sqlite")));
        const auto read = readLibrary(path("a.sqlite"), catalog());
        QVERIFY(read && read->faults.isEmpty());
        QCOMPARE(read->entries.size(), 5);
        QCOMPARE(read->catalog.accelerator("x1").memoryTBPerS, userFigure(12));
        QCOMPARE(read->catalog.system("x1-pod").racks.size(), 2);
        const auto file =
            readHardwareFile(QFINDTESTDATA("core/storage/fixtures/hardware-1.json"), catalog());
        QVERIFY(file);
        QCOMPARE(*withEntries(catalog(), *file), read->catalog);
    }

    void anExportTakesAlongWhatItNeeds()
    {
        const Entries entries = chipInARack();
        const Catalog with =
            *withEntries(catalog(), entries + Entries{copied(Kind::Rack, "server-rack")});
        const QByteArray bytes = hardwareFileBytes(withNeeds({entries.last()}, with, catalog()));
        const QString file = writeFile(path("own.json"), bytes);
        QVERIFY(isHardwareFile(file));
        QCOMPARE(*readHardwareFile(file, catalog()), entries);
        QVERIFY(readHardwareFile(file, with)->isEmpty());
        writeFile(file, hardwareFileBytes(entries.sliced(1)));
        QVERIFY(readHardwareFile(file, catalog()).error().contains(entries[0].key().id));
    }

    void aProjectCarriesOnlyTheEntriesThatItUses()
    {
        const Entries used = chipInARack();
        const Entry secret = copied(Kind::Accelerator, "h100", {{"name", "Secret"}});
        const Catalog known = *withEntries(catalog(), used + Entries{secret});
        const Project project{{systemDesign(used.last().key().id, known)}, known};
        QVERIFY(!writeProject(project, path("a.json"), known));
        QVERIFY(!fileBytes(path("a.json")).contains("Secret"));
        const auto elsewhere = readProject(path("a.json"), catalog());
        QVERIFY(elsewhere);
        QCOMPARE(pointOf(elsewhere->designs[0], elsewhere->catalog).outputTokensPerS,
                 pointOf(project.designs[0], known).outputTokensPerS);
        QVERIFY(updatesFor(withMissingFrom(elsewhere->catalog, known), known, catalog()).isEmpty());
    }

    void anOldProjectKeepsItsFiguresUntilItIsUpdated()
    {
        Project old{{exampleDesign("gb300-nvl72")}, catalog()};
        AcceleratorSpec& chip = old.catalog.accelerators["gb300"];
        chip.memoryTBPerS.value = 6;
        chip.tdpW = userFigure(1300);
        chip.note = {"Other words."};
        old.catalog.racks["nvl72-rack"].name = {"Another name"};
        old.catalog.prices["gb300"].hourlyUsd.value().value = 9;
        QVERIFY(!writeProject(old, path("a.rackplan")));
        const Project opened = *readProject(path("a.rackplan"), catalog());
        QCOMPARE(opened.catalog, old.catalog);

        const QList<Update> updates = updatesFor(opened.catalog, catalog(), catalog());
        QCOMPARE(updates.size(), 2);
        QCOMPARE(updates[0].differences.size(), 1);
        const auto [label, before, after] = updates[0].differences.first();
        QCOMPARE((QStringList{updates[0].name, label, before, after}),
                 (QStringList{"GB300", "Memory bandwidth (TB/s)", "6", "8"}));
        const Catalog updated = withUpdates(opened, updates)->catalog;
        QCOMPARE(updated.accelerator("gb300").memoryTBPerS,
                 catalog().accelerator("gb300").memoryTBPerS);
        QCOMPARE(updated.accelerator("gb300").tdpW, userFigure(1300));
        QCOMPARE(updated.prices, catalog().prices);
        QVERIFY(updatesFor(updated, catalog(), catalog()).isEmpty());
    }

    void anUpdateThatBreaksADesignIsRefused()
    {
        Catalog later = catalog();
        later.systems.clear();
        Project project{{exampleDesign("gb300-nvl72")}, later};
        project.designs[0].name = "Hall A";
        later.trays["gb300-tray"].heightU.value = 2;
        const auto updated = withUpdates(project, updatesFor(project.catalog, later, later));
        QVERIFY(!updated && updated.error().startsWith("The design “Hall A” would no longer"));
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "library_test.moc"
