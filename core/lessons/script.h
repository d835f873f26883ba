#pragma once

#include "core/formats/language.h"
#include "core/lessons/cases.h"
#include "core/lessons/expression.h"

#include <QRegularExpression>

namespace rackwright::lesson {

/// A step that reveals an answer has two of these: the question, and what is revealed.
struct Frame {
    qsizetype step = 0;
    bool isReveal = false;

    bool operator==(const Frame&) const = default;
};

/// A stretch of a text: the author's words, or a figure from the engine.
struct Span {
    QString text;
    bool isFigure = false;
};

/// What a step says that the engine does not bear out. The lesson still plays.
struct Warning {
    enum class Kind {
        FalseClaim,
        UnknownFigure,
        NoOneAnswer,
        SolutionFails,
        MistakePasses,
        SolvedAtStart,
        AnswerInView
    };

    qsizetype step = 0;
    Kind kind = Kind::FalseClaim;
    QString subject;
};

struct Marking {
    QList<bool> goals;
    QList<Area> forbidden; ///< those that were changed, though the task does not allow it

    bool passes() const { return forbidden.isEmpty() && !goals.contains(false); }
};

/// A lesson with every design evaluated and every figure worked out, in no language.
class Script {
public:
    /// Safe on any thread. The error names the step or case and the cause. After a stop request the
    /// result is incomplete and must be dropped.
    static Expected<Script, QString> of(const QJsonObject& json, const Catalog& catalog,
                                        const JobControl& control = {});

    const Lesson& lesson() const { return m_lesson; }
    const Catalog& catalog() const { return m_catalog; }
    const QList<Frame>& frames() const { return m_frames; }
    const QList<Warning>& warnings() const { return m_warnings; }

    const Scene& scene(Frame frame) const;
    const Subject& subject(const QString& id) const { return *m_subjects.constFind(id); }
    /// Its own, or else its design's.
    LocalText caseName(const QString& id) const;

    /// `text` must be one of the lesson's.
    QList<Span> spans(const LocalText& text, Language language) const;
    QString plain(const LocalText& text, Language language) const;
    /// Of an expression of the lesson, or of a bar. NaN if it is unknown.
    double value(const QString& expression) const;
    /// The points of a scene's curves, one design for each of its cases.
    struct Curves {
        SweepQuestion question;
        QList<SweepPoint> points;
    };
    const Curves& curves(const Scene& scene) const
    {
        return *m_curves.constFind(keyOfCurves(scene));
    }

    /// The index of the true choice; absent unless just one is.
    std::optional<qsizetype> answer(const Prediction& prediction) const;

    /// Holds a design against the task of that step. Safe on any thread.
    Marking mark(qsizetype step, const Variant& mine, const JobControl& control = {}) const;

private:
    class Checker;

    static QString keyOfCurves(const Scene& scene);

    Lesson m_lesson;
    Catalog m_catalog;
    Subjects m_subjects;
    QHash<QString, double> m_values;  ///< of every name that is used
    QHash<QString, Format> m_formats; ///< by the figure's key
    QHash<QString, Curves> m_curves;
    QList<Frame> m_frames;
    QList<Warning> m_warnings;
};

/// Within the tolerance of the answer to a numeric question.
bool isNear(const Script& script, const Question& question, double number);

/// {EXPRESSION} or {EXPRESSION|FORMAT} in a text. Doubled braces stand for themselves.
const QRegularExpression& placeholder();

/// A sentence in the current language, with the number of the step.
QString warningText(const Warning& warning);

} // namespace rackwright::lesson
