<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>IncidentsForm</name>
    <message>
        <source>No longer in the design</source>
        <translation>已不在方案中</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>发生时刻</translation>
    </message>
    <message>
        <source>From the first counted request.</source>
        <translation>从第一个计入统计的请求到达时算起。</translation>
    </message>
    <message>
        <source>New budget</source>
        <translation>新预算</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>删除事件</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>A tray or rack fails or comes back, a budget changes, or the power controller loses its telemetry.</source>
        <translation>托盘或机柜发生故障或恢复、预算变更，或功率控制器遥测中断。</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Copies, of %1</source>
        <translation>套数（共 %1 套）</translation>
    </message>
    <message>
        <source>In how many copies of the block this happens. Leave it empty for all of them.</source>
        <translation>此事件发生在多少套中。留空表示全部。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>ScenarioForm</name>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>到达方式</translation>
    </message>
    <message>
        <source>In a closed loop, each user sends the next request when the last is answered. The others come whether or not the site keeps up.</source>
        <translation>闭环时，每个用户收到上一个回答后才发送下一个请求。其他方式下，无论站点是否来得及处理，请求都照常到达。</translation>
    </message>
    <message>
        <source>Rate scale</source>
        <translation>负载倍数</translation>
    </message>
    <message>
        <source>Load scale</source>
        <translation>负载倍数</translation>
    </message>
    <message>
        <source>Multiplies the request rate, or the users of a closed loop.</source>
        <translation>请求速率或闭环用户数的倍数。</translation>
    </message>
    <message>
        <source>1 is the steady state&apos;s operating point: %1, at a concurrency of %2.</source>
        <translation>倍数为 1 即稳态工作点：%1，并发数 %2。</translation>
    </message>
    <message>
        <source>Rate in a burst</source>
        <translation>突发倍数</translation>
    </message>
    <message>
        <source>Over the mean rate. Bursts take a fifth of the time, or less if they are over four times the mean.</source>
        <translation>突发期间的速率与平均速率之比。突发占总时长的五分之一；倍数超过 4 时，占比更小。</translation>
    </message>
    <message>
        <source>Length of a burst</source>
        <translation>突发时长</translation>
    </message>
    <message>
        <source>On average.</source>
        <translation>每次突发的平均持续时间。</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>长度分布</translation>
    </message>
    <message>
        <source>Uniform ones stay within the workload&apos;s spread. Log-normal ones have its means, and a long tail.</source>
        <translation>均匀分布：长度不超出“请求特征”中的波动范围。对数正态分布：均值相同，但带有长尾。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变异系数</translation>
    </message>
    <message>
        <source>A length&apos;s standard deviation over its mean.</source>
        <translation>长度的标准差与均值之比。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>请求轨迹</translation>
    </message>
    <message>
        <source>The project keeps the traces that it imports.</source>
        <translation>导入的请求轨迹保存在工程中。</translation>
    </message>
    <message>
        <source>Drop an Azure, BurstGPT or Mooncake trace on the window, or any CSV or JSONL file of requests.</source>
        <translation>把 Azure、BurstGPT 或 Mooncake 请求轨迹，或任意记录请求的 CSV、JSONL 文件拖到窗口中。</translation>
    </message>
    <message>
        <source>Sent to</source>
        <translation>目标服务</translation>
    </message>
    <message>
        <source>The other services keep their own load.</source>
        <translation>其他服务保持各自的负载。</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>跳过的行</translation>
    </message>
    <message>
        <source>Import a trace…</source>
        <translation>导入请求轨迹…</translation>
    </message>
    <message>
        <source>Or drop its file on the window.</source>
        <translation>也可以把文件拖到窗口中。</translation>
    </message>
    <message>
        <source>Remove it from the project</source>
        <translation>从工程中移除</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行设置</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Those that are counted. Empty: the whole trace, or enough for a stable p99.</source>
        <translation>计入统计的请求数。留空则回放整条请求轨迹，或自动取足以使 p99 稳定的数量。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>随机种子相同，结果就相同。</translation>
    </message>
    <message>
        <source>Start cold</source>
        <translation>冷启动</translation>
    </message>
    <message>
        <source>Begin with an empty site and count every request, as a benchmark does. Otherwise the site is warmed up first.</source>
        <translation>像基准测试那样，从空载站点开始并统计每个请求。否则先预热站点。</translation>
    </message>
    <message>
        <source>Routing and control</source>
        <translation>路由与控制</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Cache-aware routing prefers the worker that holds a prefix, unless its queue costs more than that saves.</source>
        <translation>缓存感知路由优先选择持有前缀的实例，除非在该实例排队的代价超过节省的时间。</translation>
    </message>
    <message>
        <source>Control interval</source>
        <translation>控制周期</translation>
    </message>
    <message>
        <source>Between the dynamic power controller&apos;s decisions.</source>
        <translation>动态功率控制器两次决策的间隔。</translation>
    </message>
    <message>
        <source>Telemetry delay</source>
        <translation>遥测延迟</translation>
    </message>
    <message>
        <source>Until a power reading reaches the controller.</source>
        <translation>功耗读数传到控制器所需的时间。</translation>
    </message>
    <message>
        <source>Storage bandwidth</source>
        <translation>存储带宽</translation>
    </message>
    <message>
        <source>For loading weights that the cache pool does not hold. All workers share it.</source>
        <translation>用于加载缓存池中没有的权重，由所有实例共享。</translation>
    </message>
    <message>
        <source>The defaults are assumptions.</source>
        <translation>默认值均为假设值。</translation>
    </message>
    <message>
        <source>1 is each service&apos;s steady-state operating point.</source>
        <translation>1 对应各服务的稳态工作点。</translation>
    </message>
    <message>
        <source>Use it as the service&apos;s job</source>
        <translation>用作服务的请求特征和负载</translation>
    </message>
    <message>
        <source>The live results and Design for Me then take its mean lengths, reuse and rate.</source>
        <translation>实时结果和“为我设计”将采用它的平均长度、复用率和速率。</translation>
    </message>
    <message>
        <source>The trace has only %1, and is replayed once.</source>
        <translation>请求轨迹只有 %1 个请求，且只回放一遍。</translation>
    </message>
