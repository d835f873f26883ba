<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CacheCharts</name>
    <message>
        <source>An offline or overloaded service has no such figure.</source>
        <translation>离线或过载的服务没有此项数据。</translation>
    </message>
    <message>
        <source>cache size (TB)</source>
        <translation>缓存容量（TB）</translation>
    </message>
    <message>
        <source>Holds all that repeats</source>
        <translation>可容纳全部重复内容</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>当前方案</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>prompt tokens found (%)</source>
        <translation>输入 Token 命中率（%）</translation>
    </message>
    <message>
        <source>TTFT %1</source>
        <translation>首 Token 时延%1</translation>
    </message>
    <message>
        <source>median TTFT (s)</source>
        <translation>首 Token 时延中位数（s）</translation>
    </message>
    <message>
        <source>Most throughput</source>
        <translation>最大吞吐量</translation>
    </message>
</context>
<context>
    <name>rackwright::CachePage</name>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
    </message>
    <message>
        <source>Another cache tray, or another prefill tray?</source>
        <translation>该加缓存托盘，还是预填充托盘？</translation>
    </message>
    <message>
        <source>Apply to the design</source>
        <translation>应用到方案</translation>
    </message>
</context>
</TS>
