#include "views/widgets/form/typed_fields.h"

#include "core/formats/quantities.h"
#include "views/theme/colors.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"
#include "views/widgets/parts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>

namespace rackwright {

TypedField::TypedField(QWidget* editor, const QString& key, Shape shape, QWidget* parent)
    : Field(parent), m_typing(editor, [this] { leave(); }, [this] { TypedField::forget(); })
{
    setControl(editor, key, shape);
    editor->setAcceptDrops(false); // a file that is dropped here is meant for the window
}

void TypedField::forget()
{
    Field::forget();
    restore();
}

void TypedField::setStoredText(const QString& text)
{
    if (std::exchange(m_stored, text) == text || m_typing.isActive())
        return;
    setObjection({});
    restore();
}

bool TypedField::submit()
{
    if (!m_typing.isActive())
        return true;
    // Off first: the edit refreshes this field, and may move the focus.
    m_typing.setActive(false);
    const Objection objection = apply(editorText());
    setObjection(objection);
    if (objection.isEmpty())
        restore();
    else
        m_typing.setActive(true);
    return objection.isEmpty();
}

void TypedField::leave()
{
    if (!submit() && !keepsRefusedText())
        restore();
}

void TypedField::restore()
{
    m_typing.setActive(false);
    if (editorText() != m_stored)
        setEditorText(m_stored);
}

Objection TypedField::lengthObjection(const QString& text, int most)
{
    if (text.size() <= most)
        return {};
    return tr("This has %1 characters. Shorten it to %2 or fewer.")
        .arg(countText(static_cast<double>(text.size())), countText(most));
}

class LineField::Editor : public QLineEdit {
public:
    void setUnit(const QString& unit)
    {
        if (std::exchange(m_unit, unit) == unit)
            return;
        setTextMargins(0, 0, QFontMetrics(unitFont()).horizontalAdvance(unit) + 2, 0);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QLineEdit::paintEvent(event);
        QPainter painter(this);
        painter.setFont(unitFont());
        painter.setPen(colors::mutedText);
        painter.drawText(rect().adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter, m_unit);
    }

private:
    static QFont unitFont() { return plot_style::sized(QFont(), 11); }

