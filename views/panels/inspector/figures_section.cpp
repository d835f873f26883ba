#include "core/catalog/catalog_json.h"
#include "core/catalog/figures.h"
#include "core/design/text/names.h"
#include "views/panels/inspector/descriptions.h"
#include "views/theme/colors.h"

namespace rackwright {
namespace {

bool isDoubtful(Grade grade)
{
    return grade == Grade::Assumed || grade == Grade::Unverified;
}

QColor colorOf(Grade grade)
{
    if (isDoubtful(grade))
        return colors::warning;
    if (grade == Grade::User)
        return colors::accent;
    return grade == Grade::Vendor || grade == Grade::VendorSecondHand ? colors::good
                                                                      : colors::mutedText;
}

/// The engine goes by the usable memory, and adds up the power of the trays.
bool isForReference(const FigureEntry& entry)
{
    return entry.key == "memory_gb" || entry.key == "rated_power_w";
}

NumberRule ruleOf(const FigureEntry& entry)
{
    return {entry.range, entry.unit, entry.unit == "W" ? Quantity::Watts : Quantity::Plain, 0,
            entry.whole};
}

QString valueText(const FigureEntry& entry)
{
    return (entryText(entry.figure.value, {}) + ' ' + entry.unit).trimmed();
}

using Setter = std::function<bool(const QString& step, const QString& key, const Figure&)>;

Form::Title titleOf(const QString& name, const QList<FigureEntry>& figures, bool projected)
{
    const auto graded = [&](Grade grade) {
        return static_cast<int>(std::ranges::count(
            figures, grade, [](const FigureEntry& entry) { return entry.figure.grade; }));
    };
    const int typed = graded(Grade::User);
    const int assumed = graded(Grade::Assumed);
    if (typed > 0)
        return {name, Tr::tr("%1 changed").arg(typed), colors::accent};
    if (projected)
        return {name, confidenceName(Confidence::Projected), colors::warning};
    return {name, assumed > 0 ? Tr::tr("%1 assumed").arg(assumed) : QString(), colors::warning};
}

void describeFigure(Form& form, const Catalog& catalog, const QString& key,
                    const FigureEntry& entry, const std::optional<FigureEntry>& shipped,
                    const Setter& set)
{
    const Figure& figure = entry.figure;
    const auto put = [entry, set](const QString& step, const Figure& replacement) {
        return set(step, entry.key, replacement)
                   ? Objection()
                   : Tr::tr("That conflicts with another figure of this entry.") + ' ' +
                         allowedText(ruleOf(entry));
    };
    Bound<std::optional<double>> bound{figure.value};
    if (entry.editable)
        bound.set = [put, figure, shipped](const QString& step, std::optional<double> value) {
            if (*value == figure.value)
                return Objection();
            return put(step, shipped && *value == shipped->figure.value ? shipped->figure
                                                                        : userFigure(*value));
        };
    form.add<NumberField>(
        key,
        {{entry.label,
          entry.editable ? Tr::tr("A figure that you type holds for this hardware in every design "
                                  "of the project, and is saved with it.")
                         : Tr::tr("This cannot be changed, because tray positions depend on it.")},
         ruleOf(entry),
         bound});

    QStringList evidence{figure.note.text()};
    if (catalog.sources.contains(figure.sourceId))
        evidence.append(Tr::tr("Source: %1").arg(catalog.sources[figure.sourceId].citation.text()));
    if (isForReference(entry))
        evidence.prepend(Tr::tr("For reference: no result depends on it."));
    // Not only typed figures differ: a project keeps the catalog that it was saved with.
    const bool differs =
        shipped && (figure.grade == Grade::User || figure.value != shipped->figure.value);
    if (differs)
        evidence.append(Tr::tr("The built-in catalog has %1.").arg(valueText(*shipped)));
    form.add<Evidence>(key + ".evidence", {gradeName(figure.grade), colorOf(figure.grade),
                                           evidence.join(' ').trimmed(), isDoubtful(figure.grade)});
    if (!differs || !entry.editable)
        return;
    form.add<Commands>(
        key + ".commands",
        {{key + ".restore",
          {Tr::tr("Restore the catalog figure"),
           Tr::tr("Goes back to the built-in value and its source.")},
          [put, shipped] { return put(Tr::tr("Restore catalog figure"), shipped->figure); }}});
}

/// A section for each catalog entry, with each figure's grade, source and reasoning under it.
template <typename Spec>
void describeEntries(Form& form, Page& page, const QString& kind,
                     QMap<QString, Spec> Catalog::* entries, const QStringList& ids, bool chief)
{
    // Keys count the entries and do not name them, so that another tray reuses the same rows.
    for (qsizetype index = 0; index < ids.size(); ++index) {
        const Spec spec = (page.catalog().*entries).value(ids[index]);
        const QString key = "figures." + kind + QString::number(index + 1);
        const QList<FigureEntry> figures = figuresOf(spec);
        bool projected = false;
        if constexpr (std::is_same_v<Spec, AcceleratorSpec>)
            projected = spec.projected;

        Form* section =
            form.section(key, titleOf(spec.name.text(), figures, projected),
                         chief && ids.size() == 1 ? Form::Fold::Open : Form::Fold::Folded, spec.id);
        if (!section)
            continue;
        if (projected)
            section->add<Note>(
                key + ".projected",
                {Tr::tr("Projected hardware: known only from announcements. Nobody has "
                        "published a measurement of it."),
                 colors::warning});
        if (!spec.note.text().isEmpty())
            section->add<Note>(key + ".note", {spec.note.text()});

        const Setter set = [&page, entries, spec](const QString& step, const QString& figureKey,
                                                  const Figure& figure) {
            Bound<Catalog> catalog = page.boundCatalog();
            return setFigure((catalog.value.*entries)[spec.id], figureKey, figure) &&
                   catalog.set(step, catalog.value).isEmpty();
        };
        const QMap<QString, Spec> shipped = shippedCatalog().*entries;
        const QList<FigureEntry> shippedFigures =
            shipped.contains(spec.id) ? figuresOf(shipped[spec.id]) : QList<FigureEntry>();
        for (const FigureEntry& entry : figures) {
            const auto original = std::ranges::find(shippedFigures, entry.key, &FigureEntry::key);
            describeFigure(
                *section, page.catalog(), key + '.' + entry.key, entry,
                original == shippedFigures.end() ? std::nullopt : std::optional(*original), set);
        }
    }
}

} // namespace

void describeEquipmentFigures(Form& form, Page& page, const QStringList& ids)
{
    if (!ids.isEmpty())
        form.add<Divider>("figures", Tr::tr("Catalog figures"));
    describeEntries(form, page, "equipment", &Catalog::equipment, ids, false);
}

void describeFigures(Form& form, Page& page, const Hardware& hardware,
                     QStringList Hardware::* chief)
{
    if (hardware.racks.isEmpty())
        return;
    form.add<Divider>("figures", Tr::tr("Catalog figures"));
    describeEntries(form, page, "accelerator", &Catalog::accelerators, hardware.accelerators,
                    false);
    describeEntries(form, page, "tray", &Catalog::trays, hardware.trays, chief == &Hardware::trays);
    describeEntries(form, page, "rack", &Catalog::racks, hardware.racks, chief == &Hardware::racks);
    describeEntries(form, page, "system", &Catalog::systems, hardware.systems,
                    chief == &Hardware::systems);
}

} // namespace rackwright
