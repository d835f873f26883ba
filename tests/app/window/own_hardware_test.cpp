#include "core/formats/data_files.h"
#include "core/storage/project_file.h"
#include "core/storage/user_catalog/library_file.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"
#include "views/panels/library/hardware_dialog.h"
#include "views/theme/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

using namespace rackwright;
using namespace rackwright::test;

class OwnHardwareTest : public QObject {
    Q_OBJECT

    enum Tab { Accelerators, Trays, Racks, Systems, Models };

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;

    QString text(const QString& label) { return m_user->find<QLabel>(label).text(); }
    static library::Entries stored()
    {
        return library::readLibrary(data_files::library(), shipped())->entries;
    }

    void pick(Tab tab, const QString& name)
    {
        m_user->openTab("entryKinds", tab);
        auto& list = m_user->find<QListWidget>("entryList");
        list.setCurrentItem(list.findItems(name, Qt::MatchExactly).constFirst());
        QCoreApplication::processEvents();
    }

    void enter(const QString& field, const QString& value)
    {
        m_user->type(field, value);
        QTest::keyClick(&m_user->find<QLineEdit>(field), Qt::Key_Return);
    }

    void choose(const QString& name, const QString& option)
    {
        auto& box = m_user->find<QComboBox>(name);
        QVERIFY2(box.findText(option) >= 0, qPrintable(option));
        box.setCurrentIndex(box.findText(option));
        emit box.activated(box.currentIndex());
    }

    void copy(Tab tab, const QString& original, const QString& name)
    {
        pick(tab, original);
        m_user->click("entryCopy");
        enter("name.en", name);
    }

    void addFromPalette(const QString& search)
    {
        m_user->type("paletteSearch", search);
        m_user->press("Return");
        m_user->settle();
    }

    void makeFastRack()
    {
        copy(Accelerators, "GB300", "<b>X1</b>");
        enter("memory_tb_per_s", "16");
        m_user->click("entrySave");
        choose("entrySystems", "GB300 NVL72");
        m_user->click("entryClose");
        addFromPalette("X1 NVL72");
    }

    double throughput()
    {
        m_user->settle();
        return m_user->document().outcome()->evaluation.total.value().outputTokensPerS;
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_settings.clear();
        m_user.emplace();
        m_user->press("Ctrl+Shift+H");
    }

    void cleanup() { m_user.reset(); }

    void aScaleUpDomainOf256IsMadeFromCopies()
    {
        copy(Trays, "Helios switch tray", "Wide switch");
        enter("switch_trays_per_domain", "24");
        enter("accelerators_per_domain", "256");
        m_user->click("entrySave");
        copy(Systems, "AMD Helios", "Pod of 256");
        enter("racks1.count", "4");
        enter("racks1.trays2.count", "8");
        enter("racks1.trays4.count", "8");
        choose("racks1.trays3.tray", "Wide switch");
        m_user->click("entrySave");
        m_user->click("entryClose");
        QVERIFY(!m_user->window.isWindowModified());

        m_user.emplace();
        addFromPalette("Pod of 256");
        const Evaluation& result = m_user->document().outcome()->evaluation;
        QVERIFY(result.runs() && result.confidence == Confidence::Projected);
        QCOMPARE(result.domains.size(), 1);
        QCOMPARE(result.domains.begin()->accelerators, 256);
        QCOMPARE(result.domains.begin()->bandwidthShare, 1);
    }

    void aNewEntryHasNoFigureUntilOneIsTyped()
    {
        m_user->openTab("entryKinds", Racks);
        m_user->click("entryNew");
        QCOMPARE(text("entryStatus"), "Fill in “Name”.");
        enter("name.en", "Short rack");
        choose("mount", "19-inch server rack");
        for (const auto& [field, label, value] : {std::tuple{"height_u", "Height", "24"},
                                                  {"unit_mm", "Unit height", "44.45"},
                                                  {"width_mm", "Width", "600"}}) {
            QCOMPARE(text("entryStatus"), QString("Fill in “%1”.").arg(label));
            enter(field, "5000");
            QVERIFY(text(field + QString(".error")).contains("Enter a"));
            enter(field, value);
        }
        m_user->click("entrySave");
        QCOMPARE(stored().size(), 1);
        QCOMPARE(m_user->document().catalog().rack(stored().first().key().id).units(), 24);
    }

    void aContradictionIsNamedByItsRowAndNotSaved()
    {
        copy(Accelerators, "GB300", "Hot");
        enter("tdp_w", "0.1 kW");
        QVERIFY2(text("entryStatus").startsWith("TDP: 100 is out of range"),
                 qPrintable(text("entryStatus")));
        m_user->click("entrySave");
        m_user->answer(QMessageBox::Ok);
        QVERIFY(stored().isEmpty());
    }

