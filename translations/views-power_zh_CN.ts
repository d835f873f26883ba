<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>StudyCharts</name>
    <message>
        <source>trays: %1</source>
        <translation>%1 个托盘</translation>
    </message>
    <message>
        <source>lowest clock %1</source>
        <translation>最低频率 %1</translation>
    </message>
    <message>
        <source>compute trays in the budget</source>
        <translation>预算内的计算托盘数</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>TTFT (s)</source>
        <translation>首 Token 时延（s）</translation>
    </message>
    <message>
        <source>Dynamic policy (latencies: median)</source>
        <translation>动态策略（时延取中位数）</translation>
    </message>
    <message>
        <source>Speed per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>median tokens/s per user</source>
        <translation>单用户 Token/s 中位数</translation>
    </message>
    <message>
        <source>This service has no such figure at this load.</source>
        <translation>该服务在此负载下没有这项指标。</translation>
    </message>
    <message>
        <source>cap on each accelerator (W)</source>
        <translation>单卡功率上限（W）</translation>
    </message>
    <message>
        <source>Tokens per watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>draws %1</source>
        <translation>实际功耗 %1</translation>
    </message>
    <message>
        <source>misses a target</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Present cap</source>
        <translation>当前上限</translation>
    </message>
    <message>
        <source>Most tokens per watt</source>
        <translation>每瓦吞吐量最高</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选</translation>
    </message>
</context>
<context>
    <name>rackwright::BudgetModel</name>
    <message>
        <source>off</source>
        <translation>未上电</translation>
    </message>
    <message>
        <source>× %1 of %2</source>
        <translation>× %1 / %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 %2, binds</source>
        <translation>%2 %1，已触及</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Switched off for lack of power.</source>
        <translation>因功率不足而未上电。</translation>
    </message>
    <message>
        <source>A rack and its trays are given for one copy.</source>
        <translation>机柜及其托盘的数值按一份计。</translation>
    </message>
    <message>
        <source>Double-click, or type a number, to set a budget. Leave it empty for none.</source>
        <translation>双击或直接输入数字以设置预算；留空表示不设预算。</translation>
    </message>
    <message>
        <source>The lowest of its own limits, after the reserve.</source>
        <translation>本级各项限制中最低的一项，已扣除预留余量。</translation>
    </message>
    <message>
        <source>Set aside for it: its peak under any caps, or its limit if that is lower.</source>
        <translation>为其预留的功率：计入功率上限后的峰值功耗；若本级上限更低，则取该上限。</translation>
    </message>
    <message>
        <source>IT power at the operating point. The bar is full at what is provisioned.</source>
        <translation>工作点的实际 IT 功耗。满格表示预留功率。</translation>
    </message>
    <message>
        <source>What it would draw with every part on, at its rated power.</source>
        <translation>所有部件上电并以额定功率运行时的功耗。</translation>
    </message>
    <message>
        <source>Provisioned, but not drawn.</source>
        <translation>已预留但未使用的功率。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>生效的上限</translation>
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
        <source>Peak</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置功率</translation>
    </message>
    <message>
        <source>Set a budget</source>
        <translation>设置功率预算</translation>
    </message>
    <message>
        <source>Remove a budget</source>
        <translation>取消功率预算</translation>
    </message>
</context>
<context>
    <name>rackwright::BudgetSummary</name>
    <message>
        <source>A target is missed.</source>
        <translation>有目标未满足。</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>横向扩展网络</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>制冷</translation>
    </message>
    <message>
        <source>Where the watts go: %1</source>
        <translation>功耗构成：%1</translation>
    </message>
    <message>
        <source>It draws nothing.</source>
        <translation>没有功耗。</translation>
    </message>
    <message>
        <source>Cooling is the rest of the facility at a PUE of %1. It is outside the budgets, which are IT power.</source>
        <translation>“制冷”指机房中 IT 设备以外的全部功耗，按 PUE %1 计算。预算只计 IT 功耗，不含此项。</translation>
    </message>
    <message>
        <source>%1 × %2:</source>
        <translation>%1 × %2:</translation>
    </message>
    <message>
        <source>The site&apos;s draw by role, with hosts</source>
        <translation>站点各角色的功耗（含主机）</translation>
    </message>
    <message>
        <source>A service is switched off.</source>
        <translation>有服务已关闭。</translation>
    </message>
