<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Parts</name>
    <message>
        <source>Weights</source>
        <comment>time</comment>
        <translation>权重</translation>
    </message>
    <message>
        <source>Waiting for the model&apos;s weights to be read from memory. A larger batch spreads this over more tokens. The read itself takes longer, because time that overlaps with compute is split between the two.</source>
        <translation>等待从显存读取模型权重。批大小越大，分摊到每个 Token 的时间越少。与计算重叠的时间已分摊，因此实际读取耗时更长。</translation>
    </message>
    <message>
        <source>KV cache</source>
        <comment>time</comment>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Waiting for the keys and values of earlier tokens to be read. It grows with the batch size and context length. Time that overlaps with compute is split between the two.</source>
        <translation>等待读取历史 Token 的 KV，耗时随批大小和上下文长度增加。与计算重叠的时间已分摊。</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Moving intermediate results to and from memory between operations. Time that overlaps with compute is split between the two.</source>
        <translation>在算子之间读写显存中的中间结果。与计算重叠的时间已分摊。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Waiting for compute: matrix multiplication and attention. Time that overlaps with memory traffic is split between the two.</source>
        <translation>等待运算完成：矩阵乘法和注意力。与访存重叠的时间已分摊。</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Communication between a worker&apos;s accelerators that is not overlapped with other work.</source>
        <translation>实例内各加速器之间的通信，只计未被计算等操作掩盖的部分。</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定开销</translation>
    </message>
    <message>
        <source>Kernel launches, scheduling and sampling: overhead that faster memory or compute would not reduce.</source>
        <translation>算子启动、调度和采样：提高显存带宽或算力也无法缩短的开销。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>This rank&apos;s share of the model.</source>
        <translation>该 Rank 分到的模型权重。</translation>
    </message>
    <message>
        <source>KV in use</source>
        <translation>KV 已用</translation>
    </message>
    <message>
        <source>The keys and values of the requests that are being served at this load.</source>
        <translation>当前负载下正在处理的请求所占的 KV 缓存。</translation>
    </message>
    <message>
        <source>KV free</source>
        <translation>KV 可用</translation>
    </message>
    <message>
        <source>Room for more requests, or longer ones. With none left, requests queue.</source>
        <translation>可容纳更多或更长请求的空间。用尽后请求开始排队。</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Kept for the runtime, for activations and as a safety margin.</source>
        <translation>留给运行时、激活值和安全余量。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>Waiting behind other requests. It rises sharply as the load nears the hardware&apos;s capacity.</source>
        <translation>等待前面的请求。负载接近硬件极限时会急剧增加。</translation>
    </message>
    <message>
        <source>Cache read</source>
        <translation>缓存读取</translation>
    </message>
    <message>
        <source>Fetching the keys and values of a reused prefix from the cache.</source>
        <translation>从缓存读取复用前缀的 KV。</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>Processing the prompt, together with the other prompts in its batch.</source>
        <translation>处理输入的耗时，含同批的其他请求。</translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation>KV 传输</translation>
    </message>
    <message>
        <source>Handing the request and its KV cache from prefill to decode: the transfer time on the link, plus the software&apos;s overhead, which can be much longer.</source>
        <translation>把请求及其 KV 缓存从预填充实例交给解码实例：含链路传输时间和软件交接时间，后者可能长得多。</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>其他开销</translation>
    </message>
    <message>
        <source>Tokenising, routing and streaming the first token back.</source>
        <translation>分词、路由，以及回传首个 Token。</translation>
    </message>
    <message>
        <source>KV link</source>
        <translation>KV 链路</translation>
    </message>
    <message>
        <source>Sending the KV cache from prefill to decode: the time on the link alone, as the canvas shows it.</source>
        <translation>把 KV 缓存从预填充实例传到解码实例：仅含链路耗时，与画布上显示的一致。</translation>
    </message>
    <message>
        <source>Hand-over</source>
        <translation>软件交接</translation>
    </message>
    <message>
        <source>The serving software&apos;s time to pass a request from prefill to decode. It comes from the software profile, and a faster link does not shorten it.</source>
        <translation>推理软件把请求从预填充实例交给解码实例的耗时。该值取决于性能参数，更快的链路不能将其缩短。</translation>
    </message>
    <message>
        <source>%1 FLOP/byte, %2: %3 of the roofline, memory-bandwidth-bound</source>
        <translation>%1 FLOP/字节，%2：达到 Roofline 上限的 %3，受显存带宽限制</translation>
    </message>
    <message>
        <source>%1 FLOP/byte, %2: %3 of the roofline, compute-bound</source>
        <translation>%1 FLOP/字节，%2：达到 Roofline 上限的 %3，受算力限制</translation>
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
        <source>%1 Choose a lower-precision weight format or shorter requests.</source>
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
        <source>%1: a feed of %2 is too low to run the service. It needs at least %3.</source>
        <translation>%1：供电容量 %2 过低，无法运行服务，至少需要 %3。</translation>
    </message>
    <message>
        <source>%1: a cooling capacity of %2 is too low to run the service. It needs at least %3.</source>
        <translation>%1：散热能力 %2 不足，无法运行服务，至少需要 %3。</translation>
    </message>
    <message>
        <source>A reservation of %1 per tray is too low to run a tray and its share of the switches. It needs at least %2.</source>
        <translation>每托盘预留功率 %1 过低：计入分摊的交换功耗后，托盘无法运行。至少需要 %2。</translation>
    </message>
    <message>
        <source>%1: a power share of %2 is too low for one worker. It needs at least %3.</source>
        <translation>%1：功率份额 %2 不足以运行一个实例，至少需要 %3。</translation>
    </message>
    <message>
        <source>%1: a budget of %2 is too low to run the service. It needs at least %3.</source>
        <translation>%1：%2 的功率预算不足以运行该服务，至少需要 %3。</translation>
    </message>
    <message>
        <source>The cap of %1 throttles accelerators to %2 of full speed.</source>
        <translation>%1 的功率上限使加速器降至全速的 %2。</translation>
    </message>
    <message>
        <source>%1: the cap of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：受功率上限 %2 限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: its power share of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：受功率份额（%2）限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the reservation leaves %2 for each tray, which reduces the clock to %3 of full speed.</source>
        <translation>%1：预留功率中托盘自身可用 %2，频率因此降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the feed of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：受供电容量 %2 限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the cooling capacity of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：受散热能力 %2 限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the budget is %2 after the reserve, which reduces the clock to %3 of full speed.</source>
        <translation>%1：预算扣除预留余量后剩余 %2，频率因此降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the budget of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：%2 的功率预算使频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the limit of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：%2 的功率上限使频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>Raise the feed to %1</source>
        <translation>将供电容量提高到 %1</translation>
    </message>
    <message>
        <source>Raise the cooling to %1</source>
        <translation>将散热能力提高到 %1</translation>
    </message>
    <message>
        <source>Keep no spare shelves</source>
        <translation>不保留冗余电源框</translation>
    </message>
    <message>
        <source>Raise the reservation to %1</source>
        <translation>将预留功率提高到 %1</translation>
    </message>
    <message>
        <source>Raise the share to %1</source>
        <translation>将份额提高到 %1</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>将预算提高到 %1</translation>
    </message>
    <message>
        <source>The design has no accelerators. Add a system or a compute tray.</source>
        <translation>方案中还没有加速器。请添加系统或计算托盘。</translation>
    </message>
    <message>
        <source>No accelerator is assigned to this service. Give some trays a role.</source>
        <translation>没有加速器承担该服务。请为托盘指定角色。</translation>
    </message>
    <message>
        <source>No tray runs prefill. Give some trays the prefill role, or let the decode trays run both phases.</source>
        <translation>没有托盘负责预填充。请将部分托盘设为预填充，或将这些托盘改为 PD 混部。</translation>
    </message>
    <message>
        <source>No tray runs decode. Give some trays the decode role, or let the prefill trays run both phases.</source>
        <translation>没有托盘负责解码。请将部分托盘设为解码，或将这些托盘改为 PD 混部。</translation>
    </message>
    <message>
        <source>No pool runs the other phase, which leaves %1 with the role “%2” idle.</source>
        <translation>没有资源池承担另一阶段，角色为“%2”的 %1只能空载。</translation>
    </message>
    <message>
        <source>%1: the longest request (%2 tokens) does not fit in the memory left after the weights, which holds %3 tokens. Add accelerators or shorten the requests.</source>
        <translation>%1：装入权重后放不下最长的请求（%2 Token），最多只能容纳 %3 Token。请增加加速器或缩短请求。</translation>
    </message>
    <message>
        <source>%1: the pinned layout cannot split this model. TP must divide its heads, PP must not exceed its layers, and EP needs experts and must divide TP × SP × DP.</source>
        <translation>%1：固定的并行策略无法切分该模型。TP 须整除注意力头数，PP 不能超过层数，EP 仅适用于 MoE 模型且须整除 TP × SP × DP。</translation>
    </message>
    <message>
        <source>%1: one worker in the pinned layout needs %2, but only %3 are available.</source>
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
        <source>The longest request has %1 tokens, but %2 supports only %3. The figures assume that its context length is extended.</source>
        <translation>最长的请求有 %1 Token，而 %2 只支持 %3 Token。以下结果假定其上下文长度已扩展。</translation>
    </message>
    <message>
        <source>%1: each worker uses %3, which leaves %2 stranded.</source>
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
        <source>%1: all its power shelves are spare, so its trays are powered off.</source>
        <translation>%1：所有电源框都设为冗余，托盘未上电。</translation>
    </message>
    <message>
        <source>%1 has no power shelves, so its trays are powered off.</source>
        <translation>%1 没有电源框，其中的托盘无法上电。</translation>
    </message>
    <message>
        <source>%1: the power shelves supply only %2, less than the trays need.</source>
        <translation>%1：电源框只能提供 %2，低于托盘所需。</translation>
    </message>
    <message>
        <source>%1: a cap of %2 is too low. It needs at least %3.</source>
        <translation>%1：功率上限 %2 过低，至少需要 %3。</translation>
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
        <source>The workload reuses prefixes, but accelerator memory keeps none and nothing has the caching role, so every prompt is computed in full.</source>
        <translation>请求会复用前缀，但加速器显存不保留前缀，也没有托盘承担缓存角色，因此每条输入都要完整计算。</translation>
    </message>
    <message>
        <source>The cache is too small for the prefixes in use: %2 of prompt tokens repeat, but only %1 hit. Pool host memory, or add memory or SSD trays.</source>
        <translation>缓存容纳不下在用的前缀：输入 Token 中有 %2 是重复的，但命中率只有 %1。请池化主机内存，或添加内存托盘、SSD 托盘。</translation>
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
        <source>This service is powered off: higher-priority services leave too little power for one worker. Raise the budget, or this service&apos;s priority.</source>
        <translation>此服务未上电：更高优先级的服务占用后，剩余功率不足以运行一个实例。请提高预算，或提高此服务的优先级。</translation>
    </message>
    <message>
        <source>%1 runs in BF16, as its checkpoint does. A quantised copy would take less memory and run faster, but may give different answers.</source>
        <translation>%1 按其权重文件的 BF16 精度运行。量化后显存占用更少、速度更快，但回答可能不同。</translation>
    </message>
    <message>
        <source>%1 cannot run the checkpoint&apos;s own formats. The figures assume a copy with %2 weights and a KV cache in %3.</source>
        <translation>%1 不支持权重文件自身的格式。结果按转换后的模型计算：权重为 %2，KV 缓存为 %3。</translation>
    </message>
    <message>
        <source>The engine was not fitted to any measurement of %1, so its results are projections.</source>
        <translation>引擎未经 %1 的实测数据拟合，因此其结果均为预估。</translation>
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
        <source>Use %1 weights and a KV cache in %2</source>
        <translation>改用 %1 权重和 %2 KV 缓存</translation>
    </message>
    <message>
        <source>Set the draft tokens to 0</source>
        <translation>将草稿 Token 数设为 0</translation>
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
        <source>Prefill is the bottleneck: it stalls decoding on the workers that run both. Disaggregating them or prefix reuse may help.</source>
        <translation>瓶颈在预填充：它与解码共用实例，会打断解码。可尝试 PD 分离或提高前缀复用率。</translation>
    </message>
    <message>
        <source>Nothing is saturated: there is room for more users.</source>
        <translation>各环节均未饱和，还能容纳更多用户。</translation>
    </message>
    <message>
        <source>Power is the bottleneck: it keeps some trays powered off.</source>
        <translation>瓶颈在功率：部分托盘因此无法上电。</translation>
    </message>
    <message>
        <source>Power is the bottleneck: it reduces the clock to %1 of full speed.</source>
        <translation>瓶颈在功率：频率降至全速的 %1。</translation>
    </message>
    <message>
        <source>Prefill is the bottleneck, and is compute-bound. More prefill accelerators or prefix reuse would help.</source>
        <translation>瓶颈在预填充，受算力限制：可增加预填充加速器或提高前缀复用率。</translation>
    </message>
    <message>
        <source>Prefill is the bottleneck, and is bound by memory bandwidth. More prefill accelerators or prefix reuse would help.</source>
        <translation>瓶颈在预填充，受显存带宽限制：可增加预填充加速器或提高前缀复用率。</translation>
    </message>
    <message>
        <source>Prefill is the bottleneck, and is bound by communication between its accelerators. Faster links would help.</source>
        <translation>瓶颈在预填充，受加速器间通信限制：可改用更快的互联。</translation>
    </message>
    <message>
        <source>Prefill is the bottleneck, and is bound by fixed per-step overhead. More prefill accelerators would help.</source>
        <translation>瓶颈在预填充，受每步固定开销限制：可增加预填充加速器。</translation>
    </message>
    <message>
        <source>Decode is the bottleneck, and is compute-bound. More decode accelerators would help.</source>
        <translation>瓶颈在解码，受算力限制：可增加解码加速器。</translation>
    </message>
    <message>
        <source>Decode is the bottleneck, and is bound by memory bandwidth. More decode accelerators or a lower precision would help.</source>
        <translation>瓶颈在解码，受显存带宽限制：可增加解码加速器或改用更低精度的格式。</translation>
    </message>
    <message>
        <source>Decode is the bottleneck, and is bound by communication between its accelerators. Faster links would help.</source>
        <translation>瓶颈在解码，受加速器间通信限制：可改用更快的互联。</translation>
    </message>
    <message>
        <source>Decode is the bottleneck, and is bound by fixed per-step overhead. More draft tokens or a lower speed target would help.</source>
        <translation>瓶颈在解码，受每步固定开销限制：可增加草稿 Token 数或降低速度目标。</translation>
    </message>
    <message>
        <source>KV cache capacity is the bottleneck: the batch cannot grow, so further users queue. More decode memory would help.</source>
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
</context>
<context>
    <name>ServiceText</name>
    <message>
        <source>automatic precision</source>
        <translation>自动选择精度</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1, KV %2</source>
        <translation>%1，KV %2</translation>
    </message>
    <message>
        <source>%1, KV %2 (automatic)</source>
        <translation>%1，KV %2（自动）</translation>
    </message>
    <message>
        <source>%1 (automatic), KV %2</source>
        <translation>%1（自动），KV %2</translation>
    </message>
    <message>
        <source>%1, KV %2 (both automatic)</source>
        <translation>%1，KV %2（均为自动）</translation>
    </message>
    <message>
        <source>None at this load</source>
        <translation>当前负载下无</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Prefill compute</source>
        <translation>预填充算力</translation>
    </message>
    <message>
        <source>Prefill bandwidth</source>
        <translation>预填充显存带宽</translation>
    </message>
    <message>
        <source>Prefill communication</source>
        <translation>预填充通信</translation>
    </message>
    <message>
        <source>Prefill overhead</source>
        <translation>预填充固定开销</translation>
    </message>
    <message>
        <source>Decode compute</source>
        <translation>解码算力</translation>
    </message>
    <message>
        <source>Decode bandwidth</source>
        <translation>解码显存带宽</translation>
    </message>
    <message>
        <source>Decode communication</source>
        <translation>解码通信</translation>
    </message>
    <message>
        <source>Decode overhead</source>
        <translation>解码固定开销</translation>
    </message>
    <message>
        <source>KV capacity</source>
        <translation>KV 容量</translation>
    </message>
    <message>
        <source>Batch limit</source>
        <translation>批大小上限</translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation>KV 传输</translation>
    </message>
    <message>
        <source>Cache read</source>
        <translation>缓存读取</translation>
    </message>
