#pragma once

#include "core/formats/language.h"
#include "views/charts/explain_content.h"
#include "views/charts/legend.h"
#include "views/summaries/headline.h"

// Charts and tables with their words in every language that is shown.

namespace rackwright::lesson {

// Each adds the words of `second` to those of `first`, which is the same thing in another language.
void addWords(QString& first, const QString& second, const QString& between = QChar(pairGap));
void addWords(Chart& first, const Chart& second);
void addWords(BarTable& first, const BarTable& second);
void addWords(RooflineChart& first, const RooflineChart& second);
void addWords(QList<LegendEntry>& first, const QList<LegendEntry>& second);
void addWords(Headline& first, const Headline& second);

/// What `make` gives, in both languages while labels are paired.
template <typename Make>
auto paired(const Make& make)
{
    if (!labelsArePaired())
        return make();
    const auto in = [&](Language language) {
        const LanguageScope scope(language);
        return make();
    };
    auto both = in(Language::English);
    addWords(both, in(Language::Chinese));
    return both;
}

} // namespace rackwright::lesson