</context>
<context>
    <name>rackwright::BudgetsPage</name>
    <message>
        <source>The budget stays as it was. %1</source>
        <translation>预算保持不变。%1</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Nothing is drawn until the design runs.</source>
        <translation>方案无法运行，暂无实际功耗。</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Double-click a budget, or type a number on its row, to change it. Racks and trays are given for one copy.</source>
        <translation>双击预算，或选中该行后直接输入数字，即可修改。机柜和托盘的数值按一份计。</translation>
    </message>
</context>
<context>
    <name>rackwright::CapsPage</name>
    <message>
        <source>Caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>The caps with the most tokens per watt</source>
        <translation>每瓦吞吐量最高的功率上限</translation>
    </message>
    <message>
        <source>A role&apos;s line leaves the other caps as they are. A cap that meets the targets comes first. Click a point or a row to choose it.</source>
        <translation>每条曲线只改变该角色的功率上限，其他上限不变；优先选取满足目标的上限。单击数据点或表格行即可选择。</translation>
    </message>
    <message>
        <source>%1 at %2: this is the design as it is.</source>
        <translation>%1的功率上限为 %2，与当前方案相同。</translation>
    </message>
    <message>
        <source>Apply this cap</source>
        <translation>应用此上限</translation>
    </message>
    <message>
        <source>Cap %1 at %2</source>
        <translation>将%1的功率上限设为 %2</translation>
    </message>
</context>
<context>
    <name>rackwright::LossCard</name>
    <message>
        <source>If I lose %1% of my power, which role should give it up?</source>
        <translation>如果可用功率减少 %1%，应由哪个角色让出？</translation>
    </message>
</context>
<context>
    <name>rackwright::LossPage</name>
    <message>
        <source>Losing power</source>
        <translation>削减功耗</translation>
    </message>
    <message>
        <source>Give up power: %1</source>
        <translation>削减功耗：%1</translation>
    </message>
    <message>
        <source>Apply: %1</source>
        <translation>应用：%1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>rackwright::PolicyPage</name>
    <message>
        <source>Use the static policy</source>
        <translation>采用静态策略</translation>
    </message>
    <message>
        <source>Use the dynamic policy</source>
        <translation>采用动态策略</translation>
    </message>
    <message>
        <source>This design under each policy</source>
        <translation>本方案在两种策略下的表现</translation>
    </message>
    <message>
        <source>For the latencies, each working accelerator carries the load that it would with no budget. “Most that meets the targets” would hold them at the target and hide the cost.</source>
        <translation>比较时延时，工作中的加速器均保持不设预算时的单卡负载。若采用“满足目标的最大负载”，时延会停在目标值上，看不出代价。</translation>
    </message>
    <message>
        <source>Static is in use</source>
        <translation>正在使用静态策略</translation>
    </message>
    <message>
        <source>Dynamic is in use</source>
        <translation>正在使用动态策略</translation>
    </message>
    <message>
        <source>How many more trays fit?</source>
        <translation>还能多容纳多少托盘？</translation>
    </message>
    <message>
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>Set the budget</source>
        <translation>设置预算</translation>
    </message>
</context>
<context>
    <name>rackwright::PowerPanel</name>
    <message>
        <source>Power and cost</source>
        <translation>功率与成本</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Static against dynamic</source>
        <translation>静态与动态对比</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Latencies of</source>
        <translation>时延所属服务</translation>
    </message>
</context>
<context>
    <name>rackwright::StudyPage</name>
    <message>
        <source>Estimated by Rackwright&apos;s steady-state model; not a measurement.</source>
        <translation>由 Rackwright 的稳态模型估算，并非实测。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
</context>
</TS>
