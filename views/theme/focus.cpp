#include "views/theme/focus.h"

#include <QEvent>
#include <QWidget>

namespace rackwright {
namespace {

class Forwarder : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn)
            static_cast<QWidget*>(parent())->setFocus();
        return false;
    }
};

} // namespace

void forwardFocus(QWidget& page, QWidget& first)
{
    page.installEventFilter(new Forwarder(&first));
}

} // namespace rackwright
