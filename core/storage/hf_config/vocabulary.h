#pragma once

#include "core/catalog/model.h"
#include "core/formats/json_fields.h"

#include <QRegularExpression>

// What configs call things, from resources/hf_config/vocabulary.json.
// docs/development.md says how to add a family.

namespace rackwright {

/// For a key, the other names that it goes by.
using Spellings = QMap<QString, QStringList>;

/// One kind of layer, or of a part of one.
struct LayerType {
    enum class Kind { Softmax, Linear, Dense, Experts, OwnIndex, SharedIndex, NoIndex };

    QString id;
    Kind kind = Kind::Softmax;
    QString windowKey;        ///< holds its window, if it has one
    QString compressionKey;   ///< likewise, the tokens in one entry
    bool lowRankGate = false; ///< unless "use_full_rank_gate" says otherwise
    QString caveat;
    Spellings spellings; ///< in such a layer, these come before the usual names
    QStringList ignored;
};

/// A key that gives the type of every layer: as a list of names or numbers, as a text with a letter
/// for each, or as the positions of one type.
struct LayerList {
    /// In a list of blocks, each is attention or feed-forward alone.
    enum class Of { Blocks, Attention, FeedForward, Index };

    QString key;
    Of of = Of::Attention;
    /// If it lists positions. The names are then "listed" and "other".
    std::optional<int> firstPosition;
    QMap<QString, QString> names; ///< to ids of types
    QStringList ignored;          ///< the rules that it overrides
};

/// How checkpoints name the matrices of one part.
struct ModuleNames {
    ModelPart part = ModelPart::Attention;
    QRegularExpression pattern; ///< the first part whose pattern is in a name has it
    QStringList probes;         ///< the part is unquantised if any of these is
    QStringList linearProbes;   ///< the same in a layer of linear attention
};

struct Vocabulary {
    QStringList nested; ///< objects whose keys are read as "object.key"
    Spellings spellings;
    QStringList ignored; ///< they change neither size nor speed
    QList<LayerType> layerTypes;
    QList<LayerList> layerLists; ///< the first that a config has counts
    QList<ModuleNames> modules;

    /// The id must exist.
    const LayerType* type(const QString& id) const;
};

const Vocabulary& vocabulary();

Spellings spellingsIn(JsonFields& fields);

} // namespace rackwright
