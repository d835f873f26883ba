#pragma once

#include "core/catalog/figure.h"

#include <QMap>
#include <QStringList>

namespace rackwright {

/// How well one serving stack uses one family of chips.
struct SoftwareProfile {
    QString id;
    QString software;          ///< what a service asks for, such as "sglang"
    LocalText name;            ///< of the software
    QStringList families;      ///< the chip families that run on this profile
    bool preferred = false;    ///< taken for these families when a service names no software
    QString date;              ///< of the newest measurement behind it, ISO 8601; may be empty
    QStringList speedFittedOn; ///< ids of the accelerators whose measured speed it was fitted to
    QStringList powerFittedOn;
    QStringList modelsFittedOn;
    int longestFittedPromptTokens = 0;
    QMap<QString, double> parameters; ///< by the names in core/engine/tuning.h

    bool operator==(const SoftwareProfile&) const = default;
};

} // namespace rackwright
