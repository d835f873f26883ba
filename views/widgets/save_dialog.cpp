#include "views/widgets/save_dialog.h"

#include "core/base/job_control.h"
#include "views/widgets/parts.h"

#include <QFileDialog>
#include <QFutureWatcher>
#include <QPushButton>
#include <QRegularExpression>
#include <QtConcurrentRun>

namespace rackwright {
namespace {

using PathChosen = std::function<void(const QString&)>;

void askToReplace(QWidget& window, const QString& path,
                  const std::optional<OutputConflict>& conflict, const PathChosen& chosen)
{
    const QString name = QFileInfo(path).fileName();
    const QString detail =
        conflict ? conflictSentences(*conflict).join('\n') : Tr::tr("A file of this name exists.");
    if (conflict && !conflict->canBeForced()) {
        parts::warn(window, Tr::tr("“%1” cannot be replaced. Choose another file.").arg(name),
                    detail);
        return;
    }
    QMessageBox* box = parts::warn(window, Tr::tr("Replace “%1”?").arg(name), detail,
                                   QMessageBox::Yes | QMessageBox::No);
    box->button(QMessageBox::Yes)->setText(Tr::tr("&Replace"));
    box->button(QMessageBox::No)->setText(Tr::tr("Cancel"));
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, &window, [path, chosen](int button) {
        if (button == QMessageBox::Yes)
            chosen(path);
    });
}

void confirmOutput(QWidget& window, const Output& output, const PathChosen& chosen)
{
    if (!QFileInfo(output.path).isFile()) {
        const std::optional<OutputConflict> conflict = conflictOf(output);
        return conflict ? askToReplace(window, output.path, conflict, chosen) : chosen(output.path);
    }
    // It may take reading a large project.
    auto* check = new QFutureWatcher<std::optional<OutputConflict>>(&window);
    QObject::connect(check, &QFutureWatcherBase::finished, &window,
                     [&window, check, path = output.path, chosen] {
                         check->deleteLater();
                         askToReplace(window, path, check->result(), chosen);
                     });
    check->setFuture(QtConcurrent::run(&workPool(), [output] { return conflictOf(output); }));
}

} // namespace

void askWhereToSave(QWidget& window, const SaveRequest& request, const PathChosen& chosen)
{
    const QFileInfo proposed(request.output.path);
    QFileDialog* dialog = parts::fileDialog(window, request.title, proposed.absoluteFilePath());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setNameFilter(request.filter);
    dialog->setDefaultSuffix(proposed.suffix());

    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, request, chosen] {
        Output output = request.output;
        output.path = dialog->selectedFiles().value(0);
        if (const QString ending = '.' + dialog->defaultSuffix();
            !output.path.endsWith(ending, Qt::CaseInsensitive))
            output.path += ending;
        if (!request.ownPath.isEmpty() && isSameFile(output.path, request.ownPath))
            askToReplace(window, request.ownPath, std::nullopt, chosen);
        else
            confirmOutput(window, output, chosen);
    });
    dialog->open();
}

QString fileNameOf(QString name, const QString& suffix)
{
    // 60 characters of up to four bytes stay within a file name's 255.
    constexpr int longest = 60;
    name.replace(QRegularExpression(R"([\x00-\x1f/\\:*?"<>|]+)"), " ");
    name.remove(QRegularExpression(R"(^[\s.~]+)"));
    return name.simplified().left(longest) + '.' + suffix;
}

} // namespace rackwright
