#include "core/engine/evaluate.h"
#include "core/storage/hf_config/config_file.h"
#include "core/storage/hf_config/model_text.h"
#include "core/storage/project_file.h"
#include "tests/support/compare.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"
#include "tests/support/model_configs.h"
#include "tests/support/samples.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace rackwright;
using namespace rackwright::test;

namespace {

ImportedModel imported(const QString& path)
{
    const auto read = readModelConfig(path);
    if (!read)
        qFatal("%s", qPrintable(errorText(read.error())));
    return *read;
}

QString refusal(const QString& path)
{
    const auto read = readModelConfig(path);
    return read ? QString() : errorText(read.error());
}

ModelUse used(const ImportedModel& model, const QString& example, const Catalog& base = catalog())
{
    const Design design = exampleDesign(example);
    return useModel(model, design, base, {design.services.first().id});
}

/// Empty if the samples are not there.
QString samplePath(const QString& name)
{
    const QString folder = samplesFolder();
    const QString path = folder + "/model-configs/" + name + ".json";
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace

class ConfigFileTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString file(const QString& name, const QByteArray& bytes) const
    {
        const QString path = m_folder->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        return writeFile(path, bytes);
    }

private slots:
    void init() { m_folder.emplace(); }

    void readsAFileAsItIsReallySaved()
    {
        const QByteArray clean = llamaFile();
        const ModelSpec expected = imported(file("a.json", clean)).model;
        const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString(clean));
        };
        const QByteArray python =
            QByteArray("{'a': [0.0, Infinity, -Infinity], 'b': '\\' NaN', 'c': NaN,")
                .replace('\'', '"');
        for (const QByteArray& bytes :
             {encoded(QStringConverter::Utf8), encoded(QStringConverter::Utf16LE),
              encoded(QStringConverter::Utf16BE), QByteArray(clean).replace("\n", "\r\n"),
              QByteArray(clean).replace("4096", "4096.0"), python + clean.mid(1)}) {
            QVERIFY(isModelConfig(file("a.json", bytes)));
            QCOMPARE(imported(file("a.json", bytes)).model, expected);
        }
    }

    void namesWhatIsWrongWithAFile()
    {
        const QList<std::pair<QByteArray, QString>> cases{
            {"", "is empty"},
            {"<!DOCTYPE html><style>p {}</style>", "not JSON"},
            {"[1]", "not a model's config"},
            {llamaFile().chopped(20), "breaks off or is wrong at line"},
            {llamaFile().replace("4096", "NaN"), R"("hidden_size" is "NaN")"},
            {QByteArray(8'000'001, ' '), "the limit for a model's config is 8.00 MB"}};
        for (const auto& [bytes, cause] : cases) {
            const QString text = refusal(file("config.json", bytes));
            QVERIFY2(text.contains(cause) && text.contains("config.json: "), qPrintable(text));
            QVERIFY(isModelConfig(m_folder->filePath("config.json")));
        }
        QVERIFY(refusal(m_folder->path()).contains("folder"));
    }

    void aDesignIsNoConfigWhateverItsName()
    {
        const QString path = m_folder->filePath("config.json");
        QVERIFY(!writeProject({{exampleDesign("gb300-nvl72")}, catalog()}, path));
        QVERIFY(!isModelConfig(path));
    }

    void takesTheQuantisationBesideIt()
    {
        const QString config = file("config.json", llamaFile());
        const QString other = file("other.json", llamaFile());
        file("hf_quant_config.json", R"({"quantization": {"quant_algo": "NVFP4"}})");
        QCOMPARE(imported(config).weights, WeightFormat::Nvfp4);
        QCOMPARE(imported(other).weights, std::nullopt);
        file("other.hf_quant_config.json", "{");
        QVERIFY(refusal(other).contains("other.hf_quant_config.json: The JSON breaks off"));
    }

    void isNamedAfterItsFileOrFolder()
    {
        const auto name = [&](const QString& path, const QString& changes = {}) {
            return imported(file(path, llamaFile(changes))).model.name.en;
        };
        QCOMPARE(name("My Model 1.5.json"), "My Model 1.5");
        QCOMPARE(name("Llama-X/config.json"), "Llama-X");
        QCOMPARE(name("models--org--Zed-8B/snapshots/0a1b/config.json"), "Zed-8B");
        QCOMPARE(name("Downloads/config.json", "'_name_or_path':'org/Zed/'"), "Zed");
        QCOMPARE(name("Downloads/config (2).json"), "llama 8.03B");
    }

    void neverReplacesAnotherModel()
    {
        const ImportedModel first = imported(file("deepseek-r1.json", llamaFile()));
        const ModelUse once = used(first, "gb300-nvl72");
        QCOMPARE(once.design.services.first().modelId, "deepseek-r1-2");
        QCOMPARE(once.catalog.model("deepseek-r1"), catalog().model("deepseek-r1"));
        QCOMPARE(used(first, "gb300-nvl72", once.catalog).catalog, once.catalog);

        const ModelUse again = used(imported(file("deepseek-r1.json", llamaFile("'vocab_size':9"))),
                                    "gb300-nvl72", once.catalog);
        QCOMPARE(again.modelId, "deepseek-r1-3");
        QCOMPARE(again.catalog.model("deepseek-r1-2"), once.catalog.model("deepseek-r1-2"));
    }

    void takesTheFormatOnlyWhereTheChipsRunIt()
    {
        const ImportedModel fp8 =
            imported(file("a.json", llamaFile("'quantization_config':{'quant_method':'fp8'}")));
        QCOMPARE(used(fp8, "gb300-nvl72").design.services.first().weights, WeightFormat::Fp8);
        const ModelUse ascend = used(fp8, "cloudmatrix384");
        QCOMPARE(ascend.design.services, [&] {
            QList<Service> services = exampleDesign("cloudmatrix384").services;
            services.first().modelId = "a";
            return services;
        }());
        QVERIFY(
            formatNotice(fp8, ascend, ascend.design.services.first().id).contains("cannot run"));
    }

    void readsPublishedConfigs_data()
    {
        QTest::addColumn<double>("billions"); // the publisher's
        QTest::addColumn<double>("tolerance");
        QTest::addColumn<int>("kvValues"); // of all layers
        QTest::addColumn<QString>("shipped");
        const auto row = [](const char* name, double billions, double tolerance, int kvValues,
                            const char* shipped = "") {
            QTest::newRow(name) << billions << tolerance << kvValues << shipped;
        };
        constexpr double stated = 0.02;
        constexpr double named = 0.05;
        row("deepseek-r1", 671, stated, 35'136, "deepseek-r1");
        row("deepseek-v3.2", 671, stated, 61 * (576 + 128));
        row("deepseek-v4-flash", 284, stated, 43 * 512 + 21 * 160 + 20 * 4);
        row("deepseek-v4-pro", 1600, stated, 61 * 512 + 30 * 160 + 31 * 4);
        row("gemma-3-1b", 1, named, 26 * 512);
        row("gemma-3-27b", 27, named, 62 * 16 * 256);
        row("glm-5", 744, stated, 78 * (576 + 128));
        row("gpt-oss-120b", 117, stated, 36 * 8 * 128, "gpt-oss-120b");
        row("gpt2-large", 0.774, stated, 36 * 2560);
        row("kimi-k2.5", 1000, named, 61 * 576, "kimi-k2.5");
        row("kimi-k2.5-nvfp4", 1000, named, 61 * 576);
        row("llama-2-70b", 70, stated, 80 * 2048, "llama-2-70b");
        row("llama-3.1-8b", 8, stated, 32 * 2048, "llama-3.1-8b");
        row("llama-3.1-70b", 70, stated, 80 * 2048, "llama-3.3-70b");
        row("llama-3.1-405b", 405, stated, 258'048, "llama-3.1-405b");
        row("llama-4-scout", 109, stated, 48 * 2048);
        row("llama-4-maverick-fp8", 400, stated, 48 * 2048);
        row("minimax-m2.5", 230, stated, 62 * 2048);
        row("mistral-nemo-12b", 12, named, 40 * 2048);
        row("nemotron-3-nano-30b-a3b", 31.6, stated, 6 * 512); // the name rounds down
        row("nemotron-h-56b", 56, named, 10 * 2048);
        row("phi-3-mini-128k", 3.8, stated, 32 * 6144);
        row("qwen2.5-72b-awq", 72, named, 163'840);
        row("qwen3-32b", 32.762, stated, 64 * 2048);
        row("qwen3-235b-a22b", 235, stated, 94 * 1024, "qwen3-235b");
        row("qwen3-235b-a22b-nvfp4", 235, stated, 94 * 1024);
        row("qwen3-next-80b-a3b", 80, named, 12 * 1024);
        row("qwen3.5-397b-a17b", 397, stated, 15 * 1024);
    }

    void readsPublishedConfigs()
    {
        const QString path = samplePath(QTest::currentDataTag());
        if (path.isEmpty())
            QSKIP("The publishers' configs are not in ../shared/samples or $RACKWRIGHT_SAMPLES");
        QFETCH(double, billions);
        QFETCH(double, tolerance);
        QFETCH(int, kvValues);
        QFETCH(QString, shipped);
        const ImportedModel read = imported(path);
        const ModelSummary summary = summaryOf(read.model);
        COMPARE_NEAR(summary.parameters, billions * 1e9, tolerance);
        COMPARE_NEAR(summary.kvBytesPerToken, 2.0 * kvValues, 1e-9);
        QVERIFY2(
            read.model.caveats.filter(QRegularExpression("^(unknown|unread|assumed)_")).isEmpty(),
            qPrintable(read.model.caveats.join(' ')));
        if (!shipped.isEmpty()) {
            const ModelSpec& known = catalog().model(shipped);
            QCOMPARE(summary.activeParameters, summaryOf(known).activeParameters);
            QCOMPARE(summary.longKvBytesPerToken, summaryOf(known).longKvBytesPerToken);
            QCOMPARE(read.model.attentionFormat, known.attentionFormat);
        }

        const ModelUse use = used(read, "gb300-nvl72");
        const OperatingPoint point = evaluate(use.design, use.catalog).total.value();
        QVERIFY(point.outputTokensPerS > 0 && std::isfinite(point.outputTokensPerS));
        QVERIFY(point.ttftS.value() > 0 && point.ttftS.value() <= 5.001);
        // No more arithmetic than the chips have: 2 FLOPs for each weight outside the tables.
        const double weights =
            summary.activeParameters - 2.0 * read.model.hidden * read.model.vocabulary;
        QVERIFY(2 * weights * point.outputTokensPerS * 9 <
                72e12 * catalog().accelerator("gb300").fp4Tflops->value);
    }
};

QTEST_GUILESS_MAIN(ConfigFileTest)
#include "config_file_test.moc"
