<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Figures</name>
    <message>
        <source>BF16 peak</source>
        <translation>BF16 峰值算力</translation>
    </message>
    <message>
        <source>FP8 peak</source>
        <translation>FP8 峰值算力</translation>
    </message>
    <message>
        <source>INT8 peak</source>
        <translation>INT8 峰值算力</translation>
    </message>
    <message>
        <source>FP4 peak</source>
        <translation>FP4 峰值算力</translation>
    </message>
    <message>
        <source>Softmax rate</source>
        <translation>Softmax 速率</translation>
    </message>
    <message>
        <source>Memory, as marketed</source>
        <translation>标称显存</translation>
    </message>
    <message>
        <source>Memory, usable</source>
        <translation>可用显存</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>显存带宽</translation>
    </message>
    <message>
        <source>Scale-up link, one way</source>
        <translation>纵向扩展链路（单向）</translation>
    </message>
    <message>
        <source>Host link, one way</source>
        <translation>主机链路（单向）</translation>
    </message>
    <message>
        <source>TDP</source>
        <translation>TDP</translation>
    </message>
    <message>
        <source>Lowest power cap</source>
        <translation>最低功率上限</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>空载功耗</translation>
    </message>
    <message>
        <source>Scale-out per accelerator</source>
        <translation>单卡横向扩展带宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>NIC ports</source>
        <translation>网卡端口数</translation>
    </message>
    <message>
        <source>NIC speed</source>
        <translation>网卡速率</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Read bandwidth</source>
        <translation>读取带宽</translation>
    </message>
    <message>
        <source>Trays in a full set</source>
        <translation>满配托盘数</translation>
    </message>
    <message>
        <source>Accelerators joined</source>
        <translation>可互联加速器数</translation>
    </message>
    <message>
        <source>Power supplied</source>
        <translation>供电功率</translation>
    </message>
    <message>
        <source>Unit height</source>
        <translation>每 U 高度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>额定功率</translation>
    </message>
    <message>
        <source>Host idle power</source>
        <translation>主机空载功耗</translation>
    </message>
    <message>
        <source>Host peak power</source>
        <translation>主机峰值功耗</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>Host memory bandwidth</source>
        <translation>主机内存带宽</translation>
    </message>
    <message>
        <source>Scale-out per %1</source>
        <translation>每个 %1 的横向扩展带宽</translation>
    </message>
</context>
</TS>
