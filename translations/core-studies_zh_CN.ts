<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BudgetText</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>Every accelerator</source>
        <translation>每个加速器</translation>
    </message>
    <message>
        <source>%1 after any reserve</source>
        <translation>%1（已扣除预留余量）</translation>
    </message>
    <message>
        <source>%1: the %2 of %3 keeps some trays powered off.</source>
        <translation>%1：受%2 %3 限制，部分托盘未上电。</translation>
    </message>
    <message>
        <source>%1: the %2 of %3 keeps some trays powered off, and reduces clocks to %4.</source>
        <translation>%1：受%2 %3 限制，部分托盘未上电，频率降至 %4。</translation>
    </message>
    <message>
        <source>%1: the %2 of %3 reduces clocks to %4.</source>
        <translation>%1：受%2 %3 限制，频率降至 %4。</translation>
    </message>
    <message>
        <source>Scale-out fabric</source>
        <translation>横向扩展网络</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>预留余量</translation>
    </message>
    <message>
        <source>Not handed out</source>
        <translation>未分配</translation>
    </message>
    <message>
        <source>Oversubscribed</source>
        <translation>超额分配</translation>
    </message>
    <message>
        <source>Switches and optics between the racks, counted at the site.</source>
        <translation>机柜之间的交换机和光模块，计入站点。</translation>
    </message>
    <message>
        <source>The share of the budget that is never allocated.</source>
        <translation>预算中始终不分配的部分。</translation>
    </message>
    <message>
        <source>Power within the limit that is not allocated to any powered-on tray.</source>
        <translation>在上限之内、但未分配给任何已上电托盘的功率。</translation>
    </message>
    <message>
        <source>The power provisioned for the parts exceeds their shared limit by this much. They share the limit according to their actual draw.</source>
        <translation>下级预留功率之和超出本级上限的部分。各下级按实际功耗共享该上限。</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>供电容量</translation>
    </message>
    <message>
        <source>cooling limit</source>
        <translation>散热能力</translation>
    </message>
    <message>
        <source>shelf supply</source>
        <translation>电源框容量</translation>
    </message>
    <message>
        <source>reservation</source>
        <translation>每托盘预留</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>share</source>
        <translation>功率份额</translation>
    </message>
    <message>
        <source>No power limit is reached: every tray is powered on and at full speed.</source>
        <translation>未触及任何功率限制：所有托盘均已上电并全速运行。</translation>
    </message>
    <message>
        <source>Other limits reached: %1.</source>
        <translation>另有 %1 项限制已触及。</translation>
    </message>
