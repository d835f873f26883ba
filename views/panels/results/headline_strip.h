#pragma once

#include "views/summaries/headline.h"

#include <QAbstractButton>
#include <QBoxLayout>

namespace rackwright {

/// Paints one headline figure. It is a button so that the keyboard can reach its explanation.
class HeadlineTile : public QAbstractButton {
public:
    explicit HeadlineTile(Metric metric);

    Metric shownMetric() const { return m_metric; }
    const Headline& headline() const { return m_headline; }
    void setHeadline(const Headline& headline);
    /// Larger type, for a panel that has the room.
    void setRoomy(bool roomy);

    QSize sizeHint() const override { return {150, m_roomy ? 82 : 66}; }
    QSize minimumSizeHint() const override { return {90, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int smallPixels() const { return m_roomy ? 12 : 11; }
    int figurePixels() const { return m_roomy ? 26 : 20; }
    void paintDetail(QPainter& painter, QRect line) const;

    Metric m_metric;
    Headline m_headline;
    bool m_roomy = false;
};

/// The row of headline figures, with the choice of tokens and watts for tokens per watt.
class HeadlineStrip : public QWidget {
    Q_OBJECT

public:
    HeadlineStrip();

    /// `subject` must run.
    void present(const Subject& subject, const std::optional<Subject>& previous,
                 EfficiencyBasis basis);
    void clear();
    void setRoomy(bool roomy);
    /// In two rows.
    void setWrapped(bool wrapped);

    HeadlineTile& tile(Metric metric) const
    {
        return **std::ranges::find(m_tiles, metric, &HeadlineTile::shownMetric);
    }

signals:
    void basisChosen(rackwright::EfficiencyBasis basis);

private:
    void showBasisMenu(QPoint globalPosition);

    QList<HeadlineTile*> m_tiles;
    std::array<QBoxLayout*, 2> m_rows;
    EfficiencyBasis m_basis;
    Phases m_phases = Phases::Both;
};

} // namespace rackwright
