<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Report</name>
    <message>
        <source>TTFT</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>From a request&apos;s arrival to its first token: queue, cache read, prefill and KV transfer. The median unless labelled.</source>
        <translation>从请求到达至收到首个 Token 的时间，包括排队、缓存读取、预填充和 KV 传输。未注明时为中位数。</translation>
    </message>
    <message>
        <source>Speed per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>Output tokens/s that one user receives: the inverse of the time per output token (TPOT).</source>
        <translation>单个用户每秒收到的输出 Token 数，即每输出 Token 时延（TPOT）的倒数。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Output tokens/s of the whole design, or input tokens/s if it runs only prefill. The per-accelerator figure divides by all powered-on packages, including those used for prefill.</source>
        <translation>整个方案每秒的输出 Token 数；若只做预填充，则为输入 Token 数。每加速器吞吐量按全部已上电的加速器（含预填充加速器）平均。</translation>
    </message>
    <message>
        <source>Tokens per watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>Throughput divided by the IT power drawn, which equals tokens per joule.</source>
        <translation>吞吐量除以实际 IT 功耗，等于每焦耳的 Token 数。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Drawn: accelerators, hosts, switches and fabric at the operating point, without cooling. Provisioned: their peak, or the limits where those are lower. Facility: drawn power × PUE.</source>
        <translation>实际功耗：加速器、主机、交换机和网络在工作点的功耗，不含制冷。预留功率：上述设备的峰值功耗，若功率限制更低则取限制值。机房总功耗：实际功耗 × PUE。</translation>
    </message>
    <message>
        <source>Operating point</source>
        <translation>工作点</translation>
    </message>
    <message>
        <source>The steady state at the stated load. It excludes bursts and failures.</source>
        <translation>所述负载下的稳态，不含突发流量和故障。</translation>
    </message>
    <message>
        <source>80% range</source>
        <translation>80% 区间</translation>
    </message>
    <message>
        <source>This range covers the prediction error for 80% of the measured runs held out of the fit. It does not cover errors in hardware specifications or prices.</source>
        <translation>未参与拟合的实测记录中，有 80% 的记录误差在此范围内。不含硬件参数和价格的误差。</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>难分高下</translation>
    </message>
    <message>
        <source>The two 80% ranges overlap, or one is unknown.</source>
        <translation>两者的 80% 区间重叠，或其中一个未知。</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>折算</translation>
    </message>
    <message>
        <source>Throughput, users, power, cost and counts are all multiplied by the same factor, as if a fraction of a system could be bought. Latencies and ratios do not change. At equal drawn power, the throughput range is taken from the range of tokens per watt.</source>
        <translation>吞吐量、用户数、功耗、成本和数量乘以同一系数，即假定系统可以拆分购买。时延和各项比值不变。按相同实际功耗对比时，吞吐量的区间取自每瓦吞吐量的区间。</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Range of throughput</source>
        <translation>吞吐量区间</translation>
    </message>
    <message>
        <source>Precision and confidence</source>
        <translation>精度与可信度</translation>
    </message>
    <message>
        <source>The effect of quantisation on the quality of answers is not modelled. Designs at different precisions may not give equally good answers.</source>
        <translation>本报告未考虑量化对回答质量的影响。精度不同的方案，回答质量未必相同。</translation>
    </message>
    <message>
        <source>TPOT</source>
        <translation>每输出 Token 时延</translation>
    </message>
    <message>
        <source>Accelerator watts</source>
        <translation>单卡功耗</translation>
    </message>
    <message>
        <source>Joules per token</source>
        <translation>每 Token 能耗</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>误差中位数</translation>
    </message>
    <message>
        <source>Median, disaggregated</source>
        <translation>中位数（PD 分离）</translation>
    </message>
    <message>
        <source>Measured error</source>
        <translation>与实测的误差</translation>
    </message>
    <message>
        <source>Each published benchmark run is predicted by a fit that excluded its whole series. These errors apply to calibrated results with the built-in software profiles. Extrapolated and projected results have larger errors.</source>
        <translation>数据来自公开的基准测试；预测每条记录时，其所在测试组均未参与拟合。此误差适用于采用内置性能参数的已校准结果；外推和预估结果的误差更大。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>可信等级</translation>
    </message>
    <message>
        <source>Source or reason</source>
        <translation>来源或依据</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（用于 %2）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Hardware figures</source>
        <translation>硬件参数</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Hourly rate</source>
        <translation>小时单价</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>采购价</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设与依据</translation>
    </message>
    <message>
        <source>Computed by Rackwright %1, whose steady-state model is fitted to published benchmarks.</source>
        <translation>由 Rackwright %1 计算，其稳态模型按公开的基准测试数据拟合。</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>按实际配置</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算值</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Smallest fix: %1</source>
        <translation>最小改动：%1</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Why it cannot run</source>
        <translation>无法运行的原因</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Weights / KV</source>
        <translation>权重 / KV</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Draw each</source>
        <translation>单卡功耗</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1（已固定）</translation>
    </message>
    <message>
        <source>Pools and parallelism</source>
        <translation>资源池与并行策略</translation>
    </message>
    <message>
        <source>This service does not run.</source>
        <translation>此服务未运行。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 requests/s · median TTFT %2 · %3 tokens/s per user</source>
        <translation>%1 请求/s · 首 Token 时延中位数 %2 · 单用户 %3 Token/s</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>For the same reason.</source>
        <translation>原因同上。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>%1 accelerator, in the trays</source>
        <translation>%1 加速器（托盘内含）</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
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
        <translation>网络</translation>
    </message>
    <message>
        <source>Drawn IT</source>
        <translation>实际 IT 功耗</translation>
    </message>
    <message>
        <source>Provisioned</source>
        <translation>预留功率</translation>
    </message>
    <message>
        <source>Facility, PUE %1</source>
        <translation>机房总功耗（PUE %1）</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>%1: %2 (%3).</source>
        <translation>%1：%2（%3）。</translation>
    </message>
    <message>
        <source>Unknown: there is no price for %1.</source>
        <translation>成本未知，以下部件缺少价格：%1。</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>方案详情</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换托盘</translation>
    </message>
    <message>
        <source>Power shelf</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理托盘</translation>
    </message>
    <message>
        <source>Off: no power</source>
        <translation>未上电：功率不足</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置</translation>
    </message>
    <message>
        <source>Inference hardware compared</source>
        <translation>推理硬件方案对比</translation>
    </message>
    <message>
        <source>Tail latency, simulated</source>
        <translation>尾时延（仿真）</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Sweep: %1</source>
        <translation>参数扫描：%1</translation>
    </message>
    <message>
        <source>Except as varied: %1.</source>
        <translation>除扫描变量外：%1。</translation>
    </message>
    <message>
        <source>Each design is balanced at each point: %1.</source>
        <translation>每个方案在每个点上都重新优化配比：%1。</translation>
    </message>
    <message>
        <source>Each design keeps its roles.</source>
        <translation>各方案的角色配比保持不变。</translation>
    </message>
    <message>
        <source>Unlike the first page, this sweep uses the designs as built, without scaling, so a larger design has more throughput.</source>
        <translation>与首页不同，此扫描按各方案的实际配置进行，规模大的方案吞吐量自然更高。</translation>
    </message>
    <message>
        <source>In simulation, targets are missed at p99 by %1.</source>
        <translation>仿真中 p99 未达标：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>评估口径</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>评估场景</translation>
    </message>
    <message>
        <source>The finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>All figures are estimates by a model, not measurements.</source>
        <translation>所有数值均为建模估算，并非实测。</translation>
    </message>
    <message>
        <source>As the load rises</source>
        <translation>性能随负载的变化</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>逐项对比</translation>
    </message>
    <message>
        <source>Side by side: %1 to %2</source>
        <translation>逐项对比：%1 至 %2</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>In each design</source>
        <translation>各方案的取值</translation>
    </message>
    <message>
        <source>What differs in the inputs</source>
        <translation>配置差异</translation>
    </message>
    <message>
        <source>No input differs.</source>
        <translation>各项配置均相同。</translation>
    </message>
