<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Explain</name>
    <message>
        <source>Pool: %1, %2 (%3).</source>
        <translation>资源池：%1，%2（%3）。</translation>
    </message>
    <message>
        <source>A typical prefill step of one worker takes in %1 tokens.</source>
        <translation>单个实例每步预填充通常处理 %1 个 Token。</translation>
    </message>
    <message>
        <source>A typical decode step of one worker serves a batch of %1.</source>
        <translation>单个实例每步解码的批大小通常为 %1。</translation>
    </message>
    <message>
        <source>Memory per rank, and use</source>
        <translation>单 Rank 显存与利用率</translation>
    </message>
    <message>
        <source>What fills the memory of a worker&apos;s fullest rank, and how hard the pool&apos;s chips work. A rank is a die that software sees as a device.</source>
        <translation>实例内占用最高的 Rank 的显存构成，以及资源池的芯片利用率。一个 Rank 即软件识别为独立设备的一个裸片。</translation>
    </message>
    <message>
        <source>Compute use</source>
        <translation>算力利用率</translation>
    </message>
    <message>
        <source>The share of the data sheet&apos;s peak FLOP/s that is used, on average, idle time included.</source>
        <translation>平均用到的算力占数据手册峰值的比例，含空载时间。</translation>
    </message>
    <message>
        <source>Bandwidth use</source>
        <translation>带宽利用率</translation>
    </message>
    <message>
        <source>The share of the data sheet&apos;s memory bandwidth that is used, on average, idle time included.</source>
        <translation>平均用到的显存带宽占数据手册峰值的比例，含空载时间。</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>What the median request waits for, from its arrival to its first token.</source>
        <translation>请求从到达至输出首个 Token 的耗时构成，取时延为中位数的请求。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>at this load</source>
        <translation>当前负载下</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline 模型</translation>
    </message>
    <message>
        <source>The most that one accelerator can compute, by the arithmetic that it does for each byte of memory traffic. Under the slope memory bandwidth is the limit; under the flat part, compute. P marks a prefill step and D a decode step.</source>
        <translation>单卡在不同计算强度（每字节访存对应的运算量）下的性能上限。斜线下方受显存带宽限制，水平线下方受算力限制。P 表示预填充步，D 表示解码步。</translation>
    </message>
    <message>
        <source>FLOP per byte</source>
        <translation>计算强度（FLOP/字节）</translation>
    </message>
    <message>
        <source>The roof of %1: %2 for this step&apos;s mix of number formats, and %3/s from memory. It bends at %4 FLOP/byte.</source>
        <translation>%1 的性能上限：按该步的精度组合，峰值算力为 %2，显存带宽为 %3/s，拐点在 %4 FLOP/字节。</translation>
    </message>
    <message>
        <source>PFLOP/s per accelerator</source>
        <translation>单卡 PFLOP/s</translation>
    </message>
    <message>
        <source>Step time, overlap shared out</source>
        <translation>单步耗时（重叠部分已分摊）</translation>
    </message>
    <message>
        <source>A step is one pass of a batch through the whole model. Each of its operations counts under what it waits for. Where memory traffic and compute overlap, the time is shared out between them, so a row is less than that work would take alone.</source>
        <translation>一步是指一批请求完整通过模型一次。每个算子的耗时按其瓶颈归类。访存与计算重叠的时间由两者分摊，因此各行的数值小于该项单独执行的耗时。</translation>
    </message>
</context>
<context>
    <name>rackwright::ExplainPage</name>
    <message>
        <source>Where time and memory go</source>
        <translation>耗时与显存构成</translation>
    </message>
</context>
</TS>
