#include "core/studies/optimiser/roles.h"
#include "tests/support/evaluations.h"
#include "tests/support/window_driver.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/racks/palette_model.h"

#include <QLabel>

using namespace rackwright;
using namespace rackwright::test;

class ResultCheckTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;

    static double served(WindowDriver& user)
    {
        user.settle();
        return user.document().outcome()->evaluation.total.value().requestsPerS;
    }

private slots:
    void aResultIsConfirmedAfterAPauseAndAnEditForgetsThat()
    {
        WindowDriver user;
        user.window.openExample(exampleDesign("gb300-nvl72"));
        const auto& badge = user.find<QLabel>("simulated");
        await("the simulation", [&] { return badge.text() == "Confirmed"; });
        QVERIFY(!user.visible<QAbstractButton>("balanceRoles"));
        user.document().edit("Fewer users", withUsers(user.document().design(), 100));
        QVERIFY(!badge.isVisible() || badge.text() != "Confirmed");
    }

    void oneClickTakesTheBetterRoles()
    {
        WindowDriver user;
        const Design example = exampleDesign("gb300-nvl72");
        user.window.openExample(withSplit(example, 4));
        const double before = served(user);
        user.click("balanceRoles");
        QCOMPARE_GE(served(user), pointOf(example).requestsPerS);
        user.press("Ctrl+Z");
        QCOMPARE(served(user), before);
    }

    void aSystemArrivesWithSuitedRolesInOneStep()
    {
        WindowDriver user;
        const Design example = exampleDesign("vr-nvl144-cpx");
        const Design empty = without(example, test::rackIds(example));
        user.window.openExample(empty);
        user.window.findChild<CanvasPanel*>()->addEntry(
            {PaletteEntry::Kind::System, "vr-nvl144-cpx"});
        const double suited = served(user);
        QCOMPARE_GE(suited, 0.99 * pointOf(example).requestsPerS);
        user.press("Ctrl+Z");
        QVERIFY(computeTrays(user.document().design()).isEmpty());
        user.document().undoStack().redo();
        QCOMPARE(served(user), suited);
    }
};

QTEST_MAIN(ResultCheckTest)
#include "result_check_test.moc"
