#include "views/panels/optimiser/fill_page.h"

#include "views/pages/question_bar.h"
#include "views/widgets/events.h"
#include "views/widgets/number_entry.h"

namespace rackwright {

FillPage::FillPage(Document& document)
    : ShortlistPage(document, "fill", Question::Fill),
      m_budget(bar().addNumber(
          "fillBudget", [] { return tr("IT power (MW)"); },
          {ranges::powerLimitW, "MW", Quantity::Watts, 6},
          document.design().site.powerLimitW.value_or(FillQuestion().budgetW))),
      m_floor(bar().addOptional(
          "fillFloor", [] { return tr("Floor (600 mm rack positions)"); },
          {floorPositionRange, {}, Quantity::Count, 0, true}, [] { return tr("any"); })),
      m_purchase(bar(), document, "fill", false)
{
    forwardFocus(*this, *m_budget);
}

bool FillPage::readQuestion()
{
    FillQuestion question{m_purchase.read(), m_budget->value(), m_floor->optionalValue()};
    const bool isNew =
        readSubject(vacantSite(document().design(), std::exchange(question.purchase.service, 0)));
    return std::exchange(m_question, question) != question || isNew;
}

QString FillPage::refusal() const
{
    return m_question.purchase.systems.isEmpty() ? tr("Choose at least one system.") : QString();
}

QuestionPage::Search FillPage::search()
{
    return searchBy([question = m_question](const Variant& subject, const JobControl& control) {
        return fillSite(subject.design, subject.catalog, question, control);
    });
}

} // namespace rackwright
