#include "core/calibration/own_profile.h"

#include "core/calibration/runs/run_warnings.h"
#include "core/catalog/catalog_json.h"
#include "core/design/lookup.h"
#include "core/engine/placement/pool.h"

#include <QRegularExpression>

#include <algorithm>

namespace rackwright {
namespace {

constexpr int longestSlug = 60;

QString freeSoftware(const Catalog& catalog, const QString& name)
{
    static const QRegularExpression others(R"([^\p{L}\p{N}.]+)");
    const QString slug = name.normalized(QString::NormalizationForm_KC)
                             .toLower()
                             .replace(others, " ")
                             .left(longestSlug)
                             .trimmed()
                             .replace(' ', '-');
    const auto isTaken = [&](const QString& software) {
        return std::ranges::any_of(catalog.profiles, [&](const SoftwareProfile& profile) {
            return profile.software == software || profile.id.endsWith('-' + software);
        });
    };
    QString software = "own@" + slug;
    for (int number = 2; isTaken(software); ++number)
        software = "own@" + slug + '-' + QString::number(number);
    return software;
}

QList<PredictedRun> predictOwn(const QList<Run>& runs, const Catalog& catalog,
                               const std::stop_token& stop)
{
    QList<PredictedRun> predicted = predictRuns(runs, catalog, stop);
    for (PredictedRun& each : predicted)
        each.own = true;
    return predicted;
}

/// A fit only adjusts what it starts from, so it would leave off what migration switched off.
Catalog startingPoint(Catalog catalog)
{
    for (SoftwareProfile& profile : catalog.profiles) {
        if (!profile.needsRefit)
            continue;
        const ProfileParameters shipped =
            shippedParameters(profile.families.value(0), profile.software);
        for (const Parameter& parameter : parameterTable())
            profile.parameters.insert(parameter.name, shipped.*parameter.member);
    }
    return catalog;
}

} // namespace

ProfileParameters shippedParameters(const QString& family, const QString& software)
{
    const Catalog shipped = shippedCatalog();
    AcceleratorSpec chip;
    chip.family = family;
    for (const QString& wanted : {software, QString()})
        if (const SoftwareProfile* profile = profileFor(shipped, chip, wanted))
            return parametersOf(*profile, family);
    return {};
}

std::optional<OwnFit> fitOwnProfile(const QList<Run>& given, const Catalog& catalog,
                                    const std::stop_token& stop,
                                    const std::function<void(int, int)>& progress)
{
    // The errors before and after are those of the figures that were fitted to.
    const QList<Run> runs = withSoundFigures(given, catalog);
    const std::optional<Calibration> calibration =
        calibrate(runs, startingPoint(catalog),
                  {.start = FitStart::Catalog, .stop = stop, .progress = progress});
    if (!calibration)
        return std::nullopt;
    OwnFit fit{.profiles = calibration->profiles,
               .before = predictOwn(runs, catalog, stop),
               .fitted = calibration->answered};
    // A profile is fitted on its first family. Runs on one chip say nothing of its successors.
    for (SoftwareProfile& profile : fit.profiles)
        profile.families.resize(1);

    // Through a catalog, so that what is shown is what a service will get.
    Catalog trial = catalog;
    const QString software = addOwnProfile(trial, fit.profiles, {});
    QList<Run> moved = runs;
    for (Run& run : moved)
        run.service.software = software;
    fit.after = predictOwn(moved, trial, stop);
    if (stop.stop_requested())
        return std::nullopt;

    const QList<RunFigures> heldOut = calibration->heldOut.value(HoldOut::Series);
    if (std::ranges::any_of(
            heldOut, [](const RunFigures& each) { return each.outputTokensPerS.has_value(); })) {
        fit.heldOut = fit.before;
        for (qsizetype index = 0; index < heldOut.size(); ++index)
            fit.heldOut[index].predicted = heldOut[index];
    }
    return fit;
}

bool isSoftwareNameTaken(const Catalog& catalog, const QString& name)
{
    return std::ranges::any_of(catalog.profiles, [&](const SoftwareProfile& profile) {
        return QStringList{profile.name.en, profile.name.zh}.contains(name, Qt::CaseInsensitive);
    });
}

QString addOwnProfile(Catalog& catalog, const QList<SoftwareProfile>& profiles, const QString& name)
{
    const QString software = freeSoftware(catalog, name);
    for (SoftwareProfile profile : profiles) {
        profile.server = serverOf(profile);
        profile.id = profile.families.first() + '-' + software;
        profile.software = software;
        profile.name = {name, {}};
        profile.preferred = false;
        catalog.profiles.insert(profile.id, profile);
    }
    return software;
}

QList<SoftwareProfile> refittableBy(const QList<SoftwareProfile>& profiles, const Catalog& catalog)
{
    QList<SoftwareProfile> found;
    for (const SoftwareProfile& old : catalog.profiles)
        if (old.needsRefit &&
            std::ranges::count(found, old.software, &SoftwareProfile::software) == 0 &&
            std::ranges::any_of(profiles, [&](const SoftwareProfile& fitted) {
                return old.families.contains(fitted.families.first());
            }))
            found.append(old);
    return found;
}

void refitOwnProfile(Catalog& catalog, const QList<SoftwareProfile>& profiles,
                     const SoftwareProfile& old)
{
    for (SoftwareProfile profile : profiles) {
        const QString family = profile.families.first();
        const auto held = std::ranges::find_if(catalog.profiles, [&](const SoftwareProfile& each) {
            return each.software == old.software && each.families.contains(family);
        });
        profile.server = serverOf(profile);
        profile.id = family + '-' + old.software;
        profile.software = old.software;
        profile.name = old.name;
        profile.preferred = false;
        if (held != catalog.profiles.end()) {
            if (!held->needsRefit)
                continue;
            profile.id = held->id;
            profile.preferred = held->preferred;
            // The fitted family stays first.
            profile.families += held->families;
            profile.families.removeDuplicates();
        }
        catalog.profiles.insert(profile.id, profile);
    }
}

bool coversService(const QList<SoftwareProfile>& profiles, const Design& design, Id service,
                   const Catalog& catalog)
{
    QStringList families;
    for (const SoftwareProfile& profile : profiles)
        families += profile.families;
    return std::ranges::all_of(poolsOf(design, catalog, service), [&](const PoolKey& pool) {
        return families.contains(catalog.accelerator(pool.second).family);
    });
}

} // namespace rackwright
