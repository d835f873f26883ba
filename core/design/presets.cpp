#include "core/design/presets.h"

#include "core/catalog/ranges.h"
#include "core/design/scenario_edits.h"
#include "core/formats/data_files.h"
#include "core/formats/json_fields.h"
#include "core/formats/local_text.h"

namespace rackwright {
namespace {

void describePreset(JsonFields& fields, Preset& preset)
{
    constexpr auto required = JsonFields::Required;
    using enum Preset::Assumed;
    fields.text("id", preset.id, required);
    fields.text("name", preset.name, required);
    fields.text("note", preset.note, required);
    fields.choice("assumed", preset.assumed,
                  {{OnlyTargets, "targets"}, {Spread, "spread"}, {Prompt, "prompt"}, {All, "all"}},
                  required);
    fields.text("model", preset.modelId);

    Workload& workload = preset.workload;
    fields.number("input_tokens", workload.inputTokens, ranges::tokens, required);
    fields.number("output_tokens", workload.outputTokens, ranges::tokens, required);
    fields.number("length_variation", workload.lengthVariation, ranges::lengthVariation);
    if (fields.has("length_variation"))
        workload.lengths = LengthShape::LogNormal;
    fields.number("cache_reuse", workload.cacheReuse, ranges::cacheReuse);
    fields.number("turns", workload.turns, ranges::turns);
    fields.number("turn_tokens", workload.turnTokens, ranges::tokens);
    fields.number("pause_s", workload.pauseS, ranges::pauseS);
    fields.number("pause_tail", workload.pauseTail, ranges::pauseTail);
    fields.number("prefix_set_tokens", workload.prefixSetTokens, ranges::prefixSetTokens);
    fields.choice("arrivals", workload.arrivals,
                  {{Arrivals::Poisson, "poisson"}, {Arrivals::ClosedLoop, "closed_loop"}},
                  required);

    double ttftS = 1;
    double tpotS = 1;
    fields.number("ttft_s", ttftS, ranges::ttftTargetS, required);
    fields.number("tpot_s", tpotS, {1 / ranges::speedTarget.max, 1 / ranges::speedTarget.min},
                  required);
    // Six digits, so that 175 ms reads as a figure that a field can show in full.
    const double speed = QString::number(1 / tpotS, 'g', 6).toDouble();
    preset.targets = {ttftS, Percentile::P99, speed, Percentile::P99};
}

QList<Preset> readPresets()
{
    constexpr int maxPresets = 100;
    QList<Preset> all;
    readBuiltIn("presets/presets.json", [&](JsonFields& fields) {
        fields.list("presets", all, describePreset, maxPresets, JsonFields::Required);
    });
    return all;
}

QString assumptionText(Preset::Assumed assumed)
{
    switch (assumed) {
    case Preset::Assumed::OnlyTargets: return Tr::tr("Its targets are assumptions.");
    case Preset::Assumed::Spread: return Tr::tr("The spread of lengths is an assumption.");
    case Preset::Assumed::Prompt:
        return Tr::tr("The prompt length and the spread of lengths are assumptions.");
    case Preset::Assumed::All: return Tr::tr("Its lengths, reuse and targets are assumptions.");
    }
    Q_UNREACHABLE();
}

/// A timeout belongs to the clients and headroom to the operator, not to a kind of traffic.
Service following(const Preset& preset, Service service)
{
    const std::optional<double> timeoutS = service.workload.timeoutS;
    const std::optional<double> headroom = service.targets.headroom;
    service.workload = preset.workload;
    service.targets = preset.targets;
    service.workload.timeoutS = timeoutS;
    service.targets.headroom = headroom;
    return service;
}

} // namespace

const QList<Preset>& presets()
{
    static const QList<Preset> all = readPresets();
    return all;
}

const Preset* findPreset(const QString& id)
{
    const auto found = std::ranges::find(presets(), id, &Preset::id);
    return found == presets().end() ? nullptr : &*found;
}

Design withPreset(Design design, const Preset& preset, Id service)
{
    for (Service& each : design.services)
        if (service == Id::None || each.id == service)
            each = following(preset, each);
    design.scenario = withReplay(design.scenario, false);
    return design;
}

const Preset* presetOf(const Service& service)
{
    const auto found = std::ranges::find_if(
        presets(), [&](const Preset& preset) { return following(preset, service) == service; });
    return found == presets().end() ? nullptr : &*found;
}

QString presetText(const Preset& preset, const Service& service, const Catalog& catalog)
{
    QStringList sentences{preset.note.text(), assumptionText(preset.assumed)};
    if (!preset.modelId.isEmpty() && preset.modelId != service.modelId)
        sentences.append(Tr::tr("The benchmark runs %1, and this service runs %2.")
                             .arg(catalog.model(preset.modelId).name.text(),
                                  catalog.model(service.modelId).name.text()));
    return paragraphOf(sentences);
}

} // namespace rackwright
