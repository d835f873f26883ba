#pragma once

#include "app/cli/arguments/command.h"
#include "app/cli/arguments/settings.h"
#include "core/formats/json_fields.h"

// What the keys of --set are made of.

namespace rackwright::cli {

/// Returns what is wrong with the value, if anything.
using Apply = std::function<std::optional<QString>(SetDesign&, const QString& value)>;

struct Setting {
    QString key;
    QString meaning;
    Apply apply;
    QString values = {}; ///< what it takes, if the meaning does not say
};

enum class Number { Real, Whole, RealOrNone };

/// Reads as a design file does, so that both refuse the same values in the same words.
std::optional<QString> readValue(const QJsonValue& value, const JsonFields::Describe& describe);
Expected<std::optional<double>, QString> readNumber(const QString& text, Number kind, Range range);
template <typename Target, typename Value>
std::optional<QString> readChoice(const QString& text, Target& target, Choices<Value> choices)
{
    return readValue(text, [&](JsonFields& fields) {
        std::optional<Value> chosen;
        fields.choice("value", chosen, choices);
        if (chosen)
            target = *chosen;
    });
}
/// The cause to give for a word that is none of `known`.
QString unknownChoice(const QString& word, const QStringList& known);

/// Reads the values of options, and keeps the first error. One that is not given is absent.
class OptionReader {
public:
    explicit OptionReader(const QCommandLineParser& options) : m_options(options) {}

    std::optional<double> number(const QString& name, Range range, Number kind = Number::Real);
    std::optional<int> whole(const QString& name, Range range);
    /// Of one of `count` things, which are given by number. The first is the default.
    int index(const QString& name, qsizetype count);
    /// Given in units of `factor` watts, and returned in watts.
    std::optional<double> watts(const QString& name, double factor);
    /// The words between its commas.
    QStringList list(const QString& name) const;
    template <typename Target, typename Value>
    void choice(const QString& name, Target& target, Choices<Value> choices)
    {
        if (m_options.isSet(name))
            fail(name, readChoice(m_options.value(name), target, choices));
    }
    /// Puts the option and its value before the cause, if there is one.
    void fail(const QString& name, const std::optional<QString>& cause);

    const std::optional<QString>& error() const { return m_error; }
    template <typename Value>
    Expected<Value, QString> orError(Value value) const
    {
        return m_error ? Expected<Value, QString>(*m_error) : std::move(value);
    }

private:
    const QCommandLineParser& m_options;
    std::optional<QString> m_error;
};

/// "1 to 1024"
QString rangeWords(Range range);

Setting numberSetting(const QString& key, const QString& meaning, Number kind, Range range,
                      const std::function<void(Design&, std::optional<double>)>& set);

std::optional<QString> setPreset(SetDesign& target, const QString& id);
std::optional<QString> setHostCache(SetDesign& target, const QString& text);
std::optional<QString> setEvents(SetDesign& target, const QString& text);
/// Those of the table of inputs.
QList<Setting> inputSettings();
/// The software, and the layout of all pools or of one role's.
QList<Setting> servingSettings();
QList<Setting> powerSettings();
QList<Setting> hallSettings();
/// They take the basis and the currency from the design, so set those first.
QList<Setting> costSettings();
/// For a key that prices one item, such as "hourly_price.gb300".
std::optional<Setting> itemPriceSetting(const QString& key);
/// For a figure of a catalog entry, such as "figure.gb300.memory_tb_per_s".
Setting figureSetting(const QString& key);

} // namespace rackwright::cli
