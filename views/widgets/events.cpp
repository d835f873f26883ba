#include "views/widgets/events.h"

#include <QWidget>

namespace rackwright {
namespace {

class EventWatcher : public QObject {
public:
    EventWatcher(QWidget* widget, QEvent::Type type, std::function<void()> act)
        : QObject(widget), m_type(type), m_act(std::move(act))
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == m_type)
            m_act();
        return false;
    }

private:
    QEvent::Type m_type;
    std::function<void()> m_act;
};

} // namespace

void onEvent(QWidget* widget, QEvent::Type type, std::function<void()> act)
{
    widget->installEventFilter(new EventWatcher(widget, type, std::move(act)));
}

void followLanguage(QWidget* widget, std::function<void()> present)
{
    present();
    onEvent(widget, QEvent::LanguageChange, std::move(present));
}

void forwardFocus(QWidget& page, QWidget& first)
{
    onEvent(&page, QEvent::FocusIn, [&first] { first.setFocus(); });
}

} // namespace rackwright
