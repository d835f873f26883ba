#pragma once

#include "core/formats/input_error.h"

namespace rackwright {

/// Why a file was not read as a trace.
struct TraceCause {
    static constexpr InputCause EmptyFile{
        QT_TRANSLATE_NOOP("Tr", "The file is empty. Export or copy it again.")};
    static constexpr InputCause NotText{QT_TRANSLATE_NOOP(
        "Tr",
        "This is not text, nor a .gz, .zst, .zip or .xlsx file that holds text. Save it as CSV.")};
    static constexpr InputCause TooManyRequests{QT_TRANSLATE_NOOP(
        "Tr",
        "A trace may have at most %1 requests. Read a window of its time, or a sample of it.")};
    static constexpr InputCause EmptyPart{
        QT_TRANSLATE_NOOP("Tr", "No request is in that part of the trace, which lasts %1. Choose "
                                "another window, or a larger sample.")};
    static constexpr InputCause SampleLosesReuse{
        QT_TRANSLATE_NOOP("Tr", "The trace has prefix blocks but names no conversations, so a "
                                "sample would lose its reuse. Read a window of its time instead.")};
    static constexpr InputCause TooManyBlocks{QT_TRANSLATE_NOOP(
        "Tr", "A trace may have at most %1 prefix blocks. Read a window of its time.")};
    static constexpr InputCause LineTooLong{
        QT_TRANSLATE_NOOP("Tr", "A line may take at most %1. Write one request a line.")};
    static constexpr InputCause NoTable{QT_TRANSLATE_NOOP(
        "Tr",
        "No table of requests was found. Each row needs a time, an input length and an output "
        "length, separated by commas, semicolons, tabs or bars, or as JSON.")};
    static constexpr InputCause BadJson{
        QT_TRANSLATE_NOOP("Tr", "This is not valid JSON, near: %1. Fix or remove it; JSON does not "
                                "allow NaN, or a comma after the last item.")};
    static constexpr InputCause CutShort{
        QT_TRANSLATE_NOOP("Tr", "The JSON object never ends. Remove the line, or copy the "
                                "file again if it was cut short.")};
    static constexpr InputCause NoRequests{
        QT_TRANSLATE_NOOP("Tr", "No row has a time and both lengths above 0 (rows "
                                "skipped: %1). Check the file's columns.")};
    static constexpr InputCause RoundedTimes{QT_TRANSLATE_NOOP(
        "Tr", "Times such as \"%1\" have been rounded, as a spreadsheet does when it "
              "saves a file, so the gaps between requests are lost. Use the original "
              "file, or show the times with all their digits before you save.")};
    static constexpr InputCause NoDuration{QT_TRANSLATE_NOOP(
        "Tr", "All %1 requests have the same time, so the trace has no duration and no "
              "rate. A spreadsheet may have rounded the times. Use the original file, or "
              "choose another column.")};
    static constexpr InputCause NearColumn{QT_TRANSLATE_NOOP(
        "Tr",
        "This column is not known. Did you mean %1? Rename it, or choose the columns yourself.")};
    static constexpr InputCause MixedEpochs{QT_TRANSLATE_NOOP(
        "Tr", "The time \"%1\" does not match the others: some look like Unix timestamps, "
              "and some do not. Correct or remove the row, or choose the unit of time.")};
    static constexpr InputCause Cancelled{QT_TRANSLATE_NOOP("Tr", "The import was cancelled.")};
    static constexpr InputCause UnknownColumns{
        QT_TRANSLATE_NOOP("Tr",
                          "The columns are not those of a known form of trace. "
                          "Choose the time, the input tokens and the output tokens among: %1."),
        InputCause::AllArguments};
    static constexpr InputCause MissingColumn{
        QT_TRANSLATE_NOOP("Tr", "There is no such column. Choose one of: %1."),
        InputCause::AllArguments};
    static constexpr InputCause RepeatedColumn{
        QT_TRANSLATE_NOOP("Tr", "Several columns have this name. Rename all but one.")};
    static constexpr InputCause UnknownTimeUnit{
        QT_TRANSLATE_NOOP("Tr", "The time \"%1\" has no unit. Choose the unit of time.")};
    static constexpr InputCause AmbiguousDate{QT_TRANSLATE_NOOP(
        "Tr",
        "The order of day, month and year in \"%1\" is ambiguous. Choose the order of dates.")};
    static constexpr InputCause AmbiguousNumber{
        QT_TRANSLATE_NOOP("Tr", "The separator in \"%1\" could be a decimal mark or a "
                                "thousands separator. Choose the decimal mark.")};
    static constexpr InputCause NotATime{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" is neither a number nor a date with a time to the second. Write it "
              "like 2024-01-31 18:15:46.5, or choose another column.")};
    static constexpr InputCause MixedTimes{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" is not in the same format as the first time. Write all times as "
              "numbers, as dates with a time zone, or as dates without one.")};
    static constexpr InputCause NotACount{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" is not a whole number of tokens. Fix it, or choose another column.")};
    static constexpr InputCause OutOfRange{QT_TRANSLATE_NOOP(
        "Tr", "%1 tokens are above the limit of %2. Remove the row, or choose another column.")};
    static constexpr InputCause NotBlocks{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" is not a list of block ids. Choose another column, or none.")};
    static constexpr InputCause WrongBlockSize{
        QT_TRANSLATE_NOOP("Tr", "%2 blocks of %3 tokens do not make a prompt of %4. "
                                "Choose the trace's block size, or no column of blocks.")};
    static constexpr InputCause TooLong{
        QT_TRANSLATE_NOOP("Tr", "With the time \"%1\", the trace spans over %2 days. Fix "
                                "it, or choose another unit of time.")};
    static constexpr InputCause NotAPause{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" is not a pause. Write a number without a unit, from 0 up to %2 days.")};
    static constexpr InputCause UnknownContextMode{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" is not a context mode. Write deltas_without_responses if a turn's input is "
              "its new text, or message_array_with_responses if it is the whole prompt.")};
    static constexpr InputCause LongHistory{QT_TRANSLATE_NOOP(
        "Tr", "With its history, conversation \"%1\" is above the limit of %2 tokens. If each "
              "input is a whole prompt, set context_mode to message_array_with_responses.")};
    static constexpr InputCause TurnOutOfOrder{
        QT_TRANSLATE_NOOP("Tr", "This turn of conversation \"%1\" is earlier than the one before "
                                "it. List its turns in order.")};
    static constexpr InputCause LongPauses{
        QT_TRANSLATE_NOOP("Tr", "With its pauses, the trace spans over %1 days. Check their unit: "
                                "delay is in milliseconds.")};
    static constexpr InputCause NotRequests{
        QT_TRANSLATE_NOOP("Tr", "A Weka conversation or subagent needs \"requests\", a list of "
                                "objects. Fix or remove this one.")};
    static constexpr InputCause NotSeconds{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" is not a time. Write a number of seconds.")};
    static constexpr InputCause NotABlockSize{QT_TRANSLATE_NOOP(
        "Tr", "\"%1\" is not a block size. Write the number of tokens in a block, such as 64.")};
    static constexpr InputCause MixedBlockSizes{
        QT_TRANSLATE_NOOP("Tr", "This conversation has blocks of %1 tokens, unlike those before "
                                "it. Import each block size as its own trace.")};
    static constexpr InputCause NearKey{
        QT_TRANSLATE_NOOP("Tr", "The key \"%1\" is not known. Did you mean %2? Rename it.")};
};

} // namespace rackwright
