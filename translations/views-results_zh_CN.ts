<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Headlines</name>
    <message>
        <source>TTFT</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>Speed per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>Input throughput</source>
        <translation>输入吞吐量</translation>
    </message>
    <message>
        <source>Output throughput</source>
        <translation>输出吞吐量</translation>
    </message>
    <message>
        <source>Tokens per watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Power drawn</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Time to first token: from a request&apos;s arrival to its first output token. It adds up queueing, cache read, prefill and KV transfer.</source>
        <translation>首 Token 时延（TTFT）：从请求到达至输出第一个 Token 的时间，包括排队、缓存读取、预填充和 KV 传输。</translation>
    </message>
    <message>
        <source>Output tokens that one user receives each second: the inverse of the time per output token (TPOT).</source>
        <translation>单个用户每秒收到的输出 Token 数，即每输出 Token 时延（TPOT）的倒数。</translation>
    </message>
    <message>
        <source>Prompt tokens taken in each second, for all users together.</source>
        <translation>每秒为所有用户处理的输入 Token 总数。</translation>
    </message>
    <message>
        <source>Output tokens generated each second, for all users together.</source>
        <translation>每秒为所有用户生成的输出 Token 总数。</translation>
    </message>
    <message>
        <source>The figure per accelerator divides by all powered accelerators, whatever their role.</source>
        <translation>单卡数值按全部已上电的加速器平均，不区分角色。</translation>
    </message>
    <message>
        <source>Tokens each second for each watt, which equals tokens per joule. Drawn IT power is what accelerators, hosts and the network take at this load. Provisioned power is their peak, or the power limit if that is lower. Facility power is drawn power × PUE.
Click to choose which tokens and which watts.</source>
        <translation>每瓦每秒处理的 Token 数，即每焦耳的 Token 数。实际 IT 功耗是加速器、主机和网络在当前负载下的功耗；预留功率是其峰值功耗，若功率上限更低则取上限；机房总功耗为实际功耗 × PUE。
单击可选择 Token 和功率的统计口径。</translation>
    </message>
    <message>
        <source>Requests in the system at once, queued ones included. Each user has one request at a time.</source>
        <translation>系统中同时存在的请求数，含排队中的请求。每个用户同一时刻只有一个请求。</translation>
    </message>
    <message>
        <source>IT power at this load: accelerators, hosts, switches and the scale-out fabric, without cooling. Provisioned power is their peak, or the power limit if that is lower.</source>
        <translation>当前负载下的 IT 功耗：包括加速器、主机、交换机和横向扩展网络，不含制冷。预留功率是其峰值功耗，若功率上限更低则取上限。</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>未设目标</translation>
    </message>
    <message>
        <source>%1 per accelerator</source>
        <translation>单卡 %1</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 请求/s</translation>
    </message>
    <message>
        <source>of %1 provisioned</source>
        <translation>预留功率 %1</translation>
    </message>
    <message>
        <source>Meets %1</source>
        <translation>达标，目标 %1</translation>
    </message>
    <message>
        <source>Misses %1</source>
        <translation>未达标，目标 %1</translation>
    </message>
    <message>
        <source>%1 %2 meets %3</source>
        <translation>%1 %2，满足 %3</translation>
    </message>
    <message>
        <source>%1 %2 misses %3</source>
        <translation>%1 %2，未满足 %3</translation>
    </message>
    <message>
        <source>The target (%1 %2) is met, at %3.</source>
        <translation>已达到目标（%1 %2），当前为 %3。</translation>
    </message>
    <message>
        <source>The target (%1 %2) is missed, at %3.</source>
        <translation>未达到目标（%1 %2），当前为 %3。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1, median</source>
        <translation>%1，中位数</translation>
    </message>
    <message>
        <source>Before the last edit: %1.</source>
        <translation>上次编辑前：%1。</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>The scale-out network stands outside the racks: its watts count here and against the site&apos;s budget, but not in a rack&apos;s draw or budget.</source>
        <translation>横向扩展网络位于机柜之外：其功耗计入此处和站点的功率预算，但不计入机柜的功耗和功率预算。</translation>
    </message>
    <message>
        <source>without cooling</source>
        <translation>不含制冷</translation>
    </message>
    <message>
        <source>incl. scale-out network</source>
        <translation>含横向扩展网络</translation>
    </message>
    <message>
        <source>incl. %1 scale-out</source>
        <translation>含横向扩展网络 %1</translation>
    </message>
    <message>
        <source>incl. those queued</source>
        <translation>含排队中的请求</translation>
    </message>
    <message>
        <source>80% range unknown</source>
        <translation>80% 区间未知</translation>
    </message>
    <message>
        <source>none</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>offline load</source>
        <translation>离线负载</translation>
    </message>
    <message>
        <source>all wait from the start</source>
        <translation>请求从一开始就在排队</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
