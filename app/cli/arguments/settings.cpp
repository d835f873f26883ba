#include "app/cli/arguments/settings.h"

#include "app/cli/arguments/command.h"
#include "app/cli/arguments/setting.h"
#include "core/catalog/checks.h"
#include "core/design/edits/edits.h"
#include "core/design/inputs/input.h"
#include "core/design/lookup.h"
#include "core/design/selection.h"
#include "core/engine/text/problem_text.h"
#include "core/engine/unused_inputs.h"
#include "core/formats/input_causes.h"
#include "core/simulation/trace_workload.h"
#include "core/storage/hf_config/config_file.h"
#include "core/storage/hf_config/model_text.h"
#include "core/studies/optimiser/balance.h"
#include "core/studies/optimiser/site_plan.h"

#include <QFileInfo>

#include <algorithm>

namespace rackwright::cli {
namespace {

std::optional<QString> importModel(SetDesign& target, const QString& path)
{
    const auto imported = readModelConfig(path);
    if (!imported) {
        InputError error = imported.error();
        if (error.file == path)
            error.file.clear(); // the message already starts with it
        return errorText(error);
    }
    QList<Id> services;
    std::ranges::transform(target.design.services, std::back_inserter(services), &Service::id);
    const ModelUse use = useModel(*imported, target.design, target.catalog, services);
    target.design = use.design;
    target.catalog = use.catalog;
    // A format that is set beside the model is the user's word, and follows.
    const Service& first = use.design.services.first();
    if ((imported->weights || first.weights || first.kv) && !target.givenKeys.contains("weights") &&
        !target.givenKeys.contains("kv"))
        target.notices.append(formatNotice(*imported, use, services.first()));
    return std::nullopt;
}

std::optional<QString> setModel(SetDesign& target, const QString& value)
{
    const bool isPath = value.endsWith(".json", Qt::CaseInsensitive) || QFileInfo::exists(value);
    if (isPath && !target.catalog.models.contains(value))
        return importModel(target, value);
    if (const auto error = checkEntry(target.catalog.models, value, {}))
        return Tr::tr("%1 Or give the path of a config.json.").arg(errorText(*error));
    for (Service& service : target.design.services)
        service = withModel(service, value, target.catalog);
    return std::nullopt;
}

std::optional<QString> multiplyCopies(SetDesign& target, const QString& text)
{
    const auto factor = readNumber(text, Number::Whole, {1, 1.0 * mostCopies(target.design)});
    if (!factor)
        return factor.error();
    target.design = timesCopies(target.design, static_cast<int>(**factor));
    return std::nullopt;
}

std::optional<QString> setRoles(SetDesign& target, const QString& text)
{
    bool isBalanced = false;
    if (auto error =
            readChoice(text, isBalanced, Choices<bool>{{false, "vendor"}, {true, "balanced"}}))
        return error;
    Design& design = target.design;
    if (isBalanced) {
        design = balanced(design, target.catalog, {.freedom = onlyRoles}).design;
        return std::nullopt;
    }
    const EditResult edit =
        setVendorRoles(design, target.catalog, rackIds(design), design.services.first().id);
    if (!edit)
        return refusalText(edit.error(), target.catalog);
    design = edit->design;
    return std::nullopt;
}

/// In the order to apply them.
QList<Setting> settings()
{
    const Setting model{"model",
                        Tr::tr("The id of a model in the catalog, or the path of a config.json."),
                        setModel};
    const Setting copies{"copies", Tr::tr("Multiplies every block; the site's budget stays."),
                         multiplyCopies};
    const Setting preset{"preset",
                         Tr::tr("Lengths, reuse and targets of a kind of traffic, such as chat."),
                         setPreset};
    const Setting hostCache{
        "host_cache", Tr::tr("Pool the compute trays' host memory: true or false."), setHostCache};
    const Setting events{
        "events", Tr::tr("In a simulation, such as 60:fail:12,90:budget:100; or none."), setEvents};
    const Setting roles{"roles", Tr::tr("The vendor's own split, or the one that suits the job."),
                        setRoles, "vendor, balanced"};
    return QList{model, preset} + inputSettings() + servingSettings() + QList{copies} +
           powerSettings() + hallSettings() + costSettings() + QList{hostCache, roles, events};
}

/// Built once, so its words may be in an earlier language.
const QList<Setting>& settingsToApply()
{
    static const QList<Setting> all = settings();
    return all;
}

bool isOnlySimulated(const QString& key)
{
    return key == "events" || std::ranges::any_of(inputTable(), [&](const Input& input) {
               return input.isOf<Scenario>() && key == input.key;
           });
}

QList<Setting> listedSettings()
{
    return settings() << Setting{
               "figure.ID.KEY",
               Tr::tr("A figure of a catalog entry, such as figure.gb300.memory_tb_per_s.")};
}

} // namespace

QString keyOf(const QString& assignment)
{
    return assignment.section('=', 0, 0).trimmed();
}

Expected<SetDesign, QString> applySettings(Design design, const Catalog& catalog,
                                           const QStringList& assignments)
{
    QList<Setting> all = settingsToApply();
    QStringList keys;
    std::ranges::transform(settingsToApply(), std::back_inserter(keys), &Setting::key);
    const auto refusal = [](const QString& assignment, const QString& cause) {
        return Tr::tr("--set %1: %2").arg(assignment, cause);
    };

    QMap<QString, QString> values;
    for (const QString& assignment : assignments) {
        const QString key = keyOf(assignment);
        const QString value = assignment.section('=', 1).trimmed();
        const std::optional<Setting> ofItem =
            key.startsWith("figure.") ? figureSetting(key) : itemPriceSetting(key);
        if (ofItem && !values.contains(key))
            all.append(*ofItem);
        if (!ofItem && !keys.contains(key))
            return refusal(assignment, errorText({FileCause::UnknownKey, {key, keys.join(", ")}}));
        if (value.isEmpty())
            return refusal(assignment, Tr::tr("The value is missing. Write KEY=VALUE."));
        values.insert(key, value);
    }
    if (const auto error = checkTogether(values.keys()))
        return *error;

    SetDesign target{std::move(design), catalog, {}, values.keys()};
    for (const Setting& setting : std::as_const(all))
        if (values.contains(setting.key))
            if (const auto error = setting.apply(target, values[setting.key]))
                return refusal(setting.key + '=' + values[setting.key], *error);
    return target;
}

QList<UnusedKey> unusedKeys(const Design& design, const Catalog& catalog, QStringList keys,
                            bool simulates, const Trace* replayed)
{
    QList<UnusedKey> unused;
    const auto add = [&](const QString& key, const QString& why) {
        unused.append({Tr::tr("%1: %2").arg(key, why), why});
    };

    if (replayed && !replayed->blocks.isEmpty() && design.services.size() == 1)
        for (const QString key : {"cache_reuse", "prefix_set_tokens"})
            if (keys.removeOne(key))
                add(key, Tr::tr("The trace records which prefixes repeat, so this has no effect "
                                "on its replay."));
    for (QString& key : keys) {
        if (!simulates && isOnlySimulated(key))
            add(key, Tr::tr("This applies only in a simulation. Use rackwright simulate."));
        if (const QString id = key.section('.', 1, 1);
            key.startsWith("figure.") && !catalog.equipment.contains(id) &&
            !catalog.racks.contains(id) && !installedIds(design, catalog).contains(id))
            add(key, Tr::tr("The design has no %1.").arg(id));
        if (key == "host_cache" && !design.scenario.replaysTrace &&
            std::ranges::all_of(design.services, [](const Service& service) {
                return reuseOf(service.workload) == 0;
            }))
            add(key,
                Tr::tr(
                    "The workload reuses no prefixes, so a cache gains nothing. Set cache_reuse."));
        key = key.section('.', 0, 0);
    }
    for (const Problem& problem :
         unusedInputs(withTraceWorkload(design, replayed), catalog, keys) +
             (simulates ? unusedScenarioInputs(design, true, keys) : QList<Problem>()))
        if (keys.contains(problem.inputKey))
            add(problem.inputKey, problemText(problem, design, catalog));
    return unused;
}

qsizetype rankOfSetting(const QString& key)
{
    const QList<Setting>& all = settingsToApply();
    return std::ranges::find(all, key, &Setting::key) - all.begin();
}

std::optional<QString> checkTogether(const QStringList& keys)
{
    if (keys.contains("concurrency") && keys.contains("request_rate"))
        return Tr::tr("concurrency and request_rate both fix the load. Set only one of them.");
    return std::nullopt;
}

QList<QStringList> settingsHelp()
{
    QList<QStringList> rows;
    for (const Setting& setting : listedSettings()) {
        const auto input = std::ranges::find(inputTable(), setting.key, &Input::key);
        rows.append({setting.key, input == inputTable().end()
                                      ? setting.meaning
                                      : Tr::tr("%1: %2").arg(input->label(), setting.values)});
    }
    return rows;
}

QString settingsReference()
{
    QString page =
        "# Keys for --set\n\n`rackwright reference settings` prints this page. `--set` and "
        "`--vary` take every key, and apply it to all services.\n"
        "Keys are applied in the order of this table. Shares are fractions. The [command "
        "line](command-line.md) has examples.\n\n| Key | Meaning | Values |\n|---|---|---|\n";
    for (const Setting& setting : listedSettings())
        page += "| `" + setting.key + "` | " + setting.meaning + " | " + setting.values + " |\n";
    return page;
}

} // namespace rackwright::cli
