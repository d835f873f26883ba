#pragma once

#include "core/studies/cache/cache_study.h"
#include "views/charts/chart.h"
#include "views/pages/study_page.h"

class QPushButton;

namespace rackwright {

/// Hit rate, TTFT and throughput against the size of the cache. ChartPoint::users is that size.
QList<Chart> cacheCharts(const CacheStudy& study);

class PlotRow;
class WordView;

/// Hit rate, TTFT and throughput against the size of the cache, and what to add next.
class CachePage : public StudyPage {
    Q_OBJECT

public:
    explicit CachePage(Document& document);

private:
    void study(const Outcome& outcome) override;
    void present() override;
    void presentChoice();
    /// Null unless a row that adds something is current.
    const CacheOption* chosen() const;

    Expected<CacheStudy, NoCacheStudy> m_answer = NoCacheStudy::NoReuse;
    QWidget* m_content;
    QLabel* m_absence;
    QLabel* m_sizeVerdict;
    PlotRow* m_plots;
    QLabel* m_sizeNote;
    QLabel* m_question;
    QLabel* m_verdict;
    WordView* m_options;
    QLabel* m_optionNote;
    QPushButton* m_apply;
};

} // namespace rackwright
