<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>rackwright::PaletteDelegate</name>
    <message>
        <source>Projected</source>
        <translation>预估</translation>
    </message>
</context>
<context>
    <name>rackwright::PaletteModel</name>
    <message numerus="yes">
        <source>%n rack(s)</source>
        <translation>
            <numerusform>%n 个机柜</numerusform>
        </translation>
    </message>
    <message>
        <source>%1U · needs power shelves</source>
        <translation>%1U · 需要电源框</translation>
    </message>
    <message>
        <source>%1U · needs no shelves</source>
        <translation>%1U · 无需电源框</translation>
    </message>
    <message>
        <source>supplies %1</source>
        <translation>供电 %1</translation>
    </message>
    <message>
        <source>%1 make a full set</source>
        <translation>满配 %1 个</translation>
    </message>
    <message>
        <source>%1 of cache</source>
        <translation>%1 缓存</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>Rack-scale systems</source>
        <translation>机柜级系统</translation>
    </message>
    <message>
        <source>Racks of servers</source>
        <translation>服务器机柜</translation>
    </message>
    <message>
        <source>Empty racks</source>
        <translation>空机柜</translation>
    </message>
    <message>
        <source>Compute trays and servers</source>
        <translation>计算托盘与服务器</translation>
    </message>
    <message>
        <source>Cache trays</source>
        <translation>缓存托盘</translation>
    </message>
    <message>
        <source>Switches and power</source>
        <translation>交换与供电</translation>
    </message>
    <message>
        <source>Projected: the engine is not fitted to any measurement of this hardware.</source>
        <translation>预估：引擎未经该硬件的实测数据拟合。</translation>
    </message>
    <message>
        <source>Own hardware</source>
        <translation>自定义硬件</translation>
    </message>
</context>
<context>
    <name>rackwright::PalettePanel</name>
    <message>
        <source>Search hardware</source>
        <translation>搜索硬件</translation>
    </message>
    <message>
        <source>Hardware to drag onto the canvas, or to add with Enter</source>
        <translation>可拖到画布上或按 Enter 添加的硬件</translation>
    </message>
    <message>
        <source>No hardware matches. Try a chip, such as “H200”, or a kind, such as “switch”.</source>
        <translation>没有匹配的硬件。可尝试芯片名（如“H200”）或类别（如“交换”）。</translation>
    </message>
    <message>
        <source>Own hardware…</source>
        <translation>自定义硬件…</translation>
    </message>
</context>
</TS>
