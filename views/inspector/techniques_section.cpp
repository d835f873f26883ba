#include "views/inspector/descriptions.h"

namespace rackwright {
namespace {

class TechniquesSection {
    Q_DECLARE_TR_FUNCTIONS(TechniquesSection)

public:
    static void describe(Form& page, const Bound<Techniques>& techniques, const ModelSpec& model);

private:
    static void describeDrafts(Form& form, const Bound<Techniques>& techniques);
    static void describeScheduling(Form& form, const Bound<Techniques>& techniques);
    static void describeExperts(Form& form, const Bound<Techniques>& techniques);
};

void TechniquesSection::describe(Form& page, const Bound<Techniques>& techniques,
                                 const ModelSpec& model)
{
    const bool usual = techniques.value == Techniques();
    Form* form =
        page.section("techniques", {tr("Techniques"), usual ? tr("defaults") : tr("changed")},
                     Form::Fold::Folded);
    if (!form)
        return;
    describeDrafts(*form, techniques);
    if (model.mtpLayers == 0)
        form->add<Note>("drafts.unused",
                        {tr("This model has no multi-token prediction, so it drafts nothing.")});
    describeScheduling(*form, techniques);
    describeExperts(*form, techniques);
    if (model.moeLayers == 0)
        form->add<Note>("experts.unused",
                        {tr("This model is dense, so the two expert settings change nothing.")});
    form->add<Commands>(
        "techniques.commands",
        {{"techniques.reset",
          {tr("Restore defaults"), tr("Sets every technique back to its default.")},
          [techniques] { return techniques.set(tr("Restore default techniques"), {}); },
          !usual}});
}

void TechniquesSection::describeDrafts(Form& form, const Bound<Techniques>& techniques)
{
    form.number("draftTokens",
                {tr("MTP draft tokens"), tr("Tokens that multi-token prediction drafts in each "
                                            "decode step. 0 switches it off.")},
                {ranges::draftTokens}, techniques[&Techniques::draftTokens]);
    form.number("draftAcceptance",
                {tr("Draft acceptance"), tr("The chance that a drafted token is accepted, given "
                                            "that those before it were. It depends on the text.")},
                {ranges::draftAcceptance, "%", Quantity::Plain, -2},
                techniques[&Techniques::draftAcceptance]);
}

void TechniquesSection::describeScheduling(Form& form, const Bound<Techniques>& techniques)
{
    form.number("maxBatchPerRank",
                {tr("Batch limit per rank"), tr("The most requests that one rank decodes at once. "
                                                "Left empty, only KV room limits the batch.")},
                {ranges::batchPerRank}, techniques[&Techniques::maxBatchPerRank], tr("No limit"));
    form.number("chunkTokens",
                {tr("Prefill chunk"), tr("The most prompt tokens that one rank takes in a step. "
                                         "Longer prompts are prefilled in several steps.")},
                {ranges::chunkTokens, tr("tokens"), Quantity::Length},
                techniques[&Techniques::chunkTokens]);
    form.add<CheckField>("microbatchOverlap",
                         {{tr("Microbatch overlap"),
                           tr("Splits a step in two, so that one half computes while the other "
                              "communicates. Used only in steps where it gains.")},
                          techniques[&Techniques::microbatchOverlap]});
    form.add<CheckField>("balancedAttention",
                         {{tr("Balanced prompt scheduling"),
                           tr("Spreads prompts evenly over data-parallel ranks, so that they wait "
                              "less for one another.")},
                          techniques[&Techniques::balancedAttention]});
    form.add<CheckField>("cudaGraphs",
                         {{tr("Graph launch (CUDA graphs)"),
                           tr("Replays a recorded step instead of launching each kernel. It "
                              "matters most at small batches.")},
                          techniques[&Techniques::cudaGraphs]});
    form.add<CheckField>("acceleratorCache",
                         {{tr("Prefix cache in accelerator memory"),
                           tr("Keeps reused prefixes in the KV room that requests leave free, "
                              "where a hit costs no read. It needs no tray in the cache.")},
                          techniques[&Techniques::acceleratorCache]});
}

void TechniquesSection::describeExperts(Form& form, const Bound<Techniques>& techniques)
{
    form.add<CheckField>("perfectExpertBalance",
                         {{tr("Perfect expert balance"),
                           tr("Assumes that every rank gets the same number of tokens, as some "
                              "vendor figures do. Real routing falls short of it.")},
                          techniques[&Techniques::perfectExpertBalance]});
    form.number("redundantExperts",
                {tr("Redundant experts"), tr("Extra copies of the busiest experts in each layer. "
                                             "They cost memory and even out the load.")},
                {ranges::redundantExperts}, techniques[&Techniques::redundantExperts]);
}

} // namespace

void describeTechniques(Form& form, const Bound<Techniques>& techniques, const ModelSpec& model)
{
    TechniquesSection::describe(form, techniques, model);
}

} // namespace rackwright
