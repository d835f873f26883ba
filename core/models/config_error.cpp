#include "core/models/config_error.h"

#include "core/io/input_error.h"

#include <QCoreApplication>
#include <QDir>

namespace rackwright {
namespace {

class ConfigErrors {
    Q_DECLARE_TR_FUNCTIONS(ConfigErrors)

public:
    static QString pattern(const ConfigError& error);
};

QString ConfigErrors::pattern(const ConfigError& error)
{
    using enum ConfigError::Code;
    const auto notModelled = [](const QString& what) {
        return tr("%1 Only decoder-only language models can be planned.").arg(what);
    };
    switch (error.code) {
    case Unreadable: return errorText(error.cause.value_or(InputError()));
    case NotAFile: return tr("This is a folder or a device. Name the model's config.json.");
    case Empty: return tr("The file is empty. Download the model's config.json again.");
    case TooLarge:
        return tr("The file takes %1, and the limit for a model's config is %2. Choose the "
                  "model's config.json, not its weights or tokenizer.");
    case NotJson:
        return tr(
            "This is not JSON. Download the raw config.json, not the web page that shows it.");
    case NotAConfig:
        return tr("This JSON is not a model's config: it has no \"model_type\" and no "
                  "\"hidden_size\". Choose the config.json of a model in Hugging Face's format.");
    case QuantisationAlone:
        return tr("This file only says how a model is quantised. Choose the model's config.json; "
                  "an hf_quant_config.json beside it is read with it.");
    case Adapter:
        return tr("This describes an adapter, such as a LoRA. Choose the config.json of its base "
                  "model.");
    case Encoder: return notModelled(tr("\"%1\" is an encoder, which generates no text."));
    case EncoderDecoder: return notModelled(tr("\"%1\" is an encoder-decoder model."));
    case Speech: return notModelled(tr("\"%1\" is a speech or audio model."));
    case Vision: return notModelled(tr("\"%1\" is a vision model."));
    case Recurrent:
        return tr("\"%1\" is a recurrent model without attention, which is not modelled.");
    case NotGenerative:
        return notModelled(tr("The architecture \"%1\" is not known to generate text token by "
                              "token."));
    case UnmodelledKey:
        return tr("\"%1\" describes a structure that is not modelled, and the figures would be "
                  "wrong without it. Describe the nearest shape in a design file's catalog.");
    case UnknownLayer:
        return tr("\"%1\" has a layer of the kind %2, which is not modelled. Describe the nearest "
                  "shape in a design file's catalog.");
    case MissingKey: return tr("\"%1\" is missing. Add it, or use the publisher's config.json.");
    case NullValue: return tr("\"%1\" is null. Give it a value.");
    case NotACount: return tr("\"%1\" is %2. Write one whole number, without quotes.");
    case NotAFlag: return tr("\"%1\" is %2. Write true or false, without quotes.");
    case NotText: return tr("\"%1\" is %2. Write text in double quotes.");
    case NotAList: return tr("\"%1\" is %2. Write a list in square brackets.");
    case NotAnObject: return tr("\"%1\" is %2. Write keys and values in curly brackets.");
    case OutOfRange: return tr("\"%1\" is %2. Use a value from %3 to %4.");
    case LayerCount:
        return tr("\"%1\" describes %2 layers, and the model has %3. Make them agree.");
    case HeadCount:
        return tr("The %2 attention heads cannot be shared evenly among %1 KV heads. Check "
                  "\"num_attention_heads\" and \"num_key_value_heads\".");
    }
    Q_UNREACHABLE();
}

QString causeText(const ConfigError& error)
{
    const QString pattern = ConfigErrors::pattern(error);
    const QStringList& values = error.arguments;
    // All at once, so that a "%2" in the file's own text stays as it is.
    switch (values.size()) {
    case 0: return pattern;
    case 1: return pattern.arg(values[0]);
    case 2: return pattern.arg(values[0], values[1]);
    case 3: return pattern.arg(values[0], values[1], values[2]);
    default: return pattern.arg(values[0], values[1], values[2], values[3]);
    }
}

} // namespace

QString errorText(const ConfigError& error)
{
    QString text = causeText(error);
    if (!error.unknownType.isEmpty())
        text = ConfigErrors::tr("The model type \"%1\" is not known, and cannot be read as an "
                                "ordinary decoder. %2")
                   .arg(error.unknownType, text);
    return error.file.isEmpty()
               ? text
               : ConfigErrors::tr("%1: %2").arg(QDir::toNativeSeparators(error.file), text);
}

} // namespace rackwright
