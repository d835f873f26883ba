<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>rackwright::ExampleCard</name>
    <message>
        <source>Projected</source>
        <translation>预估（无实测）</translation>
    </message>
</context>
<context>
    <name>rackwright::GalleryPanel</name>
    <message>
        <source>Plan an inference system</source>
        <translation>规划推理系统</translation>
    </message>
    <message>
        <source>Empty design</source>
        <translation>空白方案</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Drop it here to start a design</source>
        <translation>松开鼠标即可新建方案</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>课程…</translation>
    </message>
    <message>
        <source>Start from an example with a job, or drag in a system from the palette. Design for Me finds the best roles for either.</source>
        <translation>从带有任务的示例开始，或从硬件库拖入一套系统，再用“为我设计”找出最佳角色配比。</translation>
    </message>
</context>
<context>
    <name>rackwright::PublishedSection</name>
    <message>
        <source>Published deployments</source>
        <translation>公开部署案例</translation>
    </message>
    <message>
        <source>Open one as racks, and see the prediction beside the published figure.</source>
        <translation>打开案例即可查看机柜，并对照预测值与公布值。</translation>
    </message>
</context>
</TS>
