#include "core/catalog/catalog_json.h"
#include "core/catalog/design_causes.h"
#include "core/design/lookup.h"
#include "core/formats/input_causes.h"
#include "core/formats/language.h"
#include "core/storage/project_file.h"
#include "core/validation/examples.h"
#include "tests/support/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;

/// Files that Rackwright did not write as they are: by hand, by other programs, or damaged.
class ReadingTest : public QObject {
    Q_OBJECT

    const Catalog m_shipped = shippedCatalog();
    const Project m_project{{examples(m_shipped).first().design}, m_shipped};
    QTemporaryDir m_folder;

    Expected<Project, InputError> read(const QByteArray& bytes, const char* name = "a.json") const
    {
        return readProject(test::writeFile(m_folder.filePath(name), bytes), m_shipped);
    }

    /// Single quotes stand for double ones.
    Expected<Project, InputError> readDesign(QByteArray keys) const
    {
        return read("{\"design\": {" + keys.replace('\'', '"') + "}}");
    }

    QByteArray savedProject() const
    {
        const QString path = m_folder.filePath("saved.rackplan");
        return writeProject(m_project, path) ? QByteArray() : test::fileBytes(path);
    }

    static QByteArray withRacks(const QByteArray& racks)
    {
        return "'site': {'groups': [{'blocks': [{'racks': [" + racks + "]}]}]}";
    }

    static QByteArray withTrays(const QByteArray& trays)
    {
        return withRacks("{'rack': 'server-rack', 'trays': [" + trays + "]}");
    }

    static void verifyRefusal(const Expected<Project, InputError>& result)
    {
        QVERIFY(!result);
        const QString text = errorText(result.error());
        QFETCH(const InputCause, code);
        QFETCH(const QString, words);
        QVERIFY2(result.error().cause == code && text.contains(words), qPrintable(text));
        QVERIFY2(text.startsWith(result.error().file) && !text.contains('%'), qPrintable(text));
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<InputCause>("code");
        QTest::addColumn<QString>("words");
    }

    static void row(const char* name, const QByteArray& input, InputCause code,
                    const QString& words)
    {
        QTest::newRow(name) << input << code << words;
    }

private slots:
    void examplesShareOneJob()
    {
        QStringList ids;
        for (const Example& example : examples(m_shipped)) {
            ids.append(example.id);
            const Design& design = example.design;
            QVERIFY(!example.title.zh.isEmpty() && example.summary.zh != example.summary.en);
            // These follow a published test: see published_power_test.
            if (example.id.startsWith("maxlps-"))
                continue;
            QVERIFY(design.name.isEmpty() && !design.site.powerLimitW);
            QCOMPARE(design.site.groups.at(0).blocks.at(0).systemId, example.id);
            const Service& service = design.services.at(0);
            QCOMPARE(service.modelId, "deepseek-r1");
            QVERIFY(service.workload == (Workload{8192, 1024, 0.2, 0}));
            QVERIFY(service.targets == (Targets{5, Percentile::P50, 20, Percentile::P50}));
            forEachTray(design, [](const Location& at) {
                QCOMPARE(at.tray->cache, !at.tray->roles.isEmpty());
            });
        }
        QCOMPARE(ids.join(' '),
                 "gb200-nvl72 gb300-nvl72 vr-nvl144 vr-nvl144-cpx vr-cpx-dual-rack cloudmatrix384 "
                 "maxlps-static maxlps-dynamic");
    }

    void absentKeysTakeDefaults()
    {
        const auto empty = readDesign("");
        QVERIFY(empty && empty->designs == QList{emptyDesign()});

        const auto project = readDesign(
            withTrays(
                "{'tray': 'h200-server', 'position': 20}, {'tray': 'ssd-tray', 'position': 1}") +
            ", 'services': [{'id': 7, 'weights': 'FP8', 'load': {'concurrency': 8}, 'targets': "
            "{'ttft_s': null}}]");
        QVERIFY(project);
        const Design& design = project->designs.first();
        const Rack& rack = design.site.groups[0].blocks[0].racks[0];
        QCOMPARE(rack.trays[0].specId, "ssd-tray");
        QVERIFY(rack.trays[1].roles == (QList<Assignment>{{Role::Both, Id{7}}}));
        QVERIFY(domainOfRack(design, rack.id));
        const Service& service = design.services.first();
        QVERIFY(service.weights == WeightFormat::Fp8 && service.load.kind == LoadKind::Users);
        QVERIFY(!service.targets.ttftS && service.targets.tokensPerSPerUser == 20);
    }

