#include "views/panels/accuracy/server_dialog.h"

#include "core/calibration/run_model.h"
#include "core/calibration/runs/runs_csv.h"
#include "core/catalog/ranges.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/panels/accuracy/run_text.h"
#include "views/theme/plain_text.h"
#include "views/theme/theme.h"
#include "views/widgets/layouts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace rackwright {
namespace {

using namespace run_text;

QSpinBox* spinBox(const QString& name, Range range, double factor = 1)
{
    auto* box = parts::named(name, new QSpinBox);
    box->setRange(qRound(range.min * factor), qRound(range.max * factor));
    if (factor != 1)
        box->setSuffix("%");
    return box;
}

double factorOf(const QSpinBox& box)
{
    return box.suffix() == "%" ? 100 : 1;
}

void select(QComboBox& box, const QString& value)
{
    box.setCurrentIndex(box.findData(value));
}

template <typename Spec>
QList<parts::Option> optionsOf(const QMap<QString, Spec>& entries)
{
    QList<parts::Option> options;
    for (const Spec& spec : entries)
        options.append({spec.name.text(), spec.id});
    return options;
}

} // namespace

ServerDialog::ServerDialog(QList<BenchResult> results, Catalog catalog, Keep keep, QWidget* parent)
    : QDialog(parent), m_results(std::move(results)), m_catalog(std::move(catalog)),
      m_keep(std::move(keep)), m_draftTokens(spinBox("draftTokens", ranges::draftTokens)),
      m_acceptance(spinBox("draftAcceptance", ranges::draftAcceptance, 100)),
      m_spread(spinBox("lengthSpread", ranges::lengthSpread, 100))
{
    setWindowTitle(tr("Import Benchmark Results"));
    m_list->setProperty("kind", "table");
    m_list->setRootIsDecorated(false);
    m_list->setHeaderLabels({tr("Result"), tr("Model served"), tr("Tokens in / out"), tr("Load"),
                             figureName(&RunFigures::tpotS),
                             figureName(&RunFigures::outputTokensPerS)});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int column : {0, 1})
        m_list->header()->setSectionResizeMode(column, QHeaderView::Stretch);
    m_list->setTextElideMode(Qt::ElideMiddle);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_import = parts::named("importResults", buttons->button(QDialogButtonBox::Ok));

    QLabel* question = parts::label("", "figure", tr("What did these run on?"));
    QLabel* reason =
        parts::paragraph("", "muted",
                         tr("These results do not record all of the server's configuration. What "
                            "they do record is filled in and greyed. Tick those that share the "
                            "rest; you are asked about the others next."));
    QLayout* fields = parts::column({}, {serverFields(), parts::Space{4}, poolFields()});
    QLayout* foot = parts::row({}, {{m_verdict, 1}, buttons});
    setLayout(
        parts::column({10, QMargins(24, 20, 24, 16)},
                      {question, reason, {m_list, 1}, m_caveats, fields, parts::Space{4}, foot}));
    resize(860, 600);

    listResults();
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &ServerDialog::check);
    for (const QSpinBox* box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, &ServerDialog::check);
    connect(m_list, &QTreeWidget::itemChanged, this, [this] {
        showStated();
        check();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ServerDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, &QObject::deleteLater);
    m_chip->setFocus();
}

void ServerDialog::accept()
{
    if (!m_keep(tickedRecords()))
        return;
    for (qsizetype index = m_results.size() - 1; index >= 0; --index)
        if (isTicked(index))
            m_results.removeAt(index);
    if (m_results.isEmpty())
        QDialog::accept();
    else
        listResults();
}

