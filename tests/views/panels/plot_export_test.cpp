#include "core/design/text/names.h"
#include "core/formats/language.h"
#include "core/formats/quantities.h"
#include "core/metrics/output/curve_csv.h"
#include "core/studies/compare/comparison_text.h"
#include "tests/views/panels/results_fixture.h"
#include "views/figures/comparison_charts.h"
#include "views/summaries/input_rows.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QToolButton>

using namespace rackwright;
using namespace rackwright::test;

namespace {

QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("%s failed", qPrintable(program));
    return process.readAllStandardOutput();
}

QFileDialog& openDialog(const ShownResults& shown)
{
    for (auto* dialog : shown.panel.findChildren<QFileDialog*>())
        if (dialog->isVisible())
            return *dialog;
    qFatal("No file dialog is open");
}

void saveAs(const ShownResults& shown, const QString& path)
{
    QFileDialog& dialog = openDialog(shown);
    // A visible dialog ignores selectFile() while its name field has the focus.
    dialog.hide();
    dialog.selectFile(path);
    static_cast<QDialog&>(dialog).accept();
}

QString tableOf(const ShownResults& shown, QChar separator)
{
    return curveCsv(shown.document.design(), shown.document.catalog(), shown.result(), separator);
}

} // namespace

class PlotExportTest : public QObject {
    Q_OBJECT

    LanguageSwitch m_language{Language::English};
    QTemporaryDir m_folder;

private slots:
    void cleanup() { m_language.setLanguage(Language::English); }

    void conversationsAddColumnsAtTheEnd()
    {
        ShownResults shown;
        const QString plain = tableOf(shown, ',').section('\n', 0, 0).trimmed();
        QVERIFY(plain.endsWith("_high,people,timed_out_share,audio_hours_per_hour"));
        shown.changeService([](Service& service) {
            service.workload.turns = 8;
            service.workload.timeoutS = 5000;
            service.load = {LoadKind::Users, 90};
        });
        const QStringList lines = tableOf(shown, ',').split('\n');
        QCOMPARE(lines[0].trimmed(),
                 plain + ",turns,turn_tokens,pause_s,pause_tail,system_tokens,timeout_s");
        QCOMPARE(lines[1].section(',', -9, -9), "90");
        QCOMPARE(lines[1].trimmed().section(',', -6), "8,1024,10,4,0,5000");
    }

    void aComparisonCountsPeopleOnlyWithConversations()
    {
        ShownResults shown;
        shown.changeService([](Service& service) { service.load = {LoadKind::Users, 90}; });
        const auto compared = [&shown] {
            return compareDesigns({{{shown.document.design(), shown.document.catalog()}}});
        };
        const auto cellOf = [](const Comparison& comparison, const QString& label) {
            const QList<ComparisonText::Row> rows = ComparisonText(comparison).rows();
            const auto row = std::ranges::find(rows, label, &ComparisonText::Row::label);
            return row == rows.end() ? QString() : row->cells.first().figure;
        };
        const Comparison plain = compared();
        QCOMPARE(cellOf(plain, "Concurrent users"), "90");
        QCOMPARE(cellOf(plain, "People served"), "");

        shown.changeService([](Service& service) { service.workload.turns = 8; });
        const Comparison talking = compared();
        const ComparisonText words(talking);
        QCOMPARE(cellOf(talking, "People served"), "90");
        QCOMPARE(cellOf(talking, "Requests in flight"),
                 numberText(shown.result().point->concurrency));
        QVERIFY(questionRows(words).at(1).values.first().endsWith(
            "8 turns that add 1,024 tokens each · median pause 10 s, p90 ×4 · 82% reuse"));
        const Chart chart = comparisonChart(words, PlotKind::Speed, 20);
        QCOMPARE(chart.x.label, "number of people");
        QCOMPARE(chart.marks.first().place.x(), 90);
    }

    void aPdfIsVectorsAndStandsAlone()
    {
        ShownResults shown;
        editAndAwait(shown.document, [](Design& design) {
            design.name = "<b>Hall</b> %1 & a/b";
            design.services.first().workload.inputTokens = 4000;
        });
        QTest::keyClick(&shown.panel.plot(PlotKind::Ttft), Qt::Key_Space);
        QVERIFY(shown.choose("Save as PDF…"));
        QVERIFY(openDialog(shown).selectedFiles().first().endsWith(
            "/b Hall b %1 & a b - Time to first token.pdf"));
        saveAs(shown, m_folder.filePath("ttft"));

        const QString path = m_folder.filePath("ttft.pdf");
        const QString text = outputOf("pdftotext", {"-raw", path, "-"}).simplified();
        for (const QString& part : QStringList{
                 "<b>Hall</b> %1 & a/b", shown.text("inputs"), "Time to first token",
                 "concurrent users", "target ≤ 5 s", "Operating point", "8,192 tokens in",
                 efficiencyName({}), shown.text("speedConfidence"), shown.text("powerConfidence")})
            QVERIFY2(text.contains(part), qPrintable(part + " is not in " + text));
        // Only the two lines of the table's heading.
        QCOMPARE(outputOf("pdfimages", {"-list", path}).count('\n'), 2);
    }

    void aChinesePdfOfAllPlotsKeepsItsText()
    {
        m_language.setLanguage(Language::Chinese);
        const ShownResults shown;
        shown.panel.findChild<QToolButton*>("export")->click();
        QVERIFY(shown.choose("另存为 PDF(F)…"));
        const QString path = m_folder.filePath("all.pdf");
        saveAs(shown, path);

        const QString text = outputOf("pdftotext", {"-raw", path, "-"}).remove(' ');
        QVERIFY2(text.contains("吞吐量与单用户速度"), qPrintable(text));
        QCOMPARE(text.count("并发用户数"), 3);
        QVERIFY(!text.contains(QRegularExpression(R"([\x{2e80}-\x{2fdf}])"))); // radicals
    }

    void savesPngAndCsv()
    {
        ShownResults shown;
        PlotView& plot = shown.panel.plot(PlotKind::Speed);
        QTest::keyClick(&plot, Qt::Key_Space);
        QVERIFY(shown.choose("Save as PNG…"));
        saveAs(shown, m_folder.filePath("speed.png"));
        QTest::keyClick(&plot, Qt::Key_C, Qt::ControlModifier);
        const QImage saved(m_folder.filePath("speed.png"));
        QCOMPARE(saved.width(), 1800);
        QCOMPARE(QGuiApplication::clipboard()->image(), saved);

        QTest::keyClick(&plot, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), tableOf(shown, '\t'));

        const QString table = tableOf(shown, ',');
        QTest::keyClick(&plot, Qt::Key_Space);
        QVERIFY(shown.choose("Save as CSV…"));
        shown.setBudget(500); // what was on screen is saved all the same
        saveAs(shown, m_folder.filePath("speed.csv"));
        QFile file(m_folder.filePath("speed.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), table.toUtf8());
    }

    void aFailedSaveSaysSo()
    {
        const ShownResults shown;
        QTest::keyClick(&shown.panel.plot(PlotKind::Speed), Qt::Key_Space);
        QVERIFY(shown.choose("Save as CSV…"));
        saveAs(shown, m_folder.filePath("missing/speed.csv"));
        const auto* box = shown.panel.findChild<QMessageBox*>();
        QVERIFY(box && box->isVisible());
        QVERIFY(box->informativeText().contains("missing/speed.csv") &&
                box->informativeText().contains("does not exist"));
    }
};

QTEST_MAIN(PlotExportTest)
#include "plot_export_test.moc"
