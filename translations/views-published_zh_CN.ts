<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>rackwright::PublishedBanner</name>
    <message>
        <source>Edited: this is no longer the published deployment.</source>
        <translation>已修改：当前方案已不同于公开部署案例。</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测值：%1</translation>
    </message>
</context>
<context>
    <name>rackwright::PublishedTable</name>
    <message>
        <source>Computing the predictions…</source>
        <translation>正在计算预测值…</translation>
    </message>
    <message>
        <source>Select a row to see its source.</source>
        <translation>选择一行可查看其来源。</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Figures that vendors and benchmarks have published, beside what the engine computes for the same racks. Only those that are not fitted are an independent check.</source>
        <translation>将厂商和基准测试的公布值与引擎对相同机柜的预测值对照。只有未参与拟合的数据才算独立验证。</translation>
    </message>
    <message>
        <source>Published deployments</source>
        <translation>公开部署案例</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公布值</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Error (bars span ±%1)</source>
        <translation>误差（满刻度 ±%1）</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>Open as a design</source>
        <translation>作为方案打开</translation>
    </message>
    <message>
        <source>About this deployment</source>
        <translation>部署说明</translation>
    </message>
</context>
</TS>
