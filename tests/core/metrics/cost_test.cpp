#include "core/design/edits/edits.h"
#include "core/engine/evaluate.h"
#include "core/formats/input_causes.h"
#include "core/metrics/text/cost_text.h"
#include "core/storage/carried_catalog.h"
#include "core/storage/project_file.h"
#include "tests/support/compare.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"

#include <QTemporaryDir>

using namespace rackwright;
using namespace rackwright::test;

namespace {

constexpr double exact = 1e-9;

Cost costOf(const Design& design)
{
    return costOf(design, sparselyPriced(), evaluate(design, catalog()));
}

QString warningsOf(const Design& design)
{
    const Cost cost = costOf(design);
    return CostText(cost, design, sparselyPriced()).warnings().join('\n');
}

double partOf(const Cost& cost, CostUse use)
{
    const auto part = std::ranges::find(cost.split, use, &CostPart::use);
    return part == cost.split.end() ? 0 : part->perHour;
}

Design priced(Design design, const QString& item, double usd)
{
    setTypedPrice(design.economics, item, design.economics.basis, Money{usd});
    return design;
}

/// One GB300 rack with round figures: 100,000 tokens/s at 100 kW, and 20 kW when idle. 40
/// accelerators prefill, at a quarter of their bandwidth.
struct RoundRack {
    Design design = exampleDesign("gb300-nvl72");
    Evaluation evaluation;

    RoundRack()
    {
        const OperatingPoint point{.outputTokensPerS = 1e5, .accelerators = 72, .drawnW = 1e5};
        const Bands bands{.throughput = {0.8, 1.25}};
        evaluation.total = point;
        evaluation.bands = bands;
        evaluation.power[design.site.id].idleW = 2e4;
        evaluation.services.append(ServiceResult{.service = design.services.first().id,
                                                 .point = point,
                                                 .pools = {{.role = Role::Prefill,
                                                            .acceleratorId = "gb300",
                                                            .accelerators = 40,
                                                            .bandwidthUse = 0.25},
                                                           {.role = Role::Decode,
                                                            .acceleratorId = "gb300",
                                                            .accelerators = 32,
                                                            .stranded = 4}},
                                                 .bands = bands});
    }

    /// $43,800 over 5 years is $1 an hour.
    void buy()
    {
        design.economics.basis = CostBasis::Purchase;
        design = priced(design, "gb300", 43'800);
        design.site.pue = 1.5;
    }
    Cost cost() const { return costOf(design, catalog(), evaluation); }
};

} // namespace

class CostTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Expected<Project, InputError> read(const QByteArray& json) const
    {
        return readProject(writeFile(m_folder.filePath("design.json"), json), catalog());
    }
    Design designOf(const QByteArray& json) const
    {
        return read(R"({"design": )" + json + "}")->designs.first();
    }

private slots:
    void shippedPricesHaveTheirEvidence()
    {
        for (const AcceleratorSpec& chip : catalog().accelerators) {
            const PriceSpec price = catalog().prices.value(chip.id);
            QVERIFY2(!price.hourlyIsRent && listedPrice(price, CostBasis::Hourly) &&
                         listedPrice(price, CostBasis::Purchase),
                     qPrintable(chip.id));
            for (const auto& figure : {price.purchaseUsd, price.hourlyUsd})
                QVERIFY2(!figure || (figure->grade != Grade::User &&
                                     (figure->grade == Grade::Assumed ||
                                      catalog().sources.contains(figure->sourceId)) &&
                                     !figure->note.en.isEmpty() && !figure->note.zh.isEmpty()),
                         qPrintable(chip.id));
            QVERIFY(!price.hourlyUsd || price.hourlyUsd->sourceId.startsWith("inferencex"));
        }
        COMPARE_NEAR(catalog().prices["rubin"].purchaseUsd->value * 72, 7.8e6, 1e-5);
        COMPARE_NEAR(catalog().prices["ascend-910c"].purchaseUsd->value * 384, 60e6 / 7, 1e-4);
        // Only the bare GPU's is published.
        QCOMPARE(listedPrice(catalog().prices["b200"], CostBasis::Purchase)->grade, Grade::Assumed);
    }

