<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Names</name>
    <message>
        <source>Custom racks</source>
        <translation>自定义机柜</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>New design</source>
        <translation>新方案</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Power group %1</source>
        <translation>供电组 %1</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>Prefill + decode</source>
        <translation>PD 混部</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Vendor, quoted</source>
        <translation>厂商（转引）</translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation>分析机构</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未核实</translation>
    </message>
    <message>
        <source>Derived</source>
        <translation>推算</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Your figure</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>已校准</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>外推</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>预估（无实测）</translation>
    </message>
    <message>
        <source>This chip and software were fitted to published measurements.</source>
        <translation>该芯片与软件的参数已按公开实测数据拟合。</translation>
    </message>
    <message>
        <source>This chip family was fitted to measurements, but the chip, model or prompt length is outside what was measured.</source>
        <translation>该芯片系列已按实测数据拟合，但当前芯片、模型或输入长度超出了实测范围。</translation>
    </message>
    <message>
        <source>No measurement of this hardware is behind the figure: it follows from data sheets and assumptions.</source>
        <translation>该数值没有此硬件的实测数据支撑，由数据手册和假设推得。</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>input + output tokens/s</source>
        <translation>输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>%1 per drawn IT watt</source>
        <translation>每瓦 实际 IT 功耗的%1</translation>
    </message>
    <message>
        <source>%1 per provisioned watt</source>
        <translation>每瓦预留功率的%1</translation>
    </message>
    <message>
        <source>%1 per facility watt</source>
        <translation>每瓦机房总功耗的%1</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>%1 pool (%2)</source>
        <translation>%1资源池（%2）</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>%1: the weights (%2) do not fit in %3.</source>
        <translation>%1：%3放不下模型权重（%2）。</translation>
    </message>
    <message>
        <source>%1 Choose a narrower weight format or shorter requests.</source>
        <translation>%1请改用更低精度的权重格式，或缩短请求。</translation>
    </message>
    <message>
        <source>%1 Another layout would fit them.</source>
        <translation>%1换一种并行策略即可放下。</translation>
    </message>
    <message>
        <source>%1 One worker needs at least %2.</source>
        <translation>%1一个实例至少需要 %2 个加速器。</translation>
    </message>
    <message>
        <source>%1: with no switch trays there is no scale-up domain, so traffic takes the slower scale-out network.</source>
        <translation>%1：没有交换托盘，无法组成纵向扩展域，流量只能走较慢的横向扩展网络。</translation>
    </message>
    <message>
        <source>%1: with %2 of %3 switch trays, every accelerator has %4 of its scale-up bandwidth.</source>
        <translation>%1：交换托盘应有 %3 个，现有 %2 个，每个加速器的纵向扩展带宽只剩 %4。</translation>
    </message>
    <message>
        <source>The design has no accelerators. Add a system or a compute tray.</source>
        <translation>方案中还没有加速器。请添加系统或计算托盘。</translation>
    </message>
    <message>
        <source>No accelerator works for this service. Give some trays a role.</source>
        <translation>没有加速器承担该服务。请为托盘指定角色。</translation>
    </message>
    <message>
        <source>Nothing does prefill. Give some trays the prefill role, or let these do both.</source>
        <translation>没有托盘负责预填充。请将部分托盘设为预填充，或将这些托盘改为 PD 混部。</translation>
    </message>
    <message>
        <source>Nothing does decode. Give some trays the decode role, or let these do both.</source>
        <translation>没有托盘负责解码。请将部分托盘设为解码，或将这些托盘改为 PD 混部。</translation>
    </message>
    <message>
        <source>Idle: %1 with the role “%2”, since no pool takes the other phase.</source>
        <translation>没有资源池承担另一阶段，角色为“%2”的 %1只能空载。</translation>
    </message>
    <message>
        <source>%1: the longest request, %2 tokens, does not fit beside the weights; %3 tokens would. Add accelerators or shorten the requests.</source>
        <translation>%1：装入权重后放不下最长的请求（%2 Token），最多只能容纳 %3 Token。请增加加速器或缩短请求。</translation>
    </message>
    <message>
        <source>%1: the pinned layout cannot split this model. TP must divide its heads, PP must not exceed its layers, and EP needs experts and must divide TP × SP × DP.</source>
        <translation>%1：固定的并行策略无法切分该模型。TP 须整除注意力头数，PP 不能超过层数，EP 仅适用于 MoE 模型且须整除 TP × SP × DP。</translation>
    </message>
    <message>
        <source>%1: one worker in the pinned layout needs %2, but only %3 are within reach.</source>
        <translation>%1：按固定的并行策略，一个实例需要 %2，但可用的只有 %3 个。</translation>
    </message>
    <message>
        <source>%1 cannot run the chosen weight or KV format. Choose another.</source>
        <translation>%1 不支持所选的权重或 KV 格式。请另选一种。</translation>
    </message>
    <message>
        <source>The chosen software has no profile for %1. Choose another.</source>
        <translation>所选软件没有适用于 %1 的性能参数。请另选一种。</translation>
    </message>
    <message>
        <source>The longest request has %1 tokens, but %2 supports only %3. The figures assume that its context were extended.</source>
        <translation>最长的请求有 %1 Token，而 %2 只支持 %3 Token。以下结果假定其上下文长度已扩展。</translation>
    </message>
    <message>
        <source>%1: %2 stranded, since one worker takes %3.</source>
        <translation>%1：每个实例占用 %3 个加速器，余下 %2闲置。</translation>
    </message>
    <message>
        <source>The pools run in different precisions, so their answers may differ. Choose one format for the weights and one for the KV cache.</source>
        <translation>各资源池的精度不同，输出可能不一致。请为权重和 KV 缓存各指定一种统一的格式。</translation>
    </message>
    <message>
        <source>%1: the scale-up domain has %2, but its switches join at most %3. Split it or remove trays.</source>
        <translation>%1：纵向扩展域内有 %2，但交换托盘最多只能连接 %3 个。请拆分该域或移除托盘。</translation>
    </message>
    <message>
        <source>%1 has no power shelves, so its trays are off.</source>
        <translation>%1 没有电源框，其中的托盘无法上电。</translation>
    </message>
    <message>
        <source>%1: the power shelves supply only %2, less than the trays need.</source>
        <translation>%1：电源框只能提供 %2，低于托盘所需。</translation>
    </message>
    <message>
        <source>%1: a budget of %2 is too low to run the service. It needs at least %3.</source>
        <translation>%1：%2 的功率预算不足以运行该服务，至少需要 %3。</translation>
    </message>
    <message>
        <source>A cap of %1 is too low for %2, which needs at least %3.</source>
        <translation>%1 的功率上限对 %2 过低，至少需要 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln compute tray(s) switched off to stay within the power limit.</source>
        <translation>
            <numerusform>受功率上限约束，%Ln 个计算托盘未上电。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cap of %1 holds accelerators at %2 of full speed.</source>
        <translation>%1 的功率上限使加速器降至全速的 %2。</translation>
    </message>
    <message>
        <source>%1: the limit of %2 holds the clock at %3 of full speed.</source>
        <translation>%1：%2 的功率上限使频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>The workload reuses prefixes, but nothing has the caching role, so every prompt is computed in full.</source>
        <translation>请求存在前缀复用，但没有托盘承担缓存角色，因此每个请求的输入都要完整计算。</translation>
    </message>
    <message>
        <source>The cache is too small for the prefixes in use: %1 of prompt tokens hit, of the %2 that repeat. Add memory or SSD trays.</source>
        <translation>缓存放不下全部常用前缀：输入 Token 中有 %2 可复用，实际只命中 %1。请添加内存托盘或 SSD 托盘。</translation>
    </message>
    <message>
        <source>%1 requests/s arrive, but at most %2 can be served, so the queue grows without end. Lower the rate or add hardware.</source>
        <translation>每秒到达 %1 个请求，但最多只能处理 %2 个，队列将无限增长。请降低请求速率或增加硬件。</translation>
    </message>
    <message>
        <source>TTFT is %1, over the target of %2.</source>
        <translation>首 Token 时延为 %1，超过了 %2 的目标。</translation>
    </message>
    <message>
        <source>Each user gets %1 tokens/s, under the target of %2.</source>
        <translation>单用户生成速度为 %1 Token/s，低于 %2 的目标。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>Set %Ln tray(s) to “%1”</source>
        <translation>
            <numerusform>将 %Ln 个托盘设为“%1”</numerusform>
        </translation>
    </message>
    <message>
        <source>Use host memory as cache</source>
        <translation>将主机内存用作缓存</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>添加 %1 × %2</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>将预算提高到 %1</translation>
    </message>
    <message>
        <source>Raise the cap to %1</source>
        <translation>将上限提高到 %1</translation>
    </message>
    <message>
        <source>Give each rack its own domain</source>
        <translation>让每个机柜独立成域</translation>
    </message>
    <message>
        <source>Choose the layout automatically</source>
        <translation>自动选择并行策略</translation>
    </message>
    <message>
        <source>Choose formats automatically</source>
        <translation>自动选择格式</translation>
    </message>
    <message>
        <source>Choose software automatically</source>
        <translation>自动选择软件</translation>
    </message>
    <message>
        <source>Set the rate to %1 requests/s</source>
        <translation>将请求速率设为 %1 请求/s</translation>
    </message>
    <message>
        <source>Set the target to %1</source>
        <translation>将目标设为 %1</translation>
    </message>
    <message>
        <source>Set the target to %1 tokens/s</source>
        <translation>将目标设为 %1 Token/s</translation>
    </message>
    <message>
        <source>Nothing is saturated: there is room for more users.</source>
        <translation>各环节均未饱和，还能容纳更多用户。</translation>
    </message>
    <message>
        <source>Power is the limit: it keeps trays switched off.</source>
        <translation>瓶颈在功率：部分托盘因此无法上电。</translation>
    </message>
    <message>
        <source>Power is the limit: it holds the clock at %1 of full speed.</source>
        <translation>瓶颈在功率：频率降至全速的 %1。</translation>
    </message>
    <message>
        <source>Prefill is the limit, bound by compute: more prefill accelerators or prefix reuse would help.</source>
        <translation>瓶颈在预填充，受算力限制：可增加预填充加速器或提高前缀复用率。</translation>
    </message>
    <message>
        <source>Prefill is the limit, bound by memory bandwidth: more prefill accelerators or prefix reuse would help.</source>
        <translation>瓶颈在预填充，受显存带宽限制：可增加预填充加速器或提高前缀复用率。</translation>
    </message>
    <message>
        <source>Prefill is the limit, bound by traffic between its accelerators: faster links would help.</source>
        <translation>瓶颈在预填充，受加速器间通信限制：可改用更快的互联。</translation>
    </message>
    <message>
        <source>Prefill is the limit, bound by the fixed cost of each step: more prefill accelerators would help.</source>
        <translation>瓶颈在预填充，受每步固定开销限制：可增加预填充加速器。</translation>
    </message>
    <message>
        <source>Decode is the limit, bound by compute: more decode accelerators would help.</source>
        <translation>瓶颈在解码，受算力限制：可增加解码加速器。</translation>
    </message>
    <message>
        <source>Decode is the limit, bound by memory bandwidth: more decode accelerators or a narrower format would help.</source>
        <translation>瓶颈在解码，受显存带宽限制：可增加解码加速器或改用更低精度的格式。</translation>
    </message>
    <message>
        <source>Decode is the limit, bound by traffic between its accelerators: faster links would help.</source>
        <translation>瓶颈在解码，受加速器间通信限制：可改用更快的互联。</translation>
    </message>
    <message>
        <source>Decode is the limit, bound by the fixed cost of each step: more draft tokens or a lower speed target would help.</source>
        <translation>瓶颈在解码，受每步固定开销限制：可增加草稿 Token 数或降低速度目标。</translation>
    </message>
    <message>
        <source>KV cache room is the limit: the batch cannot grow, so further users queue. More decode memory would help.</source>
        <translation>瓶颈在 KV 缓存容量：批大小无法再增加，多出的用户只能排队。可增加解码侧显存。</translation>
    </message>
    <message>
        <source>The batch limit is reached, so further users queue. Raising it would help.</source>
        <translation>已达到批大小上限，多出的用户只能排队。可调高该上限。</translation>
    </message>
    <message>
        <source>The link that carries KV from prefill to decode is saturated: a faster network would help.</source>
        <translation>预填充到解码的 KV 传输链路已饱和：可改用更快的网络。</translation>
    </message>
    <message>
        <source>The link from the cache is saturated: more or faster cache trays would help.</source>
        <translation>缓存读取链路已饱和：可增加缓存托盘或改用更快的型号。</translation>
    </message>
    <message>
        <source>No measurement of %1 was fitted: its results are projections.</source>
        <translation>%1 没有参与拟合的实测数据，其结果均为预估。</translation>
    </message>
    <message>
        <source>Prefill is the limit: prompts stall decoding on the workers that they share. Separate roles or prefix reuse may help.</source>
        <translation>瓶颈在预填充：它与解码共用实例，会打断解码。可尝试 PD 分离或提高前缀复用率。</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message numerus="yes">
        <source>%Ln accelerator(s)</source>
        <translation>
            <numerusform>%Ln 个加速器</numerusform>
        </translation>
    </message>
</context>
</TS>
