#include "views/panels/deploy/deploy_dialog.h"

#include "core/base/mapped.h"
#include "core/deploy/files/saving.h"

#include "core/design/text/names.h"
#include "views/document/document.h"
#include "views/theme/colors.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>

#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTextBrowser>
#include <QTextTable>

namespace rackwright {

DeployDialog::DeployDialog(const Document& document, QWidget* parent)
    : QDialog(parent), m_document(document),
      m_checkpoint(parts::named("deployCheckpoint", new QLineEdit)),
      m_draft(parts::named("deployDraft", new QLineEdit)),
      m_image(parts::named("deployImage", new QLineEdit)),
      m_files(parts::named("deployFiles", new QListWidget)),
      m_text(parts::named("deployText", new QTextBrowser))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Launch Files"));
    m_files->setFixedWidth(170);
    m_files->setAccessibleName(tr("Files"));
    m_text->setAccessibleName(tr("Preview"));
    m_text->setOpenLinks(false);
    m_copy->setText(tr("Copy"));
    m_save->setText(tr("Save Folder…"));
    QPushButton* close = parts::button("deployClose");
    close->setText(tr("Close"));
    for (QPushButton* button : {m_copy, m_save, close})
        button->setAutoDefault(false);
    QLabel* title = parts::label(
        "", "figure",
        tr("Launch %1")
            .arg(itemName(document.design(), document.catalog(), document.service().id)));
    setLayout(parts::column({10, QMargins(24, 18, 24, 16)},
                            {title,
                             makeChoices(),
                             {parts::row(parts::tight(8), {m_files, {m_text, 1}}), 1},
                             parts::row(parts::tight(8), {{m_status, 1}, m_copy, m_save, close})}));
    resize(1080, 680);
    connect(m_target, &QComboBox::activated, this, &DeployDialog::start);
    connect(m_files, &QListWidget::currentRowChanged, this, &DeployDialog::showFile);
    connect(m_save, &QPushButton::clicked, this, &DeployDialog::askForFolder);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        const deploy::File& file = m_answer.value()->files.at(m_files->currentRow());
        QGuiApplication::clipboard()->setText(file.text);
        m_status->setText(tr("Copied %1.").arg(file.name));
    });
    start();
}

QLayout* DeployDialog::makeChoices()
{
    parts::setOptions(*m_target, mapped(deploy::targets(), [](const deploy::Target& target) {
        return parts::Option{target.name, target.id};
    }));
    m_target->setCurrentIndex(-1);
    QBoxLayout* row = parts::row(parts::tight(8));
    const auto add = [&](const QString& name, QWidget* field, int stretch) {
        QLabel* label = parts::label("", "muted", name);
        label->setBuddy(field);
        label->setIndent(row->count() > 0 ? parts::gap : 0);
        row->addWidget(label);
        row->addWidget(field, stretch);
        return QList<QWidget*>{label, field};
    };
    add(tr("Server"), m_target, 0);
    add(tr("Checkpoint"), m_checkpoint, 1);
    m_draftRow = add(tr("Draft model"), m_draft, 1);
    m_imageRow = add(tr("Container image"), m_image, 1);
    m_checkpoint->setToolTip(tr("A path, or a name on Hugging Face"));
    for (const QLineEdit* field : {m_checkpoint, m_draft, m_image})
        connect(field, &QLineEdit::textEdited, this, &DeployDialog::start);
    return row;
}

void DeployDialog::start()
{
    const Design& design = m_document.design();
    const auto service = std::ranges::find(design.services, m_document.service().id, &Service::id) -
                         design.services.begin();
    const deploy::Request request{static_cast<int>(service), parts::valueOf(*m_target),
                                  m_checkpoint->text(), m_draft->text(), m_image->text()};
    m_job.start([design, catalog = m_document.catalog(), request](
                    const std::stop_token&) { return deploy::folderOf(design, catalog, request); },
                [this](const Expected<deploy::Folder, deploy::Refused>& answer) {
                    m_answer = answer;
                    present();
                });
    present();
}