</context>
<context>
    <name>Trust</name>
    <message>
        <source>%1 is known only from announcements: the figure follows from data sheets and assumptions.</source>
        <translation>%1 目前只有发布资料：该数值由数据手册和假设推得。</translation>
    </message>
    <message>
        <source>This figure is not based on any speed measurement of %1 or its family.</source>
        <translation>%1 及其所属系列均无实测速度可作依据。</translation>
    </message>
    <message>
        <source>This figure is not based on any power measurement of %1 or its family.</source>
        <translation>%1 及其所属系列均无实测功耗可作依据。</translation>
    </message>
    <message>
        <source>%1 uses specifications that you entered, which no measurement covers.</source>
        <translation>%1 使用了自定义参数，没有对应的实测数据。</translation>
    </message>
    <message>
        <source>The calibration runs include no speed measurement of %1 with %2.</source>
        <translation>拟合所用的实测记录中没有 %1 运行 %2 的速度。</translation>
    </message>
    <message>
        <source>The calibration runs include no power measurement of %1 with %2.</source>
        <translation>拟合所用的实测记录中没有 %1 运行 %2 的功耗。</translation>
    </message>
    <message>
        <source>No calibration run used %1 with %2 on this chip family.</source>
        <translation>拟合所用的实测记录中没有该芯片系列用 %2 运行 %1 的数据。</translation>
    </message>
    <message>
        <source>Prompts of %1 tokens are much longer than the longest in the calibration runs (%2).</source>
        <translation>输入长度 %1 Token 远超拟合所用的最大长度 %2。</translation>
    </message>
    <message>
        <source>A power limit slows %1, but no calibration run was power-capped.</source>
        <translation>%1 因功率上限而降频，而拟合所用的实测记录均未限制功率。</translation>
    </message>
    <message>
        <source>The layout %1 has pipeline or sequence parallelism, which the fit does not cover.</source>
        <translation>并行策略 %1 含流水线并行或序列并行，不在拟合范围内。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>a range</comment>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>80% range</source>
        <translation>80% 区间</translation>
    </message>
    <message>
        <source>The 80% range is unknown: this software profile has no held-out error for such a result.</source>
        <translation>80% 区间未知：这组性能参数没有此类结果的留出集误差。</translation>
    </message>
    <message>
        <source>The 80% range covers the prediction error for 80% of the measured runs held out of the fit, at the same load. %1</source>
        <translation>80% 区间来自留出集误差：在相同负载下，未参与拟合的实测记录有 80% 落在此区间内。%1</translation>
    </message>
    <message>
        <source>Whole series of runs were held out. Extrapolated and projected results get wider ranges.</source>
        <translation>实测记录按测试组整组留出；外推和预估结果的区间更宽。</translation>
    </message>
    <message>
        <source>This result is extrapolated, so it uses the wider range found by holding out a whole chip or model.</source>
        <translation>本结果为外推，因此采用留出整款芯片或整个模型所得的较宽区间。</translation>
    </message>
    <message>
        <source>This result is projected, so it uses the widest range, found by holding out a whole chip family. That range does not cover errors in the hardware&apos;s specifications.</source>
        <translation>本结果为预估，因此采用留出整个芯片系列所得的最宽区间，其中不含硬件参数本身的误差。</translation>
    </message>
    <message>
        <source>Prefill runs elsewhere</source>
        <translation>预填充在别处运行</translation>
    </message>
    <message>
        <source>An offline load has no TTFT: all its requests wait from the start</source>
        <translation>离线负载没有首 Token 时延：所有请求从一开始就在排队</translation>
    </message>
