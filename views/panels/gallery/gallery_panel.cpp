#include "views/panels/gallery/gallery_panel.h"

#include "core/validation/deployments.h"
#include "core/validation/published_text.h"
#include "views/panels/gallery/example_card.h"
#include "views/theme/colors.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/text_line.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace rackwright {
namespace {

constexpr int margin = 28;
constexpr int gap = 16;
constexpr int narrowestCard = 250;
constexpr int maxColumns = 4;

using OpenPublished = std::function<void(const QString& id)>;

void fillMenu(QMenu& menu, const QList<PublishedEntry>& entries, const QString& groupId,
              const OpenPublished& open)
{
    menu.clear();
    for (const PublishedEntry& entry : entries) {
        if (entry.group.id != groupId)
            continue;
        QAction* action = menu.addAction(withoutMnemonics(entry.title.text()));
        action->setObjectName("example:" + entry.id);
        action->setToolTip(plainToolTip(entry.summary.text() + '\n' + publishedLine(entry)));
        QObject::connect(action, &QAction::triggered, &menu, [open, id = entry.id] { open(id); });
    }
}

/// A row of buttons, each with a menu of one group of published deployments.
QWidget* publishedSection(const OpenPublished& open)
{
    const PublishedIndex index = publishedIndex();
    QWidget* section = parts::named("publishedSection", new QWidget);
    QLabel* title = parts::label("", "heading");
    auto* hint = new TextLine(colors::mutedText);
    QBoxLayout* buttons = parts::row({8});
    for (const PublishedGroup& group : index.groups) {
        QPushButton* button = parts::button(qPrintable("published:" + group.id));
        auto* menu = new QMenu(button);
        menu->setToolTipsVisible(true);
        QObject::connect(menu, &QMenu::aboutToShow, menu,
                         [=] { fillMenu(*menu, index.entries, group.id, open); });
        button->setCursor(Qt::PointingHandCursor);
        button->setMinimumWidth(60);
        button->setMenu(menu);
        buttons->addWidget(button);
        followLanguage(button, [=] { button->setText(withoutMnemonics(group.title.text())); });
    }
    section->setLayout(
        parts::column(parts::tight(8), {parts::row({10}, {title, {hint, 1}}), buttons}));

    followLanguage(section, [=] {
        title->setText(Tr::tr("Published deployments"));
        hint->setText(
            Tr::tr("Open one as racks, and see the prediction beside the published figure."));
    });
    return section;
}

} // namespace

GalleryPanel::GalleryPanel(const QList<Example>& examples, const Catalog& catalog)

{
    setFocusPolicy(Qt::ClickFocus);
    QLabel* title = parts::label("", "title");
    QLabel* hint = parts::label("galleryHint");
    hint->setWordWrap(true);
    auto* empty = parts::named("emptyDesign", new QPushButton(icon("add"), {}));
    auto* open = parts::named("openFile", new QPushButton(icon("file-open"), {}));
    auto* lessons = parts::named("openLessons", new QPushButton(icon("play"), {}));
    auto* studies = parts::named("exampleStudies", new QPushButton(icon("optimise"), {}));
    studies->setMenu(new QMenu(studies));
    studies->menu()->setToolTipsVisible(true);
    for (const ExampleStudy& example : exampleStudies()) {
        QAction* action = studies->menu()->addAction(
            QString(), this, [this, id = example.id] { emit studyChosen(id); });
        action->setObjectName("example:" + example.id);
        followLanguage(studies, [action, example] {
            action->setText(withoutMnemonics(example.title.text()));
            action->setToolTip(plainToolTip(example.summary.text()));
        });
    }
    m_dropHint->setAlignment(Qt::AlignCenter);
    m_dropHint->hide();

    connect(empty, &QPushButton::clicked, this, &GalleryPanel::emptyDesignChosen);
    connect(open, &QPushButton::clicked, this, &GalleryPanel::openChosen);
    connect(lessons, &QPushButton::clicked, this, &GalleryPanel::lessonsChosen);

    auto* heading = new QGridLayout;
    heading->setHorizontalSpacing(8);
    heading->setVerticalSpacing(4);
    heading->addWidget(title, 0, 0);
    heading->addWidget(hint, 1, 0);
    heading->addWidget(empty, 0, 1, 2, 1);
    heading->addWidget(open, 0, 2, 2, 1);
    heading->addWidget(studies, 0, 3, 2, 1);
    heading->addWidget(lessons, 0, 4, 2, 1);
    heading->setColumnStretch(0, 1);

    QWidget* published = publishedSection([this, catalog](const QString& id) {
        for (const PublishedDeployment& deployment : publishedDeployments(catalog, id))
            emit exampleChosen(deployment.design);
    });

    m_grid->setSpacing(gap);
    for (const Example& example : examples) {
        m_cards.append(new ExampleCard(example, catalog));
        connect(m_cards.last(), &ExampleCard::clicked, this,
                [this, example] { emit exampleChosen(example.opened()); });
    }
    arrangeCards(maxColumns);
    QWidget* page =
        parts::holding(parts::column({gap - 2, QMargins(margin, gap, margin, gap)},
                                     {heading, {m_grid, 1}, published, parts::Stretch{}}));

    setLayout(parts::column(parts::tight(0), {parts::scrolling(page)}));

    followLanguage(this, [=, this] {
        title->setText(tr("Plan an inference system"));
        hint->setText(tr("Start from an example with a job, or drag in a system from the palette. "
                         "A study finds what to buy for a hall and its demand."));
        empty->setText(tr("Empty design"));
        open->setText(tr("Open…"));
        studies->setText(tr("Studies"));
        lessons->setText(tr("Lessons…"));
        m_dropHint->setText(tr("Drop it here to start a design"));
    });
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

void GalleryPanel::arrangeCards(int columns)
{
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int index = 0; index < m_cards.size(); ++index) {
        m_grid->removeWidget(m_cards[index]);
        m_grid->addWidget(m_cards[index], index / columns, index % columns);
    }
}

} // namespace rackwright