</context>
<context>
    <name>CacheText</name>
    <message>
        <source>overloaded</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>%1 (misses a target)</source>
        <translation>%1（未达标）</translation>
    </message>
    <message>
        <source>This service has no running worker that prefills, so there is no cache to study. Give it trays and the power for them.</source>
        <translation>此服务没有正在运行的预填充实例，因此没有可分析的缓存。请为它分配托盘和所需功率。</translation>
    </message>
    <message>
        <source>This service&apos;s prefill runs elsewhere, so a cache here gains nothing.</source>
        <translation>此服务的预填充在别处运行，在这里设缓存没有收益。</translation>
    </message>
    <message>
        <source>This workload repeats no prefix, so a cache gains nothing. State its prefix reuse, or replay a trace that records prefix blocks.</source>
        <translation>此服务的请求没有重复的前缀，缓存没有收益。请填写前缀复用率，或回放记录了前缀块的请求轨迹。</translation>
    </message>
    <message>
        <source>No two prompts in this trace share a prefix, so a cache gains nothing.</source>
        <translation>此请求轨迹中的请求没有共同前缀，缓存没有收益。</translation>
    </message>
    <message>
        <source>at %1 requests/s</source>
        <translation>（%1 请求/s）</translation>
    </message>
    <message>
        <source>at a concurrency of %1</source>
        <translation>（并发数 %1）</translation>
    </message>
    <message>
        <source>The design has no cache. A cache of %1 would have a hit rate of %2 of prompt tokens.</source>
        <translation>此方案没有缓存。若配置 %1 缓存，可命中 %2 的输入 Token。</translation>
    </message>
    <message>
        <source>The cache of %1 hits every repeated prefix: %2 of prompt tokens. %3 would be enough.</source>
        <translation>现有 %1 缓存已能命中全部重复前缀（占输入 Token 的 %2），实际只需 %3。</translation>
    </message>
    <message>
        <source>The cache of %1 hits %2 of prompt tokens. With %3 it would hit %4.</source>
        <translation>现有 %1 缓存可命中 %2 的输入 Token；增至 %3 可命中 %4。</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Median TTFT</source>
        <translation>首 Token 时延中位数</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>当前方案</translation>
    </message>
    <message>
        <source>All that repeats</source>
        <translation>可容纳全部重复内容</translation>
    </message>
    <message>
        <source>Hit rates come from the prefix blocks of “%1”, starting with an empty cache. A longer trace would need a larger cache.</source>
        <translation>命中率按“%1”的前缀块、从空缓存开始计算。更长的请求轨迹需要更大的缓存。</translation>
    </message>
    <message>
        <source>Prefixes are assumed to be equally popular.</source>
        <translation>假设各前缀的热度相同。</translation>
    </message>
    <message>
        <source>Each request is assumed to reach the worker that holds its prefix. Beyond the present size, the curves add memory trays.</source>
        <translation>假设每个请求都被路由到持有其前缀的实例。超出现有容量的部分按添加内存托盘计算。</translation>
    </message>
    <message>
        <source>Pool all host memory</source>
        <translation>池化全部主机内存</translation>
    </message>
    <message>
        <source>Add a memory tray</source>
        <translation>添加一个内存托盘</translation>
    </message>
    <message>
        <source>Add an SSD tray</source>
        <translation>添加一个 SSD 托盘</translation>
    </message>
    <message>
        <source>Add a prefill tray</source>
        <translation>添加一个预填充托盘</translation>
    </message>
    <message>
        <source>Add %1 prefill trays</source>
        <translation>添加 %1 个预填充托盘</translation>
    </message>
    <message>
        <source>%1 in a new rack</source>
        <translation>%1（需新增机柜）</translation>
    </message>
    <message>
        <source>%1, in each of %2 copies</source>
        <translation>%1（共 %2 份，每份都添加）</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Drawn power</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Neither: more cache and more prefill both add next to nothing (bottleneck: %1).</source>
        <translation>都不必加：增加缓存或预填充托盘几乎都没有收益（瓶颈：%1）。</translation>
    </message>
    <message>
        <source>%1: %2 throughput for %3.</source>
        <translation>%1：吞吐量变化 %2，功耗 %3。</translation>
    </message>
    <message>
        <source>%1: %2 throughput for %3. More cache would give %4 for %5.</source>
        <translation>%1：吞吐量变化 %2，功耗 %3；若改为增加缓存，吞吐量变化 %4，功耗 %5。</translation>
    </message>
    <message>
        <source>%1: %2 throughput for %3. More prefill would give %4 for %5.</source>
        <translation>%1：吞吐量变化 %2，功耗 %3；若改为增加预填充托盘，吞吐量变化 %4，功耗 %5。</translation>
    </message>
    <message>
        <source>Throughput and power are those of an offline load.</source>
        <translation>吞吐量和功耗按离线负载计算。</translation>
    </message>
    <message>
        <source>Throughput and power are for the highest load that meets the targets.</source>
        <translation>吞吐量和功耗按满足目标的最大负载计算。</translation>
    </message>
    <message>
        <source>Every TTFT is %1.</source>
        <translation>首 Token 时延均按同一负载计算%1。</translation>
    </message>
    <message>
        <source>A cache tray&apos;s gain is an upper bound: on CloudMatrix, reads over the network were measured to cost more than is modelled here.</source>
        <translation>缓存托盘的收益是上限：据 CloudMatrix 实测，经网络读取的开销高于此处的估算。</translation>
    </message>
    <message>
        <source>The added prefill tray would not be part of any worker.</source>
        <translation>新增的预填充托盘无法加入任何实例。</translation>
    </message>
    <message>
        <source>A worker cannot be formed from fewer prefill trays, so options are ranked by gain per tray.</source>
        <translation>预填充托盘再少就无法组成实例，因此各选项按每个托盘的平均收益排序。</translation>
    </message>
    <message>
        <source>The cache pool duplicates what is in accelerator memory, so it helps only once it is larger than that cache.</source>
        <translation>缓存池会重复保存显存中已有的内容，因此只有容量超过显存缓存后才有收益。</translation>
    </message>
