#include "views/panels/accuracy/published_table.h"

#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/theme/colors.h"
#include "views/theme/plain_text.h"
#include "views/widgets/error_bar.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace rackwright {
namespace {

enum Column { Title, Published, Predicted, Unit, Error, Fit, Trust, ColumnCount };

constexpr int detailsHeight = 150;
constexpr int errorWidth = 210;

QTreeWidgetItem* headingItem(const QString& title, QFont font)
{
    auto* item = new QTreeWidgetItem({title});
    font.setBold(true);
    item->setFont(Title, font);
    item->setFlags(Qt::ItemIsEnabled);
    item->setSizeHint(Title, {0, 34});
    item->setTextAlignment(Title, Qt::AlignLeft | Qt::AlignBottom);
    return item;
}

QTreeWidgetItem* lineItem(const ComparisonLine& line)
{
    auto* item =
        new QTreeWidgetItem({line.title, line.published, line.predicted,
                             line.basis.isEmpty() ? line.unit : line.unit + " · " + line.basis,
                             line.error, fittedName(line.fitted)});
    item->setData(Title, Qt::UserRole, line.id);
    item->setToolTip(Title, plainToolTip(line.title + '\n' + line.summary));
    item->setToolTip(Published, plainToolTip(line.source));
    item->setToolTip(Fit, plainToolTip(fittedMeaning(line.fitted)));
    for (const Column column : {Published, Predicted})
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    item->setForeground(Unit, colors::mutedText);
    item->setForeground(Fit, line.fitted ? colors::mutedText : colors::text);
    if (const std::optional<Prediction>& prediction = line.prediction) {
        item->setData(Error, ErrorBar::ShareRole, prediction->error);
        item->setText(Trust, confidenceName(prediction->confidence));
        item->setToolTip(Trust, plainToolTip(confidenceMeaning(prediction->confidence)));
        item->setForeground(Trust, colors::of(prediction->confidence));
    }
    return item;
}

QString detailRow(const QString& label, const QString& text)
{
    if (text.isEmpty())
        return {};
    return QStringLiteral("<tr><td style='color:%1; padding:3px 14px 0 0; white-space:nowrap'>%2"
                          "</td><td style='padding-top:3px'>%3</td></tr>")
        .arg(colors::mutedText.name(), label.toHtmlEscaped(),
             text.toHtmlEscaped().replace('\n', "<br>"));
}

} // namespace

PublishedTable::PublishedTable(const Catalog& catalog)

{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    forwardFocus(*this, *m_tree);

    m_tree->setStyleSheet("QTreeView { border: none; outline: none; } QTreeView::item { padding: "
                          "3px 6px; border: none; }");
    m_tree->setColumnCount(ColumnCount);
    m_tree->setIndentation(0);
    m_tree->setItemsExpandable(false);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setItemDelegateForColumn(Error, new ErrorBar(m_tree));
    m_tree->installEventFilter(this);
    QHeaderView* header = m_tree->header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setResizeContentsPrecision(-1);
    header->setSectionResizeMode(Title, QHeaderView::Stretch);
    header->setSectionResizeMode(Error, QHeaderView::Fixed);
    header->resizeSection(Error, errorWidth);

    m_details->setStyleSheet("border: none; padding: 0; font-size: 12px;");
    m_details->document()->setDocumentMargin(0);
    auto* inside = new QGridLayout;
    QFrame* card = parts::card(inside);
    card->setFixedHeight(detailsHeight);
    inside->setContentsMargins(14, 10, 12, 8);
    inside->setVerticalSpacing(2);
    inside->addWidget(m_title, 0, 0);
    inside->addWidget(m_details, 1, 0);
    inside->addWidget(m_open, 0, 1, 2, 1, Qt::AlignTop);
    inside->setColumnStretch(0, 1);

    QLabel* hint = parts::paragraph("", "muted");
    setLayout(parts::column({.around = QMargins(16, 10, 16, 12)}, {hint, {m_tree, 1}, card}));

    onEvent(this, QEvent::Show, [this, catalog] {
        if (m_sections.isEmpty() && !m_job.isRunning())
            m_job.start(
                [catalog](const std::stop_token& stop) { return comparePublished(catalog, stop); },
                [this](const PublishedComparison& comparison) {
                    m_comparison = comparison;
                    fill();
                });
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &PublishedTable::showDetails);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, &PublishedTable::openCurrent);
    connect(m_open, &QPushButton::clicked, this, &PublishedTable::openCurrent);
    followLanguage(this, [this, hint] {
        hint->setText(
            tr("Figures that vendors and benchmarks have published, beside what the engine "
               "computes for the same racks. Only those that are not fitted are an "
               "independent check."));
        m_tree->setAccessibleName(tr("Published deployments"));
        m_details->setAccessibleName(tr("About this deployment"));
        m_tree->setHeaderLabels({tr("Deployment"), tr("Published"), tr("Predicted"), tr("Unit"),
                                 tr("Error (bars span ±%1)").arg(percentText(ErrorBar::fullScale)),
                                 tr("Fit"), tr("Confidence")});
        for (const Column column : {Published, Predicted})
            m_tree->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        m_tree->headerItem()->setTextAlignment(Error, Qt::AlignCenter);
        m_open->setText(tr("Open as a design"));
        fill();
    });
}

PublishedTable::~PublishedTable()
{
    m_tree->disconnect(this);
}

bool PublishedTable::eventFilter(QObject* watched, QEvent* event)
{
    // Not itemActivated, which a single click sends on some desktops.
    if (event->type() == QEvent::KeyPress)
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            key == Qt::Key_Return || key == Qt::Key_Enter) {
            openCurrent();
            return true;
        }
    return QWidget::eventFilter(watched, event);
}

const ComparisonLine* PublishedTable::currentLine() const
{
    const QModelIndex index = m_tree->currentIndex();
    return index.parent().isValid() ? &m_sections.at(index.parent().row()).lines.at(index.row())
                                    : nullptr;
}

void PublishedTable::fill()
{
    const QString current = currentLine() ? currentLine()->id : QString();
    const QSignalBlocker blocker(m_tree);
    m_tree->clear();
    m_sections = comparisonSections(m_comparison);
    for (const ComparisonSection& section : std::as_const(m_sections)) {
        QTreeWidgetItem* heading = headingItem(section.title, font());
        m_tree->addTopLevelItem(heading);
        heading->setFirstColumnSpanned(true);
        heading->setExpanded(true);
        for (const ComparisonLine& line : section.lines) {
            QTreeWidgetItem* item = lineItem(line);
            heading->addChild(item);
            if (!m_tree->currentItem() || line.id == current)
                m_tree->setCurrentItem(item);
        }
    }
    showDetails();
}

void PublishedTable::showDetails()
{
    const ComparisonLine* line = currentLine();
    m_open->setEnabled(line && line->deployment);
    if (!line) {
        m_title->setText(m_sections.isEmpty() ? tr("Computing the predictions…")
                                              : tr("Select a row to see its source."));
        m_details->clear();
        return;
    }
    m_title->setText(line->title);
    m_details->setHtml("<table cellspacing='0'>" + detailRow(tr("Setup"), line->summary) +
                       detailRow(tr("Source"), line->source) +
                       detailRow(tr("Assumptions"), line->assumptions.join('\n')) + "</table>");
}

void PublishedTable::openCurrent()
{
    if (const ComparisonLine* line = currentLine(); line && line->deployment)
        emit designChosen(line->deployment->design);
}

} // namespace rackwright
