<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>TraceEdits</name>
    <message>
        <source>A project holds at most %1 traces. Remove one in the Simulation view first.</source>
        <translation>一个工程最多包含 %1 条请求轨迹。请先在仿真视图中移除一条。</translation>
    </message>
    <message>
        <source>Import trace</source>
        <translation>导入请求轨迹</translation>
    </message>
    <message>
        <source>Use the trace as the job</source>
        <translation>将请求轨迹用作任务</translation>
    </message>
    <message>
        <source>Remove trace</source>
        <translation>移除请求轨迹</translation>
    </message>
</context>
</TS>
