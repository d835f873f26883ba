<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Fixes</name>
    <message>
        <source>Applied: %1</source>
        <translation>已应用：%1</translation>
    </message>
</context>
<context>
    <name>PresetSection</name>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Apply preset %1</source>
        <translation>应用预设：%1</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Sets the service&apos;s lengths, reuse and p99 targets, and how requests arrive in a simulation. The model and the load stay.</source>
        <translation>设置此服务的长度、复用率和 p99 目标，以及仿真中请求的到达方式。模型和负载保持不变。</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>Copy or save</source>
        <translation>复制或保存</translation>
    </message>
</context>
<context>
    <name>rackwright::CheckMenu</name>
    <message>
        <source>%1 chosen</source>
        <translation>已选 %1 个</translation>
    </message>
</context>
<context>
    <name>rackwright::CoveringPanel</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>rackwright::Notice</name>
    <message>
        <source>Results appear here</source>
        <translation>结果将显示在这里</translation>
    </message>
    <message>
        <source>Drag a system from the palette onto the canvas to see its time to first token, speed per user and tokens per watt.</source>
        <translation>从硬件库把系统拖到画布上，即可查看其首 Token 时延、单用户生成速度和每瓦吞吐量。</translation>
    </message>
    <message>
        <source>No accelerators yet</source>
        <translation>还没有加速器</translation>
    </message>
    <message>
        <source>This design cannot run</source>
        <translation>此方案无法运行</translation>
    </message>
    <message numerus="yes">
        <source>%n more error(s) in the list of problems</source>
        <translation>
            <numerusform>问题列表中另有 %n 个错误</numerusform>
        </translation>
    </message>
    <message>
        <source>The Services page has the results of the others.</source>
        <translation>其他服务的结果见“服务”页。</translation>
    </message>
    <message>
        <source>This service has no hardware yet</source>
        <translation>此服务还没有硬件</translation>
    </message>
    <message>
        <source>Select trays on the canvas and give them a role, or drag in a system from the palette. They then work for this service.</source>
        <translation>在画布上选中托盘并分配角色，或从硬件库拖入一个系统，它们即归此服务使用。</translation>
    </message>
    <message>
        <source>This service is switched off for lack of power</source>
        <translation>功率不足，此服务未上电</translation>
    </message>
    <message>
        <source>This service cannot run</source>
        <translation>此服务无法运行</translation>
    </message>
</context>
<context>
    <name>rackwright::QuestionBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>rackwright::QuestionPage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Estimated by Rackwright&apos;s steady-state model; not a measurement.</source>
        <translation>由 Rackwright 的稳态模型估算，并非实测。</translation>
    </message>
</context>
<context>
    <name>rackwright::StudyPage</name>
    <message>
        <source>Estimated by Rackwright&apos;s steady-state model; not a measurement.</source>
        <translation>由 Rackwright 的稳态模型估算，并非实测。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
</context>
</TS>
