#pragma once

#include "core/lessons/script.h"

namespace rackwright::lesson {

struct Bar {
    QString name;
    double value = 0; ///< NaN if it is unknown
    QString figure;
    bool isOpen = false; ///< of the case that the step opens
    bool isMeasured = false;
};

/// One figure of a scene's cases, in the languages that are shown.
struct Bars {
    QString title;
    QList<Bar> bars;
    std::optional<Bar> line;
    QString note; ///< what the mark of projected hardware means, if one has it
};

/// The current language, or both while labels are paired.
QList<Language> shownLanguages();

/// In the order of the lesson's cases, named in those languages. Its further bars follow.
Bars barsOf(const Script& script, const Scene& scene,
            const QList<Language>& languages = shownLanguages());

/// In the languages that are shown, each once. It takes no figures.
QString shownText(const LocalText& text, const QString& between = " / ");
QString shownText(const Script& script, const LocalText& text, const QString& between = " / ");
/// A whole number has all its digits.
QString answerText(const Script& script, const Question& question);
/// That of the step, or else the name of its design.
QString stepTitle(const Script& script, qsizetype step, const QString& between = " / ");

} // namespace rackwright::lesson
