#pragma once

#include "views/widgets/number_entry.h"
#include "views/widgets/parts.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;

namespace rackwright {

class CheckMenu;

/// The inputs of a question: controls in rows, each under its caption. Texts are given as
/// functions, and asked for again when the language changes.
class QuestionBar : public QWidget {
    Q_OBJECT

public:
    using Words = std::function<QString()>;
    using Options = std::function<QList<parts::Option>()>;

    QuestionBar();

    void startRow();
    /// Several controls may share a caption.
    void add(const Words& caption, const QList<QWidget*>& controls);
    QComboBox* addChoice(const char* name, const Words& caption, const Options& options,
                         int letters);
    NumberBox* addNumber(const char* name, const Words& caption, const NumberRule& rule,
                         double value);
    /// It starts empty, and shows `absence` whenever it is.
    NumberBox* addOptional(const char* name, const Words& caption, const NumberRule& rule,
                           const Words& absence);
    CheckMenu* addMenu(const char* name, const Words& caption);
    /// To be given to add().
    QCheckBox* check(const char* name, const Words& text, bool on);

    /// Shows or hides a control with its caption.
    static void setShown(QWidget* control, bool shown);
    /// Calls `show` now, and on each retranslate().
    void keep(const std::function<void()>& show);
    void retranslate();

signals:
    void changed();

private:
    QBoxLayout* m_rows;
    QBoxLayout* m_row = nullptr;
    QLabel* m_refusal = parts::paragraph("questionRefusal", "error");
    QList<std::function<void()>> m_texts;
};

} // namespace rackwright
