<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>LineupText</name>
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
        <source>%1 delivers %2 and draws %3: %4.</source>
        <translation>%1：吞吐量为 %2，实际功耗为 %3，每瓦吞吐量为 %4。</translation>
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
        <source>%1 has the most throughput, %2</source>
        <translation>%1的吞吐量最高，为 %2</translation>
    </message>
    <message>
        <source>%1 makes the most of its power, %2</source>
        <translation>%1的每瓦吞吐量最高，为 %2</translation>
    </message>
    <message>
        <source>%1 costs the least, %2</source>
        <translation>%1的成本最低：%2</translation>
    </message>
    <message>
        <source>They deliver the same throughput.</source>
        <translation>各方案的吞吐量相同。</translation>
    </message>
    <message>
        <source>Too few have a throughput that can be compared.</source>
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
        <source>Not like for like. Unlike the baseline in %2: %1.</source>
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
        <source>Cannot run: %1.</source>
        <translation>无法运行：%1。</translation>
    </message>
    <message>
        <source>Not ranked, for missed targets: %1.</source>
        <translation>因未达标而不参与排名：%1。</translation>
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
        <source>No price, so no cost: %1.</source>
        <translation>缺少价格，成本未知：%1。</translation>
    </message>
    <message>
        <source>Scaled at a fixed load, which is not their capacity: %1.</source>
        <translation>按固定负载折算，不代表其服务能力：%1。</translation>
    </message>
    <message>
        <source>Several services, with the first one&apos;s latencies and plots: %1.</source>
        <translation>含多项服务，时延和曲线取自第一项：%1。</translation>
    </message>
    <message>
        <source>Per accelerator</source>
        <translation>每加速器吞吐量</translation>
    </message>
    <message>
        <source>Speed per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>Token cost</source>
        <translation>Token 成本</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>请求速率</translation>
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
        <source>Cost an hour</source>
        <translation>每小时成本</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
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
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>input tokens/s</source>
        <translation>输入 Token/s</translation>
    </message>
    <message>
        <source>output tokens/s per drawn W</source>
        <translation>输出 Token/s/实耗 W</translation>
    </message>
    <message>
        <source>input tokens/s per drawn W</source>
        <translation>输入 Token/s/实耗 W</translation>
    </message>
    <message>
        <source>tokens/s, median</source>
        <translation>Token/s，中位数</translation>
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
        <source>requests/s</source>
        <translation>请求/s</translation>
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
        <source>Each design is scaled to the baseline&apos;s drawn power, %1.</source>
        <translation>各方案均折算到基准方案的实际功耗 %1。</translation>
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
        <source>The load is the most that leaves each user %1 tokens/s or more.</source>
        <translation>负载取单用户生成速度不低于 %1 Token/s 时的最大值。</translation>
    </message>
    <message>
        <source>Roles are balanced for the most throughput.</source>
        <translation>角色配比已按最大吞吐量优化。</translation>
    </message>
    <message>
        <source>Of those with a price, %1 costs the least, %2</source>
        <translation>在价格已知的方案中，%1的成本最低：%2</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>本方案</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和 %2</translation>
    </message>
    <message>
        <source>Design %1</source>
        <translation>%1 方案</translation>
    </message>
    <message>
        <source>Not ranked, for running one phase only: %1.</source>
        <translation>因只运行一个阶段而不参与排名：%1。</translation>
    </message>
    <message>
        <source>Not given the baseline&apos;s job, for another number of services: %1.</source>
        <translation>因服务数量不同而未采用基准方案的任务：%1。</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>装机数量</translation>
    </message>
    <message>
        <source>Designs are given the baseline&apos;s job.</source>
        <translation>各方案采用基准方案的任务。</translation>
    </message>
    <message>
        <source>A single design is not scaled.</source>
        <translation>只有一个方案时不做折算。</translation>
    </message>
    <message>
        <source>Each design is scaled to draw %1.</source>
        <translation>各方案均折算到实际功耗 %1。</translation>
    </message>
    <message>
        <source>Each design is scaled to %1 of provisioned power.</source>
        <translation>各方案均折算到预留功率 %1。</translation>
    </message>
    <message>
        <source>Of those priced as owned, %1 costs the least, %2</source>
        <translation>在按自持成本计价的方案中，%1的成本最低：%2</translation>
    </message>
    <message>
        <source>Balanced roles would give over a fifth more throughput: %1.</source>
        <translation>%1的角色配比不适合此任务，优化后吞吐量可提高两成以上。</translation>
    </message>
    <message>
        <source>Priced at a rent, so not ranked against costs of owning: %1.</source>
        <translation>%1按租赁价计，不与自持成本一同排名。</translation>
    </message>
    <message>
        <source>At another precision than the baseline&apos;s %1: %2.</source>
        <translation>%2的精度与基准（%1）不同。</translation>
    </message>
    <message>
        <source>No measurement is behind the power drawn: %1.</source>
        <translation>%1的功耗为预估值，没有实测依据。</translation>
    </message>
    <message>
        <source>Systems are taken as divisible.</source>
        <translation>折算时假定系统可以按比例拆分。</translation>
    </message>
</context>
<context>
    <name>ProjectedMarks</name>
    <message>
        <source>† Projected: no measurement of this hardware is behind its figures.</source>
        <translation>† 预估（无实测）：该硬件的指标没有实测数据支撑。</translation>
    </message>
</context>
</TS>
