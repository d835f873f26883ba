#pragma once

#include "core/lessons/script.h"
#include "views/report/pages.h"

namespace rackwright::lesson {

/// Every step with its picture, and the answers on pages of their own. In one language or two,
/// whatever the program's own is. Safe on any thread.
QByteArray handoutOf(const Script& script, const QList<Language>& languages,
                     QPageSize::PageSizeId paper, const JobControl& control = {});

} // namespace rackwright::lesson
