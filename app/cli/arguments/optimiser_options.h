#pragma once

#include "app/cli/arguments/design_operand.h"
#include "core/studies/capacity/fill.h"
#include "core/studies/capacity/sizing.h"
#include "core/studies/optimiser/balance.h"

// The options of `optimize` and `sweep`. Each reader gives the question, or what is wrong with it.

namespace rackwright::cli {

QList<Option> optimiserOptions();

enum class Mode { Balance, Fill, Size, Limits };

/// Refuses two questions at once, and an option that the question would ignore.
Expected<Mode, QString> modeOf(const QCommandLineParser& options);

Expected<BalanceOptions, QString> balanceOptionsOf(const QCommandLineParser& options);
Expected<FillQuestion, QString> fillQuestionOf(const QCommandLineParser& options,
                                               const ChosenDesign& chosen);
Expected<SizeQuestion, QString> sizeQuestionOf(const QCommandLineParser& options,
                                               const ChosenDesign& chosen);

} // namespace rackwright::cli
