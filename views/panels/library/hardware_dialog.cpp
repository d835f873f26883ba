#include "views/panels/library/hardware_dialog.h"

#include "core/design/lookup.h"
#include "core/storage/user_catalog/facts.h"
#include "core/storage/user_catalog/hardware_file.h"
#include "core/storage/user_catalog/new_entries.h"
#include "views/document/document.h"
#include "views/theme/colors.h"
#include "views/theme/theme.h"
#include "views/widgets/layouts.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QTimer>

namespace rackwright::library {
namespace {

constexpr std::array tabKinds{Kind::Accelerator, Kind::Tray,  Kind::Rack,
                              Kind::System,      Kind::Model, Kind::Equipment};

int tabOf(Kind kind)
{
    return static_cast<int>(std::ranges::find(tabKinds, kind) - tabKinds.begin());
}

void addGroup(QListWidget& list, const QString& title, Entries entries)
{
    if (entries.isEmpty())
        return;
    auto* heading = new QListWidgetItem(title, &list);
    QFont font = list.font();
    font.setBold(true);
    heading->setFont(font);
    heading->setForeground(colors::mutedText);
    heading->setFlags(Qt::NoItemFlags);
    std::ranges::sort(entries, {}, &Entry::name);
    for (const Entry& each : std::as_const(entries))
        (new QListWidgetItem(each.name(), &list))->setData(Qt::UserRole, each.key().id);
}

} // namespace

HardwareDialog::HardwareDialog(UserLibrary& library, Document& document, QWidget* parent)
    : QDialog(parent), m_library(library), m_document(document)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Own Hardware and Models"));
    m_kinds->setObjectName("entryKinds");
    m_kinds->setAccessibleName(tr("Kinds of entry"));
    m_kinds->setExpanding(false);
    m_editor->setMinimumWidth(380);
    for (const Kind each : tabKinds)
        m_kinds->addTab(kindName(each));
    QLayout* right = parts::column(parts::tight(10), {m_origin, {m_preview, 1}, m_systems});
    QLayout* sides = parts::row({14}, {{makeList(), 5}, {m_editor, 8}, {right, 7}});
    QLayout* buttons =
        parts::row(parts::tight(6),
                   {{m_status, 1},
                    addButton("entryRemove", tr("Remove"), [this] { remove(); }),
                    addButton(
                        "entrySave", tr("Save to the Library"), [this] { save(); }, "primary"),
                    addButton("entryClose", tr("Close"), [this] { reject(); })});
    setLayout(parts::column({}, {m_kinds, {sides, 1}, buttons}));
    resize(QSize(1120, 720).boundedTo(screen()->availableSize() * 0.92));

    connect(m_kinds, &QTabBar::currentChanged, this,
            [this](int tab) { whenSettled([this, tab] { openKind(tabKinds.at(tab)); }); });
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        // Later, since this fills the list anew, and it is in the middle of a click.
        if (item)
            QTimer::singleShot(0, this, [this, id = item->data(Qt::UserRole).toString()] {
                whenSettled([this, id] { openEntry(stored({m_kind, id})); });
            });
    });
    connect(m_systems, &QComboBox::activated, this,
            [this] { makeSystem(parts::valueOf(*m_systems)); });
    connect(m_editor, &EntryEditor::edited, this, &HardwareDialog::takeEdit);
    connect(m_exporter, &Exporter::message, m_status, &QLabel::setText);
    connect(&library, &UserLibrary::message, this,
            [this](const QString& text) { parts::warn(*this, tr("This project differs."), text); });
    library.reload();
    openKind(m_kind);
}

