#pragma once

#include <QMessageBox>

namespace rackwright {

/// Not yet open. Its texts are plain, and it deletes itself when it is answered.
QMessageBox* messageBox(QWidget& parent, QMessageBox::Icon icon, const QString& headline,
                        const QString& detail, QMessageBox::StandardButtons buttons);

} // namespace rackwright
