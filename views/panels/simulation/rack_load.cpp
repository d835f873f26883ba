#include "views/panels/simulation/rack_load.h"

#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "views/racks/elevation.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

namespace rackwright {
namespace {

constexpr int mostRacks = 64;
constexpr double keyHeight = 56;
constexpr double gap = 5;
constexpr double nameHeight = 15;
/// Of a rack as drawn: wider than a real one, to leave room for a bar in each tray.
constexpr double widthOverHeight = 0.42;

} // namespace

RackLoad::RackLoad()
{
    setObjectName("rackLoad");
    setMinimumWidth(190);
}

void RackLoad::setDesign(const Design& design, const Catalog& catalog)
{
    m_design = design;
    m_catalog = catalog;
    m_racks.clear();
    forEachRack(design, [&](const Location& at) {
        if (!std::ranges::all_of(at.rack->trays, &QList<Assignment>::isEmpty, &Tray::roles))
            m_racks.append(*at.rack);
    });
    update();
}

void RackLoad::setLoads(const QList<Id>& trays, const QList<float>& loads)
{
    m_loads.clear();
    for (qsizetype index = 0; index < loads.size(); ++index)
        m_loads.insert(trays[index], loads[index]);
    update();
}

void RackLoad::paintEvent(QPaintEvent*)
{
    const int count = static_cast<int>(std::min<qsizetype>(m_racks.size(), mostRacks));
    const QRectF room(0, 0, width(), height() - keyHeight);
    const double above = count > 1 && count <= 16 ? nameHeight : 0;
    int columns = 1;
    double rackHeight = 0;
    for (int tried = 1; tried <= count; ++tried) {
        const double fitting =
            std::min((room.height() + gap) / std::ceil(1.0 * count / tried) - gap - above,
                     ((room.width() + gap) / tried - gap) / widthOverHeight);
        if (fitting > rackHeight) {
            columns = tried;
            rackHeight = std::floor(fitting);
        }
    }
    const QSizeF size(std::floor(rackHeight * widthOverHeight), rackHeight);
    const double rows = std::ceil(1.0 * count / columns);
    const double pitch = size.height() + gap + above;
    const QPointF corner(std::round((room.width() + gap - columns * (size.width() + gap)) / 2),
                         std::round((room.height() + gap - rows * pitch) / 2 + above));

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, columns);
        const QRectF body(corner + QPointF(column * (size.width() + gap), row * pitch), size);
        paintRack(painter, m_racks.at(index), body);
        if (above > 0)
            canvas::write(painter, {body.left(), body.top() - above, body.width(), above},
                          itemName(m_design, m_catalog, m_racks.at(index).id),
                          {10, colors::mutedText, QFont::Normal, Qt::AlignHCenter});
    }
    paintKey(painter, {0, room.bottom() + 6, room.width(), keyHeight - 6});
}

void RackLoad::paintRack(QPainter& painter, const Rack& rack, const QRectF& body) const
{
    const canvas::Bay bay = canvas::bayOf(body, m_catalog.rack(rack.specId).units());
    canvas::paintCabinet(painter, body, bay);
    for (const canvas::Run& run : canvas::runsOf(rack.trays, m_catalog, {}))
        if (run.first.roles.isEmpty())
            canvas::paintRunFaces(painter, bay, run, m_design);
    for (const Tray& tray : rack.trays) {
        if (tray.roles.isEmpty())
            continue;
        QRectF face = bay.span(tray.position, m_catalog.tray(tray.specId).units());
        face.adjust(0, 0, 0, face.height() > 3 ? -1 : 0);
        const double chipWidth = std::max(2.0, std::round(0.12 * face.width()));
        for (const Assignment& assignment : tray.roles) {
            const QRectF chip(face.topLeft(), QSizeF(chipWidth, face.height()));
            painter.fillRect(chip, colors::of(assignment.role));
            if (face.height() >= 8 && chipWidth >= 8)
                canvas::write(
                    painter, chip, canvas::roleLetter(assignment.role),
                    {8, canvas::inkOn(colors::of(assignment.role)), QFont::Bold, Qt::AlignHCenter});
            face.setLeft(chip.right() + 1);
        }
        const float load = m_loads.value(tray.id);
        if (load < 0) {
            canvas::paintOffFace(painter, face);
            continue;
        }
        painter.fillRect(face, colors::mutedText);
        face.setWidth(face.width() * std::min(1.0F, load));
        painter.fillRect(face, canvas::scaleColor(load));
    }
}

void RackLoad::paintKey(QPainter& painter, const QRectF& rect) const
{
    constexpr double line = 16;
    const canvas::Lettering small{11, colors::mutedText};
    const canvas::Lettering right{11, colors::mutedText, QFont::Normal, Qt::AlignRight};
    QRectF row(rect.topLeft(), QSizeF(rect.width(), line));
    const double start = canvas::write(painter, row, tr("Idle"), small) + 6;
    const double end = canvas::write(painter, row, tr("Always in a step"), right) + 6;
    const QRectF bar = row.adjusted(start, 4, -end, -4);
    QLinearGradient scale(bar.topLeft(), bar.topRight());
    for (const double level : {0.0, 0.25, 0.5, 0.75, 1.0})
        scale.setColorAt(level, canvas::scaleColor(level));
    painter.fillRect(bar, scale);

    row.translate(0, line);
    canvas::paintOffFace(painter, {row.left(), row.top() + 3, 18, 10});
    canvas::write(painter, row.adjusted(24, 0, 0, 0), tr("Failed, off or loading"), small);
    if (m_racks.size() > mostRacks)
        canvas::write(painter, row.translated(0, line),
                      tr("The first %1 of %2 racks").arg(mostRacks).arg(m_racks.size()), small);
}

} // namespace rackwright
