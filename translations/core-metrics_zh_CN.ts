<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CostText</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>A price is missing</source>
        <translation>缺少价格</translation>
    </message>
    <message>
        <source>Cost per million output tokens</source>
        <translation>每百万输出 Token 成本</translation>
    </message>
    <message>
        <source>Cost per million input tokens</source>
        <translation>每百万输入 Token 成本</translation>
    </message>
    <message>
        <source>No output tokens</source>
        <translation>无输出 Token</translation>
    </message>
    <message>
        <source>Cost an hour</source>
        <translation>每小时成本</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>每年 %1</translation>
    </message>
    <message>
        <source>IT energy per million output tokens</source>
        <translation>每百万输出 Token 的 IT 能耗</translation>
    </message>
    <message>
        <source>Facility energy per million output tokens</source>
        <translation>每百万输出 Token 的机房总能耗</translation>
    </message>
    <message>
        <source>%2 kWh at PUE %1</source>
        <translation>%2 kWh，PUE %1</translation>
    </message>
    <message>
        <source>Assumes %1% utilisation. All-in hourly rates already include electricity and cooling, so neither is added.</source>
        <translation>按利用率 %1% 计。全包小时单价已含电费和制冷费用，不再另计。</translation>
    </message>
    <message>
        <source>Assumes %1% utilisation, the purchase price spread over %2 years, and electricity at PUE %3. Staff, interest and the price of the building and scale-out network are not included.</source>
        <translation>按利用率 %1% 计。采购价按 %2 年折旧，电费按 PUE %3 计算；不含人力、利息以及机房和横向扩展网络的建设费用。</translation>
    </message>
    <message>
        <source>%1 The range covers the error in throughput, not in prices.</source>
        <translation>%1区间只反映吞吐量的误差，不含价格误差。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>No hourly rate is known for %1. Enter your own to get the totals.</source>
        <translation>%1 的小时单价未知。填写后才能得出合计。</translation>
    </message>
    <message>
        <source>No purchase price is known for %1. Enter your own to get the totals.</source>
        <translation>%1 的采购价未知。填写后才能得出合计。</translation>
    </message>
    <message>
        <source>Two kinds of price are mixed: a rental price for %1, and a cost of ownership for %2. A rental price includes the provider&apos;s margin. Enter rates of one kind.</source>
        <translation>价格口径不一致：%1 为租赁价，%2 为自持成本。租赁价含服务商利润，请填写同一口径的单价。</translation>
    </message>
    <message>
        <source>The rate for %1 is a rental price, which includes the provider&apos;s margin. Do not compare it with the catalog&apos;s costs of ownership for other hardware.</source>
        <translation>%1 的单价是租赁价，含服务商利润，不宜与硬件库中其他硬件的自持成本直接比较。</translation>
    </message>
    <message>
        <source>These figures are for a load at which the design misses its targets.</source>
        <translation>方案在当前负载下未满足目标，以上数字均按此负载计算。</translation>
    </message>
    <message>
        <source>The cost of prefill that runs elsewhere is not included.</source>
        <translation>在别处运行的预填充未计入成本。</translation>
    </message>
    <message>
        <source>A prefill-only service generates no output tokens. In the total, its cost is spread over the other services&apos; output tokens.</source>
        <translation>仅预填充的服务不产生输出 Token；在合计中，其成本由其他服务的输出 Token 分摊。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>Hourly rate</source>
        <translation>小时单价</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Capital (purchase: %1)</source>
        <translation>折旧（采购总额 %1）</translation>
    </message>
    <message>
        <source>Electricity, with cooling</source>
        <translation>电费（含制冷）</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1 (input)</source>
        <translation>%1（输入）</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>M tokens an hour</source>
        <translation>百万 Token/小时</translation>
    </message>
    <message>
        <source>Cost / M tokens</source>
        <translation>成本/百万 Token</translation>
    </message>
    <message>
        <source>IT energy / M</source>
        <translation>IT 能耗/百万 Token</translation>
    </message>
    <message>
        <source>Facility energy / M</source>
        <translation>总能耗/百万 Token</translation>
    </message>
    <message>
        <source>Prefill pool</source>
        <translation>预填充资源池</translation>
    </message>
    <message>
        <source>Idle share</source>
        <translation>闲置比例</translation>
    </message>
    <message>
        <source>Idle bandwidth</source>
        <translation>闲置带宽</translation>
    </message>
    <message>
        <source>Cost an hour, at most</source>
        <translation>每小时成本上限</translation>
    </message>
    <message>
        <source>Memory and SSD trays</source>
        <translation>内存与 SSD 托盘</translation>
    </message>
    <message>
        <source>Unused accelerators</source>
        <translation>未使用的加速器</translation>
    </message>
    <message>
        <source>IT electricity</source>
        <translation>IT 电费</translation>
    </message>
    <message>
        <source>Cooling electricity</source>
        <translation>制冷电费</translation>
    </message>
    <message>
        <source>The full cost includes hardware that is spare, stranded or powered off: %1.</source>
        <translation>以下硬件处于备用、闲置或未上电状态，但仍全额计入成本：%1。</translation>
    </message>
    <message>
        <source>M is a million output tokens. Each service pays for its own accelerators, working or not. Spare accelerators and memory and SSD trays are shared among services in proportion to their accelerator counts.</source>
        <translation>表中 Token 均指输出 Token。各服务承担自身加速器的成本（无论是否在工作），并按卡数分摊备用加速器及内存、SSD 托盘的成本。</translation>
    </message>
    <message>
        <source>This is the unused share of the pool&apos;s peak memory bandwidth, multiplied by the pool&apos;s total price. The catalog has no price for the memory alone, so this is an upper bound. It is already included in the cost above.</source>
        <translation>按资源池峰值显存带宽的闲置比例乘以该资源池的总成本估算。硬件库没有显存的单独价格，因此所得为上限。此项已包含在上述成本中，不另计。</translation>
    </message>