void DeployDialog::present()
{
    const deploy::Folder* folder = m_answer && *m_answer ? &**m_answer : nullptr;
    const deploy::Target* target = deploy::findTarget(parts::valueOf(*m_target));
    for (QWidget* part : std::as_const(m_draftRow))
        part->setVisible(m_document.service().techniques.speculation == Speculation::Eagle);
    for (QWidget* part : std::as_const(m_imageRow))
        part->setVisible(target && target->isOperator());
    for (QWidget* button : {m_copy, m_save})
        button->setEnabled(folder && !m_job.isRunning());
    if (m_job.isRunning())
        return m_status->setText(tr("Writing the files…"));
    const QString shown = m_files->currentItem() ? m_files->currentItem()->text() : QString();
    const QSignalBlocker quiet(m_files);
    m_files->clear();
    if (folder) {
        const deploy::Request& request = folder->plan.request;
        m_target->setCurrentIndex(m_target->findData(request.target));
        m_checkpoint->setPlaceholderText(request.checkpoint);
        m_draft->setPlaceholderText(request.draftCheckpoint);
        m_image->setPlaceholderText(request.image);
        const QStringList names = mapped(folder->files, &deploy::File::name);
        m_files->addItems(names);
        m_files->setCurrentRow(std::max(0, static_cast<int>(names.indexOf(shown))));
    }
    m_status->setText(folder ? deploy::provenanceText(folder->plan)
                             : tr("No files can be written."));
    showFile();
}

void DeployDialog::showFile()
{
    constexpr qsizetype mostShown = 200'000;
    const auto& answer = m_answer.value();
    const deploy::File file =
        answer ? answer->files.value(m_files->currentRow()) : deploy::File{{}, answer.error().text};
    const bool isProse = !answer || file.name.endsWith(".md");
    m_text->clear();
    m_text->setCurrentCharFormat({});
    m_text->setLineWrapMode(isProse ? QTextEdit::WidgetWidth : QTextEdit::NoWrap);
    m_text->document()->setDefaultFont(isProse ? font() : QFont("DejaVu Sans Mono", 9));
    m_text->document()->setDocumentMargin(parts::gap);
    if (!file.name.endsWith(".md"))
        return m_text->setPlainText(file.text.size() > mostShown ? file.text.left(mostShown) + "\n…"
                                                                 : file.text);
    m_text->document()->setMarkdown(
        file.text, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    for (QTextFrame* frame : m_text->document()->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            format.setBorderBrush(colors::border);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
}

void DeployDialog::askForFolder()
{
    QFileDialog* dialog = parts::fileDialog(*this, tr("Choose a Folder for the Launch Files"), {});
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const QString path = dialog->selectedFiles().value(0);
        const QStringList edited = deploy::editedFiles(m_answer.value()->files, path);
        if (edited.isEmpty())
            return save(path);
        QMessageBox* box =
            parts::warn(*this, tr("Replace these files?"),
                        tr("They were edited, or are not launch files: %1").arg(edited.join(", ")),
                        QMessageBox::Yes | QMessageBox::Cancel);
        box->button(QMessageBox::Yes)->setText(tr("Replace"));
        box->setDefaultButton(QMessageBox::Cancel);
        connect(box, &QDialog::finished, this, [this, path](int answer) {
            if (answer == QMessageBox::Yes)
                save(path);
        });
    });
    dialog->open();
}

void DeployDialog::save(const QString& path)
{
    if (const std::optional<InputError> error = deploy::saveFiles(m_answer.value()->files, path)) {
        parts::warn(*this, tr("Not Saved"), errorText(*error));
        return;
    }
    emit message(tr("Saved the launch files in %1.").arg(path));
    accept();
}

} // namespace rackwright
