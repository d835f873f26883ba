#pragma once

#include "core/traces/import/trace_table.h"

#include <QJsonObject>

namespace rackwright {

/// A table that is made of JSON objects: one a line, or of any shape in one list.
class JsonObjects : public TraceTable {
public:
    using TraceTable::TraceTable;

    QChar decimalMark() const override { return '.'; }
    bool seemsARow(QByteArrayView line) const override { return line.startsWith('{'); }

protected:
    /// False at the end, and after an error.
    bool nextObject();
    const QJsonObject& object() const { return m_object; }

private:
    bool findObject();
    bool takeObject();

    QByteArrayView m_rest;
    QByteArray m_text;
    QJsonObject m_object;
};

/// Empty for null and for an object.
QByteArray cellText(const QJsonValue& value);

} // namespace rackwright
