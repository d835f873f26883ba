#include "views/widgets/term_tips.h"

#include "views/theme/colors.h"
#include "views/theme/plain_text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QTabBar>
#include <QToolTip>

namespace rackwright {
namespace {

constexpr qsizetype mostTerms = 2;

struct Hovered {
    QString text;
    QString ownTip;
};

Hovered hoveredIn(const QWidget& widget, QPoint at)
{
    // Rich text links its own terms.
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return {label->textFormat() == Qt::RichText ? QString() : label->text(), label->toolTip()};
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        return {button->text().isEmpty() ? button->accessibleName() : button->text().remove('&'),
                button->toolTip()};
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return {box->currentText(), box->toolTip()};
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        return {tabs->tabText(tabs->tabAt(at)), tabs->tabToolTip(tabs->tabAt(at))};
    const auto* view = qobject_cast<const QAbstractItemView*>(widget.parent());
    if (!view || !view->model())
        return {};
    if (const auto* head = qobject_cast<const QHeaderView*>(view)) {
        const auto data = [&](int role) {
            return head->model()
                ->headerData(head->logicalIndexAt(at), head->orientation(), role)
                .toString();
        };
        return {data(Qt::DisplayRole), data(Qt::ToolTipRole)};
    }
    const QModelIndex index = view->indexAt(at);
    return {index.data().toString(), index.data(Qt::ToolTipRole).toString()};
}

} // namespace

TermTips::TermTips(QObject* parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool TermTips::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !watched->isWidgetType())
        return false;
    auto* widget = static_cast<QWidget*>(watched);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto [text, ownTip] = hoveredIn(*widget, help->pos());
    const QList<Glossary::Mention> mentions = m_glossary.mentionsIn(text).mid(0, mostTerms);
    if (mentions.isEmpty())
        return false;
    QString tip = Qt::mightBeRichText(ownTip) ? ownTip : plainToolTip(ownTip);
    for (const Glossary::Mention& mention : mentions)
        tip +=
            QString("<div style='color:%1'>%2</div>")
                .arg(colors::mutedText.name(), plainToolTip(m_glossary.explanation(mention.term)));
    QToolTip::showText(help->globalPos(), tip, widget,
                       QRect(help->pos(), QSize()).adjusted(-16, -8, 16, 8));
    return true;
}

} // namespace rackwright
