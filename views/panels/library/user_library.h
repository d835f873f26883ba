#pragma once

#include "core/storage/user_catalog/library_file.h"

#include <QObject>

namespace rackwright {
class Document;
}

namespace rackwright::library {

/// Keeps the document in step with the user's library. What may fail returns why, or an empty text.
class UserLibrary : public QObject {
    Q_OBJECT

public:
    UserLibrary(Document& document, Catalog shipped, QString path);

    const Catalog& shipped() const { return m_shipped; }
    const Library& held() const { return m_held; }
    /// Why the file, or some of its entries, could not be read.
    QString faults() const;
    bool holds(const Key& key) const;
    /// What an entry of the library may refer to: the library's, and the project's own.
    Catalog choices() const;

    /// Another window may have changed the file.
    void reload();
    /// With what they need of the project's own entries. The open project follows, as one undo
    /// step, unless that would break one of its designs.
    QString put(const Entries& entries);
    /// A project that uses the entry keeps its copy.
    QString remove(const Key& key);

signals:
    void message(const QString& text);

private:
    void adopt(const Library& library);

    Document& m_document;
    Catalog m_shipped;
    QString m_path;
    Library m_held;
    QString m_unread;
};

} // namespace rackwright::library
