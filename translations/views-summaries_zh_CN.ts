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
        <source>The scale-out network stands outside the racks: its watts count here and against the site&apos;s budget, but not in a rack&apos;s draw or budget.</source>
        <translation>横向扩展网络位于机柜之外：其功耗计入此处和站点的功率预算，但不计入机柜的功耗和功率预算。</translation>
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
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
</context>
<context>
    <name>InputRows</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out, ±%3</source>
        <translation>输入 %1 Token，输出 %2 Token，长度 ±%3</translation>
    </message>
    <message>
        <source>no reuse</source>
        <translation>无前缀复用</translation>
    </message>
    <message>
        <source>%1 reuse of %2 prefix tokens</source>
        <translation>前缀复用率 %1，前缀总量 %2 Token</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>请求特征</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Power budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Terms of cost</source>
        <translation>成本口径</translation>
    </message>
    <message>
        <source>%1 utilisation</source>
        <translation>利用率 %1</translation>
    </message>
    <message>
        <source>hourly rates</source>
        <translation>按小时单价计</translation>
    </message>
    <message>
        <source>purchase over %1 years</source>
        <translation>采购，按 %1 年折旧</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Trays in the cache</source>
        <translation>加入缓存的托盘</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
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
        <source>80%: %1</source>
        <translation>80%：%1</translation>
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
        <source>Not scaled: it had as many accelerators as this design uses</source>
        <translation>未折算：加速器数量与本方案实际使用的相同</translation>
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
        <source>A measured run counts as near if it has the same chip, model and serving mode, and lengths within a factor of %1. No run is near if the design&apos;s cache hit rate is above %2. A run&apos;s users and throughput are scaled to the accelerators in this design&apos;s workers. A ring marks a run with different software, weights or use of MTP. A run&apos;s layout may also differ, so it need not lie on the curve. Runs do not report IT power, so none is shown for tokens per watt.</source>
        <translation>相近是指芯片、模型和部署方式相同，且长度之比不超过 %1；方案的缓存命中率高于 %2 时不作比较。并发数和吞吐量已按本方案各实例实际使用的加速器数量折算。空心圆表示其他配置，即软件、权重精度或是否启用 MTP 不同。各记录的并行策略都可能与本方案不同，因此实测点不一定落在曲线上。实测记录不含 IT 功耗，故不显示在每瓦吞吐量图中。</translation>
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
        <source>%1 tokens in, %2 out</source>
        <translation>输入 %1 / 输出 %2 Token</translation>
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
        <source>%1 %2</source>
        <comment>a number, then which tokens per which watt</comment>
        <translation>%2：%1</translation>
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
        <source>rack feed %1</source>
        <translation>机柜供电容量 %1</translation>
    </message>
    <message>
        <source>rack cooling %1</source>
        <translation>机柜散热能力 %1</translation>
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
    <message>
        <source>static policy</source>
        <translation>静态功率策略</translation>
    </message>
    <message>
        <source>dynamic policy</source>
        <translation>动态功率策略</translation>
    </message>
    <message>
        <source>Power budgets: none.</source>
        <translation>功率预算：无。</translation>
    </message>
    <message>
        <source>Power budgets: %1.</source>
        <translation>功率预算：%1。</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Power: %1</source>
        <translation>功耗：%1</translation>
    </message>
</context>
</TS>
