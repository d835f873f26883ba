#include "core/catalog/stored_names.h"
#include "core/design/text/names.h"
#include "views/panels/library/entry_form.h"

namespace rackwright::library {
namespace {

/// The catalog has the narrower limits, which depend on the other sizes.
constexpr Range anySize{0, ranges::tokens.max};

} // namespace

void EntryForm::describeModel(const Part& entry)
{
    inSection(entry, "shape", tr("Shape"), [this](const Part& part) {
        count(part, "hidden", {tr("Hidden size")}, anySize);
        count(part, "vocabulary", {tr("Vocabulary")}, anySize);
        count(part, "max_context_tokens", {tr("Longest context")}, ranges::tokens);
        count(part, "mtp_layers", {tr("MTP layers")}, {0, 16}, "0");
        flag(part, "tied_embeddings", {tr("The output head shares the embeddings")});
        flag(part, "standalone_layers", {tr("A layer is attention or feed-forward alone")});
    });
    m_labels["attention"] = tr("Attention");
    inSection(entry, "attention", tr("Attention"), [this](const Part& part) {
        forEachItem(part, "attention", tr("Add another kind of layer"), tr("Remove these layers"),
                    QJsonObject{{"kind", "gqa"}},
                    [this](const Part& layers) { describeAttention(layers); });
    });
    inSection(entry, "feedForward", tr("Feed-forward"), [this](const Part& part) {
        count(part, "dense_layers", {tr("Dense layers")}, anySize, "0");
        count(part, "dense_width", {tr("Their width")}, anySize, "0");
        count(part, "moe_layers", {tr("MoE layers")}, anySize, "0");
        count(part, "experts", {tr("Experts")}, anySize, "0");
        count(part, "experts_per_token", {tr("Experts for a token")}, anySize, "0");
        count(part, "expert_width", {tr("Width of an expert")}, anySize, "0");
        count(part, "expert_latent", {tr("Width of the experts' input")}, anySize,
              tr("Hidden size"));
        count(part, "shared_width", {tr("Width of shared experts")}, anySize, "0");
        flag(part, "gated_feed_forward", {tr("Gated: three matrices")}, true);
    });
    if (entry["encoder"].value.isObject())
        inSection(entry, "encoder", tr("Audio encoder"), [this](const Part& part) {
            for (const auto& [key, label] : {std::pair{"layers", tr("Layers")},
                                             {"heads", tr("Heads")},
                                             {"width", tr("Feed-forward width")},
                                             {"mel_bins", tr("Mel bins")},
                                             {"positions", tr("Positions in a window")},
                                             {"window_s", tr("Window, in seconds")}})
                count({part.form, part["encoder"], part.keyOf("encoder.")}, key, {label}, anySize);
        });
    inSection(entry, "formats", tr("Formats"), [this](const Part& part) {
        Options<QString> formats{{{}, tr("None")}};
        for (const auto& [format, name] : stored::weightFormats)
            formats.append({name, formatName(format)});
        choice(part, "checkpoint_weights",
               {tr("Checkpoint's weights"),
                tr("The format that the weights run in unless a service chooses another. If none "
                   "is set, each chip uses the lowest precision that it computes in.")},
               formats);
        Options<QString> kvFormats{formats.first()};
        for (const auto& [format, name] : stored::kvFormats)
            kvFormats.append({name, formatName(format)});
        choice(part, "checkpoint_kv",
               {tr("Checkpoint's KV cache"),
                tr("The format of the KV cache unless a service chooses another. With none, it is "
                   "FP8 where the chip has it.")},
               kvFormats);
        choice(part, "attention_format",
               {tr("Least for attention"),
                tr("Quantised checkpoints keep attention at this precision or higher.")},
               formats);
        choice(part, "native_format",
               {tr("Shipped in"), tr("Used on chips without 4-bit arithmetic. MXFP4 is used on "
                                     "every chip that runs it.")},
               formats);
    });
}

void EntryForm::describeAttention(const Part& layers)
{
    choice(layers, "kind", {tr("Kind")},
           {{"gqa", tr("Grouped-query or multi-head")},
            {"mla", tr("Latent (MLA)")},
            {"linear", tr("Linear")},
            {"compressed", tr("Compressed")}});
    const QString kind = layers["kind"].value.toString();
    for (const auto& [key, label] : {std::pair{"layers", tr("Layers")},
                                     {"heads", tr("Heads")},
                                     {"head_dim", tr("Size of a query or key")},
                                     {"value_dim", tr("Size of a value")}})
        count(layers, key, {label}, anySize);
    for (const auto& [key, label, kinds] :
         {std::tuple{"kv_heads", tr("KV heads"), "gqa linear"},
          {"window_tokens", tr("Window, in tokens"), "gqa mla compressed"},
          {"query_rank", tr("Query rank"), "mla compressed"},
          {"kv_rank", tr("KV rank"), "mla"},
          {"rope_dim", tr("Rotary size"), "mla"},
          {"conv_kernel", tr("Convolution kernel"), "linear"},
          {"compression", tr("Tokens in an entry"), "compressed"},
          {"output_groups", tr("Output groups"), "compressed"},
          {"output_rank", tr("Output rank"), "compressed"},
          {"top_entries", tr("Sparse: entries attended"), "gqa mla compressed"},
          {"index_heads", tr("Sparse: index heads"), "gqa mla compressed"},
          {"index_dim", tr("Sparse: index size"), "gqa mla compressed"},
          {"index_block_tokens", tr("Sparse: entries in a block"), "gqa"}})
        // A value that another kind left behind stays in sight, as it may still count.
        if (QString(kinds).contains(kind) || layers[key].value.toInt() > 0)
            count(layers, key, {label}, anySize, tr("None"));
    flag(layers, "output_gate", {tr("Has an output gate")});
    if (kind == "gqa")
        flag(layers, "keys_as_values", {tr("One projection makes keys and values")});
}

} // namespace rackwright::library