    void anAssumedPriceWidensTheRangeUntilOneIsTyped()
    {
        const auto widthOf = [](const Design& design) {
            const Range range = costOf(design, catalog(), evaluate(design, catalog()))
                                    .total.perMillionOutputTokensRange.value();
            return range.max / range.min;
        };
        const Design design = exampleDesign("vr-nvl144");
        QCOMPARE_GT(widthOf(design), 4);
        QCOMPARE_LT(widthOf(priced(design, "r200", 3)), 2.5);
    }

    void aUsersChipHasItsOwnPrice()
    {
        Catalog own = catalog();
        own.accelerators["r200"].purchaseUsd = Figure{50'000, Grade::User};
        Design design = exampleDesign("vr-nvl144");
        design.economics.basis = CostBasis::Purchase;
        QCOMPARE(pricedItems(design, own).first().price, 50'000.0);
    }

    void anHourlyRateIsAllIn()
    {
        RoundRack rack;
        rack.design.site.pue = 2;
        rack.design.economics.electricityPerKWh = {50};
        const Cost cost = rack.cost();
        COMPARE_NEAR(*cost.total.perHour, 166.32, exact);               // 72 x 2.31
        COMPARE_NEAR(*cost.total.perMillionOutputTokens, 0.462, exact); // over 360 million
        COMPARE_NEAR(cost.total.perMillionOutputTokensRange->min, 0.3696, exact);
        COMPARE_NEAR(cost.total.perMillionOutputTokensRange->max, 0.5775, exact);
        QVERIFY(!cost.total.electricityPerHour && !cost.purchase);
        COMPARE_NEAR(*cost.total.itJoulesPerMillionOutputTokens, 1e6, exact);
        COMPARE_NEAR(*cost.total.facilityJoulesPerMillionOutputTokens, 2e6, exact);
    }

    void aPurchasePaysPueOnce()
    {
        RoundRack rack;
        rack.buy();
        const Cost cost = rack.cost();
        COMPARE_NEAR(*cost.purchase, 3'153'600, exact);
        COMPARE_NEAR(*cost.total.hardwarePerHour, 72, exact);
        COMPARE_NEAR(*cost.total.electricityPerHour, 15, exact); // 150 kW at $0.10
        COMPARE_NEAR(*cost.total.perMillionOutputTokens, 87.0 / 360, exact);
        COMPARE_NEAR(*cost.perYear, 762'120, exact);
        QCOMPARE(cost.split.size(), 5);
        COMPARE_NEAR(partOf(cost, CostUse::Prefill), 40, exact);
        COMPARE_NEAR(partOf(cost, CostUse::Decode), 28, exact);
        COMPARE_NEAR(partOf(cost, CostUse::Unused), 4, exact);
        COMPARE_NEAR(partOf(cost, CostUse::ItElectricity), 10, exact);
        COMPARE_NEAR(partOf(cost, CostUse::CoolingElectricity), 5, exact);
    }

    void idleHoursDrawIdlePowerAndMakeNothing()
    {
        RoundRack rack;
        rack.buy();
        rack.design.economics.utilisation = 0.25;
        const CostFigures total = rack.cost().total;
        COMPARE_NEAR(*total.electricityPerHour, 6, exact); // (25 + 15) kW x 1.5 x $0.10
        COMPARE_NEAR(*total.perMillionOutputTokens, 78.0 / 90, exact);
        COMPARE_NEAR(*total.itJoulesPerMillionOutputTokens, 1.6e6, exact);
    }

    void idleBandwidthTakesItsShareOfThePrefillPool()
    {
        RoundRack rack;
        rack.buy();
        const Cost cost = rack.cost();
        QCOMPARE(cost.idleBandwidth.size(), 1);
        COMPARE_NEAR(*cost.idleBandwidth[0].perHour, 30, exact);
        COMPARE_NEAR(cost.idleBandwidth[0].idleBytesPerS, 30 * 8e12, exact);

        rack.design.economics.utilisation = 0.5;
        rack.evaluation.services[0].pools[0].stranded = 8;
        COMPARE_NEAR(rack.cost().idleBandwidth[0].idleShare, 0.9, exact); // 1 - 0.5 x 0.8 x 0.25
    }

    void amountsKeepTheirCurrency()
    {
        RoundRack rack;
        Economics& economics = rack.design.economics;
        economics.currency = Currency::Cny;
        COMPARE_NEAR(*rack.cost().total.perHour, 1164.24, exact);
        setTypedPrice(economics, "gb300", CostBasis::Hourly, Money{16, Currency::Cny});
        economics.cnyPerUsd = 8;
        COMPARE_NEAR(*rack.cost().total.perHour, 1152, exact);
        economics.currency = Currency::Usd;
        COMPARE_NEAR(*rack.cost().total.perHour, 144, exact);
        setTypedPrice(economics, "gb300", CostBasis::Hourly, std::nullopt);
        QVERIFY(economics.prices.isEmpty());
    }

    void copiesAndTraysThatAreOffArePaidFor()
    {
        const Design design = designOf(R"({"systems": [{"system": "gb300-nvl72", "copies": 3}],
            "site": {"power_policy": "static", "power_limit_w": 200000}})");
        const Evaluation evaluation = evaluate(design, catalog());
        QVERIFY(evaluation.runs() && evaluation.poweredAccelerators < 120);
        const Cost cost = costOf(design, catalog(), evaluation);
        COMPARE_NEAR(*cost.total.perHour, 498.96, exact); // 216 x 2.31
        QVERIFY(*cost.bill[0].unused >= 216 - evaluation.poweredAccelerators);
        COMPARE_NEAR(*cost.services[0].perHour, 498.96, exact);
    }

    void aMissingPriceMakesTotalsUnknown()
    {
        Design design = priced(vendorDesign("vr-nvl144-cpx"), "r200", 3);
        const Cost partly = costOf(design);
        QVERIFY(!partly.total.perHour && !partly.total.perMillionOutputTokens && !partly.perYear);
        QVERIFY(partly.split.isEmpty() && !partly.idleBandwidth.first().perHour);
        QVERIFY(partly.total.itJoulesPerMillionOutputTokens > 0);
        QCOMPARE(warningsOf(design),
                 "No hourly rate is known for Rubin CPX. Enter your own to get the totals.");

        const Cost cost = costOf(priced(design, "rubin-cpx", 0.5));
        COMPARE_NEAR(*cost.total.perHour, 288, exact); // 72 x 3 + 144 x 0.5
    }

    void servicesShareSpareAndStorageTraysAndAddUp()
    {
        Design design = designOf(R"({"services": [{"id": 1}, {"id": 2, "model": "llama-3.1-8b"}],
            "systems": [{"system": "gb200-nvl72"}, {"system": "h100-servers", "service": 2,
                "roles": [{"trays": 3, "role": "both"}, {"trays": 1, "role": "spare"}]}]})");
        design = addRack(design, catalog(), "server-rack")->design;
        design = addTray(design, catalog(), "ssd-tray", Id{1}, {rackIds(design).last()})->design;
        QVERIFY(!costOf(design).services[0].perHour);
        design = priced(design, "ssd-tray", 2.64);

        // 8 spare H100 at 1.17 and the SSD tray come to $12, shared 72 to 24.
        const Cost hourly = costOf(design);
        COMPARE_NEAR(*hourly.services[0].perHour, 72 * 1.86 + 9, exact);
        COMPARE_NEAR(*hourly.services[1].perHour, 24 * 1.17 + 3, exact);
        COMPARE_NEAR(partOf(hourly, CostUse::Storage), 2.64, exact);

        design.economics = {.basis = CostBasis::Purchase, .utilisation = 0.6};
        const Cost bought = costOf(priced(priced(design, "h100", 30'000), "ssd-tray", 50'000));
        COMPARE_NEAR(*bought.services[0].perHour + *bought.services[1].perHour,
                     *bought.total.perHour, exact);
        double parts = 0;
        for (const CostPart& part : bought.split)
            parts += part.perHour;
        COMPARE_NEAR(parts, *bought.total.perHour, exact);
    }

    void aServiceNeedsOnlyItsOwnPrices()
    {
        const Cost cost = costOf(designOf(R"({"services": [{"id": 1}, {"id": 2}],
            "systems": [{"system": "gb200-nvl72"}, {"system": "vr-nvl144", "service": 2}]})"));
        COMPARE_NEAR(*cost.services[0].perHour, 133.92, exact);
        QVERIFY(!cost.services[1].perHour && !cost.total.perHour);
    }

    void prefillAloneIsCostedByInputTokens()
    {
        const Design design = designOf(R"({"systems": [{"system": "gb200-nvl72"}],
            "services": [{"phases": "prefill_only"}]})");
        const Evaluation evaluation = evaluate(design, catalog());
        const CostFigures total = costOf(design, catalog(), evaluation).total;
        QVERIFY(!total.perMillionOutputTokens && !total.itJoulesPerMillionOutputTokens);
        COMPARE_NEAR(*total.perMillionInputTokens * evaluation.total->inputTokensPerS * 0.0036,
                     *total.perHour, exact);
    }

    void aDesignThatCannotRunHasNoFigures()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.site.powerLimitW = 1000;
        const Cost cost = costOf(design);
        QVERIFY(!cost.total.perHour && !cost.services[0].perHour && !cost.bill[0].perHour);
    }