    void changingABuiltInChipBeginsACopyWhoseUsableMemoryFollows()
    {
        pick(Accelerators, "Ascend 910C");
        enter("memory_gb", "256");
        enter("name.en", "Roomy");
        m_user->click("entrySave");
        const Catalog& catalog = m_user->document().catalog();
        const AcceleratorSpec& chip = catalog.accelerator(stored().first().key().id);
        QCOMPARE(chip.driverMemoryMiB.value, 262'144);
        QCOMPARE(chip.name, LocalText{"Roomy"});
        QCOMPARE(catalog.accelerator("ascend-910c"), shipped().accelerator("ascend-910c"));

        enter("driver_memory_mib", "200000");
        enter("memory_gb", "512");
        QCOMPARE(m_user->find<QLineEdit>("driver_memory_mib").text(), "200,000");
    }

    void aDraftIsNotDroppedUnasked()
    {
        copy(Models, "Llama 3.1 8B", "Wider");
        m_user->type("dense_width", "28672");
        m_user->openTab("entryKinds", Trays);
        m_user->answer(QMessageBox::Cancel);
        QCOMPARE(m_user->find<QTabBar>("entryKinds").currentIndex(), Models);
        m_user->click("entryClose");
        m_user->answer(QMessageBox::Save);
        QVERIFY(!m_user->visible<library::HardwareDialog>());
        QCOMPARE(stored().first().json["dense_width"].toInt(), 28'672);
    }

    void theOpenProjectFollowsAChangeAndOutlivesARemoval()
    {
        makeFastRack();
        const double fast = throughput();
        m_user->press("Ctrl+Shift+H");
        pick(Accelerators, "<b>X1</b>");
        enter("memory_tb_per_s", "4");
        m_user->click("entrySave");
        QVERIFY(throughput() < fast);
        pick(Systems, "<b>X1</b> in GB300 NVL72");
        m_user->click("entryRemove");
        m_user->answer(QMessageBox::Yes);
        QCOMPARE(stored().size(), 2);
        m_user->click("entryClose");
        m_user->action("undo").trigger();
        QCOMPARE(throughput(), fast);
    }

    void itTravelsInAProjectAndAsAFile()
    {
        makeFastRack();
        const double expected = throughput();
        m_user->press("Ctrl+S");
        m_user->chooseFile(m_folder.filePath("own.rackplan"));
        m_user->settle();
        m_user->press("Ctrl+Shift+H");
        m_user->openTab("entryKinds", Systems);
        m_user->click("entryExport");
        m_user->chooseFile(m_folder.filePath("own.json"));
        const library::Entries entries = stored();

        m_user.reset();
        m_settings.clear();
        m_user.emplace();
        m_user->window.openFile(m_folder.filePath("own.rackplan"));
        QCOMPARE(throughput(), expected);
        QVERIFY(stored().isEmpty());
        m_user->drop(m_folder.filePath("own.json"), {700, 400});
        QCOMPARE(stored(), entries);
        QVERIFY(!m_user->window.isWindowModified());
    }

    void anOldProjectIsOfferedTheDifferences()
    {
        m_user->click("entryClose");
        m_user->window.openExample(exampleDesign("gb300-nvl72"));
        const double present = throughput();
        QVERIFY(!m_user->visible<QWidget>("updateBar"));
        Project old = m_user->document().project();
        old.catalog.accelerators["gb300"].fp4Tflops.value().value = 9000;
        QVERIFY(!writeProject(old, m_folder.filePath("old.rackplan")));
        m_user->window.openFile(m_folder.filePath("old.rackplan"));
        const double kept = throughput();
        QVERIFY(kept < present);

        m_user->click("updateReview");
        const QTreeWidgetItem* row =
            m_user->find<QTreeWidget>("updateList").topLevelItem(0)->child(0);
        QCOMPARE((QStringList{row->text(0), row->text(1), row->text(2)}),
                 (QStringList{"FP4 peak (TFLOPS)", "9,000", "15,000"}));
        QTRY_VERIFY(text("updateEffect").contains("Updated: "));
        m_user->click("updateApply");
        QCOMPARE(throughput(), present);
        QVERIFY(!m_user->visible<QWidget>("updateBar"));
        m_user->press("Ctrl+Z");
        QCOMPARE(throughput(), kept);
    }
};

QTEST_MAIN(OwnHardwareTest)
#include "own_hardware_test.moc"
