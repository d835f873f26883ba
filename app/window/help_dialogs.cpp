#include "app/window/help_dialogs.h"

#include "app/version/version.h"
#include "app/window/files/actions.h"
#include "views/theme/colors.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>

namespace rackwright {
namespace {

void openDialog(QWidget& window, const QString& title, const QList<parts::Item>& items, QSize size)
{
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    QBoxLayout* layout = parts::column({12, QMargins(24, 20, 24, 16)}, items);
    layout->addWidget(buttons);
    dialog->setLayout(layout);
    dialog->resize(size.expandedTo({0, layout->totalHeightForWidth(size.width())}));
    dialog->open();
}

QLabel* paragraph(const QString& text, const char* kind = "")
{
    QLabel* label = parts::label("", kind, text);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    return label;
}

QTreeWidgetItem* addSection(QTreeWidget& tree, const QString& title)
{
    auto* section = new QTreeWidgetItem(&tree, {title});
    QFont font = tree.font();
    font.setWeight(QFont::Bold);
    section->setFont(0, font);
    section->setForeground(0, colors::accent);
    section->setFirstColumnSpanned(true);
    section->setExpanded(true);
    return section;
}

void addKeys(QTreeWidgetItem* section, const QMenu& menu)
{
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        // After the first two, the standard bindings are keys that few keyboards have.
        for (const QKeySequence& key : action->shortcuts().mid(0, 2))
            keys.append(key.toString(QKeySequence::NativeText));
        if (action->menu())
            addKeys(section, *action->menu());
        else if (!keys.isEmpty())
            new QTreeWidgetItem(section, {plainCaption(action->text()), keys.join(",  ")});
    }
}

/// What no menu of the main window shows, under its headings.
QList<std::pair<QString, QList<QStringList>>> otherKeys()
{
    const QList<QStringList> canvas = {
        {Tr::tr("Add the palette’s current entry"), Tr::tr("Enter, or double-click")},
        {Tr::tr("Select several"), Tr::tr("Drag a band; Ctrl or Shift + click")},
        {Tr::tr("Select the next tray or rack"), Tr::tr("Arrow keys")},
        {Tr::tr("Zoom"), Tr::tr("Ctrl + wheel")},
        {Tr::tr("Pan"), Tr::tr("Space + drag, or the middle button")}};
    const QList<QStringList> tables = {
        {Tr::tr("Sort by another column; reverse"), Tr::tr("Left, Right; Space")},
        {Tr::tr("Open the run as a design"), Tr::tr("Enter, or double-click")}};
    const QList<QStringList> lesson = {
        {Tr::tr("Next step; previous step"), "PgDown;  PgUp"},
        {Tr::tr("Show the palette; the inspector"), "Ctrl+F;  Ctrl+I"},
        {Tr::tr("Write the handout"), "Ctrl+P"},
        {Tr::tr("Present; stop presenting"), "F5;  Esc"},
        {Tr::tr("Answer a prediction on a slide"), "A–F"}};
    return {{Tr::tr("Palette and canvas"), canvas},
            {Tr::tr("Tables of runs"), tables},
            {Tr::tr("In a lesson"), lesson}};
}

} // namespace

void showAbout(QWidget& window)
{
    auto* logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap(56));
    openDialog(
        window, Tr::tr("About Rackwright"),
        {logo, paragraph("Rackwright " + programVersion(), "title"),
         paragraph(Tr::tr("A planner for LLM inference hardware. Its results are a model’s "
                          "estimates, and each says how far it can be trusted.")),
         paragraph(Tr::tr("This is free software under the GNU General Public License, version 3 "
                          "or any later version. It comes with no warranty."),
                   "muted"),
         paragraph(Tr::tr("Built with"), "heading"),
         paragraph(
             Tr::tr("Qt %1 (LGPL-3.0), QCustomPlot by Emanuel Eichhammer (GPL-3.0), Eigen "
                    "(MPL-2.0), libarchive and libxlsxwriter (BSD-2-Clause), yaml-cpp (MIT), zlib "
                    "and SQLite (public domain). Set in Inter (OFL-1.1) and "
                    "WenQuanYi Micro Hei (Apache-2.0 or GPL-3.0). Role colours follow Okabe "
                    "and Ito.")
                 .arg(qVersion()),
             "muted"),
         paragraph(Tr::tr("Data"), "heading"),
         paragraph(Tr::tr("The engine is fitted to, and checked against, measurements published "
                          "by SemiAnalysis InferenceX (an unofficial extract), the ML.ENERGY "
                          "Leaderboard, MLCommons' MLPerf Inference, Huawei, NVIDIA, DeepSeek and "
                          "the SGLang team. Model shapes come from their publishers' "
                          "configurations. The inspector credits the source of each hardware "
                          "figure. Product names belong to their owners, none of whom endorses "
                          "this program."),
                   "muted")},
        {540, 0});
}

void showShortcuts(const QMenuBar& menus, QWidget& window)
{
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(Tr::tr("Keyboard Shortcuts"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setUniformRowHeights(true);
    tree->ensurePolished();
    tree->setRootIsDecorated(false);
    tree->setItemsExpandable(false);
    tree->setIndentation(12);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    tree->header()->setSectionResizeMode(QHeaderView::Stretch);

    for (const QAction* menu : menus.actions())
        addKeys(addSection(*tree, plainCaption(menu->text())), *menu->menu());
    for (const auto& [title, rows] : otherKeys()) {
        QTreeWidgetItem* section = addSection(*tree, title);
        for (const QStringList& row : rows)
            new QTreeWidgetItem(section, row);
    }
    openDialog(window, Tr::tr("Keyboard Shortcuts"), {tree}, {640, 600});
}

} // namespace rackwright