</context>
<context>
    <name>CandidateText</name>
    <message>
        <source>prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>aggregated</source>
        <translation>混部</translation>
    </message>
    <message>
        <source>Most throughput</source>
        <translation>吞吐量最高</translation>
    </message>
    <message>
        <source>Most tokens per watt</source>
        <translation>每瓦吞吐量最高</translation>
    </message>
    <message>
        <source>Least cost per token</source>
        <translation>单 Token 成本最低</translation>
    </message>
    <message>
        <source>TTFT, median (s)</source>
        <translation>首 Token 时延中位数（s）</translation>
    </message>
    <message>
        <source>Tokens/s per user, median</source>
        <translation>单用户生成速度中位数（Token/s）</translation>
    </message>
    <message>
        <source>US$ %1</source>
        <translation>%1 成本（US$）</translation>
    </message>
    <message>
        <source>CN¥ %1</source>
        <translation>%1 成本（CN¥）</translation>
    </message>
    <message>
        <source>1 rack</source>
        <translation>1 个机柜</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a figure and its unit</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out</source>
        <translation>输入 %1 Token，输出 %2 Token</translation>
    </message>
    <message>
        <source>reuse %1</source>
        <translation>前缀复用率 %1</translation>
    </message>
    <message>
        <source>TTFT ≤ %1 s (%2)</source>
        <translation>首 Token 时延 ≤ %1 s（%2）</translation>
    </message>
    <message>
        <source>≥ %1 tokens/s per user (%2)</source>
        <translation>单用户 ≥ %1 Token/s（%2）</translation>
    </message>
    <message>
        <source>no targets</source>
        <translation>未设目标</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>accelerators and their role</comment>
        <translation>%1 卡%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户数</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>Prefill workers</source>
        <translation>预填充实例</translation>
    </message>
    <message>
        <source>Decode workers</source>
        <translation>解码实例</translation>
    </message>
    <message>
        <source>Aggregated workers</source>
        <translation>混部实例</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Over the day, the load uses %1 of the workers&apos; accelerator-hours. The worker counts include no spare capacity for failures.</source>
        <translation>全天负载用到这些实例总卡时的 %1。实例数量未预留故障冗余。</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>%1, %2 against the baseline</source>
        <translation>%1，相对基准 %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1; its lead over %2 is too close to call.</source>
        <translation>%1，但与 %2难分高下。</translation>
    </message>
    <message>
        <source>%1 cannot run.</source>
        <translation>%1 无法运行。</translation>
    </message>
    <message>
        <source>%1 delivers %2 and draws %3, which is %4.</source>
        <translation>%1的吞吐量为 %2，实际功耗为 %3，每瓦吞吐量为 %4。</translation>
    </message>
    <message>
        <source>At the median, a user waits %1 for the first token and then gets %2 tokens/s.</source>
        <translation>按中位数计，用户等待 %1 收到首个 Token，之后的生成速度为 %2 Token/s。</translation>
    </message>
    <message>
        <source>It costs %1.</source>
        <translation>成本为%1。</translation>
    </message>
    <message>
        <source>No design meets its targets, so none is ranked.</source>
        <translation>没有方案达标，因此不排名。</translation>
    </message>
    <message>
        <source>Only %1 meets its targets.</source>
        <translation>只有 %1达标。</translation>
    </message>
    <message>
        <source>%1 costs the least, %2</source>
        <translation>%1的成本最低：%2</translation>
    </message>
    <message>
        <source>Among designs priced by cost of ownership, %1 costs the least, %2</source>
        <translation>在按自持成本计价的方案中，%1的成本最低：%2</translation>
    </message>
    <message>
        <source>Of those with a price, %1 costs the least, %2</source>
        <translation>在价格已知的方案中，%1的成本最低：%2</translation>
    </message>
    <message>
        <source>%1 has the most throughput, %2</source>
        <translation>%1的吞吐量最高，为 %2</translation>
    </message>
    <message>
        <source>%1 is the most power-efficient, at %2</source>
        <translation>%1的能效最高，为 %2</translation>
    </message>
    <message>
        <source>They deliver the same throughput.</source>
        <translation>各方案的吞吐量相同。</translation>
    </message>
    <message>
        <source>Fewer than two designs have a comparable throughput.</source>
        <translation>吞吐量可比的方案不足两个。</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>workload</source>
        <translation>请求特征</translation>
    </message>
    <message>
        <source>targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>terms of cost</source>
        <translation>成本口径</translation>
    </message>
    <message>
        <source>services or phases</source>
        <translation>服务或阶段</translation>
    </message>
    <message>
        <source>Not like for like: the baseline differs from %1 in %2.</source>
        <translation>对比条件不一致：%1的%2与基准不同。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 misses its targets.</source>
        <translation>%1 未达标。</translation>
    </message>
    <message>
        <source>A single design is not scaled.</source>
        <translation>只有一个方案时不做折算。</translation>
    </message>
    <message>
        <source>Cannot run: %1.</source>
        <translation>无法运行：%1。</translation>
    </message>
    <message>
        <source>Missed targets exclude %1 from the ranking.</source>
        <translation>%1未达标，因此不参与排名。</translation>
    </message>
    <message>
        <source>Running only one phase excludes %1 from the ranking.</source>
        <translation>%1只运行一个阶段，因此不参与排名。</translation>
    </message>
    <message>
        <source>The baseline&apos;s job was not applied to %1, because the number of services differs.</source>
        <translation>%1的服务数量与基准不同，因此未采用基准方案的任务。</translation>
    </message>
    <message>
        <source>The baseline has no price, so nothing is scaled.</source>
        <translation>基准方案缺少价格，因此未作折算。</translation>
    </message>
    <message>
        <source>The baseline cannot run, so nothing is scaled.</source>
        <translation>基准方案无法运行，因此未作折算。</translation>
    </message>
    <message>
        <source>Balancing the roles would raise the throughput of %1 by more than 20%.</source>
        <translation>优化角色配比后，%1的吞吐量可提高 20% 以上。</translation>
    </message>
    <message>
        <source>The cost of %1 is unknown: no price.</source>
        <translation>%1缺少价格，因此成本未知。</translation>
    </message>
    <message>
        <source>Rental prices are used for %1, and are not ranked against costs of ownership.</source>
        <translation>%1按租赁价计，不与自持成本一同排名。</translation>
    </message>
    <message>
        <source>The precision of %2 differs from the baseline&apos;s (%1).</source>
        <translation>%2的精度与基准（%1）不同。</translation>
    </message>
    <message>
        <source>The power of %1 is estimated, not measured.</source>
        <translation>%1的功耗为预估值，并非实测。</translation>
    </message>
    <message>
        <source>The scaled figures for %1 are for a fixed load, not for full capacity.</source>
        <translation>%1按固定负载折算，结果不代表其最大服务能力。</translation>
    </message>
    <message>
        <source>For %1, latencies and plots cover only the first of several services.</source>
        <translation>%1含多项服务，时延和曲线只取第一项服务。</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>按实际配置</translation>
    </message>
    <message>
        <source>Equal drawn power</source>
        <translation>相同实际功耗</translation>
    </message>
    <message>
        <source>Equal provisioned power</source>
        <translation>相同预留功率</translation>
    </message>
    <message>
        <source>Equal cost</source>
        <translation>相同成本</translation>
    </message>
    <message>
        <source>Equal accelerator count</source>
        <translation>相同加速器数量</translation>
    </message>
    <message>
        <source>%1, KV %2</source>
        <translation>%1，KV %2</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>本方案</translation>
    </message>
    <message>
        <source>Design %1</source>
        <translation>%1 方案</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Scaled × %1</source>
        <translation>折算 × %1</translation>
    </message>
    <message>
        <source>Not scaled</source>
        <translation>未折算</translation>
    </message>
    <message>
        <source>Misses its targets</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>money, and what it is for</comment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a figure and its unit</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>并发用户数</translation>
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
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Confidence: speed</source>
        <translation>可信度：速度</translation>
    </message>
    <message>
        <source>Confidence: power</source>
        <translation>可信度：功耗</translation>
    </message>
    <message>
        <source>Ranges are 80% ranges.</source>
        <translation>所列范围均为 80% 区间。</translation>
    </message>
    <message>
        <source>★ best; ☆ ahead, but too close to call against those marked ≈. Percentages are against the baseline, and ranges are 80% ranges.</source>
        <translation>★ 最佳；☆ 领先，但与标 ≈ 者难分高下。百分比为相对基准的差异，所列范围均为 80% 区间。</translation>
    </message>
    <message>
        <source>Designs are compared as built, whatever their size.</source>
        <translation>各方案按实际配置对比，不按规模折算。</translation>
    </message>
    <message>
        <source>Each design is scaled to draw %1.</source>
        <translation>各方案均折算到实际功耗 %1。</translation>
    </message>
    <message>
        <source>Each design is scaled to the baseline&apos;s drawn power, %1.</source>
        <translation>各方案均折算到基准方案的实际功耗 %1。</translation>
    </message>
    <message>
        <source>Each design is scaled to %1 of provisioned power.</source>
        <translation>各方案均折算到预留功率 %1。</translation>
    </message>
    <message>
        <source>Each design is scaled to the baseline&apos;s provisioned power, %1.</source>
        <translation>各方案均折算到基准方案的预留功率 %1。</translation>
    </message>
    <message>
        <source>Each design is scaled to the baseline&apos;s cost, %1 an hour.</source>
        <translation>各方案均折算到基准方案的成本，即每小时 %1。</translation>
    </message>
    <message>
        <source>Each design is scaled to the baseline&apos;s %1 accelerators.</source>
        <translation>各方案均折算到基准方案的 %1 个加速器。</translation>
    </message>
    <message>
        <source>Scaling assumes fractional systems.</source>
        <translation>折算时假定系统可以按比例拆分。</translation>
    </message>
    <message>
        <source>Each design runs at the highest load that gives every user at least %1 tokens/s.</source>
        <translation>各方案均取单用户生成速度不低于 %1 Token/s 时的最大负载。</translation>
    </message>
    <message>
        <source>The designs run the baseline&apos;s job.</source>
        <translation>各方案均运行基准方案的任务。</translation>
    </message>
    <message>
        <source>Roles are balanced for the most throughput.</source>
        <translation>角色配比已按最大吞吐量优化。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和 %2</translation>
    </message>
