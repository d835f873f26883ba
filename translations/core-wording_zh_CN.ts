<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Names</name>
    <message>
        <source>Custom racks</source>
        <translation>自定义机柜</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>New design</source>
        <translation>新方案</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Power group %1</source>
        <translation>供电组 %1</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>Prefill + decode</source>
        <translation>PD 混部</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Vendor, quoted</source>
        <translation>厂商（转引）</translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation>分析机构</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未核实</translation>
    </message>
    <message>
        <source>Derived</source>
        <translation>推算</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Your figure</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>已校准</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>外推</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>预估（无实测）</translation>
    </message>
    <message>
        <source>This chip and software were fitted to published measurements.</source>
        <translation>该芯片与软件的参数已按公开实测数据拟合。</translation>
    </message>
    <message>
        <source>This chip family was fitted to measurements, but the chip, model or prompt length is outside what was measured.</source>
        <translation>该芯片系列已按实测数据拟合，但当前芯片、模型或输入长度超出了实测范围。</translation>
    </message>
    <message>
        <source>No measurement of this hardware is behind the figure: it follows from data sheets and assumptions.</source>
        <translation>该数值没有此硬件的实测数据支撑，由规格书和假设推得。</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>input + output tokens/s</source>
        <translation>输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>%1 per drawn IT watt</source>
        <translation>每瓦 IT 实际功耗的%1</translation>
    </message>
    <message>
        <source>%1 per provisioned watt</source>
        <translation>每瓦预留功率的%1</translation>
    </message>
    <message>
        <source>%1 per facility watt</source>
        <translation>每瓦机房总功耗的%1</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message numerus="yes">
        <source>%Ln accelerator(s)</source>
        <translation>
            <numerusform>%Ln 个加速器</numerusform>
        </translation>
    </message>
</context>
</TS>