QGridLayout* ServerDialog::serverFields()
{
    QMap<QString, QString> stacks;
    for (const SoftwareProfile& profile : std::as_const(m_catalog.profiles))
        if (!profile.software.contains('@'))
            stacks.insert(profile.software, profile.name.text());
    QList<parts::Option> software;
    for (const auto& [id, name] : stacks.asKeyValueRange())
        software.append({name, id});
    parts::setOptions(*m_chip, optionsOf(m_catalog.accelerators));
    parts::setOptions(*m_model, optionsOf(m_catalog.models));
    parts::setOptions(*m_software, software);
    parts::setOptions(*m_weights, {{"BF16 / FP16", "bf16"},
                                   {"FP8", "fp8"},
                                   {"INT8", "int8"},
                                   {"FP4", "fp4"},
                                   {"INT4", "int4"}});
    parts::setOptions(*m_kv, {{"BF16", "bf16"}, {"FP8", "fp8"}});
    parts::setOptions(*m_mode,
                      {{facetText(Facet::Mode, "aggregated", m_catalog), "aggregated"},
                       {facetText(Facet::Mode, "disaggregated", m_catalog), "disaggregated"}});
    // A default for these would label the runs wrongly in silence.
    for (QComboBox* box : {m_chip, m_model, m_software, m_weights, m_kv}) {
        box->setPlaceholderText(tr("Choose…"));
        box->setCurrentIndex(-1);
    }
    m_choices = {{"accelerator", m_chip}, {"model", m_model}, {"software", m_software},
                 {"weights", m_weights},  {"kv", m_kv},       {"mode", m_mode}};
    m_counts = {{"length_spread", m_spread},
                {"draft_tokens", m_draftTokens},
                {"draft_acceptance", m_acceptance}};
    m_draftTokens->setSpecialValueText(tr("None"));
    m_acceptance->setValue(qRound(Techniques().draftAcceptance * 100));
    m_spread->setPrefix("±");
    m_spread->setToolTip(tr("How far the lengths lie from their means, at most"));
    m_kv->setToolTip("--kv-cache-dtype");
    connect(m_weights, &QComboBox::currentIndexChanged, this, [this] {
        if (!m_isKvChosen && m_kv->isEnabled())
            select(*m_kv, automaticKv(parts::valueOf(*m_weights)));
    });
    connect(m_kv, &QComboBox::activated, this, [this] { m_isKvChosen = true; });

    const QList<std::pair<QString, QWidget*>> fields{{facetName(Facet::Chip), m_chip},
                                                     {facetName(Facet::Model), m_model},
                                                     {facetName(Facet::Software), m_software},
                                                     {tr("Weights"), m_weights},
                                                     {tr("KV cache"), m_kv},
                                                     {tr("Length spread"), m_spread},
                                                     {facetName(Facet::Mode), m_mode},
                                                     {tr("Draft tokens"), m_draftTokens},
                                                     {tr("Draft acceptance"), m_acceptance}};
    constexpr int across = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    for (int index = 0; const auto& [name, field] : fields) {
        QLabel* label = parts::label("", "muted", name);
        label->setBuddy(field);
        label->setIndent(index % across ? parts::gap : 0);
        grid->addWidget(label, index / across, index % across * 2);
        grid->addWidget(field, index / across, index % across * 2 + 1);
        grid->setColumnStretch(index++ % across * 2 + 1, 1);
    }
    return grid;
}

QGridLayout* ServerDialog::poolFields()
{
    const QStringList names{tr("Workers"), tr("Accelerators in each"), tr("Attention"),
                            tr("Expert parallel"), tr("Pipeline stages")};
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    grid->setColumnMinimumWidth(0, 84);
    for (int column = 1; const QString& name : names) {
        grid->addWidget(parts::label("", "muted", name), 0, column);
        grid->setColumnStretch(column++, 1);
    }
    for (int row = 1; PoolFields & pool : m_pools) {
        const QString prefix = row == 1 ? "prefill" : "decode";
        pool = {parts::label("", "heading", roleName(Role::Prefill)),
                spinBox(prefix + "Workers", ranges::parallelDegree),
                spinBox(prefix + "Devices", ranges::parallelDegree),
                parts::choice("", 8),
                spinBox(prefix + "Experts", ranges::parallelDegree),
                spinBox(prefix + "Stages", ranges::parallelDegree)};
        parts::setOptions(*pool.attention,
                          {{tr("Tensor parallel"), "tp"}, {tr("Data parallel"), "dp"}});
        m_choices[prefix + "_attention"] = pool.attention;
        m_counts.insert({{prefix + "_workers", pool.workers},
                         {prefix + "_devices", pool.devices},
                         {prefix + "_ep", pool.experts},
                         {prefix + "_pp", pool.stages}});
        pool.experts->setSpecialValueText(tr("Off"));
        pool.experts->setToolTip(tr("The accelerators that the experts are spread over"));
        grid->addWidget(pool.name, row, 0);
        for (int column = 0;
             QWidget * field : QList<QWidget*>{pool.workers, pool.devices, pool.attention,
                                               pool.experts, pool.stages}) {
            field->setAccessibleName(names[column]);
            grid->addWidget(field, row, ++column);
        }
        ++row;
    }
    return grid;
}

