#include "core/storage/project_items.h"

#include "core/design/text/names.h"
#include "core/storage/carried_catalog.h"

#include <QCoreApplication>

#include <utility>

namespace rackwright {
namespace {

class ProjectItemText {
    Q_DECLARE_TR_FUNCTIONS(ProjectItemText)

public:
    static QString pattern(ProjectItem::Kind kind)
    {
        using enum ProjectItem::Kind;
        switch (kind) {
        case Design: return tr("Designs: %1.");
        case Study: return tr("Studies: %1.");
        case Trace: return tr("Traces: %1.");
        case Lesson: return tr("Lessons: %1.");
        case Hardware: return tr("Hardware: %1.");
        case Model: return tr("Models: %1.");
        case Profile: return tr("Software profiles: %1.");
        case Price: return tr("Prices for: %1.");
        case PinnedLayout: return tr("Pinned layouts for: %1.");
        }
        Q_UNREACHABLE();
    }
};

QString lessonTitle(const QJsonObject& lesson)
{
    const QJsonValue title = lesson["title"];
    const QString text = LocalText{title.toString(title["en"].toString(title["zh"].toString())),
                                   title["zh"].toString()}
                             .text();
    return text.isEmpty() ? ProjectItemText::tr("Untitled lesson") : text;
}

} // namespace

ProjectItems contentMissingFrom(const Project& other, const Project& project, const Catalog& known)
{
    using Kind = ProjectItem::Kind;
    ProjectItems items;
    for (const Study& study : project.studies)
        if (std::ranges::none_of(other.studies, [&](const Study& kept) {
                return std::tie(kept.name, kept.brief, kept.lineup, kept.report) ==
                       std::tie(study.name, study.brief, study.lineup, study.report);
            }))
            items.append({Kind::Study, studyName(study)});
    for (const auto& [id, trace] : project.traces.asKeyValueRange())
        if (!other.traces.contains(id) || other.traces[id].requests != trace.requests)
            items.append({Kind::Trace, trace.name});
    for (const QJsonObject& lesson : project.lessons)
        if (!other.lessons.contains(lesson))
            items.append({Kind::Lesson, lessonTitle(lesson)});

    Catalog catalog = project.catalog;
    catalog.profiles = ownProfiles(catalog);
    const auto add = [&](Kind kind, auto list, const auto& nameOf) {
        for (const auto& spec : std::as_const(catalog).*list)
            if ((known.*list).value(spec.id) != spec &&
                (other.catalog.*list).value(spec.id) != spec)
                items.append({kind, nameOf(spec)});
    };
    const auto ownName = [](const auto& spec) { return spec.name.text(); };
    add(Kind::Hardware, &Catalog::accelerators, ownName);
    add(Kind::Hardware, &Catalog::trays, ownName);
    add(Kind::Hardware, &Catalog::racks, ownName);
    add(Kind::Hardware, &Catalog::systems, ownName);
    add(Kind::Hardware, &Catalog::equipment, ownName);
    add(Kind::Model, &Catalog::models, ownName);
    add(Kind::Profile, &Catalog::profiles, ownName);
    add(Kind::Price, &Catalog::prices,
        [&](const PriceSpec& price) { return pricedItemName(price.id, catalog); });
    for (const Quote& quote : std::as_const(catalog.quotes))
        if (!other.catalog.quotes.contains(quote))
            items.append({Kind::Price, quotedItemName(quote.unit, quote.itemId, catalog)});
    return items;
}

QStringList itemSentences(const ProjectItems& items)
{
    constexpr qsizetype mostNames = 8;
    constexpr qsizetype longestName = 60;
    QMap<ProjectItem::Kind, QStringList> byKind;
    for (const auto& [kind, name] : items)
        byKind[kind].append(ProjectItemText::tr("“%1”").arg(
            name.size() > longestName ? name.left(longestName) + u'…' : name));
    QStringList sentences;
    for (auto [kind, names] : byKind.asKeyValueRange()) {
        if (kind > ProjectItem::Kind::Lesson)
            names.removeDuplicates();
        const QString list = names.mid(0, mostNames).join(ProjectItemText::tr(", "));
        sentences.append(ProjectItemText::pattern(kind).arg(
            names.size() > mostNames ? ProjectItemText::tr("%1 and %2 more")
                                           .arg(list, QString::number(names.size() - mostNames))
                                     : list));
    }
    return sentences;
}

} // namespace rackwright