</context>
<context>
    <name>DayCurve</name>
    <message>
        <source>%1: Give the load in one column, named users or requests_per_s.</source>
        <translation>%1：请把负载放在一列中，列名为 users 或 requests_per_s。</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not an hour. Write 0 to 23, or a time such as 14:30.</source>
        <translation>%1 第 %2 行：“%3”不是有效的小时。请写 0 到 23，或 14:30 这样的时间。</translation>
    </message>
    <message>
        <source>%1: Hour %2 has no row. Give every hour from 0 to 23.</source>
        <translation>%1：缺少 %2 点的数据。请给出 0 到 23 点的每个小时。</translation>
    </message>
    <message>
        <source>%1: No hour has any load. Check the column %2.</source>
        <translation>%1：所有时段的负载都为零。请检查 %2 列。</translation>
    </message>
    <message>
        <source>%1: A day&apos;s load may have at most %2. Keep one row for each hour.</source>
        <translation>%1：日负载文件不得超过 %2。请每小时只保留一行。</translation>
    </message>
    <message>
        <source>%1: The header row is missing. Add one with hour, and users or requests_per_s.</source>
        <translation>%1：找不到表头。请添加表头，包含 hour，以及 users 或 requests_per_s。</translation>
    </message>
</context>
<context>
    <name>LimitsText</name>
    <message>
        <source>Compute</source>
        <translation>算力</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>显存带宽</translation>
    </message>
    <message>
        <source>Memory capacity</source>
        <translation>显存容量</translation>
    </message>
    <message>
        <source>Scale-up link</source>
        <translation>纵向扩展链路</translation>
    </message>
    <message>
        <source>Scale-out network</source>
        <translation>横向扩展网络</translation>
    </message>
    <message>
        <source>Cache read bandwidth</source>
        <translation>缓存读取带宽</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No single resource is the bottleneck: adding %1 to any one of them gains nothing.</source>
        <translation>没有哪一种资源单独构成瓶颈：任何一种增加 %1 都没有收益。</translation>
    </message>
    <message>
        <source>%1 is worth the most: %2 more gives %3.</source>
        <translation>最值得增加的资源：%1。增加 %2，收益为 %3。</translation>
    </message>
    <message>
        <source>Gains are in the highest throughput that meets the targets, currently %1.</source>
        <translation>收益按达标前提下的最高吞吐量计，当前为 %1。</translation>
    </message>
    <message>
        <source>No load meets the targets, so gains are reductions in TTFT, which is currently %1.</source>
        <translation>任何负载下都不达标，因此收益按缩短的首 Token 时延计，当前为 %1。</translation>
    </message>
    <message>
        <source>No load meets the targets, so gains are in tokens/s per user, now %1.</source>
        <translation>任何负载下都不达标，因此收益按单用户生成速度计，当前为 %1。</translation>
    </message>
    <message>
        <source>The design&apos;s own fixed load is ignored here.</source>
        <translation>此处不采用方案自身的固定负载。</translation>
    </message>
    <message>
        <source>no power limit binds</source>
        <translation>未触及功率限制</translation>
    </message>
    <message>
        <source>with other workers</source>
        <translation>实例划分随之改变</translation>
    </message>
