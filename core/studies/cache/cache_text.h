#pragma once

#include "core/formats/tables/records.h"
#include "core/studies/cache/cache_study.h"
#include "core/studies/power/study_text.h"

// The cache study as plain text in the current language, and as rows for JSON and CSV.
// docs/reference/caching.md lists the names of the rows; scripts rely on them.

namespace rackwright {

QString absenceText(NoCacheStudy reason);
/// "output tokens/s"
QString throughputUnit(const CacheStudy& study);
/// "at 2,048 users", "at 3.00 requests/s"; empty for an offline load.
QString heldLoadText(const CacheStudy& study);

/// How much DRAM and SSD the people need. Empty without conversations.
QString peopleVerdict(const CacheStudy& study);
/// Likewise.
Record peopleRecord(const CacheStudy& study);

/// The present size and hit rate, against what the prefixes need.
QString sizeVerdict(const CacheStudy& study);
/// What the size that is needed is marked as.
QString neededName(const CacheStudy& study);
/// The ends of the tiers, the size that is needed, and a few points between them.
WordTable sizeTable(const CacheStudy& study);
QString sizeAssumptions(const CacheStudy& study);

QString additionName(const Addition& addition);
/// The design as it is, and then a row for each option.
WordTable optionTable(const CacheStudy& study);
/// One sentence: another cache tray, or another prefill tray?
QString optionVerdict(const CacheStudy& study);
QString optionAssumptions(const CacheStudy& study);

Records sizeRecords(const CacheStudy& study);
/// In the order of optionTable().
Records optionRecords(const CacheStudy& study);

} // namespace rackwright
