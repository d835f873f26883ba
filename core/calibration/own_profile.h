#pragma once

#include "core/calibration/calibrate.h"
#include "core/calibration/run_comparison.h"
#include "core/design/design.h"
#include "core/engine/step/profile_parameters.h"

// A software profile that is fitted to the user's runs, and kept in a project beside the shipped.

namespace rackwright {

struct OwnFit {
    QList<SoftwareProfile> profiles; ///< one for each chip family, and for no other
    /// The same runs in each: by the catalog as it was, by the profiles, and by fits that saw
    /// nothing of the run's series. The last is empty if there is only one series.
    QList<PredictedRun> before;
    QList<PredictedRun> after;
    QList<PredictedRun> heldOut;
    int fitted = 0; ///< the others have no measurement, or cannot run
};

/// Those of the shipped profile for this software, or else of the family's preferred one, or else
/// the defaults.
ProfileParameters shippedParameters(const QString& family, const QString& software);

/// Adjusts the catalog's profiles to runs of one software. Absent if none of them can be fitted
/// to, or if it was stopped. For a profile that needs a refit, it adjusts the shipped one.
std::optional<OwnFit> fitOwnProfile(const QList<Run>& runs, const Catalog& catalog,
                                    const std::stop_token& stop = {},
                                    const std::function<void(int done, int total)>& progress = {});

/// Whether any software of the catalog goes by this name, in either language.
bool isSoftwareNameTaken(const Catalog& catalog, const QString& name);

/// Adds the profiles under `name`, as a software that the catalog does not have yet and that no
/// family prefers. Returns what a service asks for to get them.
QString addOwnProfile(Catalog& catalog, const QList<SoftwareProfile>& profiles,
                      const QString& name);

/// The catalog's profiles that need a refit and share a chip family with `profiles`: one for each
/// software.
QList<SoftwareProfile> refittableBy(const QList<SoftwareProfile>& profiles, const Catalog& catalog);

/// Puts the profiles in place of those of `old`'s software that need a refit, under their ids and
/// name, and adds those for families that the software lacks.
void refitOwnProfile(Catalog& catalog, const QList<SoftwareProfile>& profiles,
                     const SoftwareProfile& old);

/// Whether there is a profile for every chip that works for the service.
bool coversService(const QList<SoftwareProfile>& profiles, const Design& design, Id service,
                   const Catalog& catalog);

} // namespace rackwright