    void rentsAreToldFromCostsOfOwning()
    {
        const Design mixed = designOf(R"({"services": [{"model": "llama-3.1-8b"}],
            "systems": [{"system": "h100-servers"}, {"system": "h20-servers"}]})");
        QVERIFY(warningsOf(mixed).contains(
            "a rental price for H20, and a cost of ownership for H100 SXM"));
        QCOMPARE(warningsOf(priced(mixed, "h20", 0.7)), "");
        QVERIFY(warningsOf(exampleDesign("cloudmatrix384")).contains("Ascend 910C is a rent"));
    }

    void tokensThatMissTheTargetsAreFlagged()
    {
        Design design = exampleDesign("gb300-nvl72");
        QCOMPARE(warningsOf(design), "");
        design.services[0].load = {LoadKind::Users, 100'000};
        QVERIFY(warningsOf(design).contains("misses its targets"));
        design.services[0].load = {LoadKind::Offline};
        QCOMPARE(warningsOf(design), "");
    }

    void filesKeepTheirPrices()
    {
        const Project project{{exampleDesign("gb300-nvl72")}, catalog()};
        QCOMPARE(carriedCatalog(project, catalog()).prices.keys(), QStringList{"gb300"});
        const QString path = m_folder.filePath("kept.rackplan");
        QCOMPARE(writeProject(project, path), std::nullopt);
        Catalog later = catalog();
        later.prices["gb300"].hourlyUsd->value = 9;
        later.prices["gb300"].purchaseUsd->sourceId.clear();
        later.sources.remove("third-party-plan");
        QVERIFY(readProject(path, later)->catalog.prices["gb300"] == catalog().prices["gb300"]);
    }

    void refusesBadPrices_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<InputCause>("code");
        const auto row = [](const char* place, const QByteArray& economics, InputCause code) {
            QTest::addRow("design.economics.%s", place)
                << R"({"design": {"economics": {)" + economics + "}}}" << code;
        };
        row("utilisation", R"("utilisation": 70)", FileCause::OutOfRange);
        row("cny_per_usd", R"("cny_per_usd": 0)", FileCause::OutOfRange);
        row("currency", R"("currency": "eur")", FileCause::UnknownChoice);
        row("electricity_per_kwh", R"("electricity_per_kwh": {"amount": 1})",
            FileCause::MissingKey);
        row("prices[0].item", R"("prices": [{"item": "gb300-tray"}])", FileCause::UnknownChoice);
        row("prices[1].item", R"("prices": [{"item": "h20"}, {"item": "h20"}])",
            FileCause::DuplicateId);
        row("prices[0].hourly.amount",
            R"("prices": [{"item": "h20", "hourly": {"amount": -1, "currency": "usd"}}])",
            FileCause::OutOfRange);
        QTest::newRow(R"(catalog.prices["h21"].id)")
            << QByteArray(R"({"design": {}, "catalog": {"prices": [{"id": "h21"}]}})")
            << FileCause::UnknownChoice;
    }

    void refusesBadPrices()
    {
        QFETCH(const QByteArray, json);
        const auto project = read(json);
        QVERIFY(!project);
        QTEST(project.error().cause, "code");
        QCOMPARE(project.error().place, QTest::currentDataTag());
    }
};

QTEST_GUILESS_MAIN(CostTest)
#include "cost_test.moc"
