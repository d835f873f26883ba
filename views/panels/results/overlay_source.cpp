#include "views/panels/results/overlay_source.h"

#include "core/calibration/runs/shipped_runs.h"
#include "core/catalog/catalog_json.h"

namespace rackwright {

void OverlaySource::setShown(bool shown)
{
    m_shown = shown;
    const auto read = [](const std::stop_token&) {
        // Not the project's catalog, which need not hold every chip and model that was measured.
        const Catalog catalog = shippedCatalog();
        const QList<Run> runs = shippedRuns(catalog) + shippedCheckRuns(catalog);
        return Published{runs, creditsOf(runs)};
    };
    if (shown && !m_published && !m_reading.isRunning())
        m_reading.start(read, [this](const Published& published) {
            m_published = published;
            emit changed();
        });
    emit changed();
}

void OverlaySource::setUserRuns(QList<Run> runs)
{
    m_userRuns = std::move(runs);
    if (m_shown)
        emit changed();
}

Overlay OverlaySource::overlayFor(const Subject& subject) const
{
    if (!m_shown || !m_published)
        return {m_shown ? Overlay::State::Loading : Overlay::State::Off};
    Overlay overlay{.state = Overlay::State::Shown, .catalog = subject.outcome.catalog};
    for (const NearbyRun& nearby : nearbyRuns(m_published->runs, subject.service, subject.result))
        overlay.entries.append(
            {nearby,
             hasSameRecipe(nearby.run, subject.service, subject.result, overlay.catalog)
                 ? Overlay::Kind::SameRecipe
                 : Overlay::Kind::OtherRecipe,
             m_published->credits.value(nearby.run.id)});
    for (const NearbyRun& nearby : nearbyRuns(m_userRuns, subject.service, subject.result))
        overlay.entries.append({nearby, Overlay::Kind::UsersOwn});
    return overlay;
}

} // namespace rackwright
