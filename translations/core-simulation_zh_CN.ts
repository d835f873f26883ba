<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>SimulationFigures</name>
    <message>
        <source>HBM %1</source>
        <translation>HBM %1</translation>
    </message>
    <message>
        <source>DRAM %1</source>
        <translation>DRAM %1</translation>
    </message>
    <message>
        <source>SSD %1</source>
        <translation>SSD %1</translation>
    </message>
    <message>
        <source>of prompt tokens</source>
        <translation>占输入 Token</translation>
    </message>
    <message>
        <source>Within targets</source>
        <translation>达标率</translation>
    </message>
    <message>
        <source>of %1 sent</source>
        <translation>共 %1 个请求</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>到达速率</translation>
    </message>
    <message>
        <source>concurrency %1</source>
        <translation>并发数 %1</translation>
    </message>
    <message>
        <source>%1 served</source>
        <translation>处理速率 %1</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>Cache hit rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>Site IT power</source>
        <translation>站点 IT 功耗</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>Trace “%1”</source>
        <translation>请求轨迹“%1”</translation>
    </message>
    <message>
        <source>Arrivals: %1</source>
        <translation>到达方式：%1</translation>
    </message>
    <message>
        <source>load × %1</source>
        <translation>负载 × %1</translation>
    </message>
    <message>
        <source>bursts × %1 for %2 s</source>
        <translation>突发 × %1，持续 %2 s</translation>
    </message>
    <message>
        <source>lengths: %1</source>
        <translation>长度：%1</translation>
    </message>
    <message>
        <source>routing: %1</source>
        <translation>路由：%1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
    <message>
        <source>events: %1</source>
        <translation>事件数：%1</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out</source>
        <translation>输入 %1 Token，输出 %2 Token</translation>
    </message>
    <message>
        <source>Simulated, not measured. Confidence of speed: %1; of power: %2.</source>
        <translation>以上为仿真结果，并非实测。速度可信度：%1；功耗可信度：%2。</translation>
    </message>
