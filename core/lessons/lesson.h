#pragma once

#include "core/catalog/hardware.h"

#include <QJsonValue>

// A lesson as its file has it. docs/reference/lesson-files.md describes the keys.

namespace rackwright::lesson {

constexpr int mostSteps = 60;
constexpr int mostCases = 120;
constexpr int mostShownCases = 6;
/// It bounds the depth of the parser's recursion too.
constexpr int longestExpression = 300;

/// What a step points at.
enum class Focus {
    Racks,
    Ttft,
    Speed,
    Efficiency,
    Tradeoff,
    Roofline,
    StepTime,
    Memory,
    FirstToken,
    Bars
};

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

/// What is said and shown at one moment.
struct Scene {
    LocalText text;
    QStringList cases; ///< the first is opened in the editor
    Focus focus = Focus::Racks;
    QString bars; ///< the key of the figure that Focus::Bars shows
    QStringList claims;
};

/// Words, with the condition under which they are true.
struct Statement {
    LocalText text;
    QString condition;
};

struct Prediction {
    LocalText text;
    QList<Statement> choices;
    Scene reveal;
};

struct Task {
    QList<Statement> goals; ///< their conditions call the learner's design "mine"
    QList<Area> mayChange;
    LocalText hint;
    QString solution; ///< a case that meets the goals
    QString mistake;  ///< one that does not; may be empty
};

struct Step {
    LocalText title;
    Scene scene;
    std::optional<Prediction> prediction;
    std::optional<Task> task;
};

struct Lesson {
    QString id;
    LocalText title;
    LocalText summary;
    QJsonValue catalog; ///< entries of its own
    QList<Case> cases;
    QList<Step> steps;
};

} // namespace rackwright::lesson
