#include "core/formats/quantities.h"
#include "core/storage/hf_config/caveats.h"
#include "core/storage/hf_config/model_text.h"
#include "views/panels/inspector/descriptions.h"
#include "views/theme/colors.h"

namespace rackwright {
namespace {

/// A line may break between the phrases but not inside one, as it would anywhere in Chinese.
QString joinedWhole(QStringList phrases)
{
    constexpr QChar wordJoiner(0x2060);
    constexpr QChar firstCjk(0x2E80);
    for (QString& phrase : phrases) {
        phrase.replace(' ', QChar::Nbsp);
        for (qsizetype at = phrase.size() - 1; at > 0; --at)
            if (std::max(phrase[at], phrase[at - 1]) >= firstCjk)
                phrase.insert(at, wordJoiner);
    }
    return phrases.join(QChar(QChar::Nbsp) + QString("· "));
}

void describeSize(Form& form, const ModelSpec& model)
{
    const ModelSummary summary = summaryOf(model);
    const QString total = parametersText(summary.parameters);
    form.add<Readout>(
        "model.parameters",
        {{Tr::tr("Parameters"),
          Tr::tr("Counted from the shape, with the embeddings and the output head, without MTP and "
                 "vision modules. Some publishers leave the embeddings out of the active count.")},
         model.moeLayers > 0
             ? Tr::tr("%1, %2 active").arg(total, parametersText(summary.activeParameters))
             : total});

    QString tip =
        Tr::tr("What a token adds to the KV cache of all layers, in BF16. FP8 takes half.");
    if (summary.stateBytes > 0)
        tip += '\n' +
               Tr::tr("Each request also holds a state of %1.").arg(bytesText(summary.stateBytes));
    form.add<Readout>("model.kv",
                      {{Tr::tr("KV per token (BF16)"), tip}, bytesText(summary.kvBytesPerToken)});
    if (summary.longKvBytesPerToken < summary.kvBytesPerToken && !model.encoder)
        form.add<Readout>("model.longKv",
                          {{Tr::tr("Once windows are full"),
                            Tr::tr("What a token adds to the KV cache in a long context, "
                                   "once sliding-window layers have stopped growing.")},
                           bytesText(summary.longKvBytesPerToken)});
}

} // namespace

void describeModel(Form& parent, Page& page, const Bound<QString>& modelId)
{
    const Catalog& catalog = page.catalog();
    const ModelSpec& model = catalog.model(modelId.value);
    Form* form = parent.section("modelSection", {Tr::tr("Model")});
    if (!form)
        return;
    Options<QString> options;
    for (const ModelSpec& spec : catalog.models)
        options.append({spec.id, spec.name.text()});
    QStringList tip{Tr::tr("The language model that is served. Other inputs stay as they are."),
                    model.note.text()};
    if (catalog.sources.contains(model.sourceId))
        tip.append(Tr::tr("Source: %1").arg(catalog.sources[model.sourceId].citation.text()));
    tip.removeAll(QString());
    form->choice("model", {Tr::tr("Model"), tip.join('\n')}, options, modelId, Field::Shape::Alone);
    form->add<Note>("model.shape", {joinedWhole(shapePhrases(model))});
    describeSize(*form, model);

    for (int number = 0; const QString& caveat : model.caveats)
        form->add<Note>("model.warning." + QString::number(++number),
                        {caveatText(caveat), colors::warning});

    const auto import = [&page] {
        emit page.modelImportRequested();
        return Objection();
    };
    form->add<Commands>(
        "model.commands",
        {{"model.import",
          {Tr::tr("Import config.json…"),
           Tr::tr("Adds a model from its Hugging Face config.json, and runs it in this "
                  "service. You can also drop the file on the window.")},
          import}});
}

} // namespace rackwright
