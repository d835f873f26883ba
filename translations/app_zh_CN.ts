<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>The price of a kWh of electricity.</source>
        <translation>每 kWh 的电价。</translation>
    </message>
    <message>
        <source>Of every accelerator, or none for the catalog&apos;s. For one item: purchase_price.ID.</source>
        <translation>所有加速器的采购价；none 表示用硬件库价格。只设一项：purchase_price.ID。</translation>
    </message>
    <message>
        <source>The all-in hourly rate, likewise. For one item: hourly_price.ID.</source>
        <translation>全包小时单价，用法同上。只设一项：hourly_price.ID。</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. Use one of: %2.</source>
        <translation>没有示例“%1”。可用的示例有：%2。</translation>
    </message>
    <message>
        <source>There is no file %1. For the example, write example:%1.</source>
        <translation>文件 %1 不存在。如需使用示例，请写成 example:%1。</translation>
    </message>
    <message>
        <source>No design is named &quot;%1&quot;. Give --design a name or number: %2.</source>
        <translation>没有名为“%1”的方案。请为 --design 指定名称或序号：%2。</translation>
    </message>
    <message>
        <source>Several designs are named &quot;%1&quot;. Give --design a number: %2.</source>
        <translation>有多个方案名为“%1”。请为 --design 指定序号：%2。</translation>
    </message>
    <message>
        <source>Warning for %1: %2</source>
        <translation>%1 的警告：%2</translation>
    </message>
    <message>
        <source>--trace gives the arrivals. Leave out --set arrivals and --set preset.</source>
        <translation>--trace 已指定到达方式。请去掉 --set arrivals 和 --set preset。</translation>
    </message>
    <message>
        <source>%1 holds only this design and what it uses. The following was left out.</source>
        <translation>%1 只包含此方案及其用到的内容。以下内容未写入。</translation>
    </message>
    <message>
        <source>This sets another kind of load than load_kind does. Leave out one of the two.</source>
        <translation>此项设置的负载类型与 load_kind 不一致。请只保留其中一个。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>throughput (the default), tokens-per-watt or cost.</source>
        <translation>throughput（默认）、tokens-per-watt 或 cost。</translation>
    </message>
    <message>
        <source>What balancing must not change: parallelism, batch, mtp, caps.</source>
        <translation>配比优化时保持不变的项：parallelism、batch、mtp、caps。</translation>
    </message>
    <message>
        <source>Fill a site that has this IT power.</source>
        <translation>按给定的 IT 功率填满站点。</translation>
    </message>
    <message>
        <source>The site&apos;s floor, in positions for a rack of 600 mm.</source>
        <translation>站点的机位数，按 600 mm 宽的机柜计。</translation>
    </message>
    <message>
        <source>Find the fewest racks for so many concurrent users.</source>
        <translation>求支撑给定并发用户数所需的最少机柜数。</translation>
    </message>
    <message>
        <source>The same for so many requests a second.</source>
        <translation>同上，按每秒请求数。</translation>
    </message>
    <message>
        <source>The same for a day&apos;s load: CSV with hour, and users or requests_per_s.</source>
        <translation>同上，按一天的负载：CSV 含 hour 列，以及 users 或 requests_per_s 列。</translation>
    </message>
    <message>
        <source>Meet the targets even if one of these fails.</source>
        <translation>要求一个托盘或机柜故障时仍能达标。</translation>
    </message>
    <message>
        <source>The most that one rack may draw.</source>
        <translation>单个机柜允许的最大功耗。</translation>
    </message>
    <message>
        <source>Ids, all, measured, or own for sizing. Default: all to fill, own to size.</source>
        <translation>系统 ID、all、measured，定规模时还可用 own。默认：填满站点用 all，定规模用 own。</translation>
    </message>
    <message>
        <source>Rank the gains from 10% more of each resource.</source>
        <translation>按每种资源增加 10% 带来的收益排序。</translation>
    </message>
    <message>
        <source>Also check the best design at p99 with the simulator.</source>
        <translation>同时用仿真器按 p99 检验最佳方案。</translation>
    </message>
    <message>
        <source>A key of --set with V1,V2,... or FROM..TO:POINTS. Twice for a map.</source>
        <translation>--set 的某个键，取值为 V1,V2,... 或 FROM..TO:POINTS。指定两次可得到二维图。</translation>
    </message>
    <message>
        <source>Balance each design first: at each point of a sweep, and for each limit.</source>
        <translation>先对每个方案优化配比：扫描时逐点进行，分析瓶颈时对每种资源进行。</translation>
    </message>
    <message>
        <source>--%1 and --%2 ask different questions. Keep one.</source>
        <translation>--%1 和 --%2 求解的是不同的问题。请只保留一个。</translation>
    </message>
    <message>
        <source>--%1 does not apply to balancing. Leave it out, or see rackwright help optimize.</source>
        <translation>--%1 不适用于配比优化。请去掉它，或参见 rackwright help optimize。</translation>
    </message>
    <message>
        <source>--%1 does not apply to --%2. Leave it out.</source>
        <translation>--%1 不适用于 --%2。请去掉它。</translation>
    </message>
    <message>
        <source>Give --%1 the name of a file.</source>
        <translation>请为 --%1 指定文件名。</translation>
    </message>
    <message>
        <source>%1: Give --%2 a file that ends in %3.</source>
        <translation>%1：请为 --%2 指定以 %3 结尾的文件。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>%1 is given for two outputs. Give each its own file.</source>
        <translation>两个输出都指向 %1。请为它们各指定一个文件。</translation>
    </message>
    <message>
        <source>%1 was not replaced.</source>
        <translation>未替换 %1。</translation>
    </message>
    <message>
        <source>Choose another file, or add --force to replace it.</source>
        <translation>请另选文件，或加上 --force 强制替换。</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>请另选文件。</translation>
    </message>
    <message>
        <source>The power budget of every rack, in kW, or none.</source>
        <translation>每个机柜的功率预算（kW），或 none。</translation>
    </message>
    <message>
        <source>The electrical feed of every rack, in kW, or none.</source>
        <translation>每个机柜的供电容量（kW），或 none。</translation>
    </message>
    <message>
        <source>The cooling limit of every rack, in kW, or none.</source>
        <translation>每个机柜的散热能力（kW），或 none。</translation>
    </message>
    <message>
        <source>A power cap for each accelerator of this role, in W, or none.</source>
        <translation>该角色的单卡功率上限（W），或 none。</translation>
    </message>
    <message>
        <source>The most of the site&apos;s power that this role may draw, up to 1, or none.</source>
        <translation>该角色可用的站点功率份额，最大为 1，或 none。</translation>
    </message>
    <message>
        <source>Write each event as TIME:fail:ID[:COPIES], TIME:recover:ID[:COPIES], TIME:budget:KW[:ID], TIME:telemetry_lost or TIME:telemetry_back.</source>
        <translation>每个事件应写成 TIME:fail:ID[:COPIES]、TIME:recover:ID[:COPIES]、TIME:budget:KW[:ID]、TIME:telemetry_lost 或 TIME:telemetry_back。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of anything that this event can act on. rackwright convert DESIGN -o FILE.json shows the ids.</source>
        <translation>“%1”不是此事件可作用的对象的 ID。可用 rackwright convert DESIGN -o FILE.json 查看各 ID。</translation>
    </message>
    <message>
        <source>Give the copies of an event as a number or as all. %1</source>
        <translation>事件的份数应写成数字或 all。%1</translation>
    </message>
    <message>
        <source>Lengths, reuse and targets of a kind of traffic, such as chat.</source>
        <translation>某类流量（如 chat）的长度、复用率和目标。</translation>
    </message>
    <message>
        <source>Pool the compute trays&apos; host memory: true or false.</source>
        <translation>是否将计算托盘的主机内存加入缓存池：true 或 false。</translation>
    </message>
    <message>
        <source>In a simulation, such as 60:fail:12,90:budget:100; or none.</source>
        <translation>仿真中的事件，如 60:fail:12,90:budget:100；或 none。</translation>
    </message>
    <message>
        <source>Write each degree once, such as tp4-pp2 or dp32-ep32, or write auto.</source>
        <translation>每种并行度只写一次，例如 tp4-pp2 或 dp32-ep32；也可以写 auto。</translation>
    </message>
    <message>
        <source>The design has no accelerators with this role. Set the layout of a role that it has.</source>
        <translation>方案中没有承担该角色的加速器。请为方案中已有的角色设置并行策略。</translation>
    </message>
    <message>
        <source>The serving software, such as vllm, sglang or trtllm; or auto.</source>
        <translation>推理软件，例如 vllm、sglang 或 trtllm；或 auto。</translation>
    </message>
    <message>
        <source>The parallelism of all workers, such as tp4-pp2 or dp32-ep32; or auto.</source>
        <translation>所有实例的并行策略，例如 tp4-pp2 或 dp32-ep32；或 auto。</translation>
    </message>
    <message>
        <source>The same for the workers of this role only.</source>
        <translation>同上，但只用于该角色的实例。</translation>
    </message>
    <message>
        <source>--%1 %2: %3</source>
        <translation>--%1 %2：%3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 Or give the path of a config.json.</source>
        <translation>%1也可以给出 config.json 的路径。</translation>
    </message>
    <message>
        <source>The id of a model in the catalog, or the path of a config.json.</source>
        <translation>内置模型的 ID，或 config.json 的路径。</translation>
    </message>
    <message>
        <source>Multiplies every block; the site&apos;s budget stays.</source>
        <translation>将每个机柜组的份数乘以此值；站点预算不变。</translation>
    </message>
    <message>
        <source>A figure of an accelerator or tray, such as figure.gb300.memory_tb_per_s.</source>
        <translation>加速器或托盘的某项参数，例如 figure.gb300.memory_tb_per_s。</translation>
    </message>
    <message>
        <source>--set %1: %2</source>
        <translation>--set %1：%2</translation>
    </message>
    <message>
        <source>The value is missing. Write KEY=VALUE.</source>
        <translation>缺少取值。请写成 KEY=VALUE。</translation>
    </message>
    <message>
        <source>The trace records which prefixes repeat, so this has no effect on its replay.</source>
        <translation>请求轨迹已记录哪些前缀重复，因此此项不影响回放。</translation>
    </message>
    <message>
        <source>This applies only in a simulation. Use rackwright simulate.</source>
        <translation>此项只在仿真中起作用。请使用 rackwright simulate。</translation>
    </message>
    <message>
        <source>The design has no %1.</source>
        <translation>方案中没有 %1。</translation>
    </message>
    <message>
        <source>The workload reuses no prefixes, so a cache gains nothing. Set cache_reuse.</source>
        <translation>请求不复用前缀，因此缓存没有收益。请设置 cache_reuse。</translation>
    </message>
    <message>
        <source>concurrency and request_rate both fix the load. Set only one of them.</source>
        <translation>concurrency 和 request_rate 都用于固定负载。请只设置其中一个。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>--columns takes three or four names: TIME,INPUT,OUTPUT[,BLOCKS].</source>
        <translation>--columns 需要三个或四个列名：TIME,INPUT,OUTPUT[,BLOCKS]。</translation>
    </message>
    <message>
        <source>A trace&apos;s columns of time, input tokens, output tokens and prefix blocks.</source>
        <translation>请求轨迹中时间、输入 Token 数、输出 Token 数和前缀块所在的列。</translation>
    </message>
    <message>
        <source>The unit of a trace&apos;s times.</source>
        <translation>请求轨迹的时间单位。</translation>
    </message>
    <message>
        <source>The order of a trace&apos;s dates.</source>
        <translation>请求轨迹中日期的年月日顺序。</translation>
    </message>
    <message>
        <source>The decimal mark of a trace&apos;s numbers.</source>
        <translation>请求轨迹中数字的小数点符号。</translation>
    </message>
    <message>
        <source>The tokens in a trace&apos;s prefix block. Default: 512.</source>
        <translation>请求轨迹中每个前缀块的 Token 数。默认：512。</translation>
    </message>
    <message>
        <source>%1 Use %2</source>
        <translation>%1请使用 %2</translation>
    </message>
    <message>
        <source>--%1 says how to read a trace. Give one with --trace.</source>
        <translation>--%1 用于指定请求轨迹的读取方式。请同时用 --trace 给出请求轨迹。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>Rackwright plans hardware for LLM inference.</source>
        <translation>Rackwright：大模型推理硬件规划工具。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>DESIGN is a .rackplan project, a .json design or example:ID.</source>
        <translation>DESIGN 可以是 .rackplan 工程、.json 方案或 example:ID。</translation>
    </message>
    <message>
        <source>Keys for --set</source>
        <translation>--set 可用的键</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 the design cannot run, 2 bad input or usage.</source>
        <translation>退出码：0 完成，1 方案无法运行，2 输入或用法有误。</translation>
    </message>
    <message>
        <source>%1 is not an option of this command. Usage: %2</source>
        <translation>此命令不支持选项 %1。用法：%2</translation>
    </message>
    <message>
        <source>%1 is given more than once. Keep one.</source>
        <translation>%1 出现了多次。请只保留一个。</translation>
    </message>
    <message>
        <source>Name a command: %1. See rackwright --help.</source>
        <translation>请指定命令：%1。详见 rackwright --help。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command. Start with one of: %2. See rackwright --help.</source>
        <translation>“%1”不是有效的命令。可用的命令有：%2。详见 rackwright --help。</translation>
    </message>
    <message>
        <source>An argument is missing. Usage: %1</source>
        <translation>缺少参数。用法：%1</translation>
    </message>
    <message>
        <source>The argument &quot;%1&quot; is one too many. Usage: %2</source>
        <translation>参数“%1”是多余的。用法：%2</translation>
    </message>
    <message>
        <source>The language &quot;%1&quot; is not available. Use en or zh_CN, or both for the window, a report or a lesson.</source>
        <translation>不支持语言“%1”。请使用 en 或 zh_CN；窗口、报告和课程还可使用 both。</translation>
    </message>
    <message>
        <source>%1 See rackwright --help.</source>
        <translation>%1详见 rackwright --help。</translation>
    </message>
    <message>
        <source>The output could not be written. Check where it goes, and the free space.</source>
        <translation>无法写入输出。请检查输出位置和剩余空间。</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
    </message>
    <message>
        <source>Another cache tray, or another prefill tray?</source>
        <translation>该加缓存托盘，还是预填充托盘？</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 has %2 more warnings. The warnings column of predict lists them.</source>
        <translation>%1 还有 %2 条警告，详见 predict 输出的 warnings 列。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Error on series that were held out of the fit</source>
        <translation>留出集（未参与拟合的各组记录）上的误差</translation>
    </message>
    <message>
        <source>The error is unknown: holding out a series needs at least two series of runs.</source>
        <translation>误差未知：至少需要两组记录才能留出一组做检验。</translation>
    </message>
    <message>
        <source>%1 of these runs fall within the 80% range of throughput.</source>
        <translation>其中 %1 的记录落在吞吐量的 80% 区间内。</translation>
    </message>
    <message>
        <source>Of those, the runs with prefill and decode apart</source>
        <translation>其中 PD 分离的记录</translation>
    </message>
    <message>
        <source>Of those, the runs on %1</source>
        <translation>其中 %1 上的记录</translation>
    </message>
    <message>
        <source>Error on single rows that were held out, with the rest of their series in the fit</source>
        <translation>留出单行时的误差（同组的其余行参与拟合）</translation>
    </message>
    <message>
        <source>Error with the whole chip held out</source>
        <translation>整款芯片不参与拟合时的误差</translation>
    </message>
    <message>
        <source>Error with the whole model held out</source>
        <translation>整个模型不参与拟合时的误差</translation>
    </message>
    <message>
        <source>Error with the whole chip family held out</source>
        <translation>整个芯片系列不参与拟合时的误差</translation>
    </message>
    <message>
        <source>These have no profile, so the chip&apos;s preferred software is used instead: %1</source>
        <translation>以下组合没有性能参数，已改用该芯片的首选软件：%1</translation>
    </message>
    <message>
        <source>Say where to save the profiles with -o FILE, ending in .json.</source>
        <translation>请用 -o FILE 指定性能参数的保存位置，文件名以 .json 结尾。</translation>
    </message>
    <message>
        <source>Runs fitted: %1 of %2.</source>
        <translation>共 %2 条记录，参与拟合 %1 条。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>the most that meets the targets</source>
        <translation>满足目标的最大负载</translation>
    </message>
    <message>
        <source>fixed concurrency of %1</source>
        <translation>固定并发数 %1</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 请求/s</translation>
    </message>
    <message>
        <source>offline: saturated, with no targets</source>
        <translation>离线：满负载，不设目标</translation>
    </message>
    <message>
        <source>TTFT at most %1 s</source>
        <translation>首 Token 时延不超过 %1 s</translation>
    </message>
    <message>
        <source>at least %1 tokens/s per user</source>
        <translation>单用户生成速度不低于 %1 Token/s</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>请求特征</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out, ±%3; prefix reuse %4</source>
        <translation>输入 %1 Token，输出 %2 Token，±%3；前缀复用率 %4</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>prefill only; decode runs elsewhere</source>
        <translation>仅预填充；解码在别处运行</translation>
    </message>
    <message>
        <source>decode only; prefill runs elsewhere</source>
        <translation>仅解码；预填充在别处运行</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>80% range %1</source>
        <translation>80% 区间 %1</translation>
    </message>
    <message>
        <source>80% range unknown</source>
        <translation>80% 区间未知</translation>
    </message>
    <message>
        <source>%1 input tokens/s</source>
        <translation>%1 Token/s</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>%1 output tokens/s</source>
        <translation>%1 输出 Token/s</translation>
    </message>
    <message>
        <source>%1 per accelerator, over all %2</source>
        <translation>单卡 %1（按全部 %2 个加速器计）</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入吞吐量</translation>
    </message>
    <message>
        <source>Tokens per watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>TTFT</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>Tokens/s per user</source>
        <translation>单用户生成速度（Token/s）</translation>
    </message>
    <message>
        <source>Decode runs elsewhere</source>
        <translation>解码在别处运行</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Cache hit rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation>KV 传输</translation>
    </message>
    <message>
        <source>%1 a request, %2 on the link; %3 over scale-up links</source>
        <translation>每个请求 %1，链路耗时 %2；其中 %3 经纵向扩展网络</translation>
    </message>
    <message>
        <source>Meets targets</source>
        <translation>是否达标</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>speed: %1; power: %2</source>
        <translation>速度：%1；功耗：%2</translation>
    </message>
    <message>
        <source>Speed and power: %1</source>
        <translation>速度和功耗：%1</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Power: %1</source>
        <translation>功耗：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>uses %1 of peak compute and %2 of peak memory bandwidth</source>
        <translation>算力利用率 %1，显存带宽利用率 %2</translation>
    </message>
    <message>
        <source>Prefill step</source>
        <translation>预填充单步</translation>
    </message>
    <message>
        <source>Decode step</source>
        <translation>解码单步</translation>
    </message>
    <message>
        <source>Memory per rank</source>
        <translation>单 Rank 显存</translation>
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
        <source>Workers</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Weights / KV</source>
        <translation>权重 / KV</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Draw each</source>
        <translation>单卡功耗</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>构成</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>汇率</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>成本明细</translation>
    </message>
    <message>
        <source>Cost by service</source>
        <translation>各服务成本</translation>
    </message>
    <message>
        <source>Idle memory bandwidth in prefill</source>
        <translation>预填充的闲置显存带宽</translation>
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
        <source>Fix: %1</source>
        <translation>解决办法：%1</translation>
    </message>
    <message>
        <source>%1 cannot run.</source>
        <translation>%1 无法运行。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>All services</source>
        <translation>全部服务</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>Power by level</source>
        <translation>各层级功率</translation>
    </message>
    <message>
        <source>Power by role</source>
        <translation>各角色功率</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Active for each token</source>
        <translation>每 Token 激活参数量</translation>
    </message>
    <message>
        <source>KV per token, BF16</source>
        <translation>每 Token KV（BF16）</translation>
    </message>
    <message>
        <source>Once windows are full</source>
        <translation>窗口填满后</translation>
    </message>
    <message>
        <source>State per request</source>
        <translation>每请求状态大小</translation>
    </message>
    <message>
        <source>Checkpoint format</source>
        <translation>权重文件格式</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>There is no lesson &quot;%1&quot;. Give a file, or one of: %2.</source>
        <translation>没有名为“%1”的课程。请指定课程文件，或以下课程之一：%2。</translation>
    </message>
    <message>
        <source>Give one lesson, or none to list them. --figures takes none.</source>
        <translation>请只指定一门课程；不指定则列出全部。使用 --figures 时不能指定课程。</translation>
    </message>
    <message>
        <source>The library has another version of %1. Add --replace to take the file&apos;s.</source>
        <translation>“我的库”中已有 %1 的另一个版本。加上 --replace 可改用文件中的版本。</translation>
    </message>
    <message>
        <source>For one service: %1</source>
        <translation>仅针对一项服务：%1</translation>
    </message>
    <message>
        <source>--lose takes a percentage from %1 to %2, not &quot;%3&quot;.</source>
        <translation>--lose 应为 %1～%2 的百分数，不能是“%3”。</translation>
    </message>
    <message>
        <source>Confidence of power: %1.</source>
        <translation>功耗可信度：%1。</translation>
    </message>
    <message>
        <source>Latencies are those of %1.</source>
        <translation>以下时延均为服务“%1”的数据。</translation>
    </message>
    <message>
        <source>Static against dynamic</source>
        <translation>静态与动态对比</translation>
    </message>
    <message>
        <source>How many more trays fit?</source>
        <translation>还能多容纳多少托盘？</translation>
    </message>
    <message>
        <source>The caps with the most tokens per watt</source>
        <translation>每瓦吞吐量最高的功率上限</translation>
    </message>
    <message>
        <source>Losing %1 of the power</source>
        <translation>削减 %1 的功耗</translation>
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
        <source>cooling</source>
        <translation>散热能力</translation>
    </message>
    <message>
        <source>power shelves</source>
        <translation>电源框容量</translation>
    </message>
    <message>
        <source>tray reservation</source>
        <translation>每托盘预留功率</translation>
    </message>
    <message>
        <source>accelerator cap</source>
        <translation>单卡功率上限</translation>
    </message>
    <message>
        <source>role cap</source>
        <translation>角色功率上限</translation>
    </message>
    <message>
        <source>role share</source>
        <translation>角色功率份额</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另 %1 个</translation>
    </message>
    <message>
        <source>keeps trays off</source>
        <translation>使部分托盘未上电</translation>
    </message>
    <message>
        <source>clock down to %1</source>
        <translation>最低降频至 %1</translation>
    </message>
    <message>
        <source>%1, binding</source>
        <translation>%1，已触及</translation>
    </message>
    <message>
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>功率策略</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>预留余量</translation>
    </message>
    <message>
        <source>Tray reservation</source>
        <translation>每托盘预留功率</translation>
    </message>
    <message>
        <source>Accelerator cap</source>
        <translation>单卡功率上限</translation>
    </message>
    <message>
        <source>accelerators %1, hosts %2, switches %3, fabric %4</source>
        <translation>加速器 %1，主机 %2，交换机 %3，横向扩展网络 %4</translation>
    </message>
    <message>
        <source>Drawn IT power</source>
        <translation>实际 IT 功耗</translation>
    </message>
    <message>
        <source>Provisioned</source>
        <translation>预留功率</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>机房总功耗</translation>
    </message>
    <message>
        <source>PUE %1; cooling %2</source>
        <translation>PUE %1；制冷 %2</translation>
    </message>
    <message>
        <source>Binding limit</source>
        <translation>已触及的限制</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置功率</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>生效的上限</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>each; %1 of %2 copies on</source>
        <translation>每份；共 %2 份，%1 份上电</translation>
    </message>
    <message>
        <source>%1 racks are shown. --json has all %2.</source>
        <translation>仅列出 %1 个机柜。全部 %2 个详见 --json。</translation>
    </message>
    <message>
        <source>Drawn, with hosts</source>
        <translation>实际功耗（含主机）</translation>
    </message>
    <message>
        <source>Role cap</source>
        <translation>角色功率上限</translation>
    </message>
    <message>
        <source>Role share</source>
        <translation>角色功率份额</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公布值</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>of a prediction</comment>
        <translation>误差</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Matching a figure that was used in fitting is not an independent check. --json adds the sources and assumptions, and example:ID opens a deployment.</source>
        <translation>与参与拟合的数据吻合不能算作独立验证。加 --json 可输出来源和假设，用 example:ID 可打开案例。</translation>
    </message>
    <message>
        <source>Say where to save with -o FILE, ending in .pdf.</source>
        <translation>请用 -o FILE 指定保存位置，文件名须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The title and the author may each have at most %1 characters. Shorten them.</source>
        <translation>标题和作者各不得超过 %1 个字符。请缩短。</translation>
    </message>
    <message>
        <source>--design and --all-designs both choose the designs. Keep one.</source>
        <translation>--design 和 --all-designs 都用于选择方案。请只保留一个。</translation>
    </message>
    <message>
        <source>Give at most %1 designs.</source>
        <translation>最多只能指定 %1 个方案。</translation>
    </message>
    <message>
        <source>--at-mw needs two designs or more, and --equal power or provisioned-power.</source>
        <translation>--at-mw 需要至少两个方案，并且要与 --equal power 或 provisioned-power 一起使用。</translation>
    </message>
    <message>
        <source>A report plots numbers only. Give --vary numbers, or use rackwright sweep.</source>
        <translation>报告只能绘制数值。请为 --vary 指定数值，或改用 rackwright sweep。</translation>
    </message>
    <message>
        <source>--align runs the baseline&apos;s job on every design.</source>
        <translation>--align 可让所有方案采用基准方案的任务。</translation>
    </message>
    <message>
        <source>Only the first design of a project is in the report. --all-designs takes them all.</source>
        <translation>报告只包含工程中的第一个方案。--all-designs 可包含全部方案。</translation>
    </message>
    <message>
        <source>Take every design of each project.</source>
        <translation>包含每个工程中的全部方案。</translation>
    </message>
    <message>
        <source>The design that the others are compared with. Default: 1.</source>
        <translation>作为对比基准的方案序号。默认：1。</translation>
    </message>
    <message>
        <source>Scale to equal power, provisioned-power, cost or accelerators.</source>
        <translation>折算到相同的 power、provisioned-power、cost 或 accelerators。</translation>
    </message>
    <message>
        <source>Scale to this IT power, not to the baseline&apos;s.</source>
        <translation>折算到此 IT 功率，而不是基准方案的功率。</translation>
    </message>
    <message>
        <source>Compare at this many tokens/s per user.</source>
        <translation>在此单用户生成速度（Token/s）下对比。</translation>
    </message>
    <message>
        <source>Give every design the baseline&apos;s job.</source>
        <translation>让所有方案采用基准方案的任务。</translation>
    </message>
    <message>
        <source>Add each design&apos;s simulated tail latency.</source>
        <translation>加入各方案仿真得到的尾时延。</translation>
    </message>
    <message>
        <source>Any of summary, comparison, designs, studies, assumptions.</source>
        <translation>可选 summary、comparison、designs、studies、assumptions。</translation>
    </message>
    <message>
        <source>The size of the pages. Default: a4.</source>
        <translation>纸张大小。默认：a4。</translation>
    </message>
    <message>
        <source>The title of the report.</source>
        <translation>报告的标题。</translation>
    </message>
    <message>
        <source>The author of the report.</source>
        <translation>报告的作者。</translation>
    </message>
    <message>
        <source>Also write the comparison table, as CSV.</source>
        <translation>同时将对比表写入 CSV。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>The trace has only %1 requests, and is replayed once.</source>
        <translation>请求轨迹只有 %1 个请求，且只回放一遍。</translation>
    </message>
    <message>
        <source>--vary %1: Give at most %2 values.</source>
        <translation>--vary %1：最多只能指定 %2 个值。</translation>
    </message>
    <message>
        <source>Give --vary KEY=V1,V2,... once, or twice for a map.</source>
        <translation>请指定一次 --vary KEY=V1,V2,...；指定两次可得到二维图。</translation>
    </message>
    <message>
        <source>--vary %1 is given twice. Vary two different inputs.</source>
        <translation>--vary %1 指定了两次。请扫描两个不同的输入。</translation>
    </message>
    <message>
        <source>That makes %1 rows, and the most is %2. Give fewer values or designs.</source>
        <translation>这将产生 %1 行，而上限为 %2。请减少取值或方案。</translation>
    </message>
    <message>
        <source>--objective and --keep apply only with --rebalance. Add it, or leave them out.</source>
        <translation>--objective 和 --keep 只在使用 --rebalance 时有效。请加上它，或去掉这两项。</translation>
    </message>
    <message>
        <source>There is no page &quot;%1&quot;. Use settings or metrics.</source>
        <translation>没有名为“%1”的页面。请使用 settings 或 metrics。</translation>
    </message>
    <message>
        <source>Say where to save with -o FILE, ending in .rackplan or .json.</source>
        <translation>请用 -o FILE 指定保存位置，文件名以 .rackplan 或 .json 结尾。</translation>
    </message>
    <message>
        <source>The first design was saved. Choose another with --design.</source>
        <translation>已保存第一个方案。可用 --design 选择其他方案。</translation>
    </message>
    <message>
        <source>List the ids of the built-in examples.</source>
        <translation>列出内置示例的 ID。</translation>
    </message>
    <message>
        <source>Print what a design delivers, and what limits it.</source>
        <translation>输出方案的性能及其瓶颈。</translation>
    </message>
    <message>
        <source>Find the best roles; or fill a site, size for demand, or find the limits.</source>
        <translation>寻找最佳角色分配；或填满站点、按需求定规模、查找瓶颈。</translation>
    </message>
    <message>
        <source>Print the figures at each value of one or two inputs, as CSV.</source>
        <translation>按一个或两个输入的各个取值输出指标（CSV）。</translation>
    </message>
    <message>
        <source>Write a PDF on one design, or comparing up to eight.</source>
        <translation>为一个方案生成 PDF 报告，或对比至多八个方案。</translation>
    </message>
    <message>
        <source>Compare power policies and caps, and find where to save power.</source>
        <translation>比较功率策略与功率上限，找出该从何处降低功耗。</translation>
    </message>
    <message>
        <source>Replay traffic request by request, and print the tail latencies.</source>
        <translation>逐条回放请求，并输出尾时延。</translation>
    </message>
    <message>
        <source>Print what a cache of each size is worth, and which tray to add.</source>
        <translation>输出不同缓存容量的收益，以及应添加哪种托盘。</translation>
    </message>
    <message>
        <source>Save a design as .rackplan or .json.</source>
        <translation>将方案保存为 .rackplan 或 .json。</translation>
    </message>
    <message>
        <source>List the lessons; or check one, and print it or write its handout.</source>
        <translation>列出课程；或检查一门课程，并输出其内容或生成讲义。</translation>
    </message>
    <message>
        <source>List your own hardware, after importing these files; or export it.</source>
        <translation>列出自定义硬件（先导入指定的文件），或将其导出。</translation>
    </message>
    <message>
        <source>Print every key of --set, or every metric, as Markdown.</source>
        <translation>以 Markdown 格式输出 --set 的全部键，或全部指标。</translation>
    </message>
    <message>
        <source>Print the published deployments beside their predictions.</source>
        <translation>输出各公开部署案例的公布值与预测值。</translation>
    </message>
    <message>
        <source>Describe the model in a config.json, or the requests in a trace.</source>
        <translation>显示 config.json 中模型的概况，或请求轨迹的概况。</translation>
    </message>
    <message>
        <source>Print each benchmark run with the engine&apos;s figures, as CSV.</source>
        <translation>以 CSV 输出每条实测记录及引擎的预测值。</translation>
    </message>
    <message>
        <source>Fit software profiles to measured runs, and print their error.</source>
        <translation>用实测记录拟合软件性能参数，并输出误差。</translation>
    </message>
    <message>
        <source>The design of a project to use, by name or number. Default: the first.</source>
        <translation>按名称或序号选择工程中的方案。默认为第一个。</translation>
    </message>
    <message>
        <source>Change an input of the design and all its services. Repeatable.</source>
        <translation>修改方案及其所有服务的某项输入。可重复使用。</translation>
    </message>
    <message>
        <source>The share of the drawn power to give up. Default: 20.</source>
        <translation>要削减的实际功耗百分比。默认：20。</translation>
    </message>
    <message>
        <source>The requests to count. Default: enough for a stable p99.</source>
        <translation>计入统计的请求数。默认：足以得到稳定的 p99。</translation>
    </message>
    <message>
        <source>The same seed gives the same simulation.</source>
        <translation>随机种子相同，仿真结果就相同。</translation>
    </message>
    <message>
        <source>Also find the highest rate that meets the targets at p99.</source>
        <translation>同时求出 p99 达标的最高速率。</translation>
    </message>
    <message>
        <source>Also write a row for each simulated request.</source>
        <translation>同时将请求明细写入 CSV，每个请求一行。</translation>
    </message>
    <message>
        <source>The service to study, by number. Default: the first.</source>
        <translation>要分析的服务的序号。默认：第一个。</translation>
    </message>
    <message>
        <source>Replay the requests in this CSV or JSONL file.</source>
        <translation>回放此 CSV 或 JSONL 文件中的请求。</translation>
    </message>
    <message>
        <source>Print JSON in place of text.</source>
        <translation>输出 JSON 而非文本。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>Replace a file of another kind, or a project that holds other work.</source>
        <translation>即使目标是其他类型的文件，或是含有其他内容的工程，也将其替换。</translation>
    </message>
    <message>
        <source>Let an imported entry replace the one with its id.</source>
        <translation>允许导入的条目替换“我的库”中 ID 相同的条目。</translation>
    </message>
    <message>
        <source>List the figures that a lesson can quote.</source>
        <translation>列出课程中可引用的指标。</translation>
    </message>
    <message>
        <source>Profiles from calibrate, laid over the built-in ones.</source>
        <translation>由 calibrate 生成的性能参数，优先于内置参数。</translation>
    </message>
    <message>
        <source>Start from the built-in profiles. Best for a handful of runs.</source>
        <translation>以内置性能参数为起点，适合实测记录较少的情况。</translation>
    </message>
    <message>
        <source>Also write each run&apos;s held-out prediction, as CSV.</source>
        <translation>同时将每条记录的留出集预测值写入 CSV。</translation>
    </message>
    <message>
        <source>The language; the window, a report or a lesson also takes both. Default: the system&apos;s.</source>
        <translation>语言；窗口、报告和课程还可选 both。默认跟随系统。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>--vary %1: Balancing may replace the roles that a layout is for. Leave out --rebalance.</source>
        <translation>--vary %1：优化配比可能会替换该并行策略所针对的角色。请去掉 --rebalance。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>They will be lost if you do not save them.</source>
        <translation>如果不保存，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>Do&amp;n’t Save</source>
        <translation>不保存(&amp;N)</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Add the palette’s current entry</source>
        <translation>添加硬件库中的当前项</translation>
    </message>
    <message>
        <source>Enter, or double-click</source>
        <translation>Enter 或双击</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>多选</translation>
    </message>
    <message>
        <source>Drag a band; Ctrl or Shift + click</source>
        <translation>框选；Ctrl 或 Shift + 单击</translation>
    </message>
    <message>
        <source>Select the next tray or rack</source>
        <translation>选择相邻的托盘或机柜</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Ctrl + wheel</source>
        <translation>Ctrl + 滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Space + drag, or the middle button</source>
        <translation>空格 + 拖动，或按住鼠标中键</translation>
    </message>
    <message>
        <source>Sort by another column; reverse</source>
        <translation>按其他列排序；反向排序</translation>
    </message>
    <message>
        <source>Left, Right; Space</source>
        <translation>左、右方向键；空格</translation>
    </message>
    <message>
        <source>Open the run as a design</source>
        <translation>将记录作为方案打开</translation>
    </message>
    <message>
        <source>Next step; previous step</source>
        <translation>下一步；上一步</translation>
    </message>
    <message>
        <source>Show the palette; the inspector</source>
        <translation>显示硬件库；属性面板</translation>
    </message>
    <message>
        <source>Write the handout</source>
        <translation>生成讲义</translation>
    </message>
    <message>
        <source>Present; stop presenting</source>
        <translation>演示；结束演示</translation>
    </message>
    <message>
        <source>Answer a prediction on a slide</source>
        <translation>在幻灯片上回答预测题</translation>
    </message>
    <message>
        <source>Palette and canvas</source>
        <translation>硬件库与画布</translation>
    </message>
    <message>
        <source>Tables of runs</source>
        <translation>实测记录表</translation>
    </message>
    <message>
        <source>In a lesson</source>
        <translation>课程中</translation>
    </message>
    <message>
        <source>About Rackwright</source>
        <translation>关于 Rackwright</translation>
    </message>
    <message>
        <source>A planner for LLM inference hardware. Its results are a model’s estimates, and each says how far it can be trusted.</source>
        <translation>大模型推理硬件规划工具。所有结果均为建模估算，并标明了可信度。</translation>
    </message>
    <message>
        <source>This is free software under the GNU General Public License, version 3 or any later version. It comes with no warranty.</source>
        <translation>本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>所用组件</translation>
    </message>
    <message>
        <source>Qt %1 (LGPL-3.0), QCustomPlot by Emanuel Eichhammer (GPL-3.0), Eigen (MPL-2.0) and SQLite (public domain). Set in Inter (OFL-1.1) and WenQuanYi Micro Hei (Apache-2.0 or GPL-3.0). Role colours follow Okabe and Ito.</source>
        <translation>Qt %1（LGPL-3.0）、Emanuel Eichhammer 的 QCustomPlot（GPL-3.0）、Eigen（MPL-2.0）和 SQLite（公有领域）。字体为 Inter（OFL-1.1）和文泉驿微米黑（Apache-2.0 或 GPL-3.0），角色配色采用 Okabe-Ito 色板。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>The engine is fitted to, and checked against, measurements published by SemiAnalysis InferenceX (an unofficial extract), the ML.ENERGY Leaderboard, MLCommons&apos; MLPerf Inference, Huawei, NVIDIA, DeepSeek and the SGLang team. Model shapes come from their publishers&apos; configurations. The inspector credits the source of each hardware figure. Product names belong to their owners, none of whom endorses this program.</source>
        <translation>引擎的拟合与检验使用了以下各方公布的实测数据：SemiAnalysis InferenceX（非官方摘录）、ML.ENERGY Leaderboard、MLCommons 的 MLPerf Inference、华为、NVIDIA、DeepSeek 和 SGLang 团队。模型结构取自发布方的配置文件。各项硬件参数的来源见属性面板。产品名称归各自的权利人所有，本程序未获得其中任何一方的背书。</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>“%1” is not an example. There are %2, and the published deployments that “rackwright examples” lists.</source>
        <translation>“%1”不是示例。可用的示例有 %2，以及“rackwright examples”列出的公开部署案例。</translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation>文件“%1”不存在。</translation>
    </message>
    <message>
        <source>The window has no option “%1”. See rackwright --help.</source>
        <translation>窗口模式没有“%1”选项。详见 rackwright --help。</translation>
    </message>
    <message>
        <source>The window opens one file or example; “%1” is one too many.</source>
        <translation>窗口一次只能打开一个文件或示例，“%1”是多余的参数。</translation>
    </message>
    <message>
        <source>The window needs a display, and none can be reached. Start it from a desktop, or use a command that needs none: see rackwright --help.</source>
        <translation>窗口需要图形显示环境，但当前无法连接。请在桌面环境中启动，或改用无需图形界面的命令。详见 rackwright --help。</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>User Guide</source>
        <translation>用户指南</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
