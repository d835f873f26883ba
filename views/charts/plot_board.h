#pragma once

#include "views/charts/figure_sheet.h"
#include "views/charts/legend.h"
#include "views/charts/plot_card.h"
#include "views/widgets/parts.h"

#include <QGridLayout>

class QDialog;

namespace rackwright {

class TextLine;

/// The four plots with their legend and linked read-outs, and a window for one of them enlarged.
class PlotBoard : public QWidget {
    Q_OBJECT

public:
    /// The board has a check box for `overlay`.
    explicit PlotBoard(QAction& overlay, QWidget* parent = nullptr);

    /// `inputs` goes with the enlarged plot, whose window has nothing else to say what it shows.
    void present(Charts charts, const QString& inputs);
    void forgetView(PlotKind kind);
    void forgetViews();
    bool hasEnlargedPlot() const { return m_enlarged && m_enlarged->window->isVisible(); }

    PlotView& plot(PlotKind kind) const { return m_cards[static_cast<size_t>(kind)]->view(); }
    /// Those that have points, as they are in view.
    QList<FigureSheet::Plot> plotsInView() const;

signals:
    void exportRequested(rackwright::Export what, const rackwright::PlotView& plot);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    PlotCard* addCard(PlotCard::Size size);
    void shareUsersAxis(Charts& charts);
    void arrange(int columns);
    void enlarge(PlotKind kind);
    void presentEnlarged();

    QGridLayout* m_grid = new QGridLayout;
    int m_columns = 0;
    std::array<PlotCard*, plotKinds.size()> m_cards{};
    Legend* m_legend = parts::named("legend", new Legend);
    QString m_inputs;
    std::optional<Range> m_usersAxis;

    struct Enlarged {
        PlotKind kind;
        QDialog* window;
        PlotCard* card;
        TextLine* inputs;
        Legend* legend;
    };
    std::optional<Enlarged> m_enlarged;
};

} // namespace rackwright