</context>
<context>
    <name>SimulationText</name>
    <message>
        <source>p99 %1 is %2, within the target of %3.</source>
        <translation>%1 的 p99 为 %2，未超过 %3 的目标。</translation>
    </message>
    <message>
        <source>p99 %1 is %2, over the target of %3.</source>
        <translation>%1 的 p99 为 %2，超过了 %3 的目标。</translation>
    </message>
    <message>
        <source>TTFT</source>
        <translation>TTFT</translation>
    </message>
    <message>
        <source>TPOT</source>
        <translation>TPOT</translation>
    </message>
    <message>
        <source>Under 99% of the requests that arrived finished within the targets.</source>
        <translation>到达的请求中，完成且达标的不足 99%。</translation>
    </message>
    <message>
        <source>At the percentiles that the service sets, the targets are met.</source>
        <translation>按此服务设定的分位数，目标可以满足。</translation>
    </message>
    <message>
        <source>The targets are also missed at the percentiles that the service sets.</source>
        <translation>按此服务设定的分位数，目标同样未能满足。</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>服务中断</translation>
    </message>
    <message>
        <source>It is switched off for lack of power, so none of its requests is served.</source>
        <translation>此服务因功率不足而关闭，请求均无法处理。</translation>
    </message>
    <message>
        <source>By the end, events had left it without a worker for prefill or for decode. The latencies are those of the requests that finished.</source>
        <translation>仿真结束时，此服务已因事件失去全部预填充实例或解码实例。时延只统计已完成的请求。</translation>
    </message>
    <message>
        <source>No requests</source>
        <translation>没有请求</translation>
    </message>
    <message>
        <source>No request of this service was simulated.</source>
        <translation>本次仿真中没有此服务的请求。</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>Requests came at %1, faster than they were served, and the queue kept growing: the longer the run, the worse its latencies. Lower the load or add hardware.</source>
        <translation>请求到达速率为 %1，超出处理能力，队列持续增长：运行越久，时延越高。请降低负载或增加硬件。</translation>
    </message>
    <message>
        <source>No targets</source>
        <translation>未设目标</translation>
    </message>
    <message>
        <source>There is no latency target to check the requests against.</source>
        <translation>未设置时延目标，无法判断请求是否达标。</translation>
    </message>
    <message>
        <source>Holds at p99, but an event did not take place</source>
        <translation>p99 达标，但有事件未发生</translation>
    </message>
    <message>
        <source>Holds its targets at p99</source>
        <translation>p99 达标</translation>
    </message>
    <message>
        <source>Misses its targets at p99</source>
        <translation>p99 未达标</translation>
    </message>
    <message>
        <source>The link that cached prefixes are read over is saturated: it is the bottleneck.</source>
        <translation>缓存读取链路已饱和，成为瓶颈。</translation>
    </message>
    <message>
        <source>The link that carries KV from prefill to decode is saturated: it is the bottleneck.</source>
        <translation>预填充到解码的 KV 传输链路已饱和，成为瓶颈。</translation>
    </message>
    <message>
        <source>Requests rejected as too long for any worker: %1. They count as misses, and are not in the percentiles.</source>
        <translation>%1 个请求因长度超出所有实例的容量而被拒绝，计为未达标，不计入分位数。</translation>
    </message>
    <message>
        <source>Requests unfinished at the end: %1. They count as misses, and are not in the percentiles.</source>
        <translation>仿真结束时仍有 %1 个请求未完成，计为未达标，不计入分位数。</translation>
    </message>
    <message>
        <source>Too few requests finished for a stable p99: %1. Simulate at least 1,000 for each service.</source>
        <translation>仅完成 %1 个请求，不足以得到稳定的 p99。请为每个服务至少仿真 1,000 个。</translation>
    </message>
    <message>
        <source>Preemptions because the KV cache was full: %1. A preempted request is recomputed.</source>
        <translation>因 KV 空间不足发生 %1 次抢占。被抢占的请求需重新计算。</translation>
    </message>
    <message>
        <source>Requests that lost their worker and started again: %1.</source>
        <translation>%1 个请求因实例中断而重新开始。</translation>
    </message>
    <message>
        <source>The scenario is set to replay a trace, but none is chosen. Choose or import a trace, or choose other arrivals.</source>
        <translation>到达方式为请求轨迹，但尚未指定轨迹。请选择或导入一条请求轨迹，或改用其他到达方式。</translation>
    </message>
    <message>
        <source>The service that is to replay the trace has no accelerators that are on. Give it some and the power for them, or choose another service.</source>
        <translation>要回放请求轨迹的服务没有已上电的加速器。请为它分配加速器和所需功率，或选择其他服务。</translation>
    </message>
    <message>
        <source>At most %1 workers can be simulated, and this design has more. Simulate fewer copies of its racks, with that share of the load.</source>
        <translation>最多可仿真 %1 个实例，此方案超出了上限。请减少机柜的份数，并按比例降低负载。</translation>
    </message>
    <message>
        <source>At most %1 concurrent users can be simulated. Lower the load, or choose Poisson arrivals.</source>
        <translation>最多可仿真 %1 个并发用户。请降低负载，或改用泊松到达。</translation>
    </message>
    <message>
        <source>The simulation was cancelled.</source>
        <translation>仿真已取消。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The draw was above a power limit for %1.</source>
        <translation>功耗超限的时间累计 %1。</translation>
    </message>
    <message>
        <source>Events that did not take place: %1. Each is scheduled after the end of the run, or has no valid target.</source>
        <translation>%1 个事件未发生：其时刻晚于仿真结束，或没有可作用的对象。</translation>
    </message>
    <message>
        <source>Requests arrived during only %1 of the %2 run, but rates and power are averaged over the whole run. A run this short can sustain a load that a long one cannot.</source>
        <translation>仿真共 %2，其中只有 %1 有请求到达，而速率和功耗是全程的平均值。这样短的仿真能承受的负载，长时间运行未必能承受。</translation>
    </message>
    <message>
        <source>Trays that are off at the start stay off, even if a budget rises.</source>
        <translation>仿真开始时未上电的托盘，即使预算提高也不会上电。</translation>
    </message>
    <message>
        <source>Random arrivals and long-tailed lengths need headroom, and the steady-state operating point leaves none. Find the highest rate to see how much is needed.</source>
        <translation>随机到达和长尾的长度分布都需要余量，而稳态工作点没有留出余量。可求解最高速率，了解需要留多少。</translation>
    </message>
    <message>
        <source>Workers that came back at %1 loaded their weights from the cache pool in %2.</source>
        <translation>%1 时刻恢复的实例从缓存池加载权重，用时 %2。</translation>
    </message>
    <message>
        <source>Workers that came back at %1 loaded their weights from storage in %2.</source>
        <translation>%1 时刻恢复的实例从存储加载权重，用时 %2。</translation>
    </message>
    <message>
        <source>The site was split into %1 equal parts, and one was simulated with its share of the load. Rates, queues and power are for the whole site; request counts are for that part.</source>
        <translation>站点被等分为 %1 份，仿真了其中一份及相应的负载。速率、队列和功率按整个站点给出；请求数为实际仿真的数量。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>时延</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>端到端</translation>
    </message>
    <message>
        <source>%1 arrived: %2 finished, %3 rejected, %4 unfinished</source>
        <translation>到达 %1 个：完成 %2，拒绝 %3，未完成 %4</translation>
    </message>
    <message>
        <source>No request rate was found that meets the targets at p99.</source>
        <translation>未找到 p99 达标的请求速率。</translation>
    </message>
    <message>
        <source>The highest rate that meets the targets at p99 is %1 (%2).</source>
        <translation>p99 达标的最高速率为 %1（%2）。</translation>
    </message>
    <message>
        <source>%1, load scale %2</source>
        <translation>%1，负载倍数 %2</translation>
    </message>
</context>
</TS>
