<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>GainBars</name>
    <message>
        <source>Gain from %1 more</source>
        <translation>增加 %1 的收益</translation>
    </message>
    <message>
        <source>in proportion</source>
        <translation>等比例</translation>
    </message>
</context>
<context>
    <name>PurchaseFields</name>
    <message>
        <source>Limit per rack (kW)</source>
        <translation>单柜功率上限（kW）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Only measured</source>
        <translation>仅选有实测的</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>This design&apos;s racks</source>
        <translation>本方案的机柜</translation>
    </message>
    <message>
        <source>%1 (projected)</source>
        <translation>%1（预估）</translation>
    </message>
</context>
<context>
    <name>ShortlistCharts</name>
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
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>%1 against speed</source>
        <translation>%1与生成速度</translation>
    </message>
    <message>
        <source>No candidate runs and decodes, so there is no front to draw.</source>
        <translation>没有可运行且包含解码的候选方案，无法绘制帕累托前沿。</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Workers needed, hour by hour</source>
        <translation>各时段所需实例</translation>
    </message>
    <message>
        <source>Hour of the day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>% of the role&apos;s workers</source>
        <translation>占该角色实例的比例（%）</translation>
    </message>
    <message>
        <source>%1 (%2 in all)</source>
        <translation>%1（共 %2 个）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>SweepCharts</name>
    <message>
        <source>No design has this figure at any point.</source>
        <translation>所有方案在各点上都没有这项指标。</translation>
    </message>
    <message>
        <source>Misses its targets</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉点</translation>
    </message>
    <message>
        <source>80%: %1–%2</source>
        <translation>80% 区间：%1–%2</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>相对于 %1</translation>
    </message>
    <message>
        <source>%1, as a multiple</source>
        <translation>%1（倍数）</translation>
    </message>
    <message>
        <source>Break-even price</source>
        <translation>盈亏平衡价格</translation>
    </message>
    <message>
        <source>Price of %1, as % of %2</source>
        <translation>%1 与 %2 的价格之比（%）</translation>
    </message>
    <message>
        <source>Pays below %1</source>
        <translation>低于 %1 时划算</translation>
    </message>
</context>
<context>
    <name>WinnerMap</name>
    <message>
        <source>%1. A dash misses the targets.</source>
        <translation>%1。短横线表示未达标。</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>唯一达标</translation>
    </message>
    <message>
        <source>%1, tie</source>
        <translation>%1，难分高下</translation>
    </message>
    <message>
        <source>%1: the lead over the runner-up. Pale is a tie; at a dash, none has the figure within the targets.</source>
        <translation>%1：相对第二名的领先幅度。浅色表示难分高下；短横线表示没有达标且该指标已知的方案。</translation>
    </message>
</context>
<context>
    <name>rackwright::BalancePage</name>
    <message>
        <source>Objective</source>
        <translation>优化目标</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>MTP</source>
        <translation>MTP</translation>
    </message>
    <message>
        <source>Power caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Besides the roles, it may change</source>
        <translation>除角色外，还可调整</translation>
    </message>
    <message>
        <source>This design has no racks to balance. Add some, or try Fill a site.</source>
        <translation>此方案没有可优化的机柜。请添加机柜，或试试“填满站点”。</translation>
    </message>
</context>
<context>
    <name>rackwright::CandidateCard</name>
    <message>
        <source>Add as new</source>
        <translation>添加为新方案</translation>
    </message>
    <message>
        <source>Add it to the project as another design</source>
        <translation>将它作为另一个方案加入工程</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>It has only one of this design&apos;s services. Add it as a new design.</source>
        <translation>它只包含本方案的一项服务。请将它添加为新方案。</translation>
    </message>
    <message>
        <source>Make the current design this one. Undo takes it back.</source>
        <translation>用所选方案替换当前方案，可撤销。</translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation>已应用 %1。</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Check p99</source>
        <translation>检验 p99</translation>
    </message>
    <message>
        <source>Replay its load request by request, and hold p99 against the targets</source>
        <translation>逐请求仿真其负载，检验 p99 是否达标</translation>
    </message>
</context>
<context>
    <name>rackwright::CheckMenu</name>
    <message>
        <source>%1 chosen</source>
        <translation>已选 %1 个</translation>
    </message>
</context>
<context>
    <name>rackwright::FillPage</name>
    <message>
        <source>IT power (MW)</source>
        <translation>IT 功率（MW）</translation>
    </message>
    <message>
        <source>Floor (600 mm rack positions)</source>
        <translation>机位数（600 mm 宽）</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Choose at least one system.</source>
        <translation>请至少选择一个系统。</translation>
    </message>
</context>
<context>
    <name>rackwright::LimitsPage</name>
    <message>
        <source>Balance the design before and after</source>
        <translation>增加资源前后均优化配比</translation>
    </message>
    <message>
        <source>The gain from %1 more of each resource</source>
        <translation>每种资源增加 %1 的收益</translation>
    </message>
    <message>
        <source>What limits %1</source>
        <translation>%1 的瓶颈</translation>
    </message>
    <message>
        <source>This design cannot run. Balance it, or go back and see its problems.</source>
        <translation>此方案无法运行。请优化其配比，或返回查看其问题。</translation>
    </message>
    <message>
        <source>Each bar changes one resource alone, and the engine chooses the layouts again. Gains do not add up. Power is every budget, feed, shelf and cap, but not the TDP.</source>
        <translation>每个条形只改变一种资源，并重新选择并行策略。各项收益不能相加。“功率”涵盖所有功率预算、供电容量、电源框容量和功率上限，但不含 TDP。</translation>
    </message>
