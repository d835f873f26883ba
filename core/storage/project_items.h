#pragma once

#include "core/design/project.h"

// What a project holds, by name: for saying what is left out of a file, or would be lost with it.
namespace rackwright {

struct ProjectItem {
    enum class Kind { Design, Study, Trace, Lesson, Hardware, Model, Profile, Price, PinnedLayout };

    Kind kind = Kind::Design;
    QString name;

    bool operator==(const ProjectItem&) const = default;
};

using ProjectItems = QList<ProjectItem>;

/// The studies, traces, lessons and catalog entries of `project` that `other` lacks or has
/// otherwise. Entries that are as in `known` do not count.
ProjectItems contentMissingFrom(const Project& other, const Project& project, const Catalog& known);

/// A sentence for each kind, such as "Designs: “A”, “B”.", in the current language.
QStringList itemSentences(const ProjectItems& items);

} // namespace rackwright
