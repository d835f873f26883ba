#pragma once

#include "core/base/bad_input.h"

#include <optional>

namespace rackwright {

/// Why a model's config.json was refused.
struct ConfigError {
    /// Each comment lists ConfigError::arguments in order.
    enum class Code {
        Unreadable, ///< none; see `cause`
        NotAFile,
        Empty,
        TooLarge, ///< size, limit
        NotJson,
        NotAConfig,
        QuantisationAlone,
        Adapter,

        Encoder,        ///< model type
        EncoderDecoder, ///< model type
        Speech,         ///< model type
        Vision,         ///< model type
        Recurrent,      ///< model type
        NotGenerative,  ///< architecture
        UnmodelledKey,  ///< key
        UnknownLayer,   ///< key, value

        MissingKey,  ///< key
        NullValue,   ///< key
        NotACount,   ///< key, value
        NotAFlag,    ///< key, value
        NotText,     ///< key, value
        NotAList,    ///< key, value
        NotAnObject, ///< key, value
        OutOfRange,  ///< key, value, least, most
        LayerCount,  ///< key, entries, layers
        HeadCount    ///< KV heads, query heads
    };

    Code code = Code::NotAConfig;
    QStringList arguments;
    std::optional<InputError> cause;
    QString unknownType; ///< the model type, if it is not known and so may be the real reason
    QString file;
};

/// Names the file, the cause and the fix: plain text in the current language.
QString errorText(const ConfigError& error);

} // namespace rackwright
