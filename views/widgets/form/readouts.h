#pragma once

#include "views/widgets/form/row.h"

#include <QColor>

#include <optional>

// Rows that only show something.

namespace rackwright {

/// A few words on a tinted pill.
class Badge : public QWidget {
public:
    explicit Badge(QWidget* parent);
    /// Hidden while `text` is empty.
    void present(const QString& text, QColor color);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_color;
};

/// A paragraph of small type; with a colour, a tinted box that draws attention.
class Note : public Row {
public:
    struct Spec {
        QString text;
        QColor color;
    };

    Note(const QString& key, QWidget* parent);
    void present(const Spec& spec);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QColor m_color;
};

/// A grey band that names a run of sections.
class Divider : public Row {
public:
    using Spec = QString;

    Divider(const QString& key, QWidget* parent);
    void present(const QString& text);

private:
    QLabel* m_label;
};

/// Says what the rows under it are about.
class Heading : public Row {
public:
    struct Spec {
        QString title;
        QString detail;
        QString badge;
        QColor badgeColor;
    };

    Heading(const QString& key, QWidget* parent);
    void present(const Spec& spec);

private:
    QLabel* m_title;
    QLabel* m_detail;
    Badge* m_badge;
};

/// A paragraph that opens with a badge.
class Evidence : public Row {
public:
    struct Spec {
        QString badge;
        QColor color;
        QString text;
        bool standsOut = false; ///< the text takes the badge's colour
    };

    Evidence(const QString& key, QWidget* parent);
    void present(const Spec& spec);

private:
    QLabel* m_label;
    Badge* m_badge;
};

/// A label and a result. It paints itself, so that a new result moves no layout.
class Readout : public Row {
public:
    struct Spec {
        Caption caption;
        QString value;               ///< empty if unknown, and then shown as a dash
        std::optional<double> share; ///< adds a bar, filled this far
        QColor color;                ///< of the bar; of the value if there is no bar
    };

    Readout(const QString& key, QWidget* parent);
    void present(const Spec& spec);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Spec m_spec;
};

} // namespace rackwright
