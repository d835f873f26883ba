#pragma once

#include "views/charts/explain_painter.h"

#include <QWidget>

namespace rackwright {

/// Where time and memory go at the operating point. It belongs in a scroll area, as its least
/// height grows when its sections have to wrap.
class ExplainPage : public QWidget {
    Q_OBJECT

public:
    explicit ExplainPage(QWidget* parent = nullptr);

    const std::optional<ExplainContent>& content() const { return m_content; }
    void present(std::optional<ExplainContent> content);
    /// `section` is an index into explainPlaces(). Empty without content.
    QRect sectionPlace(int section) const;
    /// Has it reached whenever the page is filled or resized.
    void keepInView(std::optional<int> section);
    /// As last painted.
    const QList<Spot>& spots() const { return m_spots; }

signals:
    /// The keyboard has moved to this part, which should be scrolled into view.
    void reached(const QRect& rect);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect room() const;
    QFont type() const;
    void reachKept();
    void fitHeight();

    std::optional<ExplainContent> m_content;
    QList<Spot> m_spots;
    std::optional<int> m_kept;
    qsizetype m_current = 0; ///< the spot that has the keyboard
};

} // namespace rackwright
