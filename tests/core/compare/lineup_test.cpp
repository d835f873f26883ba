#include "core/calibration/csv_table.h"
#include "core/compare/lineup_csv.h"
#include "core/compare/parts_list.h"
#include "core/cost/cost.h"
#include "core/optimiser/site_plan.h"
#include "core/wording/language_scope.h"
#include "core/wording/names.h"
#include "tests/support/compare.h"
#include "tests/support/searches.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

Lineup lineupOf(const QList<Design>& designs, const Terms& terms = {})
{
    LineupQuestion question{{}, terms};
    for (const Design& design : designs)
        question.designs.append({design, catalog()});
    return lineUp(question);
}

Design gb200()
{
    return exampleDesign("gb200-nvl72");
}

double valueOf(const Lineup& lineup, Criterion criterion, qsizetype entrant)
{
    return scoresOf(lineup, criterion)[entrant].estimate->value;
}

QList<Place> placesOf(const Lineup& lineup, Criterion criterion)
{
    QList<Place> places;
    for (const Score& score : scoresOf(lineup, criterion))
        places.append(score.place);
    return places;
}

} // namespace

class LineupTest : public QObject {
    Q_OBJECT

private slots:
    void asBuiltTheFiguresAreTheEvaluations()
    {
        const Design other = exampleDesign("cloudmatrix384");
        const Lineup lineup = lineupOf({gb200(), other});
        const OperatingPoint point = pointOf(other);
        QCOMPARE(valueOf(lineup, Criterion::Throughput, 1), point.outputTokensPerS);
        QCOMPARE(valueOf(lineup, Criterion::Ttft, 1), *point.ttftS);
        QCOMPARE(valueOf(lineup, Criterion::TokensPerWatt, 1), point.tokensPerSPerW());
        QCOMPARE(valueOf(lineup, Criterion::Racks, 1), 16);
        QCOMPARE(scoresOf(lineup, Criterion::Accelerators)[1].change, 384 / 72.0 - 1);
    }

    void scalingMakesOneFigureEqualAndLeavesTheRatios_data()
    {
        QTest::addColumn<Footing>("footing");
        QTest::addColumn<Criterion>("equal");
        QTest::addColumn<Criterion>("ratio");
        QTest::newRow("drawn") << Footing::DrawnPower << Criterion::DrawnPower
                               << Criterion::TokensPerWatt;
        QTest::newRow("accelerators")
            << Footing::Accelerators << Criterion::Accelerators << Criterion::PerAccelerator;
        QTest::newRow("cost") << Footing::Cost << Criterion::CostPerHour << Criterion::CostPerToken;
    }
    void scalingMakesOneFigureEqualAndLeavesTheRatios()
    {
        QFETCH(const Footing, footing);
        QFETCH(const Criterion, equal);
        QFETCH(const Criterion, ratio);
        const QList<Design> designs{systemDesign("h200-servers"), exampleDesign("gb300-nvl72")};
        const Lineup built = lineupOf(designs);
        const Lineup scaled = lineupOf(designs, {1, footing});
        COMPARE_NEAR(valueOf(scaled, equal, 0), valueOf(built, equal, 1), 1e-12);
        QCOMPARE(placesOf(scaled, equal), QList<Place>(2, Place::Behind));
        QCOMPARE(valueOf(scaled, Criterion::Ttft, 0), valueOf(built, Criterion::Ttft, 0));
        const double factor = valueOf(built, ratio, 0) / valueOf(built, ratio, 1);
        COMPARE_NEAR(1 + *scoresOf(scaled, Criterion::Throughput)[0].change,
                     footing == Footing::Cost ? 1 / factor : factor, 1e-9);
    }

    void copiesScaleBackToOne()
    {
        const Lineup lineup =
            lineupOf({gb200(), timesCopies(gb200(), 4)}, {0, Footing::ProvisionedPower});
        COMPARE_NEAR(*lineup.entrants[1].scale, 0.25, 1e-12);
        COMPARE_NEAR(valueOf(lineup, Criterion::Racks, 1), 1, 1e-12);
    }

    void aGivenPowerScalesTheBaselineToo()
    {
        Design starved = gb200();
        starved.site.powerLimitW = 1000;
        const OperatingPoint one = pointOf(gb200());
        for (const auto& [footing, equal, watts] :
             {std::tuple(Footing::DrawnPower, Criterion::DrawnPower, one.drawnW),
              {Footing::ProvisionedPower, Criterion::ProvisionedPower, one.provisionedW}})
            for (const qsizetype baseline : {0, 2}) {
                const Lineup lineup =
                    lineupOf({gb200(), exampleDesign("cloudmatrix384"), starved},
                             {.baseline = baseline, .footing = footing, .powerW = 1e6});
                COMPARE_NEAR(valueOf(lineup, equal, 0), 1e6, 1e-12);
                COMPARE_NEAR(valueOf(lineup, equal, 1), 1e6, 1e-12);
                COMPARE_NEAR(valueOf(lineup, Criterion::Throughput, 0),
                             one.outputTokensPerS * 1e6 / watts, 1e-12);
                const LineupText words(lineup);
                QVERIFY2(words.terms().contains(" MW"), qPrintable(words.terms()));
                QVERIFY(words.status(0).contains("Scaled ×"));
            }
        const Lineup lone = lineupOf({gb200()}, {.footing = Footing::DrawnPower, .powerW = 1e6});
        QCOMPARE(LineupText(lone).caveats(), QStringList{"A single design is not scaled."});
    }