    void aSystemTakesRolesFromTheTop()
    {
        const auto project = readDesign(
            "'systems': [{'system': 'h100-servers', 'copies': 3, 'roles': [{'trays': 1, 'role': "
            "'prefill'}, {'trays': 2, 'role': 'decode'}, {'trays': 1, 'role': 'spare'}]}]");
        QVERIFY(project);
        QList<Role> fromBottom;
        forEachTray(project->designs.first(), [&](const Location& at) {
            fromBottom.append(at.tray->roles.first().role);
            QCOMPARE(at.block->copies, 3);
        });
        QCOMPARE(fromBottom, (QList{Role::Spare, Role::Decode, Role::Decode, Role::Prefill}));
    }

    void encodingsReadTheSame()
    {
        const QString text = "{\r\n\"design\": {\"name\": \"机房 é\"}\r\n}\r\n";
        using Converter = QStringConverter;
        for (const auto encoding :
             {Converter::Utf8, Converter::Utf16LE, Converter::Utf16BE, Converter::Utf32LE}) {
            for (const auto flag : {Converter::Flag::Default, Converter::Flag::WriteBom}) {
                const auto project = read(QStringEncoder(encoding, flag).encode(text));
                QVERIFY2(project, Converter::nameForEncoding(encoding));
                QCOMPARE(project->designs.first().name, "机房 é");
            }
        }
    }

    void refusesBadDesigns_data()
    {
        addColumns();
        row("misspelt key", "'services': [{'workload': {'input_token': 1}}]", FileCause::UnknownKey,
            "design.services[0].workload: \"input_token\"");
        row("misspelt required key", withTrays("{'tray': 'ssd-tray', 'postion': 1}"),
            FileCause::UnknownKey, "postion");
        row("missing key", withTrays("{'tray': 'ssd-tray'}"), FileCause::MissingKey, "position");
        row("repeated key", "'name': 'a\\':{',\n'name': 'b'", FileCause::DuplicateKey, "line 2");
        row("syntax", "\n\n'name': 'a' 'notes': 'b'", FileCause::BadJson, "line 3");
        row("quoted number", "'site': {'pue': '1.5'}", FileCause::NotANumber, "design.site.pue");
        row("fraction", "'systems': [{'system': 'vr-cpx', 'copies': 1.5}]", FileCause::NotWhole,
            "1.5");
        row("huge", "'services': [{'load': {'concurrency': 1e300}}]", FileCause::OutOfRange,
            "1 to 1000000000");
        row("negative", "'site': {'power_limit_w': -5}", FileCause::OutOfRange, "-5");
        row("choice", "'site': {'power_policy': 'fixed'}", FileCause::UnknownChoice,
            "dynamic, static");
        row("empty choice", "'site': {'power_policy': ''}", FileCause::UnknownChoice,
            "dynamic, static");
        row("two loads", "'services': [{'load': {'concurrency': 1, 'request_rate': 1}}]",
            FileCause::MissingKey, "kind");
        row("long name", "'name': '" + QByteArray(201, 'x') + "'", FileCause::TextTooLong, "200");
        row("services", "'services': [{}" + QByteArray(",{}").repeated(16) + "]",
            FileCause::TooManyEntries, "16");
        row("model", "'services': [{'model': 'gpt-9'}]", FileCause::UnknownChoice, "deepseek-r1");
        row("system", "'systems': [{'system': 'nvl9'}]", FileCause::UnknownChoice, "gb300-nvl72");
        row("rack", withRacks("{'rack': 'shed'}"), FileCause::UnknownChoice, "server-rack");
        row("empty block", withRacks(""), FileCause::NoEntries, "blocks[0].racks");
        row("id", "'site': {'id': 4}, 'services': [{'id': 4}]", FileCause::DuplicateId,
            "services[0].id");
        row("overlap",
            withTrays(
                "{'tray': 'h100-server', 'position': 1}, {'tray': 'ssd-tray', 'position': 8}"),
            DesignCause::TraysOverlap, "trays[1]: Another tray already takes unit 8");
        row("too high", withTrays("{'tray': 'h100-server', 'position': 42}"),
            DesignCause::TrayOutsideRack, "49");
        row("mount", withTrays("{'tray': 'gb200-tray', 'position': 1}"), DesignCause::WrongMount,
            "gb200-tray");
        row("role on storage",
            withTrays("{'tray': 'ssd-tray', 'position': 1, 'roles': [{'role': 'both'}]}"),
            DesignCause::RoleCount, "should be 0");
        row("cache on switch",
            withTrays("{'tray': 'management-switch', 'position': 1, 'cache': true}"),
            DesignCause::CannotCache, "management-switch");
        // 6 is the id that the service would be given next.
        row("service",
            withTrays("{'tray': 'h100-server', 'position': 1, 'roles': [{'role': 'both', "
                      "'service': 6}]}"),
            DesignCause::UnknownService, "roles[0].service");
        row("ordered service", "'systems': [{'system': 'vr-cpx', 'service': 3}]",
            DesignCause::UnknownService, "systems[0].service");
        row("spare with service",
            withTrays("{'tray': 'h100-server', 'position': 1, 'roles': [{'role': 'spare', "
                      "'service': 1}]}"),
            FileCause::UnusedKey, "service");
        row("role runs",
            "'systems': [{'system': 'vr-cpx', 'roles': [{'trays': 19, 'role': 'both'}]}]",
            DesignCause::RoleRunCount, "18");
        const QByteArray rack = "{'id': 1, 'rack': 'server-rack'}";
        row("domain's rack", withRacks(rack) + ", 'network': {'domains': [{'racks': [2]}]}",
            DesignCause::UnknownRack, "domains[0]");
        row("two domains",
            withRacks(rack) + ", 'network': {'domains': [{'racks': [1]}, {'racks': [1]}]}",
            DesignCause::RackInTwoDomains, "domains[1]");
        row("two blocks",
            withRacks(rack + "]}, {'racks': [{'id': 2, 'rack': 'server-rack'}") +
                ", 'network': {'domains': [{'racks': [1, 2]}]}",
            DesignCause::DomainAcrossBlocks, "domains[0]");
        const QByteArray order = "{'system': 'cloudmatrix384'}";
        row("racks", "'systems': [" + order + (',' + order).repeated(125) + "]",
            DesignCause::TooManyRacks, "systems[125]");
        const auto pinned = [](const QByteArray& layout) {
            return "{'role': 'both', 'accelerator': 'h100', 'layout': {" + layout + "}}";
        };
        const auto service = [](const QByteArray& pins) {
            return "'services': [{'pinned': [" + pins + "]}]";
        };
        row("zero degree", service(pinned("'expert': 0")), FileCause::OutOfRange, "layout.expert");
        row("overflow",
            service(pinned("'tensor': 1024, 'pipeline': 1024, 'sequence': 1024, 'data': 4")),
            DesignCause::WorkerTooLarge, "4294967296");
        row("pinned twice", service(pinned("") + ',' + pinned("")), DesignCause::DuplicatePin,
            "pinned[1]");
    }

