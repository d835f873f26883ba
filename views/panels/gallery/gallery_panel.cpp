#include "views/panels/gallery/gallery_panel.h"

#include "views/panels/gallery/example_card.h"
#include "views/panels/gallery/published_section.h"
#include "views/theme/icons.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace rackwright {
namespace {

constexpr int margin = 28;
constexpr int gap = 16;
constexpr int narrowestCard = 250;
constexpr int maxColumns = 4;

} // namespace

GalleryPanel::GalleryPanel(const QList<Example>& examples, const Catalog& catalog, QWidget* parent)
    : QWidget(parent), m_title(new QLabel), m_hint(new QLabel),
      m_empty(new QPushButton(icon("add"), {})), m_open(new QPushButton(icon("file-open"), {})),
      m_lessons(new QPushButton(icon("play"), {})), m_dropHint(new QLabel(this)),
      m_grid(new QGridLayout)
{
    setFocusPolicy(Qt::ClickFocus);
    m_title->setProperty("kind", "title");
    m_hint->setObjectName("galleryHint");
    m_hint->setWordWrap(true);
    m_empty->setObjectName("emptyDesign");
    m_open->setObjectName("openFile");
    m_lessons->setObjectName("openLessons");
    m_dropHint->setObjectName("dropHint");
    m_dropHint->setAlignment(Qt::AlignCenter);
    m_dropHint->hide();
    connect(m_empty, &QPushButton::clicked, this, &GalleryPanel::emptyDesignChosen);
    connect(m_open, &QPushButton::clicked, this, &GalleryPanel::openChosen);

    connect(m_lessons, &QPushButton::clicked, this, &GalleryPanel::lessonsChosen);

    auto* heading = new QGridLayout;
    heading->setHorizontalSpacing(8);
    heading->setVerticalSpacing(4);
    heading->addWidget(m_title, 0, 0);
    heading->addWidget(m_hint, 1, 0);
    heading->addWidget(m_empty, 0, 1, 2, 1);
    heading->addWidget(m_open, 0, 2, 2, 1);
    heading->addWidget(m_lessons, 0, 3, 2, 1);
    heading->setColumnStretch(0, 1);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(margin, gap, margin, gap);
    column->setSpacing(gap - 2);
    column->addLayout(heading);
    column->addLayout(m_grid, 1);

    m_grid->setSpacing(gap);
    for (const Example& example : examples) {
        m_cards.append(new ExampleCard(example, catalog, page));
        connect(m_cards.last(), &ExampleCard::clicked, this,
                [this, example] { emit exampleChosen(example.opened()); });
    }
    arrangeCards(maxColumns);
    auto* published = new PublishedSection(catalog);
    connect(published, &PublishedSection::designChosen, this, &GalleryPanel::exampleChosen);
    column->addWidget(published);
    column->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
    retranslate();
}

void GalleryPanel::showDropHint(bool shown)
{
    m_dropHint->setGeometry(rect().adjusted(10, 10, -10, -10));
    m_dropHint->raise();
    m_dropHint->setVisible(shown);
}

void GalleryPanel::resizeEvent(QResizeEvent* event)
{
    // The fewest columns that need no extra row: six cards stand three and three, not four and two.
    const int most =
        std::clamp((width() - 2 * margin + gap) / (narrowestCard + gap), 1, maxColumns);
    const int cards = std::max(static_cast<int>(m_cards.size()), 1);
    const int rows = (cards + most - 1) / most;
    arrangeCards((cards + rows - 1) / rows);
    QWidget::resizeEvent(event);
}

void GalleryPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else
        QWidget::keyPressEvent(event);
}

void GalleryPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void GalleryPanel::arrangeCards(int columns)
{
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int index = 0; index < m_cards.size(); ++index) {
        m_grid->removeWidget(m_cards[index]);
        m_grid->addWidget(m_cards[index], index / columns, index % columns);
    }
}

void GalleryPanel::retranslate()
{
    m_title->setText(tr("Plan an inference system"));
    m_hint->setText(tr("Start from an example with a job, or drag in a system from the palette. "
                       "Design for Me finds the best roles for either."));
    m_empty->setText(tr("Empty design"));
    m_open->setText(tr("Open…"));
    m_lessons->setText(tr("Lessons…"));
    m_dropHint->setText(tr("Drop it here to start a design"));
}

} // namespace rackwright