</context>
<context>
    <name>LegendText</name>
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
        <source>Before the last edit</source>
        <translation>上次编辑前</translation>
    </message>
    <message>
        <source>Measured, scaled</source>
        <translation>实测（已折算）</translation>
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
        <source>80% range unknown</source>
        <translation>80% 区间未知</translation>
    </message>
    <message>
        <source>Measured, other set-up</source>
        <translation>实测（其他配置）</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>我的实测</translation>
    </message>
</context>
<context>
    <name>Metrics</name>
    <message>
        <source>tokens/s</source>
        <translation>Token/s</translation>
    </message>
    <message>
        <source>tokens/s/W</source>
        <translation>Token/s/W</translation>
    </message>
    <message>
        <source>user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Decode runs elsewhere</source>
        <translation>解码在别处运行</translation>
    </message>
    <message>
        <source>Prefill runs elsewhere</source>
        <translation>预填充在别处运行</translation>
    </message>
    <message>
        <source>Not defined at this load</source>
        <translation>此负载下无定义</translation>
    </message>
    <message>
        <source>80%: %1</source>
        <translation>80%：%1</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>median TTFT (s)</source>
        <translation>TTFT 中位数（s）</translation>
    </message>
    <message>
        <source>median tokens/s per user</source>
        <translation>单用户 Token/s（中位数）</translation>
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
        <source>Time to first token</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>Tokens/s per user</source>
        <translation>单用户生成速度</translation>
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
        <source>TTFT (s)</source>
        <translation>TTFT（s）</translation>
    </message>
    <message>
        <source>tokens/s per user</source>
        <translation>单用户 Token/s</translation>
    </message>
    <message>
        <source>input tokens/s</source>
        <translation>输入 Token/s</translation>
    </message>
    <message>
        <source>Input throughput</source>
        <translation>输入吞吐量</translation>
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
        <source>measured runs give no IT power</source>
        <translation>实测记录不含 IT 功耗</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>p%1 target %2</source>
        <translation>p%1 目标 %2</translation>
    </message>
