#include "views/widgets/form/picked_fields.h"

#include "core/formats/local_text.h"
#include "views/theme/plain_text.h"
#include "views/widgets/form/typing.h"
#include "views/widgets/layouts.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStylePainter>
#include <QTimer>
#include <QWheelEvent>

namespace rackwright {
namespace {

class ComboBox : public QComboBox {
public:
    ComboBox()
    {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMaxVisibleItems(20);
    }

    /// A list that is too long to be seen at once is searched by typing any part of a name.
    void setItems(const QStringList& items)
    {
        clear();
        addItems(items);
        if (isEditable() || count() <= maxVisibleItems())
            return;
        setEditable(true);
        setInsertPolicy(NoInsert);
        completer()->setFilterMode(Qt::MatchContains);
        completer()->setCompletionMode(QCompleter::PopupCompletion);
        lineEdit()->setAcceptDrops(false);
        setAcceptDrops(false);
        completer()->popup()->setObjectName("completions");
        // Only a choice from the list counts, so other text is dropped.
        const auto showChoice = [this] {
            if (!completer()->popup()->isVisible())
                setEditText(itemText(currentIndex()));
        };
        Typing* typing = &m_typing.emplace(this, showChoice, showChoice);
        connect(lineEdit(), &QLineEdit::editingFinished, this, showChoice);
        connect(this, &QComboBox::editTextChanged, typing, [this, typing](const QString& text) {
            typing->setActive(text != itemText(currentIndex()));
        });
        connect(this, &QComboBox::activated, typing, [typing] { typing->setActive(false); });
    }

    void showPopup() override
    {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
        QComboBox::showPopup();
    }

protected:
    // Even with the focus, which it keeps after a choice: scrolling on must not choose again.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    // Typing replaces the name.
    void focusInEvent(QFocusEvent* event) override
    {
        QComboBox::focusInEvent(event);
        if (isEditable() && event->reason() != Qt::PopupFocusReason)
            QTimer::singleShot(0, lineEdit(), &QLineEdit::selectAll);
    }

    // Qt cuts long text off in mid-letter, and under a style sheet omits the placeholder.
    void paintEvent(QPaintEvent* event) override
    {
        if (isEditable())
            return QComboBox::paintEvent(event);
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                   QStyle::SC_ComboBoxEditField, this);
        const bool chosen = currentIndex() >= 0;
        painter.setPen(palette().color(chosen ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(room.adjusted(2, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(chosen ? currentText() : placeholderText(),
                                                  Qt::ElideRight, room.width() - 2));
    }

private:
    std::optional<Typing> m_typing;
};

/// A mixed box turns on when clicked, and a click never makes it mixed.
class CheckBox : public QCheckBox {
protected:
    void nextCheckState() override
    {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

} // namespace

ChoiceField::ChoiceField(const QString& key, QWidget* parent, Shape shape)
    : Field(parent), m_box(new ComboBox)
{
    setControl(m_box, key, shape);
    connect(m_box, &QComboBox::activated, this, [this](int index) {
        const Bound<int> bound = m_spec.bound;
        setObjection(bound.mixed || index != bound.value ? bound.set(step(), index) : Objection());
        showValue();
    });
}

void ChoiceField::present(Spec spec)
{
    if (spec.options.size() != m_box->count()) {
        static_cast<ComboBox*>(m_box)->setItems(spec.options);
    } else if (spec.options != m_spec.options) {
        for (int index = 0; index < m_box->count(); ++index)
            m_box->setItemText(index, spec.options[index]);
    }
    m_spec = std::move(spec);
    setCaption(m_spec.caption);
    m_box->setPlaceholderText(tr("Mixed"));
    if (m_box->isEditable())
        m_box->lineEdit()->setPlaceholderText(Tr::tr("Type to search"));
    showValue();
}

void ChoiceField::forget()
{
    Field::forget();
    if (QApplication::activePopupWidget() && m_box->view()->isVisible())
        m_box->hidePopup();
}

void ChoiceField::showValue()
{
    const int index = m_spec.bound.mixed ? -1 : m_spec.bound.value;
    if (index != m_box->currentIndex())
        m_box->setCurrentIndex(index);
}

CheckField::CheckField(const QString& key, QWidget* parent) : Field(parent), m_box(new CheckBox)
{
    setControl(m_box, key, Shape::Alone);
    connect(m_box, &QCheckBox::clicked, this, [this] {
        const auto set = m_bound.set;
        setObjection(set(step(), m_box->checkState() == Qt::Checked));
        showValue();
    });
}

void CheckField::present(Spec spec)
{
    m_bound = std::move(spec.bound);
    setCaption(spec.caption);
    m_box->setText(withoutMnemonics(spec.caption.label));
    showValue();
}

void CheckField::showValue()
{
    const Qt::CheckState state = m_bound.mixed   ? Qt::PartiallyChecked
                                 : m_bound.value ? Qt::Checked
                                                 : Qt::Unchecked;
    if (state != m_box->checkState())
        m_box->setCheckState(state);
}

Commands::Commands(const QString& key, QWidget* parent)
    : Row(parent), m_line(parts::row(parts::tight(12), {parts::Stretch{}})),
      m_objection(plainLabel(this, "error"))
{
    setLayout(parts::column(parts::tight(3), {m_line, m_objection}));
    m_objection->setObjectName(key + ".error");
    m_objection->hide();
}

void Commands::present(Spec spec)
{
    m_commands = std::move(spec);
    while (m_buttons.size() < m_commands.size())
        addButton();
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        QPushButton* button = m_buttons[index];
        button->setVisible(index < m_commands.size());
        if (index >= m_commands.size())
            continue;
        const Command& command = m_commands.at(index);
        button->setObjectName(command.key);
        button->setText(withoutMnemonics(command.caption.label));
        button->setAccessibleName(command.caption.label);
        button->setToolTip(plainToolTip(command.caption.tip));
        button->setEnabled(command.enabled);
    }
}

void Commands::forget()
{
    showText(m_objection, {});
}

void Commands::addButton()
{
    const int index = static_cast<int>(m_buttons.size());
    auto* button = new QPushButton(this);
    button->setProperty("kind", "link");
    button->setCursor(Qt::PointingHandCursor);
    // A click leaves the focus alone. If it took it and then vanished, the focus would pass to the
    // next field, and the panel would scroll there.
    button->setFocusPolicy(Qt::TabFocus);
    m_line->insertWidget(index, button);
    m_buttons.append(button);
    connect(button, &QPushButton::clicked, this, [this, index] {
        const auto run = m_commands.at(index).run;
        showText(m_objection, run());
    });
}

} // namespace rackwright
