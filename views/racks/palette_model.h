#pragma once

#include "views/racks/palette_entry.h"

#include <QAbstractListModel>

namespace rackwright {

/// The catalog's systems, racks and trays that match a search, as one list with headings.
class PaletteModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum DataRole { DescriptionRole = Qt::UserRole, ProjectedRole };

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
