#pragma once

#include "core/storage/user_catalog/entry.h"

#include <QScrollArea>

namespace rackwright {
class Form;
}

namespace rackwright::library {

/// A scrolling form on a draft of one entry.
class EntryEditor : public QScrollArea {
    Q_OBJECT

public:
    EntryEditor();
    ~EntryEditor() override;

    /// `choices` has what it may refer to. Without an entry, the form is empty.
    void edit(const std::optional<Entry>& entry, const Catalog& choices);

    const std::optional<Entry>& draft() const { return m_draft; }
    /// The choices with the draft, or why it is not sound, in the words of the form.
    const Expected<Catalog, QString>& checked() const { return m_checked; }
    /// Takes the text that is still being typed.
    void commit();

signals:
    void edited();

private:
    void describe();

    Form* m_form;
    Catalog m_choices;
    std::optional<Entry> m_draft;
    Expected<Catalog, QString> m_checked = QString();
    bool m_isDescribing = false;
};

} // namespace rackwright::library
