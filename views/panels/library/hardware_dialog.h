#pragma once

#include "views/charts/exporter.h"
#include "views/panels/library/entry_editor.h"
#include "views/panels/library/entry_preview.h"
#include "views/panels/library/user_library.h"
#include "views/widgets/parts.h"

#include <QDialog>
#include <QListWidget>
#include <QTabBar>

namespace rackwright::library {

/// The catalog, with a form in which the user's own entries are made and changed. It is modal, and
/// asks before it lets go of a draft.
class HardwareDialog : public QDialog {
    Q_OBJECT

public:
    HardwareDialog(UserLibrary& library, Document& document, QWidget* parent);

    void importFile(const QString& path);
    void reject() override
    {
        whenSettled([this] { QDialog::reject(); });
    }

private:
    QLayout* makeList();
    QPushButton* addButton(const char* name, const QString& text, const std::function<void()>& run,
                           const char* kind = "");

    /// As it is stored; absent if it is nowhere.
    std::optional<Entry> stored(const Key& key) const;
    bool isUnsaved() const;
    void whenSettled(const std::function<void()>& then);

    void list();
    void openEntry(const std::optional<Entry>& entry);
    void openKind(Kind shown);
    void takeEdit();
    void present();

    bool save();
    void remove();
    void makeSystem(const QString& like);
    void startFromBlock();
    void exportFile();
    void store(const Entries& entries, const QString& failure);

    UserLibrary& m_library;
    Document& m_document;
    Exporter* m_exporter = new Exporter(this);
    QTabBar* m_kinds = new QTabBar;
    QListWidget* m_list = new QListWidget;
    EntryEditor* m_editor = new EntryEditor;
    EntryPreview* m_preview = new EntryPreview;
    QLabel* m_origin = parts::paragraph("entryOrigin", "muted");
    QLabel* m_status = parts::paragraph("entryStatus", "small");
    QComboBox* m_systems = parts::choice("entrySystems", 12);
    QHash<QString, QPushButton*> m_buttons; ///< by their object names
    Kind m_kind = Kind::Accelerator;
};

} // namespace rackwright::library