QPushButton* HardwareDialog::addButton(const char* name, const QString& text,
                                       const std::function<void()>& run, const char* kind)
{
    QPushButton* button = m_buttons[name] = parts::button(name, kind);
    button->setText(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

QLayout* HardwareDialog::makeList()
{
    m_list->setObjectName("entryList");
    m_list->ensurePolished(); // or its first rows are measured without their padding
    m_list->setAccessibleName(tr("Entries"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto settled = [this](const std::function<void()>& run) {
        return [this, run] { whenSettled(run); };
    };
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->addWidget(m_list, 0, 0, 1, 2);
    grid->addWidget(addButton("entryCopy", tr("Copy"), settled([this] {
                                  if (const std::optional<Entry>& original = m_editor->draft())
                                      openEntry(copyOf(*original));
                              })),
                    1, 0);
    grid->addWidget(
        addButton("entryNew", tr("New"), settled([this] { openEntry(blankEntry(m_kind)); })), 1, 1);
    grid->addWidget(addButton("entryFromBlock", tr("New from the Selected Racks"),
                              settled([this] { startFromBlock(); })),
                    2, 0, 1, 2);
    const auto askForFile = [this] {
        parts::askForFile(*this, tr("Import Hardware"), {}, tr("Hardware (*.json)"),
                          [this](const QString& path) { importFile(path); });
    };
    grid->addWidget(addButton("entryImport", tr("Import…"), settled(askForFile)), 3, 0);
    grid->addWidget(addButton("entryExport", tr("Export…"), settled([this] { exportFile(); })), 3,
                    1);
    return grid;
}

std::optional<Entry> HardwareDialog::stored(const Key& key) const
{
    const Entries& own = m_library.held().entries;
    if (const auto found = std::ranges::find(own, key, &Entry::key); found != own.end())
        return *found;
    const Catalog all = m_library.choices();
    return has(all, key) ? std::optional(entryOf(all, key)) : std::nullopt;
}

bool HardwareDialog::isUnsaved() const
{
    const std::optional<Entry>& draft = m_editor->draft();
    return draft && draft != stored(draft->key());
}

void HardwareDialog::whenSettled(const std::function<void()>& then)
{
    m_editor->commit();
    if (!isUnsaved())
        return then();
    QMessageBox* box = parts::warn(
        *this, tr("Save “%1” to the library?").arg(m_editor->draft().value().name()),
        m_editor->checked() ? tr("It will be lost if you do not.") : m_editor->checked().error(),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Save)->setEnabled(bool(m_editor->checked()));
    connect(box, &QDialog::finished, this, [this, then](int button) {
        if (button == QMessageBox::Discard)
            openEntry(stored(m_editor->draft().value().key()));
        if (button == QMessageBox::Discard || (button == QMessageBox::Save && save()))
            then();
        else
            list();
    });
}

void HardwareDialog::list()
{
    const QSignalBlocker quietTabs(m_kinds);
    const QSignalBlocker quietList(m_list);
    const std::optional<Entry>& draft = m_editor->draft();
    m_kinds->setCurrentIndex(tabOf(m_kind));
    Entries own = m_library.held().entries;
    own.removeIf([this](const Entry& each) { return each.kind != m_kind; });
    Entries ofProject;
    Entries builtIn;
    for (const Entry& each : entriesOf(m_library.choices(), m_kind))
        if (!m_library.holds(each.key()))
            (has(m_library.shipped(), each.key()) ? builtIn : ofProject).append(each);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    if (draft && !stored(draft->key()))
        addGroup(*m_list, tr("Not saved yet"), {*draft});
    addGroup(*m_list, tr("My library"), own);
    addGroup(*m_list, tr("Only in this project"), ofProject);
    addGroup(*m_list, tr("Built in"), builtIn);
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    for (int row = 0; draft && row < m_list->count(); ++row)
        if (m_list->item(row)->data(Qt::UserRole) == draft->key().id)
            m_list->setCurrentRow(row);
}

void HardwareDialog::openEntry(const std::optional<Entry>& entry)
{
    if (entry)
        m_kind = entry->kind;
    m_editor->edit(entry, m_library.choices());
    list();
    present();
}

void HardwareDialog::openKind(Kind shown)
{
    m_kind = shown;
    openEntry(std::nullopt);
    // The first row is a heading.
    openEntry(stored({shown, m_list->item(1)->data(Qt::UserRole).toString()}));
}

/// A built-in entry stays as it is: a change to it begins a copy.
void HardwareDialog::takeEdit()
{
    const Entry draft = m_editor->draft().value();
    if (!has(m_library.shipped(), draft.key()) || !isUnsaved())
        return present();
    const Entry original = entryOf(m_library.shipped(), draft.key());
    Entry copy = copyOf(draft);
    for (const char* key : {"name", "note", "rated_power_w"})
        if (draft.json[key] != original.json[key])
            copy.json.insert(key, draft.json[key]);
    openEntry(copy);
}

void HardwareDialog::present()
{
    const std::optional<Entry>& draft = m_editor->draft();
    const Expected<Catalog, QString>& checked = m_editor->checked();
    const Key key = draft ? draft->key() : Key{};
    const bool isBuiltIn = has(m_library.shipped(), key);
    if (checked)
        m_preview->present(withMissingFrom(*checked, m_document.catalog()), key,
                           m_document.service());
    else
        m_preview->clear();
    m_origin->setText(!draft      ? QString()
                      : isBuiltIn ? tr("This entry is built in. Editing it creates your own copy.")
                                  : tr("Its id in files is %1.").arg(key.id));
    const QString fault = checked ? m_library.faults() : checked.error();
    setStyleProperty(*m_status, "tone", fault.isEmpty() ? "" : "error");
    m_status->setText(fault.left(300));

    QList<parts::Option> systems{{tr("Put it in a copy of a system…")}};
    for (const SystemSpec& each : m_library.held().catalog.systems)
        systems.append({each.name.text(), each.id});
    parts::setOptions(*m_systems, systems);
    m_systems->setCurrentIndex(0);
    m_systems->setAccessibleName(systems.first().text);
    m_systems->setVisible(m_kind == Kind::Accelerator);
    m_systems->setEnabled(bool(checked));
    m_buttons["entryCopy"]->setEnabled(bool(checked));
    m_buttons["entryFromBlock"]->setVisible(m_kind == Kind::System);
    m_buttons["entryFromBlock"]->setEnabled(!m_document.design().network.domains.isEmpty());
    m_buttons["entryExport"]->setEnabled(checked && !isBuiltIn);
    m_buttons["entryRemove"]->setEnabled(m_library.holds(key));
    // Text that is still being typed may be what makes it sound.
    m_buttons["entrySave"]->setEnabled(draft && !isBuiltIn);
}

bool HardwareDialog::save()
{
    m_editor->commit();
    const Entry draft = m_editor->draft().value();
    const QString error =
        m_editor->checked() ? m_library.put({draft}) : m_editor->checked().error();
    if (!error.isEmpty()) {
        parts::warn(*this, tr("It was not saved."), error);
        return false;
    }
    openEntry(draft);
    m_status->setText(draft.kind == Kind::Model ? tr("Saved. Choose it on the Service tab.")
                      : draft.kind == Kind::Accelerator
                          ? tr("Saved. To use it, make a system with it, or put it in a tray.")
                      : draft.kind == Kind::Equipment
                          ? tr("Saved. Choose a switch or a CDU on the Hall tab.")
                          : tr("Saved. It is in the palette."));
    return true;
}

void HardwareDialog::remove()
{
    const Entry entry = m_editor->draft().value();
    const QMessageBox* box = parts::warn(
        *this, tr("Remove “%1” from the library?").arg(entry.name()),
        tr("Projects that use it keep their copies."), QMessageBox::Yes | QMessageBox::No);
    connect(box, &QDialog::finished, this, [this, entry](int button) {
        if (button != QMessageBox::Yes)
            return;
        if (const QString error = m_library.remove(entry.key()); error.isEmpty())
            openKind(m_kind);
        else
            parts::warn(*this, tr("It was not removed."), error);
    });
}

void HardwareDialog::store(const Entries& entries, const QString& failure)
{
    if (const QString error = m_library.put(entries); !error.isEmpty()) {
        parts::warn(*this, failure, error);
        return;
    }
    if (!entries.isEmpty() && entries.last().kind != Kind::Source)
        openEntry(stored(entries.last().key()));
    m_status->setText(entries.isEmpty() ? tr("All these entries are already in the library.")
                                        : tr("Saved to the library."));
}

void HardwareDialog::makeSystem(const QString& like)
{
    m_systems->setCurrentIndex(0);
    if (!like.isEmpty())
        whenSettled([this, like] {
            if (const std::optional<Entry>& chip = m_editor->draft())
                store(systemWithChip(m_library.choices(), like, chip->key().id),
                      tr("No system was made."));
        });
}

/// Without a selection, from the design's first block.
void HardwareDialog::startFromBlock()
{
    const Design& design = m_document.design();
    const Block* block = locate(design, m_document.selection().value(0)).block;
    forEachRack(design, [&](const Location& at) { block = block ? block : at.block; });
    openEntry(systemFrom(design, *block, m_document.catalog()));
}

void HardwareDialog::exportFile()
{
    if (const std::optional<Entry>& entry = m_editor->draft())
        m_exporter->askAndSave(
            tr("Hardware (*.json)"), fileNameOf(entry->name(), "json"),
            hardwareFileBytes(withNeeds({*entry}, m_library.choices(), m_library.shipped())),
            *this);
}

void HardwareDialog::importFile(const QString& path)
{
    const QString failure = tr("Nothing was imported.");
    const auto entries = readHardwareFile(path, m_library.held().catalog);
    if (!entries) {
        parts::warn(*this, failure, entries.error());
        return;
    }
    QStringList replaced;
    for (const Entry& each : *entries)
        if (m_library.holds(each.key()))
            replaced.append(each.name());
    if (replaced.isEmpty())
        return store(*entries, failure);
    const QMessageBox* box =
        parts::warn(*this, tr("Replace the library's versions with the file's?"),
                    replaced.mid(0, 20).join('\n'), QMessageBox::Yes | QMessageBox::No);
    connect(box, &QDialog::finished, this, [this, failure, all = *entries](int button) {
        if (button == QMessageBox::Yes)
            store(all, failure);
    });
}

} // namespace rackwright::library
