#pragma once

#include "views/widgets/form/picked_fields.h"
#include "views/widgets/form/readouts.h"
#include "views/widgets/form/typed_fields.h"

#include <QHash>

namespace rackwright {

template <typename Value>
using Options = QList<std::pair<Value, QString>>;

/// A column of rows that its page describes anew after every change. A row is made when its key
/// is first named, updated in place from then on, and hidden while it goes unnamed. So one piece
/// of code builds, refreshes and retranslates a page, and the focus and typed text survive all
/// three.
class Form : public Row {
public:
    /// `redescribe` asks the page for a new description, as when a section is unfolded.
    Form(QWidget* parent, std::function<void()> redescribe);

    /// Brackets one description of the outermost form. True if rows have been added or moved.
    void begin();
    bool end();
    /// The controls in reading order.
    QList<QWidget*> tabStops() const;
    void forget() override;

    /// A key names one kind of row within a form, and becomes the object name of its control.
    template <typename Kind, typename... Extra>
    Kind& row(const QString& key, Extra... extra)
    {
        Row*& made = m_byKey[key];
        if (!made)
            made = new Kind(key, this, extra...);
        place(made);
        return static_cast<Kind&>(*made);
    }
    template <typename Kind>
    void add(const QString& key, const typename Kind::Spec& spec)
    {
        row<Kind>(key).present(spec);
    }

    enum class Fold { Open, Folded };
    struct Title {
        QString text;
        QString summary; ///< beside it
        QColor summaryColor = {};
    };
    /// The inside of a section that folds; null while it is folded, when it costs nothing.
    Form* section(const QString& key, const Title& title, Fold byDefault = Fold::Open,
                  const QString& innerSubject = {});
    /// The inside of a framed box with a stripe of `color`, about `cardSubject`.
    Form& card(const QString& key, const QString& cardSubject, QColor color);
    /// An unframed part with a margin, for rows that stand above the first section.
    Form& block(const QString& key);

    /// For int and double, or for optional ones, which an empty field sets to `whenEmpty`.
    template <typename Number>
    void number(const QString& key, const Caption& caption, NumberRule rule,
                const Bound<Number>& bound, const QString& whenEmpty = {})
    {
        rule.whole = std::is_same_v<Number, int> || std::is_same_v<Number, std::optional<int>>;
        const auto set = [set = bound.set](const QString& step, std::optional<double> value) {
            if constexpr (std::is_arithmetic_v<Number>)
                return set(step, static_cast<Number>(*value));
            else
                return set(step, value ? Number(static_cast<typename Number::value_type>(*value))
                                       : Number());
        };
        add<NumberField>(key, {caption, rule, {bound.value, set, bound.mixed}, whenEmpty});
    }

    template <typename Value>
    void choice(const QString& key, const Caption& caption, const Options<Value>& options,
                const Bound<Value>& bound, Field::Shape shape = Field::Shape::Beside)
    {
        QStringList texts;
        int current = -1;
        for (const auto& [value, text] : options) {
            if (value == bound.value)
                current = static_cast<int>(texts.size());
            texts.append(text);
        }
        const auto set = [options, set = bound.set](const QString& step, int index) {
            return set(step, options.at(index).first);
        };
        row<ChoiceField>(key, shape).present({caption, texts, {current, set, bound.mixed}});
    }

private:
    class Box;
    class Section;

    void place(Row* row);
    Form& enter(Form& inner, const QString& innerSubject);

    std::function<void()> m_redescribe;
    QBoxLayout* m_layout;
    QHash<QString, Row*> m_byKey;
    QList<Row*> m_rows; ///< as in the layout, hidden ones included
    QList<Row*> m_named;
    QList<Form*> m_entered;
    qsizetype m_cursor = 0;
    bool m_rearranged = false;
};

} // namespace rackwright
