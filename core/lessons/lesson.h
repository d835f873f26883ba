#pragma once

#include "core/base/range.h"
#include "core/catalog/hardware.h"

#include <QJsonValue>

// A lesson as its file has it. docs/reference/lesson-files.md describes the keys.

namespace rackwright::lesson {

constexpr int mostSteps = 60;
constexpr int mostCases = 120;
constexpr int mostShownCases = 6;
constexpr int mostStatements = 6; ///< choices, goals or further bars
constexpr int longestText = 2000;
/// It bounds the depth of the parser's recursion too.
constexpr int longestExpression = 300;

/// What a step points at.
enum class Focus {
    Racks,
    Workers,
    Networks,
    Inside,
    // Played from a simulation.
    Serving,
    Steps,
    PowerOverTime,
    Ttft,
    Speed,
    Efficiency,
    Tradeoff,
    Roofline,
    StepTime,
    Memory,
    FirstToken,
    Bars,
    Curves,
    Image
};

constexpr bool isPlayed(Focus focus)
{
    return focus >= Focus::Serving && focus <= Focus::PowerOverTime;
}

/// The inputs that a task may allow or forbid.
enum class Area {
    Hardware,
    Roles,
    Cache,
    Power,
    Model,
    Workload,
    Targets,
    Load,
    Precision,
    Mtp,
    Techniques,
    Layouts,
    Figures ///< never allowed
};

struct RoleRun {
    int trays = 1;
    Role role = Role::Both;
};

/// A design that the lesson shows or quotes: one of three origins, and then changes to it.
struct Case {
    QString id;
    LocalText name;
    QString example;
    QString from; ///< an earlier case
    QJsonValue design;

    // Laid over those parts of the design's JSON.
    QJsonValue service;
    QJsonValue site;
    QJsonValue fabric;
    QJsonValue scenario;
    QList<RoleRun> roles;
    std::optional<bool> cache;
    int copies = 1;
    bool isBalanced = false;
    QString against; ///< an earlier case, for the break-even figures
};

/// A bar, or a line across the bars.
struct NamedValue {
    LocalText text;
    QString expression;
    bool isMeasured = false; ///< or worked out by the engine
};

/// The input over which Focus::Curves draws a figure.
struct Across {
    QString input; ///< as `--set` has it
    Range span;
    bool isBalanced = false;
    bool isRelative = false; ///< to the first case
};

/// What is said and shown at one moment.
struct Scene {
    LocalText text;
    QStringList cases; ///< the first is opened in the editor
    Focus focus = Focus::Racks;
    LocalText caption;        ///< of the picture; empty for the usual one
    QString bars;             ///< the key of the figure that has a bar, or a curve, for each case
    QList<NamedValue> values; ///< further bars
    QString format;           ///< of those and the line; empty for that of the figure
    std::optional<NamedValue> line;
    std::optional<Across> across;
    std::optional<Role> role; ///< of the tray that Focus::Inside opens
    QByteArray image;         ///< a PNG or JPEG file
    QStringList claims;

    bool hasBars() const { return focus != Focus::Curves && !(bars.isEmpty() && values.isEmpty()); }
};

/// Words, with the condition under which they are true.
struct Statement {
    LocalText text;
    QString condition;
};

// A student's copy has no conditions of choices, no reveal, no answer and no solution.

struct Prediction {
    LocalText text;
    QList<Statement> choices;
};

/// One that is answered with a number, or else in words that the teacher reads.
struct Question {
    LocalText text;
    bool isNumeric = false;
    QString answer;          ///< an expression
    double tolerance = 0.05; ///< as a share of that
};

struct Task {
    QList<Statement> goals; ///< their conditions call the learner's design "mine"
    QList<Area> mayChange;
    LocalText hint;
    QString solution; ///< a case that meets the goals
    QString mistake;  ///< one that does not; may be empty
};

struct Step {
    QString id; ///< by which answers refer to it; its number, unless it has been given one
    LocalText title;
    Scene scene;
    std::optional<Prediction> prediction;
    std::optional<Question> question;
    std::optional<Task> task;
    std::optional<Scene> reveal; ///< shown with the answer to a prediction or a question

    bool asks() const { return prediction || question || task; }
    /// It holds the answer to its prediction or question, or a scene that gives it.
    bool reveals() const
    {
        return reveal || (question && !question->answer.isEmpty()) ||
               (prediction && !std::ranges::all_of(prediction->choices, &QString::isEmpty,
                                                   &Statement::condition));
    }
};

struct Lesson {
    QString id;
    bool isForStudents = false;
    LocalText title;
    LocalText summary;
    QJsonValue catalog; ///< entries of its own
    QList<Case> cases;
    QList<Step> steps;
};

} // namespace rackwright::lesson
