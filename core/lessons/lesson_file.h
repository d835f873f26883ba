#pragma once

#include "core/base/expected.h"
#include "core/formats/json_fields.h"
#include "core/formats/language.h"
#include "core/lessons/lesson.h"

// Errors are sentences in the current language that name the step or case, and the cause.

namespace rackwright::lesson {

inline constexpr auto fileFormat = "rackwright-lesson";
constexpr int formatVersion = 2;

inline constexpr Choices<Focus> focusIds{{Focus::Racks, "racks"},
                                         {Focus::Workers, "workers"},
                                         {Focus::Networks, "networks"},
                                         {Focus::Inside, "inside"},
                                         {Focus::Serving, "serving"},
                                         {Focus::Steps, "steps"},
                                         {Focus::PowerOverTime, "power_over_time"},
                                         {Focus::Ttft, "ttft"},
                                         {Focus::Speed, "speed"},
                                         {Focus::Efficiency, "tokens_per_watt"},
                                         {Focus::Tradeoff, "tradeoff"},
                                         {Focus::Roofline, "roofline"},
                                         {Focus::StepTime, "step_time"},
                                         {Focus::Memory, "memory"},
                                         {Focus::FirstToken, "first_token"},
                                         {Focus::Bars, "bars"},
                                         {Focus::Curves, "curves"},
                                         {Focus::Image, "image"}};

inline constexpr Choices<Area> areaIds{
    {Area::Hardware, "hardware"},     {Area::Roles, "roles"},
    {Area::Cache, "cache"},           {Area::Power, "power"},
    {Area::Model, "model"},           {Area::Workload, "workload"},
    {Area::Targets, "targets"},       {Area::Load, "load"},
    {Area::Precision, "precision"},   {Area::Mtp, "mtp"},
    {Area::Techniques, "techniques"}, {Area::Layouts, "layouts"}};

/// Checks the form, and that every case which is named exists. It runs nothing.
Expected<Lesson, QString> lessonFrom(const QJsonObject& json);

/// Only the file and its format are checked. Its profiles are migrated.
Expected<QJsonObject, QString> readLessonFile(const QString& path);

/// In the order of the course.
QList<QJsonObject> builtInLessons();

/// In that language, or else in the one that it has.
QString textIn(const LocalText& text, Language language);
/// Of a lesson that may be broken.
LocalText localText(const QJsonValue& json);

/// What a lesson shares with its student's copy, and with the answers to either.
QString identityOf(const QJsonObject& lesson);

/// `step` counts from 0.
QString atStep(qsizetype step, const QString& cause);
QString atCase(const QString& id, const QString& cause);

} // namespace rackwright::lesson
