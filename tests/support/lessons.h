#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace rackwright::test {

/// Bars, a prediction and a task, with markup where an author might type it.
inline QByteArray smallLessonBytes()
{
    return R"({
  "format": "rackwright-lesson", "version": 1,
  "title": {"en": "Less <b>power</b> & %1", "zh": "降低功率"},
  "cases": [
    {"id": "full", "name": {"en": "No budget", "zh": "不限功率"}, "example": "gb300-nvl72"},
    {"id": "cut", "name": {"en": "A budget", "zh": "有预算"}, "from": "full",
     "site": {"power_limit_w": 100000}},
    {"id": "cheat", "from": "cut", "service": {"workload": {"input_tokens": 1024}}}
  ],
  "steps": [
    {"title": {"en": "One rack", "zh": "一个机柜"}, "cases": ["full", "cut"],
     "show": "bars", "bars": "power_w",
     "text": {"en": "It draws {full.power_w} in <i>prefill</i> and {{decode}}.",
              "zh": "功耗为 {full.power_w}。"}},
    {"title": {"en": "Cut it", "zh": "削减"}, "cases": ["full"], "show": "ttft",
     "predict": {
       "text": {"en": "What does throughput do?", "zh": "吞吐量会怎样？"},
       "choices": [
         {"text": {"en": "Rises", "zh": "上升"},
          "if": "cut.output_tokens_per_s >= full.output_tokens_per_s"},
         {"text": {"en": "Falls", "zh": "下降"},
          "if": "cut.output_tokens_per_s < full.output_tokens_per_s"}],
       "reveal": {"cases": ["cut", "full"], "show": "roofline",
                  "text": {"en": "The budget holds.", "zh": "功耗未超预算。"},
                  "claims": ["cut.power_w <= cut.power_budget_w + 1"]}}},
    {"title": {"en": "Your turn", "zh": "动手试试"}, "cases": ["full"],
     "task": {
       "goals": [{"text": {"en": "Meet the targets", "zh": "达到目标"}, "if": "mine.meets_targets"},
                 {"text": {"en": "Stay under {110000|watts}", "zh": "低于 {110000|watts}"},
                  "if": "mine.power_w < 110000"}],
       "may_change": ["power"], "hint": {"en": "Set a budget.", "zh": "设置功率预算。"},
       "solution": "cut", "mistake": "cheat"}}
  ]
})";
}

inline QJsonObject smallLesson()
{
    return QJsonDocument::fromJson(smallLessonBytes()).object();
}

} // namespace rackwright::test
