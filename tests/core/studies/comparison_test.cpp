#include "core/design/text/names.h"
#include "core/formats/language.h"
#include "core/formats/tables/csv_table.h"
#include "core/metrics/cost.h"
#include "core/studies/compare/comparison_csv.h"
#include "core/studies/compare/parts_list.h"
#include "core/studies/optimiser/site_plan.h"
#include "tests/support/compare.h"
#include "tests/support/searches.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

Comparison comparisonOf(const QList<Design>& designs, const Terms& terms = {})
{
    ComparisonQuestion question{{}, terms};
    for (const Design& design : designs)
        question.designs.append({design, sparselyPriced()});
    return compareDesigns(question);
}

Design gb200()
{
    return exampleDesign("gb200-nvl72");
}

double valueOf(const Comparison& comparison, Metric metric, qsizetype entry)
{
    return scoresOf(comparison, metric)[entry].estimate->value;
}

QList<Place> placesOf(const Comparison& comparison, Metric metric)
{
    QList<Place> places;
    for (const Score& score : scoresOf(comparison, metric))
        places.append(score.place);
    return places;
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void asBuiltTheFiguresAreTheEvaluations()
    {
        const Design other = exampleDesign("cloudmatrix384");
        const Comparison comparison = comparisonOf({gb200(), other});
        const OperatingPoint point = pointOf(other);
        QCOMPARE(valueOf(comparison, Metric::Throughput, 1), point.outputTokensPerS);
        QCOMPARE(valueOf(comparison, Metric::Ttft, 1), *point.ttftS);
        QCOMPARE(valueOf(comparison, Metric::TokensPerWatt, 1), point.tokensPerSPerW());
        QCOMPARE(valueOf(comparison, Metric::Racks, 1), 16);
        QCOMPARE(scoresOf(comparison, Metric::Accelerators)[1].change, 384 / 72.0 - 1);
    }

    void scalingMakesOneFigureEqualAndLeavesTheRatios_data()
    {
        QTest::addColumn<Normalisation>("normalisation");
        QTest::addColumn<Metric>("equal");
        QTest::addColumn<Metric>("ratio");
        QTest::newRow("drawn") << Normalisation::DrawnPower << Metric::DrawnPower
                               << Metric::TokensPerWatt;
        QTest::newRow("accelerators")
            << Normalisation::Accelerators << Metric::Accelerators << Metric::PerAccelerator;
        QTest::newRow("cost") << Normalisation::Cost << Metric::CostPerHour << Metric::Cost;
    }
    void scalingMakesOneFigureEqualAndLeavesTheRatios()
    {
        QFETCH(const Normalisation, normalisation);
        QFETCH(const Metric, equal);
        QFETCH(const Metric, ratio);
        const QList<Design> designs{systemDesign("h200-servers"), exampleDesign("gb300-nvl72")};
        const Comparison built = comparisonOf(designs);
        const Comparison scaled = comparisonOf(designs, {1, normalisation});
        COMPARE_NEAR(valueOf(scaled, equal, 0), valueOf(built, equal, 1), 1e-12);
        QCOMPARE(placesOf(scaled, equal), QList<Place>(2, Place::Behind));
        QCOMPARE(valueOf(scaled, Metric::Ttft, 0), valueOf(built, Metric::Ttft, 0));
        const double factor = valueOf(built, ratio, 0) / valueOf(built, ratio, 1);
        COMPARE_NEAR(1 + *scoresOf(scaled, Metric::Throughput)[0].change,
                     normalisation == Normalisation::Cost ? 1 / factor : factor, 1e-9);
    }

    void copiesScaleBackToOne()
    {
        Design design = gb200();
        // The watts of a port would otherwise grow with the network.
        design.network.fabric.wattsPerPort = 117;
        const Comparison comparison =
            comparisonOf({design, timesCopies(design, 4)}, {0, Normalisation::ProvisionedPower});
        COMPARE_NEAR(*comparison.entries[1].scale, 0.25, 1e-12);
        COMPARE_NEAR(valueOf(comparison, Metric::Racks, 1), 1, 1e-12);
    }

    void theCopiesThatFitAGivenPowerFitItTogether()
    {
        const Design rack = exampleDesign("gb300-nvl72");
        for (const double watts : {1e6, 7e6, 60e6}) {
            const int copies = qRound(
                comparisonOf({rack, gb200()},
                             {.normalisation = Normalisation::ProvisionedPower, .powerW = watts})
                    .entries[0]
                    .scale.value());
            QCOMPARE_LE(pointOf(timesCopies(rack, copies)).provisionedW, watts);
            QCOMPARE_GT(pointOf(timesCopies(rack, copies + 2)).provisionedW, watts);
        }
    }

    void aGivenPowerScalesTheBaselineToo()
    {
        Design rack = gb200();
        rack.network.fabric.wattsPerPort = 117;
        Design starved = rack;
        starved.site.powerLimitW = 1000;
        const OperatingPoint one = pointOf(rack);
        for (const auto& [normalisation, equal, watts] :
             {std::tuple(Normalisation::DrawnPower, Metric::DrawnPower, one.drawnW),
              {Normalisation::ProvisionedPower, Metric::ProvisionedPower, one.provisionedW}})
            for (const qsizetype baseline : {0, 2}) {
                const Comparison comparison = comparisonOf(
                    {rack, exampleDesign("cloudmatrix384"), starved},
                    {.baseline = baseline, .normalisation = normalisation, .powerW = 1e6});
                const double copies = std::floor(1e6 / watts);
                COMPARE_NEAR(valueOf(comparison, equal, 0), copies * watts, 1e-12);
                QCOMPARE(comparison.entries[1].scale, 1.0);
                COMPARE_NEAR(valueOf(comparison, Metric::Throughput, 0),
                             one.outputTokensPerS * copies, 1e-12);
                const ComparisonText words(comparison);
                QVERIFY2(words.terms().contains(" MW"), qPrintable(words.terms()));
                QVERIFY(words.status(0).contains("Scaled ×"));
            }
        const Comparison lone =
            comparisonOf({rack}, {.normalisation = Normalisation::DrawnPower, .powerW = 1e6});
        QCOMPARE(ComparisonText(lone).caveats(), QStringList{"A single design is not scaled."});
    }

    void aChosenSpeedIsWhatEvaluateGivesForThatTarget()
    {
        Design faster = gb200();
        faster.services.first().targets.tokensPerSPerUser = 80;
        const Comparison comparison =
            comparisonOf({withUsers(gb200(), 5), gb200()}, {.tokensPerSPerUser = 80});
        QCOMPARE(valueOf(comparison, Metric::Throughput, 0), pointOf(faster).outputTokensPerS);
        QVERIFY(!canBeAligned(comparison));
    }

    void aSmallLeadIsNotMarkedAsClear()
    {
        const Comparison close = comparisonOf({gb200(), exampleDesign("gb300-nvl72")});
        QCOMPARE(placesOf(close, Metric::Throughput), (QList{Place::Close, Place::Ahead}));
        QVERIFY(ComparisonText(close).finding().first().contains("its chance of being the best"));
        const double chance = scoresOf(close, Metric::Throughput).at(1).chanceBest.value();
        QVERIFY(chance > 0.5 && chance < clearChance);
        const Comparison clear = comparisonOf({gb200(), timesCopies(gb200(), 3)});
        QCOMPARE(placesOf(clear, Metric::Throughput), (QList{Place::Behind, Place::Best}));
        QCOMPARE(placesOf(clear, Metric::Racks), (QList{Place::Behind, Place::Behind}));
        QCOMPARE_GT(scoresOf(clear, Metric::Throughput).at(1).chanceBest.value(), 0.99);
    }

    void whatMissesItsTargetsOrCannotRunIsNeverBest()
    {
        Design starved = gb200();
        starved.site.powerLimitW = 1000;
        const Design late = withUsers(timesCopies(gb200(), 9), 900'000);
        const Comparison comparison = comparisonOf(
            {starved, late, gb200(), timesCopies(gb200(), 3)}, {0, Normalisation::DrawnPower});
        QCOMPARE(comparison.normalisation, Normalisation::AsBuilt);
        QCOMPARE(placesOf(comparison, Metric::Throughput).indexOf(Place::Best), 3);
        QVERIFY(!scoresOf(comparison, Metric::Throughput)[0].estimate);
        const QString caveats = ComparisonText(comparison).caveats().join(' ');
        for (const char* words : {"Cannot run: A", "Missed targets exclude B", "nothing is scaled"})
            QVERIFY2(caveats.contains(words), qPrintable(caveats));
    }

    void aWithdrawnSystemAndAnAssumedPriceAreNamed()
    {
        const Comparison comparison = compareDesigns(
            {{{gb200(), catalog()}, {exampleDesign("vr-nvl144-cpx"), catalog()}}, {}});
        const QString caveats = ComparisonText(comparison).caveats().join(' ');
        const Range cost = scoresOf(comparison, Metric::Cost).at(1).estimate->range.value();
        QCOMPARE_GT(cost.max / cost.min, 4);
        for (const char* words : {"VR NVL144 CPX: reported withdrawn in 2026-03", "assumed price"})
            QVERIFY2(caveats.contains(words), qPrintable(caveats));
    }

    void withoutAPriceNothingIsScaledToCost()
    {
        const Comparison comparison =
            comparisonOf({gb200(), exampleDesign("vr-nvl144")}, {0, Normalisation::Cost});
        QVERIFY(!scoresOf(comparison, Metric::Throughput)[1].estimate);
        QVERIFY(scoresOf(comparison, Metric::TokensPerWatt)[1].estimate);
        QCOMPARE(ComparisonText(comparison).row(Metric::Cost).cells[1].figure, "no price");
    }

    void aRentIsNotRankedAgainstCostsOfOwning()
    {
        Design rented = exampleDesign("cloudmatrix384");
        const Comparison mixed = comparisonOf({gb200(), rented});
        QCOMPARE(placesOf(mixed, Metric::Cost), QList<Place>(2, Place::Behind));
        QVERIFY(!scoresOf(mixed, Metric::Cost).at(1).change);
        QVERIFY(!ComparisonText(mixed).finding().join(' ').contains("costs the least"));
        const QString caveats = ComparisonText(mixed).caveats().join(' ');
        for (const char* words : {"Rental prices", "The precision of", "estimated, not measured"})
            QVERIFY2(caveats.contains(words), qPrintable(caveats));

        for (const PricedItem& item : pricedItems(rented, catalog()))
            setTypedPrice(rented.economics, item.id, CostBasis::Hourly, Money{5});
        QCOMPARE(placesOf(comparisonOf({gb200(), rented}), Metric::Cost).first(), Place::Best);
    }

    void whatHasNoPriceTakesTheOneTypedInTheBaseline()
    {
        const Design plain = exampleDesign("vr-nvl144");
        Design priced = plain;
        for (const PricedItem& item : pricedItems(plain, catalog()))
            setTypedPrice(priced.economics, item.id, CostBasis::Hourly, Money{5});
        QVERIFY(!scoresOf(comparisonOf({priced, plain}), Metric::CostPerHour).at(1).estimate);
        QCOMPARE(valueOf(comparisonOf({priced, plain}, {.aligned = true}), Metric::CostPerHour, 1),
                 72 * 5);
    }

    void aLeadThatBetterRolesWouldOverturnIsSaidToBeOne()
    {
        Design vendors = systemDesign("vr-nvl144-cpx");
        vendors.services.first().modelId = "deepseek-r1";
        const QList designs{exampleDesign("gb300-nvl72"), vendors};
        const Terms terms{.normalisation = Normalisation::DrawnPower};
        const Comparison asGiven = comparisonOf(designs, terms);
        QVERIFY(valueOf(asGiven, Metric::Throughput, 0) > valueOf(asGiven, Metric::Throughput, 1));
        const Comparison best = asGiven.ofBest();
        QVERIFY(valueOf(best, Metric::Throughput, 1) > 1.05 * valueOf(best, Metric::Throughput, 0));
        QVERIFY(ComparisonText(asGiven).finding().first().contains("at its best"));
        const Comparison balanced =
            comparisonOf(designs, {.normalisation = terms.normalisation, .rebalanced = true});
        QVERIFY(valueOf(balanced, Metric::Throughput, 1) >
                1.2 * valueOf(asGiven, Metric::Throughput, 1));
    }

    void moneyIsInTheBaselinesCurrency()
    {
        Design yuan = gb200();
        yuan.economics.currency = Currency::Cny;
        const Comparison comparison = comparisonOf({gb200(), yuan});
        QCOMPARE(scoresOf(comparison, Metric::Cost)[1].change, 0.0);
    }

    void inputTokensAreNotSetAgainstOutputTokens()
    {
        Design prefill = withRole(gb200(), computeTrays(gb200()), Role::Prefill);
        prefill.services.first().phases = Phases::PrefillOnly;
        const Comparison comparison = comparisonOf({gb200(), prefill});
        for (const Metric each : {Metric::Throughput, Metric::TokensPerWatt, Metric::Cost})
            QVERIFY(!scoresOf(comparison, each)[1].estimate);
        QCOMPARE(placesOf(comparison, Metric::DrawnPower), QList<Place>(2, Place::Behind));
        QVERIFY(ComparisonText(comparison).unlikeness().contains("phases"));
        QVERIFY(!canBeAligned(comparison));
    }

    void unlikeJobsAreFlaggedAndAligned()
    {
        const Design other = exampleDesign("gb300-nvl72");
        Design unlike = withUsers(withJob(other, "llama-3.3-70b", 1024, 256), 50);
        unlike.services.first().targets.ttftS = 1;
        unlike.economics.utilisation = 0.5;
        const Comparison apart = comparisonOf({gb200(), unlike});
        using enum Unlikeness;
        QCOMPARE(unlikenessesOf(apart.entries[1], apart.baseline()),
                 (QList{Model, Workload, Targets, Load, CostTerms}));
        const Comparison aligned = comparisonOf({gb200(), unlike}, {.aligned = true});
        QCOMPARE(ComparisonText(aligned).unlikeness(), "");
        QCOMPARE(aligned.entries[1].evaluation.total, evaluated(other).total);
    }

    void anotherNumberOfServicesKeepsItsJobs()
    {
        const Design several = exampleDesign("maxlps-dynamic");
        const Comparison comparison = comparisonOf({gb200(), several}, {.aligned = true});
        QCOMPARE(comparison.entries[1].design.services, several.services);
        QVERIFY(ComparisonText(comparison)
                    .caveats()
                    .join(' ')
                    .contains("baseline's job was not applied"));
    }

    void traysThatAreOffStillCount()
    {
        Design dimmed = gb200();
        dimmed.site.powerLimitW = 40'000;
        QVERIFY(pointOf(dimmed).accelerators < 72);
        QCOMPARE(comparisonOf({gb200(), dimmed}, {0, Normalisation::Accelerators}).entries[1].scale,
                 1.0);
    }

    void whatHasNoEffectRaisesNoFlag()
    {
        Design other = gb200();
        other.services.first().load.users = 7;
        other.services.first().workload.prefixSetTokens = 5;
        other.economics.lifetimeYears = 2;
        QVERIFY(!canBeAligned(comparisonOf({gb200(), other})));
    }

    void aModelOfAnotherProjectComesAlong()
    {
        Variant baseline{gb200(), catalog()};
        ModelSpec own = catalog().model("llama-3.3-70b");
        own.id = baseline.design.services.first().modelId = "own";
        baseline.catalog.models.insert(own.id, own);
        const Comparison comparison =
            compareDesigns({{baseline, {gb200(), catalog()}}, {.aligned = true}});
        QCOMPARE(comparison.entries[1].evaluation.total, comparison.baseline().evaluation.total);
    }

    void projectedHardwareIsMarked()
    {
        const Comparison comparison = comparisonOf({gb200(), exampleDesign("vr-nvl144-cpx")});
        const ComparisonText words(comparison);
        QCOMPARE(words.name(0), "GB200 NVL72");
        QCOMPARE(words.name(1), "VR NVL144 CPX†");
        QCOMPARE(words.catalog(1).accelerator("rubin-cpx").name.text(), "Rubin CPX†");
    }

    void aNameStaysTextInTheTable_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"=1+1", "+SUM(A1)", "-2, \"b\"", "@cmd", "=a\tb"})
            QTest::newRow(name) << name;
    }
    void aNameStaysTextInTheTable()
    {
        QFETCH(const QString, name);
        Design named = gb200();
        named.name = name;
        const Comparison comparison = comparisonOf({named, exampleDesign("gb300-nvl72")});
        for (const QChar separator : {QChar(','), QChar('\t')}) {
            const QString text = comparisonCsv(ComparisonText(comparison), separator);
            QVERIFY(text.section(separator, 2).remove('"').startsWith("'" + name.first(2)));
            const CsvTable table = *parseCsv(text.toUtf8(), "key");
            QCOMPARE(table.columns.size(), 4);
            QCOMPARE(table.rows.first().cells[0], "output_tokens_per_s");
            COMPARE_NEAR(table.rows.first().cells[2].toDouble(), pointOf(named).outputTokensPerS,
                         1e-10);
        }
    }

    void theBillCountsEveryCopy()
    {
        const QList<Part> parts =
            partsIn(timesCopies(exampleDesign("vr-nvl144-cpx"), 3), catalog());
        QCOMPARE(parts.first().count, 3);
        QCOMPARE(std::ranges::find(parts, "rubin-cpx", &Part::id)->count, 3 * 144);
    }

    void aScopeOverridesEitherLanguageAndRestoresIt()
    {
        LanguageSwitch program(Language::Chinese);
        {
            const LanguageScope scope(Language::English);
            QCOMPARE(roleName(Role::Prefill), "Prefill");
        }
        QCOMPARE(roleName(Role::Prefill), "预填充");
        program.setLanguage(Language::English);
        {
            const LanguageScope scope(Language::Chinese);
            QCOMPARE(roleName(Role::Prefill), "预填充");
        }
        QCOMPARE(roleName(Role::Prefill), "Prefill");
        QCOMPARE(currentLanguage(), Language::English);
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
