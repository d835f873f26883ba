#include "core/formats/language.h"
#include "core/formats/quantities.h"
#include "tests/support/designs.h"
#include "tests/support/outcomes.h"
#include "views/panels/accuracy/published_table.h"
#include "views/panels/canvas/published_banner.h"
#include "views/panels/gallery/gallery_panel.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace rackwright;
using namespace rackwright::test;

class PublishedViewsTest : public QObject {
    Q_OBJECT

private slots:
    void theTableOpensDesignsAndFollowsTheLanguage()
    {
        LanguageSwitch languages(Language::English);
        PublishedTable table(catalog());
        QList<Design> chosen;
        connect(&table, &PublishedTable::designChosen,
                [&](const Design& design) { chosen.append(design); });
        auto* tree = table.findChild<QTreeWidget*>();
        auto* open = table.findChild<QPushButton*>();
        table.resize(1100, 640);
        table.show();
        QVERIFY(!open->isEnabled());
        QTRY_COMPARE_WITH_TIMEOUT(tree->topLevelItemCount(), 8, 60'000);

        QTreeWidgetItem* row = tree->topLevelItem(0)->child(1);
        QCOMPARE(row->text(1), "6,688");
        const QPoint point = tree->visualItemRect(row).center();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, point);
        QVERIFY(chosen.isEmpty());
        QVERIFY(table.findChild<QTextBrowser*>()->toPlainText().contains("Huawei's projection"));
        QTest::mouseDClick(tree->viewport(), Qt::LeftButton, {}, point);
        QTest::keyClick(tree, Qt::Key_Return);
        open->click();
        QVERIFY(chosen == QList<Design>(3, *findExample(catalog(), "cm-prefill-balanced")));

        languages.setLanguage(Language::Chinese);
        QTRY_COMPARE(tree->currentItem()->text(0), "CloudMatrix 预填充，完全均衡");
        open->click();
        QCOMPARE(chosen.last().name, "CloudMatrix 预填充，完全均衡");
        languages.setLanguage(Language::English);

        // No heading, caching figure or gain is a design.
        for (QTreeWidgetItem* item : {tree->topLevelItem(1), tree->topLevelItem(6)->child(0),
                                      tree->topLevelItem(7)->child(0)}) {
            tree->setCurrentItem(item);
            QTest::keyClick(tree, Qt::Key_Return);
            QVERIFY(!open->isEnabled() && chosen.size() == 4);
        }
    }

    void theBannerComparesOnlyWhatWasPublished()
    {
        Document document(
            {{*findExample(catalog(), "cm-decode"), exampleDesign("gb200-nvl72")}, catalog()});
        QWidget window;
        const auto* banner = new PublishedBanner(document, &window);
        window.show();
        const auto shown = [&](const char* name) {
            const auto* label = banner->findChild<QLabel*>(name);
            return label->isVisible() ? label->text() : QString();
        };
        awaitOutcome(document);
        const QString predicted =
            "Predicted: " +
            numberText(document.outcome()->evaluation.total->outputTokensPerS / 160);
        QCOMPARE(shown("published"), "Published: 1,943 output tokens/s per NPU");
        QCOMPARE(shown("predicted"), predicted);
        QCOMPARE(shown("fitted"),
                 fittedName(publishedDeployments(catalog(), "cm-decode").first().fitted));

        editAndAwait(document, [](Design& design) { design.services.first().load.users = 160; });
        QVERIFY(shown("published").startsWith("Edited"));
        QCOMPARE(shown("predicted") + shown("error") + shown("fitted"), "");
        document.undoStack().undo();
        awaitOutcome(document);
        QCOMPARE(shown("predicted"), predicted);

        document.setDesignIndex(1);
        QVERIFY(!banner->isVisible());
        editAndAwait(document, [](Design& design) { design.notes = "Unlike example:cm-decode"; });
        QVERIFY(!banner->isVisible());
    }

    void theGalleryOffersEveryDeployment()
    {
        GalleryPanel gallery(examples(catalog()), catalog());
        Design chosen;
        connect(&gallery, &GalleryPanel::exampleChosen, [&](const Design& each) { chosen = each; });
        QStringList offered;
        for (QMenu* menu : gallery.findChildren<QMenu*>()) {
            emit menu->aboutToShow();
            for (const QAction* action : menu->actions())
                offered.append(action->objectName().section(':', 1));
        }
        QCOMPARE(offered, (QStringList{"hall-5mw", "cloudmatrix-or-h20"}) +
                              exampleIds(catalog()).mid(examples(catalog()).size()));
        gallery.findChild<QAction*>("example:sglang-128k-gb300")->trigger();
        QVERIFY(chosen == findExample(catalog(), "sglang-128k-gb300"));
    }
};

QTEST_MAIN(PublishedViewsTest)
#include "published_views_test.moc"
