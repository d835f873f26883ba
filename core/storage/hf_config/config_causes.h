#pragma once

#include "core/formats/input_error.h"

namespace rackwright {

/// Why a model's config.json was refused.
struct ConfigCause {
    static constexpr InputCause NotAFile{
        QT_TRANSLATE_NOOP("Tr", "This is a folder or a device. Name the model's config.json.")};
    static constexpr InputCause Empty{
        QT_TRANSLATE_NOOP("Tr", "The file is empty. Download the model's config.json again.")};
    static constexpr InputCause TooLarge{QT_TRANSLATE_NOOP(
        "Tr", "The file takes %1, and the limit for a model's config is %2. Choose the "
              "model's config.json, not its weights or tokenizer.")};
    static constexpr InputCause NotJson{QT_TRANSLATE_NOOP(
        "Tr", "This is not JSON. Download the raw config.json, not the web page that shows it.")};
    static constexpr InputCause NotAConfig{QT_TRANSLATE_NOOP(
        "Tr", "This JSON is not a model's config: it has no \"model_type\" and no \"hidden_size\". "
              "Choose the config.json of a model in Hugging Face's format.")};
    static constexpr InputCause QuantisationAlone{
        QT_TRANSLATE_NOOP("Tr", "This file only says how a model is quantised. Choose the model's "
                                "config.json; an hf_quant_config.json beside it is read with it.")};
    static constexpr InputCause Adapter{QT_TRANSLATE_NOOP(
        "Tr",
        "This describes an adapter, such as a LoRA. Choose the config.json of its base model.")};
    static constexpr InputCause Encoder{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is an encoder, which generates no text. Only decoder-only "
                                "language models and Whisper can be planned.")};
    static constexpr InputCause EncoderDecoder{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is an encoder-decoder model. Only decoder-only language "
                                "models and Whisper can be planned.")};
    static constexpr InputCause Speech{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is a speech or audio model of a kind that is not modelled. "
                                "Only decoder-only language models and Whisper can be planned.")};
    static constexpr InputCause Vision{QT_TRANSLATE_NOOP(
        "Tr",
        "\"%1\" is a vision model. Only decoder-only language models and Whisper can be planned.")};
    static constexpr InputCause Recurrent{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" is a recurrent model without attention, which is not modelled.")};
    static constexpr InputCause NotGenerative{QT_TRANSLATE_NOOP(
        "Tr", "The architecture \"%1\" is not known to generate text token by token. Only "
              "decoder-only language models and Whisper can be planned.")};
    static constexpr InputCause UnmodelledKey{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" describes a structure that is not modelled, and ignoring it would give wrong "
              "figures. Describe the closest supported architecture in a design file's catalog.")};
    static constexpr InputCause UnknownLayer{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" has a layer of type %2, which is not modelled. Describe the closest "
              "supported architecture in a design file's catalog.")};
    static constexpr InputCause MissingKey{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is missing. Add it, or use the publisher's config.json.")};
    static constexpr InputCause NullValue{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is null. Give it a value.")};
    static constexpr InputCause NotACount{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is %2. Write one whole number, without quotes.")};
    static constexpr InputCause NotAFlag{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is %2. Write true or false, without quotes.")};
    static constexpr InputCause NotText{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is %2. Write text in double quotes.")};
    static constexpr InputCause NotAList{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is %2. Write a list in square brackets.")};
    static constexpr InputCause NotAnObject{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is %2. Write keys and values in curly brackets.")};
    static constexpr InputCause OutOfRange{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is %2. Use a value from %3 to %4.")};
    static constexpr InputCause LayerCount{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" describes %2 layers, and the model has %3. Make them agree.")};
    static constexpr InputCause HeadCount{QT_TRANSLATE_NOOP(
        "Tr", "The %2 attention heads cannot be shared evenly among %1 KV heads. Check "
              "\"num_attention_heads\" and \"num_key_value_heads\".")};
    static constexpr InputCause UnknownType{QT_TRANSLATE_NOOP(
        "Tr", "The model type \"%1\" is not known, and cannot be read as an ordinary decoder. %2")};
};

} // namespace rackwright
