#pragma once

#include "core/design/design.h"

#include <memory>

// To the engine, the positions that a speech model makes of a request's audio are its prompt.

namespace rackwright {

/// Audio that is longer than the model's window is transcribed one window after another.
int windowsOf(const Workload& workload, const AudioEncoder& encoder);
/// The model must have an encoder.
int mostTranscriptTokens(const Workload& workload, const ModelSpec& model);
/// Of read English.
int usualTranscriptTokens(const Workload& workload);

/// With a transcript that keeps its tokens for each second of audio.
Workload withAudioLength(Workload workload, double audioS);
/// After an edit of any input, does the same for each speech service whose audio it changed.
void scaleTranscripts(Design& edited, const Design& before, const Catalog& catalog);

/// Such prompts are all alike, and none repeats.
Workload asPrompts(Workload workload, const AudioEncoder& encoder);
/// Null if no service has a speech model.
std::shared_ptr<const Design> withAudioAsPrompts(const Design& design, const Catalog& catalog);

} // namespace rackwright
