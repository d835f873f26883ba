#pragma once

#include "core/studies/capacity/fill.h"
#include "views/panels/optimiser/purchase_fields.h"
#include "views/panels/optimiser/shortlist_page.h"

namespace rackwright {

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
