#pragma once

#include "core/design/design.h"

#include <QHash>
#include <QWidget>

namespace rackwright {

/// The racks of a design, with each working tray coloured by how busy it is.
class RackLoad : public QWidget {
    Q_OBJECT

public:
    RackLoad();

    void setDesign(const Design& design, const Catalog& catalog);
    /// As in Moment::trayLoad, for these trays.
    void setLoads(const QList<Id>& trays, const QList<float>& loads);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRack(QPainter& painter, const Rack& rack, const QRectF& body) const;
    void paintKey(QPainter& painter, const QRectF& rect) const;

    Design m_design;
    Catalog m_catalog;
    QList<Rack> m_racks; ///< those that hold accelerators
    QHash<Id, float> m_loads;
};

} // namespace rackwright
