#pragma once

#include "core/storage/user_catalog/entry.h"

namespace rackwright::library {

struct Fact {
    QString label;
    QString value;
};

/// What follows from an entry's figures, in the current language: a check on what was typed.
QList<Fact> factsOf(const Catalog& catalog, const Key& key);

QString kindName(Kind kind); ///< in the plural

} // namespace rackwright::library
