#pragma once

#include <QMessageBox>

#include <functional>

class QComboBox;
class QFileDialog;
class QFrame;
class QLabel;
class QLayout;
class QProgressBar;
class QPushButton;
class QScrollArea;

// Stock widgets, set up alike in every view. `kind` is as in views/theme/theme.h.

namespace rackwright::parts {

constexpr int gap = 12;
constexpr int margin = 20;

template <typename Object>
Object* named(const QString& name, Object* object)
{
    object->setObjectName(name);
    return object;
}

/// Shows its text as typed, on one line.
QLabel* label(const char* name, const char* kind = "", const QString& text = {});
/// The same, wrapped.
QLabel* paragraph(const char* name, const char* kind = "", const QString& text = {});
/// Makes a label hide its siblings behind `text`. Through a sheer veil they show faintly.
void presentVeil(QLabel& veil, const QString& text, bool isSheer);
QPushButton* button(const char* name, const char* kind = "");
QFrame* card(QLayout* layout, int padding = gap);
/// It shows no text.
QProgressBar* progressBar(const QString& name = {});
/// Fits `content` to its width. Tab passes it by.
QScrollArea* scrolling(QWidget* content);

struct Option {
    QString text;
    QString value;
};

/// Its width does not depend on its options.
QComboBox* choice(const char* name, int letters);
/// Keeps the current value if it is still among them, and else takes the first. Emits nothing.
void setOptions(QComboBox& box, const QList<Option>& options);
QString valueOf(const QComboBox& box);

/// Not yet open. It deletes itself once it is closed.
QFileDialog* fileDialog(QWidget& parent, const QString& title, const QString& folder);
/// Opens one for a file that exists, and returns. `chosen` is not called if the user cancels.
void askForFile(QWidget& parent, const QString& title, const QString& folder, const QString& filter,
                const std::function<void(const QString& path)>& chosen);

/// Not yet open. Its texts are plain, and it deletes itself when it is answered.
QMessageBox* messageBox(QWidget& parent, QMessageBox::Icon icon, const QString& headline,
                        const QString& detail, QMessageBox::StandardButtons buttons);
/// Opens one as a window-modal warning.
QMessageBox* warn(QWidget& parent, const QString& headline, const QString& detail,
                  QMessageBox::StandardButtons buttons = QMessageBox::Ok);

} // namespace rackwright::parts
