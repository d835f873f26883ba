#pragma once

#include "core/calibration/runs/vllm_server.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QDialog>
#include <QTreeWidget>

#include <array>
#include <functional>

class QGridLayout;
class QSpinBox;

namespace rackwright {

/// Asks what server the results of `vllm bench serve` were measured on. It imports the ticked ones,
/// and stays open for the rest, which may have had another. It deletes itself.
class ServerDialog : public QDialog {
    Q_OBJECT

public:
    /// False if the runs could not be kept.
    using Keep = std::function<bool(const QList<RunRecord>&)>;

    ServerDialog(QList<VllmResult> results, Catalog catalog, Keep keep, QWidget* parent);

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
    VllmServer server() const;
    bool isTicked(qsizetype result) const;
    QList<RunRecord> tickedRecords() const;

    QList<VllmResult> m_results;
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
    QSpinBox* m_draftTokens;
    QSpinBox* m_acceptance;
    QSpinBox* m_spread;
    std::array<PoolFields, 2> m_pools{}; ///< prefill; decode or aggregated
    QLabel* m_verdict = parts::paragraph("verdict", "muted");
    QPushButton* m_import = nullptr;
    LatestJob m_check;
};

} // namespace rackwright