    void refusesBadDesigns()
    {
        QFETCH(const QByteArray, input);
        verifyRefusal(readDesign(input));
    }

    /// Each input is a list, an id, and keys to lay over that shipped entry.
    void refusesBadEntries_data()
    {
        addColumns();
        row("zero bandwidth", "accelerators h100 {'memory_tb_per_s': {'value': 0}}",
            FileCause::OutOfRange, "memory_tb_per_s.value");
        row("cap over TDP", "accelerators h100 {'tdp_w': {'value': 100}}", FileCause::OutOfRange,
            "tdp_w: 100 is out of range. Use a value from 200");
        row("source", "accelerators h100 {'tdp_w': {'value': 700, 'source': 'x'}}",
            FileCause::UnknownChoice, "tdp_w.source");
        row("no NIC", "trays h100-server {'nic_ports': null}", FileCause::MissingKey, "nic_ports");
        row("no set", "trays nvlink5-switch-tray {'switch_trays_per_domain': null}",
            FileCause::MissingKey, "switch_trays_per_domain");
        row("stray supply", "trays ssd-tray {'supply_w': {'value': 5}}", FileCause::UnusedKey,
            "supply_w");
        row("half a unit", "trays ssd-tray {'height_u': {'value': 1.5}}", FileCause::NotWhole,
            "height_u");
        row("chip",
            "trays h100-server {'accelerators': [{'accelerator': 'x', 'count': 8, "
            "'scale_out_gb_per_s': {'value': 1}}]}",
            FileCause::UnknownChoice, "h100-server");
        row("no experts", "models deepseek-r1 {'experts': 0}", FileCause::OutOfRange, "experts");
        row("too many chosen", "models deepseek-r1 {'experts_per_token': 257}",
            FileCause::OutOfRange, "1 to 256");
        row("layers", "models deepseek-r1 {'moe_layers': 57}", FileCause::LayerCount, "60");
        row("no KV heads",
            "models llama-3.1-8b {'attention': [{'kind': 'gqa', 'layers': 32, 'heads': 32, "
            "'head_dim': 128, 'value_dim': 128}]}",
            FileCause::MissingKey, "kv_heads");
        row("system",
            "systems vr-cpx {'racks': [{'rack': 'server-rack', 'trays': [{'tray': 'ssd-tray', "
            "'position': 47, 'count': 3}]}]}",
            DesignCause::TrayOutsideRack, "49");
        row("parameter",
            "profiles own {'software': 'own', 'name': 'Own', 'parameters': {'speed': 2}}",
            FileCause::UnknownKey, "speed");
    }