</context>
<context>
    <name>ProjectedMarks</name>
    <message>
        <source>† Projected: these figures are not based on any measurement of this hardware.</source>
        <translation>† 预估（无实测）：这些指标没有该硬件的实测数据作依据。</translation>
    </message>
</context>
<context>
    <name>ShortlistText</name>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最接近</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>难分高下</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>It meets the targets as built, but not after a failure.</source>
        <translation>无故障时达标，发生故障后则不达标。</translation>
    </message>
    <message>
        <source>One service has no hardware, and the other services have none to spare.</source>
        <translation>有一项服务没有硬件，其他服务也没有余量可分。</translation>
    </message>
    <message>
        <source>The current design is already the best of %1 tried, with %2.</source>
        <translation>已尝试 %1 个方案，当前方案即为最佳（%2）。</translation>
    </message>
    <message>
        <source>The current design misses its targets; %1 meets them, with %2.</source>
        <translation>当前方案未达标；可达标的方案为 %1（%2）。</translation>
    </message>
    <message>
        <source>The current design cannot run; %1 meets the targets, with %2.</source>
        <translation>当前方案无法运行；可达标的方案为 %1（%2）。</translation>
    </message>
    <message>
        <source>The best of the %1 designs tried is %2, with %3 (%4 compared with the current design).</source>
        <translation>已尝试 %1 个方案，最佳为 %2（%3），较当前方案 %4。</translation>
    </message>
    <message>
        <source>The load is fixed at %1 users.</source>
        <translation>负载固定为 %1 个并发用户。</translation>
    </message>
    <message>
        <source>A price is missing, so designs are ranked by throughput. On the same hardware, the highest throughput gives the lowest hardware cost per token.</source>
        <translation>缺少价格，因此按吞吐量排序：硬件相同时，吞吐量最高即单 Token 硬件成本最低。</translation>
    </message>
    <message>
        <source>The request rate determines the throughput, so the fastest responses rank first.</source>
        <translation>请求速率已决定吞吐量，因此响应最快的方案排在最前。</translation>
    </message>
    <message>
        <source>%1 has the highest capacity: %2 requests/s from %3 concurrent users, using %4 and drawing %5.</source>
        <translation>%1 的服务能力最强：每秒 %2 个请求、%3 个并发用户，占用 %4，功耗 %5。</translation>
    </message>
    <message>
        <source>%1 meets the targets in the least floor space: %2, drawing %3.</source>
        <translation>%1 达标且占地最少：%2，实际功耗 %3。</translation>
    </message>
    <message>
        <source>This design&apos;s hardware</source>
        <translation>本方案的硬件</translation>
    </message>
    <message>
        <source>It still meets the targets if any one tray fails. The figures shown assume no failure.</source>
        <translation>任一托盘故障时仍然达标；所示数据为无故障时的数值。</translation>
    </message>
    <message>
        <source>It still meets the targets if any one rack fails. The figures shown assume no failure.</source>
        <translation>任一机柜故障时仍然达标；所示数据为无故障时的数值。</translation>
    </message>
    <message>
        <source>A block holds at most %1 copies, so power is left over. Plan the site in parts.</source>
        <translation>一个机柜组最多 %1 份，因此功率仍有剩余。请把站点分成几部分规划。</translation>
    </message>
    <message>
        <source>Its speed is a projection, not a measurement.</source>
        <translation>其性能为预估值，尚无实测。</translation>
    </message>
    <message>
        <source>Its speed is projected. The best hardware with measurements is %1 (%2).</source>
        <translation>其性能为预估值；有实测的硬件中，最佳为 %1（%2）。</translation>
    </message>
    <message>
        <source>That gain is uncertain, because the two designs&apos; 80% ranges overlap.</source>
        <translation>两个方案的 80% 区间重叠，因此这一提升尚不确定。</translation>
    </message>
    <message numerus="yes">
        <source>It ties with %n other(s): their 80% ranges overlap.</source>
        <translation>
            <numerusform>最佳方案与另外 %n 个方案的 80% 区间重叠，难分高下。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the chosen systems fits in the floor space. Choose others, or allow more rack positions.</source>
        <translation>现有机位放不下任何一种所选系统。请改选其他系统，或增加机位。</translation>
    </message>
    <message>
        <source>There is no hardware to size. Choose a system.</source>
        <translation>没有可用于测算规模的硬件。请选择一个系统。</translation>
    </message>
    <message>
        <source>Nothing that was tried can run.</source>
        <translation>尝试过的方案都无法运行。</translation>
    </message>
    <message>
        <source>Nothing meets the targets. The nearest is %1.</source>
        <translation>没有方案能达标。最接近的是 %1。</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>MTP</source>
        <translation>MTP</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户数</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>Figures are for output tokens and IT power drawn. Latencies and per-user tokens/s are medians. Cost/M is per million tokens.</source>
        <translation>Token 按输出计，功耗按实际 IT 功耗计，时延和速度取中位数。单用户速度的单位为 Token/s；“成本/百万”指每百万 Token 成本。</translation>
    </message>
    <message>
        <source>Figures are for input tokens and IT power drawn. Latencies are medians. Cost/M is per million tokens.</source>
        <translation>Token 按输入计，功耗按实际 IT 功耗计，时延取中位数。“成本/百万”指每百万 Token 成本。</translation>
    </message>
    <message>
        <source>%1: %2 × %3 as %4 × %5</source>
        <translation>%1：%2 × %3，组成 %4 个 %5 实例</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1（已固定）</translation>
    </message>
    <message>
        <source>%1, %2 stranded</source>
        <translation>%1，%2 个闲置</translation>
    </message>
    <message>
        <source>%1, batch&#xa0;%2</source>
        <translation>%1，平均批大小 %2</translation>
    </message>
    <message>
        <source>MTP off</source>
        <translation>MTP 关闭</translation>
    </message>
    <message>
        <source>MTP drafts %1</source>
        <translation>MTP 草稿 Token 数 %1</translation>
    </message>
    <message>
        <source>Batch limit %1 a rank</source>
        <translation>每 Rank 批大小上限 %1</translation>
    </message>
    <message>
        <source>Chunks of %1 tokens</source>
        <translation>预填充分块 %1 Token</translation>
    </message>
    <message>
        <source>Caps: %1</source>
        <translation>功率上限：%1</translation>
    </message>
    <message>
        <source>Raises the speed target to %1 tokens/s per user.</source>
        <translation>将单用户生成速度目标提高到 %1 Token/s。</translation>
    </message>
    <message>
        <source>%1; 80% range %2–%3 (%4)</source>
        <translation>%1；80% 区间 %2–%3；可信度：%4</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1；可信度：%2</translation>
    </message>
    <message>
        <source>%1 is not fully populated, or differs from the catalog&apos;s.</source>
        <translation>%1 未满配，或与硬件库中的配置不同。</translation>
    </message>
    <message>
        <source>Budget of a rack: %1</source>
        <translation>每机柜功率预算：%1</translation>
    </message>
