#include "core/studies/decision/answer.h"

#include "core/catalog/checks.h"
#include "core/catalog/ranges.h"
#include "core/design/json/brief_json.h"
#include "core/design/json/design_json.h"

namespace rackwright::decision {
namespace {

constexpr Range anyNumber{-1e300, 1e300};
constexpr int mostListed = 100'000;

/// Lists the fields of an answer. Reading checks all that its users rely on.
class AnswerFields {
public:
    AnswerFields(Answer& answer, const Catalog& catalog) : m_answer(answer), m_catalog(catalog) {}

    void describe(JsonFields& fields)
    {
        QString date = m_answer.date.toString(Qt::ISODate);
        fields.text("stamp", m_answer.stamp);
        fields.text("date", date);
        m_answer.date = QDate::fromString(date, Qt::ISODate);
        fields.object(
            "brief", [&](JsonFields& inner) { describeBrief(inner, m_answer.brief, m_catalog); },
            JsonFields::Required);
        fields.list("outlines", m_answer.outlines, std::bind_front(&AnswerFields::outline, this),
                    mostListed);
        fields.list("plans", m_answer.plans, std::bind_front(&AnswerFields::plan, this),
                    mostListed);
        fields.list("sways", m_answer.sways, std::bind_front(&AnswerFields::sway, this),
                    mostListed);

        QStringList stamps = m_answer.ratings.keys();
        const auto describeRating = [&](JsonFields& inner, QString& stamp) {
            inner.text("stamp", stamp, JsonFields::Required);
            rating(inner, m_answer.ratings[stamp]);
        };
        fields.list("ratings", stamps, describeRating, mostListed);
    }

private:
    template <typename Spec>
    static void id(JsonFields& fields, const char* key, QString& value,
                   const QMap<QString, Spec>& known, JsonFields::Need need = JsonFields::Optional)
    {
        fields.text(key, value, need);
        if (!value.isEmpty() && !known.contains(value))
            fields.fail(key, FileCause::UnknownChoice);
    }

    Range services() const { return {0, static_cast<double>(m_answer.brief.needs.size() - 1)}; }

    void shortfall(JsonFields& fields, Shortfall& it) const
    {
        fields.choice("kind", it.kind, shortfallIds, JsonFields::Required);
        fields.number("needed", it.needed, anyNumber);
        fields.number("service", it.service, services());
    }

    void anyShortfall(JsonFields& fields, std::optional<Shortfall>& it) const
    {
        if (fields.reading() || it)
            fields.object("shortfall",
                          [&](JsonFields& inner) { shortfall(inner, it ? *it : it.emplace()); });
    }

    void rating(JsonFields& fields, Rating& it) const
    {
        fields.number("factor", it.factor, {1, ranges::maxRacks});
        fields.number("served", it.served, anyNumber);
        fields.number("tokens_per_s", it.tokensPerS, anyNumber);
        fields.number("peak_w", it.peakW, anyNumber);
        fields.number("drawn_w", it.drawnW, anyNumber);
        fields.number("idle_w", it.idleW, anyNumber);
        fields.number("powered_share", it.poweredShare, {0, 1});
        anyShortfall(fields, it.shortfall);
    }

    void outline(JsonFields& fields, Outline& it) const
    {
        id(fields, "system", it.systemId, m_catalog.systems, JsonFields::Required);
        fields.number("merit", it.merit, anyNumber);
        fields.number("racks", it.racks, anyNumber);
        fields.number("peak_w", it.peakW, anyNumber);
        fields.number("purchase", it.purchase, anyNumber);
        fields.number("excess", it.excess, anyNumber);
        anyShortfall(fields, it.shortfall);
    }

    void year(JsonFields& fields, Design& design) const
    {
        QJsonObject json = fields.reading() ? QJsonObject() : designToJson(design);
        fields.whole("design", json);
        if (!fields.reading())
            return;
        const auto read = designFromJson(json, m_catalog, {});
        if (read && read->services.size() == m_answer.brief.needs.size())
            design = *read;
        else
            fields.fail("design", FileCause::ContentChanged);
    }

    void plan(JsonFields& fields, Plan& it) const
    {
        id(fields, "system", it.systemId, m_catalog.systems);
        fields.text("name", it.designName);
        fields.flag("as_built", it.isAsBuilt);
        id(fields, "model", it.modelId, m_catalog.models);
        fields.number("varied_service", it.variedService, services());
        fields.text("stamp", it.stamp);
        fields.list("years", it.years, std::bind_front(&AnswerFields::year, this), mostListed,
                    JsonFields::Required);
        fields.list("shortfalls", it.shortfalls, std::bind_front(&AnswerFields::shortfall, this),
                    mostListed);
        fields.flag("simulated", it.wasSimulated);
        fields.numbers("errors", it.errors);
    }

    void sway(JsonFields& fields, Sway& it) const
    {
        fields.choice("kind", it.kind, swayIds, JsonFields::Required);
        fields.number("subject", it.subject,
                      it.kind <= Sway::Kind::Demand ? services() : Range{0, 1});
        id(fields, "accelerator", it.chipId, m_catalog.accelerators);
        fields.number("value", it.value, anyNumber);
        fields.number("low", it.low, anyNumber);
        fields.number("high", it.high, anyNumber);
        fields.number("low_margin", it.lowMargin, anyNumber);
        fields.number("high_margin", it.highMargin, anyNumber);
        fields.number("break_even", it.breakEven, anyNumber);
    }

    Answer& m_answer;
    const Catalog& m_catalog;
};

} // namespace

QJsonObject answerToJson(Answer answer)
{
    const Catalog unused;
    return JsonFields::write(
        [&](JsonFields& fields) { AnswerFields(answer, unused).describe(fields); });
}

std::optional<Answer> answerFromJson(const QJsonObject& json, const Catalog& catalog)
{
    Answer answer;
    const auto describe = [&](JsonFields& fields) {
        AnswerFields(answer, catalog).describe(fields);
    };
    return JsonFields::read(json, describe) ? std::nullopt : std::optional(answer);
}

} // namespace rackwright::decision
