#pragma once

#include "core/catalog/figure.h"
#include "core/catalog/roles.h"

#include <QList>
#include <QStringList>

#include <optional>

// Units in names: GB and TB are decimal bytes, Gbit is bits. Link speeds are one direction.

namespace rackwright {

/// One accelerator package. Peaks are dense; an absent peak means that the chip lacks the format.
struct AcceleratorSpec {
    QString id;
    LocalText name;
    LocalText note;
    QString family;         ///< chips of one family share software profiles
    bool projected = false; ///< known only from announcements: nobody has published a measurement
    bool microscaledFp4 = false; ///< its FP4 is MXFP4, not NVFP4
    int ranks = 1;               ///< dies that software addresses as separate devices

    Figure bf16Tflops;
    std::optional<Figure> fp8Tflops;
    std::optional<Figure> int8Tops;
    std::optional<Figure> fp4Tflops;
    Figure softmaxTeraExpPerS;

    Figure memoryGB;        ///< as marketed
    Figure driverMemoryMiB; ///< as the driver reports it; this decides what fits
    Figure memoryTBPerS;

    std::optional<Figure> scaleUpGBPerS;
    Figure hostLinkGBPerS;

    Figure tdpW;
    Figure minCapW;
    Figure idleW;

    /// A user's own price, with its share of hosts, switches and rack. The catalog keeps its prices
    /// apart, so that a project does not hold on to an old one.
    std::optional<Figure> purchaseUsd;

    // Only for pictures.
    std::optional<Figure> dies; ///< that compute; absent: one for each rank
    QString memoryType;         ///< such as HBM3e
    QString linkName;           ///< of its scale-up link

    bool operator==(const AcceleratorSpec&) const = default;
};

enum class TrayKind { Compute, Switch, PowerShelf, Memory, Ssd, Management };

/// What joins the accelerators of one tray when no switch tray does.
enum class TrayLink { None, Switched, Mesh, Torus };

/// The accelerators of one kind in a tray. They take a role together.
struct AcceleratorGroup {
    QString acceleratorId;
    int count = 0;
    Figure scaleOutGBPerS; ///< the NIC bandwidth that one accelerator can use

    bool operator==(const AcceleratorGroup&) const = default;
};

/// Anything that takes a slot in a rack: a tray, a server, a switch or a power shelf.
struct TraySpec {
    QString id;
    LocalText name;
    LocalText shortName; ///< fits on a one-unit tray in a rack elevation
    LocalText note;
    TrayKind kind = TrayKind::Compute;
    QStringList mounts; ///< it fits a rack whose RackSpec::mount is listed here
    Figure heightU;

    /// Draw of all but the accelerators: CPUs, memory, NICs, fans, switch chips, conversion loss.
    Figure idleW;
    Figure peakW;

    QList<AcceleratorGroup> accelerators;
    TrayLink link = TrayLink::None;
    /// Compute and switch trays with the same name here form a scale-up domain. Empty for none.
    QString scaleUpFabric;

    std::optional<Figure> nicPorts; ///< on the scale-out fabric
    std::optional<Figure> nicGbitPerS;

    /// Host DRAM of a compute tray, or the capacity of a memory or SSD tray.
    std::optional<Figure> storageGB;
    std::optional<Figure> storageReadGBPerS;

    /// Switch trays. Every accelerator spreads its links over all the trays of a full set, so each
    /// missing tray takes the same share of bandwidth from every accelerator in the domain.
    std::optional<Figure> switchTraysPerDomain;
    std::optional<Figure> acceleratorsPerDomain;

    std::optional<Figure> supplyW; ///< power shelves

    // Compute trays, for planning a hall.
    /// What its maker plans a building for, with its share of the rack, if that is above the peak.
    std::optional<Figure> facilityW;
    std::optional<Figure> fullRackKg;    ///< in place of the rack's
    std::optional<Figure> liquidPercent; ///< likewise

    // Only for pictures.
    std::optional<Figure> cpus;
    QString cpuName;

    int units() const { return static_cast<int>(heightU.value); }
    bool operator==(const TraySpec&) const = default;
};

/// An empty rack.
struct RackSpec {
    QString id;
    LocalText name;
    LocalText note;
    QString mount;
    Figure heightU;
    Figure unitMm;
    Figure widthMm;
    bool needsPowerShelves = false; ///< a busbar rack: it has only what its shelves supply
    std::optional<Figure> depthMm;
    std::optional<Figure> fullRackKg;
    std::optional<Figure> liquidPercent; ///< of its heat, if it holds accelerators

    int units() const { return static_cast<int>(heightU.value); }
    bool operator==(const RackSpec&) const = default;
};

enum class EquipmentKind { Switch, Optic, Copper, Fibre, Cdu, NetworkRack };

/// What a hall needs besides its racks. keysByKind() says which figures a kind has.
struct EquipmentSpec {
    QString id;
    LocalText name;
    LocalText note;
    EquipmentKind kind = EquipmentKind::Switch;
    bool usual = false; ///< it may be chosen automatically

    std::optional<Figure> ports;
    std::optional<Figure> gbitPerS;
    std::optional<Figure> portsPerCage; ///< that one optical module serves
    std::optional<Figure> heightU;
    std::optional<Figure> powerW; ///< of a switch, without its optics
    std::optional<Figure> reachM;
    std::optional<Figure> heatW; ///< the most that it takes away
    std::optional<Figure> flowLPerMin;
    std::optional<Figure> widthMm;
    std::optional<Figure> depthMm;
    std::optional<Figure> weightKg;
    std::optional<Figure> purchaseUsd;

    bool operator==(const EquipmentSpec&) const = default;
};

struct SystemTray {
    QString trayId;
    int position = 1;  ///< lowest unit taken, counting from 1 at the bottom
    QList<Role> roles; ///< one for each of the tray's accelerator groups
    bool cache = false;

    bool operator==(const SystemTray&) const = default;
};

struct SystemRack {
    QString rackId;
    int domain = 0; ///< racks with the same number share a scale-up domain
    QList<SystemTray> trays;

    bool operator==(const SystemRack&) const = default;
};

/// Whether a system can be bought.
struct Availability {
    enum class Status { Shipping, Announced, Withdrawn };

    Status status = Status::Shipping;
    QString date; ///< of the report that says so: a year and a month, such as 2026-03
    QString sourceId;

    bool operator==(const Availability&) const = default;
};

/// A template of one or more racks, with roles that work as they are.
struct SystemSpec {
    QString id;
    LocalText name;
    LocalText note;
    QList<SystemRack> racks;
    std::optional<Figure> ratedPowerW; ///< for reference; the engine adds up the trays
    std::optional<Availability> availability;

    bool operator==(const SystemSpec&) const = default;
};

} // namespace rackwright
