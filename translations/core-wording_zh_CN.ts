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
        <translation>每瓦实际 IT 功耗的%1</translation>
    </message>
    <message>
        <source>%1 per provisioned watt</source>
        <translation>每瓦预留功率的%1</translation>
    </message>
    <message>
        <source>%1 per facility watt</source>
        <translation>每瓦机房总功耗的%1</translation>
    </message>
    <message>
        <source>This chip family was fitted to measurements, but the chip, model, prompt length, layout or power limit is outside what was measured.</source>
        <translation>该芯片系列已按实测数据拟合，但当前的芯片、模型、输入长度、并行策略或功率上限超出了实测范围。</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Weights</source>
        <comment>time</comment>
        <translation>权重</translation>
    </message>
    <message>
        <source>KV cache</source>
        <comment>time</comment>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Exchanges between the accelerators of a worker, as far as other work does not hide them.</source>
        <translation>实例内各加速器之间的通信，只计未被计算等操作掩盖的部分。</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定开销</translation>
    </message>
    <message>
        <source>Starting kernels, scheduling and sampling: overhead that faster memory or arithmetic would not shorten.</source>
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
        <source>Waiting behind other requests. It soars as the load nears the most that the hardware can carry.</source>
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
        <source>Working through the prompt, with the others that share its steps.</source>
        <translation>处理输入的耗时，含同批的其他请求。</translation>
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
        <source>%1 FLOP/byte, %2: %3 of its roof, which memory bandwidth sets</source>
        <translation>%1 FLOP/字节，%2：达到上限的 %3，上限由显存带宽决定</translation>
    </message>
    <message>
        <source>%1 FLOP/byte, %2: %3 of its roof, which compute sets</source>
        <translation>%1 FLOP/字节，%2：达到上限的 %3，上限由算力决定</translation>
    </message>
    <message>
        <source>Handing the request and its KV cache from prefill to decode: the time on the link, and the software&apos;s, which can be much longer.</source>
        <translation>把请求及其 KV 缓存从预填充实例交给解码实例：含链路传输时间和软件交接时间，后者可能长得多。</translation>
    </message>
    <message>
        <source>Waiting for the model&apos;s weights to be read from memory. A larger batch shares this among more tokens. The read itself takes longer, since time that overlaps with compute is shared out.</source>
        <translation>等待从显存读取模型权重。批大小越大，分摊到每个 Token 的时间越少。与计算重叠的时间已分摊，因此实际读取耗时更长。</translation>
    </message>
    <message>
        <source>Waiting for the keys and values of earlier tokens to be read. It grows with the batch and the length of the context. Time that overlaps with compute is shared out.</source>
        <translation>等待读取历史 Token 的 KV，耗时随批大小和上下文长度增加。与计算重叠的时间已分摊。</translation>
    </message>
    <message>
        <source>Moving intermediate results to and from memory between operations. Time that overlaps with compute is shared out.</source>
        <translation>在算子之间读写显存中的中间结果。与计算重叠的时间已分摊。</translation>
    </message>
    <message>
        <source>Waiting for arithmetic: matrix multiplication and attention. Time that overlaps with memory traffic is shared out.</source>
        <translation>等待运算完成：矩阵乘法和注意力。与访存重叠的时间已分摊。</translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation>KV 传输</translation>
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
    <message>
        <source>Switched off: services of a higher priority leave too little power for one worker. Raise the budget, or this service&apos;s priority.</source>
        <translation>未上电：更高优先级的服务占用后，剩余功率不足以运行一个实例。请提高预算，或提高此服务的优先级。</translation>
    </message>
    <message>
        <source>%1: a feed of %2 is too low to run the service. It needs at least %3.</source>
        <translation>%1：供电容量 %2 过低，无法运行服务，至少需要 %3。</translation>
    </message>
    <message>
        <source>%1: cooling for %2 is too little to run the service. It needs at least %3.</source>
        <translation>%1：散热能力 %2 不足，无法运行服务，至少需要 %3。</translation>
    </message>
    <message>
        <source>A reservation of %1 for each tray is too low to run one, with its share of the switches. It needs at least %2.</source>
        <translation>每托盘预留功率 %1 过低：计入分摊的交换功耗后，托盘无法运行。至少需要 %2。</translation>
    </message>
    <message>
        <source>%1: a share of %2 is too low for one worker. It needs at least %3.</source>
        <translation>%1：功率份额 %2 不足以运行一个实例，至少需要 %3。</translation>
    </message>
    <message>
        <source>%1: the cap of %2 holds the clock at %3 of full speed.</source>
        <translation>%1：受功率上限 %2 限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: its share, %2, holds the clock at %3 of full speed.</source>
        <translation>%1：受功率份额（%2）限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the reservation leaves a tray %2, which holds the clock at %3 of full speed.</source>
        <translation>%1：预留功率中托盘自身可用 %2，频率因此降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the feed of %2 holds the clock at %3 of full speed.</source>
        <translation>%1：受供电容量 %2 限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: cooling for %2 holds the clock at %3 of full speed.</source>
        <translation>%1：受散热能力 %2 限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the %2 that the reserve leaves of the budget hold the clock at %3 of full speed.</source>
        <translation>%1：预算扣除预留余量后剩余 %2，频率因此降至全速的 %3。</translation>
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
        <source>%1: all its power shelves are spare, so its trays are off.</source>
        <translation>%1：所有电源框都设为冗余，托盘未上电。</translation>
    </message>
    <message>
        <source>%1: a cap of %2 is too low. It needs at least %3.</source>
        <translation>%1：功率上限 %2 过低，至少需要 %3。</translation>
    </message>
    <message>
        <source>The workload reuses prefixes, but accelerator memory keeps none and nothing has the caching role, so every prompt is computed in full.</source>
        <translation>请求会复用前缀，但加速器显存不保留前缀，也没有托盘承担缓存角色，因此每条输入都要完整计算。</translation>
    </message>
    <message>
        <source>The cache is too small for the prefixes in use: %1 of prompt tokens hit, of the %2 that repeat. Pool host memory, or add memory or SSD trays.</source>
        <translation>缓存容纳不下在用的前缀：输入 Token 中有 %2 是重复的，但命中率只有 %1。请池化主机内存，或添加内存托盘、SSD 托盘。</translation>
    </message>
    <message>
        <source>%1: the budget of %2 holds the clock at %3 of full speed.</source>
        <translation>%1：%2 的功率预算使频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1 runs in BF16, as its checkpoint does. A quantised copy would take less memory and run faster, but may give different answers.</source>
        <translation>%1 按其权重文件的 BF16 精度运行。量化后显存占用更少、速度更快，但回答可能不同。</translation>
    </message>
    <message>
        <source>%1 cannot run the checkpoint&apos;s own formats. The figures assume a copy with %2 weights and a KV cache in %3.</source>
        <translation>%1 无法运行权重文件自身的格式。结果假设已将模型转换为 %2 权重，KV 缓存为 %3。</translation>
    </message>
    <message>
        <source>Use %1 weights and a KV cache in %2</source>
        <translation>改用 %1 权重和 %2 KV 缓存</translation>
    </message>
    <message>
        <source>Set the draft tokens to 0</source>
        <translation>将草稿 Token 数设为 0</translation>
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
<context>
    <name>ScenarioText</name>
    <message>
        <source>As the service&apos;s load</source>
        <translation>沿用服务的负载设置</translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>闭环</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>泊松</translation>
    </message>
    <message>
        <source>Bursty</source>
        <translation>突发</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>请求轨迹</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation>对数正态分布</translation>
    </message>
    <message>
        <source>Cache-aware</source>
        <translation>缓存感知</translation>
    </message>
    <message>
        <source>Least loaded</source>
        <translation>最低负载优先</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Budget change</source>
        <translation>预算变更</translation>
    </message>
    <message>
        <source>Telemetry lost</source>
        <translation>遥测中断</translation>
    </message>
    <message>
        <source>Telemetry back</source>
        <translation>遥测恢复</translation>
    </message>
    <message>
        <source>%1, U%2</source>
        <translation>%1，U%2</translation>
    </message>
    <message>
        <source>%1 (no longer in the design)</source>
        <translation>%1（对象已不在方案中）</translation>
    </message>
    <message>
        <source>%1: budget becomes %2</source>
        <translation>%1：预算变为 %2</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 故障</translation>
    </message>
    <message>
        <source>%1 comes back</source>
        <translation>%1 恢复</translation>
    </message>
    <message>
        <source>%1 fails in %2 of %3 copies</source>
        <translation>%1 故障（%3 套中的 %2 套）</translation>
    </message>
    <message>
        <source>%1 comes back in %2 of %3 copies</source>
        <translation>%1 恢复（%3 套中的 %2 套）</translation>
    </message>
