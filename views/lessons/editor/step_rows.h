#pragma once

#include "core/lessons/lesson.h"
#include "core/studies/sweep/sweep.h"
#include "views/widgets/form/form.h"
#include "views/widgets/form/json_rows.h"

namespace rackwright::lesson {

/// The rows of the editor that every part of a step has a use for. Each edit is one of the lesson's
/// JSON.
class StepRows {
    Q_DECLARE_TR_FUNCTIONS(StepRows)

public:
    /// Texts are written in `language`. `current` is the design that can be captured.
    StepRows(Json lesson, qsizetype step, Language language, Variant current);

    const Json& lesson() const { return m_lesson; }
    Json step() const { return item(member(m_lesson, "steps"), m_step); }
    const Variant& current() const { return m_current; }
    /// The id of the step's first design.
    QString ownCase() const { return step().value["cases"][0].toString(); }
    /// "None" has an empty id.
    Options<QString> cases(bool withNone) const;
    /// Adds the current design to the lesson, and gives its id to `use`, which changes the step.
    Objection capture(const std::function<void(const Json& step, const QString& id)>& use) const;

    /// One line of a text, with that of the other language as its hint.
    void line(Form& form, const QString& key, const QString& label, const Json& text) const;
    /// Several, over the choice of a figure of `caseId` to put into them.
    void paragraph(Form& form, const QString& key, const QString& hint, const Json& text,
                   const QString& caseId = {}) const;
    /// A number, or figures and arithmetic, over the choice of a figure.
    void expression(Form& form, const QString& key, const Caption& caption, const Json& json) const;
    static void command(Form& form, const QString& key, const QString& label,
                        const std::function<Objection()>& run, bool isEnabled = true);
    static Options<QString> figures(const QString& none = {});

private:
    Bound<QString> inLanguage(const Json& text) const;

    Json m_lesson;
    qsizetype m_step;
    Language m_language;
    Variant m_current;
};

inline const QJsonValue removed(QJsonValue::Undefined);

} // namespace rackwright::lesson
