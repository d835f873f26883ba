#pragma once

#include "core/design/edits/edits.h"

#include <QAbstractListModel>

class QMimeData;

namespace rackwright {

/// Something in the catalog that can be put on the canvas.
struct PaletteEntry {
    enum class Kind { System, Rack, Tray };

    Kind kind = Kind::System;
    QString id;

    bool operator==(const PaletteEntry&) const = default;
};

/// The caller owns the result.
QMimeData* toMimeData(const PaletteEntry& entry);
/// The id may be one that this project's catalog lacks: a drag can come from another program.
std::optional<PaletteEntry> paletteEntryOf(const QMimeData* data);

/// The entry's name, or its id if the catalog lacks it.
QString entryName(const PaletteEntry& entry, const Catalog& catalog);
/// Adds a system or a rack at `place`, or a tray in a new rack there.
EditResult addAsRacks(const Design& design, const Catalog& catalog, const PaletteEntry& entry,
                      Id service, RackPlace place = {});

/// The catalog's systems, racks and trays that match a search, as one list with headings.
class PaletteModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum DataRole { DescriptionRole = Qt::UserRole, ProjectedRole, StatusRole };

    using QAbstractListModel::QAbstractListModel;

    const Catalog& catalog() const { return m_catalog; }
    void setCatalog(const Catalog& catalog);
    /// Every word must occur in an entry's id, names or accelerators, in either language.
    void setSearch(const QString& text);
    /// In the current language.
    void rebuild();

    /// Absent for a heading.
    std::optional<PaletteEntry> entry(const QModelIndex& index) const;
    QModelIndex indexOf(const PaletteEntry& entry) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Row {
        std::optional<PaletteEntry> entry;
        QString name;
        QString description;
        QString note;
        bool projected = false;
        QString status; ///< a word, for a system that does not ship
        QString keywords;
    };

    Row systemRow(const SystemSpec& system) const;
    Row rackRow(const RackSpec& rack) const;
    Row trayRow(const TraySpec& tray) const;
    /// Fills in what follows from the accelerators, given as counts by id.
    void describeAccelerators(Row& row, const QList<std::pair<QString, int>>& counts) const;

    Catalog m_catalog;
    QStringList m_words;
    QList<Row> m_rows;
};

} // namespace rackwright
