#pragma once

#include "views/widgets/form/row.h"
#include "views/widgets/form/typing.h"
#include "views/widgets/number_entry.h"

#include <optional>

class QCheckBox;
class QPlainTextEdit;

namespace rackwright {

/// A field that is typed into. Only text that the user changed is ever applied, and a refresh
/// leaves it alone until then.
class TypedField : public Field {
    Q_DECLARE_TR_FUNCTIONS(TypedField)

public:
    void forget() override;

protected:
    TypedField(QWidget* editor, const QString& key, Shape shape, QWidget* parent);

    /// The design's value as text.
    void setStoredText(const QString& text);
    void beginTyping() { m_typing.setActive(true); }
    /// Applies what was typed. Refused text stays, so that it can be corrected.
    bool submit();
    /// Says by how much `text` is too long, if it is.
    static Objection lengthObjection(const QString& text, int most);

    virtual QString editorText() const = 0;
    virtual void setEditorText(const QString& text) = 0;
    virtual Objection apply(const QString& typed) = 0;
    /// Whether refused text stays when the user leaves, because it is too long to type again.
    virtual bool keepsRefusedText() const { return false; }

private:
    void leave();
    void restore();

    Typing m_typing;
    QString m_stored;
};

/// A typed field of one line, with its unit inside the box.
class LineField : public TypedField {
protected:
    LineField(const QString& key, Shape shape, QWidget* parent);

    void setHints(const QString& placeholder, const QString& unit);
    void setReadOnly(bool readOnly);
    QString editorText() const override;
    void setEditorText(const QString& text) override;

private:
    class Editor;
    LineField(Editor* editor, const QString& key, Shape shape, QWidget* parent);

    Editor* m_editor;
};

class NumberField : public LineField {
    Q_DECLARE_TR_FUNCTIONS(NumberField)

public:
    struct Spec {
        Caption caption;
        NumberRule rule;
        Bound<std::optional<double>> bound; ///< read-only without a setter
        QString whenEmpty; ///< what no value means, such as "No limit"; empty if one is required
        /// Adds a check box that switches the value off, and on again at this or the last value.
        std::optional<double> switchedOn;
    };

    NumberField(const QString& key, QWidget* parent);
    void present(Spec spec);
    void forget() override;

protected:
    Objection apply(const QString& typed) override;

private:
    void presentSwitch();
    void presentReading();

    QString m_key;
    Spec m_spec;
    QString m_typed;
    QLabel* m_reading = nullptr;
    QCheckBox* m_switch = nullptr;
    std::optional<double> m_lastValue;
};

class NameField : public LineField {
public:
    struct Spec {
        Caption caption;
        Bound<QString> bound;
        QString whenEmpty;
    };

    NameField(const QString& key, QWidget* parent);
    void present(Spec spec);

protected:
    Objection apply(const QString& typed) override;

private:
    Bound<QString> m_bound;
};

class NotesField : public TypedField {
public:
    using Spec = NameField::Spec;

    NotesField(const QString& key, QWidget* parent, int height = 64);
    void present(Spec spec);

protected:
    QString editorText() const override;
    void setEditorText(const QString& text) override;
    Objection apply(const QString& typed) override;
    bool keepsRefusedText() const override { return true; }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    NotesField(QPlainTextEdit* editor, const QString& key, QWidget* parent, int height);

    QPlainTextEdit* m_editor;
    Bound<QString> m_bound;
};

} // namespace rackwright
