#include "views/results/results_header.h"

#include "core/wording/names.h"
#include "views/results/plot_style.h"
#include "views/results/summary_text.h"
#include "views/results/text_line.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace rackwright {

class ConfidenceBadge : public QLabel {
public:
    explicit ConfidenceBadge(const char* name)
    {
        setObjectName(name);
        setTextFormat(Qt::PlainText);
        setFont(plot_style::sized(font(), 11, QFont::Medium));
        setContentsMargins(8, 0, 8, 0);
        setFixedHeight(18);
    }

    void present(const QString& words, Confidence confidence)
    {
        m_color = colors::of(confidence);
        setText(words);
        setToolTip(plainToolTip(confidenceMeaning(confidence)));
        setAccessibleDescription(confidenceMeaning(confidence));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(m_color.red(), m_color.green(), m_color.blue(), 26));
        painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
        painter.setPen(m_color);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    QColor m_color;
};

ResultsHeader::ResultsHeader(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_services(new QComboBox),
      m_inputs(new TextLine(colors::mutedText)), m_speed(new ConfidenceBadge("speedConfidence")),
      m_power(new ConfidenceBadge("powerConfidence")), m_export(new QToolButton)
{
    m_services->setObjectName("service");
    m_services->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_services->setMaximumWidth(190);
    m_services->setFont(plot_style::sized(font(), 12, QFont::DemiBold));
    m_inputs->setObjectName("inputs");
    m_export->setObjectName("export");
    m_export->setIcon(icon("plot-export"));
    m_export->setIconSize({14, 14});
    m_export->setFont(plot_style::sized(font(), 12));
    m_export->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_export->setFixedHeight(22);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(9, 0, 4, 0);
    layout->setSpacing(6);
    layout->addStrut(22);
    for (QWidget* part : QList<QWidget*>{m_services, m_inputs, m_speed, m_power, m_export})
        layout->addWidget(part);

    connect(m_services, &QComboBox::activated, this, [this](int index) {
        m_document.setService(static_cast<Id>(m_services->itemData(index).toInt()));
    });
    connect(m_export, &QToolButton::clicked, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addExportActions(*menu, [this](Export what) { emit exportRequested(what); });
        menu->popup(m_export->mapToGlobal(m_export->rect().bottomRight() -
                                          QPoint(menu->sizeHint().width(), 0)));
    });
}

void ResultsHeader::present(const std::optional<Subject>& subject)
{
    listServices();
    m_inputs->setText(subject ? inputsText(*subject) : QString());
    const bool runs = subject && subject->runs();
    if (runs) {
        const ServiceResult& result = subject->result;
        m_speed->present(speedConfidenceText(result.confidence), result.confidence);
        m_power->present(powerConfidenceText(result.powerConfidence), result.powerConfidence);
    }
    m_speed->setVisible(runs);
    m_power->setVisible(runs);
    m_export->setVisible(runs);
    m_export->setText(tr("Export"));
    m_export->setToolTip(tr("Copy or save all the plots, or their data"));
}

void ResultsHeader::listServices()
{
    const Design& design = m_document.design();
    const int count = static_cast<int>(design.services.size());
    m_services->setVisible(count > 1);
    m_services->setToolTip(tr("The service whose results are shown"));
    m_services->setAccessibleName(m_services->toolTip());
    while (m_services->count() > count)
        m_services->removeItem(count);
    for (int index = 0; index < count; ++index) {
        const Id id = design.services[index].id;
        if (index == m_services->count())
            m_services->addItem({});
        // Numbered, because services without a name of their own may share their model's.
        m_services->setItemText(index,
                                QString("%1. %2").arg(QString::number(index + 1),
                                                      itemName(design, m_document.catalog(), id)));
        m_services->setItemData(index, static_cast<int>(id));
        if (id == m_document.service().id)
            m_services->setCurrentIndex(index);
    }
}

} // namespace rackwright
