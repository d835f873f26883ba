#include "app/cli/command_line.h"
#include "tests/support/files.h"
#include "tests/support/model_configs.h"
#include "tests/support/window_driver.h"
#include "views/panels/inspector/inspector_panel.h"
#include "views/theme/theme.h"

#include <QJsonArray>
#include <QLabel>

using namespace rackwright;
using namespace rackwright::test;

class ModelImportTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    QString m_config;

    struct Run {
        int status = 0;
        QString out;
        QString err;

        QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
    };

    static Run run(const QStringList& arguments)
    {
        Run result;
        QTextStream out(&result.out);
        QTextStream err(&result.err);
        result.status = runCommand(arguments, out, err);
        return result;
    }

    static void start(WindowDriver& user)
    {
        user.window.openExample(exampleDesign("gb300-nvl72"));
        user.settle();
    }

private slots:
    void initTestCase()
    {
        applyTheme(*qApp);
        m_config = writeFile(
            m_folder.filePath("Zed 8B.json"),
            llamaFile("'vision_config':{}, 'quantization_config':{'quant_method':'fp8'}"));
    }

    void inspectPrintsTheFigures()
    {
        const Run result = run({"inspect", m_config, "--json"});
        QCOMPARE(result.status, 0);
        const QJsonValue json = result.json();
        const double parameters = 2 * 128'256 * 4096.0 + 32 * 4096.0 * (2 * 5120 + 3 * 14'336);
        QCOMPARE(json["parameters"].toDouble(), parameters);
        QCOMPARE(json["active_parameters"].toDouble(), parameters);
        QCOMPARE(json["kv_bytes_per_token_bf16"].toInt(), 131'072);
        QCOMPARE(json["weights"].toString(), "fp8");
        QCOMPARE(json["shape"]["attention"][0]["kv_heads"].toInt(), 8);
        QCOMPARE(json["warnings"][0]["code"].toString(), "vision_left_out");
        const QString text = run({"inspect", m_config}).out;
        QVERIFY(text.contains("8.03B") && text.contains("131,072 B") && text.contains("vision"));

        const Run refused = run({"inspect", m_folder.filePath("absent.json"), "--json"});
        QVERIFY(refused.status == 2 && refused.out.isEmpty() &&
                refused.err.contains("absent.json"));
    }

    void convertCarriesTheModel()
    {
        const QString config = writeFile(m_folder.filePath("gone.json"), fileBytes(m_config));
        const QString saved = m_folder.filePath("carried.json");
        const Run direct =
            run({"evaluate", "example:gb300-nvl72", "--json", "--set", "model=" + config});
        QCOMPARE(direct.json()["services"][0]["pools"][0]["weights"].toString(), "fp8");
        QVERIFY(direct.err.contains("vision tower") && direct.err.contains("FP8"));
        QCOMPARE(
            run({"convert", "example:gb300-nvl72", "-o", saved, "--set", "model=" + config}).status,
            0);
        QVERIFY(QFile::remove(config));
        const Run reopened = run({"evaluate", saved, "--json"});
        QCOMPARE(reopened.out, direct.out);
        QVERIFY(reopened.err.contains("vision tower"));
    }

    void aDropAnywhereIsOneStep()
    {
        WindowDriver user;
        start(user);
        const Project before = user.document().project();
        QList<QPoint> places{{600, 250}, {100, 400}, {600, 650}};
        for (const QLineEdit* field : user.window.findChildren<QLineEdit*>())
            if (field->isVisible() && field->visibleRegion().contains(field->rect().center()))
                places.append(field->mapTo(&user.window, field->rect().center()));
        QVERIFY(places.size() > 4);
        for (const QPoint at : std::as_const(places)) {
            user.drop(m_config, at);
            QCOMPARE(user.document().service().modelId, "zed-8b");
            QCOMPARE(user.document().service().weights, WeightFormat::Fp8);
            user.press("Ctrl+Z");
            QCOMPARE(user.document().project(), before);
        }
    }

    void theLinkImportsAndTheFileKeepsIt()
    {
        const QString path = m_folder.filePath("kept.rackplan");
        {
            WindowDriver user;
            start(user);
            user.click("model.import");
            user.chooseFile(m_config);
            user.settle();
            user.press("Ctrl+S");
            user.chooseFile(path);
            user.settle();
        }
        WindowDriver user;
        user.window.openFile(path);
        user.settle();
        QCOMPARE(user.find<QWidget>("model.parameters").accessibleDescription(), "8.03B");
        QCOMPARE(user.find<QWidget>("model.kv").accessibleDescription(), "131 kB");
        QVERIFY(user.find<QLabel>("model.warning.1").text().contains("vision tower"));
    }

    void unsavedWorkIsNeitherAskedAboutNorLost()
    {
        WindowDriver user;
        start(user);
        user.type("input_tokens", "1000");
        user.find<InspectorPanel>().setTab(InspectorPanel::Tab::Site);
        user.drop(m_config, {600, 250});
        QVERIFY(!user.visible<QMessageBox>());
        QCOMPARE(user.document().service().workload.inputTokens, 1000);
        QVERIFY(user.visible<QLabel>("model.warning.1"));

        const Project before = user.document().project();
        user.drop(writeFile(m_folder.filePath("b.json"), llamaFile("'model_type':'wav2vec2'")),
                  {600, 250});
        QVERIFY(user.find<QMessageBox>().informativeText().contains("speech"));
        QCOMPARE(user.document().project(), before);
    }
};

QTEST_MAIN(ModelImportTest)
#include "model_import_test.moc"
