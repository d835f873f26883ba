<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <source>No prompt of this trace begins like an earlier one, so a cache gains nothing.</source>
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
        <source>The design has no cache. With %1, %2 of prompt tokens would hit.</source>
        <translation>此方案没有缓存。若配置 %1 缓存，可命中 %2 的输入 Token。</translation>
    </message>
    <message>
        <source>The cache of %1 finds all that repeats: %2 of prompt tokens. %3 would do.</source>
        <translation>现有 %1 缓存已能命中全部重复内容（占输入 Token 的 %2），实际只需 %3。</translation>
    </message>
    <message>
        <source>The cache of %1 finds %2 of prompt tokens. With %3 it would find %4.</source>
        <translation>现有 %1 缓存可命中 %2 的输入 Token；增至 %3 可命中 %4。</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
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
        <source>Hits are those of the prefix blocks of “%1”, from an empty cache; a longer trace would need more room.</source>
        <translation>命中率按“%1”的前缀块、从空缓存开始计算；更长的请求轨迹需要更大的容量。</translation>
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
        <source>%1: %2 throughput for %3, against %4 for %5 from more cache.</source>
        <translation>%1：吞吐量变化 %2，功耗 %3；若改为增加缓存，吞吐量变化 %4，功耗 %5。</translation>
    </message>
    <message>
        <source>%1: %2 throughput for %3, against %4 for %5 from more prefill.</source>
        <translation>%1：吞吐量变化 %2，功耗 %3；若改为增加预填充托盘，吞吐量变化 %4，功耗 %5。</translation>
    </message>
    <message>
        <source>Throughput and power are those of an offline load.</source>
        <translation>吞吐量和功耗按离线负载计算。</translation>
    </message>
    <message>
        <source>Throughput and power are at the most load within the targets.</source>
        <translation>吞吐量和功耗按满足目标的最大负载计算。</translation>
    </message>
    <message>
        <source>Every TTFT is %1.</source>
        <translation>首 Token 时延均按同一负载计算%1。</translation>
    </message>
    <message>
        <source>The prefill tray would join no worker.</source>
        <translation>新增的预填充托盘无法加入任何实例。</translation>
    </message>
    <message>
        <source>Fewer prefill trays would make no worker, so options are ranked by their gain for each tray.</source>
        <translation>预填充托盘再少就无法组成实例，因此各选项按每个托盘的平均收益排序。</translation>
    </message>
    <message>
        <source>The pool also holds what is in accelerator memory, so it gains only once it is the larger.</source>
        <translation>缓存池也保存显存中已有的内容，因此只有容量超过显存缓存后才有收益。</translation>
    </message>
    <message>
        <source>A cache tray&apos;s gain is an upper bound: CloudMatrix measured reads over a network to cost more than is charged here.</source>
        <translation>缓存托盘的收益是上限：据 CloudMatrix 实测，经网络读取的开销高于此处的估算。</translation>
    </message>
</context>
</TS>
