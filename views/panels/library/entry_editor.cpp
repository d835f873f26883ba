#include "views/panels/library/entry_editor.h"

#include "views/panels/library/entry_form.h"
#include "views/widgets/layouts.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace rackwright::library {

EntryEditor::EntryEditor()
{
    auto* content = new QWidget;
    m_form = new Form(content, [this] { describe(); });
    content->setLayout(parts::column(parts::tight(0), {m_form, parts::Stretch{1}}));
    setWidget(content);
    content->setBackgroundRole(QPalette::Base);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

EntryEditor::~EntryEditor()
{
    // The fields lose the focus as they go, when this can no longer take an edit.
    m_isDescribing = true;
    m_form->forget();
}

void EntryEditor::edit(const std::optional<Entry>& entry, const Catalog& choices)
{
    if (!entry || !m_draft || entry->kind != m_draft->kind)
        verticalScrollBar()->setValue(0);
    m_draft = entry;
    m_choices = choices;
    describe();
}

void EntryEditor::commit()
{
    if (QWidget* focused = QApplication::focusWidget(); isAncestorOf(focused)) {
        focused->clearFocus();
        focused->setFocus();
    }
}

void EntryEditor::describe()
{
    if (m_isDescribing)
        return;
    const QScopedValueRollback describing(m_isDescribing, true);
    const auto change = [this](const QString& /*step*/, const QJsonValue& json) {
        if (m_draft && !m_isDescribing) {
            m_draft->json = json.toObject();
            describe();
            emit edited();
        }
        return Objection();
    };
    m_checked = QString();
    m_form->setSubject(m_draft ? m_draft->key().id : QString());
    m_form->begin();
    if (m_draft) {
        const EntryForm rows(*m_form, m_choices, m_draft->kind, {m_draft->json, change});
        if (const auto catalog = withEntries(m_choices, {*m_draft}))
            m_checked = *catalog;
        else
            m_checked = rows.faultText(catalog.error());
    }
    if (!m_form->end())
        return;
    QWidget* previous = this;
    for (QWidget* stop : m_form->tabStops())
        setTabOrder(std::exchange(previous, stop), stop);
}

} // namespace rackwright::library
