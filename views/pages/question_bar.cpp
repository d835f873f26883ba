#include "views/pages/question_bar.h"

#include "views/pages/check_menu.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace rackwright {
namespace {

constexpr int controlHeight = 26;

} // namespace

QuestionBar::QuestionBar() : m_rows(parts::column(parts::tight(6)))
{
    setLayout(m_rows);
    m_rows->addWidget(m_refusal);
    m_refusal->hide();
    startRow();
}

void QuestionBar::startRow()
{
    m_row = parts::row(parts::tight(parts::gap), {parts::Stretch{}});
    m_rows->insertLayout(m_rows->count() - 1, m_row);
}

void QuestionBar::add(const Words& caption, const QList<QWidget*>& controls)
{
    QLabel* label = parts::label("", "muted");
    QBoxLayout* line = parts::row(parts::tight(parts::gap));
    QWidget* cell = parts::holding(parts::column(parts::tight(2), {label, line}));
    for (QWidget* control : controls) {
        control->setFixedHeight(controlHeight);
        line->addWidget(control);
    }
    m_row->insertWidget(m_row->count() - 1, cell);
    keep([=] {
        label->setText(caption());
        if (controls.size() == 1)
            controls.first()->setAccessibleName(label->text());
    });
}

QComboBox* QuestionBar::addChoice(const char* name, const Words& caption, const Options& options,
                                  int letters)
{
    QComboBox* box = parts::choice(name, letters);
    add(caption, {box});
    keep([=] { parts::setOptions(*box, options()); });
    connect(box, &QComboBox::activated, this, &QuestionBar::changed);
    return box;
}

NumberBox* QuestionBar::addNumber(const char* name, const Words& caption, const NumberRule& rule,
                                  double value)
{
    auto* box = new NumberBox(name, rule, value);
    box->setMinimumWidth(84);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    add(caption, {box});
    connect(box, &NumberBox::valueChanged, this, &QuestionBar::changed);
    connect(box, &NumberBox::refusalChanged, this, [this, caption](const QString& reason) {
        showText(m_refusal, reason.isEmpty() ? reason : tr("%1: %2").arg(caption(), reason));
    });
    return box;
}

NumberBox* QuestionBar::addOptional(const char* name, const Words& caption, const NumberRule& rule,
                                    const Words& absence)
{
    NumberBox* box = addNumber(name, caption, rule, rule.range.min);
    box->makeOptional();
    keep([=] { box->setPlaceholderText(absence()); });
    return box;
}

CheckMenu* QuestionBar::addMenu(const char* name, const Words& caption)
{
    auto* menu = new CheckMenu(name);
    add(caption, {menu});
    connect(menu, &CheckMenu::changed, this, &QuestionBar::changed);
    return menu;
}

QCheckBox* QuestionBar::check(const char* name, const Words& text, bool on)
{
    QCheckBox* box = parts::named(name, new QCheckBox);
    box->setChecked(on);
    keep([=] { box->setText(text()); });
    connect(box, &QCheckBox::clicked, this, &QuestionBar::changed);
    return box;
}

void QuestionBar::setShown(QWidget* control, bool shown)
{
    control->parentWidget()->setVisible(shown);
}

void QuestionBar::keep(const std::function<void()>& show)
{
    m_texts.append(show);
    show();
}

void QuestionBar::retranslate()
{
    m_refusal->hide();
    for (const auto& show : std::as_const(m_texts))
        show();
}

} // namespace rackwright
