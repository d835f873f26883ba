#include "core/io/migration.h"

#include <QJsonArray>

namespace rackwright {
namespace {

/// Up to project format 3 and lesson format 1, a failure or a recovery was in every copy of its
/// block. `owner` has a scenario; what is malformed is left for the reader to name.
QJsonValue withEventsInEveryCopy(const QJsonValue& owner)
{
    QJsonArray events = owner["scenario"]["events"].toArray();
    if (events.isEmpty())
        return owner;
    for (QJsonValueRef each : events) {
        QJsonObject event = each.toObject();
        const QString kind = event.value("kind").toString().trimmed().toLower();
        if ((kind == "fail" || kind == "recover") && !event.contains("copies")) {
            event["copies"] = "all";
            each = event;
        }
    }
    QJsonObject scenario = owner["scenario"].toObject();
    scenario["events"] = events;
    QJsonObject changed = owner.toObject();
    changed["scenario"] = scenario;
    return changed;
}

} // namespace

StoredProject migrated(StoredProject project)
{
    if (project.version < 4)
        for (QJsonValue& design : project.designs)
            design = withEventsInEveryCopy(design);
    project.version = fileVersion;
    return project;
}

QJsonObject migratedLesson(QJsonObject lesson)
{
    QJsonArray cases = lesson.value("cases").toArray();
    if (lesson.value("version") != 1 || cases.isEmpty())
        return lesson;
    for (QJsonValueRef each : cases) {
        if (!each.isObject())
            continue;
        QJsonObject changed = withEventsInEveryCopy(each).toObject();
        if (changed.contains("design"))
            changed["design"] = withEventsInEveryCopy(changed.value("design"));
        each = changed;
    }
    lesson["cases"] = cases;
    return lesson;
}

} // namespace rackwright
