#include "views/pages/service_pickers.h"
#include "core/design/presets.h"
#include "core/engine/text/service_text.h"

namespace rackwright {

void describePreset(Form& form, Page& page)
{
    const Service& service = page.document().service();
    const Preset* current = presetOf(service);
    Options<const Preset*> options;
    if (!current)
        options.append({nullptr, Tr::tr("Custom")});
    for (const Preset& preset : presets())
        options.append({&preset, preset.name.text()});
    const auto apply = [&page, id = service.id](const QString& /*step*/, const Preset* preset) {
        return page.boundDesign().set(Tr::tr("Apply preset %1").arg(preset->name.text()),
                                      withPreset(page.design(), *preset, id));
    };
    form.choice<const Preset*>(
        "preset",
        {Tr::tr("Preset"),
         Tr::tr("Sets the service's lengths, reuse and p99 targets, and how requests "
                "arrive in a simulation. The model and the load stay.")},
        options, {current, apply}, Field::Shape::Wide);
    if (current)
        form.add<Note>("preset.note", {presetText(*current, service, page.catalog())});
}

Options<Id> serviceOptions(const Page& page)
{
    Options<Id> options;
    for (const Service& service : page.design().services)
        options.append(
            {service.id, numberedServiceName(page.design(), page.catalog(), service.id)});
    return options;
}

} // namespace rackwright
