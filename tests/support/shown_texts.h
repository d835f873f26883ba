#pragma once

#include "views/charts/plot_view.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPaintEngine>
#include <QTabBar>

namespace rackwright::test {

/// Keeps the words that are painted on it, and nothing else.
class WordCatcher : public QPaintDevice, QPaintEngine {
public:
    WordCatcher() : QPaintEngine(AllFeatures) {}

    QPaintEngine* paintEngine() const override { return m_engine; }

    QSet<QString> words;

private:
    int metric(PaintDeviceMetric metric) const override
    {
        constexpr int side = 4000;
        switch (metric) {
        case PdmWidth:
        case PdmHeight: return side;
        case PdmDevicePixelRatio:
        case PdmDevicePixelRatioScaled: return QPaintDevice::metric(metric);
        default: return 96;
        }
    }

    Type type() const override { return User; }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath&) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawTextItem(const QPointF&, const QTextItem& item) override { words << item.text(); }

    QPaintEngine* m_engine = this;
};

inline void collect(QSet<QString>& texts, const QAbstractItemModel& model,
                    const QModelIndex& parent = {})
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        texts << index.data().toString() << index.data(Qt::ToolTipRole).toString();
        collect(texts, model, index);
    }
}

/// Every text that the window's actions and visible widgets hold, those of its dialogs included.
inline QSet<QString> textsOf(const QWidget& window)
{
    QSet<QString> texts{window.windowTitle()};
    for (const QObject* object : window.findChildren<QObject*>()) {
        const auto* widget = qobject_cast<const QWidget*>(object);
        if (widget && !widget->isVisible())
            continue;
        for (const char* property : {"text", "title", "toolTip", "statusTip", "placeholderText",
                                     "accessibleName", "accessibleDescription", "windowTitle"})
            texts << object->property(property).toString();
        if (const auto* tabs = qobject_cast<const QTabBar*>(object))
            for (int index = 0; index < tabs->count(); ++index)
                texts << tabs->tabText(index) << tabs->tabToolTip(index);
        if (const auto* box = qobject_cast<const QComboBox*>(object))
            collect(texts, *box->model());
        if (const auto* view = qobject_cast<const QAbstractItemView*>(object);
            view && view->model())
            collect(texts, *view->model());
        if (const auto* plot = qobject_cast<const PlotView*>(object)) {
            const Chart& chart = plot->chart();
            texts << chart.title << chart.absence << chart.note << chart.x.label << chart.y.label;
        }
    }
    return texts;
}

/// What the canvas, tables, legends and drawings paint, a run of one script at a time.
inline QSet<QString> paintedTextsOf(QWidget& window)
{
    WordCatcher catcher;
    window.render(&catcher);
    return catcher.words;
}

} // namespace rackwright::test
