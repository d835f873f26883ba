#pragma once

#include "views/charts/figure_sheet.h"
#include "views/charts/plot_card.h"
#include "views/widgets/save_dialog.h"

namespace rackwright {

/// Copies plots and their data to the clipboard, or saves them to a file that the user chooses.
class Exporter : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Exports what is shown now, even if it changes while the file dialog is open. `name` is the
    /// proposed file name, without a suffix; dialogs open over `window`. `table` writes the sheet's
    /// data with the separator that it is given.
    void run(Export what, const std::function<QString(QChar)>& table, const FigureSheet& sheet,
             const QString& name, QWidget& window);
    /// The same for a table without a picture.
    void runOnTable(Export what, const std::function<QString(QChar)>& table, const QString& name,
                    QWidget& window);

    void askAndSave(const QString& filter, const QString& fileName, const QByteArray& bytes,
                    QWidget& window);

signals:
    void message(const QString& text);

private:
    QString m_folder;
};

} // namespace rackwright