void ServerDialog::listResults()
{
    const QString served = m_results.first().modelName;
    QList<QTreeWidgetItem*> items;
    for (const BenchResult& result : std::as_const(m_results)) {
        auto* item = new QTreeWidgetItem(QStringList{
            result.id, result.modelName,
            countText(result.inputTokens) + " / " + countText(result.outputTokens),
            loadText(result.load), valueText(&RunFigures::tpotS, result.measured.tpotS),
            valueText(&RunFigures::outputTokensPerS, result.measured.outputTokensPerS)});
        item->setCheckState(0, result.modelName == served ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(0, plainToolTip(result.id));
        item->setToolTip(1, plainToolTip(result.modelName));
        items.append(item);
    }
    m_list->clear();
    m_list->addTopLevelItems(items);
    for (QComboBox* box : {m_model, m_weights})
        box->setCurrentIndex(-1);
    present(likelyServer(m_results.first(), m_catalog));
    showStated();
    check();
}

/// A field is locked if every ticked result states its column.
void ServerDialog::showStated()
{
    std::optional<RunRecord> common;
    for (qsizetype index = 0; index < m_results.size(); ++index) {
        if (!isTicked(index))
            continue;
        RunRecord stated = statedServer(m_results[index], m_catalog);
        if (stated.value("speculation") == "none")
            stated["draft_tokens"] = "0";
        if (!common)
            common = stated;
        common->removeIf([&](RunRecord::iterator cell) { return !stated.contains(cell.key()); });
    }
    const RunRecord stated = common.value_or(RunRecord());
    for (const auto& [column, box] : m_choices.asKeyValueRange())
        box->setEnabled(!stated.contains(column));
    for (const auto& [column, box] : m_counts.asKeyValueRange())
        box->setEnabled(!stated.contains(column));
    m_hasAcceptLength = stated.contains("accept_length");
    present(stated);
}

void ServerDialog::present(const RunRecord& cells)
{
    for (const auto& [column, cell] : cells.asKeyValueRange()) {
        if (QComboBox* box = m_choices.value(column))
            select(*box, cell);
        if (QSpinBox* box = m_counts.value(column))
            box->setValue(qRound(cell.toDouble() * factorOf(*box)));
    }
}

void ServerDialog::check()
{
    const bool apart = parts::valueOf(*m_mode) == "disaggregated";
    const PoolFields& prefill = m_pools.front();
    for (QWidget* field : QList<QWidget*>{prefill.name, prefill.workers, prefill.devices,
                                          prefill.attention, prefill.experts, prefill.stages})
        field->setVisible(apart);
    m_pools.back().name->setText(roleName(apart ? Role::Decode : Role::Both));
    m_acceptance->setEnabled(m_draftTokens->value() > 0 && !m_hasAcceptLength);

    QMap<BenchResult::Caveat, int> caveats;
    for (qsizetype index = 0; index < m_results.size(); ++index)
        caveats[m_results[index].caveat] += isTicked(index) ? 1 : 0;
    QStringList notes;
    for (const auto& [caveat, count] : caveats.asKeyValueRange())
        notes.append(resultCaveatText(caveat, count));
    notes.removeAll(QString());
    m_caveats->setText(notes.join('\n'));
    m_caveats->setVisible(!notes.isEmpty());

    const QList<RunRecord> records = tickedRecords();
    const int count = static_cast<int>(records.size());
    m_import->setText(tr("Import %Ln run(s)", nullptr, count));
    const auto say = [this](const QString& text, const char* kind, bool allowed) {
        m_verdict->setText(text);
        setStyleProperty(*m_verdict, "kind", kind);
        m_import->setEnabled(allowed);
    };
    m_check.cancel();
    if (records.isEmpty())
        return say(tr("Tick at least one result."), "muted", false);
    QStringList missing;
    for (const RunRecord& record : records)
        missing += missingColumns(record);
    if (missing.count("kv") < missing.size())
        return say(tr("Choose the chip, the model, the software and the weights."), "muted", false);
    if (!missing.isEmpty())
        return say(
            tr("Choose the format of the KV cache. A server’s “auto” is FP8 if the checkpoint "
               "asks for it, as most ModelOpt checkpoints do, and otherwise BF16."),
            "muted", false);
    for (const RunRecord& record : records)
        if (const auto each = runOf(record, m_catalog); !each)
            return say(errorText(each.error(), record.value("id")), "warning", false);
    const auto run = runOf(records.first(), m_catalog);
    say(title(*run, m_catalog) + " · " + layoutText(*run, m_catalog), "muted", true);
    m_check.start([run = *run, catalog = m_catalog](
                      const std::stop_token&) { return RunModel(run, catalog).obstacle(); },
                  [say](std::optional<ProblemCode> obstacle) {
                      if (obstacle)
                          say(obstacleText(*obstacle), "warning", true);
                  });
}

RunRecord ServerDialog::server() const
{
    RunRecord cells;
    for (const auto& [column, box] : m_choices.asKeyValueRange())
        cells[column] = parts::valueOf(*box);
    for (const auto& [column, box] : m_counts.asKeyValueRange())
        cells[column] = exactCell(box->value() / factorOf(*box));
    // A result that only says that it drafted then gets its software's usual number.
    if (m_draftTokens->value() == 0)
        cells.remove("draft_tokens");
    return cells;
}

bool ServerDialog::isTicked(qsizetype result) const
{
    return m_list->topLevelItem(static_cast<int>(result))->checkState(0) == Qt::Checked;
}

QList<RunRecord> ServerDialog::tickedRecords() const
{
    const RunRecord described = server();
    QList<RunRecord> records;
    for (qsizetype index = 0; index < m_results.size(); ++index)
        if (isTicked(index))
            records.append(recordOf(m_results[index], described, m_catalog));
    return records;
}

} // namespace rackwright
