<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Published</name>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>times as fast</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>In range</source>
        <translation>范围内</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>“%1” over “%2”, both with %3 users.</source>
        <translation>“%1”相对“%2”，并发数均为 %3。</translation>
    </message>
    <message>
        <source>“%1” over “%2”.</source>
        <translation>“%1”相对“%2”。</translation>
    </message>
    <message>
        <source>ms less mean TTFT</source>
        <translation>ms（平均 TTFT 降幅）</translation>
    </message>
    <message>
        <source>s to load</source>
        <translation>s（加载用时）</translation>
    </message>
    <message>
        <source>input tokens/s per NPU</source>
        <translation>输入 Token/s（每 NPU）</translation>
    </message>
    <message>
        <source>output tokens/s per NPU</source>
        <translation>输出 Token/s（每 NPU）</translation>
    </message>
    <message>
        <source>input tokens/s per node</source>
        <translation>输入 Token/s（每节点）</translation>
    </message>
    <message>
        <source>output tokens/s per node</source>
        <translation>输出 Token/s（每节点）</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>tokens/s per user</source>
        <translation>Token/s（单用户）</translation>
    </message>
    <message>
        <source>ms mean TPOT</source>
        <translation>ms（平均 TPOT）</translation>
    </message>
    <message>
        <source>s mean TTFT</source>
        <translation>s（平均 TTFT）</translation>
    </message>
    <message>
        <source>W at the wall</source>
        <translation>W（整机功耗）</translation>
    </message>
    <message>
        <source>W per GPU, mean</source>
        <translation>W（单 GPU 平均）</translation>
    </message>
    <message>
        <source>kW in all</source>
        <translation>kW（总功耗）</translation>
    </message>
    <message>
        <source>×%1–%2</source>
        <translation>×%1～%2</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>参与拟合</translation>
    </message>
    <message>
        <source>Not fitted</source>
        <translation>未参与拟合</translation>
    </message>
    <message>
        <source>The built-in profiles or catalog were fitted to this figure, so matching it is not an independent check.</source>
        <translation>内置的性能参数或硬件目录曾用该数值拟合，因此与之吻合不能算作独立验证。</translation>
    </message>
    <message>
        <source>The built-in software profiles were not fitted to this figure.</source>
        <translation>该数据未参与内置性能参数的拟合。</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>推算</translation>
    </message>
    <message>
        <source>projection</source>
        <translation>厂商预估</translation>
    </message>
    <message>
        <source>second-hand</source>
        <translation>转引</translation>
    </message>
    <message>
        <source>Published: %1</source>
        <translation>公布值：%1</translation>
    </message>
    <message>
        <source>Published (%1): %2</source>
        <translation>公布值（%1）：%2</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>Assumptions:</source>
        <translation>假设：</translation>
    </message>
    <message>
        <source>CloudMatrix caching and model loading</source>
        <translation>CloudMatrix 的缓存与模型加载</translation>
    </message>
    <message>
        <source>Gains and ratios (the error is that of the change from ×1)</source>
        <translation>增益与比值（误差按相对 ×1 的变化量计算）</translation>
    </message>
</context>
</TS>
