#include "core/formats/language.h"
#include "tests/support/designs.h"
#include "tests/support/outcomes.h"
#include "views/panels/power/cost_results.h"
#include "views/widgets/form/money_field.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

using namespace rackwright;

namespace {

struct Bench {
    Document document;
    CostPanel panel{document};

    explicit Bench(const QString& example = "gb300-nvl72")
        : document({{test::exampleDesign(example)}, test::sparselyPriced()})
    {
        panel.resize(1366, 650);
        panel.show();
        panel.activateWindow();
        if (!QTest::qWaitForWindowActive(&panel))
            qFatal("The panel did not become active");
        test::awaitOutcome(document);
    }

    template <typename Widget = QWidget>
    Widget* shown(const QString& name) const
    {
        auto* widget = panel.findChild<Widget*>(name);
        return widget && widget->isVisible() ? widget : nullptr;
    }
    QString text(const QString& name) const
    {
        return shown(name) ? shown(name)->property("text").toString() : QString();
    }
    void enter(const QString& name, const QString& typed)
    {
        auto* field = shown<QLineEdit>(name);
        field->setFocus();
        field->selectAll();
        field->insert(typed);
        QTest::keyClick(field, Qt::Key_Return);
        test::awaitOutcome(document);
    }
    void choose(const QString& name, int index)
    {
        auto* box = shown<QComboBox>(name);
        box->setCurrentIndex(index);
        emit box->activated(index);
        test::awaitOutcome(document);
    }
};

} // namespace

class CostPanelTest : public QObject {
    Q_OBJECT

private slots:
    void readsPricesAsPeopleTypeThem()
    {
        const auto reads = [](const QString& typed, PriceUnit unit, Money expected) {
            const auto money = MoneyField::read(typed, unit, Currency::Usd);
            return money && *money == expected;
        };
        for (const char* typed :
             {"2.31", "$2.31", "US$ 2.31", "2.31 usd/h", "＄２．３１", "2.31美元"})
            QVERIFY2(reads(typed, PriceUnit::PerHour, {2.31}), typed);
        for (const char* typed : {"¥16", "￥16", "16元/小时", "RMB 16", "16 CNY/h", "¥16元"})
            QVERIFY2(reads(typed, PriceUnit::PerHour, {16, Currency::Cny}), typed);
        for (const char* typed : {"55k", "$55,000", "5.5万", "5.5w", "0.055M", "5.5万美元"})
            QVERIFY2(reads(typed, PriceUnit::Each, {55'000}), typed);
        QVERIFY(reads("0.6元/度", PriceUnit::PerKWh, {0.6, Currency::Cny}));
        QVERIFY(*MoneyField::read("5.5万", PriceUnit::Each, Currency::Cny) ==
                (Money{55'000, Currency::Cny}));
        for (const char* typed : {"2$3", "$", "€2", "$16元", "2,31", "16元5", "2/month", "-$2"})
            QVERIFY2(!MoneyField::read(typed, PriceUnit::PerHour, Currency::Usd), typed);
    }

    void aTypedPriceIsOneStepAndCanBeRestored()
    {
        Bench bench;
        QCOMPARE(bench.text("cost.perHour"), "$166.32");
        QVERIFY(bench.text("cost.price.gb300.evidence").contains("SemiAnalysis"));
        bench.enter("cost.price.gb300.hourly", "¥14");
        QCOMPARE(bench.document.undoStack().count(), 1);
        QCOMPARE(bench.text("cost.price.gb300.hourly"), "2");
        QCOMPARE(bench.text("cost.perHour"), "$144.00");
        bench.choose("cost.currency", 1);
        bench.enter("cost.cny_per_usd", "8");
        QCOMPARE(bench.text("cost.perHour"), "¥1,008.00");

        bench.shown<QPushButton>("cost.price.gb300.restore")->click();
        test::awaitOutcome(bench.document);
        QCOMPARE(bench.text("cost.perHour"), "¥1,330.56");
        bench.document.undoStack().setIndex(0);
        test::awaitOutcome(bench.document);
        QCOMPARE(bench.text("cost.perHour"), "$166.32");
    }

    void badValuesAreRefusedAndTheOldOnesStay()
    {
        Bench bench;
        QVERIFY(!bench.shown("cost.pue") && !bench.shown("cost.electricity"));
        bench.choose("cost.cost_basis", 1);
        const Design before = bench.document.design();
        for (const QString field : {"cost.cny_per_usd", "cost.utilisation", "cost.lifetime_years",
                                    "cost.electricity", "cost.pue", "cost.price.gb300.purchase"}) {
            const QString old = bench.text(field);
            for (const char* typed : {"-1", "abc", "nan", "inf", "1e999", "1e12"}) {
                bench.enter(field, typed);
                QVERIFY2(bench.text(field + ".error").contains("Enter a number from"),
                         qPrintable(field + ' ' + typed));
                QVERIFY(bench.document.design() == before);
            }
            QTest::keyClick(bench.shown(field), Qt::Key_Escape);
            QCOMPARE(bench.text(field), old);
        }
    }

    void aMissingPriceShowsAsUnknownUntilItIsTyped()
    {
        Bench bench("vr-nvl144");
        QCOMPARE(bench.text("cost.perToken"), "unknown");
        QVERIFY(bench.text("cost.itEnergy").endsWith('J') && !bench.shown("cost.split"));
        QVERIFY(bench.text("cost.warnings").contains("Rubin R200"));
        bench.enter("cost.price.r200.hourly", "$3");
        const QAbstractItemModel* services = bench.shown<QTreeView>("cost.services")->model();
        QCOMPARE(services->index(1, 0).data(), "Total");
        QCOMPARE(services->index(1, 1).data(), "$216.00");
        QVERIFY(bench.shown("cost.split") && !bench.shown("cost.warnings"));
    }

    void aDesignThatCannotRunShowsWhyAndNoFigures()
    {
        Bench bench;
        test::editAndAwait(bench.document, [](Design& design) { design.site.powerLimitW = 1000; });
        QVERIFY(bench.text("cost.obstacle").contains("1.00 kW"));
        QVERIFY(!bench.shown("cost.perHour") && bench.shown("cost.price.gb300.hourly"));
    }

    void followsTheLanguage()
    {
        LanguageSwitch language(Language::English);
        const Bench bench;
        language.setLanguage(Language::Chinese);
        QTRY_VERIFY(bench.text("cost.basis.note").contains("利用率"));
        QVERIFY(bench.text("cost.prices.note").contains("单卡价格"));
        language.setLanguage(Language::English);
    }
};

QTEST_MAIN(CostPanelTest)
#include "cost_panel_test.moc"
