#pragma once

#include <QString>

// What an import approximated or left out. ModelSpec::caveats holds each as "code" or
// "code:detail". Files and scripts rely on the codes: never rename one.

namespace rackwright {

enum class Caveat {
    VisionLeftOut,
    AudioLeftOut,
    UnknownType, ///< the model type
    NoType,
    AssumedGated,
    AssumedUngated,
    AssumedTied,
    AssumedMultiHead,
    LibraryDefaults, ///< the keys
    UnreadKeys,      ///< the keys
    NoOutputHead,    ///< the architecture
    NoContextLimit,
    ChunkedAttention,
    SparseAttention,
    CompressedAttention,
    HyperConnections,
    HashRouting,
    MambaLayers,
    LatentExperts,
    UnknownQuantisation, ///< the method
    NearestFormat,       ///< the method
    MixedPrecision
};

QString storedCaveat(Caveat caveat, const QString& detail = {});
QString caveatCode(const QString& stored);
/// Plain text in the current language. A code from a later version is shown as it is.
QString caveatText(const QString& stored);

} // namespace rackwright
