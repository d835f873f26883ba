#pragma once

#include "core/design/project.h"
#include "core/lessons/lesson.h"

// A teacher's changes to a lesson's JSON. Keys that an edit is not about stay as they are.

namespace rackwright::lesson {

QJsonObject emptyLesson(const LocalText& title);
/// Answers to the lesson that it was copied from are not answers to it.
QJsonObject withNewId(QJsonObject lesson);
/// With the design as a case of its own. Returns its id.
QString addCase(QJsonObject& lesson, const Design& design);
/// Without the captured designs that nothing names.
QJsonObject withoutUnusedCaptures(QJsonObject lesson);

/// With a step after the one at `after`, or first for -1, that shows `design`.
QJsonObject withCapturedStep(QJsonObject lesson, qsizetype after, const Design& design,
                             Focus focus);
/// That step shows `design` in place of its first case.
QJsonObject withRecapturedStep(QJsonObject lesson, qsizetype step, const Design& design);
QJsonObject withMovedStep(QJsonObject lesson, qsizetype from, qsizetype to);
/// A captured design goes with its step, unless something else names it.
QJsonObject withoutStep(QJsonObject lesson, qsizetype step);

/// Of that step, or of the lesson itself for -1.
QJsonValue valueAt(const QJsonObject& lesson, qsizetype step, const QString& key);
QJsonObject withValue(QJsonObject lesson, qsizetype step, const QString& key,
                      const QJsonValue& value);
QJsonValue textJson(const LocalText& text);

/// With the entries of `catalog` that it needs to play on another computer, and nothing else of
/// the project.
QJsonObject withOwnCatalog(QJsonObject lesson, const Catalog& catalog);

/// A step for each design, with its notes as the text.
QJsonObject lessonOfDesigns(const Project& project, const QString& title);

} // namespace rackwright::lesson
