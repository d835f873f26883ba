#pragma once

#include "core/studies/sweep/sweep.h"

namespace rackwright {

/// Something that can be swept, described in the current language.
struct SweepInput {
    QString key; ///< as `--set` has it, and in its unit
    QString label;
    QString unit; ///< may be empty
    Range range;
    Range usual;
    bool whole = false;
    std::function<bool(Variant&, double)> apply;

    /// Over valuesOver().
    SweepAxis axis(Range span, int count) const;
    /// "Prompt length (tokens)"
    QString caption() const;
    /// "8,192 tokens"
    QString valueText(double value) const;
};

/// The job's inputs and the limits, and then the figures and price of each accelerator in the
/// designs. The usual spans suit the first design, which must be there.
QList<SweepInput> sweepInputs(const QList<Variant>& designs);

/// With the model, workload, targets and load of `job` in all its services, and the prices of
/// `source`. Precision and software stay, since they belong with the hardware.
Design withJobOf(Design design, const Design& source, const Service& job);

/// A sweep that is ready to run.
struct SweepPreset {
    struct Axis {
        QString key;
        Range span;
        int count = 0;

        bool operator==(const Axis&) const = default;
    };

    QString id;
    LocalText title;
    QStringList examples;
    QList<Axis> axes; ///< one or two
    Metric measure = Metric::Throughput;
};

/// Those of resources/presets. Each balances its designs at every point.
QList<SweepPreset> sweepPresets();

} // namespace rackwright
