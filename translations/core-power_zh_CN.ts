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
        <source>%1: the %2 of %3 keeps trays off.</source>
        <translation>%1：受%2 %3 限制，部分托盘未上电。</translation>
    </message>
    <message>
        <source>%1: the %2 of %3 keeps trays off, and slows clocks to %4.</source>
        <translation>%1：受%2 %3 限制，部分托盘未上电，频率降至 %4。</translation>
    </message>
    <message>
        <source>%1: the %2 of %3 slows clocks to %4.</source>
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
        <source>The share of the budget that is never handed out.</source>
        <translation>预算中始终不分配的部分。</translation>
    </message>
    <message>
        <source>Within the limit, but given to no tray that is on.</source>
        <translation>在上限之内，但未分给任何已上电的托盘。</translation>
    </message>
    <message>
        <source>The parts are provisioned this much more than the limit over them, and share it by their real draw.</source>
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
        <source>No power limit binds: every tray is on, at full speed.</source>
        <translation>未触及任何功率限制：所有托盘均已上电并全速运行。</translation>
    </message>
    <message>
        <source>Further limits that bind: %1.</source>
        <translation>另有 %1 项限制已触及。</translation>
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
        <source>No role can give up that much alone.</source>
        <translation>任何一个角色都无法单独让出这么多功率。</translation>
    </message>
    <message>
        <source>There is only one role, so nothing to choose between: capped at %1 it keeps %2 of the throughput.</source>
        <translation>只有一种角色，无需取舍：上限设为 %1 时吞吐量保留 %2。</translation>
    </message>
    <message>
        <source>Only %1 can give it up alone: capped at %2 it keeps %3 of the throughput.</source>
        <translation>只有%1能单独让出：上限设为 %2 时吞吐量保留 %3。</translation>
    </message>
    <message>
        <source>%1 and %2 are too close to call: they keep %3 and %4 of the throughput.</source>
        <translation>%1与%2难分高下：吞吐量分别保留 %3 和 %4。</translation>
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
        <source>Both policies run every tray that the design holds.</source>
        <translation>两种策略都能让方案中的全部托盘上电。</translation>
    </message>
    <message>
        <source>Dynamic runs %1 of this design&apos;s trays and static %2: throughput %3.</source>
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
        <source>Static admits no tray of this mix. Dynamic gives the most throughput with %1.</source>
        <translation>按当前配比，静态策略容纳不下任何托盘。动态策略在 %1 个托盘时吞吐量最高。</translation>
    </message>
    <message>
        <source>Trays in this budget: %1 under static, and %2 at full speed under dynamic. That is %3 more, and throughput %4, at no cost in latency.</source>
        <translation>此预算在静态策略下可容纳 %1 个托盘；动态策略下可全速运行 %2 个，多出 %3 个，吞吐量 %4，时延不变。</translation>
    </message>
    <message>
        <source>Trays in this budget: %1 under static, and no more at full speed under dynamic.</source>
        <translation>此预算在静态策略下可容纳 %1 个托盘，动态策略无法全速运行更多。</translation>
    </message>
    <message>
        <source>Throughput peaks with %1, at %2 over static.</source>
        <translation>托盘数为 %1 时吞吐量最高，相对静态策略 %2。</translation>
    </message>
    <message>
        <source>The cost there: %1.</source>
        <translation>此时的代价：%1。</translation>
    </message>
    <message>
        <source>Trays are added in this design&apos;s mix, with their share of switches and fabric, and each carries the load that it would with no budget. Whole workers and room in the racks are not counted.</source>
        <translation>托盘按本方案的配比增加，并分摊交换机和网络的功耗；每个托盘的负载与无预算时相同。未考虑实例取整和机柜空间。</translation>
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
        <source>That leaves %1 of %2.</source>
        <translation>功耗须从 %2 降至 %1。</translation>
    </message>
    <message>
        <source>The design cannot run on so little.</source>
        <translation>功率过低，方案无法运行。</translation>
    </message>
    <message>
        <source>There is only one role, and a cap on it cannot save that much.</source>
        <translation>只有一种角色，且仅靠功率上限省不下这么多。</translation>
    </message>
    <message>
        <source>Best is to lower the budget and let the dynamic policy share it, which keeps %1.</source>
        <translation>最佳做法是降低预算并交由动态策略分配，吞吐量可保留 %1。</translation>
    </message>
    <message>
        <source>Best is to cap all roles alike, which keeps %1.</source>
        <translation>最佳做法是对各角色同等限制，吞吐量可保留 %1。</translation>
    </message>
    <message>
        <source>Nor are bursts of draw. TTFT can dip, because slower decoding shortens the queue for prefill.</source>
        <translation>也未考虑功耗突发。解码变慢会缩短预填充队列，因此首 Token 时延可能下降。</translation>
    </message>
    <message>
        <source>If only one role is capped, %1 should give it up: at %2 it keeps %3 of the throughput, against %4 for %5.</source>
        <translation>若只限制一个角色，应由%1让出：上限设为 %2 时吞吐量保留 %3；改由%5让出则保留 %4。</translation>
    </message>
    <message>
        <source>The comparison of policies can differ: there, each switches off the trays that it can best spare, and forms workers from the rest.</source>
        <translation>两种策略的对比表可能与此不同：表中每种策略都会关闭最不需要的托盘，再用其余托盘重新组成实例。</translation>
    </message>
    <message>
        <source>The budget binds, so the watts that a cap frees go to other trays.</source>
        <translation>功率已触及预算，因此设上限省下的功率会被其他托盘用掉。</translation>
    </message>
</context>
</TS>
