#include "views/panels/optimiser/search_pages.h"

#include "core/studies/text/candidate_text.h"
#include "core/studies/text/records.h"
#include "views/widgets/events.h"
#include "views/widgets/number_entry.h"

#include <QCheckBox>
#include <QComboBox>

namespace rackwright {

BalancePage::BalancePage(Document& document)
    : ShortlistPage(document, "balance", Question::Balance),
      m_objective(bar().addChoice(
          "objective", [] { return tr("Objective"); },
          [] {
              QList<parts::Option> options;
              for (const auto& [objective, id] : objectiveIds)
                  options.append({objectiveName(objective), id});
              return options;
          },
          20))
{
    QList<QWidget*> boxes;
    const auto offer = [&](bool Freedom::* member, const char* name, QString (*text)()) {
        QCheckBox* box = bar().check(name, text, true);
        m_freedoms.append({box, member});
        boxes.append(box);
    };
    offer(&Freedom::parallelism, "mayChangeParallelism", [] { return tr("Parallelism"); });
    offer(&Freedom::batch, "mayChangeBatch", [] { return tr("Batch"); });
    offer(&Freedom::mtp, "mayChangeMtp", [] { return tr("Speculation"); });
    offer(&Freedom::caps, "mayChangeCaps", [] { return tr("Power caps"); });
    bar().add([] { return tr("Besides the roles, it may change"); }, boxes);
    forwardFocus(*this, *m_objective);
}

bool BalancePage::readQuestion()
{
    BalanceOptions options{static_cast<Objective>(m_objective->currentIndex())};
    for (const auto& [box, member] : std::as_const(m_freedoms))
        options.freedom.*member = box->isChecked();
    const bool isNew = readSubject(document().design());
    return std::exchange(m_options, options) != options || isNew;
}

QString BalancePage::refusal() const
{
    return document().design().network.domains.isEmpty()
               ? tr("This design has no racks to balance. Add some, or try Fill a site.")
               : QString();
}

QuestionPage::Search BalancePage::search()
{
    return searchBy([options = m_options](const Variant& subject, const JobControl& control) {
        return balance(subject.design, subject.catalog, options, control);
    });
}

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
