#include "views/report/report_form.h"

#include "core/lessons/shown.h"
#include "core/storage/study_file.h"
#include "core/validation/lineup.h"
#include "views/document/document.h"
#include "views/pages/page.h"
#include "views/report/report.h"
#include "views/widgets/form/form.h"
#include "views/widgets/form/picked_fields.h"
#include "views/widgets/form/readouts.h"
#include "views/widgets/form/typed_fields.h"
#include "views/widgets/parts.h"

namespace rackwright::report {
namespace {

using Settings = Bound<ReportSettings>;

void chooseLogo(Page& page)
{
    parts::askForFile(
        page, Tr::tr("Choose a Logo"), {}, Tr::tr("Pictures (*.png *.jpg *.jpeg)"),
        [&page](const QString& path) {
            const auto logo = readLogo(path);
            if (!logo || QImage::fromData(*logo).isNull()) {
                parts::warn(page, Tr::tr("The logo was not added."),
                            logo ? Tr::tr("The picture is damaged. Save it again as PNG or JPEG.")
                                 : errorText(logo.error()));
                return;
            }
            Study study = page.document().study();
            study.report.logo = *logo;
            page.document().editStudy(Tr::tr("Add logo"), study);
        });
}

void describeHead(Form& form, Page& page, const Settings& settings)
{
    form.add<NameField>("reportTitle",
                        {{Tr::tr("Title")}, settings[&ReportSettings::title], Tr::tr("automatic")});
    form.add<NameField>("reportCustomer",
                        {{Tr::tr("Customer")}, settings[&ReportSettings::customer]});
    form.add<NameField>("reportAuthor", {{Tr::tr("Author")}, settings[&ReportSettings::author]});
    const auto setSummary = [summary = settings[&ReportSettings::summary]](const QString& step,
                                                                           const QString& text) {
        return text.size() > ReportSettings::mostSummaryLetters
                   ? Tr::tr(
                         "The summary has to fit on the first page. Shorten it to %1 characters.")
                         .arg(ReportSettings::mostSummaryLetters)
                   : summary.set(step, text);
    };
    form.add<NotesField>("reportSummary", {{Tr::tr("The author's summary")},
                                           {settings.value.summary, setSummary},
                                           Tr::tr("Your own summary, for the first page")});
    const auto choose = [&page] {
        chooseLogo(page);
        return Objection();
    };
    const auto remove = [logo = settings[&ReportSettings::logo]] {
        return logo.set(Tr::tr("Remove logo"), {});
    };
    form.add<Commands>(
        "reportLogo",
        {{"reportLogo.choose", {Tr::tr("Choose a logo…")}, choose},
         {"reportLogo.remove", {Tr::tr("Remove logo")}, remove, !settings.value.logo.isEmpty()}});
}

void describeSections(Form& form, const Settings& settings, bool isDecision)
{
    const QStringList names =
        isDecision ? QStringList{Tr::tr("Candidates and money"), Tr::tr("The two best designs"),
                                 Tr::tr("What would change the decision"), Tr::tr("Assumptions")}
                   : QStringList{Tr::tr("Plots and comparison"), Tr::tr("Each design"),
                                 Tr::tr("Tail latency and sweeps"), Tr::tr("Assumptions")};
    for (const auto& [section, id] : sectionIds) {
        const auto set = [sections = settings[&ReportSettings::sections],
                          own = section](const QString& step, bool isOn) {
            QList<ReportSettings::Section> changed = sections.value;
            changed.removeAll(own);
            if (isOn)
                changed.insert(
                    std::ranges::lower_bound(std::as_const(changed), own) - changed.cbegin(), own);
            return sections.set(step, changed);
        };
        form.add<CheckField>(
            QString("report:") + id,
            {{names[qToUnderlying(section)]}, {settings.value.sections.contains(section), set}});
    }
}

} // namespace

void describeReport(Form& outer, Page& page)
{
    using Subject = ReportSettings::Subject;
    const Bound<Study> study = page.boundStudy();
    const Settings settings = study[&Study::report];
    const Project& project = page.document().project();
    const Subject subject = subjectOf(study.value, project);
    page.beAbout({});

    Form& form = outer.block("report.head");
    rackwright::Options<std::optional<Subject>> subjects{
        {Subject::Decision, Tr::tr("The study's decision")}};
    if (const qsizetype count = resolved(study.value.lineup, project).picks.size();
        count > 1 && count <= mostCompared)
        subjects.append({Subject::Comparison, Tr::tr("The %1 designs in Compare").arg(count)});
    subjects.append({Subject::Design, Tr::tr("Only the current design")});
    form.choice<std::optional<Subject>>("reportDesigns", {Tr::tr("Subject")}, subjects,
                                        {subject, settings[&ReportSettings::subject].set},
                                        Field::Shape::Wide);
    const Bound<QList<Language>> languages = settings[&ReportSettings::languages];
    form.choice<QList<Language>>(
        "reportLanguage", {Tr::tr("Language")},
        {{{Language::English}, "English"},
         {{Language::Chinese}, "中文"},
         {{Language::English, Language::Chinese}, "English + 中文"}},
        {languages.value.isEmpty() ? lesson::shownLanguages() : languages.value, languages.set},
        Field::Shape::Wide);
    form.choice<ReportSettings::Paper>(
        "reportPaper", {Tr::tr("Paper")},
        {{ReportSettings::Paper::A4, "A4"}, {ReportSettings::Paper::Letter, "Letter"}},
        settings[&ReportSettings::paper], Field::Shape::Wide);
    if (Form* head = outer.section("report.first", {Tr::tr("First page")}))
        describeHead(*head, page, settings);
    if (Form* rest = outer.section("report.rest", {Tr::tr("After the first page")}))
        describeSections(*rest, settings, subject == Subject::Decision);
}

} // namespace rackwright::report
