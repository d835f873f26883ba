#pragma once

#include "core/formats/tables/records.h"
#include "views/charts/exporter.h"
#include "views/pages/simulation_runner.h"

#include <QWidget>

namespace rackwright {

/// Shows the runner's outcome, if that ran.
class OutcomePage : public QWidget {
    Q_OBJECT

public:
    explicit OutcomePage(SimulationRunner& runner);

signals:
    void message(const QString& text);

protected:
    /// In the current language.
    virtual void present(const SimulatedOutcome& outcome) = 0;

    SimulationRunner& runner() const { return m_runner; }
    /// Null unless there is one that ran.
    const SimulatedOutcome* shown() const;
    void exportAs(Export what, const Records& records, const FigureSheet::Plot& plot);

private:
    SimulationRunner& m_runner;
    Exporter* m_exporter = new Exporter(this);
};

} // namespace rackwright