</context>
<context>
    <name>ReadOutText</name>
    <message>
        <source>%1 per user</source>
        <translation>单用户 %1</translation>
    </message>
    <message>
        <source>misses a target</source>
        <translation>未满足目标</translation>
    </message>
    <message>
        <source>TTFT %1</source>
        <translation>首 Token 时延 %1</translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>%1 weights</source>
        <translation>%1 权重</translation>
    </message>
    <message>
        <source>with MTP</source>
        <translation>启用 MTP</translation>
    </message>
    <message>
        <source>no MTP</source>
        <translation>未启用 MTP</translation>
    </message>
    <message>
        <source>%1: %2 × %3 (%4)</source>
        <translation>%1：%2 × %3（%4）</translation>
    </message>
    <message>
        <source>TTFT %1</source>
        <translation>首 Token 时延 %1</translation>
    </message>
    <message>
        <source>%1 per user</source>
        <translation>单用户 %1</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>%1 out</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>我的实测记录</translation>
    </message>
    <message>
        <source>Measured run</source>
        <translation>实测记录</translation>
    </message>
    <message>
        <source>date unknown</source>
        <translation>日期未知</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out</source>
        <translation>输入 %1 Token，输出 %2 Token</translation>
    </message>
    <message>
        <source>Users and throughput scaled ×%1, from %2 to %3</source>
        <translation>并发数和吞吐量已按 ×%1 折算（由 %2 个折算为 %3）</translation>
    </message>
    <message>
        <source>Measured by %1</source>
        <translation>数据来源：%1</translation>
    </message>
    <message>
        <source>Not scaled: it had as many accelerators as this design uses</source>
        <translation>未折算：加速器数量与本方案实际使用的相同</translation>
    </message>
    <message>
        <source>A measured run is near if it has the same chip, model and serving mode, and lengths within a factor of %1; none is if the design&apos;s cache hit rate is above %2. Its users and throughput are scaled to the accelerators in this design&apos;s workers. A ring marks another set-up: other software, weights or use of MTP. Any run&apos;s layout may differ, so it need not lie on the curve. Runs give no IT power, so none is shown for tokens per watt.</source>
        <translation>相近是指芯片、模型和部署方式相同，且长度之比不超过 %1；方案的缓存命中率高于 %2 时不作比较。并发数和吞吐量已按本方案各实例实际使用的加速器数量折算。空心圆表示其他配置，即软件、权重精度或是否启用 MTP 不同。各记录的并行策略都可能与本方案不同，因此实测点不一定落在曲线上。实测记录不含 IT 功耗，故不显示在每瓦吞吐量图中。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>%1 on %2 × %3 (%4)</source>
        <translation>%1使用 %2 × %3（%4）</translation>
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
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Estimated by Rackwright&apos;s steady-state model; not a measurement.</source>
        <translation>以上为 Rackwright 稳态模型的估算值，并非实测结果。</translation>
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
        <source>, of which %1 stranded</source>
        <translation>，其中 %1 个闲置</translation>
    </message>
    <message>
        <source>Further problems: %1.</source>
        <translation>另有 %1 个问题。</translation>
    </message>
    <message>
        <source>Published runs measured by: %1.</source>
        <translation>公开实测数据来源：%1。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>most users within targets</source>
        <translation>满足目标的最大负载</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 请求/s</translation>
    </message>
    <message>
        <source>offline, saturated</source>
        <translation>离线满负载</translation>
    </message>
    <message>
        <source>%1 reuse</source>
        <translation>前缀复用率 %1</translation>
    </message>
    <message>
        <source>no reuse</source>
        <translation>无前缀复用</translation>
    </message>
    <message>
        <source>prefill only</source>
        <translation>仅预填充</translation>
    </message>
    <message>
        <source>decode only</source>
        <translation>仅解码</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 output tokens/s</source>
        <translation>输出 %1 Token/s</translation>
    </message>
    <message>
        <source>%1 input tokens/s</source>
        <translation>输入 %1 Token/s</translation>
    </message>
    <message>
        <source>%1 of %2 provisioned</source>
        <translation>功耗 %1（预留功率 %2）</translation>
    </message>
    <message>
        <source>All services: %1</source>
        <translation>全部服务合计：%1</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Power: %1</source>
        <translation>功耗：%1</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out</source>
        <translation>输入 %1 / 输出 %2 Token</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a number, then which tokens per which watt</comment>
        <translation>%2：%1</translation>
    </message>
    <message>
        <source>site %1</source>
        <translation>站点 %1</translation>
    </message>
    <message>
        <source>power group %1</source>
        <translation>供电组 %1</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>tray %1</source>
        <translation>托盘 %1</translation>
    </message>
    <message>
        <source>accelerator cap %1</source>
        <translation>单卡功率上限 %1</translation>
    </message>
    <message>
        <source>Power budgets: none.</source>
        <translation>功率预算：无。</translation>
    </message>
    <message>
        <source>static policy</source>
        <translation>静态功率策略</translation>
    </message>
    <message>
        <source>dynamic policy</source>
        <translation>动态功率策略</translation>
    </message>
    <message>
        <source>Power budgets: %1.</source>
        <translation>功率预算：%1。</translation>
    </message>
    <message>
        <source>rack feed %1</source>
        <translation>机柜供电容量 %1</translation>
    </message>
    <message>
        <source>rack cooling %1</source>
        <translation>机柜散热能力 %1</translation>
    </message>
    <message>
        <source>%1 cap %2</source>
        <translation>%1功率上限 %2</translation>
    </message>
    <message>
        <source>%1 share %2</source>
        <translation>%1功率份额 %2</translation>
    </message>
    <message>
        <source>spare shelves: %1</source>
        <translation>冗余电源框 %1 个</translation>
    </message>
    <message>
        <source>%1 reserved per tray</source>
        <translation>每托盘预留 %1</translation>
    </message>
    <message>
        <source>reserve %1</source>
        <translation>预留余量 %1</translation>
    </message>
</context>
<context>
    <name>rackwright::Exporter</name>
    <message>
        <source>Copied the image.</source>
        <translation>已复制图像。</translation>
    </message>
    <message>
        <source>Copied the data.</source>
        <translation>已复制数据。</translation>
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
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>未能保存</translation>
    </message>
