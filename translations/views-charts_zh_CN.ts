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
        <source>Step time, overlap shared out</source>
        <translation>单步耗时（重叠部分已分摊）</translation>
    </message>
    <message>
        <source>A step is one pass of a batch through the whole model. Each operation is counted under the resource that limits it. Where memory traffic and compute overlap, the time is split between them, so a row shows less than that work would take alone.</source>
        <translation>一步是指一批请求完整通过模型一次。每个算子的耗时按其瓶颈归类。访存与计算重叠的时间由两者分摊，因此各行的数值小于该项单独执行的耗时。</translation>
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
        <source>Memory use on a worker&apos;s fullest rank, and the utilisation of the pool&apos;s chips. A rank is a die that software sees as a device.</source>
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
        <source>The peak compute of one accelerator, plotted against arithmetic intensity (FLOPs per byte of memory traffic). Under the slope, memory bandwidth is the limit; under the flat part, compute is. P marks a prefill step and D a decode step.</source>
        <translation>单卡在不同计算强度（每字节访存对应的运算量）下的性能上限。斜线下方受显存带宽限制，水平线下方受算力限制。P 表示预填充步，D 表示解码步。</translation>
    </message>
    <message>
        <source>FLOP per byte</source>
        <translation>计算强度（FLOP/字节）</translation>
    </message>
    <message>
        <source>PFLOP/s per accelerator</source>
        <translation>单卡 PFLOP/s</translation>
    </message>
    <message>
        <source>The roofline of %1: %2 for this step&apos;s mix of number formats, and %3/s of memory bandwidth. The ridge point is at %4 FLOP/byte.</source>
        <translation>%1 的性能上限：按该步的精度组合，峰值算力为 %2，显存带宽为 %3/s，拐点在 %4 FLOP/字节。</translation>
    </message>
</context>
<context>
    <name>LegendText</name>
    <message>
        <source>Measured, scaled</source>
        <translation>实测（已折算）</translation>
    </message>
    <message>
        <source>Measured, other set-up</source>
        <translation>实测（其他配置）</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>我的实测</translation>
    </message>
    <message>
        <source>Reading the measured runs…</source>
        <translation>正在读取实测记录…</translation>
    </message>
    <message>
        <source>No measured run is near this design</source>
        <translation>没有与本方案相近的实测记录</translation>
    </message>
    <message>
        <source>The runs near this design lack these figures</source>
        <translation>相近的实测记录不含这些指标</translation>
    </message>
    <message>
        <source>Operating point</source>
        <translation>工作点</translation>
    </message>
    <message>
        <source>%1 (median)</source>
        <translation>%1（中位数）</translation>
    </message>
    <message>
        <source>Meets the targets</source>
        <translation>满足目标</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>当前方案</translation>
    </message>
    <message>
        <source>Misses a target</source>
        <translation>未满足目标</translation>
    </message>
    <message>
        <source>80% range unknown</source>
        <translation>80% 区间未知</translation>
    </message>
    <message>
        <source>Before the last edit</source>
        <translation>上次编辑前</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>measured runs give no IT power</source>
        <translation>实测记录不含 IT 功耗</translation>
    </message>
    <message>
        <source>median TTFT (s)</source>
        <translation>TTFT 中位数（s）</translation>
    </message>
    <message>
        <source>median tokens/s per user</source>
        <translation>单用户 Token/s（中位数）</translation>
    </message>
    <message>
        <source>input tokens/s</source>
        <translation>输入 Token/s</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>concurrent users</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>p%1 target %2</source>
        <translation>p%1 目标 %2</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>Tokens/s per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>Input throughput</source>
        <translation>输入吞吐量</translation>
    </message>
    <message>
        <source>Tokens per watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>Throughput vs. speed</source>
        <translation>吞吐量与单用户速度</translation>
    </message>
    <message>
        <source>Throughput vs. TTFT</source>
        <translation>吞吐量与首 Token 时延</translation>
    </message>
    <message>
        <source>an offline load has no TTFT;
this is for steady users</source>
        <translation>离线负载无首 Token 时延，
曲线为固定并发下的值</translation>
    </message>
    <message>
        <source>TTFT (s)</source>
        <translation>TTFT（s）</translation>
    </message>
    <message>
        <source>tokens/s per user</source>
        <translation>单用户 Token/s</translation>
    </message>
</context>
<context>
    <name>ReadOutText</name>
    <message>
        <source>%1 per user</source>
        <translation>单用户 %1</translation>
    </message>
    <message>
        <source>TTFT %1</source>
        <translation>首 Token 时延 %1</translation>
    </message>
    <message>
        <source>misses a target</source>
        <translation>未满足目标</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>%1 on %2 × %3 (%4)</source>
        <translation>%1使用 %2 × %3（%4）</translation>
    </message>
    <message>
        <source>, of which %1 stranded</source>
        <translation>，其中 %1 个闲置</translation>
    </message>
    <message>
        <source>Layout: %1.</source>
        <translation>并行策略：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Further problems: %1.</source>
        <translation>另有 %1 个问题。</translation>
    </message>
    <message>
        <source>Published runs measured by: %1.</source>
        <translation>公开实测数据来源：%1。</translation>
    </message>
    <message>
        <source>At the operating point:</source>
        <translation>工作点指标：</translation>
    </message>
    <message>
        <source>Before the last edit: %1 · %2 provisioned.</source>
        <translation>上次编辑前：%1 · 预留功率 %2。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Estimated by Rackwright&apos;s steady-state model; not a measurement.</source>
        <translation>以上为 Rackwright 稳态模型的估算值，并非实测结果。</translation>
    </message>
</context>
<context>
    <name>rackwright::Exporter</name>
    <message>
        <source>Copied the image.</source>
        <translation>已复制图像。</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Copied the data.</source>
        <translation>已复制数据。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>rackwright::PlotCard</name>
    <message>
        <source>Copy &amp;Image</source>
        <translation>复制图像(&amp;I)</translation>
    </message>
    <message>
        <source>Copy &amp;Data</source>
        <translation>复制数据(&amp;D)</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>另存为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>另存为 PDF(&amp;F)…</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>另存为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Zoom In</source>
        <translation>放大(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation>重置缩放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>查看大图(&amp;E)</translation>
    </message>
    <message>
        <source>Reset the zoom (0)</source>
        <translation>重置缩放（0）</translation>
    </message>
    <message>
        <source>Enlarge (Enter)</source>
        <translation>查看大图（Enter）</translation>
    </message>
    <message>
        <source>Copy, save or zoom (Space)</source>
        <translation>复制、保存或缩放（空格）</translation>
    </message>
    <message>
        <source>Point at the curve, or use the arrow keys, to read its values. The wheel, + and − zoom; dragging, or Shift with the arrow keys, then pans.</source>
        <translation>将鼠标指向曲线或按方向键可读取数值。滚轮或 +、− 键缩放；放大后可拖动或按 Shift + 方向键平移。</translation>
    </message>
</context>
</TS>