</context>
<context>
    <name>MetricTable</name>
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
        <source>TTFT</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>median TTFT</source>
        <translation>首 Token 时延中位数</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>TTFT, mean</source>
        <translation>首 Token 时延均值</translation>
    </message>
    <message>
        <source>TTFT at the target&apos;s percentile</source>
        <translation>目标分位数下的首 Token 时延</translation>
    </message>
    <message>
        <source>TPOT, median</source>
        <translation>每输出 Token 时延中位数</translation>
    </message>
    <message>
        <source>Per user</source>
        <translation>单用户速度</translation>
    </message>
    <message>
        <source>tokens/s per user</source>
        <translation>Token/s（单用户）</translation>
    </message>
    <message>
        <source>tokens/s, median</source>
        <translation>Token/s，中位数</translation>
    </message>
    <message>
        <source>Tokens/s per user at the target&apos;s percentile</source>
        <translation>目标分位数下的单用户生成速度</translation>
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
        <source>Powered accelerators</source>
        <translation>上电的加速器数</translation>
    </message>
    <message>
        <source>Input tokens/s per accelerator</source>
        <translation>每加速器输入 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s per accelerator</source>
        <translation>每加速器输出 Token/s</translation>
    </message>
    <message>
        <source>Drawn power</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Provisioned power</source>
        <translation>预留功率</translation>
    </message>
    <message>
        <source>Facility power</source>
        <translation>机房总功耗</translation>
    </message>
    <message>
        <source>Output tokens/s per drawn IT watt</source>
        <translation>每瓦实际 IT 功耗的输出 Token/s</translation>
    </message>
    <message>
        <source>Input + output tokens/s per drawn IT watt</source>
        <translation>每瓦实际 IT 功耗的输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s per provisioned watt</source>
        <translation>每瓦预留功率的输出 Token/s</translation>
    </message>
    <message>
        <source>Input + output tokens/s per provisioned watt</source>
        <translation>每瓦预留功率的输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s per facility watt</source>
        <translation>每瓦机房总功耗的输出 Token/s</translation>
    </message>
    <message>
        <source>Input + output tokens/s per facility watt</source>
        <translation>每瓦机房总功耗的输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Token/s</translation>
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
        <source>Throughput per accelerator</source>
        <translation>每加速器吞吐量</translation>
    </message>
    <message>
        <source>Per accelerator</source>
        <translation>每加速器吞吐量</translation>
    </message>
    <message>
        <source>output tokens/s per accelerator</source>
        <translation>每加速器输出 Token/s</translation>
    </message>
    <message>
        <source>input tokens/s per accelerator</source>
        <translation>每加速器输入 Token/s</translation>
    </message>
    <message>
        <source>Tokens per watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>Tokens/W</source>
        <translation>Token/s/W</translation>
    </message>
    <message>
        <source>output tokens/s per drawn IT watt</source>
        <translation>每瓦实际 IT 功耗的输出 Token/s</translation>
    </message>
    <message>
        <source>input + output tokens/s per drawn IT watt</source>
        <translation>每瓦实际 IT 功耗的输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>output tokens/s per drawn W</source>
        <translation>输出 Token/s/W（按实际功耗）</translation>
    </message>
    <message>
        <source>input tokens/s per drawn W</source>
        <translation>输入 Token/s/W（按实际功耗）</translation>
    </message>
    <message>
        <source>Cost per token</source>
        <translation>单 Token 成本</translation>
    </message>
    <message>
        <source>Cost/M</source>
        <translation>成本/百万</translation>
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
        <source>Cost an hour</source>
        <translation>每小时成本</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>装机数量</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜数</translation>
    </message>
    <message>
        <source>racks</source>
        <translation>个机柜</translation>
    </message>
    <message>
        <source>TTFT p50</source>
        <translation>TTFT p50</translation>
    </message>
    <message>
        <source>Speed per user</source>
        <translation>单用户生成速度</translation>
    </message>
</context>
</TS>
