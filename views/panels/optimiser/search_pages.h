#pragma once

#include "core/studies/capacity/fill.h"
#include "core/studies/optimiser/balance.h"
#include "views/panels/optimiser/purchase_fields.h"
#include "views/panels/optimiser/shortlist_page.h"

class QCheckBox;
class QComboBox;

namespace rackwright {

/// The best roles and settings for the hardware of the current design.
class BalancePage : public ShortlistPage {
    Q_OBJECT

public:
    explicit BalancePage(Document& document);

private:
    bool readQuestion() override;
    Search search() override;
    QString refusal() const override;

    BalanceOptions m_options;
    QComboBox* m_objective;
    QList<std::pair<QCheckBox*, bool Freedom::*>> m_freedoms;
};

/// The systems that serve the most within a site's power and floor.
class FillPage : public ShortlistPage {
    Q_OBJECT

public:
    explicit FillPage(Document& document);

private:
    bool readQuestion() override;
    Search search() override;
    QString refusal() const override;

    FillQuestion m_question;
    NumberBox* m_budget;
    NumberBox* m_floor;
    PurchaseFields m_purchase;
};

} // namespace rackwright
