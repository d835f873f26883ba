#include "views/panels/power/loss_page.h"

#include "core/studies/power/study_records.h"
#include "views/theme/colors.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/number_entry.h"

#include <QLabel>
#include <QPushButton>

namespace rackwright {

LossPage::LossPage(Document& document) : StudyPage(document)
{
    QWidget* menu = addTableExport(*m_table, [this](Export what) {
        exportAs(what, tr("Losing power"), lossRecords(m_study, studied().design, service()));
    });
    QLayout* head = parts::row({parts::gap}, {{m_verdict, 1}, m_apply, menu});
    setLayout(parts::column({.around = QMargins()}, {head, m_table}));
    m_table->setFixedHeight(120);

    connect(m_table, &QTreeWidget::currentItemChanged, this, &LossPage::presentChoice);
    connect(m_apply, &QPushButton::clicked, this, [this] {
        if (const LossOption* option = chosen())
            apply(tr("Give up power: %1").arg(optionName(*option)), option->design);
    });
}

void LossPage::setLostShare(double share)
{
    m_lostShare = share;
    studyAgain();
}

void LossPage::study(const Outcome& outcome)
{
    run(outcome, m_study, [share = m_lostShare](const Outcome& of, const std::stop_token& stop) {
        return studyLoss(of.design, of.catalog, of.evaluation, share, stop);
    });
}

void LossPage::present()
{
    constexpr int keptColumn = 2;
    m_verdict->setText(lossVerdict(m_study));
    m_table->present(lossTable(m_study, studied().design, service()));
    m_table->setAccessibleName(tr("Losing power"));
    for (int row = 0; row < m_study.options.size(); ++row)
        if (const LossOption& option = m_study.options.at(row); option.figures)
            m_table->setBar(row, keptColumn, m_study.keptShare(*option.figures),
                            option.kind == LossOption::Kind::OneRole   ? colors::of(option.role)
                            : option.kind == LossOption::Kind::Dynamic ? colors::accent
                                                                       : colors::text);
    // A new answer is presented before the page is current.
    if (!isCurrent())
        m_table->setCurrentRow(static_cast<int>(m_study.recommended().value_or(-1)));
    presentChoice();
}

const LossOption* LossPage::chosen() const
{
    const int row = m_table->currentRow();
    return row >= 0 && m_study.options[row].figures ? &m_study.options[row] : nullptr;
}

void LossPage::presentChoice()
{
    const LossOption* option = chosen();
    m_apply->setEnabled(option != nullptr);
    m_apply->setText(option ? tr("Apply: %1").arg(optionName(*option)) : tr("Apply"));
}

LossCard::LossCard(Document& document)
{
    QLabel* before = parts::label("", "heading");
    QLabel* after = parts::label("", "heading");
    QLabel* refusal = parts::paragraph("lostShareRefusal", "error");
    auto* share =
        new NumberBox("lostShare", {lostShares, "%", Quantity::Plain, -2}, usualLostShare);
    share->setFixedWidth(52);
    before->setBuddy(share);
    auto* page = new LossPage(document);

    QLayout* head = parts::row({}, {before, share, after, parts::Space{parts::gap}, {refusal, 1}});
    setLayout(parts::column(parts::tight(0), {parts::card(parts::column({}, {head, page}))}));

    connect(share, &NumberBox::valueChanged, page,
            [page, share] { page->setLostShare(share->value()); });
    connect(share, &NumberBox::refusalChanged, refusal, &QLabel::setText);
    connect(page, &StudyPage::message, this, &LossCard::message);
    followLanguage(this, [=] {
        const QString question = tr("If I lose %1% of my power, which role should give it up?");
        before->setText(question.section("%1", 0, 0).trimmed());
        after->setText(question.section("%1", 1));
        refusal->clear();
    });
}

} // namespace rackwright
