#include "views/panels/canvas/canvas_key.h"

#include "core/engine/text/service_text.h"
#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/theme/colors.h"
#include "views/theme/icons.h"
#include "views/theme/ink.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>

namespace rackwright {

/// The legend of the colouring by draw or by utilisation.
class CanvasKey::Scale : public QWidget {
public:
    void present(canvas::Colouring colouring)
    {
        const bool draw = colouring == canvas::Colouring::Draw;
        m_title = draw ? CanvasKey::tr("Draw / peak") : CanvasKey::tr("Utilisation");
        setAccessibleName(m_title);
        setToolTip(plainToolTip(
            draw
                ? CanvasKey::tr("What each tray draws, as a share of its own peak.")
                : CanvasKey::tr("The load on each tray's accelerators, as a share of the most "
                                "that their pool can serve. Spare and stranded ones count as 0.")));
        QImage scratch(1, 1, QImage::Format_RGB32);
        QPainter measure(&scratch);
        setFixedWidth(qCeil(paint(measure)));
        setVisible(colouring != canvas::Colouring::Role);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paint(painter);
    }

private:
    /// Returns the width taken.
    double paint(QPainter& painter) const
    {
        double x = 0;
        const auto words = [&](const QString& text, double gap,
                               QFont::Weight weight = QFont::Normal) {
            x += gap + canvas::write(painter, QRectF(x, 0, 300, height()), text,
                                     {11, colors::mutedText, weight});
        };
        const auto swatch = [&](double width) {
            const QRectF rect(qRound(x), (height() - 11) / 2.0, width, 11);
            x += width + 4;
            return QRectF(rect.toRect());
        };
        words(m_title, 7, QFont::Bold);
        words(QStringLiteral("0"), 4);
        const QRectF ramp = swatch(72);
        QLinearGradient gradient(ramp.topLeft(), ramp.topRight());
        for (const double level : {0.0, 0.25, 0.5, 0.75, 1.0})
            gradient.setColorAt(level, canvas::scaleColor(level));
        painter.fillRect(ramp, gradient);
        words(percentText(1), 9);
        painter.fillRect(swatch(12), canvas::unknownColor);
        words(CanvasKey::tr("unknown"), 9);
        canvas::paintOffFace(painter, swatch(12));
        words(Tr::tr("off", "unpowered"), 2);
        return x;
    }

    QString m_title;
};

CanvasKey::CanvasKey(Document& document, CanvasView& view, QWidget* parent)
    : QWidget(parent), m_document(document), m_view(view), m_scale(new Scale)
{
    setObjectName("canvasKey");
    setFixedHeight(24);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setStyleSheet("QToolBar { padding: 0; } QToolButton, QLabel { font-size: 12px; } "
                  "QToolButton { padding: 0 1px; }");
    m_bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scale->setObjectName("colourScale");
    m_notes->setObjectName("showNotes");
    m_notes->setProperty("kind", "link");
    m_notes->setIcon(icon("severity-note"));
    m_notes->setIconSize({14, 14});
    m_notes->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    setLayout(parts::row({6, QMargins(11, 0, 8, 2)}, {m_caption, {m_bar, 1}, m_scale, m_notes}));

    connect(m_services, &QActionGroup::triggered, this, [this](const QAction* chosen) {
        m_document.setService(static_cast<Id>(chosen->data().toInt()));
    });
    connect(m_notes, &QToolButton::clicked, this, &CanvasKey::showNotes);
    connect(&document, &Document::changed, this, &CanvasKey::present);
    connect(&document, &Document::serviceChanged, this, &CanvasKey::present);
    connect(&view, &CanvasView::colouringChanged, this, &CanvasKey::present);
    followLanguage(this, [this] { present(); });
}

void CanvasKey::present()
{
    const Design& design = m_document.design();
    const bool several = design.services.size() > 1;
    const bool coloured = m_view.picture().colouring != canvas::Colouring::Role;
    const bool notes = !design.notes.trimmed().isEmpty();
    m_caption->setText(tr("Roles go to"));
    m_caption->setVisible(several && !coloured);
    m_scale->present(m_view.picture().colouring);
    m_notes->setText(tr("Notes"));
    m_notes->setToolTip(tr("What this design is for, and what it assumes"));
    m_notes->setVisible(notes);
    listServices();
    setVisible(several || coloured || notes);
}

void CanvasKey::listServices()
{
    const Design& design = m_document.design();
    const qsizetype count = design.services.size() > 1 ? design.services.size() : 0;
    const int room = m_view.picture().colouring == canvas::Colouring::Role ? 560 : 380;
    while (m_services->actions().size() < count) {
        QAction* action = m_services->addAction(QString());
        action->setCheckable(true);
        m_bar->addAction(action);
        m_bar->widgetForAction(action)->installEventFilter(this);
    }
    for (qsizetype index = 0; QAction * action : m_services->actions()) {
        action->setVisible(index < count);
        if (index >= count)
            continue;
        const Id id = design.services[index++].id;
        const QString name = numberedServiceName(design, m_document.catalog(), id);
        const int width = std::max(60, room / static_cast<int>(count));
        action->setIconText(withoutMnemonics(
            QFontMetrics(canvas::fontOf({12})).elidedText(name, Qt::ElideMiddle, width)));
        action->setText(withoutMnemonics(name));
        action->setToolTip(
            plainToolTip(name + '\n' +
                         tr("Its trays show its number. Click to see its results and assign roles "
                            "to it. Press its number key to assign the selected trays to it.")));
        action->setData(static_cast<int>(id));
        action->setChecked(id == m_document.service().id);
    }
}

void CanvasKey::showNotes()
{
    auto* popup = new QPlainTextEdit(m_document.design().notes, this);
    popup->setObjectName("notesPopup");
    popup->setWindowFlags(Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setReadOnly(true);
    popup->setAccessibleName(m_notes->text());
    popup->document()->setDocumentMargin(10);
    constexpr int width = 560;
    const int text =
        popup->fontMetrics()
            .boundingRect({0, 0, width - 50, 0}, Qt::TextWordWrap, popup->toPlainText())
            .height();
    popup->resize(width, std::min(text + 50, 440));
    popup->move(m_notes->mapToGlobal(m_notes->rect().bottomRight()) - QPoint(width, -4));
    popup->show();
}

bool CanvasKey::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Enter)
        m_view.setSpotlight(
            static_cast<Id>(static_cast<QToolButton*>(watched)->defaultAction()->data().toInt()));
    else if (event->type() == QEvent::Leave)
        m_view.setSpotlight(Id::None);
    return false;
}

} // namespace rackwright