</context>
<context>
    <name>rackwright::OptimiserPanel</name>
    <message>
        <source>Design for me</source>
        <translation>为我设计</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>优化配比</translation>
    </message>
    <message>
        <source>Fill a site</source>
        <translation>填满站点</translation>
    </message>
    <message>
        <source>Size for demand</source>
        <translation>按需求定规模</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>What limits me?</source>
        <translation>瓶颈在哪里？</translation>
    </message>
    <message>
        <source>For the job of</source>
        <translation>目标服务</translation>
    </message>
</context>
<context>
    <name>rackwright::QuestionBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>rackwright::QuestionPage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Estimated by Rackwright&apos;s steady-state model; not a measurement.</source>
        <translation>由 Rackwright 的稳态模型估算，并非实测。</translation>
    </message>
</context>
<context>
    <name>rackwright::ShortlistPage</name>
    <message>
        <source>Candidates</source>
        <translation>候选方案</translation>
    </message>
    <message>
        <source>Balancing %1</source>
        <translation>优化 %1 的配比</translation>
    </message>
    <message>
        <source>Filling a site</source>
        <translation>填满站点</translation>
    </message>
    <message>
        <source>Sizing for demand</source>
        <translation>按需求定规模</translation>
    </message>
</context>
<context>
    <name>rackwright::SizePage</name>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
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
        <source>Peak users</source>
        <translation>峰值用户数</translation>
    </message>
    <message>
        <source>Peak requests/s</source>
        <translation>峰值请求/s</translation>
    </message>
    <message>
        <source>Over the day</source>
        <translation>日负载曲线</translation>
    </message>
    <message>
        <source>Must survive</source>
        <translation>容错要求</translation>
    </message>
    <message>
        <source>No failure</source>
        <translation>不考虑故障</translation>
    </message>
    <message>
        <source>One failed tray</source>
        <translation>单托盘故障</translation>
    </message>
    <message>
        <source>One failed rack</source>
        <translation>单机柜故障</translation>
    </message>
    <message>
        <source>A day&apos;s load</source>
        <translation>日负载数据</translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>导入 CSV…</translation>
    </message>
    <message>
        <source>A table with the columns hour, and users or requests_per_s</source>
        <translation>包含 hour 列，以及 users 或 requests_per_s 列的表格</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>A typical day (assumed)</source>
        <translation>典型日（假设）</translation>
    </message>
    <message>
        <source>Import a Day&apos;s Load</source>
        <translation>导入日负载</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The day&apos;s load was not imported.</source>
        <translation>未能导入日负载。</translation>
    </message>
    <message>
        <source>The trace</source>
        <translation>请求轨迹</translation>
    </message>
    <message>
        <source>Size for it</source>
        <translation>按它定规模</translation>
    </message>
    <message>
        <source>Give the service the trace&apos;s mean lengths, reuse and rate</source>
        <translation>让服务采用请求轨迹的平均长度、复用率和速率</translation>
    </message>
    <message>
        <source>%1 · These are not the lengths of the trace.</source>
        <translation>%1 · 此处的长度与请求轨迹不同。</translation>
    </message>
    <message>
        <source>The day&apos;s load was imported.</source>
        <translation>已导入全天负载。</translation>
    </message>
</context>
<context>
    <name>rackwright::SweepForm</name>
    <message>
        <source>Designs</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Balance at each point</source>
        <translation>逐点优化配比</translation>
    </message>
    <message>
        <source>No: keep the roles</source>
        <translation>否：保持角色</translation>
    </message>
    <message>
        <source>This job</source>
        <translation>当前业务设定</translation>
    </message>
    <message>
        <source>The most load</source>
        <translation>最大负载</translation>
    </message>
    <message>
        <source>Give every design</source>
        <translation>所有方案统一使用</translation>
    </message>
    <message>
        <source>Or ask</source>
        <translation>常见问题</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>扫描变量</translation>
    </message>
    <message>
        <source>And, for a map</source>
        <translation>第二变量（二维图）</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The current service&apos;s model, workload, targets and load, and this design&apos;s prices</source>
        <translation>当前服务的模型、请求特征、目标和负载，以及本方案的价格</translation>
    </message>
    <message>
        <source>The most load that meets the targets, in place of a fixed one</source>
        <translation>用满足目标的最大负载代替固定负载</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束值</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>本方案</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>rackwright::SweepPage</name>
    <message>
        <source>Choose from 1 to %1 designs.</source>
        <translation>请选择 1 到 %1 个方案。</translation>
    </message>
    <message>
        <source>This design has no racks. Choose other designs, or ask one of the questions above.</source>
        <translation>此方案没有机柜。请选择其他方案，或点击上方的常见问题。</translation>
    </message>
    <message>
        <source>That makes %1 points, and the most is %2. Choose fewer points or designs.</source>
        <translation>这将产生 %1 个点，而上限为 %2。请减少点数或方案。</translation>
    </message>
    <message>
        <source>Add the chosen row as a design</source>
        <translation>将所选行添加为方案</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>The design cannot take this value.</source>
        <translation>该方案不接受此取值。</translation>
    </message>
    <message>
        <source>Misses its targets: %1</source>
        <translation>未达标：%1</translation>
    </message>
    <message>
        <source>Points of the sweep</source>
        <translation>扫描点</translation>
    </message>
    <message>
        <source>Sweep of %1</source>
        <translation>参数扫描：%1</translation>
    </message>
    <message>
        <source>Except as varied: %1</source>
        <translation>除扫描变量外：%1</translation>
    </message>
    <message>
        <source>Each design is balanced at each point: %1.</source>
        <translation>每个方案在每个点上都重新优化配比：%1。</translation>
    </message>
    <message>
        <source>Each design keeps its roles.</source>
        <translation>每个方案保持其角色不变。</translation>
    </message>
</context>
</TS>