</context>
<context>
    <name>UnusedInputText</name>
    <message>
        <source>MTP draft tokens</source>
        <translation>MTP 草稿 Token 数</translation>
    </message>
    <message>
        <source>Draft acceptance</source>
        <translation>草稿接受率</translation>
    </message>
    <message>
        <source>Redundant experts</source>
        <translation>冗余专家数</translation>
    </message>
    <message>
        <source>Perfect expert balance</source>
        <translation>专家负载完全均衡</translation>
    </message>
    <message>
        <source>Microbatch overlap</source>
        <translation>微批次计算通信重叠</translation>
    </message>
    <message>
        <source>Batch limit per rank</source>
        <translation>每 Rank 批大小上限</translation>
    </message>
    <message>
        <source>Graph launch (CUDA graphs)</source>
        <translation>图模式执行（CUDA Graph）</translation>
    </message>
    <message>
        <source>Prefill chunk</source>
        <translation>预填充分块大小</translation>
    </message>
    <message>
        <source>Balanced prompt scheduling</source>
        <translation>预填充均衡调度</translation>
    </message>
    <message>
        <source>Prefix reuse</source>
        <translation>前缀复用率</translation>
    </message>
    <message>
        <source>Prefixes in use</source>
        <translation>前缀总量</translation>
    </message>
    <message>
        <source>Prefix cache in accelerator memory</source>
        <translation>在显存中缓存前缀</translation>
    </message>
    <message>
        <source>TTFT target</source>
        <translation>首 Token 时延目标</translation>
    </message>
    <message>
        <source>Speed target</source>
        <translation>生成速度目标</translation>
    </message>
    <message>
        <source>TTFT percentile</source>
        <translation>TTFT 分位数</translation>
    </message>
    <message>
        <source>Speed percentile</source>
        <translation>生成速度分位数</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Pinned layout</source>
        <translation>固定的并行策略</translation>
    </message>
    <message>
        <source>Power policy</source>
        <translation>功率策略</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>预留余量</translation>
    </message>
    <message>
        <source>Reserved per tray</source>
        <translation>每托盘预留功率</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>使用年限</translation>
    </message>
    <message>
        <source>Electricity price</source>
        <translation>电价</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>采购价</translation>
    </message>
    <message>
        <source>Hourly rate</source>
        <translation>小时单价</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>汇率</translation>
    </message>
    <message>
        <source>Port speed</source>
        <translation>端口速率</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>Network latency</source>
        <translation>网络时延</translation>
    </message>
    <message>
        <source>Start cold</source>
        <translation>冷启动</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>长度分布</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变异系数</translation>
    </message>
    <message>
        <source>Length spread</source>
        <translation>长度波动</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>输入 Token 总数</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>输出 Token 总数</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户数</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>请求速率</translation>
    </message>
    <message>
        <source>Rate in a burst</source>
        <translation>突发倍数</translation>
    </message>
    <message>
        <source>Length of a burst</source>
        <translation>突发时长</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Control interval</source>
        <translation>控制周期</translation>
    </message>
    <message>
        <source>Telemetry delay</source>
        <translation>遥测延迟</translation>
    </message>
    <message>
        <source>Storage bandwidth</source>
        <translation>存储带宽</translation>
    </message>
    <message>
        <source>Power cap</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Share of power</source>
        <translation>功率份额</translation>
    </message>
    <message>
        <source>It is for %1 in the role “%2”, and this service has no such pool.</source>
        <translation>该设置针对承担“%2”角色的 %1，但此服务没有这样的资源池。</translation>
    </message>
    <message>
        <source>It is for the role “%1”, but this service runs only one phase here. Pin the layout for the role of that phase.</source>
        <translation>该设置针对“%1”角色，但此服务在本方案中只运行一个阶段。请改为固定该阶段对应角色的并行策略。</translation>
    </message>
    <message>
        <source>%1 has no multi-token prediction module to draft with.</source>
        <translation>%1 没有可用于生成草稿的多 Token 预测模块。</translation>
    </message>
    <message>
        <source>This service drafts no tokens.</source>
        <translation>此服务不生成草稿 Token。</translation>
    </message>
    <message>
        <source>This model is dense and has no experts.</source>
        <translation>此模型是稠密模型，没有专家。</translation>
    </message>
    <message>
        <source>No pool of this service uses expert parallelism.</source>
        <translation>此服务的资源池都未使用专家并行。</translation>
    </message>
    <message>
        <source>No pool of this service sends tokens to experts on other ranks.</source>
        <translation>此服务的资源池都不向其他 Rank 上的专家发送 Token。</translation>
    </message>
    <message>
        <source>No pool of this service prefills with data-parallel attention.</source>
        <translation>此服务的资源池在预填充时都未使用数据并行注意力。</translation>
    </message>
    <message>
        <source>This service runs only prefill here.</source>
        <translation>此服务在本方案中只运行预填充。</translation>
    </message>
    <message>
        <source>This service runs only decode here.</source>
        <translation>此服务在本方案中只运行解码。</translation>
    </message>
    <message>
        <source>The workload reuses no prefixes.</source>
        <translation>请求不复用前缀。</translation>
    </message>
    <message>
        <source>An offline load has no latency targets.</source>
        <translation>离线负载没有时延目标。</translation>
    </message>
    <message>
        <source>The design has only one service.</source>
        <translation>方案中只有一个服务。</translation>
    </message>
    <message>
        <source>It is for the role “%1”, which no accelerator has.</source>
        <translation>该设置针对“%1”角色，但没有加速器承担该角色。</translation>
    </message>
    <message>
        <source>No site, group or rack has a power budget.</source>
        <translation>站点、供电组和机柜都没有设置功率预算。</translation>
    </message>
    <message>
        <source>The design has no power budget or cap.</source>
        <translation>方案没有设置功率预算或功率上限。</translation>
    </message>
    <message>
        <source>It applies only under the static power policy.</source>
        <translation>该设置仅在静态功率策略下生效。</translation>
    </message>
    <message>
        <source>No serving traffic crosses the scale-out network.</source>
        <translation>没有推理流量经过横向扩展网络。</translation>
    </message>
    <message>
        <source>It applies only when the cost basis is purchase.</source>
        <translation>该设置仅在按采购价计算成本时生效。</translation>
    </message>
    <message>
        <source>It applies only when the cost basis is hourly.</source>
        <translation>该设置仅在按小时单价计算成本时生效。</translation>
    </message>
    <message>
        <source>It is for %1, which the design does not have.</source>
        <translation>该设置针对 %1，但方案中没有此硬件。</translation>
    </message>
    <message>
        <source>All prices and results are in US dollars.</source>
        <translation>所有价格和结果都以美元计。</translation>
    </message>
    <message>
        <source>It applies only with bursty arrivals.</source>
        <translation>该设置仅在请求突发到达时生效。</translation>
    </message>
    <message>
        <source>It applies only with log-normal lengths.</source>
        <translation>该设置仅在长度服从对数正态分布时生效。</translation>
    </message>
    <message>
        <source>Log-normal lengths take their spread from the variation.</source>
        <translation>长度服从对数正态分布时，波动幅度由变异系数决定。</translation>
    </message>
    <message>
        <source>The trace determines this value.</source>
        <translation>该值由请求轨迹决定。</translation>
    </message>
    <message>
        <source>It applies only under the dynamic power policy.</source>
        <translation>该设置仅在动态功率策略下生效。</translation>
    </message>
    <message>
        <source>No event makes a worker load its weights again.</source>
        <translation>没有事件会让实例重新加载权重。</translation>
    </message>
    <message>
        <source>An event asks for more copies than its block has, so it happens in all of them.</source>
        <translation>某个事件指定的份数超过了所在机柜组的份数，因此该事件在每一份中都会发生。</translation>
    </message>
    <message>
        <source>The setting “%1” has no effect. %2</source>
        <translation>“%1”设置不起作用。%2</translation>
    </message>
</context>
</TS>
