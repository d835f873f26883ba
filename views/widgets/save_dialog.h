#pragma once

#include "core/storage/output_guard.h"

#include <functional>

class QWidget;

namespace rackwright {

struct SaveRequest {
    QString title;
    QString filter;
    Output output; ///< its path is the one to propose, and gives the suffix
    QString
        ownPath; ///< the file that is being edited, whose content is not lost by saving it again
};

/// Asks for a file. Before one is replaced it asks again, and names what would be lost. It shows
/// window-modal dialogs and returns; `chosen` is called only if the file may be written.
void askWhereToSave(QWidget& window, const SaveRequest& request,
                    const std::function<void(const QString& path)>& chosen);

/// `name` without what file systems refuse.
QString fileNameOf(QString name, const QString& suffix);

} // namespace rackwright
