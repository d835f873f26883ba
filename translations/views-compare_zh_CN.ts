<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>InputRows</name>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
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
        <source>Scale-out fabric</source>
        <translation>横向扩展网络</translation>
    </message>
    <message>
        <source>the NICs&apos; speed</source>
        <translation>同网卡速率</translation>
    </message>
    <message>
        <source>%1 W a port</source>
        <translation>每端口 %1 W</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务数</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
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
        <source>Multi-token prediction</source>
        <translation>多 Token 预测</translation>
    </message>
    <message>
        <source>drafts %1, %2 accepted</source>
        <translation>草稿 Token %1 个，接受率 %2</translation>
    </message>
    <message>
        <source>Batch limit per rank</source>
        <translation>每 Rank 批大小上限</translation>
    </message>
    <message>
        <source>Prefill chunk</source>
        <translation>预填充分块大小</translation>
    </message>
    <message>
        <source>Redundant experts</source>
        <translation>冗余专家数</translation>
    </message>
    <message>
        <source>Microbatch overlap</source>
        <translation>微批次计算通信重叠</translation>
    </message>
    <message>
        <source>Perfect expert balance</source>
        <translation>专家负载完全均衡</translation>
    </message>
    <message>
        <source>CUDA graphs</source>
        <translation>图模式执行（CUDA Graph）</translation>
    </message>
    <message>
        <source>Prefixes in accelerator memory</source>
        <translation>在显存中缓存前缀</translation>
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
        <source>Prices</source>
        <translation>价格</translation>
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
        <source>Balanced prompt scheduling</source>
        <translation>预填充均衡调度</translation>
    </message>
</context>
<context>
    <name>LineupCharts</name>
    <message>
        <source>Misses a target</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Operating point</source>
        <translation>工作点</translation>
    </message>
    <message>
        <source>No design has this figure.</source>
        <translation>所有方案都没有这项指标。</translation>
    </message>
    <message>
        <source>%1, scaled</source>
        <translation>%1（已折算）</translation>
    </message>
    <message>
        <source>%1, first service only</source>
        <translation>%1（仅第一项服务）</translation>
    </message>
    <message>
        <source>%1, of each first service</source>
        <translation>%1（各取第一项服务）</translation>
    </message>
    <message>
        <source>curves are for steady users; the point of another load lies beside them</source>
        <translation>曲线对应固定用户数；其他负载的工作点不在曲线上</translation>
    </message>
</context>
<context>
    <name>rackwright::ComparePage</name>
    <message>
        <source>Comparison</source>
        <translation>方案对比</translation>
    </message>
    <message>
        <source>Tick the designs to compare under Designs, or add some from a file.</source>
        <translation>请在“方案”中勾选要对比的方案，或从文件添加。</translation>
    </message>
    <message>
        <source>At most %1 designs can be compared. Untick some under Designs.</source>
        <translation>最多可对比 %1 个方案。请在“方案”中取消一些勾选。</translation>
    </message>
    <message>
        <source>To compare it, tick others under Designs.</source>
        <translation>如需对比，请在“方案”中勾选其他方案。</translation>
    </message>
    <message>
        <source>Align with the Baseline</source>
        <translation>与基准对齐</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>No input differs.</source>
        <translation>各项配置均相同。</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>配置差异</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>保存 CSV…</translation>
    </message>
    <message>
        <source>PDF Report…</source>
        <translation>PDF 报告…</translation>
    </message>
</context>
<context>
    <name>rackwright::ComparePanel</name>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>配置差异</translation>
    </message>
</context>
<context>
    <name>rackwright::LineupForm</name>
    <message>
        <source>Designs</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Other projects</source>
        <translation>其他工程</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比方式</translation>
    </message>
    <message>
        <source>At tokens/s per user</source>
        <translation>单用户速度（Token/s）</translation>
    </message>
    <message>
        <source>own targets</source>
        <translation>各自的目标</translation>
    </message>
    <message>
        <source>The baseline&apos;s job</source>
        <translation>基准方案的任务</translation>
    </message>
    <message>
        <source>Balanced roles</source>
        <translation>优化后的配比</translation>
    </message>
    <message>
        <source>Give every design, here only</source>
        <translation>所有方案统一采用（仅用于对比）</translation>
    </message>
    <message>
        <source>Add from File…</source>
        <translation>从文件添加…</translation>
    </message>
    <message>
        <source>Its model, workload, targets, load and terms of cost</source>
        <translation>即其模型、请求特征、目标、负载和成本口径</translation>
    </message>
    <message>
        <source>The roles and settings that give the most throughput</source>
        <translation>吞吐量最高的角色分配和设置</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1（来自 %2）</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>Compare with Another Project</source>
        <translation>与其他工程对比</translation>
    </message>
    <message>
        <source>Projects and designs (*.rackplan *.json)</source>
        <translation>工程和方案 (*.rackplan *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Its designs were not added.</source>
        <translation>未能添加其中的方案。</translation>
    </message>
    <message>
        <source>At IT power (MW)</source>
        <translation>IT 功率（MW）</translation>
    </message>
    <message>
        <source>baseline&apos;s</source>
        <translation>同基准方案</translation>
    </message>
</context>
<context>
    <name>rackwright::LineupTable</name>
    <message>
        <source>Click to make it the baseline</source>
        <translation>点击可设为基准</translation>
    </message>
</context>
</TS>