</context>
<context>
    <name>StudyText</name>
    <message>
        <source>median TTFT %1</source>
        <translation>首 Token 时延中位数 %1</translation>
    </message>
    <message>
        <source>p99 TTFT %1</source>
        <translation>首 Token 时延 p99 %1</translation>
    </message>
    <message>
        <source>speed per user %1</source>
        <translation>单用户生成速度 %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>budget %1</source>
        <translation>预算 %1</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>%1 (missing a target)</source>
        <translation>%1（未达标）</translation>
    </message>
    <message>
        <source>No single role can save that much power.</source>
        <translation>任何一个角色都无法单独省下这么多功率。</translation>
    </message>
    <message>
        <source>There is only one role to cap. Capping it at %1 keeps %2 of the throughput.</source>
        <translation>只有一种角色可限制：上限设为 %1 时吞吐量保留 %2。</translation>
    </message>
    <message>
        <source>Only %1 can save that much alone. Capping it at %2 keeps %3 of the throughput.</source>
        <translation>只有%1能单独省下这么多功率：上限设为 %2 时吞吐量保留 %3。</translation>
    </message>
    <message>
        <source>%1 and %2 are too close to call: they keep %3 and %4 of the throughput.</source>
        <translation>%1与%2难分高下：吞吐量分别保留 %3 和 %4。</translation>
    </message>
    <message>
        <source>If only one role is capped, it should be %1: a cap of %2 keeps %3 of the throughput, compared with %4 for capping %5.</source>
        <translation>若只限制一个角色，应限制%1：上限设为 %2 时吞吐量保留 %3；改为限制%5则保留 %4。</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>input tokens/s</source>
        <translation>输入 Token/s</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>All roles</source>
        <translation>所有角色</translation>
    </message>
    <message>
        <source>met</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>At the design&apos;s load</source>
        <translation>在方案设定的负载下</translation>
    </message>
    <message>
        <source>Compute trays on, of %1</source>
        <translation>上电的计算托盘（共 %1 个）</translation>
    </message>
    <message>
        <source>Accelerators on</source>
        <translation>上电的加速器</translation>
    </message>
    <message>
        <source>Lowest clock</source>
        <translation>最低频率</translation>
    </message>
    <message>
        <source>Provisioned</source>
        <translation>预留功率</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置功率</translation>
    </message>
    <message>
        <source>Throughput, %1</source>
        <translation>吞吐量（%1）</translation>
    </message>
    <message>
        <source>The same per provisioned watt</source>
        <translation>每瓦预留功率的吞吐量</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>At the same load per accelerator</source>
        <translation>在相同的单卡负载下</translation>
    </message>
    <message>
        <source>TTFT, median</source>
        <translation>首 Token 时延中位数</translation>
    </message>
    <message>
        <source>TTFT, p99</source>
        <translation>首 Token 时延 p99</translation>
    </message>
    <message>
        <source>Tokens/s per user</source>
        <translation>单用户 Token/s</translation>
    </message>
    <message>
        <source>The design cannot run with the policy set to %1.</source>
        <translation>该方案在%1策略下无法运行。</translation>
    </message>
    <message>
        <source>Both policies power on every tray in the design.</source>
        <translation>两种策略都能让方案中的全部托盘上电。</translation>
    </message>
    <message>
        <source>Trays powered on: %1 under the dynamic policy and %2 under static. Dynamic gives %3 throughput.</source>
        <translation>动态策略下有 %1 个托盘上电，静态策略下有 %2 个；前者的吞吐量相对后者 %3。</translation>
    </message>
    <message>
        <source>Most at full speed</source>
        <translation>全速下托盘最多</translation>
    </message>
    <message>
        <source>Most throughput</source>
        <translation>吞吐量最高</translation>
    </message>
    <message>
        <source>Trays</source>
        <translation>托盘数</translation>
    </message>
    <message>
        <source>There is no budget on the site, a group or a rack, so any number of trays fits. Set one to see how many more the dynamic policy runs.</source>
        <translation>站点、供电组和机柜都没有功率预算，托盘数量不受限制。设置预算后即可看到动态策略能多运行多少托盘。</translation>
    </message>
    <message>
        <source>The budget is too small for one tray of this mix.</source>
        <translation>按当前配比，预算连一个托盘也容纳不下。</translation>
    </message>
    <message>
        <source>Under the static policy, no tray of this mix fits. Under the dynamic policy, throughput peaks at a tray count of %1.</source>
        <translation>按当前配比，静态策略容纳不下任何托盘。动态策略在 %1 个托盘时吞吐量最高。</translation>
    </message>
    <message>
        <source>Trays that fit this budget: %1 under the static policy, and %2 at full speed under the dynamic policy. That is %3 more, for %4 throughput with no added latency.</source>
        <translation>此预算在静态策略下可容纳 %1 个托盘；动态策略下可全速运行 %2 个，多出 %3 个，吞吐量 %4，时延不变。</translation>
    </message>
    <message>
        <source>Trays that fit this budget: %1 under the static policy. The dynamic policy fits no more at full speed.</source>
        <translation>此预算在静态策略下可容纳 %1 个托盘，动态策略无法全速运行更多。</translation>
    </message>
    <message>
        <source>Throughput peaks at a tray count of %1 (%2 versus static).</source>
        <translation>托盘数为 %1 时吞吐量最高，相对静态策略 %2。</translation>
    </message>
    <message>
        <source>The latency cost is: %1.</source>
        <translation>此时的时延代价：%1。</translation>
    </message>
    <message>
        <source>Trays are added in this design&apos;s proportions, with their share of switches and fabric. Each carries the load that it would with no budget. Rounding to whole workers and rack space are not modelled.</source>
        <translation>托盘按本方案的配比增加，并分摊交换机和网络的功耗；每个托盘的负载与无预算时相同。未考虑实例取整和机柜空间。</translation>
    </message>
    <message>
        <source>Power spikes are not modelled either. TTFT can fall, because slower decoding shortens the prefill queue.</source>
        <translation>也未考虑功耗突发。解码变慢会缩短预填充队列，因此首 Token 时延可能下降。</translation>
    </message>
    <message>
        <source>The policy comparison can give different results: there, each policy powers off the trays that it needs least, and forms workers from the rest.</source>
        <translation>两种策略的对比表可能与此不同：表中每种策略都会关闭最不需要的托盘，再用其余托盘重新组成实例。</translation>
    </message>
    <message>
        <source>Best cap</source>
        <translation>最佳上限</translation>
    </message>
    <message>
        <source>per drawn watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>%1 at %2: throughput %3, draw %4, tokens per watt %5.</source>
        <translation>%1的功率上限设为 %2 后的变化：吞吐量 %3，实际功耗 %4，每瓦吞吐量 %5。</translation>
    </message>
    <message>
        <source>A target is missed.</source>
        <translation>有目标未满足。</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅%1</translation>
    </message>
    <message>
        <source>All roles alike</source>
        <translation>各角色同等限制</translation>
    </message>
    <message>
        <source>The dynamic policy&apos;s split</source>
        <translation>由动态策略分配</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Throughput kept</source>
        <translation>保留的吞吐量</translation>
    </message>
    <message>
        <source>saves %1 at most</source>
        <translation>最多节省 %1</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Power must fall from %2 to %1.</source>
        <translation>功耗须从 %2 降至 %1。</translation>
    </message>
    <message>
        <source>The design cannot run on so little power.</source>
        <translation>功率过低，方案无法运行。</translation>
    </message>
    <message>
        <source>The budget is fully used, so the power that a cap saves goes to other trays.</source>
        <translation>功率已触及预算，因此设上限省下的功率会被其他托盘用掉。</translation>
    </message>
    <message>
        <source>There is only one role, and a cap on it cannot save that much.</source>
        <translation>只有一种角色，且仅靠功率上限省不下这么多。</translation>
    </message>
    <message>
        <source>It is best to lower the budget and let the dynamic policy allocate it, which keeps %1 of the throughput.</source>
        <translation>最佳做法是降低预算并交由动态策略分配，吞吐量可保留 %1。</translation>
    </message>
    <message>
        <source>It is best to cap all roles equally, which keeps %1 of the throughput.</source>
        <translation>最佳做法是对各角色同等限制，吞吐量可保留 %1。</translation>
    </message>
