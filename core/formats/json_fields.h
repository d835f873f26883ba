#pragma once

#include "core/base/range.h"
#include "core/formats/input_causes.h"
#include "core/formats/local_text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVarLengthArray>

#include <functional>
#include <optional>

namespace rackwright {

/// The stored names of an enumeration's values.
template <typename Enum>
using Choices = std::initializer_list<std::pair<Enum, const char*>>;

template <typename Enum>
QString choiceName(Enum value, Choices<Enum> choices)
{
    for (const auto& [candidate, name] : choices)
        if (candidate == value)
            return name;
    Q_UNREACHABLE();
}

/// A number as a file or a command line spells it, whatever the language.
QString plainNumber(double value);

/// One JSON object that is being read into a value, or written from one. A type lists its fields
/// once, in a function that takes this class, so that its reader and its writer cannot disagree.
///
/// Reading checks types and ranges, refuses keys that nothing asked for, and keeps the first
/// error. An optional key that is absent or null leaves its value as it was.
class JsonFields {
public:
    using Describe = std::function<void(JsonFields&)>;
    enum Need { Optional, Required };

    static std::optional<InputError> read(const QJsonValue& json, const Describe& describe,
                                          const QString& place = {});
    static QJsonObject write(const Describe& describe);

    bool reading() const { return m_error != nullptr; }
    /// Reading: whether the key is there and not null.
    bool has(const char* key) const;
    /// Reading: records an error at `key`, or at this object if `key` is null.
    void fail(const char* key, InputCause code, const QStringList& arguments = {});

    /// Empty texts and lists are not written, and do not count as a required value.
    void text(const char* key, QString& value, Need need = Optional,
              int maxLength = ranges::maxNameLength);
    /// {"en": ..., "zh": ...}. A plain string is read as the English text.
    void text(const char* key, LocalText& value, Need need = Optional);
    void texts(const char* key, QStringList& values, Need need = Optional);
    void flag(const char* key, bool& value);

    void number(const char* key, double& value, Range range, Need need = Optional);
    void number(const char* key, int& value, Range range, Need need = Optional);
    /// Null stands for no value, which differs from an absent key where there is a default.
    void number(const char* key, std::optional<double>& value, Range range);
    void number(const char* key, std::optional<int>& value, Range range);
    /// No value is written as `word`, such as "all".
    void numberOr(const char* word, const char* key, std::optional<int>& value, Range range);
    void numbers(const char* key, QList<int>& values, Range range);
    void numbers(const char* key, QList<double>& values, Range range);
    void numbers(const char* key, QMap<QString, double>& values);

    template <typename Enum>
    void choice(const char* key, std::optional<Enum>& value, Choices<Enum> choices,
                Need need = Optional)
    {
        QString name = value && !reading() ? choiceName(*value, choices) : QString();
        text(key, name, need);
        if (has(key))
            value = chosen(key, name, choices);
    }

    template <typename Enum>
    void choice(const char* key, Enum& value, Choices<Enum> choices, Need need = Optional)
    {
        std::optional<Enum> held = value;
        choice(key, held, choices, need);
        value = *held;
    }

    template <typename Enum>
    void choices(const char* key, QList<Enum>& values, Choices<Enum> choices, Need need = Optional)
    {
        QStringList names;
        for (const Enum value : std::as_const(values))
            names.append(choiceName(value, choices));
        texts(key, names, need);
        values.clear();
        for (const QString& name : std::as_const(names))
            values.append(chosen(key, name, choices));
    }

    void object(const char* key, const Describe& describe, Need need = Optional);
    /// Whether the key holds this word. If it holds anything else, that is left to be read.
    bool isWord(const char* word, const char* key, bool writesIt);
    /// Reading: an object that the caller reads later; null if it is absent.
    QJsonValue unread(const char* key, Need need = Optional);

    /// An object that is kept as it is. An empty one is not written.
    void whole(const char* key, QJsonObject& value);
    template <typename Value>
    void object(const char* key, Value& value, void (*describe)(JsonFields&, Value&),
                Need need = Optional)
    {
        object(key, [&](JsonFields& fields) { describe(fields, value); }, need);
    }

    /// A list of objects; `describe(fields, item)` lists the fields of one.
    template <typename Item, typename DescribeItem>
    void list(const char* key, QList<Item>& items, DescribeItem describe, int maxCount,
              Need need = Optional)
    {
        objects(key, items.size(), maxCount, need, [&](JsonFields& fields, qsizetype index) {
            if (reading()) {
                items.resize(index);
                items.append(Item{});
            }
            describe(fields, items[index]);
        });
    }

private:
    JsonFields() = default;

    template <typename Enum>
    Enum chosen(const char* key, const QString& name, Choices<Enum> choices)
    {
        QStringList names;
        for (const auto& [value, candidate] : choices) {
            // People write "FP8" and "Prefill", and neither can be mistaken.
            if (name.trimmed().compare(QLatin1String(candidate), Qt::CaseInsensitive) == 0)
                return value;
            names.append(candidate);
        }
        fail(key, FileCause::UnknownChoice, {name, names.join(", ")});
        return choices.begin()->first;
    }

    /// The key's value, if it is there and of the right type.
    std::optional<QJsonValue> take(const char* key, QJsonValue::Type type, Need need);
    bool checkType(const char* key, const QJsonValue& value, QJsonValue::Type type);
    bool checkNumber(const char* key, double value, Range range, bool whole);
    void objects(const char* key, qsizetype count, int maxCount, Need need,
                 const std::function<void(JsonFields&, qsizetype)>& describe);
    void readChild(const char* key, qsizetype index, const QJsonValue& json,
                   const Describe& describe);
    void refuseUnknownKeys();
    QString place(const char* key) const;

    QJsonObject m_object;
    std::optional<InputError>* m_error = nullptr; ///< shared by a whole read; null when writing
    const JsonFields* m_parent = nullptr;
    const char* m_key = nullptr;
    qsizetype m_index = -1;
    QVarLengthArray<const char*, 24> m_known;
    bool m_missedKey = false;
};

} // namespace rackwright
