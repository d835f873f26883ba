#pragma once

class QWidget;

namespace rackwright {

/// The user guide in the current language, with the pages that it links to.
void showManual(QWidget& window);

} // namespace rackwright
