#include "views/widgets/parts.h"

#include "core/formats/local_text.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace rackwright::parts {

QLabel* label(const char* name, const char* kind, const QString& text)
{
    QLabel* made = named(name, new QLabel);
    made->setProperty("kind", kind);
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    return made;
}

QLabel* paragraph(const char* name, const char* kind, const QString& text)
{
    QLabel* made = label(name, kind, text);
    made->setWordWrap(true);
    // A long word, such as a file's name, must not widen the page.
    made->setMinimumWidth(1);
    return made;
}

void presentVeil(QLabel& veil, const QString& text, bool isSheer)
{
    QPalette colours = veil.palette();
    colours.setColor(QPalette::Window, canvas::withAlpha(colors::window, isSheer ? 215 : 255));
    veil.setPalette(colours);
    veil.setAutoFillBackground(true);
    veil.setAlignment(Qt::AlignCenter);
    veil.setText(text);
    veil.raise();
}

QPushButton* button(const char* name, const char* kind)
{
    QPushButton* made = named(name, new QPushButton);
    made->setProperty("kind", kind);
    return made;
}

QFrame* card(QLayout* layout, int padding)
{
    auto* frame = new QFrame;
    frame->setProperty("kind", "card");
    frame->setLayout(layout);
    layout->setContentsMargins(padding, padding, padding, padding);
    return frame;
}

QProgressBar* progressBar(const QString& name)
{
    QProgressBar* bar = named(name, new QProgressBar);
    bar->setTextVisible(false);
    return bar;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QComboBox* choice(const char* name, int letters)
{
    QComboBox* box = named(name, new QComboBox);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    box->setIconSize({0, 0});
    box->setMaxVisibleItems(20);
    return box;
}

void setOptions(QComboBox& box, const QList<Option>& options)
{
    constexpr int widestList = 480;
    const QSignalBlocker quiet(box);
    const QString before = valueOf(box);
    box.clear();
    int widest = 0;
    for (const Option& option : options) {
        box.addItem(option.text, option.value);
        widest = std::max(widest, box.fontMetrics().horizontalAdvance(option.text));
    }
    box.view()->setMinimumWidth(std::min(widest + 3 * gap, widestList));
    box.setCurrentIndex(std::max(0, box.findData(before)));
}

QString valueOf(const QComboBox& box)
{
    return box.currentData().toString();
}

QMessageBox* messageBox(QWidget& parent, QMessageBox::Icon icon, const QString& headline,
                        const QString& detail, QMessageBox::StandardButtons buttons)
{
    constexpr int leastTextWidth = 360;
    auto* box = new QMessageBox(icon, "Rackwright", headline, buttons, &parent);
    box->setInformativeText(detail);
    // QMessageBox::setTextFormat does not reach the informative text.
    for (QLabel* label : box->findChildren<QLabel*>())
        label->setTextFormat(Qt::PlainText);
    // A least width on the label itself would hide a longer text's width from the box.
    if (auto* grid = qobject_cast<QGridLayout*>(box->layout()))
        grid->setColumnMinimumWidth(grid->columnCount() - 1, leastTextWidth);
    QObject::connect(box, &QDialog::finished, box, &QObject::deleteLater);
    return box;
}

QMessageBox* warn(QWidget& parent, const QString& headline, const QString& detail,
                  QMessageBox::StandardButtons buttons)
{
    QMessageBox* box = messageBox(parent, QMessageBox::Warning, headline, detail, buttons);
    box->open();
    return box;
}

QFileDialog* fileDialog(QWidget& parent, const QString& title, const QString& folder)
{
    auto* dialog = new QFileDialog(&parent, title, folder);
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    return dialog;
}

void askForFile(QWidget& parent, const QString& title, const QString& folder, const QString& filter,
                const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, folder);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, Tr::tr("All files (*)")});
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [dialog, chosen] { chosen(dialog->selectedFiles().value(0)); });
    dialog->open();
}

} // namespace rackwright::parts
