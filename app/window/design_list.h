#pragma once

#include "core/design/design.h"

#include <QObject>

namespace rackwright {

class Document;

/// The edits to a project's list of designs. Each is one undo step.
class DesignList : public QObject {
    Q_OBJECT

public:
    explicit DesignList(Document& document) : m_document(document) {}

    int count() const;
    QString name(int index) const;

    void addEmpty();
    void addExample(Design design);
    /// One that a search found.
    void addFound(Design design);
    void duplicate(int index);
    /// An empty name brings back the default one.
    void rename(int index, const QString& name);
    void move(int from, int to);
    /// The last design stays: a project is never without one.
    void remove(int index);

signals:
    void message(const QString& text);

private:
    void append(Design design, const QString& label);
    void insert(int index, const Design& design, const QString& label);
    bool isTaken(const QString& name) const;
    QString freeName(const QString& wanted) const;

    Document& m_document;
};

} // namespace rackwright
