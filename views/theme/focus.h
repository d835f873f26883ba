#pragma once

class QWidget;

namespace rackwright {

/// Focusing `page` then focuses `first`. A focus proxy would do the same, but Tab jumps to it on
/// reaching the page, past the page's other controls.
void forwardFocus(QWidget& page, QWidget& first);

} // namespace rackwright
