<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>InputTable</name>
    <message>
        <source>tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Prompt length</source>
        <translation>输入长度</translation>
    </message>
    <message>
        <source>Mean input tokens of a request, reused ones included.</source>
        <translation>每个请求的平均输入 Token 数，含复用的部分。</translation>
    </message>
    <message>
        <source>Output length</source>
        <translation>输出长度</translation>
    </message>
    <message>
        <source>Mean tokens generated for a request, reasoning included.</source>
        <translation>每个请求平均生成的 Token 数，含思考过程。</translation>
    </message>
    <message>
        <source>Length spread</source>
        <translation>长度波动</translation>
    </message>
    <message>
        <source>Lengths are spread evenly this far above and below their mean. The longest request has to fit in memory.</source>
        <translation>长度以均值为中心，按此幅度上下均匀分布。显存须能容纳最长的请求。</translation>
    </message>
    <message>
        <source>Prefix reuse</source>
        <translation>前缀复用率</translation>
    </message>
    <message>
        <source>The share of prompt tokens that repeat an earlier prefix. They are read instead of computed if accelerator memory or the cache holds them.</source>
        <translation>输入 Token 中与先前前缀重复的比例。若加速器显存或缓存中存有这些前缀，就直接读取而不重新计算。</translation>
    </message>
    <message>
        <source>Prefixes in use</source>
        <translation>前缀总量</translation>
    </message>
    <message>
        <source>Distinct prefix tokens that requests return to. A cache that holds fewer has a lower hit rate.</source>
        <translation>被反复使用的前缀去重后的 Token 总数。缓存容量小于此值时，命中率会下降。</translation>
    </message>
    <message>
        <source>TTFT target</source>
        <translation>首 Token 时延目标</translation>
    </message>
    <message>
        <source>The longest acceptable time from arrival to the first token.</source>
        <translation>从请求到达至输出首个 Token 可接受的最长时间。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>不设</translation>
    </message>
    <message>
        <source>TTFT percentile</source>
        <translation>TTFT 分位数</translation>
    </message>
    <message>
        <source>The share of requests that must meet the target: half at the median, 99% at p99.</source>
        <translation>须达标的请求比例：中位数为 50%，p99 为 99%。</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>Token/s</translation>
    </message>
    <message>
        <source>Speed target</source>
        <translation>生成速度目标</translation>
    </message>
    <message>
        <source>The fewest output tokens a second that each user should get.</source>
        <translation>单用户生成速度的下限，即每个用户每秒至少得到的输出 Token 数。</translation>
    </message>
    <message>
        <source>Speed percentile</source>
        <translation>生成速度分位数</translation>
    </message>
    <message>
        <source>Most that meets the targets</source>
        <translation>满足目标的最大负载</translation>
    </message>
    <message>
        <source>A number of users</source>
        <translation>指定并发数</translation>
    </message>
    <message>
        <source>A request rate</source>
        <translation>指定请求速率</translation>
    </message>
    <message>
        <source>Offline (saturated)</source>
        <translation>离线（满负载）</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>How the operating point is chosen: the highest load that meets the targets, a load that you give, or saturation with no targets.</source>
        <translation>工作点的确定方式：满足目标的最大负载、指定的负载，或不考虑目标的满负载。</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Requests in the system at once, queued ones included. Each user sends a new request as soon as the last one finishes.</source>
        <translation>系统中同时存在的请求数，含排队中的请求。每个用户收到回答后立即发出下一个请求。</translation>
    </message>
    <message>
        <source>req/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>请求速率</translation>
    </message>
    <message>
        <source>Requests that arrive each second, on average.</source>
        <translation>平均每秒到达的请求数。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Under a power limit, lower-priority services give up all the power that they can before a higher-priority service loses any.</source>
        <translation>功率受限时，低优先级的服务先让出全部可让的功率，之后才轮到更高优先级的服务。</translation>
    </message>
    <message>
        <source>Both phases</source>
        <translation>预填充和解码</translation>
    </message>
    <message>
        <source>Prefill only</source>
        <translation>仅预填充</translation>
    </message>
    <message>
        <source>Decode only</source>
        <translation>仅解码</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>推理阶段</translation>
    </message>
    <message>
        <source>With one phase, the other is taken to run elsewhere at no cost, as in vendors&apos; prefill-only and decode-only figures.</source>
        <translation>只选一个阶段时，视另一阶段在别处运行且不计开销，与厂商“仅预填充”“仅解码”数据的口径一致。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The format of the weights. Automatic uses an imported checkpoint&apos;s own format, and otherwise the lowest precision that each chip computes in. Output quality is not modelled.</source>
        <translation>权重的格式。自动模式下，导入的模型沿用权重文件自身的格式，其他模型选用各芯片支持计算的最低精度。不评估对输出质量的影响。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>The format of the KV cache. FP8 holds twice the tokens of BF16. Automatic takes an imported checkpoint&apos;s own, and otherwise FP8 where the chip has it.</source>
        <translation>KV 缓存的格式。FP8 可容纳的 Token 数是 BF16 的两倍。自动模式下，导入的模型沿用权重文件自身的格式，其他模型在芯片支持时选用 FP8。</translation>
    </message>
    <message>
        <source>MTP draft tokens</source>
        <translation>MTP 草稿 Token 数</translation>
    </message>
    <message>
        <source>Tokens that multi-token prediction drafts in each decode step. 0 switches it off.</source>
        <translation>多 Token 预测在每个解码步生成的草稿 Token 数。0 表示关闭。</translation>
    </message>
    <message>
        <source>Draft acceptance</source>
        <translation>草稿接受率</translation>
    </message>
    <message>
        <source>The chance that a drafted token is accepted, given that those before it were. It depends on the text.</source>
        <translation>在前面的草稿均被接受时，下一个草稿 Token 被接受的概率，与文本内容有关。</translation>
    </message>
    <message>
        <source>Batch limit per rank</source>
        <translation>每 Rank 批大小上限</translation>
    </message>
    <message>
        <source>The most requests that one rank decodes at once. Left empty, only KV room limits the batch.</source>
        <translation>单个 Rank 同时解码的最大请求数。留空则仅受 KV 空间限制。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Prefill chunk</source>
        <translation>预填充分块大小</translation>
    </message>
    <message>
        <source>The most prompt tokens that one rank takes in a step. Longer prompts are prefilled in several steps.</source>
        <translation>单个 Rank 每步最多处理的输入 Token 数。更长的输入分多步预填充。</translation>
    </message>
    <message>
        <source>Microbatch overlap</source>
        <translation>微批次计算通信重叠</translation>
    </message>
    <message>
        <source>Splits a step in two, so that one half computes while the other communicates. Used only in steps where it gains.</source>
        <translation>把一步拆成两个微批次，一个计算时另一个通信。仅在有收益时启用。</translation>
    </message>
    <message>
        <source>Balanced prompt scheduling</source>
        <translation>预填充均衡调度</translation>
    </message>
    <message>
        <source>Spreads prompts evenly over data-parallel ranks, so that they wait less for one another.</source>
        <translation>把预填充请求均匀分给各数据并行 Rank，减少相互等待。</translation>
    </message>
    <message>
        <source>Graph launch (CUDA graphs)</source>
        <translation>图模式执行（CUDA Graph）</translation>
    </message>
    <message>
        <source>Replays a recorded step instead of launching each kernel. It matters most at small batches.</source>
        <translation>重放录制好的计算图，而非逐个下发算子。小批量时收益最明显。</translation>
    </message>
    <message>
        <source>Prefix cache in accelerator memory</source>
        <translation>在显存中缓存前缀</translation>
    </message>
    <message>
        <source>Keeps reused prefixes in KV cache memory that requests leave free, where a hit needs no transfer. No cache tray is needed.</source>
        <translation>把复用的前缀保留在请求未占用的 KV 空间中，命中时无需读取，也不需要缓存托盘。</translation>
    </message>
    <message>
        <source>Perfect expert balance</source>
        <translation>专家负载完全均衡</translation>
    </message>
    <message>
        <source>Assumes that every rank gets the same number of tokens, as some vendor figures do. Real routing falls short of it.</source>
        <translation>假定每个 Rank 分到的 Token 数相同，部分厂商数据即如此假定；实际路由达不到。</translation>
    </message>
    <message>
        <source>Redundant experts</source>
        <translation>冗余专家数</translation>
    </message>
    <message>
        <source>Extra copies of the busiest experts in each layer. They cost memory and even out the load.</source>
        <translation>每层热点专家的额外副本，以显存换取负载均衡。</translation>
    </message>
    <message>
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>The most IT power that all racks and the scale-out fabric may draw together. Cooling comes on top.</source>
        <translation>所有机柜和横向扩展网络合计的 IT 功率上限，不含制冷。</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Power policy</source>
        <translation>功率策略</translation>
    </message>
    <message>
        <source>Dynamic shares each limit by real draw, and slows accelerators to stay within it. Static reserves each tray&apos;s peak, and trays that do not fit stay off.</source>
        <translation>动态：按实际功耗分配功率，必要时让加速器降频。静态：按峰值为每个托盘预留功率，预算容纳不下的托盘不上电。</translation>
    </message>
    <message>
        <source>Reserved per tray</source>
        <translation>每托盘预留功率</translation>
    </message>
    <message>
        <source>What the static policy sets aside for each compute tray, with its share of switches, shelves and fabric. Left empty, every tray reserves its own peak.</source>
        <translation>静态策略为每个计算托盘预留的功率，含其分摊的交换托盘、电源框和网络。留空则各托盘按自身峰值功耗预留。</translation>
    </message>
    <message>
        <source>Its peak</source>
        <translation>按峰值</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>预留余量</translation>
    </message>
    <message>
        <source>The share of each site, group and rack budget that is left unallocated as a safety margin.</source>
        <translation>站点、供电组和机柜的功率预算中留作安全余量、不予分配的比例。</translation>
    </message>
    <message>
        <source>Accelerator cap</source>
        <translation>单卡功率上限</translation>
    </message>
    <message>
        <source>The most that any one accelerator package may draw. Its clock falls until the draw fits.</source>
        <translation>单个加速器的功率上限。超出时降频，直至满足上限。</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>Power usage effectiveness: facility watts for each IT watt. It changes only the figures that count facility power.</source>
        <translation>电能利用效率：机房总功耗与 IT 功耗之比。只影响按机房总功耗计算的指标。</translation>
    </message>
    <message>
        <source>Port speed</source>
        <translation>端口速率</translation>
    </message>
    <message>
        <source>The speed of the switch ports, which slows faster NICs. Left empty, each NIC runs at its own speed.</source>
        <translation>交换机端口速率，更快的网卡会受其限制。留空则按网卡自身速率。</translation>
    </message>
    <message>
        <source>As the NICs</source>
        <translation>同网卡</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>Bandwidth between racks is the port speed divided by this. 1 is a non-blocking network.</source>
        <translation>机柜间带宽等于端口速率除以此值。1 表示无阻塞网络。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>时延</translation>
    </message>
    <message>
        <source>The least time that a message takes to cross the scale-out fabric.</source>
        <translation>一条消息穿过横向扩展网络所需的最短时间。</translation>
    </message>
    <message>
        <source>Power per port</source>
        <translation>每端口功耗</translation>
    </message>
    <message>
        <source>Switches and optics for each NIC port. It counts against the site&apos;s budget, outside every rack.</source>
        <translation>每个网卡端口分摊的交换机和光模块功耗。计入站点预算，不计入机柜。</translation>
    </message>
    <message>
        <source>All-in hourly rate</source>
        <translation>全包小时单价</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>采购价</translation>
    </message>
    <message>
        <source>Cost basis</source>
        <translation>成本口径</translation>
    </message>
    <message>
        <source>An all-in hourly rate already includes capital, hosting and electricity. A purchase price is spread over the lifetime, and electricity is added to it.</source>
        <translation>全包小时单价已含设备折旧、机房托管和电费。采购价则按使用年限折旧，电费另计。</translation>
    </message>
    <message>
        <source>US dollar ($)</source>
        <translation>美元（$）</translation>
    </message>
    <message>
        <source>Chinese yuan (¥)</source>
        <translation>人民币（¥）</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>The currency of the results, and of a price typed without one.</source>
        <translation>结果所用的货币；未注明货币的价格也按此货币计。</translation>
    </message>
    <message>
        <source>CNY/USD</source>
        <translation>元/美元</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>汇率</translation>
    </message>
    <message>
        <source>Yuan per US dollar. It is not updated online.</source>
        <translation>1 美元兑换的人民币金额。不会联网更新。</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>The share of all hours spent at the operating point. The other hours draw idle power and make no tokens.</source>
        <translation>处于工作点的时间占比。其余时间只有空载功耗，不产生 Token。</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>使用年限</translation>
    </message>
    <message>
        <source>The purchase price is spread evenly over these years, with no interest and no resale value.</source>
        <translation>采购价在此年限内按直线法折旧，不计利息和残值。</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>到达方式</translation>
    </message>
    <message>
        <source>In a closed loop, each user sends the next request when the last is answered. With other arrivals, requests keep coming whether or not the site keeps up.</source>
        <translation>闭环时，每个用户收到上一个回答后才发送下一个请求。其他方式下，无论站点是否来得及处理，请求都照常到达。</translation>
    </message>
    <message>
        <source>Load scale</source>
        <translation>负载倍数</translation>
    </message>
    <message>
        <source>Multiplies the request rate, or the users of a closed loop.</source>
        <translation>请求速率或闭环用户数的倍数。</translation>
    </message>
    <message>
        <source>Rate in a burst</source>
        <translation>突发倍数</translation>
    </message>
    <message>
        <source>The burst rate as a multiple of the mean rate. Bursts take 20% of the time, or less if they exceed four times the mean.</source>
        <translation>突发期间的速率与平均速率之比。突发占总时长的五分之一；倍数超过 4 时，占比更小。</translation>
    </message>
    <message>
        <source>Length of a burst</source>
        <translation>突发时长</translation>
    </message>
    <message>
        <source>The mean length of a burst.</source>
        <translation>一次突发的平均持续时间。</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>长度分布</translation>
    </message>
    <message>
        <source>Uniform lengths stay within the workload&apos;s spread. Log-normal lengths have the same means, and a long tail.</source>
        <translation>均匀分布：长度不超出“请求特征”中的波动范围。对数正态分布：均值相同，但带有长尾。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变异系数</translation>
    </message>
    <message>
        <source>The standard deviation of the lengths divided by their mean.</source>
        <translation>长度的标准差与均值之比。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>The number of requests counted. If empty, the whole trace is used, or enough requests for a stable p99.</source>
        <translation>计入统计的请求数。留空则回放整条请求轨迹，或自动取足以使 p99 稳定的数量。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>随机种子相同，结果就相同。</translation>
    </message>
    <message>
        <source>Start cold</source>
        <translation>冷启动</translation>
    </message>
    <message>
        <source>Begin with an empty site and count every request, as a benchmark does. Otherwise the site is warmed up first.</source>
        <translation>像基准测试那样，从空载站点开始并统计每个请求。否则先预热站点。</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Cache-aware routing prefers the worker that holds a prefix, unless queueing there takes longer than the hit saves.</source>
        <translation>缓存感知路由优先选择持有前缀的实例，除非在该实例排队的代价超过节省的时间。</translation>
    </message>
    <message>
        <source>Control interval</source>
        <translation>控制周期</translation>
    </message>
    <message>
        <source>The time between the dynamic power controller&apos;s decisions.</source>
        <translation>动态功率控制器两次决策的间隔。</translation>
    </message>
    <message>
        <source>Telemetry delay</source>
        <translation>遥测延迟</translation>
    </message>
    <message>
        <source>The time until a power reading reaches the controller.</source>
        <translation>功耗读数到达控制器所需的时间。</translation>
    </message>
    <message>
        <source>Storage bandwidth</source>
        <translation>存储带宽</translation>
    </message>
    <message>
        <source>For loading weights that the cache pool does not hold. All workers share it.</source>
        <translation>用于加载缓存池中没有的权重，由所有实例共享。</translation>
    </message>
