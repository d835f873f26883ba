#pragma once

#include "views/widgets/form/row.h"

#include <QStringList>

class QCheckBox;
class QComboBox;
class QPushButton;

// Fields that are operated by pointing: they apply at once.

namespace rackwright {

class ChoiceField : public Field {
    Q_DECLARE_TR_FUNCTIONS(ChoiceField)

public:
    struct Spec {
        Caption caption;
        QStringList options;
        Bound<int> bound;
    };

    ChoiceField(const QString& key, QWidget* parent, Shape shape);
    void present(Spec spec);
    void forget() override;

private:
    void showValue();

    QComboBox* m_box;
    Spec m_spec;
};

class CheckField : public Field {
public:
    struct Spec {
        Caption caption;
        Bound<bool> bound;
    };

    CheckField(const QString& key, QWidget* parent);
    void present(Spec spec);

private:
    void showValue();

    QCheckBox* m_box;
    Bound<bool> m_bound;
};

/// Commands, as links side by side.
class Commands : public Row {
public:
    struct Command {
        QString key;
        Caption caption;
        std::function<Objection()> run;
        bool enabled = true;
    };
    using Spec = QList<Command>;

    Commands(const QString& key, QWidget* parent);
    void present(Spec spec);
    void forget() override;

private:
    void addButton();

    QBoxLayout* m_line;
    QLabel* m_objection;
    QList<QPushButton*> m_buttons;
    Spec m_commands;
};

} // namespace rackwright
