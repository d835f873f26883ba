#pragma once

#include "views/widgets/form/row.h"

#include <QSlider>

#include <optional>

namespace rackwright {

class Document;

/// Sets a power limit by dragging, from little to no limit at the right end. Each move is applied
/// at once; a whole drag, or a held key, is one undo step, and Escape takes it back.
class BudgetSlider : public Row {
    Q_DECLARE_TR_FUNCTIONS(BudgetSlider)

public:
    struct Spec {
        QString label; ///< of the limit
        Bound<std::optional<double>> limitW;
        double peakW = 0; ///< above this a limit changes nothing; 0 while it is not known
    };

    BudgetSlider(const QString& key, QWidget* parent, Document* document);
    void present(Spec spec);
    void forget() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showValue();
    void apply(int position);
    void beginGesture();
    void endGesture();
    void cancelGesture();
    bool filterKey(QKeyEvent* event);

    Document* m_document;
    QSlider* m_slider;
    QLabel* m_low;
    QLabel* m_high;
    Spec m_spec;
    double m_stepW = 1;
    enum class State { Idle, Moving, Abandoned } m_state = State::Idle;
};

} // namespace rackwright
