#include "core/catalog/catalog_json.h"

#include "core/catalog/figure_table.h"
#include "core/catalog/figures.h"
#include "core/catalog/ranges.h"
#include "core/catalog/stored_names.h"
#include "core/formats/data_files.h"
#include "core/formats/input_causes.h"

namespace rackwright {
namespace {

constexpr auto Required = JsonFields::Required;
constexpr auto Optional = JsonFields::Optional;

constexpr int maxEntries = 10'000; ///< of one kind
constexpr int maxGroups = 8;       ///< kinds of accelerator in a tray, or of attention in a model
constexpr int maxUnits = 100;
constexpr int maxSystemRacks = 256;
constexpr int maxLayers = 1024;
constexpr int maxWidth = 1'048'576;

JsonFields::Need neededIf(bool condition)
{
    return condition ? Required : Optional;
}

/// An object that may be absent. One that is read starts as `start`.
template <typename Value>
void describeOptional(JsonFields& fields, const char* key, std::optional<Value>& value,
                      void (*describe)(JsonFields&, Value&), const Value& start = {})
{
    if (fields.reading() || value)
        fields.object(key, [&](JsonFields& inner) {
            describe(inner, value ? *value : value.emplace(start));
        });
}

void describeEvidence(JsonFields& fields, Figure& figure)
{
    if (fields.reading())
        figure.grade = Grade::User;
    fields.choice("grade", figure.grade, stored::grades);
    fields.text("source", figure.sourceId);
    fields.text("note", figure.note);
}

template <typename Spec>
void describeFigures(JsonFields& fields, Spec& spec)
{
    for (const FigureField<Spec>& field : figureTable(spec)) {
        if (!fields.reading() && !field.in(spec))
            continue;
        const auto describeFigure = [&](JsonFields& inner) {
            Figure& figure = field.madeIn(spec);
            if (field.kind == FigureKind::Real) {
                inner.number("value", figure.value, field.range, Required);
            } else {
                int whole = static_cast<int>(figure.value);
                inner.number("value", whole, field.range, Required);
                figure.value = whole;
            }
            describeEvidence(inner, figure);
        };
        fields.object(field.key, describeFigure, neededIf(field.required != nullptr));
    }
}

/// Refuses figures that contradict each other, such as idle power above the peak.
template <typename Spec>
void checkRelations(JsonFields& fields, const Spec& spec)
{
    for (const FigureEntry& entry : figuresOf(spec))
        if (!entry.range.contains(entry.figure.value))
            fields.fail(qUtf8Printable(entry.key), FileCause::OutOfRange,
                        {plainNumber(entry.figure.value), plainNumber(entry.range.min),
                         plainNumber(entry.range.max)});
}

template <typename Spec>
void describeHeading(JsonFields& fields, Spec& spec)
{
    fields.text("id", spec.id, Required);
    fields.text("name", spec.name, Required);
    fields.text("note", spec.note);
}

void describe(JsonFields& fields, Source& source)
{
    fields.text("id", source.id, Required);
    fields.text("citation", source.citation, Required);
    fields.text("locator", source.locator);
}

void describe(JsonFields& fields, AcceleratorSpec& spec)
{
    describeHeading(fields, spec);
    fields.text("family", spec.family, Required);
    fields.flag("projected", spec.projected);
    fields.flag("microscaled_fp4", spec.microscaledFp4);
    fields.number("ranks", spec.ranks, {1, 16});
    fields.text("memory_type", spec.memoryType);
    fields.text("link_name", spec.linkName);
    describeFigures(fields, spec);
    checkRelations(fields, spec);
}

/// Each kind has the figures that the engine reads for it, and no others.
template <typename Spec>
void checkKind(JsonFields& fields, const Spec& spec)
{
    for (const auto& [key, wanted] : keysByKind(spec.kind))
        if (wanted != fields.has(key))
            fields.fail(nullptr, wanted ? FileCause::MissingKey : FileCause::UnusedKey, {key});
}

void describe(JsonFields& fields, TraySpec& spec)
{
    describeHeading(fields, spec);
    fields.text("short_name", spec.shortName);
    if (fields.reading() && spec.shortName == LocalText{})
        spec.shortName = spec.name;
    fields.choice("kind", spec.kind, stored::trayKinds, Required);
    fields.texts("mounts", spec.mounts, Required);
    QStringList kinds;
    const auto describeGroup = [&](JsonFields& inner, AcceleratorGroup& group) {
        inner.text("accelerator", group.acceleratorId, Required);
        inner.number("count", group.count, {1, 256}, Required);
        describeFigures(inner, group);
        if (kinds.contains(group.acceleratorId))
            inner.fail("accelerator", FileCause::DuplicateId, {group.acceleratorId});
        kinds.append(group.acceleratorId);
    };
    fields.list("accelerators", spec.accelerators, describeGroup, maxGroups,
                neededIf(spec.kind == TrayKind::Compute));
    fields.choice("link", spec.link, stored::trayLinks);
    fields.text("cpu_name", spec.cpuName);
    fields.text("scale_up_fabric", spec.scaleUpFabric, neededIf(spec.kind == TrayKind::Switch));
    describeFigures(fields, spec);
    checkKind(fields, spec);
    checkRelations(fields, spec);
}

void describe(JsonFields& fields, RackSpec& spec)
{
    describeHeading(fields, spec);
    fields.text("mount", spec.mount, Required);
    fields.flag("needs_power_shelves", spec.needsPowerShelves);
    describeFigures(fields, spec);
}

void describe(JsonFields& fields, EquipmentSpec& spec)
{
    describeHeading(fields, spec);
    fields.choice("kind", spec.kind, stored::equipmentKinds, Required);
    fields.flag("usual", spec.usual);
    describeFigures(fields, spec);
    checkKind(fields, spec);
}

/// A list whose entries may carry a "count". `unfold(first, index)` gives the items of such a run.
template <typename Item, typename DescribeItem, typename Unfold>
void describeRuns(JsonFields& fields, const char* key, QList<Item>& items, int maxCount,
                  JsonFields::Need need, DescribeItem describeItem, Unfold unfold)
{
    struct Run {
        Item first;
        int count = 1;
    };
    QList<Run> runs;
    for (const Item& item : std::as_const(items)) {
        if (!runs.isEmpty() && item == unfold(runs.last().first, runs.last().count))
            ++runs.last().count;
        else
            runs.append({item});
    }
    const auto describeRun = [&](JsonFields& inner, Run& run) {
        describeItem(inner, run.first);
        inner.number("count", run.count, {1, static_cast<double>(maxCount)});
    };
    fields.list(key, runs, describeRun, maxCount, need);
    if (!fields.reading())
        return;
    for (const Run& run : std::as_const(runs)) {
        if (items.size() + run.count > maxCount)
            return fields.fail(key, FileCause::TooManyEntries, {QString::number(maxCount)});
        for (int index = 0; index < run.count; ++index)
            items.append(unfold(run.first, index));
    }
}

void describeAvailability(JsonFields& fields, Availability& spec)
{
    fields.choice("status", spec.status, stored::statuses, Required);
    fields.text("date", spec.date, Required);
    fields.text("source", spec.sourceId);
}

void describe(JsonFields& fields, SystemSpec& spec, const QMap<QString, TraySpec>& trays)
{
    const auto describeTray = [](JsonFields& inner, SystemTray& tray) {
        inner.text("tray", tray.trayId, Required);
        inner.number("position", tray.position, {1, maxUnits}, Required);
        inner.choices("roles", tray.roles, stored::roles);
        inner.flag("cache", tray.cache);
    };
    const auto stacked = [&](SystemTray tray, int index) {
        const auto found = trays.constFind(tray.trayId);
        tray.position += index * (found == trays.cend() ? 1 : found->units());
        return tray;
    };
    const auto describeRack = [&](JsonFields& inner, SystemRack& rack) {
        inner.text("rack", rack.rackId, Required);
        inner.number("domain", rack.domain, {0, maxSystemRacks});
        describeRuns(inner, "trays", rack.trays, maxUnits, Optional, describeTray, stacked);
    };
    describeHeading(fields, spec);
    describeFigures(fields, spec);
    describeOptional(fields, "availability", spec.availability, describeAvailability);
    describeRuns(fields, "racks", spec.racks, maxSystemRacks, Required, describeRack,
                 [](const SystemRack& rack, int) { return rack; });
}

/// A size that must be given if the model uses it, and is otherwise 0.
void describeSize(JsonFields& fields, const char* key, int& size, bool used, int most = maxWidth)
{
    if (fields.reading() || size != 0)
        fields.number(key, size, {used ? 1.0 : 0.0, static_cast<double>(most)}, neededIf(used));
}

void describeAttention(JsonFields& fields, AttentionSpec& spec)
{
    fields.choice("kind", spec.kind, stored::attentionKinds, Required);
    const bool latent = spec.kind == AttentionKind::Mla;
    const bool compressed = spec.kind == AttentionKind::Compressed;
    describeSize(fields, "layers", spec.layers, true, maxLayers);
    describeSize(fields, "heads", spec.heads, true, 4096);
    describeSize(fields, "kv_heads", spec.kvHeads, !latent && !compressed, spec.heads);
    describeSize(fields, "head_dim", spec.headDim, true, 16'384);
    describeSize(fields, "value_dim", spec.valueDim, true, 16'384);
    describeSize(fields, "window_tokens", spec.windowTokens, compressed,
                 static_cast<int>(ranges::tokens.max));
    fields.flag("output_gate", spec.outputGate);
    if (fields.reading() || spec.keysAsValues)
        fields.flag("keys_as_values", spec.keysAsValues);
    describeSize(fields, "query_rank", spec.queryRank, compressed);
    describeSize(fields, "kv_rank", spec.kvRank, latent);
    describeSize(fields, "rope_dim", spec.ropeDim, false, 16'384);
    describeSize(fields, "conv_kernel", spec.convKernel, false, 1024);
    describeSize(fields, "compression", spec.compression, false, 65'536);
    describeSize(fields, "output_groups", spec.outputGroups, compressed, spec.heads);
    describeSize(fields, "output_rank", spec.outputRank, compressed);
    describeSize(fields, "top_entries", spec.topEntries, false,
                 static_cast<int>(ranges::tokens.max));
    describeSize(fields, "index_heads", spec.indexHeads, false, 4096);
    describeSize(fields, "index_dim", spec.indexDim, spec.indexHeads > 0, 16'384);
    describeSize(fields, "index_block_tokens", spec.indexBlockTokens, false, 65'536);
}

void describeEncoder(JsonFields& fields, AudioEncoder& spec)
{
    describeSize(fields, "layers", spec.layers, true, maxLayers);
    describeSize(fields, "heads", spec.heads, true, 4096);
    describeSize(fields, "width", spec.width, true);
    describeSize(fields, "mel_bins", spec.melBins, true, 4096);
    describeSize(fields, "positions", spec.positions, true, 65'536);
    describeSize(fields, "window_s", spec.windowS, true, 3600);
}

void describePartFormat(JsonFields& fields, PartFormat& spec)
{
    fields.choice("part", spec.part, stored::parts, Required);
    fields.choice("format", spec.format, stored::weightFormats, Required);
    describeSize(fields, "layers", spec.layers, true, maxLayers);
}

void describe(JsonFields& fields, ModelSpec& spec)
{
    describeHeading(fields, spec);
    fields.text("source", spec.sourceId);
    describeSize(fields, "hidden", spec.hidden, true);
    describeSize(fields, "vocabulary", spec.vocabulary, true, 16 * maxWidth);
    fields.flag("tied_embeddings", spec.tiedEmbeddings);
    fields.number("max_context_tokens", spec.maxContextTokens, ranges::tokens, Required);
    fields.list("attention", spec.attention, describeAttention, maxGroups, Required);
    describeOptional(fields, "encoder", spec.encoder, describeEncoder);
    describeSize(fields, "dense_layers", spec.denseLayers, false, maxLayers);
    describeSize(fields, "dense_width", spec.denseWidth, spec.denseLayers > 0);
    describeSize(fields, "moe_layers", spec.moeLayers, false, maxLayers);
    const bool sparse = spec.moeLayers > 0;
    describeSize(fields, "experts", spec.experts, sparse, 65'536);
    describeSize(fields, "experts_per_token", spec.expertsPerToken, sparse, spec.experts);
    describeSize(fields, "expert_width", spec.expertWidth, sparse);
    describeSize(fields, "expert_latent", spec.expertLatent, false);
    describeSize(fields, "shared_width", spec.sharedWidth, false);
    if (fields.reading() || !spec.gatedFeedForward)
        fields.flag("gated_feed_forward", spec.gatedFeedForward);
    if (fields.reading() || spec.standaloneLayers)
        fields.flag("standalone_layers", spec.standaloneLayers);
    describeSize(fields, "mtp_layers", spec.mtpLayers, false, 16);
    fields.choice("attention_format", spec.attentionFormat, stored::weightFormats);
    fields.choice("native_format", spec.nativeFormat, stored::weightFormats);
    fields.choice("checkpoint_weights", spec.checkpointWeights, stored::weightFormats);
    fields.choice("checkpoint_kv", spec.checkpointKv, stored::kvFormats);
    fields.list("part_formats", spec.partFormats, describePartFormat, maxLayers);
    if (fields.reading() ? fields.has("block_scaled") : spec.blockScaled.has_value()) {
        bool isScaled = spec.blockScaled.value_or(false);
        fields.flag("block_scaled", isScaled);
        spec.blockScaled = isScaled;
    }

    fields.texts("caveats", spec.caveats);

    const int feedForwardLayers = spec.denseLayers + spec.moeLayers;
    if (spec.attentionLayers() != feedForwardLayers && !spec.standaloneLayers)
        fields.fail(nullptr, FileCause::LayerCount,
                    {QString::number(spec.attentionLayers()), QString::number(feedForwardLayers)});
}

void describeBand(JsonFields& fields, Band& band)
{
    fields.number("low", band.low, {1e-3, 1}, Required);
    fields.number("high", band.high, {1, 1e3}, Required);
}

void describeBands(JsonFields& fields, Bands& bands)
{
    fields.object("ttft", bands.ttft, describeBand, Required);
    fields.object("tpot", bands.tpot, describeBand, Required);
    fields.object("throughput", bands.throughput, describeBand, Required);
    fields.object("energy", bands.energy, describeBand, Required);
}

void describeRange(JsonFields& fields, ErrorRange& range)
{
    fields.choice("confidence", range.confidence, stored::confidences, Required);
    fields.flag("disaggregated", range.disaggregated);
    describeBands(fields, range.bands);
    fields.object("long_context", range.longContext, describeBands);
}

void describeServer(JsonFields& fields, ServerRules& server)
{
    constexpr Range gigabytes{0, 32};
    fields.choice("memory_base", server.memoryBase, stored::memoryBases);
    fields.number("memory_share", server.memoryShare, ranges::memoryShare);
    fields.number("runtime_gb", server.runtimeGB, gigabytes);
    fields.number("communication_gb", server.communicationGB, gigabytes);
    fields.number("transfer_gb", server.transferGB, gigabytes);
    fields.number("mxfp4_padding", server.mxfp4Padding, {1, 4096});
    fields.number("fp8_slice", server.fp8Slice, {1, 4096});
    fields.flag("tensor_with_data", server.tensorWithData);
    fields.flag("sequence_with_data", server.sequenceWithData);
    fields.flag("partial_experts", server.partialExperts);
    fields.flag("pipeline_with_drafts", server.pipelineWithDrafts);
    fields.flag("wider_decode_tensor", server.widerDecodeTensor);
}

void describe(JsonFields& fields, SoftwareProfile& profile)
{
    fields.text("id", profile.id, Required);
    fields.text("software", profile.software, Required);
    fields.text("name", profile.name, Required);
    fields.texts("families", profile.families);
    fields.flag("preferred", profile.preferred);
    fields.text("date", profile.date);
    fields.texts("speed_fitted_on", profile.speedFittedOn);
    fields.texts("power_fitted_on", profile.powerFittedOn);
    fields.texts("models_fitted_on", profile.modelsFittedOn);
    fields.number("longest_fitted_prompt_tokens", profile.longestFittedPromptTokens,
                  {0, ranges::tokens.max});
    fields.flag("needs_refit", profile.needsRefit);
    describeOptional(fields, "server", profile.server, describeServer, serverOf(profile));
    fields.numbers("parameters", profile.parameters);
    fields.list("ranges", profile.ranges, describeRange, maxGroups);
}

void describePrice(JsonFields& fields, const char* key, std::optional<Figure>& price, Range range)
{
    if (!fields.reading() && !price)
        return;
    fields.object(key, [&](JsonFields& inner) {
        Figure figure = price.value_or(Figure{});
        inner.number("value", figure.value, range, Required);
        describeEvidence(inner, figure);
        price = figure;
    });
}

void describe(JsonFields& fields, PriceSpec& spec)
{
    fields.text("id", spec.id, Required);
    describePrice(fields, "purchase_usd", spec.purchaseUsd, ranges::purchasePrice);
    describePrice(fields, "hourly_usd", spec.hourlyUsd, ranges::hourlyPrice);
    if (fields.reading() || spec.hourlyIsRent)
        fields.flag("hourly_is_rent", spec.hourlyIsRent);
}

template <typename Spec, typename... Context>
void describeEntries(JsonFields& fields, const char* key, QMap<QString, Spec>& entries,
                     const Context&... context)
{
    QList<Spec> list = fields.reading() ? QList<Spec>() : entries.values();
    QMap<QString, Spec> read;
    const auto describeEntry = [&](JsonFields& inner, Spec& spec) {
        describe(inner, spec, context...);
        if (read.contains(spec.id))
            inner.fail("id", FileCause::DuplicateId, {spec.id});
        read.insert(spec.id, spec);
    };
    fields.list(key, list, describeEntry, maxEntries);
    entries.insert(read);
}

} // namespace

void describe(JsonFields& fields, Catalog& catalog)
{
    describeEntries(fields, "sources", catalog.sources);
    describeEntries(fields, "accelerators", catalog.accelerators);
    describeEntries(fields, "trays", catalog.trays);
    describeEntries(fields, "racks", catalog.racks);
    describeEntries(fields, "systems", catalog.systems, catalog.trays);
    describeEntries(fields, "equipment", catalog.equipment);
    describeEntries(fields, "models", catalog.models);
    describeEntries(fields, "profiles", catalog.profiles);
    describeEntries(fields, "prices", catalog.prices);
    describeQuotes(fields, catalog.quotes);
}

Expected<Catalog, InputError> catalogFromJson(const QJsonValue& json, Catalog base,
                                              const QString& place)
{
    if (auto error = JsonFields::read(json, [&](JsonFields& f) { describe(f, base); }, place))
        return *error;
    return base;
}

QJsonObject catalogToJson(Catalog catalog)
{
    return JsonFields::write([&](JsonFields& fields) { describe(fields, catalog); });
}

QJsonObject profileToJson(SoftwareProfile profile)
{
    return JsonFields::write([&](JsonFields& fields) { describe(fields, profile); });
}

ServerRules serverOf(const SoftwareProfile& profile)
{
    struct Entry {
        QString software;
        QString family; ///< empty for any
        ServerRules rules;
    };
    static const QList<Entry> shipped = [] {
        QList<Entry> entries;
        const auto describeEntry = [](JsonFields& fields, Entry& entry) {
            fields.text("software", entry.software, Required);
            fields.text("family", entry.family);
            describeServer(fields, entry.rules);
        };
        readBuiltIn("catalog/servers.json", [&](JsonFields& fields) {
            fields.list("servers", entries, describeEntry, maxEntries);
        });
        return entries;
    }();
    if (profile.server)
        return *profile.server;
    const auto found = std::ranges::find_if(shipped, [&](const Entry& entry) {
        return profile.software.contains(entry.software) &&
               (entry.family.isEmpty() || profile.families.contains(entry.family));
    });
    return found == shipped.end() ? ServerRules() : found->rules;
}

std::optional<Availability> availabilityOf(const QString& systemId, const Catalog& catalog)
{
    const std::optional<Availability> own = catalog.systems.value(systemId).availability;
    return own ? own : shippedCatalog().systems.value(systemId).availability;
}

Catalog shippedCatalog()
{
    static const Catalog shipped = [] {
        Catalog catalog;
        // Trays come before systems, whose runs of trays are stacked by height.
        for (const char* name : {"sources", "accelerators", "trays", "racks", "systems",
                                 "equipment", "models", "profiles", "prices"})
            readBuiltIn(QString("catalog/%1.json").arg(name),
                        [&](JsonFields& fields) { describe(fields, catalog); });
        return catalog;
    }();
    return shipped;
}

} // namespace rackwright
