#pragma once

#include "core/design/design.h"
#include "core/formats/input_error.h"

// Saving over a file that someone else may have saved since.

namespace rackwright {

/// Of the file's bytes; empty if there is none.
QString digestOf(const QString& path);

enum class OnChange { Refuse, KeepACopy };

/// With neither a digest nor an error, the file had changed and was left alone.
struct Saving {
    QString digest; ///< of what was written
    std::optional<InputError> error;
    QString keptAs; ///< the copy of the other version
};

/// As writeProject(). `expected` is the digest that the file should have; if it is empty, or the
/// file is gone, nothing is checked.
Saving saveOver(const Project& project, const QString& path, const Catalog& known,
                const QString& expected, OnChange onChange);

} // namespace rackwright
