#pragma once

#include "core/base/range.h"
#include "core/formats/local_text.h"
#include "core/simulation/playback.h"

class QPainter;
class QRectF;

namespace rackwright::serving {

/// What is shown of a recording.
enum class Shot { Everything, Requests, Steps, Power };

struct Reel {
    LocalText name;
    std::optional<Playback> playback; ///< absent if the design cannot be simulated
};

/// One or two designs on one clock. It reads 0 as their followed requests arrive; for Shot::Power,
/// as their recordings begin.
struct Reels {
    Shot shot = Shot::Everything;
    QList<Reel> all;

    double originS(const Playback& playback) const
    {
        return shot == Shot::Power ? 0 : playback.originS();
    }
    /// The readings at which every recording has something to show.
    Range spanS() const;
    /// The longest life of a followed request.
    double journeyS() const;
    /// A reading that suits a still picture.
    double stillS() const;
};

/// The same drawing serves the window, slides and paper.
void paintReels(QPainter& painter, const QRectF& rect, const Reels& reels, double clockS);

} // namespace rackwright::serving
