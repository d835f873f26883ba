#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace rackwright::test {

/// An object from JSON members, in which ' stands for ".
inline QJsonObject jsonOf(const QString& members)
{
    QJsonParseError status;
    const auto document =
        QJsonDocument::fromJson(QString('{' + members + '}').replace('\'', '"').toUtf8(), &status);
    if (status.error != QJsonParseError::NoError)
        qFatal("Not JSON: %s", qPrintable(members));
    return document.object();
}

/// The shape of Llama 3.1 8B, with `changes` laid over it and without the key `removed`.
inline QJsonObject llamaConfig(const QString& changes = {}, const QString& removed = {})
{
    QJsonObject config = jsonOf(
        "'model_type':'llama', 'hidden_size':4096, 'intermediate_size':14336, 'vocab_size':128256,"
        "'num_hidden_layers':32, 'num_attention_heads':32, 'num_key_value_heads':8,"
        "'max_position_embeddings':131072, 'tie_word_embeddings':false, 'hidden_act':'silu'");
    const QJsonObject more = jsonOf(changes);
    for (const QString& key : more.keys())
        config.insert(key, more[key]);
    config.remove(removed);
    return config;
}

inline QByteArray llamaFile(const QString& changes = {})
{
    return QJsonDocument(llamaConfig(changes)).toJson();
}

} // namespace rackwright::test