</context>
<context>
    <name>SweepInputs</name>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Hourly price</source>
        <translation>每小时价格</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>采购价</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>SweepText</name>
    <message>
        <source>%1: %2 overtakes %3 at about %4</source>
        <translation>%1：%2 在 %4 附近反超 %3</translation>
    </message>
    <message>
        <source>%1, and is clearly ahead from %2.</source>
        <translation>%1，并从 %2 起明显领先。</translation>
    </message>
    <message>
        <source>%1, but the lead stays too close to call.</source>
        <translation>%1，但两者始终难分高下。</translation>
    </message>
    <message>
        <source>%1 at %2 of %3 points</source>
        <translation>%1（在 %2/%3 个点上领先）</translation>
    </message>
    <message>
        <source>%1: the best is %2</source>
        <translation>%1：最佳为 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1; at %2 of these points the 80% ranges overlap, so the lead is too close to call.</source>
        <translation>%1；其中 %2 个点上的 80% 区间重叠，难分高下。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>A price is missing for %1. Type it among the design&apos;s prices.</source>
        <translation>%1 缺少价格。请在方案的价格中填写。</translation>
    </message>
    <message>
        <source>This figure is unknown for %1.</source>
        <translation>%1 的这项指标未知。</translation>
    </message>
    <message>
        <source>%1 differs from %2 in model, workload, targets, load or phases.</source>
        <translation>%1 的模型、请求特征、目标、负载或阶段与 %2 不同。</translation>
    </message>
    <message numerus="yes">
        <source>%1 misses its targets or cannot run at %n point(s).</source>
        <translation>
            <numerusform>%1 在 %n 个点上未达标或无法运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Projected, not measured: %1.</source>
        <translation>预估（无实测）：%1。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 时为 %1</translation>
    </message>
    <message>
        <source>nothing at %1</source>
        <translation>%1 时即使免费也不划算</translation>
    </message>
    <message>
        <source>its cost per token matches that of %1 when a %2, including its share of the rack, costs this share of the price of a %3: %4, %5.</source>
        <translation>要使单 Token 成本与 %1 相等，每颗 %2（含分摊的机柜成本）与每颗 %3 的价格之比应为：%4，%5。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>取值为 %1 时：%2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>TailText</name>
    <message>
        <source>Simulated at %1</source>
        <translation>按 %1 仿真</translation>
    </message>
    <message>
        <source>Simulated with “%1” at %2</source>
        <translation>用“%1”按 %2 仿真</translation>
    </message>
    <message>
        <source>%1, after the worst failure of one tray</source>
        <translation>%1（影响最大的一个托盘故障）</translation>
    </message>
    <message>
        <source>%1, after the worst failure of one rack</source>
        <translation>%1（影响最大的一个机柜故障）</translation>
    </message>
    <message>
        <source>%1, with no failure</source>
        <translation>%1（无故障）</translation>
    </message>
    <message>
        <source>After a failure: %1</source>
        <translation>发生故障后：%1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>This result is for a fixed number of users, who keep the queue full. With random arrivals, queueing is different.</source>
        <translation>以上是固定用户数的结果，此时队列始终是满的。请求随机到达时，排队情况不同。</translation>
    </message>
</context>
</TS>
