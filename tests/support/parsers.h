#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace rackwright::test {

struct Parser {
    QString name;
    QList<QByteArray> seeds; ///< each is accepted
    /// Uses what it accepts as the program would, and puts a refusal into words. It ends the
    /// program if what was accepted breaks a rule.
    std::function<bool(const QByteArray&)> accepts;
};

/// Every reader of core that takes bytes from outside. Some write `scratch`, the stem of a path.
QList<Parser> coreParsers(const QString& scratch);

} // namespace rackwright::test
