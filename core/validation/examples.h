#pragma once

#include "core/design/design.h"
#include "core/design/project.h"

namespace rackwright {

struct Example {
    QString id;
    LocalText title;
    LocalText summary;
    Design design; ///< with its texts in the language in which it was read
    LocalText notes;
    QList<LocalText> serviceNames; ///< in the order of the services

    /// The design, with its notes and the names of its services in the language of the moment.
    Design opened() const;
};

/// The designs that are built into the program, in the order to show them. A project's own entries
/// can change a system so that its example no longer fits; that example is left out.
QList<Example> examples(const Catalog& catalog);

struct ExampleStudy {
    QString id;
    LocalText title;
    LocalText summary;
    StudyBrief brief;
    QString firstSystem; ///< of which its project starts with one for each service

    /// With its name in the language of the moment.
    Study opened() const { return {title.text(), brief, {}, {ReportSettings::Subject::Decision}}; }
};

/// Of the shipped catalog.
QList<ExampleStudy> exampleStudies();

/// What `example:ID` stands for: a study beside a small design, or else findExample().
std::optional<Project> findExampleProject(const QString& id);

/// The design that `example:ID` stands for: one of those, or a published deployment.
std::optional<Design> findExample(const Catalog& catalog, const QString& id);
/// Of those, and then of the published deployments, which it does not build.
QStringList exampleIds(const Catalog& catalog);

} // namespace rackwright
