#pragma once

#include "core/design/study.h"
#include "views/widgets/form/money_field.h"

// The rows that edit the current study's brief.
namespace rackwright {

class Form;
class Page;

/// What a price is about to be entered for. It is no part of the project.
struct PriceChoice {
    QString systemId;
    Quote::Unit unit = Quote::Unit::System;
    bool isMonthly = false;
};

void describeBrief(Form& form, Page& page, PriceChoice& choice);

// Its sections.
void describeNeeds(Form& form, Page& page, const Bound<StudyBrief>& brief);
void describeMoneyTerms(Form& form, Page& page, const Bound<StudyBrief>& brief);
void describePrices(Form& form, Page& page, const StudyBrief& brief, PriceChoice& choice);

/// A price that may be absent.
void addMoney(Form& form, const QString& key, MoneyField::Spec spec,
              const Bound<std::optional<Money>>& money, const Economics& economics);

} // namespace rackwright