</context>
<context>
    <name>ServiceText</name>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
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
</context>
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
        <source>Simulated, not measured. Confidence of speed: %1; of power: %2.</source>
        <translation>以上为仿真结果，并非实测。速度可信度：%1；功耗可信度：%2。</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out</source>
        <translation>输入 %1 Token，输出 %2 Token</translation>
    </message>
    <message>
        <source>of %1 sent</source>
        <translation>共 %1 个请求</translation>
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
        <source>They are also missed at the percentiles that the service sets.</source>
        <translation>按此服务设定的分位数，目标同样未能满足。</translation>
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
        <source>There is no latency target to judge the requests by.</source>
        <translation>未设置时延目标，无法判断请求是否达标。</translation>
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
        <source>Preemptions for lack of KV room: %1. A preempted request is computed again.</source>
        <translation>因 KV 空间不足发生 %1 次抢占。被抢占的请求需重新计算。</translation>
    </message>
    <message>
        <source>Requests that lost their worker and started again: %1.</source>
        <translation>%1 个请求因实例中断而重新开始。</translation>
    </message>
    <message>
        <source>The scenario replays a trace, and has none. Choose or import a trace, or choose other arrivals.</source>
        <translation>到达方式为请求轨迹，但尚未指定轨迹。请选择或导入一条请求轨迹，或改用其他到达方式。</translation>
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
        <source>Events that did not take place: %1. Each is due after the end of the run, or names nothing that it could act on.</source>
        <translation>%1 个事件未发生：其时刻晚于仿真结束，或没有可作用的对象。</translation>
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
        <source>One of %1 equal parts of the site was simulated, with its part of the load. Rates, queues and watts are for the whole site; counts of requests are as simulated.</source>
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
        <source>%1 req/s</source>
        <translation>%1 请求/s</translation>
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
        <source>Too few requests finished for a stable p99: %1. Simulate at least 1,000 for each service.</source>
        <translation>仅完成 %1 个请求，不足以得到稳定的 p99。请为每个服务至少仿真 1,000 个。</translation>
    </message>
    <message>
        <source>The service that is to replay the trace has no accelerators that are on. Give it some and the power for them, or choose another service.</source>
        <translation>要回放请求轨迹的服务没有已上电的加速器。请为它分配加速器和所需功率，或选择其他服务。</translation>
    </message>
    <message>
        <source>Requests came for only %1 of the run&apos;s %2, and rates and power are means over all of it. So short a run can hold a load that a long one cannot.</source>
        <translation>仿真共 %2，其中只有 %1 有请求到达，而速率和功耗是全程的平均值。这样短的仿真能承受的负载，长时间运行未必能承受。</translation>
    </message>
    <message>
        <source>Trays that are off at the start stay off, even if a budget rises.</source>
        <translation>仿真开始时未上电的托盘，即使预算提高也不会上电。</translation>
    </message>
    <message>
        <source>Random arrivals and long-tailed lengths need headroom, which the steady state&apos;s operating point does not leave. The highest rate shows how much.</source>
        <translation>随机到达和长尾的长度分布都需要余量，而稳态工作点没有留出余量。可求解最高速率，了解需要留多少。</translation>
    </message>
    <message>
        <source>No request rate was found that holds the targets at p99.</source>
        <translation>未找到 p99 达标的请求速率。</translation>
    </message>
    <message>
        <source>The highest rate that holds the targets at p99 is %1 (%2).</source>
        <translation>p99 达标的最高速率为 %1（%2）。</translation>
    </message>
    <message>
        <source>%1, load scale %2</source>
        <translation>%1，负载倍数 %2</translation>
    </message>
    <message>
        <source>Holds at p99, but an event did not take place</source>
        <translation>p99 达标，但有事件未发生</translation>
    </message>
