#pragma once

#include <QStringList>

namespace rackwright {

/// Why a file or a value was refused. core/io/input_error.h puts it into words.
struct InputError {
    /// Each comment lists InputError::arguments in order.
    enum class Code {
        NotFound,
        NotAFile,
        CannotRead, ///< the system's reason
        EmptyFile,
        FileTooLarge, ///< size, limit
        ForeignFile,
        ForeignDatabase,
        ForeignJson,
        Truncated,
        ContentChanged,
        Damaged,      ///< SQLite's reason
        NewerVersion, ///< the file's version, the newest known
        BadEncoding,
        BadJson,      ///< line, column, the text there
        TooDeep,      ///< line, limit
        DuplicateKey, ///< line, key
        UnknownSuffix,
        SeveralDesigns,
        NoFolder,      ///< folder
        CannotWrite,   ///< the system's reason
        NoScratchFile, ///< folder, the system's reason
        NoSqlite,

        MissingKey,     ///< key
        UnknownKey,     ///< key, the known keys
        UnusedKey,      ///< key
        NotANumber,     ///< value
        NotWhole,       ///< value
        NotText,        ///< value
        NotAFlag,       ///< value
        NotAList,       ///< value
        NotAnObject,    ///< value
        OutOfRange,     ///< value, least, most
        UnknownChoice,  ///< value, the choices
        TextTooLong,    ///< limit
        TooManyEntries, ///< limit
        NoEntries,

        DuplicateId,      ///< id
        UnknownRack,      ///< id
        UnknownService,   ///< id
        TraysOverlap,     ///< unit
        TrayOutsideRack,  ///< the tray's top unit, the rack's
        WrongMount,       ///< tray, rack
        RoleCount,        ///< roles given, accelerator groups
        RoleRunCount,     ///< trays given roles, compute trays
        CannotCache,      ///< tray
        TooManyRacks,     ///< limit
        RackInTwoDomains, ///< id
        DomainAcrossBlocks,
        DuplicatePin,
        WorkerTooLarge, ///< ranks, limit
        LayerCount      ///< attention layers, feed-forward layers
    };

    Code code = Code::CannotRead;
    QStringList arguments;
    QString place; ///< a path of keys, such as "design.services[0].load"; empty for a whole file
    QString file;

    bool operator==(const InputError&) const = default;
};

} // namespace rackwright
