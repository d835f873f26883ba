#include "views/charts/exporter.h"

#include "core/formats/input_error.h"
#include "core/formats/whole_file.h"
#include "views/widgets/parts.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace rackwright {

void Exporter::run(Export what, const std::function<QString(QChar)>& table,
                   const FigureSheet& sheet, const QString& name, QWidget& window)
{
    switch (what) {
    case Export::CopyImage:
        QGuiApplication::clipboard()->setImage(imageOf(sheet));
        emit message(tr("Copied the image."));
        break;
    case Export::SavePng:
        askAndSave(tr("PNG images (*.png)"), fileNameOf(name, "png"), pngOf(sheet), window);
        break;
    case Export::SavePdf:
        askAndSave(tr("PDF documents (*.pdf)"), fileNameOf(name, "pdf"), pdfOf(sheet), window);
        break;
    case Export::CopyData:
    case Export::SaveCsv: runOnTable(what, table, name, window); break;
    }
}

void Exporter::runOnTable(Export what, const std::function<QString(QChar)>& table,
                          const QString& name, QWidget& window)
{
    if (what == Export::SaveCsv)
        return askAndSave(tr("CSV tables (*.csv)"), fileNameOf(name, "csv"), table(',').toUtf8(),
                          window);
    // Spreadsheets split pasted text at tabs, not at commas.
    QGuiApplication::clipboard()->setText(table('\t'));
    emit message(tr("Copied the data."));
}

void Exporter::askAndSave(const QString& filter, const QString& fileName, const QByteArray& bytes,
                          QWidget& window)
{
    askWhereToSave(window,
                   {tr("Save As"),
                    filter,
                    {.path = QDir(m_folder).filePath(fileName),
                     .kind = kindOfBytes(bytes),
                     .hardware = bytes}},
                   [this, bytes, &window](const QString& path) {
                       if (const std::optional<InputError> error = replaceFile(path, bytes)) {
                           parts::warn(window, tr("Not Saved"), errorText(*error));
                           return;
                       }
                       m_folder = QFileInfo(path).absolutePath();
                       emit message(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
                   });
}

} // namespace rackwright
