#pragma once

#include "core/studies/cache/cache_study.h"
#include "views/charts/chart.h"
#include "views/charts/plot_row.h"
#include "views/pages/study_page.h"
#include "views/pages/tables.h"
#include "views/widgets/parts.h"

namespace rackwright {

/// Hit rate, TTFT and throughput against the size of the cache. ChartPoint::users is that size.
QList<Chart> cacheCharts(const CacheStudy& study);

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
    QWidget* m_content = new QWidget;
    QLabel* m_absence = parts::paragraph("cacheAbsence", "muted");
    QLabel* m_sizeVerdict = parts::paragraph("cacheSizeVerdict", "heading");
    QLabel* m_sizeDetail = parts::paragraph("cacheSizeDetail");
    PlotRow* m_plots = new PlotRow("cachePlots", 3);
    QLabel* m_sizeNote = parts::paragraph("", "small");
    QLabel* m_question = parts::label("", "heading");
    QLabel* m_verdict = parts::paragraph("cacheVerdict");
    WordView* m_options = new WordView("cacheOptions");
    QLabel* m_optionNote = parts::paragraph("", "small");
    QPushButton* m_apply = parts::button("applyCacheOption", "primary");
};

} // namespace rackwright