    void refusesBadEntries()
    {
        QFETCH(const QByteArray, input);
        const QString list = QString(input).section(' ', 0, 0);
        const QString id = QString(input).section(' ', 1, 1);
        QVariantMap entry{{"id", id}};
        for (const QJsonValue shipped : catalogToJson(m_shipped).value(list).toArray())
            if (shipped["id"] == id)
                entry = shipped.toObject().toVariantMap();
        entry.insert(QJsonDocument::fromJson(input.mid(input.indexOf('{')).replace('\'', '"'))
                         .toVariant()
                         .toMap());
        const QJsonObject catalog{{list, QJsonArray{QJsonObject::fromVariantMap(entry)}}};
        verifyRefusal(
            read(QJsonDocument({{"design", QJsonObject()}, {"catalog", catalog}}).toJson()));
    }

    void namesABadFileAndLeavesIt_data()
    {
        addColumns();
        const QByteArray good = savedProject();
        const auto with = [&](qsizetype at, const QByteArray& bytes) {
            return QByteArray(good).replace(at, bytes.size(), bytes);
        };
        row("empty", "", FileCause::EmptyFile, "empty");
        row("picture", "\x89PNG\r\n", FileCause::ForeignFile, "not a Rackwright");
        row("other database", with(68, "GPKG"), FileCause::ForeignDatabase, "another program");
        row("newer", with(63, "\x06"), FileCause::NewerVersion, "version 6");
        row("cut in the header", good.left(50), FileCause::Truncated, "damaged");
        row("cut short", good.chopped(4096), FileCause::Truncated, "damaged");
        row("wiped page", with(4096, QByteArray(4096, '\xff')), FileCause::Damaged, "damaged");
        row("changed digit", with(good.indexOf("\"input_tokens\":8192"), "\"input_tokens\":9"),
            FileCause::ContentChanged, "damaged");
        row("lost table", QByteArray(good).replace("designs", "designz"), FileCause::ContentChanged,
            "designs");
        row("other JSON", R"({"hidden_size": 4096})", FileCause::ForeignJson, "not a Rackwright");
        row("newer JSON", R"({"format": "rackwright-design", "version": 6, "new": 1})",
            FileCause::NewerVersion, "version 6");
        row("GBK", "{\"design\": {\"name\": \"\xbb\xfa\xb7\xbf\"}}", FileCause::BadEncoding,
            "UTF-8");
        row("deep", "{\"design\":" + QByteArray(100'000, '['), FileCause::TooDeep,
            "1024 levels deep at line 1");
    }

    void namesABadFileAndLeavesIt()
    {
        QFETCH(const QByteArray, input);
        const QTemporaryDir folder;
        const QString path = test::writeFile(folder.filePath("a.rackplan"), input);
        verifyRefusal(readProject(path, m_shipped));
        QVERIFY(test::fileBytes(path) == input);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList("a.rackplan"));
    }

    void aChangedByteIsNeverMisread()
    {
        const QByteArray good = savedProject();
        int refused = 0;
        for (qsizetype at = 0; at < good.size(); at += at < 128 ? 1 : 97) {
            QByteArray bytes = good;
            bytes[at] = static_cast<char>(bytes[at] ^ 1);
            const auto project = read(bytes, "flipped.rackplan");
            QVERIFY2(!project || *project == m_project, QByteArray::number(at));
            refused += !project;
        }
        QVERIFY(refused > 100);
    }

    void refusesWhatIsNoFileOrTooLarge()
    {
        QCOMPARE(readProject(m_folder.filePath("none.json"), m_shipped).error().cause,
                 FileCause::NotFound);
        QCOMPARE(readProject(m_folder.path(), m_shipped).error().cause, FileCause::NotAFile);
        const QString path = test::writeFile(m_folder.filePath("large.json"), "{");
        QVERIFY(QFile::resize(path, 256'000'001));
        QCOMPARE(readProject(path, m_shipped).error().cause, FileCause::FileTooLarge);
    }

    void messagesKeepTheUsersText()
    {
        const LanguageSwitch language(Language::Chinese);
        QCOMPARE(errorText({FileCause::UnknownChoice, {"%2", "a, b"}, "design.x", "%1.json"}),
                 "%1.json：design.x：此处无法识别“%2”。可用的值有：a、b。");
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
