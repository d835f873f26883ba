#include "core/storage/hf_config/vocabulary.h"

#include "core/catalog/stored_names.h"
#include "core/formats/data_files.h"

namespace rackwright {
namespace {

constexpr int mostVocabularyEntries = 1000;

void describeLayerType(JsonFields& fields, LayerType& type)
{
    using enum LayerType::Kind;
    fields.text("id", type.id, JsonFields::Required);
    fields.choice("kind", type.kind,
                  {{Linear, "linear"},
                   {Dense, "dense"},
                   {Experts, "experts"},
                   {OwnIndex, "own_index"},
                   {SharedIndex, "shared_index"},
                   {NoIndex, "no_index"}});
    fields.text("window", type.windowKey);
    fields.text("compression", type.compressionKey);
    fields.flag("low_rank_gate", type.lowRankGate);
    fields.text("caveat", type.caveat);
    type.spellings = spellingsIn(fields);
    fields.texts("ignored", type.ignored);
}

void describeLayerList(JsonFields& fields, LayerList& list)
{
    using enum LayerList::Of;
    fields.text("key", list.key, JsonFields::Required);
    fields.choice("of", list.of,
                  {{Blocks, "blocks"},
                   {Attention, "attention"},
                   {FeedForward, "feed_forward"},
                   {Index, "index"}},
                  JsonFields::Required);
    fields.number("first_position", list.firstPosition, {0, 1});
    const QJsonObject names = fields.unread("names", JsonFields::Required).toObject();
    for (const QString& name : names.keys())
        list.names[name] = names[name].toString();
    fields.texts("ignored", list.ignored);
}

void describeModuleNames(JsonFields& fields, ModuleNames& names)
{
    fields.choice("part", names.part, stored::parts, JsonFields::Required);
    QString pattern;
    fields.text("pattern", pattern, JsonFields::Required);
    names.pattern.setPattern(pattern);
    fields.texts("probes", names.probes, JsonFields::Required);
    fields.texts("linear_probes", names.linearProbes);
}

} // namespace

Spellings spellingsIn(JsonFields& fields)
{
    const QJsonObject object = fields.unread("spellings").toObject();
    Spellings spellings;
    for (const QString& key : object.keys())
        spellings[key] = object[key].toVariant().toStringList();
    return spellings;
}

const LayerType* Vocabulary::type(const QString& id) const
{
    const auto found = std::ranges::find(layerTypes, id, &LayerType::id);
    if (found == layerTypes.end())
        qFatal("The vocabulary has no layer type \"%s\"", qUtf8Printable(id));
    return &*found;
}

const Vocabulary& vocabulary()
{
    static const Vocabulary shipped = [] {
        Vocabulary read;
        readBuiltIn("hf_config/vocabulary.json", [&](JsonFields& fields) {
            fields.texts("nested", read.nested);
            read.spellings = spellingsIn(fields);
            fields.texts("ignored", read.ignored);
            fields.list("layer_types", read.layerTypes, describeLayerType, mostVocabularyEntries);
            fields.list("layer_lists", read.layerLists, describeLayerList, mostVocabularyEntries);
            fields.list("modules", read.modules, describeModuleNames, mostVocabularyEntries);
        });
        return read;
    }();
    return shipped;
}

} // namespace rackwright
