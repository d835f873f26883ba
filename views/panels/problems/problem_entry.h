#pragma once

#include "core/engine/results/problem.h"
#include "views/widgets/parts.h"

#include <QIcon>
#include <QLabel>

namespace rackwright {

/// One problem in the list: its severity, its text and a button for its fix.
class ProblemEntry : public QWidget {
    Q_OBJECT

public:
    ProblemEntry();

    const Problem& problem() const { return m_problem; }
    QString text() const { return m_text->text(); }
    /// `fixLabel` is empty if there is no fix.
    void present(const Problem& problem, const QString& text, const QString& fixLabel);

signals:
    void activated();
    void fixRequested();
    /// The keyboard asks for the entry this many places further down.
    void stepRequested(int places);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void fitFixLabel();

    Problem m_problem;
    QIcon m_icon;
    QString m_fixLabel;
    QLabel* m_text = parts::paragraph("");
    QPushButton* m_fix = parts::button("", "link");
};

} // namespace rackwright
