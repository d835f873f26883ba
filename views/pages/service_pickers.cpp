#include "views/pages/service_pickers.h"
#include "core/design/presets.h"
#include "core/engine/text/service_text.h"
#include "views/widgets/form/input_fields.h"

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

void describeArrivals(Form& form, const Bound<Workload>& workload)
{
    InputFields fields(form, workload);
    fields.add("arrivals", Field::Shape::Wide);
    if (workload.value.arrivals == Arrivals::Bursty)
        fields.add("burst_factor", "burst_s");
}

void describeLengths(Form& form, const Bound<Workload>& workload)
{
    InputFields fields(form, workload);
    fields.add("lengths", Field::Shape::Wide);
    fields.add(workload.value.lengths == LengthShape::Uniform ? "length_spread"
                                                              : "length_variation");
}

} // namespace rackwright