</context>
<context>
    <name>rackwright::Notice</name>
    <message>
        <source>Results appear here</source>
        <translation>结果将显示在这里</translation>
    </message>
    <message>
        <source>Drag a system from the palette onto the canvas to see its time to first token, speed per user and tokens per watt.</source>
        <translation>从硬件库把系统拖到画布上，即可查看其首 Token 时延、单用户生成速度和每瓦吞吐量。</translation>
    </message>
    <message>
        <source>No accelerators yet</source>
        <translation>还没有加速器</translation>
    </message>
    <message>
        <source>This design cannot run</source>
        <translation>此方案无法运行</translation>
    </message>
    <message numerus="yes">
        <source>%n more error(s) in the list of problems</source>
        <translation>
            <numerusform>问题列表中另有 %n 个错误</numerusform>
        </translation>
    </message>
    <message>
        <source>The Services page has the results of the others.</source>
        <translation>其他服务的结果见“服务”页。</translation>
    </message>
    <message>
        <source>This service has no hardware yet</source>
        <translation>此服务还没有硬件</translation>
    </message>
    <message>
        <source>Select trays on the canvas and give them a role, or drag in a system from the palette. They then work for this service.</source>
        <translation>在画布上选中托盘并分配角色，或从硬件库拖入一个系统，它们即归此服务使用。</translation>
    </message>
    <message>
        <source>This service is switched off for lack of power</source>
        <translation>功率不足，此服务未上电</translation>
    </message>
    <message>
        <source>This service cannot run</source>
        <translation>此服务无法运行</translation>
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
<context>
    <name>rackwright::ResultsHeader</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The service whose results are shown</source>
        <translation>当前显示结果的服务</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The figures at every load</source>
        <translation>各负载下的指标</translation>
    </message>
    <message>
        <source>Copy or save this page, or its data</source>
        <translation>复制或保存本页的图表、数据</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>整个站点</translation>
    </message>
    <message>
        <source>One service:</source>
        <translation>单个服务：</translation>
    </message>
</context>
<context>
    <name>rackwright::ResultsPanel</name>
    <message>
        <source>Calculating… These figures are from before your edit.</source>
        <translation>正在计算…当前显示的是编辑前的结果。</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This design cannot run</source>
        <translation>此方案无法运行</translation>
    </message>
    <message>
        <source>Explain the Result</source>
        <translation>结果解析</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Where time and memory go at the operating point (F7)</source>
        <translation>工作点处的耗时与显存构成（F7）</translation>
    </message>
    <message>
        <source>Overlay Measured Runs</source>
        <translation>叠加实测记录</translation>
    </message>
    <message>
        <source>Measured runs</source>
        <translation>实测记录</translation>
    </message>
    <message>
        <source>Show the measured runs near this design (F8)</source>
        <translation>显示与本方案相近的实测记录（F8）</translation>
    </message>
    <message>
        <source>Results of All Services</source>
        <translation>所有服务的结果</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Every service side by side, and the site&apos;s total (Shift+F7)</source>
        <translation>并排查看各服务及站点合计（Shift+F7）</translation>
    </message>
</context>
<context>
    <name>rackwright::ServicesPage</name>
    <message>
        <source>See the problems list.</source>
        <translation>详见问题列表。</translation>
    </message>
    <message>
        <source>No hardware</source>
        <translation>没有硬件</translation>
    </message>
    <message>
        <source>Off: no power for it</source>
        <translation>功率不足，未上电</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>未设</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>整个站点</translation>
    </message>
    <message>
        <source>Latencies do not add up across services.</source>
        <translation>各服务的时延不能相加。</translation>
    </message>
    <message>
        <source>%1 of %2 met</source>
        <translation>%1/%2 达标</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>TTFT</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>Tokens/s/user</source>
        <translation>单用户 Token/s</translation>
    </message>
    <message>
        <source>Input tokens/s</source>
        <translation>输入 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>IT power: what a service&apos;s own work adds, with a share of the idle draw by its number of accelerators.</source>
        <translation>IT 功耗：服务自身负载增加的功耗，加上按加速器数量分摊的空载功耗。</translation>
    </message>
    <message>
        <source>Tokens/s/W</source>
        <translation>Token/s/W</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Results of each service</source>
        <translation>各服务的结果</translation>
    </message>
    <message>
        <source>TTFT and speed are medians</source>
        <translation>时延和速度均为中位数</translation>
    </message>
    <message>
        <source>Tokens/s/W: %1</source>
        <translation>Token/s/W：%1</translation>
    </message>
    <message>
        <source>Double-click a service for its plots</source>
        <translation>双击服务查看其曲线</translation>
    </message>
</context>
</TS>
