#pragma once

#include "core/formats/input_error.h"
#include "core/storage/hf_config/vocabulary.h"

#include <QJsonObject>

namespace rackwright {

/// What a model type's code does that its config does not say. The families are listed in
/// resources/hf_config/families.json.
struct Family {
    /// Which layers use "sliding_window" when there is no "layer_types".
    enum class Window {
        None,
        All,
        Pattern, ///< all but the last of every "sliding_window_pattern"
        Late     ///< those from "max_window_layers" on
    };
    /// Families whose layers follow rules of their own.
    enum class Dialect { Plain, Falcon, FirstQwen, Llama4, Compressed };

    QStringList types;
    /// Keys that have to be there, because the library would fill in some other model's value.
    QStringList required;
    QJsonObject defaults;
    /// A multimodal model's text_config is saved without the values that equal these.
    QJsonObject nestedDefaults;
    Spellings spellings; ///< in place of the usual names
    QStringList ignored;
    int audioWindowS = 0; ///< above 0, it has an audio encoder
    Window window = Window::None;
    Dialect dialect = Dialect::Plain;
    bool tied = false; ///< unless "tie_word_embeddings" says otherwise
    bool gated = true;
    bool fourfoldWidth = false; ///< the feed-forward width is 4 x hidden unless it is given
    bool multiHead = false;     ///< the config has no count of KV heads

    /// All that a key goes by, the usual name first.
    QStringList namesOf(const QString& key) const;
};

std::optional<Family> familyOf(const QString& modelType);

/// Why a config is of a kind that is not modelled, if it is. `config` is that of the text model.
std::optional<InputError> unmodelledKind(const QString& modelType, const QJsonObject& config);

} // namespace rackwright
