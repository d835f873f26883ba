#include "views/widgets/message_box.h"

#include <QGridLayout>
#include <QLabel>

namespace rackwright {

QMessageBox* messageBox(QWidget& parent, QMessageBox::Icon icon, const QString& headline,
                        const QString& detail, QMessageBox::StandardButtons buttons)
{
    constexpr int leastTextWidth = 360;
    auto* box = new QMessageBox(icon, "Rackwright", headline, buttons, &parent);
    box->setInformativeText(detail);
    // QMessageBox::setTextFormat does not reach the informative text.
    for (QLabel* label : box->findChildren<QLabel*>())
        label->setTextFormat(Qt::PlainText);
    // A least width on the label itself would hide a longer text's width from the box.
    if (auto* grid = qobject_cast<QGridLayout*>(box->layout()))
        grid->setColumnMinimumWidth(grid->columnCount() - 1, leastTextWidth);
    QObject::connect(box, &QDialog::finished, box, &QObject::deleteLater);
    return box;
}

} // namespace rackwright