</context>
<context>
    <name>Trust</name>
    <message>
        <source>%1 is known only from announcements: the figure follows from data sheets and assumptions.</source>
        <translation>%1 目前只有发布资料：该数值由数据手册和假设推得。</translation>
    </message>
    <message>
        <source>No measured speed of %1 or its family is behind the figure.</source>
        <translation>%1 及其所属系列均无实测速度可作依据。</translation>
    </message>
    <message>
        <source>No measured power of %1 or its family is behind the figure.</source>
        <translation>%1 及其所属系列均无实测功耗可作依据。</translation>
    </message>
    <message>
        <source>%1 has figures of your own, which no measurement covers.</source>
        <translation>%1 使用了自定义参数，没有对应的实测数据。</translation>
    </message>
    <message>
        <source>No fitted run measured the speed of %1 with %2.</source>
        <translation>拟合所用的实测记录中没有 %1 运行 %2 的速度。</translation>
    </message>
    <message>
        <source>No fitted run measured the power of %1 with %2.</source>
        <translation>拟合所用的实测记录中没有 %1 运行 %2 的功耗。</translation>
    </message>
    <message>
        <source>No fitted run had %1 with %2 on this chip family.</source>
        <translation>拟合所用的实测记录中没有该芯片系列用 %2 运行 %1 的数据。</translation>
    </message>
    <message>
        <source>Prompts of %1 tokens are well beyond the longest fitted, %2.</source>
        <translation>输入长度 %1 Token 远超拟合所用的最大长度 %2。</translation>
    </message>
    <message>
        <source>A power limit slows %1, and no fitted run was capped.</source>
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
        <source>The 80% range is the error that held for 80% of measured runs left out of the fit, at the same load. %1</source>
        <translation>80% 区间来自留出集误差：在相同负载下，未参与拟合的实测记录有 80% 落在此区间内。%1</translation>
    </message>
    <message>
        <source>Whole series of runs were left out; extrapolated and projected results get wider ranges.</source>
        <translation>实测记录按测试组整组留出；外推和预估结果的区间更宽。</translation>
    </message>
    <message>
        <source>This result is extrapolated, so it gets the wider range from leaving out a whole chip or model.</source>
        <translation>本结果为外推，因此采用留出整款芯片或整个模型所得的较宽区间。</translation>
    </message>
    <message>
        <source>This result is projected, so it gets the widest range, from leaving out a whole chip family. It does not cover errors in the hardware&apos;s figures.</source>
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
        <source>Reserve</source>
        <translation>预留余量</translation>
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
        <translation>它针对角色为“%2”的 %1，而此服务没有这样的资源池。</translation>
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
        <translation>业务场景没有前缀复用。</translation>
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
        <translation>它针对角色“%1”，而没有加速卡承担该角色。</translation>
    </message>
    <message>
        <source>No site, group or rack has a power budget.</source>
        <translation>站点、供电组和机柜都没有设置功率预算。</translation>
    </message>
    <message>
        <source>It counts only under the static power policy.</source>
        <translation>它只在静态功率策略下起作用。</translation>
    </message>
    <message>
        <source>No serving traffic crosses the scale-out network.</source>
        <translation>没有推理流量经过横向扩展网络。</translation>
    </message>
    <message>
        <source>It counts only when the cost basis is purchase.</source>
        <translation>它只在按采购价计算成本时起作用。</translation>
    </message>
    <message>
        <source>It counts only when the cost basis is hourly.</source>
        <translation>它只在按小时单价计算成本时起作用。</translation>
    </message>
    <message>
        <source>It is for %1, which the design does not have.</source>
        <translation>它针对 %1，而方案中没有该硬件。</translation>
    </message>
    <message>
        <source>All prices and results are in US dollars.</source>
        <translation>所有价格和结果都以美元计。</translation>
    </message>
    <message>
        <source>It counts only with bursty arrivals.</source>
        <translation>它只在突发到达时起作用。</translation>
    </message>
    <message>
        <source>It counts only with log-normal lengths.</source>
        <translation>它只在长度服从对数正态分布时起作用。</translation>
    </message>
    <message>
        <source>Log-normal lengths take their spread from the variation.</source>
        <translation>对数正态分布的长度由变异系数决定其离散程度。</translation>
    </message>
    <message>
        <source>The trace decides it.</source>
        <translation>它由请求轨迹决定。</translation>
    </message>
    <message>
        <source>It counts only under the dynamic power policy.</source>
        <translation>它只在动态功率策略下起作用。</translation>
    </message>
    <message>
        <source>No event makes a worker load its weights again.</source>
        <translation>没有事件会让实例重新加载权重。</translation>
    </message>
    <message>
        <source>An event asks for more copies than its block has, so it happens in all of them.</source>
        <translation>有一个事件的套数超过了实际套数，因此它发生在每一套中。</translation>
    </message>
    <message>
        <source>The setting “%1” has no effect. %2</source>
        <translation>设置“%1”不起作用。%2</translation>
    </message>
    <message>
        <source>Reserved per tray</source>
        <translation>每托盘预留功率</translation>
    </message>
    <message>
        <source>It is for the role “%1”, but this service runs only one phase here. Pin the layout for the role of that phase.</source>
        <translation>它针对角色“%1”，但此服务在本方案中只运行一个阶段。请为该阶段的角色固定并行策略。</translation>
    </message>
    <message>
        <source>Power policy</source>
        <translation>功率策略</translation>
    </message>
    <message>
        <source>The design has no power budget or cap.</source>
        <translation>方案没有设置功率预算或功率上限。</translation>
    </message>
</context>
</TS>
