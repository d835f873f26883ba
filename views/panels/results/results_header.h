#pragma once

#include "views/charts/plot_card.h"
#include "views/summaries/service_metrics.h"
#include "views/theme/colors.h"
#include "views/widgets/parts.h"
#include "views/widgets/text_line.h"

#include <QComboBox>
#include <QToolButton>
#include <QWidget>

namespace rackwright {

class StripBadge;
class ResultCheck;

/// The sentence under the headline figures, and how far their speed and power can be trusted.
class BottleneckBar : public QWidget {
    Q_OBJECT

public:
    BottleneckBar();

    void present(const QString& sentence, const Subject& subject);
    /// What the simulation says of those figures, and the roles that would do better.
    void present(const ResultCheck& check, const Subject& subject);

    void offerBalance(bool offered);

signals:
    void balanceRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_sentence = parts::label("bottleneck");
    QPushButton* m_balance = parts::button("balanceRoles", "link");
    bool m_offersBalance = true;
    StripBadge* m_simulated;
    StripBadge* m_speed;
    StripBadge* m_power;
};

/// The line above the figures: which service, its inputs, the page and the export button.
class ResultsHeader : public QWidget {
    Q_OBJECT

public:
    /// Its switch shows and sets which of `explain` and `allServices` is checked.
    ResultsHeader(Document& document, QAction& explain, QAction& allServices);

    void present(const std::optional<Subject>& subject);

signals:
    void exportRequested(rackwright::Export what);

private:
    void listServices();

    Document& m_document;
    QLabel* m_scope = parts::label("scope");
    QComboBox* m_services = new QComboBox;
    TextLine* m_inputs = new TextLine(colors::mutedText);
    QAction& m_explain;
    QAction& m_allServices;
    QToolButton* m_plotsButton = parts::named("showPlots", new QToolButton);
    QToolButton* m_explainButton = parts::named("showExplain", new QToolButton);
    QToolButton* m_servicesButton = parts::named("showServices", new QToolButton);
    QToolButton* m_export = parts::named("export", new QToolButton);
};

} // namespace rackwright
