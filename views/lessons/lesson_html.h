#pragma once

#include "core/formats/glossary.h"
#include "views/lessons/player.h"

// What a step says, as rich text in the languages that are shown. The lesson's own words are
// escaped.

namespace rackwright::lesson {

/// A paragraph for each language. With a glossary, its terms are links whose target is their index.
QString paragraphsOf(const Script& script, const LocalText& text,
                     const Glossary* glossary = nullptr);

/// The prediction or question, until it is revealed. Else empty.
QString askedHtml(const Player& player, const Glossary* glossary = nullptr);
/// Once it is revealed: the answer, and whether the learner had it. Else empty.
QString verdictHtml(const Player& player);
/// The goals with their marks, and what may be changed. Empty without a task.
QString taskHtml(const Player& player, const Glossary* glossary = nullptr);
/// That the design has been changed, and what the engine does not bear out, as plain text.
QString warningsOf(const Player& player);

} // namespace rackwright::lesson
