#pragma once

#include <QWidget>

#include <functional>

namespace rackwright {

/// Shows what a function paints, so that the same function can paint it into a file.
class Drawing : public QWidget {
    Q_OBJECT

public:
    using Paint = std::function<void(QPainter&, const QRect&)>;

    explicit Drawing(const char* name);

    /// `description` says the same in words.
    void present(const Paint& paint, const QString& description);
    const Paint& paint() const { return m_paint; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Paint m_paint;
};

} // namespace rackwright
