#pragma once

#include "core/studies/capacity/sizing.h"
#include "core/traces/trace_statistics.h"
#include "views/panels/optimiser/purchase_fields.h"
#include "views/panels/optimiser/shortlist_page.h"
#include "views/widgets/parts.h"

namespace rackwright {

/// The fewest racks that hold the targets for a demand.
class SizePage : public ShortlistPage {
    Q_OBJECT

public:
    explicit SizePage(Document& document);

private:
    bool readQuestion() override;
    Search search() override;
    QString subject() const override;
    void followLoad();
    const TraceStatistics* replayed() const;
    QList<parts::Option> dayOptions() const;
    void askForDay();
    void importDay(const QString& path);

    SizeQuestion m_question;
    Load m_followed;             ///< the service's, when the demand was last set from it
    bool m_countsPeople = false; ///< as the bar's words have it
    bool m_hasTrace = false;
    bool m_ignoresTrace = false;
    std::optional<ByHour> m_imported;
    QString m_importedName;
    QComboBox* m_kind;
    NumberBox* m_users;
    NumberBox* m_rate;
    QComboBox* m_day;
    QComboBox* m_redundancy;
    PurchaseFields m_purchase;
    QPushButton* m_useTrace;
};

} // namespace rackwright
