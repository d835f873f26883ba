#pragma once

#include "core/design/project.h"
#include "core/formats/json_fields.h"
#include "core/storage/rackplan.h"

// Studies in a project file, and a brief in a file of its own. docs/reference/study.md has the
// keys.
namespace rackwright {

inline constexpr Choices<ReportSettings::Section> sectionIds{
    {ReportSettings::Section::Comparison, "comparison"},
    {ReportSettings::Section::Designs, "designs"},
    {ReportSettings::Section::Studies, "studies"},
    {ReportSettings::Section::Assumptions, "assumptions"}};
inline constexpr Choices<ReportSettings::Paper> paperIds{{ReportSettings::Paper::A4, "a4"},
                                                         {ReportSettings::Paper::Letter, "letter"}};

/// `project` has its designs and its catalog.
Expected<Study, InputError> studyFromJson(const QJsonValue& json, const Project& project,
                                          const QString& place);
QJsonObject studyToJson(Study study);

/// Whether the JSON is meant as a brief, be it right or wrong.
bool isBriefJson(const QJsonObject& root);
/// As a project of one study. The designs that it lists are candidates.
Expected<StoredProject, InputError> readBrief(QJsonObject root);

Expected<QByteArray, InputError> readLogo(const QString& path);
/// A PNG or JPEG file that is not too large.
bool isLogo(const QByteArray& bytes);

} // namespace rackwright
