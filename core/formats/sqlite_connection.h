#pragma once

#include <QSqlDatabase>
#include <QUuid>

namespace rackwright {

/// Qt names connections globally, and wants every handle gone before one is removed.
class SqliteConnection {
public:
    SqliteConnection(const QString& name, const QString& options)
        : m_name(QUuid::createUuid().toString())
    {
        QSqlDatabase added = QSqlDatabase::addDatabase("QSQLITE", m_name);
        added.setDatabaseName(name);
        added.setConnectOptions(options);
        added.open();
    }
    ~SqliteConnection() { QSqlDatabase::removeDatabase(m_name); }
    Q_DISABLE_COPY_MOVE(SqliteConnection)

    QSqlDatabase database() const { return QSqlDatabase::database(m_name, false); }

private:
    QString m_name;
};

} // namespace rackwright
