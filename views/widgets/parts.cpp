#include "views/widgets/parts.h"

#include "views/widgets/message_box.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLayout>
#include <QPushButton>

namespace rackwright::parts {

QLabel* label(const char* name, const char* kind, const QString& text)
{
    auto* made = new QLabel;
    made->setObjectName(name);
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

QPushButton* button(const char* name, const char* kind)
{
    auto* made = new QPushButton;
    made->setObjectName(name);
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

QComboBox* choice(const char* name, int letters)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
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

} // namespace rackwright::parts
