#pragma once

#include "core/studies/sweep/sweep_inputs.h"

#include <QObject>

class QCheckBox;
class QComboBox;

namespace rackwright {

class CheckMenu;
class Document;
class NumberBox;
class QuestionBar;

/// A sweep as it was asked for, in values that can be compared.
struct SweepOrder {
    QList<Variant> designs;
    QList<SweepPreset::Axis> axes;
    std::optional<Objective> rebalance;
    QList<Variant> sources; ///< the designs before they were given one job

    bool operator==(const SweepOrder&) const = default;

    /// One for each axis. There must be a design.
    QList<SweepInput> inputs() const;
    SweepQuestion question() const;
    double cells() const;
};

/// The controls that order a sweep.
class SweepForm : public QObject {
    Q_OBJECT

public:
    SweepForm(QuestionBar& bar, const Document& document);

    /// First brings the lists of designs and inputs up to date.
    SweepOrder read();
    Metric measure() const;
    QWidget* firstControl() const;

signals:
    void changed();
    void measureChanged();

private:
    struct AxisFields {
        QComboBox* input = nullptr;
        NumberBox* from = nullptr;
        NumberBox* to = nullptr;
        NumberBox* count = nullptr;
        QString key; ///< that the span is for
    };

    AxisFields addAxis(QuestionBar& bar, const QString& name, QString (*caption)(), int count);
    void listDesigns();
    SweepOrder chosenDesigns() const;
    void listInputs(const QList<Variant>& designs);
    void take(const SweepPreset& preset);

    const Document& m_document;
    CheckMenu* m_designs;
    QComboBox* m_rebalance;
    QCheckBox* m_sameJob;
    QCheckBox* m_atCapacity;
    std::array<AxisFields, 2> m_axes;
    QComboBox* m_measure;
};

} // namespace rackwright
