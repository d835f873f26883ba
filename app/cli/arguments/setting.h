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
/// Puts the option and its value before the cause.
std::optional<QString> optionError(const QCommandLineParser& options, const QString& name,
                                   const std::optional<QString>& cause);
/// Both are absent if it is not given.
Expected<std::optional<double>, QString> realOption(const QCommandLineParser& options,
                                                    const QString& name, Range range,
                                                    Number kind = Number::Real);
Expected<std::optional<int>, QString> wholeOption(const QCommandLineParser& options,
                                                  const QString& name, Range range);
/// Given in units of `factor` watts, and returned in watts.
Expected<std::optional<double>, QString> wattsOption(const QCommandLineParser& options,
                                                     const QString& name, double factor);

/// "1 to 1024"
QString rangeWords(Range range);

Apply onDesign(Number kind, Range range, std::function<void(Design&, std::optional<double>)> set);

Setting presetSetting();
Setting hostCacheSetting();
Setting eventsSetting();
/// Those of the table of inputs.
QList<Setting> inputSettings();
/// The software, and the layout of all pools or of one role's.
QList<Setting> servingSettings();
QList<Setting> powerSettings();
/// They take the basis and the currency from the design, so set those first.
QList<Setting> costSettings();
/// For a key that prices one item, such as "hourly_price.gb300".
std::optional<Setting> itemPriceSetting(const QString& key);
/// For a figure of an accelerator or a tray, such as "figure.gb300.memory_tb_per_s".
Setting figureSetting(const QString& key);

} // namespace rackwright::cli
