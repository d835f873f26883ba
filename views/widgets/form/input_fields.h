#pragma once

#include "core/design/inputs/input.h"
#include "views/widgets/form/form.h"

namespace rackwright {

Caption inputCaption(const char* key);

/// Adds rows for the inputs of one owner, such as a Workload, from the table of inputs. A row's
/// control has the input's key as its object name, after `prefix`.
class InputFields {
    Q_DECLARE_TR_FUNCTIONS(InputFields)

public:
    template <typename Owner>
    InputFields(Form& form, const Bound<Owner>& owner, QString prefix = {})
        : m_form(form), m_prefix(std::move(prefix)), m_bind([owner](const Input& input) {
              Owner now = owner.value;
              return Bound<InputValue>{input.get(&now),
                                       [owner, &input](const QString&, InputValue value) {
                                           Owner changed = owner.value;
                                           input.set(&changed, value);
                                           return owner.set(Field::stepFor(input.label()), changed);
                                       }};
          })
    {
    }

    /// From now on, the label of a number that still has its default says that it is assumed.
    void markDefaults() { m_marksDefaults = true; }

    void add(const char* key, Field::Shape shape = Field::Shape::Beside);
    /// From the one to the other, in the order of the table.
    void add(const char* first, const char* last);
    /// All the owner's inputs after that one, so that a new input needs no change to a form.
    void addAfter(const char* key);

private:
    void add(const Input& input, Field::Shape shape = Field::Shape::Beside);

    Form& m_form;
    QString m_prefix;
    std::function<Bound<InputValue>(const Input&)> m_bind;
    bool m_marksDefaults = false;
};

} // namespace rackwright