</context>
<context>
    <name>InputText</name>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
</context>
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
        <source>This chip family was fitted to measurements, but the chip, model, prompt length, layout or power limit is outside what was measured.</source>
        <translation>该芯片系列已按实测数据拟合，但当前的芯片、模型、输入长度、并行策略或功率上限超出了实测范围。</translation>
    </message>
    <message>
        <source>This figure comes from data sheets and assumptions, not from measurements of this hardware.</source>
        <translation>该数值由数据手册和假设推得，没有此硬件的实测数据作依据。</translation>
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
</context>
<context>
    <name>Presets</name>
    <message>
        <source>The spread of lengths is an assumption.</source>
        <translation>长度的分布为假设值。</translation>
    </message>
    <message>
        <source>The prompt length and the spread of lengths are assumptions.</source>
        <translation>输入长度及长度的分布为假设值。</translation>
    </message>
    <message>
        <source>Its lengths, reuse and targets are assumptions.</source>
        <translation>其长度、复用率和目标均为假设值。</translation>
    </message>
    <message>
        <source>The benchmark runs %1, and this service runs %2.</source>
        <translation>该基准测试运行的是 %1，而此服务运行的是 %2。</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>No rack in the catalog takes it.</source>
        <translation>硬件库中没有适配的机柜。</translation>
    </message>
    <message>
        <source>It needs: %1.</source>
        <translation>适配的机柜：%1。</translation>
    </message>
    <message>
        <source>Select trays or racks first.</source>
        <translation>请先选择托盘或机柜。</translation>
    </message>
    <message>
        <source>That item is no longer in the design.</source>
        <translation>该项已不在方案中。</translation>
    </message>
    <message>
        <source>This project&apos;s catalog has no “%1”.</source>
        <translation>本工程的硬件库中没有“%1”。</translation>
    </message>
    <message>
        <source>No rack here takes %1. %2</source>
        <translation>现有机柜都无法安装 %1。%2</translation>
    </message>
    <message>
        <source>Wrong rack type: %1 does not fit %2. %3</source>
        <translation>机柜类型不符：%1 无法装入 %2。%3</translation>
    </message>
    <message>
        <source>No room: %1 needs a free gap of %2U. Remove a tray or add a rack.</source>
        <translation>空间不足：%1 需要 %2U 连续空位。请移除托盘或添加机柜。</translation>
    </message>
    <message>
        <source>No room: U%1 holds %2. Choose a free slot.</source>
        <translation>空间不足：U%1 已装有 %2。请选择其他空位。</translation>
    </message>
    <message>
        <source>No room: that would stick out of the rack.</source>
        <translation>空间不足：会超出机柜范围。</translation>
    </message>
    <message>
        <source>There is no free place further that way.</source>
        <translation>该方向已没有空位。</translation>
    </message>
    <message>
        <source>Roles go to accelerators. Select compute trays, or their rack.</source>
        <translation>角色只能分配给加速器。请选择计算托盘或其所在机柜。</translation>
    </message>
    <message>
        <source>Only host memory, memory trays and SSD trays can join the cache.</source>
        <translation>只有主机内存、内存托盘和 SSD 托盘可以加入缓存。</translation>
    </message>
    <message>
        <source>The value must be from %1 to %2.</source>
        <translation>取值须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A design holds at most %1 racks. Raise a block&apos;s copies instead.</source>
        <translation>一个方案最多 %1 个机柜。请改为增加机柜组的份数。</translation>
    </message>
    <message>
        <source>A design holds at most %1 power groups.</source>
        <translation>一个方案最多 %1 个供电组。</translation>
    </message>
    <message>
        <source>A design runs at most %1 services.</source>
        <translation>一个方案最多运行 %1 个服务。</translation>
    </message>
    <message>
        <source>A design needs at least one service.</source>
        <translation>方案至少需要一个服务。</translation>
    </message>
    <message>
        <source>This block has only one copy. Raise its copies first.</source>
        <translation>该机柜组只有一份。请先增加份数。</translation>
    </message>
    <message>
        <source>A scale-up domain stays inside one block. Drag the racks into the same block first.</source>
        <translation>纵向扩展域不能跨机柜组。请先把这些机柜拖入同一机柜组。</translation>
    </message>
    <message>
        <source>The clipboard&apos;s racks or trays cannot be read. Copy them again.</source>
        <translation>无法读取剪贴板中的机柜或托盘。请重新复制。</translation>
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
        <source>%1 fails in %2 of %3 copies</source>
        <translation>%1 故障（共 %3 份，故障 %2 份）</translation>
    </message>
    <message>
        <source>%1 comes back in %2 of %3 copies</source>
        <translation>%1 恢复（共 %3 份，恢复 %2 份）</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 故障</translation>
    </message>
    <message>
        <source>%1 comes back</source>
        <translation>%1 恢复</translation>
    </message>
</context>
</TS>
