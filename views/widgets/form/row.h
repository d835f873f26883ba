#pragma once

#include <QCoreApplication>
#include <QString>
#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;

namespace rackwright {

/// Why an edit was not made, in words; empty if it was.
using Objection = QString;

/// A value as it is now, and the way to change it as one undo step called `step`.
template <typename Value>
struct Bound {
    Value value{};
    std::function<Objection(const QString& step, const Value& value)> set;
    bool mixed = false; ///< it stands for several things whose values differ

    /// One member of the value: `service[&Service::load][&Load::users]`.
    template <typename Member, typename Owner>
    Bound<Member> operator[](Member Owner::* member) const
    {
        return {value.*member, [whole = *this, member](const QString& step, const Member& part) {
                    Value changed = whole.value;
                    changed.*member = part;
                    return whole.set(step, changed);
                }};
    }
};

/// One line of a Form.
class Row : public QWidget {
public:
    using QWidget::QWidget;

    /// Names what the row is about. Whatever the user began for another subject is dropped.
    void setSubject(const QString& subject);
    const QString& subject() const { return m_subject; }

    /// Drops unfinished input without applying it.
    virtual void forget() {}

private:
    QString m_subject;
};

struct Caption {
    QString label;
    QString tip;
};

/// A row with a label, one control, and a line under them that says why input was refused.
class Field : public Row {
    Q_DECLARE_TR_FUNCTIONS(Field)

public:
    enum class Shape {
        Beside, ///< the control is in a column of fixed width
        Wide,   ///< it takes all the room that a short label leaves
        Alone   ///< it speaks for itself, and the label is not shown
    };

    void forget() override { setObjection({}); }
    /// The name of the undo step for an edit of the input called `label`.
    static QString stepFor(QString label);

protected:
    explicit Field(QWidget* parent);

    /// The control takes `key` as its object name, and the refusal's label `key`.error.
    void setControl(QWidget* control, const QString& key, Shape shape);
    void setCaption(const Caption& caption);
    void setObjection(const Objection& objection);
    QString step() const;

    QBoxLayout* line() const { return m_line; }

private:
    QBoxLayout* m_line;
    QLabel* m_label;
    QLabel* m_objection = nullptr;
    QWidget* m_control = nullptr;
    QString m_tip;
};

/// A wrapping label that never reads its text as markup. `kind` is one of the theme's.
QLabel* plainLabel(QWidget* parent, const char* kind = nullptr);
/// Sets the text, and hides the label while there is none.
void showText(QLabel* label, const QString& text);

} // namespace rackwright