    void aChosenSpeedIsWhatEvaluateGivesForThatTarget()
    {
        Design faster = gb200();
        faster.services.first().targets.tokensPerSPerUser = 80;
        const Lineup lineup = lineupOf({withUsers(gb200(), 5), gb200()}, {.tokensPerSPerUser = 80});
        QCOMPARE(valueOf(lineup, Criterion::Throughput, 0), pointOf(faster).outputTokensPerS);
        QVERIFY(!canBeAligned(lineup));
    }

    void aLeadWithinTheRangesIsTooCloseToCall()
    {
        const Lineup close = lineupOf({gb200(), exampleDesign("gb300-nvl72")});
        QCOMPARE(placesOf(close, Criterion::Throughput), (QList{Place::Close, Place::Ahead}));
        QVERIFY(LineupText(close).finding().first().contains("too close to call"));
        const Lineup clear = lineupOf({gb200(), timesCopies(gb200(), 3)});
        QCOMPARE(placesOf(clear, Criterion::Throughput), (QList{Place::Behind, Place::Best}));
        QCOMPARE(placesOf(clear, Criterion::Racks), (QList{Place::Best, Place::Behind}));
        QVERIFY(!LineupText(clear).finding().first().contains("too close"));
    }

    void whatMissesItsTargetsOrCannotRunIsNeverBest()
    {
        Design starved = gb200();
        starved.site.powerLimitW = 1000;
        const Design late = withUsers(timesCopies(gb200(), 9), 900'000);
        const Lineup lineup =
            lineupOf({starved, late, gb200(), timesCopies(gb200(), 3)}, {0, Footing::DrawnPower});
        QCOMPARE(lineup.footing, Footing::AsBuilt);
        QCOMPARE(placesOf(lineup, Criterion::Throughput).indexOf(Place::Best), 3);
        QVERIFY(!scoresOf(lineup, Criterion::Throughput)[0].estimate);
        const QString caveats = LineupText(lineup).caveats().join(' ');
        for (const char* words : {"Cannot run: A", "missed targets: B", "nothing is scaled"})
            QVERIFY2(caveats.contains(words), qPrintable(caveats));
    }

    void withoutAPriceNothingIsScaledToCost()
    {
        const Lineup lineup = lineupOf({gb200(), exampleDesign("vr-nvl144")}, {0, Footing::Cost});
        QVERIFY(!scoresOf(lineup, Criterion::Throughput)[1].estimate);
        QVERIFY(scoresOf(lineup, Criterion::TokensPerWatt)[1].estimate);
        QCOMPARE(LineupText(lineup).row(Criterion::CostPerToken).cells[1].figure, "no price");
    }

    void aRentIsNotRankedAgainstCostsOfOwning()
    {
        Design rented = exampleDesign("cloudmatrix384");
        const Lineup mixed = lineupOf({gb200(), rented});
        QCOMPARE(placesOf(mixed, Criterion::CostPerToken), QList<Place>(2, Place::Behind));
        QVERIFY(!scoresOf(mixed, Criterion::CostPerToken).at(1).change);
        QVERIFY(!LineupText(mixed).finding().join(' ').contains("costs the least"));
        const QString caveats = LineupText(mixed).caveats().join(' ');
        for (const char* words : {"Priced at a rent", "another precision", "the power drawn"})
            QVERIFY2(caveats.contains(words), qPrintable(caveats));

        for (const PricedItem& item : pricedItems(rented, catalog()))
            setTypedPrice(rented.economics, item.id, CostBasis::Hourly, Money{5});
        QCOMPARE(placesOf(lineupOf({gb200(), rented}), Criterion::CostPerToken).first(),
                 Place::Best);
    }

    void whatHasNoPriceTakesTheOneTypedInTheBaseline()
    {
        const Design plain = exampleDesign("vr-nvl144");
        Design priced = plain;
        for (const PricedItem& item : pricedItems(plain, catalog()))
            setTypedPrice(priced.economics, item.id, CostBasis::Hourly, Money{5});
        QVERIFY(!scoresOf(lineupOf({priced, plain}), Criterion::CostPerHour).at(1).estimate);
        QCOMPARE(valueOf(lineupOf({priced, plain}, {.aligned = true}), Criterion::CostPerHour, 1),
                 72 * 5);
    }

    void rolesThatHoldADesignBackArePointedOut()
    {
        const QList designs{exampleDesign("vr-nvl144"), exampleDesign("vr-nvl144-cpx")};
        const Lineup asGiven = lineupOf(designs);
        QCOMPARE(asGiven.unbalanced, QList<qsizetype>{1});
        QVERIFY(LineupText(asGiven).caveats().join(' ').contains("Balanced roles"));
        const Lineup balanced = lineupOf(designs, {.rebalanced = true});
        QVERIFY(balanced.unbalanced.isEmpty());
        QVERIFY(valueOf(balanced, Criterion::Throughput, 1) >
                1.2 * valueOf(asGiven, Criterion::Throughput, 1));
    }

    void moneyIsInTheBaselinesCurrency()
    {
        Design yuan = gb200();
        yuan.economics.currency = Currency::Cny;
        const Lineup lineup = lineupOf({gb200(), yuan});
        QCOMPARE(scoresOf(lineup, Criterion::CostPerToken)[1].change, 0.0);
    }

    void inputTokensAreNotSetAgainstOutputTokens()
    {
        Design prefill = withRole(gb200(), computeTrays(gb200()), Role::Prefill);
        prefill.services.first().phases = Phases::PrefillOnly;
        const Lineup lineup = lineupOf({gb200(), prefill});
        for (const Criterion each :
             {Criterion::Throughput, Criterion::TokensPerWatt, Criterion::CostPerToken})
            QVERIFY(!scoresOf(lineup, each)[1].estimate);
        QCOMPARE(placesOf(lineup, Criterion::DrawnPower), QList<Place>(2, Place::Behind));
        QVERIFY(LineupText(lineup).unlikeness().contains("phases"));
        QVERIFY(!canBeAligned(lineup));
    }

    void unlikeJobsAreFlaggedAndAligned()
    {
        const Design other = exampleDesign("gb300-nvl72");
        Design unlike = withUsers(withJob(other, "llama-3.3-70b", 1024, 256), 50);
        unlike.services.first().targets.ttftS = 1;
        unlike.economics.utilisation = 0.5;
        const Lineup apart = lineupOf({gb200(), unlike});
        using enum Unlikeness;
        QCOMPARE(unlikenessesOf(apart.entrants[1], apart.baseline()),
                 (QList{Model, Workload, Targets, Load, CostTerms}));
        const Lineup aligned = lineupOf({gb200(), unlike}, {.aligned = true});
        QCOMPARE(LineupText(aligned).unlikeness(), "");
        QCOMPARE(aligned.entrants[1].evaluation.total, evaluated(other).total);
    }

    void anotherNumberOfServicesKeepsItsJobs()
    {
        const Design several = exampleDesign("maxlps-dynamic");
        const Lineup lineup = lineupOf({gb200(), several}, {.aligned = true});
        QCOMPARE(lineup.entrants[1].design.services, several.services);
        QVERIFY(LineupText(lineup).caveats().join(' ').contains("Not given the baseline's job"));
    }

    void traysThatAreOffStillCount()
    {
        Design dimmed = gb200();
        dimmed.site.powerLimitW = 40'000;
        QVERIFY(pointOf(dimmed).accelerators < 72);
        QCOMPARE(lineupOf({gb200(), dimmed}, {0, Footing::Accelerators}).entrants[1].scale, 1.0);
    }

    void whatHasNoEffectRaisesNoFlag()
    {
        Design other = gb200();
        other.services.first().load.users = 7;
        other.services.first().workload.prefixSetTokens = 5;
        other.economics.lifetimeYears = 2;
        QVERIFY(!canBeAligned(lineupOf({gb200(), other})));
    }

    void aModelOfAnotherProjectComesAlong()
    {
        Variant baseline{gb200(), catalog()};
        ModelSpec own = catalog().model("llama-3.3-70b");
        own.id = baseline.design.services.first().modelId = "own";
        baseline.catalog.models.insert(own.id, own);
        const Lineup lineup = lineUp({{baseline, {gb200(), catalog()}}, {.aligned = true}});
        QCOMPARE(lineup.entrants[1].evaluation.total, lineup.baseline().evaluation.total);
    }

    void projectedHardwareIsMarked()
    {
        const Lineup lineup = lineupOf({gb200(), exampleDesign("vr-nvl144-cpx")});
        const LineupText words(lineup);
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
        const Lineup lineup = lineupOf({named, exampleDesign("gb300-nvl72")});
        for (const QChar separator : {QChar(','), QChar('\t')}) {
            const QString text = lineupCsv(LineupText(lineup), separator);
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

QTEST_GUILESS_MAIN(LineupTest)
#include "lineup_test.moc"
