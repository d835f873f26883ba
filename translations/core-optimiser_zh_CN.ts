<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CandidateText</name>
    <message>
        <source>%1 per accelerator</source>
        <translation>每加速器%1</translation>
    </message>
    <message>
        <source>per million output tokens</source>
        <translation>每百万输出 Token</translation>
    </message>
    <message>
        <source>per million input tokens</source>
        <translation>每百万输入 Token</translation>
    </message>
    <message>
        <source>median TTFT</source>
        <translation>首 Token 时延中位数</translation>
    </message>
    <message>
        <source>tokens/s per user</source>
        <translation>Token/s（单用户）</translation>
    </message>
    <message>
        <source>racks</source>
        <translation>个机柜</translation>
    </message>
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
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Throughput per accelerator</source>
        <translation>每加速器吞吐量</translation>
    </message>
    <message>
        <source>Tokens per watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>Cost per token</source>
        <translation>单 Token 成本</translation>
    </message>
    <message>
        <source>TTFT</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>Tokens/s per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜数</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Token/s</translation>
    </message>
    <message>
        <source>Tokens/W</source>
        <translation>Token/s/W</translation>
    </message>
    <message>
        <source>Per user</source>
        <translation>单用户速度</translation>
    </message>
    <message>
        <source>Cost/M</source>
        <translation>成本/百万</translation>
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
        <source>Over the day the load needs %1 of the workers&apos; accelerator hours. The counts hold nothing in reserve for a failure.</source>
        <translation>全天负载只需用到这些实例总卡时的 %1。以上数量未预留故障冗余。</translation>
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
        <source>%1: No line names the columns. Add a header with hour, and users or requests_per_s.</source>
        <translation>%1：没有找到列名。请添加表头，包含 hour，以及 users 或 requests_per_s。</translation>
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
        <source>No one resource is the limit: %1 more of any gains nothing.</source>
        <translation>没有哪一种资源单独构成瓶颈：任何一种增加 %1 都没有收益。</translation>
    </message>
    <message>
        <source>%1 is worth the most: %2 more gives %3.</source>
        <translation>最值得增加的资源：%1。增加 %2，收益为 %3。</translation>
    </message>
    <message>
        <source>Gains are in the most throughput within the targets, now %1.</source>
        <translation>收益按达标前提下的最高吞吐量计，当前为 %1。</translation>
    </message>
    <message>
        <source>No load meets the targets, so gains are in the TTFT that is saved, now %1.</source>
        <translation>任何负载下都不达标，因此收益按缩短的首 Token 时延计，当前为 %1。</translation>
    </message>
    <message>
        <source>No load meets the targets, so gains are in tokens/s per user, now %1.</source>
        <translation>任何负载下都不达标，因此收益按单用户生成速度计，当前为 %1。</translation>
    </message>
    <message>
        <source>no power limit binds</source>
        <translation>未触及功率限制</translation>
    </message>
    <message>
        <source>with other workers</source>
        <translation>实例划分随之改变</translation>
    </message>
    <message>
        <source>The design&apos;s own fixed load is set aside.</source>
        <translation>此处不采用方案自身的固定负载。</translation>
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
        <source>A service has no hardware, and the others can spare none.</source>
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
        <source>The best of %1 tried is %2, with %3: %4 against the current design.</source>
        <translation>已尝试 %1 个方案，最佳为 %2（%3），较当前方案 %4。</translation>
    </message>
    <message>
        <source>The load is fixed at %1 users.</source>
        <translation>负载固定为 %1 个并发用户。</translation>
    </message>
    <message>
        <source>A price is missing, so they are ranked by throughput: on the same hardware that gives the least hardware cost for a token.</source>
        <translation>缺少价格，因此按吞吐量排序：硬件相同时，吞吐量最高即单 Token 硬件成本最低。</translation>
    </message>
    <message>
        <source>The request rate fixes the throughput, so the quickest answers win.</source>
        <translation>请求速率已决定吞吐量，因此响应最快者胜出。</translation>
    </message>
    <message>
        <source>%1 serves the most: %2 requests/s from %3 concurrent users, in %4 and %5.</source>
        <translation>%1 的服务能力最强：每秒 %2 个请求、%3 个并发用户，占用 %4，功耗 %5。</translation>
    </message>
    <message>
        <source>%1 holds the targets in the least room: %2, drawing %3.</source>
        <translation>%1 达标且占地最少：%2，实际功耗 %3。</translation>
    </message>
    <message>
        <source>Its speed is projected: nobody has measured it.</source>
        <translation>其性能为预估值，尚无实测。</translation>
    </message>
    <message numerus="yes">
        <source>It ties with %n other(s): their 80% ranges overlap.</source>
        <translation>
            <numerusform>最佳方案与另外 %n 个方案的 80% 区间重叠，难分高下。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the chosen systems fits the floor. Choose others, or allow more floor.</source>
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
        <source>Output tokens; drawn IT watts; medians. Per user: tokens/s. Cost/M: for a million tokens.</source>
        <translation>Token 按输出计，功耗按实际 IT 功耗计，时延和速度取中位数。单用户速度的单位为 Token/s；“成本/百万”指每百万 Token 成本。</translation>
    </message>
    <message>
        <source>Input tokens; drawn IT watts; medians. Cost/M: for a million tokens.</source>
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
    <message>
        <source>This design&apos;s hardware</source>
        <translation>本方案的硬件</translation>
    </message>
    <message>
        <source>A block holds at most %1 copies, so power is left over. Plan the site in parts.</source>
        <translation>一个机柜组最多 %1 份，因此功率仍有剩余。请把站点分成几部分规划。</translation>
    </message>
    <message>
        <source>Its speed is projected; the best of measured hardware is %1 (%2).</source>
        <translation>其性能为预估值；有实测的硬件中，最佳为 %1（%2）。</translation>
    </message>
    <message>
        <source>%1, %2 stranded</source>
        <translation>%1，%2 个闲置</translation>
    </message>
    <message>
        <source>It holds them with any one tray failed; the figures shown are with none failed.</source>
        <translation>任一托盘故障时仍然达标；所示数据为无故障时的数值。</translation>
    </message>
    <message>
        <source>It holds them with any one rack failed; the figures shown are with none failed.</source>
        <translation>任一机柜故障时仍然达标；所示数据为无故障时的数值。</translation>
    </message>
    <message>
        <source>That gain is not certain: their 80% ranges overlap.</source>
        <translation>两者的 80% 区间重叠，这一提升尚不确定。</translation>
    </message>
