#include "views/widgets/glossary_dialog.h"

#include "core/formats/language.h"
#include "views/theme/colors.h"
#include "views/theme/icons.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

namespace rackwright {

GlossaryDialog::GlossaryDialog(QWidget* parent) : QDialog(parent)
{
    m_search->setObjectName("glossarySearch");
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_entries->setObjectName("glossaryEntries");
    m_entries->document()->setDocumentMargin(12);
    setLayout(parts::column({}, {m_search, {m_entries, 1}}));
    resize(600, 600);
    connect(m_search, &QLineEdit::textChanged, this, &GlossaryDialog::present);
    followLanguage(this, [this] { present(); });
}

void GlossaryDialog::showFor(QWidget& parent, const QString& query)
{
    auto* dialog = parent.findChild<GlossaryDialog*>({}, Qt::FindDirectChildrenOnly);
    if (!dialog)
        dialog = new GlossaryDialog(&parent);
    dialog->m_search->setText(query);
    dialog->m_search->setFocus();
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

void GlossaryDialog::present()
{
    setWindowTitle(tr("Glossary"));
    m_search->setPlaceholderText(tr("Search in English or Chinese"));
    const bool isChinese = currentLanguage() == Language::Chinese;
    const auto inOrder = [&](const LocalText& text) {
        return std::pair((isChinese ? text.zh : text.en).toHtmlEscaped(),
                         (isChinese ? text.en : text.zh).toHtmlEscaped());
    };
    QString html;
    for (const qsizetype index : m_glossary.search(m_search->text())) {
        const Term& term = m_glossary.terms()[index];
        const auto [name, otherName] = inOrder(term.name);
        const auto [meaning, otherMeaning] = inOrder(term.meaning);
        html +=
            QString(
                "<p style='margin:0 0 14px'><b style='font-size:15px'>%1</b>&nbsp; "
                "<span style='color:%5'>%2</span><br>%3<br><span style='color:%6'>%4</span></p>")
                .arg(name, otherName == name ? QString() : otherName, meaning, otherMeaning,
                     colors::accent.name(), colors::mutedText.name());
    }
    m_entries->setHtml(html.isEmpty() ? tr("No term matches. Try fewer words.").toHtmlEscaped()
                                      : html);
}

} // namespace rackwright
