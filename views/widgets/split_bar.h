#pragma once

#include <QWidget>

namespace rackwright {

/// One bar divided into shares, with a legend under it.
class CostSplitBar : public QWidget {
public:
    struct Part {
        QString label;
        double amount = 0;
        QColor color;
    };

    explicit CostSplitBar(QWidget* parent = nullptr);
    /// Hidden while there are no parts.
    void present(const QList<Part>& parts);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<QRect> legendPlaces(int width) const;

    QList<Part> m_parts;
};

} // namespace rackwright
