#pragma once

#include "views/report/report.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QPdfView>

class QBuffer;

namespace rackwright {
class Document;
class StudyRunner;
} // namespace rackwright

namespace rackwright::report {

/// The settings of the study's report, beside its pages.
class ReportPage : public QWidget {
    Q_OBJECT

public:
    /// What only the window knows.
    struct Surroundings {
        QString version;
        std::function<Studies()> studies;
        /// The answer to that question, if it is at hand.
        std::function<std::optional<Comparison>(const ComparisonQuestion&)> comparison;
        std::function<QString()> folder;
    };

    ReportPage(Document& document, StudyRunner& runner, Surroundings surroundings);

    /// Whether its subject is the study's decision.
    bool needsDecision() const;

signals:
    void message(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    /// What the material is made from: one of the two.
    using Source = std::pair<std::shared_ptr<const decision::Decision>, ComparisonQuestion>;

    Options options() const;
    void refresh();
    void gather();
    void typeset();
    void present(const QByteArray& pdf);
    void presentButtons();
    /// Shows the share that is done after `doing`.
    std::function<void(double)> progressOf(const QString& doing);
    void askAndSave(Format format);
    void save(const QString& path, Format format);

    Document& m_document;
    StudyRunner& m_runner;
    Surroundings m_surroundings;
    QString m_folder; ///< of the last file
    std::optional<Source> m_source;
    std::optional<Material> m_material;
    std::optional<std::pair<ReportSettings, QString>> m_typeset; ///< with the study's name
    QLabel* m_status = parts::paragraph("reportStatus", "muted");
    QPushButton* m_save = parts::button("reportSave", "primary");
    QPushButton* m_saveDocument = parts::button("reportSaveDocument");
    QPushButton* m_saveWorkbook = parts::button("reportSaveWorkbook");
    QPdfView* m_preview = parts::named("reportPreview", new QPdfView(this));
    QBuffer* m_pdf = nullptr; ///< that the preview reads as it goes
    LatestJob m_job;
    LatestJob m_saving;
};

} // namespace rackwright::report
