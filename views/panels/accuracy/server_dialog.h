#pragma once

#include "core/calibration/results/result_file.h"
#include "core/calibration/results/server.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QDialog>
#include <QTreeWidget>

#include <array>
#include <functional>

class QGridLayout;
class QSpinBox;

namespace rackwright {

/// Asks for what benchmark results do not record of their server. It imports the ticked ones, and
/// stays open for the rest, which may have had another. It deletes itself.
class ServerDialog : public QDialog {
    Q_OBJECT

public:
    /// False if the runs could not be kept.
    using Keep = std::function<bool(const QList<RunRecord>&)>;

    ServerDialog(QList<BenchResult> results, Catalog catalog, Keep keep, QWidget* parent);

    void accept() override;

private:
    struct PoolFields {
        QLabel* name;
        QSpinBox* workers;
        QSpinBox* devices;
        QComboBox* attention;
        QSpinBox* experts;
        QSpinBox* stages;
    };

    QGridLayout* serverFields();
    QGridLayout* poolFields();
    void listResults();
    void check();
    void showStated();
    /// Sets the fields whose columns it has.
    void present(const RunRecord& cells);
    RunRecord server() const;
    bool isTicked(qsizetype result) const;
    QList<RunRecord> tickedRecords() const;

    QList<BenchResult> m_results;
    Catalog m_catalog;
    Keep m_keep;

    QTreeWidget* m_list = parts::named("results", new QTreeWidget);
    QLabel* m_caveats = parts::paragraph("caveats", "warning");
    QComboBox* m_chip = parts::choice("serverChip", 8);
    QComboBox* m_model = parts::choice("serverModel", 8);
    QComboBox* m_software = parts::choice("serverSoftware", 8);
    QComboBox* m_mode = parts::choice("serverMode", 8);
    QComboBox* m_weights = parts::choice("serverWeights", 8);
    QComboBox* m_kv = parts::choice("serverKv", 8);
    bool m_isKvChosen = false;
    bool m_hasAcceptLength = false;
    QMap<QString, QComboBox*> m_choices; ///< by the column that each fills
    QMap<QString, QSpinBox*> m_counts;
    QSpinBox* m_draftTokens;
    QSpinBox* m_acceptance;
    QSpinBox* m_spread;
    std::array<PoolFields, 2> m_pools{}; ///< prefill; decode or aggregated
    QLabel* m_verdict = parts::paragraph("verdict", "muted");
    QPushButton* m_import = nullptr;
    LatestJob m_check;
};

} // namespace rackwright