</context>
<context>
    <name>SweepInputs</name>
    <message>
        <source>tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Prompt length</source>
        <translation>输入长度</translation>
    </message>
    <message>
        <source>Output length</source>
        <translation>输出长度</translation>
    </message>
    <message>
        <source>Prefix reuse</source>
        <translation>前缀复用率</translation>
    </message>
    <message>
        <source>Speed target</source>
        <translation>生成速度目标</translation>
    </message>
    <message>
        <source>tokens/s per user</source>
        <translation>单用户 Token/s</translation>
    </message>
    <message>
        <source>TTFT target</source>
        <translation>首 Token 时延目标</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>请求速率</translation>
    </message>
    <message>
        <source>requests/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>Prefill chunk</source>
        <translation>预填充分块大小</translation>
    </message>
    <message>
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>Accelerator cap</source>
        <translation>单卡功率上限</translation>
    </message>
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
        <source>%1, and is clear of a tie from %2.</source>
        <translation>%1，并从 %2 起明显领先。</translation>
    </message>
    <message>
        <source>%1, but stays within a tie.</source>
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
        <source>%1; at %2 of them the lead is within the 80% ranges, so a tie.</source>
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
        <source>the cost of a token equals that of %1 if a %2, with its share of the rack, costs this much of a %3: %4, %5.</source>
        <translation>要使单 Token 成本与 %1 相等，每颗 %2（含分摊的机柜成本）与每颗 %3 的价格之比应为：%4，%5。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 has another model, workload, targets, load or phases than %2.</source>
        <translation>%1 的模型、请求特征、目标、负载或阶段与 %2 不同。</translation>
    </message>
</context>
<context>
    <name>TailText</name>
    <message>
        <source>That is for a fixed number of users, who keep the queue full. Requests that arrive at random queue differently.</source>
        <translation>以上是固定用户数的结果，此时队列始终是满的。请求随机到达时，排队情况不同。</translation>
    </message>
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
</context>
</TS>
