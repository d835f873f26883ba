#pragma once

#include "core/design/project.h"
#include "core/formats/input_error.h"
#include "core/storage/file_kind.h"
#include "core/storage/project_items.h"

// The one place that decides whether an output may take the place of a file. The command line and
// the window both ask it first.

namespace rackwright {

struct Output {
    QString path;
    FileKind kind;
    /// What a project or a design file is to hold. While it is absent, only the kinds are compared.
    std::optional<Project> project;
    /// What a command makes that project from: a file's name and a design's, or `exampleSource`.
    QString source;
    QByteArray hardware; ///< what a hardware file is to hold
};

/// What is made from a built-in example holds none of the user's work.
inline constexpr auto exampleSource = "example";

struct OutputConflict {
    enum class Cause {
        IsInput,
        IsLibrary,
        IsStoredRuns,
        // The user may insist on these.
        OtherKind,
        Unreadable, ///< a project, of which nobody can say what it holds
        WouldLose
    };

    Cause cause = Cause::IsInput;
    FileKind::Type found = FileKind::Type::Other;
    ProjectItems lost;

    bool canBeForced() const { return cause >= Cause::OtherKind; }
};

/// Absent if nothing is at that path, or only an earlier output of the same kind. `inputs` are the
/// files that the output is made from. It may read a whole project, and writes nothing.
std::optional<OutputConflict> conflictOf(const Output& output, const QStringList& inputs = {});

/// The cause, in whole sentences in the current language, which call the file "it".
QStringList conflictSentences(const OutputConflict& conflict);

/// Through any links, and whether the file exists yet or not.
bool isSameFile(const QString& a, const QString& b);

// Saving over a file that someone else may have saved since.

/// Of the file's bytes; empty if there is none.
QString digestOf(const QString& path);

enum class OnChange { Refuse, KeepACopy };

/// With neither a digest nor an error, the file had changed and was left alone.
struct Saving {
    QString digest; ///< of what was written
    std::optional<InputError> error;
    QString keptAs; ///< the copy of the other version
};

/// As writeProject(). `expected` is the digest that the file should have; if it is empty, or the
/// file is gone, nothing is checked.
Saving saveOver(const Project& project, const QString& path, const Catalog& known,
                const QString& expected, OnChange onChange);

} // namespace rackwright