</context>
<context>
    <name>rackwright::Autosave</name>
    <message>
        <source>No recovery copy could be written. Save your work soon.</source>
        <translation>无法写入恢复副本，请尽快保存。</translation>
    </message>
    <message>
        <source>Recover your unsaved work on “%1”?</source>
        <translation>要恢复“%1”中未保存的内容吗？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Rackwright did not close properly. The copy is from %1. Choose “Later” to keep it for the next start.</source>
        <translation>Rackwright 上次没有正常退出。恢复副本的保存时间为 %1。选择“以后再说”，下次启动时会再次询问。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
</context>
<context>
    <name>rackwright::CatalogMenu</name>
    <message>
        <source>&amp;Catalog</source>
        <translation>硬件库(&amp;C)</translation>
    </message>
    <message>
        <source>Own &amp;Hardware and Models…</source>
        <translation>自定义硬件和模型(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Update This Project&apos;s Figures…</source>
        <translation>更新本工程的参数(&amp;U)…</translation>
    </message>
    <message>
        <source>The catalog has changed since this project was saved. These results use the project&apos;s own figures.</source>
        <translation>本工程保存之后，硬件库已有更新。当前结果使用的是工程自带的参数。</translation>
    </message>
    <message>
        <source>Show the differences…</source>
        <translation>查看差异…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不更新</translation>
    </message>
    <message>
        <source>This project has the catalog&apos;s present figures.</source>
        <translation>本工程的参数与当前硬件库一致。</translation>
    </message>
</context>
<context>
    <name>rackwright::DesignList</name>
    <message>
        <source>New design</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>Add example</source>
        <translation>添加示例</translation>
    </message>
    <message>
        <source>Add design</source>
        <translation>添加方案</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Duplicate design</source>
        <translation>创建方案副本</translation>
    </message>
    <message>
        <source>Rename design</source>
        <translation>重命名方案</translation>
    </message>
    <message>
        <source>Move design</source>
        <translation>移动方案</translation>
    </message>
    <message>
        <source>Close design</source>
        <translation>关闭方案</translation>
    </message>
    <message>
        <source>“%1” is no longer in the project. Undo brings it back.</source>
        <translation>已从工程中移除“%1”，可通过撤销恢复。</translation>
    </message>
    <message>
        <source>A project holds at most %1 designs. Close one, or start a new project.</source>
        <translation>一个工程最多包含 %1 个方案。请关闭一个方案，或新建工程。</translation>
    </message>
</context>
<context>
    <name>rackwright::DesignTabs</name>
    <message>
        <source>Designs</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Design name</source>
        <translation>方案名称</translation>
    </message>
    <message>
        <source>&amp;New Design</source>
        <translation>新建方案(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Design</source>
        <translation>创建方案副本(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me Design</source>
        <translation>重命名方案(&amp;M)</translation>
    </message>
    <message>
        <source>Move Tab &amp;Left</source>
        <translation>左移标签页(&amp;L)</translation>
    </message>
    <message>
        <source>Move Tab &amp;Right</source>
        <translation>右移标签页(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close Design</source>
        <translation>关闭方案(&amp;C)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Design</source>
        <translation>下一个方案(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Previous Design</source>
        <translation>上一个方案(&amp;P)</translation>
    </message>
</context>
<context>
    <name>rackwright::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>PDF &amp;Report…</source>
        <translation>PDF 报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Racks as &amp;PNG…</source>
        <translation>机柜图 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Racks as &amp;SVG…</source>
        <translation>机柜图 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>Design as &amp;JSON…</source>
        <translation>方案 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>This design has no racks to export. Add some first.</source>
        <translation>此方案没有可导出的机柜。请先添加机柜。</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
</context>
<context>
    <name>rackwright::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新建工程(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Import &amp;Model from config.json…</source>
        <translation>从 config.json 导入模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Import &amp;Trace…</source>
        <translation>导入请求轨迹(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>rackwright::HistoryActions</name>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>已重做</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
</context>
<context>
    <name>rackwright::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Switch &amp;Language</source>
        <translation>切换语言(&amp;L)</translation>
    </message>
</context>
<context>
    <name>rackwright::LearnMenu</name>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>课程(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Present These Designs</source>
        <translation>演示这些方案(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Capture as a Lesson Step</source>
        <translation>捕获为课程步骤(&amp;C)</translation>
    </message>
    <message>
        <source>Working out the lesson&apos;s figures…</source>
        <translation>正在计算课程中的数据…</translation>
    </message>
    <message>
        <source>The lesson cannot be played.</source>
        <translation>无法播放此课程。</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Preparing the handout…</source>
        <translation>正在生成讲义…</translation>
    </message>
    <message>
        <source>Add lesson</source>
        <translation>添加课程</translation>
    </message>
</context>
<context>
    <name>rackwright::LessonWindow</name>
    <message>
        <source>Import a model in the main window.</source>
        <translation>请在主窗口中导入模型。</translation>
    </message>
    <message>
        <source>Add your own hardware in the main window.</source>
        <translation>请在主窗口中添加自定义硬件。</translation>
    </message>
    <message>
        <source>The lesson&apos;s own design is shown again. Your version is still at the step that you left.</source>
        <translation>这里显示的是课程原有的方案。你的修改仍保留在刚才那一步。</translation>
    </message>
    <message>
        <source>The design was added to your project.</source>
        <translation>此方案已添加到你的工程。</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件库</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性面板</translation>
    </message>
    <message>
        <source>Keep Design</source>
        <translation>保留方案</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Add a copy of this design to your own project</source>
        <translation>把此方案的副本添加到你自己的工程</translation>
    </message>
</context>
<context>
    <name>rackwright::ProjectFiles</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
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
        <source>Import Model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Model configs (*.json)</source>
        <translation>模型配置 (*.json)</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存工程</translation>
    </message>
    <message>
        <source>Rackwright projects (*.rackplan)</source>
        <translation>Rackwright 工程 (*.rackplan)</translation>
    </message>
    <message>
        <source>Leave out what is unused</source>
        <translation>去除未使用的内容</translation>
    </message>
    <message>
        <source>Leave out what no design or lesson uses?</source>
        <translation>要去除方案和课程都未使用的内容吗？</translation>
    </message>
    <message>
        <source>Whoever gets the new file could read the following. “%1” stays as it is.</source>
        <translation>若保留，拿到新文件的人将能看到以下内容。“%1”本身不受影响。</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>去除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The design was not exported.</source>
        <translation>方案未能导出。</translation>
    </message>
    <message>
        <source>Export Design</source>
        <translation>导出方案</translation>
    </message>
    <message>
        <source>JSON designs (*.json)</source>
        <translation>JSON 方案 (*.json)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>“%1” holds only this design and what it uses.</source>
        <translation>“%1”只包含此方案及其用到的内容。</translation>
    </message>
    <message>
        <source>The following was left out, and is still in the project.</source>
        <translation>以下内容未导出，仍保留在工程中。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>“%1” was not opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
    <message>
        <source>The work was not recovered.</source>
        <translation>未能恢复。</translation>
    </message>
    <message>
        <source>Recovered. Save to keep it.</source>
        <translation>已恢复，请保存。</translation>
    </message>
    <message>
        <source>No model was imported from “%1”.</source>
        <translation>未能从“%1”导入模型。</translation>
    </message>
    <message>
        <source>Import model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>The service now runs %1. %2</source>
        <translation>此服务已改用 %1。%2</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved %1. The other version is now %2.</source>
        <translation>已保存 %1。另一个版本已存为 %2。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>工程未能保存。</translation>
    </message>
    <message>
        <source>Your work is still open, and the file is as it was.</source>
        <translation>你的修改仍在窗口中，原文件没有变动。</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program.</source>
        <translation>“%1”已被另一个窗口或程序修改。</translation>
    </message>
    <message>
        <source>Save yours under another name, or replace the file. The other version is then kept beside it as a copy.</source>
        <translation>可以将你的版本另存为其他文件，也可以替换该文件。替换时，另一个版本会作为副本保留在同一文件夹中。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>rackwright::ThemeMenu</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
</context>
<context>
    <name>rackwright::WindowBars</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>方案(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Add Example</source>
        <translation>添加示例(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Roles</source>
        <translation>角色(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Design for Me</source>
        <translation>为我设计(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>对比(&amp;O)</translation>
    </message>
    <message>
        <source>Po&amp;wer and Cost</source>
        <translation>功率与成本(&amp;W)</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>仿真(&amp;M)</translation>
    </message>
    <message>
        <source>Run &amp;Simulation</source>
        <translation>运行仿真(&amp;S)</translation>
    </message>
    <message>
        <source>A&amp;ccuracy</source>
        <translation>准确度(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Search Hardware</source>
        <translation>搜索硬件(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Panel Sizes</source>
        <translation>重置面板大小(&amp;R)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>User &amp;Guide</source>
        <translation>用户指南(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Rackwright</source>
        <translation>关于 Rackwright(&amp;A)</translation>
    </message>
</context>
</TS>
