#include "app/cli/arguments/setting.h"
#include "core/catalog/checks.h"
#include "core/catalog/figures.h"

namespace rackwright::cli {
namespace {

template <typename Spec>
std::optional<QString> setOn(Spec& spec, const QString& key, const QString& text)
{
    QStringList keys;
    for (const FigureEntry& entry : figuresOf(spec)) {
        if (!entry.editable || entry.key == shownOnlyFigure)
            continue;
        keys.append(entry.key);
        if (entry.key != key)
            continue;
        const auto number =
            readNumber(text, entry.whole ? Number::Whole : Number::Real, entry.range);
        if (!number)
            return number.error();
        setFigure(spec, key, userFigure(**number));
        return std::nullopt;
    }
    return unknownChoice(key, keys);
}

} // namespace

Setting figureSetting(const QString& key)
{
    return Setting{key, {}, [key](SetDesign& target, const QString& text) {
                       const QString id = key.section('.', 1, 1);
                       Catalog& catalog = target.catalog;
                       if (catalog.trays.contains(id))
                           return setOn(catalog.trays[id], key.section('.', 2), text);
                       if (const auto error = checkEntry(catalog.accelerators, id, {}))
                           return std::optional(errorText(*error));
                       return setOn(catalog.accelerators[id], key.section('.', 2), text);
                   }};
}

} // namespace rackwright::cli
