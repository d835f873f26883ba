#pragma once

#include "core/catalog/figure_table.h"
#include "core/storage/user_catalog/entry.h"
#include "views/widgets/form/form.h"
#include "views/widgets/form/json_rows.h"
#include "views/widgets/form/row.h"

#include <QJsonValue>

#include <optional>

namespace rackwright::library {

/// The rows for one entry, which may be unfinished. Row keys are the paths of the JSON keys.
class EntryForm {
    Q_DECLARE_TR_FUNCTIONS(EntryForm)

public:
    /// `catalog` has what the entry may refer to.
    EntryForm(Form& form, const Catalog& catalog, Kind kind, const Json& entry);

    /// In the words of the rows.
    QString faultText(InputError error) const;

private:
    /// An object of the entry, and where its rows go.
    struct Part {
        Form& form;
        Json json;
        QString path;

        Json operator[](const char* key) const { return member(json, key); }
        QString keyOf(const char* key) const { return path + key; }
    };

    void describeHeading(const Part& entry);
    void describeAccelerator(const Part& entry);
    void describeRack(const Part& entry);
    void describeTray(const Part& entry);
    void describeChips(const Part& tray);
    void describeMounts(const Part& tray);
    void describeSystem(const Part& entry);
    void describeTrayRun(const Part& run);
    void describeEquipment(const Part& entry);
    void describeModel(const Part& entry);
    void describeAttention(const Part& layers);

    /// Does nothing while the section is folded.
    static void inSection(const Part& part, const char* key, const QString& title,
                          const std::function<void(const Part&)>& describe);
    /// A card for each item of a list, and links that remove it and add `fresh`.
    static void forEachItem(const Part& part, const char* key, const QString& addLabel,
                            const QString& removeLabel, const QJsonValue& fresh,
                            const std::function<void(const Part&)>& describe);

    template <typename Spec>
    void figures(const Part& part, const QList<std::pair<const char*, bool>>& wanted = {},
                 const QHash<QString, QString>& labels = {})
    {
        for (const FigureField<Spec>& field : figureTable(Spec{})) {
            const auto rule = std::ranges::find_if(
                wanted, [&](const auto& each) { return qstrcmp(each.first, field.key) == 0; });
            if (rule == wanted.end() || rule->second)
                figure(
                    part, field.key, labels.value(field.key, Tr::tr(field.label)),
                    {field.range, field.unit, Quantity::Plain, 0, field.kind != FigureKind::Real},
                    field.required || rule != wanted.end());
        }
    }
    void figure(const Part& part, const char* key, const QString& label, NumberRule rule,
                bool isRequired);
    /// `whenEmpty` is empty for one that is required.
    void count(const Part& part, const char* key, const Caption& caption, Range range,
               const QString& whenEmpty = {});
    void flag(const Part& part, const char* key, const Caption& caption, bool byDefault = false);
    void choice(const Part& part, const char* key, const Caption& caption, Options<QString> options,
                const std::optional<Bound<QString>>& bound = {});
    Options<QString> namesOf(Kind kind) const;
    /// Each by the name of a rack that has it.
    Options<QString> mounts() const;

    const Catalog& m_catalog;
    QString m_id;
    QHash<QString, QString> m_labels; ///< by JSON key
};

} // namespace rackwright::library
