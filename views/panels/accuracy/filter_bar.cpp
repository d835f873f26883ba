#include "views/panels/accuracy/filter_bar.h"

#include "views/panels/accuracy/run_text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <set>

namespace rackwright {

FilterBar::FilterBar()
    : m_facets{{Facet::Chip, parts::choice("chipFilter", 4)},
               {Facet::Model, parts::choice("modelFilter", 4)},
               {Facet::Software, parts::choice("softwareFilter", 4)},
               {Facet::Mode, parts::choice("modeFilter", 4)},
               {Facet::Source, parts::choice("sourceFilter", 4)}}
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(2);
    int column = 0;
    const auto add = [&](QComboBox* box, int share) {
        m_labels[box] = parts::label("", "muted");
        m_labels[box]->setBuddy(box);
        grid->addWidget(m_labels[box], 0, column);
        grid->addWidget(box, 1, column);
        grid->setColumnStretch(column++, share);
    };
    add(m_figure, 5);
    add(m_predictor, 7);
    grid->setColumnMinimumWidth(column++, parts::gap);
    for (const auto& [facet, box] : m_facets.asKeyValueRange()) {
        add(box, facet == Facet::Model || facet == Facet::Software ? 5 : 4);
        connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::announce);
    }
    grid->addWidget(m_clear, 1, column);

    connect(m_figure, &QComboBox::currentIndexChanged, this, &FilterBar::announce);
    connect(m_predictor, &QComboBox::currentIndexChanged, this, &FilterBar::predictorChanged);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        for (QComboBox* box : std::as_const(m_facets)) {
            const QSignalBlocker quiet(box);
            box->setCurrentIndex(0);
        }
        announce();
    });
}

void FilterBar::offer(const QList<PredictedRun>& runs, const Catalog& catalog)
{
    const auto fill = [this](QComboBox* box, const QString& label,
                             const QList<parts::Option>& options) {
        m_labels[box]->setText(label);
        parts::setOptions(*box, options);
    };
    QList<parts::Option> figureOptions;
    for (const RunFigure each : run_text::figures)
        figureOptions.append({run_text::figureName(each), QString::number(figureOptions.size())});
    fill(m_figure, tr("Figure"), figureOptions);
    fill(m_predictor, tr("Predictions"),
         {{tr("Held out of the fit"), "held-out"}, {tr("This project’s profiles"), "project"}});

    for (const auto& [facet, box] : m_facets.asKeyValueRange()) {
        std::set<QString> keys;
        for (const PredictedRun& run : runs)
            keys.insert(facetOf(run, facet));
        QList<parts::Option> options{{tr("All"), {}}};
        for (const QString& key : keys)
            options.append({run_text::facetText(facet, key, catalog), key});
        fill(box, run_text::facetName(facet), options);
    }
    m_clear->setText(tr("Clear filters"));
    m_clear->setEnabled(!filter().isEmpty());
}

RunFigure FilterBar::figure() const
{
    return run_text::figures[std::max(0, m_figure->currentIndex())];
}

Predictor FilterBar::predictor() const
{
    return parts::valueOf(*m_predictor) == "project" ? Predictor::Project : Predictor::Unseen;
}

RunFilter FilterBar::filter() const
{
    RunFilter chosen;
    for (const auto& [facet, box] : m_facets.asKeyValueRange())
        if (box->currentIndex() > 0)
            chosen.insert(facet, parts::valueOf(*box));
    return chosen;
}

void FilterBar::announce()
{
    m_clear->setEnabled(!filter().isEmpty());
    emit selectionChanged();
}

} // namespace rackwright