</context>
<context>
    <name>SimulationCharts</name>
    <message>
        <source>No finished request has this figure.</source>
        <translation>已完成的请求都没有此项数据。</translation>
    </message>
    <message>
        <source>requests within it (%)</source>
        <translation>累计请求占比（%）</translation>
    </message>
    <message>
        <source>Finished requests</source>
        <translation>已完成的请求</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>时间（s）</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>TTFT (s)</source>
        <translation>TTFT（s）</translation>
    </message>
    <message>
        <source>Time per output token</source>
        <translation>每输出 Token 时延</translation>
    </message>
    <message>
        <source>TPOT (ms)</source>
        <translation>TPOT（ms）</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>端到端时延</translation>
    </message>
    <message>
        <source>time to the last token (s)</source>
        <translation>至最后一个 Token 的时延（s）</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>In prefill</source>
        <translation>预填充中</translation>
    </message>
    <message>
        <source>In decode</source>
        <translation>解码中</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>到达速率</translation>
    </message>
    <message>
        <source>requests/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>KV use and cache hits</source>
        <translation>KV 占用与缓存命中</translation>
    </message>
    <message>
        <source>share (%)</source>
        <translation>比例（%）</translation>
    </message>
    <message>
        <source>KV room in use</source>
        <translation>KV 空间占用率</translation>
    </message>
    <message>
        <source>Cache hit rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>site IT power (kW)</source>
        <translation>站点 IT 功耗（kW）</translation>
    </message>
    <message>
        <source>Mean draw</source>
        <translation>平均功耗</translation>
    </message>
    <message>
        <source>Peak draw</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>功率预算</translation>
    </message>
</context>
<context>
    <name>rackwright::LatencyPage</name>
    <message>
        <source>Percentiles</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>Save requests as CSV…</source>
        <translation>将请求明细保存为 CSV…</translation>
    </message>
    <message>
        <source>Highest rate at p99</source>
        <translation>p99 达标的最高速率</translation>
    </message>
    <message>
        <source>no rate holds</source>
        <translation>任何速率都不达标</translation>
    </message>
    <message>
        <source>takes several runs</source>
        <translation>需多次仿真</translation>
    </message>
    <message>
        <source>needs a target</source>
        <translation>需先设定目标</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Simulates several loads, without the events, and with Poisson arrivals in place of a closed loop.</source>
        <translation>在多个负载下仿真；不含事件，闭环改用泊松到达。</translation>
    </message>
    <message>
        <source>Save Requests</source>
        <translation>保存请求明细</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The requests were not saved.</source>
        <translation>请求明细未能保存。</translation>
    </message>
    <message>
        <source>(and %1 more)</source>
        <translation>（另有 %1 项）</translation>
    </message>
    <message>
        <source>Highest rate, no events</source>
        <translation>最高速率（不含事件）</translation>
    </message>
</context>
<context>
    <name>rackwright::RackLoad</name>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Always in a step</source>
        <translation>持续忙碌</translation>
    </message>
    <message>
        <source>Failed, off or loading</source>
        <translation>故障、未上电或加载中</translation>
    </message>
    <message>
        <source>The first %1 of %2 racks</source>
        <translation>前 %1 个机柜（共 %2 个）</translation>
    </message>
</context>
<context>
    <name>rackwright::SimulationPanel</name>
    <message>
        <source>Simulation</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>时延</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>All services</source>
        <translation>全部服务</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>开始仿真</translation>
    </message>
    <message>
        <source>Out of date: the design has changed since this run. Simulate again.</source>
        <translation>结果已过期：方案在此次仿真后有改动。请重新仿真。</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在仿真…</translation>
    </message>
    <message>
        <source>Replay traffic, request by request</source>
        <translation>逐条回放请求</translation>
    </message>
    <message>
        <source>A simulation shows what a steady state cannot: tail latency, queues in a burst, and what happens when a tray fails or the budget drops. Choose the traffic on the left and press Simulate.</source>
        <translation>仿真能显示稳态分析看不到的情况：尾时延、突发时的排队，以及托盘故障或预算下调的影响。请在左侧选择流量，然后点击“开始仿真”。</translation>
    </message>
    <message>
        <source>Nothing was simulated</source>
        <translation>未能仿真</translation>
    </message>
</context>
<context>
    <name>rackwright::TimelinePage</name>
    <message>
        <source>Load on the racks</source>
        <translation>机柜负载</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1 时刻：%2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
</TS>