    QString m_unit;
};

LineField::LineField(const QString& key, Shape shape, QWidget* parent)
    : LineField(new Editor, key, shape, parent)
{
}

LineField::LineField(Editor* editor, const QString& key, Shape shape, QWidget* parent)
    : TypedField(editor, key, shape, parent), m_editor(editor)
{
    connect(editor, &QLineEdit::textEdited, this, [this] { beginTyping(); });
    connect(editor, &QLineEdit::returnPressed, this, [this] {
        submit();
        m_editor->selectAll();
    });
}

void LineField::setHints(const QString& placeholder, const QString& unit)
{
    m_editor->setPlaceholderText(placeholder);
    m_editor->setUnit(unit);
}

void LineField::setReadOnly(bool readOnly)
{
    if (readOnly == m_editor->isReadOnly())
        return;
    m_editor->setReadOnly(readOnly);
    m_editor->setFocusPolicy(readOnly ? Qt::NoFocus : Qt::StrongFocus);
    // Not disabled, which would grey out a figure that is there to be read.
    m_editor->setStyleSheet(readOnly ? "QLineEdit { border-color: transparent; }" : "");
}

QString LineField::editorText() const
{
    return m_editor->text();
}

void LineField::setEditorText(const QString& text)
{
    m_editor->setText(text);
    m_editor->setCursorPosition(0);
    if (m_editor->hasFocus())
        m_editor->selectAll();
}

NumberField::NumberField(const QString& key, QWidget* parent)
    : LineField(key, Shape::Beside, parent), m_key(key)
{
}

void NumberField::present(Spec spec)
{
    m_spec = std::move(spec);
    const auto& [value, set, mixed] = m_spec.bound;
    QString tip = m_spec.caption.tip;
    if (set)
        tip += (tip.isEmpty() ? "" : "\n") + allowedText(m_spec.rule);
    setCaption({m_spec.caption.label, tip});
    setHints(mixed ? tr("Mixed") : m_spec.whenEmpty, m_spec.rule.unit);
    setReadOnly(!set);
    setStoredText(value && !mixed ? entryText(*value, m_spec.rule) : QString());
    if (m_spec.switchedOn)
        presentSwitch();
    presentReading();
}

void NumberField::presentReading()
{
    const QString reading = readingText(m_typed, m_spec.bound.value, m_spec.rule);
    if (!m_reading && !reading.isEmpty()) {
        m_reading = parts::named(m_key + ".reading", plainLabel(this, "muted"));
        m_reading->setAlignment(Qt::AlignRight);
        layout()->addWidget(m_reading);
    }
    if (m_reading)
        showText(m_reading, reading);
}

void NumberField::presentSwitch()
{
    if (!m_switch) {
        m_switch = new QCheckBox(this);
        m_switch->setObjectName(m_key + ".on");
        m_switch->setFixedWidth(17); // without the gap for a text of its own
        line()->insertWidget(0, m_switch);
        m_switch->lower(); // the tab order follows the order of the children
        connect(m_switch, &QCheckBox::clicked, this, [this](bool on) {
            const auto set = m_spec.bound.set;
            setObjection(
                set(step(), on ? (m_lastValue ? m_lastValue : m_spec.switchedOn) : std::nullopt));
        });
    }
    if (m_spec.bound.value)
        m_lastValue = m_spec.bound.value;
    m_switch->setChecked(m_spec.bound.value.has_value());
    m_switch->setAccessibleName(tr("Use “%1”").arg(m_spec.caption.label));
    m_switch->setToolTip(plainToolTip(m_switch->accessibleName()));
}

void NumberField::forget()
{
    LineField::forget();
    m_lastValue.reset();
    m_typed.clear();
}

Objection NumberField::apply(const QString& typed)
{
    const auto bound = m_spec.bound;
    if (typed.trimmed().isEmpty() && !m_spec.whenEmpty.isEmpty())
        return bound.set(step(), std::nullopt);
    // The text may show fewer digits than the value has; typing it again changes nothing.
    if (bound.value && !bound.mixed && typed == entryText(*bound.value, m_spec.rule))
        return {};
    const Expected<double, QString> number = readNumber(typed, m_spec.rule);
    m_typed = typed;
    presentReading();
    return number ? bound.set(step(), *number) : number.error();
}

NameField::NameField(const QString& key, QWidget* parent) : LineField(key, Shape::Wide, parent) {}

void NameField::present(Spec spec)
{
    m_bound = std::move(spec.bound);
    setCaption(spec.caption);
    setHints(spec.whenEmpty, {});
    setStoredText(m_bound.value);
}

Objection NameField::apply(const QString& typed)
{
    const auto set = m_bound.set;
    const QString name = typed.simplified();
    const Objection objection = lengthObjection(name, ranges::maxNameLength);
    return objection.isEmpty() ? set(step(), name) : objection;
}

NotesField::NotesField(const QString& key, QWidget* parent, int height)
    : NotesField(new QPlainTextEdit, key, parent, height)
{
}

NotesField::NotesField(QPlainTextEdit* editor, const QString& key, QWidget* parent, int height)
    : TypedField(editor, key, Shape::Alone, parent), m_editor(editor)
{
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(height);
    editor->viewport()->installEventFilter(this);
    connect(editor, &QPlainTextEdit::textChanged, this, [this] { beginTyping(); });
}

void NotesField::present(Spec spec)
{
    m_bound = std::move(spec.bound);
    setCaption(spec.caption);
    m_editor->setPlaceholderText(spec.whenEmpty);
    setStoredText(m_bound.value);
}

QString NotesField::editorText() const
{
    // toPlainText() would turn no-break spaces into plain ones.
    return m_editor->document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void NotesField::setEditorText(const QString& text)
{
    const QSignalBlocker notTyping(m_editor);
    m_editor->setPlainText(text);
}

Objection NotesField::apply(const QString& typed)
{
    const auto set = m_bound.set;
    const Objection objection = lengthObjection(typed, ranges::maxNotesLength);
    return objection.isEmpty() ? set(step(), typed) : objection;
}

bool NotesField::eventFilter(QObject* /*viewport*/, QEvent* event)
{
    if (event->type() != QEvent::Wheel || m_editor->hasFocus())
        return false;
    event->ignore(); // on to the panel
    return true;
}

} // namespace rackwright
