#pragma once

#include "core/catalog/hardware.h"
#include "core/catalog/model.h"
#include "core/catalog/money.h"
#include "core/catalog/profile.h"
#include "core/catalog/ranges.h"
#include "core/formats/json_fields.h"

// What files and JSON output call the catalog's enumerations. Never rename one.

namespace rackwright::stored {

inline constexpr Choices<Role> roles{{Role::Spare, "spare"},
                                     {Role::Prefill, "prefill"},
                                     {Role::Decode, "decode"},
                                     {Role::Both, "both"}};

inline constexpr Choices<WeightFormat> weightFormats{
    {WeightFormat::Bf16, "bf16"},   {WeightFormat::Fp8, "fp8"},     {WeightFormat::Int8, "int8"},
    {WeightFormat::Nvfp4, "nvfp4"}, {WeightFormat::Mxfp4, "mxfp4"}, {WeightFormat::Int4, "int4"}};

inline constexpr Choices<KvFormat> kvFormats{
    {KvFormat::Bf16, "bf16"}, {KvFormat::Fp8, "fp8"}, {KvFormat::Int8, "int8"}};

inline constexpr Choices<ModelPart> parts{{ModelPart::Attention, "attention"},
                                          {ModelPart::Dense, "dense"},
                                          {ModelPart::Shared, "shared"},
                                          {ModelPart::Experts, "experts"}};

inline constexpr Choices<MemoryBase> memoryBases{{MemoryBase::All, "all"},
                                                 {MemoryBase::WeightsAndKv, "weights_and_kv"},
                                                 {MemoryBase::Free, "free"}};

inline constexpr Choices<Availability::Status> statuses{
    {Availability::Status::Shipping, "shipping"},
    {Availability::Status::Announced, "announced"},
    {Availability::Status::Withdrawn, "withdrawn"}};

inline constexpr Choices<Currency> currencies{{Currency::Usd, "usd"}, {Currency::Cny, "cny"}};

inline constexpr Choices<Quote::Unit> quoteUnits{
    {Quote::Unit::System, "system"}, {Quote::Unit::Server, "server"}, {Quote::Unit::Card, "card"}};

inline constexpr Choices<Grade> grades{
    {Grade::Vendor, "vendor"},   {Grade::VendorSecondHand, "vendor_second_hand"},
    {Grade::Analyst, "analyst"}, {Grade::Unverified, "unverified"},
    {Grade::Derived, "derived"}, {Grade::Assumed, "assumed"},
    {Grade::User, "user"}};

inline constexpr Choices<TrayKind> trayKinds{{TrayKind::Compute, "compute"},
                                             {TrayKind::Switch, "switch"},
                                             {TrayKind::PowerShelf, "power_shelf"},
                                             {TrayKind::Memory, "memory"},
                                             {TrayKind::Ssd, "ssd"},
                                             {TrayKind::Management, "management"}};

inline constexpr Choices<EquipmentKind> equipmentKinds{
    {EquipmentKind::Switch, "switch"}, {EquipmentKind::Optic, "optic"},
    {EquipmentKind::Copper, "copper"}, {EquipmentKind::Fibre, "fibre"},
    {EquipmentKind::Cdu, "cdu"},       {EquipmentKind::NetworkRack, "network_rack"}};

inline constexpr Choices<TrayLink> trayLinks{{TrayLink::None, "none"},
                                             {TrayLink::Switched, "switched"},
                                             {TrayLink::Mesh, "mesh"},
                                             {TrayLink::Torus, "torus"}};

inline constexpr Choices<AttentionKind> attentionKinds{{AttentionKind::Gqa, "gqa"},
                                                       {AttentionKind::Mla, "mla"},
                                                       {AttentionKind::Linear, "linear"},
                                                       {AttentionKind::Compressed, "compressed"}};

inline constexpr Choices<Confidence> confidences{{Confidence::Calibrated, "calibrated"},
                                                 {Confidence::Extrapolated, "extrapolated"},
                                                 {Confidence::Projected, "projected"}};

} // namespace rackwright::stored
