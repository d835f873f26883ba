#include "app/cli/settings.h"

#include "app/cli/command.h"
#include "app/cli/setting.h"
#include "core/catalog/checks.h"
#include "core/catalog/stored_names.h"
#include "core/io/input_error.h"
#include "core/models/config_file.h"
#include "core/models/model_use.h"
#include "core/optimiser/site_plan.h"
#include "core/plan/lookup.h"
#include "core/search/unused_inputs.h"
#include "core/simulation/trace_workload.h"
#include "core/wording/problem_text.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace rackwright::cli {
namespace {

using Value = std::optional<double>;

std::optional<QString> importModel(SetDesign& target, const QString& path)
{
    const auto imported = readModelConfig(path);
    if (!imported) {
        ConfigError error = imported.error();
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
        return Cli::tr("%1 Or give the path of a config.json.").arg(errorText(*error));
    for (Service& service : target.design.services)
        service = withModel(service, value, target.catalog);
    return std::nullopt;
}

template <typename Format>
Apply setFormat(std::optional<Format> Service::* member, const Choices<Format>& choices)
{
    return [member, &choices](SetDesign& target, const QString& text) -> std::optional<QString> {
        std::optional<Format> format;
        if (text.compare("auto", Qt::CaseInsensitive) != 0)
            if (const auto error = readChoice(text, format, choices))
                return Cli::tr("%1 Or write auto.").arg(*error);
        for (Service& service : target.design.services)
            service.*member = format;
        return std::nullopt;
    };
}

std::optional<QString> multiplyCopies(SetDesign& target, const QString& text)
{
    const auto factor = readNumber(text, Number::Whole, {1, 1.0 * mostCopies(target.design)});
    if (!factor)
        return factor.error();
    target.design = timesCopies(target.design, static_cast<int>(**factor));
    return std::nullopt;
}

QList<Setting> settings()
{
    const QList<Setting> own{
        {"model", Cli::tr("The id of a model in the catalog, or the path of a config.json."),
         setModel},
        {"weights", Cli::tr("The format of the weights, such as bf16, fp8 or nvfp4; or auto."),
         setFormat(&Service::weights, stored::weightFormats)},
        {"kv", Cli::tr("The format of the KV cache: bf16, fp8 or auto."),
         setFormat(&Service::kv, stored::kvFormats)},
        presetSetting(),
        {"input_tokens", Cli::tr("Mean tokens in a prompt."),
         onServices(Number::Whole, ranges::tokens,
                    [](Service& s, Value v) { s.workload.inputTokens = static_cast<int>(*v); })},
        {"output_tokens", Cli::tr("Mean tokens in an answer."),
         onServices(Number::Whole, ranges::tokens,
                    [](Service& s, Value v) { s.workload.outputTokens = static_cast<int>(*v); })},
        {"concurrency", Cli::tr("Fix the load at this many concurrent users."),
         onServices(Number::Whole, ranges::users,
                    [](Service& s, Value v) {
                        s.load.kind = LoadKind::Users;
                        s.load.users = static_cast<int>(*v);
                    })},
        {"request_rate", Cli::tr("Fix the load at this many requests a second."),
         onServices(Number::Real, ranges::requestsPerS,
                    [](Service& s, Value v) {
                        s.load.kind = LoadKind::RequestRate;
                        s.load.requestsPerS = *v;
                    })},
        {"ttft_target_s", Cli::tr("The longest time to first token, in seconds, or none."),
         onServices(Number::RealOrNone, ranges::ttftTargetS,
                    [](Service& s, Value v) { s.targets.ttftS = v; })},
        {"tokens_per_s_per_user_target", Cli::tr("The least tokens/s for each user, or none."),
         onServices(Number::RealOrNone, ranges::speedTarget,
                    [](Service& s, Value v) { s.targets.tokensPerSPerUser = v; })},
        {"cache_reuse", Cli::tr("The share of prompt tokens that repeat a prefix, from 0 to 1."),
         onServices(Number::Real, ranges::cacheReuse,
                    [](Service& s, Value v) { s.workload.cacheReuse = *v; })},
        {"chunk_tokens", Cli::tr("The most prompt tokens that one rank takes in a step."),
         onServices(Number::Whole, ranges::chunkTokens,
                    [](Service& s, Value v) { s.techniques.chunkTokens = static_cast<int>(*v); })},
        {"draft_tokens", Cli::tr("Tokens that MTP drafts in a step; 0 switches it off."),
         onServices(Number::Whole, ranges::draftTokens,
                    [](Service& s, Value v) { s.techniques.draftTokens = static_cast<int>(*v); })},
        {"copies", Cli::tr("Multiplies every block; the site's budget stays."), multiplyCopies}};
    return own + powerSettings() + costSettings() + cacheSettings() + simulationSettings();
}

} // namespace

Expected<SetDesign, QString> applySettings(Design design, const Catalog& catalog,
                                           const QStringList& assignments)
{
    QList<Setting> all = settings();
    QStringList keys;
    std::ranges::transform(all, std::back_inserter(keys), &Setting::key);
    const auto refusal = [](const QString& assignment, const QString& cause) {
        return Cli::tr("--set %1: %2").arg(assignment, cause);
    };

    QMap<QString, QString> values;
    for (const QString& assignment : assignments) {
        const QString key = assignment.section('=', 0, 0).trimmed();
        const QString value = assignment.section('=', 1).trimmed();
        const std::optional<Setting> ofItem =
            key.startsWith("figure.") ? figureSetting(key) : itemPriceSetting(key);
        if (ofItem && !values.contains(key))
            all.append(*ofItem);
        if (!ofItem && !keys.contains(key))
            return refusal(assignment,
                           errorText({InputError::Code::UnknownKey, {key, keys.join(", ")}}));
        if (value.isEmpty())
            return refusal(assignment, Cli::tr("The value is missing. Write KEY=VALUE."));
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

QStringList unusedKeyNotices(const Design& design, const Catalog& catalog, QStringList keys,
                             bool simulates, const Trace* replayed)
{
    QStringList notices;
    const auto add = [&](const QString& key, const QString& why) {
        notices.append(Cli::tr("%1: %2").arg(key, why));
    };
    const QList<Setting> simulated = simulationSettings();
    if (replayed && !replayed->blocks.isEmpty() && design.services.size() == 1)
        for (const QString key : {"cache_reuse", "prefix_set_tokens"})
            if (keys.removeOne(key))
                add(key, Cli::tr("The trace records which prefixes repeat, so this has no effect "
                                 "on its replay."));
    for (QString& key : keys) {
        if (!simulates && std::ranges::count(simulated, key, &Setting::key) > 0)
            add(key, Cli::tr("This counts only in a simulation. Use rackwright simulate."));
        if (const QString id = key.section('.', 1, 1);
            key.startsWith("figure.") && !installedIds(design, catalog).contains(id))
            add(key, Cli::tr("The design has no %1.").arg(id));
        if (key == "host_cache" && design.scenario.arrivals != Arrivals::Trace &&
            std::ranges::all_of(design.services, [](const Service& service) {
                return service.workload.cacheReuse == 0;
            }))
            add(key,
                Cli::tr(
                    "The workload reuses no prefixes, so a cache gains nothing. Set cache_reuse."));
        key = key.section('.', 0, 0);
    }
    for (const Problem& problem :
         unusedInputs(withTraceWorkload(design, replayed), catalog, keys) +
             (simulates ? unusedScenarioInputs(design, true, keys) : QList<Problem>()))
        if (keys.contains(problem.inputKey))
            add(problem.inputKey, problemText(problem, design, catalog));
    return notices;
}

std::optional<QString> checkTogether(const QStringList& keys)
{
    if (keys.contains("concurrency") && keys.contains("request_rate"))
        return Cli::tr("concurrency and request_rate both fix the load. Set only one of them.");
    return std::nullopt;
}

QList<QStringList> settingsHelp()
{
    QList<QStringList> rows;
    for (const Setting& setting : settings())
        rows.append({setting.key, setting.meaning});
    rows.append(
        {"figure.ID.KEY",
         Cli::tr("A figure of an accelerator or tray, such as figure.gb300.memory_tb_per_s.")});
    return rows;
}

} // namespace rackwright::cli
