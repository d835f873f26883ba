#pragma once

#include "core/design/study.h"

namespace rackwright {

/// What a project file holds.
struct Project {
    QList<Design> designs; ///< never empty
    Catalog catalog;       ///< the shipped catalog, with the project's own copies laid over it
    QMap<QString, Trace> traces;
    /// As they were written, for core/lessons to read. A broken one must not cost the project.
    QList<QJsonObject> lessons;
    QList<Study> studies;

    // Studies refer to designs by their places, which these keep right.
    void insertDesign(int index, const Design& design);
    void moveDesign(int from, int to);
    void removeDesign(int index);
    /// Of the results, in every design and study.
    void setCurrency(Currency currency, double cnyPerUsd);

    bool operator==(const Project&) const = default;
};

} // namespace rackwright
