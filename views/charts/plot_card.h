#pragma once

#include "views/charts/plot_view.h"

class QLabel;
class QMenu;
class QToolButton;

namespace rackwright {

enum class Export { CopyImage, CopyData, SavePng, SavePdf, SaveCsv };

/// Adds an entry for each export to `menu`.
void addExportActions(QMenu& menu, const std::function<void(Export)>& run);

/// A plot with its title, its buttons and its menu.
class PlotCard : public QWidget {
    Q_OBJECT

public:
    enum class Size {
        Small,
        Enlarged,
        Fixed ///< cannot be enlarged: Enter and a double click are left to its owner
    };

    explicit PlotCard(Size size, QWidget* parent = nullptr);

    PlotView& view() const { return *m_view; }
    void setChart(const Chart& chart);

signals:
    void enlargeRequested();
    void exportRequested(rackwright::Export what);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<void()> commandFor(const QKeyEvent& key);
    void showMenu(QPoint globalPosition);
    void retranslate();

    Size m_size;
    QLabel* m_title;
    QToolButton* m_reset;
    QToolButton* m_enlarge;
    QToolButton* m_menu;
    PlotView* m_view;
};

} // namespace rackwright
