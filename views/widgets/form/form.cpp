#include "views/widgets/form/form.h"

#include "views/theme/colors.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"
#include "views/widgets/layouts.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPainter>
#include <QPainterPath>

namespace rackwright {
namespace {

constexpr int margin = 12;
constexpr int rowSpacing = 6;

/// The title of a section. Checked while the section is open.
class FoldButton : public QAbstractButton {
public:
    explicit FoldButton(QWidget* parent) : QAbstractButton(parent)
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(34);
    }

    void present(const Form::Title& title)
    {
        if (title.text == m_title.text && title.summary == m_title.summary &&
            title.summaryColor == m_title.summaryColor)
            return;
        m_title = title;
        setAccessibleName(title.text);
        setToolTip(plainToolTip((title.text + '\n' + title.summary).trimmed()));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const bool tabbedTo = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        if (underMouse() || tabbedTo)
            painter.fillRect(rect(), tabbedTo ? colors::accentTint : colors::window);
        if (parentWidget()->y() > 0) // the first has the edge of its panel
            painter.fillRect(0, 0, width(), 1, colors::border);

        QFont strong = font();
        strong.setBold(true); // any less, and Qt does not embolden the Chinese font
        const QFont small = plot_style::sized(font(), 11);
        const QFontMetrics strongMetrics(strong);
        const QFontMetrics smallMetrics(small);
        const QRect room = rect().adjusted(margin + 16, 1, -margin, 0);
        const int summaryWidth = std::min(
            smallMetrics.horizontalAdvance(m_title.summary) + 1,
            std::max(room.width() - strongMetrics.horizontalAdvance(m_title.text) - 10, 72));

        painter.setFont(strong);
        painter.setPen(colors::text);
        painter.drawText(room, Qt::AlignVCenter,
                         strongMetrics.elidedText(m_title.text, Qt::ElideRight,
                                                  room.width() - summaryWidth - 6));
        painter.setFont(small);
        painter.setPen(m_title.summaryColor.isValid() ? m_title.summaryColor : colors::mutedText);
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight,
                         smallMetrics.elidedText(m_title.summary, Qt::ElideRight, summaryWidth));

        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colors::mutedText, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.translate(margin + 4, height() / 2.0 + 0.5);
        painter.rotate(isChecked() ? 90 : 0);
        painter.drawPolyline(QPolygonF{{{-2, -4}, {2, 0}, {-2, 4}}});
    }

private:
    Form::Title m_title;
};

} // namespace

/// A row that holds a form, with a frame if it is given a colour.
class Form::Box : public Row {
public:
    Box(const QString& key, Form* outer, QMargins margins)
        : Row(outer), m_inner(new Form(this, outer->m_redescribe))
    {
        setObjectName(key);
        setLayout(parts::column(parts::tight(0), {m_inner}));
        m_inner->m_layout->setContentsMargins(margins);
        m_inner->m_layout->setSpacing(rowSpacing);
    }

    Form& inner() const { return *m_inner; }
    void forget() override { m_inner->forget(); }
    void setColor(QColor color)
    {
        if (std::exchange(m_color, color) != color)
            update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!m_color.isValid())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter.strokePath(outline, QPen(colors::border));
        painter.setClipRect(0, 0, 4, height());
        painter.fillPath(outline, m_color);
    }

private:
    Form* m_inner;
    QColor m_color;
};

class Form::Section : public Box {
public:
    Section(const QString& key, Form* outer)
        : Box(key + ".section", outer, {margin, 2, margin, margin}), m_button(new FoldButton(this))
    {
        m_button->setObjectName(key);
        m_button->lower(); // the tab order follows the order of the children
        static_cast<QBoxLayout*>(layout())->insertWidget(0, m_button);
        connect(m_button, &FoldButton::clicked, this, [this, outer] {
            m_chosen = true;
            // Else the focus would pass to the next field, and the panel would scroll there.
            if (inner().isAncestorOf(QApplication::focusWidget()))
                m_button->setFocus();
            outer->m_redescribe();
        });
    }

    /// True if it is open.
    bool present(const Title& title, Fold byDefault)
    {
        if (!m_chosen)
            m_button->setChecked(byDefault == Fold::Open);
        m_button->present(title);
        if (!m_button->isChecked() && !inner().isHidden())
            forget();
        inner().setVisible(m_button->isChecked());
        return m_button->isChecked();
    }

private:
    FoldButton* m_button;
    bool m_chosen = false; ///< the user has folded or unfolded it
};

Form::Form(QWidget* parent, std::function<void()> redescribe)
    : Row(parent), m_redescribe(std::move(redescribe)), m_layout(parts::column(parts::tight(0)))
{
    setLayout(m_layout);
}

void Form::begin()
{
    m_cursor = 0;
    m_named.clear();
    m_entered.clear();
}

bool Form::end()
{
    bool rearranged = std::exchange(m_rearranged, false);
    for (Form* inner : std::as_const(m_entered))
        rearranged = inner->end() || rearranged;
    for (Row* row : std::as_const(m_rows)) {
        const bool named = m_named.contains(row);
        if (named != row->isHidden())
            continue;
        if (!named)
            row->forget();
        row->setVisible(named);
    }
    return rearranged;
}

void Form::place(Row* row)
{
    const qsizetype index = m_rows.indexOf(row);
    if (index >= m_cursor) {
        m_cursor = index + 1;
    } else {
        if (index >= 0) {
            m_rows.removeAt(index);
            m_layout->removeWidget(row);
            --m_cursor;
        } else {
            row->hide(); // until end(), so that it is laid out once
        }
        m_layout->insertWidget(static_cast<int>(m_cursor), row);
        m_rows.insert(m_cursor++, row);
        m_rearranged = true;
    }
    m_named.append(row);
    row->setSubject(subject());
}

QList<QWidget*> Form::tabStops() const
{
    QList<QWidget*> stops;
    for (const Row* row : m_rows)
        for (QWidget* child : row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (const auto* inner = dynamic_cast<Form*>(child))
                stops.append(inner->tabStops());
            else if (child->focusPolicy() & Qt::TabFocus)
                stops.append(child);
        }
    return stops;
}

void Form::forget()
{
    for (Row* row : std::as_const(m_rows))
        row->forget();
}

Form& Form::enter(Form& inner, const QString& innerSubject)
{
    inner.setSubject(subject() + '/' + innerSubject);
    inner.begin();
    m_entered.append(&inner);
    return inner;
}

Form* Form::section(const QString& key, const Title& title, Fold byDefault,
                    const QString& innerSubject)
{
    auto& section = row<Section>(key);
    return section.present(title, byDefault) ? &enter(section.inner(), innerSubject) : nullptr;
}

Form& Form::card(const QString& key, const QString& cardSubject, QColor color)
{
    auto& box = row<Box>(key, QMargins(margin, 8, 8, 8));
    box.setColor(color);
    return enter(box.inner(), cardSubject);
}

Form& Form::block(const QString& key)
{
    return enter(row<Box>(key, QMargins(margin, margin, margin, margin)).inner(), {});
}

} // namespace rackwright
