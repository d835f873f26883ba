#pragma once

#include "core/base/expected.h"
#include "core/traces/import/trace_import.h"

namespace rackwright {

/// Reads the times of a trace's rows, in the order of the file.
class TraceClock {
public:
    TraceClock(const TraceMapping& mapping, TraceForm form);

    /// From the first row's time, which keeps them exact in a double for a hundred days.
    Expected<double, InputCause> nanosecondsIn(QByteArrayView cell);

    /// Whether the times are too coarse to be the ones that were recorded. `requests` are sorted.
    bool wereRounded(const QList<TraceRequest>& requests) const;

    /// Whether the unit was taken from the form alone.
    bool isUnitAssumed() const { return m_isUnitByForm && !m_mapping.timeUnit && !m_isCalendar; }

    /// As ImportedTrace::correctedUnit.
    std::optional<TimeUnit> correctedUnit() const;

private:
    enum class Kind { Number, Date, ZonedDate };

    Expected<long double, InputCause> numberInNanoseconds(QByteArrayView cell);

    const TraceMapping& m_mapping;
    TraceForm m_form;
    std::optional<TimeUnit> m_namedUnit; ///< by the column's name, or else by the form
    bool m_isUnitByForm = false;
    std::optional<TimeUnit> m_epochUnit; ///< in which the first time is a date since 1970
    long double m_largestNumber = 0;
    std::optional<std::pair<Kind, long double>> m_first;
    bool m_isCalendar = false;   ///< the times are moments of a calendar, not offsets
    qsizetype m_coarseTimes = 0; ///< with an exponent, and a last digit that is worth over a second
    Range m_span;
};

} // namespace rackwright