</context>
<context>
    <name>rackwright::report::ReportDialog</name>
    <message>
        <source>PDF Report</source>
        <translation>PDF 报告</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Only the current design</source>
        <translation>仅当前方案</translation>
    </message>
    <message>
        <source>The %1 designs in Compare</source>
        <translation>“对比”中的 %1 个方案</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>After the first page</source>
        <translation>首页之后的内容</translation>
    </message>
    <message>
        <source>Plots and comparison</source>
        <translation>曲线与对比</translation>
    </message>
    <message>
        <source>Each design</source>
        <translation>各方案详情</translation>
    </message>
    <message>
        <source>Tail latency and sweeps</source>
        <translation>尾时延与参数扫描</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设与依据</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s).</source>
        <translation>
            <numerusform>共 %n 页。</numerusform>
        </translation>
    </message>
    <message>
        <source>No simulation or sweep has been run for these designs as they are.</source>
        <translation>这些方案在当前状态下尚未运行过仿真或参数扫描。</translation>
    </message>
    <message>
        <source>Simulated designs: %1. Sweeps: %2.</source>
        <translation>已仿真的方案：%1 个。参数扫描：%2 项。</translation>
    </message>
    <message>
        <source>The designs, the baseline and the scaling are chosen in Compare.</source>
        <translation>方案、基准和折算方式在“对比”中选择。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>方案对比</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>The report was not saved.</source>
        <translation>未能保存报告。</translation>
    </message>
    <message>
        <source>Saving the report…</source>
        <translation>正在保存报告…</translation>
    </message>
</context>
</TS>
