#pragma once

#include "core/formats/glossary.h"

#include <QDialog>
#include <QLineEdit>
#include <QTextBrowser>

namespace rackwright {

/// Every term in both languages, under a search field.
class GlossaryDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens the one that `parent` has, or makes it.
    static void showFor(QWidget& parent, const QString& query = {});

private:
    explicit GlossaryDialog(QWidget* parent);

    void present();

    Glossary m_glossary;
    QLineEdit* m_search = new QLineEdit;
    QTextBrowser* m_entries = new QTextBrowser;
};

} // namespace rackwright
