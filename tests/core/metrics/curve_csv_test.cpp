#include "core/catalog/catalog_json.h"
#include "core/metrics/output/curve_csv.h"

#include <QTest>

using namespace rackwright;

namespace {

QStringList linesOf(const Design& design, const OperatingPoint& point)
{
    const ServiceResult result{.service = design.services.first().id,
                               .point = point,
                               .curve = {point},
                               .confidence = Confidence::Calibrated,
                               .bands = Bands{{0.5, 2}, {0.8, 2}, {0.5, 1.5}, {0.25, 4}}};
    return curveCsv(design, shippedCatalog(), result).split('\n', Qt::SkipEmptyParts);
}

const OperatingPoint sample{.concurrency = 1200,
                            .requestsPerS = 2.5,
                            .ttftS = 0.25,
                            .ttftMeanS = 0.3,
                            .ttftAtPercentileS = 0.75,
                            .tokensPerSPerUser = 40,
                            .tokensPerSPerUserAtPercentile = 41,
                            .inputTokensPerS = 8000,
                            .outputTokensPerS = 2000,
                            .accelerators = 8,
                            .drawnW = 4000,
                            .provisionedW = 10'000,
                            .facilityW = 5000,
                            .meetsTargets = true,
                            .people = 1500,
                            .timedOutShare = 0.25};

} // namespace

class CurveCsvTest : public QObject {
    Q_OBJECT

private slots:
    void columnsAndNumbersIgnoreTheLocale()
    {
        QLocale::setDefault(QLocale::German);
        Design design = emptyDesign();
        design.name = "Hall";
        design.services.first().name = "Chat";
        design.services.first().targets.ttftPercentile = Percentile::P99;
        const QString figures = ",1200,2.5,0.25,0.3,99,0.75,40,50,41,true,8000,2000,8,250,4000,"
                                "10000,5000,0.5,2.5,0.2,1,0.4,2,"
                                "Hall,Chat,deepseek-r1,8192,1024,0,calibrated,projected,"
                                "0.125,0.5,20,50,4000,12000,1000,3000,0.125,2,0.625,10,0.1,0.3,0.5,"
                                "1.5,0.1,1.6,0.5,8,1500,0.25,";
        QString header =
            "point,concurrency,requests_per_s,ttft_p50_s,ttft_mean_s,ttft_percentile,"
            "ttft_at_percentile_s,tokens_per_s_per_user_p50,speed_percentile,"
            "tokens_per_s_per_user_at_percentile,meets_targets,input_tokens_per_s,"
            "output_tokens_per_s,accelerators,output_tokens_per_s_per_accelerator,drawn_power_w,"
            "provisioned_power_w,facility_power_w,output_tokens_per_s_per_drawn_w,"
            "input_and_output_tokens_per_s_per_drawn_w,output_tokens_per_s_per_provisioned_w,"
            "input_and_output_tokens_per_s_per_provisioned_w,output_tokens_per_s_per_facility_w,"
            "input_and_output_tokens_per_s_per_facility_w,design,service,model,input_tokens,"
            "output_tokens,cache_reuse,confidence,power_confidence";
        for (const char* figure :
             {"ttft_p50_s", "tokens_per_s_per_user_p50", "input_tokens_per_s",
              "output_tokens_per_s", "output_tokens_per_s_per_drawn_w",
              "input_and_output_tokens_per_s_per_drawn_w", "output_tokens_per_s_per_provisioned_w",
              "input_and_output_tokens_per_s_per_provisioned_w",
              "output_tokens_per_s_per_facility_w", "input_and_output_tokens_per_s_per_facility_w"})
            header += QString(",%1_low,%1_high").arg(figure);
        header += ",people,timed_out_share,audio_hours_per_hour";
        QCOMPARE(linesOf(design, sample),
                 QStringList({header, "operating" + figures, "curve" + figures}));
    }

    void anUnknownIsEmpty()
    {
        Design design = emptyDesign();
        design.services.first().phases = Phases::PrefillOnly;
        OperatingPoint point = sample;
        point.tokensPerSPerUser.reset();
        const QStringList lines = linesOf(design, point);
        const auto cell = [&](const char* column) {
            return lines[1].split(',').at(lines[0].split(',').indexOf(column));
        };
        QCOMPARE(cell("tokens_per_s_per_user_p50"), "");
        QCOMPARE(cell("output_tokens_per_s"), "");
        QCOMPARE(cell("output_tokens_per_s_per_drawn_w"), "");
        QCOMPARE(cell("output_tokens_per_s_low"), "");
        QCOMPARE(cell("input_tokens_per_s"), "8000");
        QCOMPARE(cell("input_tokens_per_s_low"), "4000");
    }

    void namesStayText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cell");
        QTest::newRow("formula") << "=1+1" << "'=1+1";
        QTest::newRow("plus") << "+1" << "'+1";
        QTest::newRow("minus") << "-1" << "'-1";
        QTest::newRow("at, after a space") << " @A1" << "' @A1";
        QTest::newRow("comma and quotes") << R"(a,"b")" << R"("a,""b""")";
        QTest::newRow("Chinese") << "一号机房 %1" << "一号机房 %1";
    }

    void namesStayText()
    {
        QFETCH(QString, name);
        QFETCH(QString, cell);
        Design design = emptyDesign();
        design.name = design.services.first().name = name;
        QVERIFY(linesOf(design, sample).at(1).contains(',' + cell + ',' + cell + ",deepseek-r1,"));
    }
};

QTEST_GUILESS_MAIN(CurveCsvTest)
#include "curve_csv_test.moc"
