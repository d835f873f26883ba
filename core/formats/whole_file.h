#pragma once

#include "core/base/expected.h"
#include "core/formats/input_error.h"

#include <functional>
#include <optional>

class QIODevice;

namespace rackwright {

constexpr qint64 maxFileBytes = 256'000'000;

std::optional<InputError> checkSize(qint64 bytes, qint64 mostBytes = maxFileBytes);
/// Refuses what is not a file, is empty or is too large, without reading it.
Expected<QByteArray, InputError> readBytes(const QString& path, qint64 mostBytes = maxFileBytes);
/// What can be told of a place to write to without trying it. The error names the file.
std::optional<InputError> checkWritable(const QString& path);

/// In one step, so that a failure leaves what was there. The error names the file. A path that
/// the user gave must have been through conflictOf().
std::optional<InputError> replaceFile(const QString& path, const QByteArray& bytes);
/// The same for what is too large to hold. `write` returns false once a write has failed.
std::optional<InputError> replaceFile(const QString& path,
                                      const std::function<bool(QIODevice&)>& write);

} // namespace rackwright
