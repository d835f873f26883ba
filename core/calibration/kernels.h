#pragma once

#include "core/calibration/least_loss.h"
#include "core/catalog/catalog.h"
#include "core/engine/step/step_cost.h"

#include <mutex>

// The timings of single operators in resources/kernels, whose README describes the table.

namespace rackwright {

struct Kernel {
    enum class Operator { Matrix, AttentionCore, AttentionLayer, Experts };

    Operator kind = Operator::Matrix;
    const AcceleratorSpec* chip = nullptr;
    ModelSpec model; ///< of one layer. A matrix has `hidden` inputs and `denseWidth` outputs
    Formats formats;
    int expertRanks = 1;
    StepLoad load;
    double measuredS = 0;

    double predictedS(const ProfileParameters& params) const;
};

/// The catalog must outlive them.
std::vector<Kernel> shippedKernels(const Catalog& catalog);

/// The operators' parameters as the kernels give them, where a fit to runs starts.
class KernelFits {
public:
    explicit KernelFits(const Catalog& catalog) : m_kernels(shippedKernels(catalog)) {}

    /// From the kernels of these chips alone, so that a chip which is held out stays unseen. Safe
    /// on any thread.
    Offsets offsetsFrom(const QStringList& chips) const;
    static std::vector<OffsetGroup> groupsOf(const QString& family);

private:
    std::vector<Kernel> m_kernels;
    mutable std::mutex m_mutex;
    mutable std::map<QStringList, Offsets> m_known; ///< by the chips that have kernels
};

} // namespace rackwright
