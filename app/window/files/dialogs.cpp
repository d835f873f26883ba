#include "app/window/files/dialogs.h"

#include "core/formats/local_text.h"
#include "views/widgets/parts.h"

#include <QPushButton>

namespace rackwright {

void showError(QWidget& window, const QString& headline, const QString& cause)
{
    parts::messageBox(window, QMessageBox::Critical, headline, cause, QMessageBox::Ok)->open();
}

void askWhich(QWidget& window, const QString& headline, const QString& detail,
              const QList<Answer>& answers)
{
    QMessageBox* box = parts::messageBox(window, QMessageBox::Warning, headline, detail, {});
    QList<QAbstractButton*> buttons;
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, QMessageBox::ActionRole);
        button->setObjectName(answer.name);
        if (buttons.isEmpty())
            box->setDefaultButton(button);
        buttons.append(button);
    }
    box->setEscapeButton(buttons.last());
    QObject::connect(box, &QDialog::finished, &window, [box, buttons, answers] {
        if (const auto run = answers.value(buttons.indexOf(box->clickedButton())).run)
            run();
    });
    box->open();
}

void askAboutUnsaved(QWidget& window, const QString& projectName,
                     const std::function<void(UnsavedChoice)>& chosen)
{
    QMessageBox* box = parts::warn(window, Tr::tr("Save the changes to “%1”?").arg(projectName),
                                   Tr::tr("They will be lost if you do not save them."),
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText(Tr::tr("Do&n’t Save"));
    box->setDefaultButton(QMessageBox::Save);
    QObject::connect(box, &QDialog::finished, &window, [chosen](int button) {
        if (button == QMessageBox::Save)
            chosen(UnsavedChoice::Save);
        else if (button == QMessageBox::Discard)
            chosen(UnsavedChoice::Discard);
    });
}

} // namespace rackwright
