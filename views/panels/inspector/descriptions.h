#pragma once

#include "views/pages/page.h"
#include "views/widgets/form/input_fields.h"

// The four pages, and the parts of them that have a file of their own.

namespace rackwright {

void describeService(Form& form, Page& page);
void describeSelection(Form& form, Page& page);
void describeSite(Form& form, Page& page);
/// It works out its findings on another thread, and keeps the last.
Page::Description hallDescription();

/// The picker, with the size, shape and warnings of the model that is picked.
void describeModel(Form& form, Page& page, const Bound<QString>& modelId);

/// One card for each pool of the service, and for each pinned layout that has lost its pool.
void describePools(Form& form, Page& page, const Bound<Service>& service);

/// Role, service and cache of `trays`.
void describeRoles(Form& form, Page& page, const QList<Id>& trays);

/// The limit of `items`, which are all of one kind or the site alone, with a slider; and, for one
/// item, what it draws. Keys start with `key`.
void describePower(Form& form, Page& page, const QString& key, const Caption& caption,
                   const QList<Id>& items);
/// The limits that slow the trays of `id`, or keep them off, wherever in the tree they are.
void describeBindingLimits(Form& form, Page& page, const QString& key, Id id);
/// A section with a cap and a share for each role.
void describeRoleLimits(Form& form, Page& page);
/// A section with the feed, cooling and spare shelves of `racks`.
void describeRackSupply(Form& form, Page& page, const QList<const Rack*>& racks);
/// The name and limit of a power group.
void describeGroup(Form& form, Page& page, const QString& key, const PowerGroup& group);

/// Catalog entries by id, without repeats.
struct Hardware {
    QStringList trays;
    QStringList accelerators;
    QStringList racks;
    QStringList systems;
};
/// A section for each entry, with its note and figures. Those of the kind `chief` come unfolded.
void describeFigures(Form& form, Page& page, const Hardware& hardware,
                     QStringList Hardware::* chief);

/// The same for equipment.
void describeEquipmentFigures(Form& form, Page& page, const QStringList& ids);

/// Adds `value` to a bound that stands for several things. `first` is true for the first of them.
template <typename Value>
void gather(Bound<Value>& bound, const Value& value, bool first)
{
    if (first)
        bound.value = value;
    bound.mixed = bound.mixed || value != bound.value;
}

} // namespace rackwright
